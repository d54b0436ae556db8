"""Rates guesses by what may follow them, in rounds: the fewer rivals are left, the further it looks.

A rating estimates the logarithm of the chance of winning, up to a constant, as a weighted sum of features.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from fekr.core.errors import OutOfBudgetError
from fekr.mines.cells import Floats
from fekr.mines.player.board import CLOSE, UNKNOWN, CountedBoard, Spots, best_first
from fekr.mines.player.prospects import informative_cells
from fekr.mines.player.tree import Tree
from fekr.mines.player.weights import Weights

CANDIDATES, LEAST_SAFETY = 16, 0.88
"""How many cells are rated, and the least safety of each as a fraction of the best."""
RISK_AN_INTERIOR_NEIGHBOUR = 0.005
"""In picking the candidates, the risk that is worth taking to have one interior neighbour fewer."""


class Round(NamedTuple):
    """Looks `depth` clicks ahead from the best few `rivals` so far, if within `margin` of the leader."""

    depth: int
    rivals: int
    margin: float


LATER_ROUNDS = Round(depth=2, rivals=5, margin=0.04), Round(depth=4, rivals=3, margin=0.015)


def most_promising(board: CountedBoard, safety: Floats, weights: Weights, depth: int) -> int:
    """The best-rated spot, looking up to `depth` clicks ahead. `safety` allows for twins.

    Example:
        With a 1 in one corner, the cells that do not touch it are all equally safe. Of those, a corner is
        the likeliest to show a 0 and so to make the next click safe.

        >>> from fekr.core.budget import Budget
        >>> from fekr.mines import read_position
        >>> from fekr.mines.player.counter import IntegerCounter, board_of, count_board
        >>> position = read_position("1????/?????/?????/?????/?????", mines=4)
        >>> board = count_board(board_of(position), IntegerCounter(Budget()), Budget())
        >>> board.cell(most_promising(board, 1 - board.chances, Weights.fitted(), depth=1))
        (0, 4)
    """
    spots = candidates(board, safety)
    if len(spots) == 1:
        return int(spots[0])
    tree, rivals = Tree(board, safety, spots), np.arange(len(spots))
    ratings = rate(tree, weights, depth=1)
    with suppress(OutOfBudgetError):  # The last round that was finished decides.
        for round_ in LATER_ROUNDS:
            kept = rivals[leaders(ratings[rivals], round_)]
            if round_.depth > depth or len(kept) == 1:
                break
            tree.grow(kept, round_.depth)
            rivals, ratings = kept, rate(tree, weights, round_.depth)
    return int(spots[rivals[best_first(ratings[rivals])[0]]])


def candidates(board: CountedBoard, safety: Floats) -> Spots:
    """Cells far from any clue are much alike, so only the corners and the best of them are kept."""
    unknown = board.codes == UNKNOWN
    least = LEAST_SAFETY * safety[informative_cells(board)].max()
    spots = np.flatnonzero(unknown & (safety > least - CLOSE))
    interior = unknown & (board.count_nearby(board.codes < UNKNOWN) == 0)
    interior_nearby = board.count_nearby(interior)
    spots = spots.take(best_first(safety[spots] - RISK_AN_INTERIOR_NEIGHBOUR * interior_nearby[spots]))
    block = board.count_nearby(unknown)[spots]
    is_far, is_corner = block == interior_nearby[spots], block <= 4
    return spots.compress(~is_far | is_corner | (is_far.cumsum() == 1))[:CANDIDATES]


def rate(tree: Tree, weights: Weights, depth: int) -> Floats:
    """A silent cell can wait at no cost, so it goes last."""
    ratings: Floats = tree.features() @ weights.at_depth(depth) - tree.is_silent
    return ratings


def leaders(ratings: Floats, round_: Round) -> Spots:
    """Who enters a round. Cells with equal ratings are taken for mirror images, and only the first does."""
    order = best_first(ratings)
    ranked = ratings[order]
    is_new = np.concatenate(([True], ranked[:-1] - ranked[1:] > CLOSE))
    return order.compress(is_new & (ranked > ranked[0] - round_.margin))[: round_.rivals]
