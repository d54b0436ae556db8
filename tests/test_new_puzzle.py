"""A puzzle that only registers itself gets a command, saving, records and review. For its address,
see `web/browser/test_games.py`.
"""

import pytest

from fekr.games import puzzles

pytestmark = pytest.mark.usefixtures("toy")


def test_it_has_a_command_with_a_flag_for_each_option(fekr):
    assert "stones" in fekr("--help").out
    assert "--most-taken N" in fekr("stones", "play", "--help").out
    assert "--stones must be a whole number, 1 or more" in fekr("stones", "play", "--stones", 0).err
    played = fekr("stones", "play", "--stones", 5, stdin="hint\n4\n3\n2\n")
    assert "Taking 3 is fastest." in played.out
    assert "too many" in played.err
    assert "You won!" in played.out


def test_its_games_are_saved_resumed_exported_and_reviewed(fekr):
    fekr("stones", "play", "--stones", 8, "--most-taken", 4, stdin="1\n")
    assert fekr("games", "resume", "last", "--json", stdin="4\n3\n").json_lines[-1]["status"] == "won"
    record = fekr("games", "export", "last").out
    assert "stones: 8\nmost-taken: 4\n" in record
    assert fekr("games", "import", "-", stdin=record).code == 0
    moves = fekr("review", "last", "--json").json["moves"]
    assert [(move["verdict"], move["better"]) for move in moves] == [("mistake", "4"), *[("best", None)] * 2]
    assert "Taking 4 is fastest." in fekr("review", "last").out
    assert "up to 4" in fekr("games", "stats").out


def test_without_it_its_games_are_not_called_damaged(fekr):
    fekr("stones", "play", stdin="1\n")
    del puzzles._PUZZLES["stones"]
    for command in (["review"], ["games", "export"], ["games", "resume"]):
        assert "There is no puzzle 'stones'" in fekr(*command, "last").err


def test_what_it_lacks_is_refused_in_words(fekr):
    assert fekr("worksheet", "stones", "-o", "-").code == 2
    assert fekr("worksheet", "--help").code == 0
