"""Games played in other programs: replays, and lists of clues."""

import subprocess
from dataclasses import replace

import pytest

from fekr.games.elsewhere import as_evf
from fekr.games.record import read_record, write_record
from fekr.games.store import Store
from tests.games.playing import FEKR, played

CLUES = "1122=1,0\n1344=0,1\n3526=1,2\n1462=1,1\n3632=4,0\n"
MOVES = ["open 3 1", "flag 1 1", "flag 1 2", "open 1 3"]


def lost_game():
    return played("mines", MOVES, field="*.*../...../.....")


@pytest.fixture
def replay(tmp_path):
    (tmp_path / "game.evf").write_bytes(as_evf(lost_game()))
    return tmp_path / "game.evf"


def test_a_replay_is_reviewed_without_being_saved(fekr, replay):
    result = fekr("review", replay, "--json").json
    assert [move["move"] for move in result["moves"]] == MOVES
    assert (result["status"], result["key_moment"], result["stats"]["seconds"]) == ("lost", 4, 3)
    assert "add --from 4" in fekr("review", "-", stdin=replay.read_bytes()).out
    assert Store().summaries() == []


def test_a_moment_of_a_replay_is_tried_again(fekr, replay):
    again = fekr("review", replay, "--from", 4, "--json").json
    assert (again["move_count"], again["status"]) == (3, "playing")


def test_imported_games_stay_out_of_the_statistics_of_games_played_here(fekr, replay):
    Store().save(played("mines", ["open 1 1"], size="3x5", mines=2, seed=1))
    before = fekr("games", "stats", "--json").json
    assert fekr("games", "import", replay).code == fekr("games", "import", "-", stdin=CLUES).code == 0
    after = fekr("games", "stats", "--json").json
    assert after["stats"] == before["stats"]
    assert [(row["puzzle"], row["wins"], row["losses"]) for row in after["imported"]] == [
        ("mastermind", 1, 0),
        ("mines", 0, 1),
    ]
    assert "lost, imported" in fekr("games", "list").out


def test_a_replay_is_imported_once_and_stays_imported_in_a_record(fekr, replay):
    first, second = (fekr("games", "import", replay, "--json").json["id"] for _ in range(2))
    record = fekr("games", "export", first).out
    assert record.startswith("fekr game 2\n")
    assert first == second == fekr("games", "import", "-", "--json", stdin=record).json["id"]
    assert [game.imported for game in Store().summaries()] == [True]


def test_one_cut_file_among_several_is_named_and_nothing_is_imported(fekr, replay, tmp_path):
    (tmp_path / "cut.evf").write_bytes(replay.read_bytes()[:-30])
    result = fekr("games", "import", replay, tmp_path / "cut.evf")
    assert (result.code, "cut.evf" in result.err, "cut short" in result.err) == (2, True, True)
    assert Store().summaries() == []


@pytest.mark.parametrize(
    "name",
    ["\x1b[2J{x}[red]", "a\nmoves:\nopen 1 1", '"><img src=x>;', "=1+1", "fekr game 1", "王 嘉宁", " "],
)
def test_a_players_name_is_only_text(fekr, replay, name):
    fekr("games", "import", replay)
    game = Store().load("last")
    game.origin = replace(game.origin, player=name)
    record = write_record(game)
    assert write_record(read_record(record)) == record
    assert read_record(record).log == game.log
    for content in (record, as_evf(game)):
        result = fekr("review", "-", stdin=content)
        assert (result.code, "\x1b" in result.out) == (0, False)


def test_a_replay_goes_to_a_pipe_or_a_file(fekr, tmp_path):
    Store().save(game := lost_game())
    piped = subprocess.run([*FEKR, "games", "export", "last", "--format", "evf"], capture_output=True)
    fekr("games", "export", "last", "--format", "evf", "--output", tmp_path / "game.evf")
    assert piped.stdout == (tmp_path / "game.evf").read_bytes() == as_evf(game)


def test_only_minesweeper_makes_a_replay(fekr):
    Store().save(played("lights", ["1"], seed=1))
    result = fekr("games", "export", "last", "--format", "evf")
    assert (result.code, "Minesweeper" in result.err) == (2, True)


def test_clues_are_rated_as_the_same_game_played_here(fekr):
    Store().save(played("mastermind", [clue[:4] for clue in CLUES.split()], secret="3632"))
    own, typed = fekr("review", "last", "--json").json, fekr("review", *CLUES.split(), "--json").json
    assert [move["reason"] for move in typed["moves"]] == [move["reason"] for move in own["moves"]]
    assert (typed["status"], typed["accuracy"]) == ("won", own["accuracy"])


def test_typed_clues_are_imported(fekr):
    assert fekr("games", "import", *CLUES.split(), "--json").json["move_count"] == 5


def test_clues_that_do_not_tell_the_secret_get_a_stand_in(fekr):
    result = fekr("review", "ABC=1,0", "--pegs", 3, "--symbols", "ABCD", "--json")
    assert (result.json["status"], "stands in" in result.err) == ("playing", True)
    assert fekr("review", "1122=1,0", "--attempts", 1, "--json").json["status"] == "lost"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1122=4,0\n1123=3,0", "more clues follow"),
        ("1122=3,0\n1122=0,0", "contradict"),
        ("1122=1,0\n1344=9,9", "Line 2"),
        ("Dear Sara,\nhere is my game.", "Nor is it a Minesweeper replay"),
        ("", "not a game record"),
    ],
)
def test_what_is_no_game_is_refused(fekr, text, said):
    for command in (["review"], ["games", "import"]):
        result = fekr(*command, "-", stdin=text)
        assert (result.code, said in result.err) == (2, True), result.err
