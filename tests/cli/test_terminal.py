"""How the command behaves as a process: pipes, signals, encodings and colour."""

import os
import re
import signal
import subprocess
import sys

import pytest

from tests.games.playing import ENDLESS, FEKR, Child

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and terminals")


def run(*arguments, **environment):
    return subprocess.run([*FEKR, *arguments], capture_output=True, env=os.environ | environment)


def on_a_terminal(*arguments, **environment):
    import pty

    ours, theirs = pty.openpty()
    subprocess.run([*FEKR, *arguments], stdout=theirs, env=os.environ | {"TERM": "xterm"} | environment)
    try:
        return os.read(ours, 2**16)
    finally:
        os.close(ours)
        os.close(theirs)


@pytest.mark.slow
@posix_only
def test_colour_is_for_terminals_that_want_it(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    colour = re.compile(rb"\x1b\[(\d+;)*[349]\d[;m]")
    assert colour.search(on_a_terminal("lights", "solve", "001/110"))
    assert not colour.search(on_a_terminal("lights", "solve", "001/110", NO_COLOR="1"))
    assert b"\x1b" not in run("lights", "solve", "001/110").stdout


@posix_only
def test_ctrl_c_leaves_a_game_cleanly():
    with Child(ENDLESS, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
        child.read()
        child.send_signal(signal.SIGINT)
        assert (child.wait(), child.stderr.read()) == (0, "")


@pytest.mark.parametrize("game", [ENDLESS, ENDLESS[:-1]])
def test_a_closed_pipe_ends_cleanly(game):
    with Child(game) as child:
        child.stdout.readline()
        child.stdout.close()
        child.send(*[1] * 50)
        assert (child.wait(), child.stderr.read()) == (0, "")


@pytest.mark.parametrize("language", ["en", "fa"])
def test_output_survives_a_console_without_unicode(language):
    result = run("lights", "explain", "001/110", "--lang", language, PYTHONIOENCODING="ascii")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"a + b + d = 0" in result.stdout
    assert b"??" not in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ["lights", "solve", "001/110"],
        ["mastermind", "solve", "1122=1,0"],
        ["mines", "hint", "1??/???", "--mines", "2"],
        ["--help"],
    ],
)
def test_small_things_load_no_compiler_and_no_server(arguments):
    imported = run(*arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    assert b"fekr.cli" in imported
    assert not [
        heavy for heavy in (b" numba", b" starlette", b" distributed", b" babel") if heavy in imported
    ]


@pytest.mark.parametrize(
    "name", ["board.txt", "levels/first", "my board.csv", "C:\\boards\\one.txt", "مرحله"]
)
def test_a_mistyped_file_name_is_a_missing_file(fekr, name):
    result = fekr("lights", "solve", name)
    assert (result.code, "no file named" in result.err) == (2, True)


@pytest.mark.parametrize("board", ["--x/xx-", "..x/xx.", "--x|xx-"])
def test_a_board_that_looks_like_an_option_or_a_path_is_a_board(fekr, board):
    assert fekr("lights", "solve", board, "--json").json["solution_count"] == "4"
