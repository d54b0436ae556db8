"""However the workers fail, the user gets one line that says why, and the results so far."""

import json
import os
import shutil
import signal
import subprocess
import sys
from importlib.metadata import distribution
from types import ModuleType

import pytest

from fekr import Budget, WorkerError, mastermind, mines
from fekr.check import check
from fekr.core.fingerprints import PACKAGE
from fekr.core.jobs import run_jobs
from tests.cluster import LocalCluster
from tests.core import work

pytestmark = pytest.mark.slow

_OWN_STRATEGY = """
from fekr import mines
def last(position): return position.cells("?")[-1]
def play(jobs): return mines.autoplay(400, seed=1, strategy=last, jobs=jobs).wins
"""

_KILL_AT_FIRST_RESULT = """
import os, signal, sys
from fekr.cli.terminal import progress
from fekr.cli import main
victims = [int(sys.argv.pop())]
def update(meter, progress):
    if progress.done and victims:
        os.kill(victims.pop(), signal.SIGTERM if sys.platform == "win32" else signal.SIGKILL)
progress._Meter.update = update
main.main()
"""


@pytest.fixture
def own_cluster(tmp_path):
    running = LocalCluster(tmp_path)
    yield running
    running.stop()


def python(*arguments, stdin=""):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=300)


def complaints(stderr):
    return [line for line in stderr.splitlines() if not line.startswith("Compiling")]


def test_every_command_names_a_worker_without_fekr_and_leaves_it_alive(own_cluster, tmp_path, fekr):
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare/fekr.py").write_text("raise ModuleNotFoundError")
    own_cluster.ready(1, path=tmp_path / "bare")
    for command in (
        "mines autoplay",
        "mines generate",
        "mastermind strategy",
        "mastermind strategy --method optimal",
    ):
        result = fekr(*command.split(), "--scheduler", own_cluster.address)
        [line] = complaints(result.err)
        assert (result.code, result.out) == (2, "")
        assert line.startswith("The worker at 'tcp://127.0.0.1:") and "has no Fekr" in line
    assert own_cluster.living_workers() == 1


def test_a_worker_that_joins_late_with_other_source_is_refused(own_cluster, tmp_path):
    other = shutil.copytree(PACKAGE, tmp_path / "other/fekr", ignore=shutil.ignore_patterns("__pycache__"))
    (other / "mines/added.py").touch()
    results = run_jobs(work.square, range(10**6), scheduler=own_cluster.ready(1).address, budget=Budget())
    assert next(results) == 0
    own_cluster.ready(2, path=other.parent)
    with pytest.raises(WorkerError, match=r"has Fekr \S+\+\w+ at .*same version"):
        list(results)


def test_a_worker_with_another_dask_is_refused(own_cluster, tmp_path):
    installed = tmp_path / "other/distributed-2020.1.0.dist-info"
    installed.mkdir(parents=True)
    (installed / "METADATA").write_text("Name: distributed\nVersion: 2020.1.0\n")
    (installed / "entry_points.txt").write_text(distribution("distributed").read_text("entry_points.txt"))
    own_cluster.ready(1, path=installed.parent)
    with pytest.raises(WorkerError, match=r"has Dask 2020\.1\.0 at"):
        run_jobs(work.square, [1], scheduler=own_cluster.address, budget=Budget())


def until_the_scheduler_dies(cluster, command):
    address = cluster.ready(1).address
    flags = ["--json", "--scheduler", address, cluster.scheduler.pid]
    run = python("-c", _KILL_AT_FIRST_RESULT, *command.split(), *flags)
    [line] = complaints(run.stderr)
    assert run.returncode == 2 and address in line
    return json.loads(run.stdout)


def test_the_finished_games_outlive_the_scheduler(own_cluster):
    answer = until_the_scheduler_dies(own_cluster, "mines autoplay --games 1000000 --seed 1")
    assert not answer["complete"]
    assert answer["wins"] == mines.autoplay(answer["games"], seed=1).wins


def test_the_best_tree_so_far_outlives_the_scheduler(own_cluster):
    answer = until_the_scheduler_dies(own_cluster, "mastermind strategy --method optimal")
    assert answer["lower_bound"] < 5625 <= answer["total"] and not answer["optimal"]
    assert not check(answer, time_limit=0).refuted


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_frozen_scheduler_is_given_up(own_cluster, monkeypatch):
    results = run_jobs(work.square, range(10**6), scheduler=own_cluster.ready(1).address, budget=Budget())
    next(results)
    monkeypatch.setattr("fekr.core.jobs.cluster._SECONDS_TO_ANSWER", 0.1)
    own_cluster.scheduler.send_signal(signal.SIGSTOP)
    with pytest.raises(WorkerError, match="stopped answering"):
        list(results)


@pytest.mark.parametrize("cause", ["no worker is left", "Dask gives the task up"])
def test_a_strategy_that_kills_dask_workers_keeps_the_finished_games(cause, tmp_path, monkeypatch, request):
    if cause == "no worker is left":
        monkeypatch.setattr("fekr.core.jobs.cluster._SECONDS_WITHOUT_WORKERS", 0)
    else:
        monkeypatch.setenv("DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES", "0")
    address = request.getfixturevalue("own_cluster").ready(1).address
    assert_keeps_the_games(tmp_path / "die", "died or left", scheduler=address)


def test_a_strategy_that_kills_processes_keeps_the_finished_games(tmp_path):
    assert_keeps_the_games(tmp_path / "die", "keep dying", jobs=2)


def assert_keeps_the_games(marker, cause, **place):
    def last(position):
        return os._exit(1) if marker.exists() else position.cells("?")[-1]

    with pytest.raises(WorkerError, match=cause) as raised:
        budget = Budget(on_progress=lambda progress: marker.touch())
        mines.autoplay(10**6, seed=1, strategy=last, budget=budget, **place)
    marker.unlink()
    series = raised.value.partial
    assert series.wins == mines.autoplay(series.games, seed=1, strategy=last).wins


def test_with_nothing_finished_there_is_no_partial_answer():
    with pytest.raises(WorkerError, match="Cannot reach") as raised:
        mastermind.strategy("optimal", scheduler="")
    assert raised.value.partial is None


def test_a_module_that_the_workers_lack_is_named(cluster, monkeypatch):
    module = ModuleType("only_here")
    exec("def echo(task, budget): return task", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    for place in ({"jobs": 2}, {"scheduler": cluster.address}):
        with pytest.raises(WorkerError, match="No module named 'only_here'"):
            list(run_jobs(module.echo, [1], budget=Budget(), **place))
    assert cluster.living_workers() == 2


@pytest.mark.parametrize("way", ["-c", "-"])
def test_a_strategy_that_is_in_no_file_plays_on_several_cores(way):
    program = _OWN_STRATEGY + "print(play(1) == play(2))"
    run = python(way, program, stdin=program)
    assert (run.stdout, run.stderr) == ("True\n", "")


def test_a_script_without_a_guard_is_told_so_once(tmp_path):
    (tmp_path / "script.py").write_text(_OWN_STRATEGY + "play(2)")
    errors = python(tmp_path / "script.py").stderr
    assert errors.count("Traceback") == 1 and 'if __name__ == "__main__"' in errors
