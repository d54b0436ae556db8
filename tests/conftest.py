import io
import json
import signal
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from fekr import Budget
from fekr.cli.main import run
from fekr.core.compiling.compiler import collect_garbage_rarely
from fekr.games import puzzles
from tests.cluster import LocalCluster
from tests.toy import Stones
from tests.without_numba import without_numba

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    what = "Run the tests marked `thorough` too, and every browser test on the site."
    parser.addoption("--thorough", action="store_true", help=what)


def pytest_configure():
    collect_garbage_rarely()


def pytest_collection_modifyitems(config, items):
    def is_spare(item):
        # Each test on the site starts a Python in its browser, which takes seconds.
        is_on_site = hasattr(item, "callspec") and item.callspec.params.get("app") == "site"
        is_site_only = any(mark.args[0] == "app" for mark in item.iter_markers("parametrize"))
        is_repeat = is_on_site and not is_site_only and not item.get_closest_marker("always_on_site")
        return is_repeat or item.get_closest_marker("thorough")

    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=list(filter(is_spare, items)))
        items[:] = [item for item in items if not is_spare(item)]


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own saved games, in English, with no colour."""
    monkeypatch.setenv("FEKR_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("COLUMNS", "120")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture
def fekr(capsys, monkeypatch):
    """Runs the command in process: `fekr("lights", "solve", "-", "--json", stdin="001/110").json`."""

    def call(*arguments, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        code = run([str(argument) for argument in arguments])
        return Result(code, *capsys.readouterr())

    return call


@pytest.fixture
def ctrl_c_at(monkeypatch):
    """Presses Ctrl-C when the progress reaches a count, and leaves the work no grace."""

    def arrange(count):
        def report(budget, note, done=0, total=None):
            if done == count and not budget.cancelled:
                signal.raise_signal(signal.SIGINT)

        monkeypatch.setattr(Budget, "report", report)
        monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)

    return arrange


@pytest.fixture
def assert_same_without_numba(fekr):
    def compare(command):
        plain, usual = without_numba(command), fekr(*command.split())
        assert usual.out
        assert (plain.returncode, plain.stdout) == (usual.code, usual.out)

    return compare


@pytest.fixture
def toy(monkeypatch):
    """Registers a fourth puzzle, for one test. Ask for it before the server."""
    monkeypatch.setattr(puzzles, "_PUZZLES", puzzles._PUZZLES.copy())
    puzzles.register(Stones())


@pytest.fixture(scope="session")
def _running_cluster(tmp_path_factory):
    running = LocalCluster(tmp_path_factory.mktemp("dask"))
    yield running
    running.stop()


@pytest.fixture
def cluster(_running_cluster):
    return _running_cluster.ready()
