from collections import defaultdict
from itertools import islice

import numpy as np
import pytest

from fekr import mines
from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mines.cells import neighbours
from fekr.mines.player.counter import IntegerCounter, board_of, count_board
from fekr.mines.player.lookahead import most_promising
from fekr.mines.player.prospects import size_up
from fekr.mines.player.tree import FEATURES, LEAST_REACH, Tree
from tests.mines.player.plain import layouts_of, stuck_positions


def counted(position, counter=None):
    return count_board(board_of(position), counter or IntegerCounter(Budget()), Budget())


def by_number(cell, layouts, size):
    parts = defaultdict(list)
    for layout in layouts:
        if cell not in layout:
            parts[len(layout.intersection(neighbours(cell, size)))].append(layout)
    return parts


def line_ends(position, cell, layouts, depth, least):
    """(layouts, least risk of an informative cell) where each line ends, by listing and by recursion."""
    for number, alike in by_number(cell, layouts, position.size).items():
        after = position.showing({cell: str(number)})
        board = counted(after)
        prospects, (spot,) = size_up(board, board.codes[None], board.chances[None])
        if depth > 1 and spot and len(alike) > least:
            yield from line_ends(after, board.cell(spot), alike, depth - 1, least)
        else:
            yield len(alike), prospects.risk[0]


@pytest.mark.parametrize("depth", [1, 2, 4])
def test_the_tree_weighs_its_lines_as_a_listing_of_layouts_does(depth):
    for position in islice(stuck_positions((4, 4), 3, games=40), 8):
        board, layouts = counted(position), layouts_of(position)
        cells = [cell for cell in position.cells("?") if board.chances[board.spot(cell)] < 1][:3]
        tree = Tree(board, 1 - board.chances, np.array([board.spot(cell) for cell in cells]))
        tree.grow(np.arange(len(cells)), depth)
        for cell, row in zip(cells, tree.features(), strict=True):
            features, safe = dict(zip(FEATURES, row, strict=True)), sum(cell not in each for each in layouts)
            sizes, risks = np.transpose(list(line_ends(position, cell, layouts, depth, LEAST_REACH * safe)))
            assert features["log_safety"] == pytest.approx(np.log(safe / len(layouts)))
            assert features["end_alive"] == pytest.approx(sizes.sum() / safe)
            assert features["end_risk"] == pytest.approx(sizes @ risks / safe)


def test_the_next_click_can_show_more_than_one_number():
    for position in islice(stuck_positions((4, 4), 4, games=40), 20):
        board, layouts = counted(position), layouts_of(position)
        prospects, (spot,) = size_up(board, board.codes[None], board.chances[None])
        if spot:
            assert len(by_number(board.cell(spot), layouts, position.size)) > 1
            assert board.chances[spot] >= prospects.risk[0] > 0


def test_when_time_runs_out_the_last_finished_round_decides():
    def only_one_level(board, variants):
        if ((variants != board.codes).sum(axis=1) > 1).any():
            raise OutOfBudgetError(Budget().ending().message)
        return IntegerCounter(Budget())(board, variants)

    weights = mines.Weights.fitted()
    for position in islice(stuck_positions((8, 8), 13, games=10), 10):
        board = counted(position, only_one_level)
        safety = 1 - board.chances
        assert most_promising(board, safety, weights, 4) == most_promising(board, safety, weights, 1)
