"""What every puzzle must do, shown by random play."""

import json

import pytest

from fekr import Budget, FekrError, IllegalMoveError
from fekr.core.puzzle import Status
from fekr.games.game import Action, Event
from fekr.games.puzzles import puzzle_names
from fekr.games.record import read_record, write_record
from fekr.games.reviewing import review
from fekr.games.store import Store
from tests.games.playing import dealt, played_at_random

KINDS = [
    *((name, {}) for name in puzzle_names()),
    ("lights", {"rules": "merlin"}),
    ("lights", {"size": "3x4", "rules": "knight", "states": 4, "wrap": True}),
    ("lights", {"board": "1_0/011", "target": "0_1/100"}),
    ("lights", {"size": "2x2", "rules": "1: 1 2\n2: 2 3\n3: 4"}),
    ("lights", {"rules": "hex", "size": "2", "locked": "4", "target": "on"}),
    ("lights", {"graph": '0-1-2, 2-"New York", 7', "states": 3, "locked": "'New York'", "target": "same"}),
    ("lights", {"board": "[.##.] (3) (1,3) (2) (0,1) {3,5,4,7}"}),
    ("mastermind", {"pegs": 3, "colors": 5, "repeats": False, "symbols": "RGBYO", "attempts": 4}),
    ("mastermind", {"role": "maker"}),
    ("mastermind", {"pegs": 3, "colors": 4, "replies": "by-peg", "hard": True}),
    ("mastermind", {"pegs": 3, "colors": 3, "replies": "black", "role": "maker"}),
    ("mastermind", {"words": "سیب شیر پیر تیر دیر", "guesses": "سبد تپش", "replies": "by-peg"}),
    ("mines", {"size": "4x5", "mines": 3}),
    ("stones", {}),
]

pytestmark = [pytest.mark.parametrize(("name", "options"), KINDS), pytest.mark.usefixtures("toy")]


@pytest.fixture(params=range(3))
def game(request, name, options):
    return played_at_random(name, request.param, **options)


def shown(game):
    return [game.puzzle.show(state) for state in game.states()]


def test_a_seed_repeats_a_deal_that_is_not_yet_over(name, options):
    assert dealt(name, seed=1, **options).status is Status.PLAYING
    assert shown(played_at_random(name, 1, **options)) == shown(played_at_random(name, 1, **options))


def test_moves_are_read_back_and_leave_the_old_state_alone(game):
    puzzle = game.puzzle
    for before, turn, after in game.steps():
        picture = json.dumps(puzzle.show(before))
        assert puzzle.show(
            puzzle.apply(before, puzzle.read_move(before, turn.text), Budget())
        ) == puzzle.show(after)
        assert json.dumps(puzzle.show(before)) == picture


def test_undo_and_redo_retrace_the_game(game):
    pictures = shown(game)
    for picture in reversed(pictures[:-1]):
        game.do(Event(Action.UNDO, 0))
        assert game.puzzle.show(game.state) == picture
    with pytest.raises(IllegalMoveError):
        game.do(Event(Action.UNDO, 0))
    for _ in pictures[1:]:
        game.do(Event(Action.REDO, 0))
    assert shown(game) == pictures


def test_a_record_and_the_store_give_the_game_back(game):
    store = Store()
    store.save(game)
    for copy in (read_record(write_record(game)), store.load(game.id)):
        assert (shown(copy), copy.log, copy.began) == (shown(game), game.log, game.began)


@pytest.mark.parametrize("text", ["", "nonsense here", "99999", "-1", "0,0,0", "9" * 5000, "\0"])
def test_a_bad_move_changes_nothing(name, options, text):
    game = dealt(name, seed=0, **options)
    with pytest.raises(FekrError):
        game.do(Event(Action.MOVE, 0, text))
    assert not game.log


def test_help_can_be_given_in_words_and_its_move_played(game):
    puzzle = game.puzzle
    for state, _, _ in list(game.steps())[:3]:
        hint, solution = (ask(puzzle.view(state), Budget()) for ask in (puzzle.hint, puzzle.solve))
        json.dumps([hint.to_json(), solution.to_json()])
        assert all(str(line) for line in (*puzzle.describe(hint), *puzzle.describe(solution)))
        if move := puzzle.advise(hint).move:
            puzzle.apply(state, puzzle.read_move(state, move), Budget())


def test_every_move_is_rated_with_a_reason_and_a_better_move_is_legal(game):
    moves = json.loads(json.dumps(review(game).to_json()))["moves"]
    for (before, turn, _), rated in zip(game.steps(), moves, strict=True):
        assert rated["text"]
        assert rated["better"] != turn.text
        if rated["better"]:
            game.puzzle.apply(before, game.puzzle.read_move(before, rated["better"]), Budget())
