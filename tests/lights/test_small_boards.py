"""The 2x3 board and Merlin, in full."""

from itertools import combinations, permutations, product

import numpy as np
import pytest

from fekr import lights
from fekr.core.errors import InputError
from fekr.lights.assembly import read_position
from tests.lights import plain

EFFECT = plain.effects(2, 3)
BOARDS = list(product((0, 1), repeat=6))
PRESS_SETS = [chosen for size in range(7) for chosen in combinations(range(1, 7), size)]
MERLIN = ["1245", "123", "2356", "147", "24568", "369", "4578", "789", "5689"]


def after(board, presses):
    position = read_position(plain.text(board, 3))
    for button in presses:
        position = position.press(button - 1)
    return plain.cells_of(position.board)


@pytest.mark.slow
def test_every_board_and_press_set_agrees_with_coordinates():
    pairs = list(product(BOARDS, PRESS_SETS))
    assert len(pairs) == 4096
    for board, presses in pairs:
        assert after(board, presses) == plain.pressed(board, presses, EFFECT)


def test_the_lists_of_solutions_agree_with_exhaustive_search():
    for board in BOARDS:
        answer = lights.solve(plain.text(board, 3), all=True)
        expected = sorted(
            plain.solutions(board, [0] * 6, EFFECT), key=lambda presses: (len(presses), presses)
        )
        assert answer.to_json().get("solutions", []) == expected
        assert answer.solvable == bool(expected)


def test_order_does_not_matter():
    orderings = [ordering for presses in PRESS_SETS for ordering in permutations(presses)]
    assert len(orderings) == 1957
    for ordering in orderings:
        assert after(BOARDS[14], ordering) == plain.pressed(BOARDS[14], sorted(ordering), EFFECT)


def test_double_presses_cancel():
    pairs = list(product(BOARDS, range(1, 7)))
    assert len(pairs) == 384
    for board, button in pairs:
        assert after(board, [button, button]) == board


@pytest.mark.parametrize(
    "value",
    [
        *[
            "",
            "00111",
            "0011100",
            "00111z",
            "002110",
            "00/11/10",
            b"\0\0\1\1\1\0",
            14,
            1.5,
            True,
            {},
            [],
            [[]],
            object(),
        ],
        *[[0, 0, 1, 1, 1, value] for value in (2, -1, 0.5, 256, None, "0", float("nan"), 10**30)],
        *[[[0, 0, 1], [1, 1]], np.zeros((1, 2, 3)), np.array(1), np.zeros(6, complex)],
    ],
    ids=lambda value: type(value).__name__,
)
def test_what_is_no_six_cell_board_is_refused(value):
    with pytest.raises(InputError):
        lights.solve(value, size="2x3")


def test_the_worked_examples():
    listed = lights.solve("001110", size="2x3", all=True).solutions
    assert ["".join("ABCDEF"[button - 1] for button in each) for each in listed] == [
        "AB",
        "CE",
        "ADEF",
        "BCDF",
    ]
    assert lights.solve("100/000").weights.tolist() in ([1, 1, 1, 0, 1, 0], [1, 0, 1, 1, 0, 1])
    assert str(read_position("oxo/xoo/xox", rules="merlin").press(4).board) == "000/011/111"
    assert lights.solve("oxo/xoo/xox", rules="merlin").presses == [1, 4, 7, 8]


def test_every_merlin_board_against_breadth_first_search():
    effect = {button: {int(cell) - 1 for cell in cells} for button, cells in enumerate(MERLIN, start=1)}
    fewest = plain.distances([0] * 9, effect)
    assert len(fewest) == 512
    for board, distance in fewest.items():
        answer = lights.solve(plain.text(board, 3), rules="merlin")
        assert (len(answer.presses), answer.optimal) == (distance, True)
        steps = [plain.cells_of(step) for _, step in answer.steps()]
        presses = list(answer.presses)
        assert steps == [plain.pressed(board, presses[:done], effect) for done in range(1, distance + 1)]
        assert not any(plain.pressed(board, presses, effect))
