"""The puzzle as a game: records, hints, ratings and drawings."""

from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import lights
from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError
from fekr.core.puzzle import Status, Verdict
from fekr.games.header import read_header, write_header
from fekr.lights.assembly import read_position
from fekr.lights.puzzle import PUZZLE
from tests.lights import plain

GAMES = [
    {},
    {"rules": "merlin", "target": "111/101/111"},
    {"size": "4x5", "rules": "knight", "wrap": True, "states": 6},
    {"target": "_00_/0000/_00_", "rules": "diagonal"},
    {"size": "3x3", "rules": "row-column", "states": 4},
    {"rules": "1: 1 2 / 2: 2 3 / 3: / 7: 1 3 5", "states": 3},
    {"size": "4x1"},
    {"size": "5x5", "presses": 4},
    {"rules": "hex", "size": "1x4"},
    {"rules": "hex", "size": "2/3/4", "locked": "1 9", "target": "same", "presses": 2},
    {"graph": "A@(0,0), B@(2,0), C@(1,1.5), A-B, B-C", "states": 3, "target": "on"},
]


@given(st.sampled_from(GAMES), st.integers())
def test_a_start_is_read_back_as_it_was_written(options, seed):
    start = PUZZLE.deal(options | {"seed": seed}, Budget())
    assert read_header(PUZZLE, write_header(PUZZLE, start)) == start


@pytest.mark.parametrize("options", GAMES, ids=str)
def test_hints_win_in_par(options):
    state = PUZZLE.deal(options | {"seed": 1}, Budget())
    assert all(map(str, PUZZLE.instructions(state)))
    for _ in range(PUZZLE.par(state)):
        assert PUZZLE.status(state) is Status.PLAYING
        advice = PUZZLE.advise(PUZZLE.hint(state, Budget()))
        assert advice.focus.cells
        state = PUZZLE.apply(state, PUZZLE.read_move(state, advice.move), Budget())
    assert PUZZLE.status(state) is Status.WON


def test_holes_and_missing_buttons_cannot_be_pressed():
    for move, cause in ((0, "hole"), (4, "no button 5")):
        with pytest.raises(IllegalMoveError, match=cause):
            PUZZLE.apply(read_position("_1/10"), move, Budget())


@pytest.mark.parametrize(("rows", "columns", "states"), [(2, 3, 2), (1, 5, 2), (2, 2, 3), (1, 2, 5)])
def test_a_press_is_best_exactly_when_it_lowers_the_presses_needed(rows, columns, states):
    effect = plain.effects(rows, columns)
    fewest = plain.distances([0] * rows * columns, effect, states)
    for board, button in product(filter(any, fewest), effect):
        before = read_position(plain.text(board, columns), states=states, size=(rows, columns))
        rating = PUZZLE.rate(before, button - 1, before.press(button - 1), Budget())
        needed = fewest[board], fewest[plain.pressed(board, [button], effect, states)]
        assert (rating.before, rating.after, rating.proven) == (*needed, True)
        assert (rating.verdict is Verdict.BEST) == (needed[1] < needed[0]) == (rating.better is None)
        assert all(map(str, PUZZLE.describe(rating.reason)))
        if rating.better:
            assert fewest[plain.pressed(board, [int(rating.better)], effect, states)] == needed[0] - 1


@pytest.mark.parametrize(
    ("board", "options", "button", "verdict"),
    [
        ("001/110", {}, 3, Verdict.BEST),
        ("110", {"rules": "1: 1 / 2: 2 / 3: 3 / 4: 1 2 3", "size": "1x3"}, 3, Verdict.BEST),
        ("11", {"rules": "1: 1 / 2: 2 / 3:", "size": "1x2"}, 3, Verdict.INACCURACY),
        ("001/110", {}, 4, Verdict.MISTAKE),
        ("220", {"rules": "1: 1 / 2: 2 / 3: 3", "size": "1x3", "states": 3}, 3, Verdict.BLUNDER),
        ("110/100/000", {}, 9, Verdict.BLUNDER),
        ("100/000", {}, 1, Verdict.GOOD),
    ],
)
def test_verdicts(board, options, button, verdict):
    before = read_position(board, **options)
    assert PUZZLE.rate(before, button - 1, before.press(button - 1), Budget()).verdict is verdict


def test_answers_draw_themselves():
    def count(drawn, tag):
        return len(ElementTree.fromstring(drawn._repr_svg_()).findall(f".//{{*}}{tag}"))

    solution = lights.solve("_11_/1111/1111/_11_")
    assert (count(solution.position.board, "rect"), count(solution, "circle")) == (12, 4)
    assert [count(lights.solve("100/000"), mark) for mark in ("path", "circle")] == [4, 0]
    assert lights.solve(size="200", minimal=False)._repr_svg_() is None
