"""Accuracy weighs decisions, and a review leads with the few that mattered."""

import random

import ms_toollib
import pytest

from fekr import Budget
from fekr.core.puzzle import Status
from fekr.games.game import Action, Event
from fekr.games.reviewing import review
from fekr.games.store import Store
from fekr.mines.notation.moves import move_to_open
from tests.games.playing import dealt, played


def play(seed, careless=0.0, size="9x9", count=14, until=lambda position: False):
    """By the hints, but for some random clicks. The first click is the same, and so the field is."""
    game, chance = (
        dealt("mines", size=size, mines=count, seed=seed, start="5,5", no_guess=True),
        random.Random(seed),
    )
    while game.status is Status.PLAYING and not until(game.state.position):
        position = game.state.position
        move = game.puzzle.advise(game.puzzle.hint(position, Budget())).move
        if chance.random() < careless:
            move = move_to_open(position, chance.choice(position.cells("?")))
        game.do(Event(Action.MOVE, len(game.turns) + 1.0, move))
    return game


def test_a_careful_player_ranks_above_a_careless_one_on_the_same_fields():
    for seed in range(12):
        careful, careless = play(seed), play(seed, careless=0.3)
        assert careful.start == careless.start
        assert review(careful).accuracy == 100 > review(careless).accuracy


@pytest.mark.parametrize("seed", range(8))
def test_opening_a_proven_mine_scores_50_at_most_however_well_the_rest_went(seed):
    game = play(seed, size="12x12", count=25, until=lambda position: position.count("F") > 15)
    assert review(game).accuracy == 100
    row, column = game.state.position.cells("F")[0]
    for action in ("flag", "open"):
        game.do(Event(Action.MOVE, game.seconds, f"{action} {row + 1} {column + 1}"))
    assert game.status is Status.LOST
    assert review(game).accuracy <= 50


def test_flags_and_routine_moves_do_not_pad_it():
    field = "...*./..*.*/...../....."
    bare = review(played("mines", ["open 4 1", "open 1 5"], field=field))
    padded = review(played("mines", ["open 4 1", *["flag 2 3"] * 9, "open 1 5"], field=field))
    assert bare.accuracy == padded.accuracy < 50


def test_the_only_code_left_is_no_decision():
    result = review(played("mastermind", ["1", "1", "2"], pegs=1, colors=2, secret="2"))
    assert [move.rating.routine for move in result.moves] == [False, False, True]
    assert result.accuracy == 50


@pytest.mark.parametrize("seed", range(20))
def test_3bv_is_the_peers(seed):
    game = play(seed, size="9x14", count=6 + seed, careless=0.1)
    board = [[-1 if cell == "*" else int(cell) for cell in row] for row in game.state.field.numbers]
    stats = review(game).to_json()["stats"]
    assert stats["bbbv"] == ms_toollib.cal_bbbv(board)
    assert (stats["bbbv_solved"] == stats["bbbv"]) == (game.status is Status.WON)


def test_the_figures_of_a_small_game():
    moves = ["open 1 1", "flag 3 1", "flag 3 1", "open 3 2"]
    assert review(played("mines", moves, field="../../*.")).to_json()["stats"] == {
        "bbbv": 2,
        "bbbv_solved": 2,
        "seconds": 4,
        "clicks": 4,
        "wasted_clicks": 2,
        "forced_guesses": 1,
        "survival_chance": 0.5,
        "efficiency": 0.5,
        "bbbv_per_second": 0.5,
    }


def test_the_longest_thought_names_the_pattern_that_was_waiting():
    game = dealt("mines", field="*.*/.../...")
    for seconds, move in [(60, "open 3 1"), (67.5, "open 1 2")]:
        game.do(Event(Action.MOVE, seconds, move))
    assert review(game).longest_thought == (2, 7.5, "1-2-1")


def test_a_review_leads_with_three_moments_and_the_rest_is_a_flag_away(fekr):
    game = played("lights", [str(press) for press in range(1, 21)], seed=4)
    Store().save(game)
    moments = fekr("review", "last", "--json").json["moments"]
    short, whole = fekr("review", "last").out, fekr("review", "last", "--all").out
    assert len(moments) == short.count("To try again") == 3
    assert all(f"games resume {game.id} --from {number}\n" in short for number in moments)
    assert "  best" not in short
    assert all(f"\n{number}. {number}  " in whole for number in range(1, 21))
