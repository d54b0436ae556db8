import pytest

from fekr.games.session import Session
from fekr.games.store import Store

MERLIN = ["lights", "play", "--rules", "merlin", "--board", "oxo/xoo/xox", "--json"]
WIN = ["1", "4", "7", "8"]


@pytest.fixture
def play(fekr):
    return lambda *lines, game=MERLIN: fekr(*game, stdin="".join(f"{line}\n" for line in lines)).json_lines


def listed(fekr):
    return fekr("games", "list", "--json").json["games"]


def test_every_line_read_gets_one_line_back(play):
    lines = play("5", "", "99", "undo", "undo", "redo", "help", "hint", "solve", "restart", "quit", "1")
    assert [line["move_count"] for line in lines] == [0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0, 0]
    assert [index for index, line in enumerate(lines) if "error" in line] == [2, 3, 5]
    assert lines[9]["solution"]["presses"] == [1, 4, 5, 7, 8]


def test_a_game_is_saved_from_its_first_move(fekr, play, home):
    play("hint")
    assert play("5", game=[*MERLIN, "--no-save"])[-1]["id"] is None
    assert listed(fekr) == []
    assert not home.exists()
    game_id = play("5")[0]["id"]
    assert [(game["id"], game["status"], game["move_count"]) for game in listed(fekr)] == [
        (game_id, "playing", 1)
    ]


def test_a_game_resumes_by_the_start_of_its_id_with_its_redo(fekr, play):
    game_id = play("1", "4", "7", "undo")[0]["id"]
    end = play("redo", "8", game=["games", "resume", game_id[:3].upper(), "--json"])[-1]
    assert (end["id"], end["status"]) == (game_id, "won")


def test_a_retry_is_a_new_assisted_game_just_before_the_move(fekr, play):
    lines = play("1", "5", "4")
    retry = play(game=["games", "resume", "last", "--from", 2, "--json"])[0]
    assert retry["board"] == lines[1]["board"]
    assert [(game["move_count"], game["assisted"]) for game in listed(fekr)] == [(1, True), (3, False)]
    assert fekr("games", "resume", lines[0]["id"], "--from", 4).code == 2


def test_export_import_and_delete(fekr, play):
    game_id = play(*WIN)[0]["id"]
    record = fekr("games", "export", game_id).out
    assert fekr("games", "delete", game_id[0]).code == 2
    assert fekr("games", "delete", game_id).code == 0
    assert fekr("games", "export", game_id).code == 2
    assert fekr("games", "import", "-", "--json", stdin=record).json["status"] == "won"
    assert fekr("games", "export", "last").out == record


def test_statistics_leave_assisted_games_out(fekr, play):
    game = ["mastermind", "play", "--secret", "1234", "--attempts", 1, "--json"]
    for lines in (["1234"], ["1234"], ["1111"], ["1234"], ["hint", "1234"], ["1111", "undo", "1234"]):
        play(*lines, game=game)
    play(*WIN)
    play("5", "5", *WIN)
    lights, mastermind = fekr("games", "stats", "--json").json["stats"]
    assert lights["moves_per_optimum"] == (4 + 6) / (4 + 4)
    counts = [mastermind[key] for key in ("games", "assisted", "wins", "losses", "streak", "best_streak")]
    assert counts == [7, 2, 3, 2, 0, 2]  # The loss stands, though it was taken back.


def test_a_review_finds_the_press_that_went_wrong(fekr, play):
    play("1", "5", "5", "4", "7", "8")
    review = fekr("review", "last", "--json").json
    assert [move["verdict"] == "best" for move in review["moves"]] == [True, False, True, True, True, True]
    assert review["key_moment"] == 2
    assert "--from 2" in fekr("review", "last").out
    assert fekr("review", "-", "--json", stdin=review["question"]["record"]).json == review


def test_a_review_marks_the_move_on_a_board_that_can_be_read_back(fekr, play):
    play("1", "5")
    assert "  . # .  " in (printed := fekr("review", "last").out)
    assert fekr("lights", "read", "-", "--json", stdin=printed).json["rows"] == ["100", "010", "101"]
    play("open 1 3", "open 1 1", game=["mines", "play", "--field", "*../.../..*", "--json"])
    [board] = [part for part in fekr("review", "last").out.split("\n\n") if "1 [?] 1" in part]
    assert fekr("mines", "read", "-", "--json", stdin=board).json["rows"] == ["?10", "?21", "???"]


def test_mines_stay_where_they_were_laid_through_undo_restart_and_resume(play):
    game = ["mines", "play", "--preset", "intermediate", "--json"]
    lines = play("flag 1 1", "open 8 8", "undo", "open 8 8", "restart", game=game)
    assert lines[2]["view"] == lines[4]["view"]
    assert (
        play("flag 1 1", "open 8 8", game=["games", "resume", "last", "--json"])[-1]["view"]
        == lines[2]["view"]
    )


@pytest.mark.parametrize("way_back", ["undo", "restart"])
def test_a_finished_game_keeps_its_result_and_its_review(fekr, play, way_back):
    *_, won, again, _ = play(*WIN, way_back, "5")
    assert (won["status"], again["status"]) == ("won", "playing")
    assert [(game["id"], game["assisted"]) for game in listed(fekr)] == [
        (again["id"], True),
        (won["id"], False),
    ]
    assert len(fekr("review", won["id"], "--json").json["moves"]) == len(WIN)


@pytest.mark.parametrize("first", [["flag 1 1"], ["open 5 5", "flag 1 1"]])
def test_an_undo_takes_back_a_restart(fekr, play, first):
    game = ["mines", "play", "--preset", "expert", "--seed", 1, "--json"]
    lines = play(*first, "restart", "open 5 5", "undo", "undo", "flag 9 9", game=game)
    assert lines[-2]["view"] == lines[len(first)]["view"]
    record = fekr("games", "export", "last").out
    assert fekr("games", "import", "-", "--json", stdin=record).json["view"] == lines[-1]["view"]


@pytest.mark.parametrize("language", ["fa", "ar"])
def test_the_words_that_are_offered_are_understood(fekr, play, language):
    offered = fekr("lights", "play", "--no-save", "--lang", language, stdin="").out.split("\n\n")[0]
    own = play("5", *offered.rpartition(": ")[2].split("، "), "1")
    english = play("5", "hint", "solve", "undo", "redo", "restart", "help", "quit")
    assert [line | {"id": None} for line in own] == [line | {"id": None} for line in english]
    assert "hint" in play("راهنما")[-1]


@pytest.mark.parametrize(("moves", "is_help"), [(["1"], True), (WIN, False)])
def test_a_review_is_help_until_the_game_is_over(fekr, play, moves, is_help):
    play(*moves)
    assert ("counts as assisted" in fekr("review", "last").err) == is_help
    assert listed(fekr)[0]["assisted"] == is_help


def test_a_review_replays_a_saved_game_only_within_its_budget(fekr, play, monkeypatch):
    play("1")
    budgets, load = [], Store.load

    def watched(store, game_id, budget=None):
        budgets.append(budget)
        return load(store, game_id, budget)

    monkeypatch.setattr(Store, "load", watched)
    assert fekr("review", "last").code == 0
    assert [budget is not None for budget in budgets] == [True]


def test_a_move_made_during_a_review_is_kept_and_the_help_still_counts(fekr, play):
    play("1")
    reviewed = Session.resume(Store(), "last")
    play("4", game=["games", "resume", "last", "--json"])
    reviewed.note_analysis()
    assert [(game["move_count"], game["assisted"]) for game in listed(fekr)] == [(2, True)]
