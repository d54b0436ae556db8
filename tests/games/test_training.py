"""Drills: where they come from, how they are played, and when they come back."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from fekr import Budget
from fekr.app import App
from fekr.core.errors import InputError
from fekr.games.game import Action, Event
from fekr.games.learning.practice import Practice
from fekr.games.learning.schedule import due_after
from fekr.games.learning.training import drills
from fekr.games.reviewing import Review, review
from fekr.games.store import Store
from fekr.games.study import Attempt, Study
from fekr.site.shelf import BrowserShelf
from tests.games.playing import Child, played, played_at_random

FIELD = "*.*../...../....."


def blundered():
    return played("mines", ["open 3 1", "open 1 3"], field=FIELD)


def own(shelf):
    return [drill for drill in drills(shelf, Budget()) if drill.game]


def right_answer(practice):
    question = practice.question
    return question.puzzle.advise(question.hint(Budget())).move


@pytest.fixture(params=[Store, BrowserShelf])
def shelf(request):
    return request.param()


def test_a_newcomer_gets_the_course_in_rising_order(fekr, home):
    listed = fekr("train", "--list", "--json").json["drills"]
    assert [drill["theme"] for drill in listed if drill["level"] == 1] == [
        *("chasing", "impossible", "ruled-out", "splitting"),
        *("1-1", "1-2", "1-2-1", "1-2-2-1", "counting", "best-guess"),
    ]
    assert [drill["level"] for drill in listed] == [1, 2, 3] * 10
    assert all(drill["is_due"] for drill in listed)
    assert not home.exists()


@pytest.mark.parametrize(
    ("puzzle", "options"), [("lights", {}), ("mastermind", {"secret": "1256"}), ("mines", {})]
)
def test_every_mistake_becomes_a_drill_that_the_best_move_answers(shelf, puzzle, options):
    shelf.save(game := played_at_random(puzzle, seed=5, most_moves=6, **options))
    mistakes = [move.number for move in review(game).moves if move.is_mistake]
    assert [drill.move_number for drill in own(shelf)] == mistakes != []
    for drill in own(shelf):
        practice = Practice(drill, shelf, Budget())
        practice.answer(right_answer(practice), Budget())
        assert practice.counts_as_right
    assert not any(drill.is_due for drill in own(shelf))


@pytest.mark.parametrize("puzzle", ["mastermind", "mines"])
def test_the_hint_of_a_drill_of_the_course_is_its_answer(shelf, puzzle):
    for drill in drills(shelf, Budget(), puzzle):
        practice = Practice(drill, shelf, Budget())
        assert practice.answer(right_answer(practice), Budget()).is_right, drill.id


def test_one_position_is_one_drill_and_goes_with_its_games(shelf):
    games = [blundered(), blundered()]
    for game in games:
        shelf.save(game)
    for game in games:
        assert len(own(shelf)) == 1
        shelf.delete(game.id)
    assert own(shelf) == []


def test_a_game_that_is_played_on_is_reviewed_again(shelf):
    shelf.save(game := played("mines", ["open 3 1"], field=FIELD))
    assert own(shelf) == []
    game.do(Event(Action.MOVE, 2.0, "open 1 3"))
    shelf.save(game, events_saved=1)
    assert len(own(shelf)) == 1


def test_a_drill_is_in_disguise_and_changes_from_one_attempt_to_the_next(shelf):
    shelf.save(game := played("mastermind", ["1123", "1123"], secret="4516"))
    seen = {str(game.puzzle.show(game.state_before(2)))}
    for _ in range(3):
        practice = Practice(own(shelf)[0], shelf, Budget())
        seen.add(str(game.puzzle.show(practice.question.state)))
        practice.answer("1111", Budget())
    assert len(seen) == 4
    assert shelf.load(game.id).assisted  # It is not over, and the drill told of it.


def test_right_answers_widen_the_gap_and_a_miss_closes_it():
    attempts, times = [], [datetime(2026, 1, 1, tzinfo=UTC)]
    for is_right in (True, True, True, True, False):
        attempts.append(Attempt(times[-1].timestamp(), is_right))
        times.append(due_after(attempts))
    *growing, after_the_miss = (later - earlier for earlier, later in pairwise(times))
    assert all(timedelta(days=1) <= short < long for short, long in pairwise(growing))
    assert after_the_miss == timedelta(minutes=10)


def test_a_program_gets_a_line_for_each_line(fekr):
    Store().save(blundered())
    with Child(["train", "mines", "--json"]) as child:
        first = child.read()
        assert (first["left"], first["drill"]["move"]) == (19, 2)
        assert "error" in child.ask("nonsense")
        hint = child.ask("hint")["hint"]
        assert hint["kind"] != "guess"
        assert child.ask("skip")["drill"]["level"] == 1
        assert child.ask("quit")["left"] == 18
    lines = fekr("train", "lights", "--theme", "impossible", "--json", stdin="yes\nno\nno\n").json_lines
    assert [("marking" in line, line["status"]) for line in lines] == [
        *[(False, "playing"), (True, "playing"), (True, "playing"), (True, "done")]
    ]


def test_a_person_is_told_why_and_when(fekr):
    out = fekr("train", "mastermind", stdin="1111\nquit\n").out
    assert all(
        said in out for said in ("Not this time.", "were the secret", "in 10 minutes", "Right: 0 of 1.")
    )
    assert "5 drills are due." in out
    assert fekr("train", "--theme", "nonsense").code == 2


def test_a_hint_counts_as_a_miss(shelf):
    shelf.save(played("lights", ["1"], board="000/010/111"))
    practice = Practice(own(shelf)[0], shelf, Budget())
    practice.hint(Budget())
    assert not own(shelf)[0].is_due
    assert practice.answer(right_answer(practice), Budget()).is_right
    assert [attempt.is_right for attempt in own(shelf)[0].attempts] == [False]


def test_an_answer_that_the_app_gets_twice_counts_once(shelf):
    app = App(shelf)
    fields = {"puzzle": "lights", "drill": "lights.impossible.1", "attempts": 0, "answers": "yes"}
    first, again = (app.answer("drill", fields, Budget()) for _ in range(2))
    assert first == again
    assert len(shelf.attempts()["lights.impossible.1"]) == 1
    assert shelf.summaries() == []


def test_a_drill_whose_game_has_changed_is_left_out(shelf):
    shelf.save(game := played("lights", ["1", "2", "3"], board="000/010/111"))
    stale = own(shelf)[-1]
    for event in (Event(Action.RESTART, 9.0), *(Event(Action.MOVE, 9.0, press) for press in "456")):
        game.do(event)
        shelf.save(game, events_saved=len(game.log) - 1)
        with pytest.raises(InputError, match="changed or deleted"):
            Practice(stale, shelf, Budget())


def test_a_review_that_was_cut_short_gives_no_accuracy_and_no_figures(shelf, monkeypatch):
    monkeypatch.setattr(
        "fekr.games.learning.studying.review", lambda game, budget: Review(game, review(game).moves[:1])
    )
    shelf.save(game := blundered())
    assert own(shelf) == []
    assert shelf.studies()[game.id] == Study(None, {}, ())


def test_a_damaged_study_is_made_again(home):
    Store().save(blundered())
    before = own(Store())
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE studies SET study = substr(study, 1, 20)")
    assert own(Store()) == before


def test_ctrl_c_stops_the_search_for_mistakes(fekr, ctrl_c_at):
    Store().save(blundered())
    ctrl_c_at(0)
    assert fekr("train", "--list").code == 130


def test_statistics_chart_progress_and_name_the_themes_missed(fekr):
    won = played("mines", ["open 3 1", "open 1 2"], field=FIELD)
    for game in (blundered(), won):
        Store().save(game)
    found = fekr("games", "stats", "--json").json
    (row,), (trend,) = found["stats"], found["progress"]
    assert (row["bbbv"], row["bbbv_per_second"]) == (2, 1)
    assert [game["accuracy"] for game in trend["games"]] == [0, 100]
    assert trend["missed"] == [{"theme": "one-clue", "mistakes": 1}]
    assert all(said in fekr("games", "stats").out for said in ("3BV", "█", "Missed most"))
