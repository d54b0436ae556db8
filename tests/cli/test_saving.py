"""`--output` replaces a file whole, or not at all."""

import os
import stat
import subprocess
import sys

import pytest

from tests.games.playing import FEKR

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits, links and modes")

FIELDS = ["mines", "generate", "--preset", "expert", "--seed", "1"]


@pytest.fixture
def old(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/old").write_text("precious")
    return tmp_path / "out/old"


@pytest.mark.parametrize(
    "command", [FIELDS, [*FIELDS, "--format", "mbf"], ["worksheet", "mines", "--count", "1"]]
)
def test_a_full_disk_leaves_the_old_file(old, command):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    words = [sys.executable, "-B", *FEKR[1:], *command, "--output", old]
    result = subprocess.run(words, capture_output=True, text=True, preexec_fn=fill_the_disk)
    assert (result.returncode, "Cannot write" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in old.parent.iterdir()} == {"old": "precious"}


@pytest.mark.parametrize("name", ["new/", "missing/new"])
@pytest.mark.parametrize("command", [FIELDS, ["worksheet", "mines", "--time-limit", "0"]])
def test_a_place_that_cannot_be_a_file_is_refused(fekr, old, command, name):
    result = fekr(*command, "--output", f"{old.parent}/{name}")
    assert (result.code, "Cannot write" in result.err, list(old.parent.iterdir())) == (2, True, [old])


def test_a_link_and_a_mode_stay(fekr, old):
    old.chmod(0o640)
    (link := old.with_name("link")).symlink_to(old)
    fekr(*FIELDS, "--output", link)
    assert (link.is_symlink(), stat.S_IMODE(old.stat().st_mode)) == (True, 0o640)
    assert old.read_text() == fekr(*FIELDS).out


def test_a_named_pipe_is_written_to_and_not_replaced(fekr, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        fekr(*FIELDS, "--output", pipe)
        assert (pipe.is_fifo(), reader.read()) == (True, fekr(*FIELDS).out)


def test_a_run_that_made_nothing_leaves_the_old_file(fekr, old):
    assert fekr(*FIELDS, "--time-limit", 0, "--output", old).code == 3
    assert old.read_text() == "precious"


def test_a_field_that_cannot_be_written_leaves_the_old_file(fekr, old):
    too_small = ["mines", "generate", "--size", "2x3", "--mines", 1, "--format", "tatham"]
    assert fekr(*too_small, "--output", old).code == 2
    assert old.read_text() == "precious"


@pytest.mark.parametrize("command", [FIELDS, ["lights", "generate", "--seed", "1"]])
def test_a_dash_is_standard_output(fekr, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert fekr(*command, "--output", "-").out == fekr(*command).out != ""
    assert not (tmp_path / "-").exists()


def test_a_run_that_is_cut_short_keeps_its_fields(fekr, old, ctrl_c_at):
    three = fekr(*FIELDS, "--count", 3).out
    ctrl_c_at(3)
    result = fekr(*FIELDS, "--count", 1000, "--output", old)
    assert (result.code, old.read_text()) == (130, three)
    assert "Stopped after 3 of 1,000." in result.err
