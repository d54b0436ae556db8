"""What a game holds does not grow as its moves times its cells."""

import gc
import json
import random

import pytest

from fekr import Budget
from fekr.app import history
from fekr.games.game import Action, Event
from fekr.games.record import read_record
from fekr.games.reviewing import review
from fekr.games.states import States
from fekr.lights.board import Board
from fekr.lights.puzzle import LightsOut
from tools.large_inputs import lights_game


def live_boards():
    gc.collect()
    return sum(isinstance(each, Board) for each in gc.get_objects())


def test_a_long_game_holds_few_boards():
    before = live_boards()
    game = read_record(lights_game(5, 3000))
    assert (len(game.turns), live_boards() - before < 30) == (3000, True)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_undos_and_redos_gives_the_state_that_the_moves_do(seed):
    chance, game = random.Random(seed), read_record(lights_game(3, 70))
    for _ in range(60):
        action, most = chance.choice(
            [(Action.MOVE, 40), (Action.UNDO, len(game.turns)), (Action.REDO, len(game.undone))]
        )
        for _ in range(chance.randint(0, most)):
            game.do(Event(action, 0, str(chance.randint(1, 9))))
        expected = game.start
        for turn in game.turns:
            expected = expected.press(turn.move)
        assert game.state == expected


def test_undoing_replays_little():
    replayed = []
    states = States(0, lambda state, number: replayed.append(number) or state + 1)
    states.after(4096)
    replayed.clear()
    for moves in [4095, 4096] * 1000:
        assert states.after(moves) == moves
    assert len(replayed) <= 1000
    assert [states.after(moves) for moves in range(4096, 0, -1)] == list(range(4096, 0, -1))
    assert len(replayed) < 4096 * 12


@pytest.mark.parametrize("side", [100, 99], ids=["solvable", "impossible"])
def test_the_apps_review_sends_each_move_and_not_each_board(side):
    short, long = (
        len(json.dumps(history.reviewed(read_record(lights_game(side, moves, states=2)), Budget())))
        for moves in (10, 20)
    )
    assert (long - short) / 10 < 1500


def test_a_move_that_needs_more_than_its_share_of_the_time_gets_it(monkeypatch):
    game, rate = read_record(lights_game(3, 40)), LightsOut.rate

    def slow(puzzle, before, move, after, budget):
        if budget.seconds_left < 600:
            raise budget.ending()
        return rate(puzzle, before, move, after, Budget())

    monkeypatch.setattr(LightsOut, "rate", slow)
    assert review(game, Budget(1000)).complete
