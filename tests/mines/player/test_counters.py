import json
import math
import random
from pathlib import Path

import numpy as np
import pytest

from fekr import mines
from fekr.core.budget import Budget
from fekr.mines.player.board import MINED, SAFE, Board
from fekr.mines.player.compiled.counter import CompiledCounter, count
from fekr.mines.player.compiled.opening import open_safe_cells
from fekr.mines.player.compiled.sweep import new_workspace, sweep
from fekr.mines.player.counter import IntegerCounter, board_of
from fekr.mines.rules import blank_position, reveal
from fekr.mines.series.fields import SeededFields
from tests.mines.player.plain import layouts_of, stuck_positions

pytestmark = pytest.mark.slow


def assert_counters_agree(board, variants):
    compiled = CompiledCounter(board.size, Budget())(board, variants)
    integer = IntegerCounter(Budget())(board, variants)
    np.testing.assert_allclose(compiled.log_layouts, integer.log_layouts, rtol=1e-12, atol=1e-10)
    np.testing.assert_allclose(compiled.chances, integer.chances, rtol=1e-9)
    for certain in (0, 1):
        assert ((compiled.chances == certain) == (integer.chances == certain)).all()
    return compiled


def kernel_count(board):
    work = CompiledCounter(board.size, Budget()).work
    return count(board.codes, board.mines, work, np.empty(len(board.codes)))


def test_the_worked_example_of_the_sweep():
    board = board_of(mines.read_position("?1?1?", mines=1))
    assert sweep(board.codes, new_workspace(board.size)) == (3, 6, 6)


def test_the_worked_example_of_counting():
    board = board_of(mines.read_position("?1?1????", mines=2))
    (log_layouts,), (chances,) = assert_counters_agree(board, board.copies(1))
    assert log_layouts == pytest.approx(math.log(4))
    assert 4 * chances[board.unknown] == pytest.approx([1, 3, 1, 1, 1, 1])


def test_the_worked_example_of_opening():
    board = board_of(blank_position((1, 5), 1))
    truth = Board.walled(np.array([[0, 1, MINED, 1, 0]]), 1).codes
    cells, work = board.unknown, new_workspace(board.size)
    open_safe_cells(cells[:1], board.codes, truth, 1, work, np.empty(len(truth)))
    assert board.codes[cells].tolist() == [SAFE, SAFE, MINED, SAFE, SAFE]


def test_the_kernel_matches_a_listing_of_every_layout():
    for position in stuck_positions((4, 4), 4, games=40):
        board, layouts = board_of(position), layouts_of(position)
        (log_layouts,), (chances,) = CompiledCounter(board.size, Budget())(board, board.copies(1))
        assert math.exp(log_layouts) == pytest.approx(len(layouts))
        for cell in position.cells("?"):
            share = sum(cell in layout for layout in layouts) / len(layouts)
            assert chances[board.spot(cell)] == pytest.approx(share)


def test_the_counters_agree_on_expert_positions_and_on_suppositions_about_them():
    chance, possible = random.Random(1), []
    for position in stuck_positions((16, 30), 99, games=12):
        board = board_of(position)
        variants = board.copies(10)
        for codes in variants[1:]:
            codes[chance.choice(board.unknown)] = chance.choice([0, 1, 2, 3, 8, MINED, SAFE])
        possible += np.isfinite(assert_counters_agree(board, variants).log_layouts).tolist()
    assert possible.count(True) > 100 and possible.count(False) > 100


def test_the_kernel_counts_more_layouts_than_a_float_can_hold():
    field = SeededFields((100, 100), 2000, "opens", seed=3).field(0, (50, 50))
    board = board_of(reveal(blank_position((100, 100), 2000), field, [(50, 50)]))
    assert kernel_count(board) > math.log(2) * 1024
    assert_counters_agree(board, board.copies(1))


def test_the_integer_counter_takes_over_where_the_kernel_gives_up():
    # Each 4 has 70 layouts of its own, and no float can hold 70 to the power of 200.
    position = mines.read_position(["???" * 200, "?4?" * 200, "???" * 200], mines=800)
    board = board_of(position)
    assert math.isnan(kernel_count(board))
    assert assert_counters_agree(board, board.copies(1)).log_layouts == pytest.approx(200 * math.log(70))


def test_the_counters_agree_on_the_hard_positions():
    cases = json.loads((Path(__file__).parents[1] / "data" / "cases.json").read_text(encoding="utf-8"))
    hard = [case for case in cases["positions"] if case["kind"] != "expert"]
    boards = [board_of(mines.read_position(case["rows"], mines=case["mines"])) for case in hard]
    assert {math.isnan(kernel_count(board)) for board in boards} == {True, False}
    for board in boards:
        assert_counters_agree(board, board.copies(1))
