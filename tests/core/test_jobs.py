import itertools
import multiprocessing
import socket
import subprocess
import sys

import pytest

from fekr import Budget, InputError, LimitError
from fekr.core.errors import WorkerError
from fekr.core.jobs import run_jobs
from fekr.core.notices import listening
from tests.core import work

pytestmark = pytest.mark.slow

SQUARES = [number * number for number in range(30)]


@pytest.fixture(params=["here", "processes", "dask"])
def place(request):
    if request.param == "dask":
        return {"scheduler": request.getfixturevalue("cluster").address}
    return {"jobs": 1 if request.param == "here" else 2}


def test_results_come_once_each_and_in_order(place):
    assert list(run_jobs(work.square, range(30), budget=Budget(), **place)) == SQUARES


def test_an_error_in_a_task_reaches_the_caller(place):
    with pytest.raises(InputError, match="Line 4: no"):
        list(run_jobs(work.refuse, [4], budget=Budget(), **place))


def test_cancelling_ends_endless_work_and_keeps_what_was_handed_in(place):
    budget, results = Budget(), []
    for result in run_jobs(work.last_until_stopped, itertools.count(), budget=budget, **place):
        results.append(result)
        budget.cancel()
    assert results == list(range(len(results)))
    assert len(results) > 1 or place == {"jobs": 1}
    assert not multiprocessing.active_children()


def test_what_the_workers_say_is_heard_once():
    heard = []
    with listening(heard.append):
        list(run_jobs(work.remark, range(10), jobs=2, budget=Budget()))
    assert list(map(str, heard)) == ["Usage"]


def test_a_killed_process_loses_no_task_and_repeats_none(tmp_path):
    tasks = [(number, str(tmp_path / "died")) for number in range(30)]
    assert list(run_jobs(work.square_but_die_once, tasks, jobs=2, budget=Budget())) == SQUARES
    assert (tmp_path / "died").exists()


def test_a_killed_dask_worker_loses_no_task_and_repeats_none(cluster, tmp_path):
    tasks = [(number, str(tmp_path / "died")) for number in range(30)]
    results = run_jobs(work.square_but_die_once, tasks, scheduler=cluster.address, budget=Budget())
    assert list(results) == SQUARES
    assert cluster.living_workers() == 1


def test_a_task_that_kills_every_worker_is_given_up():
    with pytest.raises(WorkerError, match="keep dying"):
        list(run_jobs(work.die, [0], jobs=2, budget=Budget()))


def test_an_unreachable_scheduler_is_named():
    with socket.socket() as bound_but_deaf:
        bound_but_deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{bound_but_deaf.getsockname()[1]}"
        with pytest.raises(WorkerError, match=address):
            run_jobs(work.square, [1], scheduler=address, budget=Budget())


def test_without_dask_the_error_says_what_to_install():
    script = (
        "import sys; sys.modules['distributed'] = None\n"
        "from fekr import Budget; from fekr.core.jobs import run_jobs\n"
        "run_jobs(print, [], scheduler='tcp://127.0.0.1:1', budget=Budget())"
    )
    assert (
        "[cluster]" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    )


def test_too_many_jobs_are_refused():
    with pytest.raises(LimitError):
        run_jobs(work.square, [1], jobs=10**6, budget=Budget())
