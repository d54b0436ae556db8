"""Finds 50/50s that no play can resolve, and allows for those that may still form.

Two layouts are twins if they differ by a swap of mines among a few cells, and every cell whose number would
tell them apart is a mine. No player wins both. So a guess among the swapped cells costs less than its chance
of a mine suggests: of each pair of twins, one was lost already.
"""

import collections
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.counting.bitboard import BitGrid
from fekr.mines.player.board import CLOSE, MINED, SAFE, UNKNOWN, WALL, CountedBoard, Spots

WORTH_COUNTING = 0.006
"""A swap is counted exactly only if a rough estimate of its chance is above this."""
MAX_SWAPS = 40


class Swap(NamedTuple):
    """Mines on `these` and none on `those`, or the reverse. Only the numbers of the `tellers` differ."""

    these: list[int]
    those: list[int]
    tellers: list[int]

    @property
    def cells(self) -> list[int]:
        return sorted(self.these + self.those)


class FiftyFifty(NamedTuple):
    """`spot` is a mine only in layouts that have a twin over `cells`, and one twin is lost anyway.

    So opening it costs no safety. Another of the cells may still tell more: see `Reason.is_proven`.
    """

    spot: int
    cells: list[int]


def weigh_twins(board: CountedBoard) -> FiftyFifty | Floats:
    """A 50/50 to take at once. Failing that, each spot's safety if a pair of twins counts as one layout.

    Example:
        Both 1s touch both hidden cells, and no other cell could tell which holds the mine.

        >>> from fekr.core.budget import Budget
        >>> from fekr.mines import read_position
        >>> from fekr.mines.player.counter import IntegerCounter, board_of, count_board
        >>> board = count_board(board_of(read_position("??/11", mines=1)), IntegerCounter(Budget()), Budget())
        >>> [board.cell(spot) for spot in weigh_twins(board).cells]
        [(0, 0), (0, 1)]
    """
    safety = 1 - board.chances
    swaps = _likely_swaps(board)
    if not swaps:
        return safety
    variants = board.copies(len(swaps))
    for codes, (these, those, tellers) in zip(variants, swaps, strict=True):
        codes[these + tellers], codes[those] = MINED, SAFE
    log_layouts, chances = board.count(variants)
    # A swap's share is the chance that `these` and the tellers are all mines, and `those` are safe. Each such
    # layout has one twin, so the share is the same with `these` and `those` exchanged.
    shares = np.exp(log_layouts - board.log_layouts)
    for swap, share, given in zip(swaps, shares.tolist(), chances, strict=True):
        for spot in swap.cells:
            if share > board.chances[spot] * (1 - CLOSE):
                return FiftyFifty(spot, swap.cells)
        given[swap.cells] = 1  # One twin has a mine on each of these, so the cell loses no safe layout below.
    # Drop one twin of each pair from the layouts, taking the swaps to be independent.
    unknown = board.unknown
    lost = shares[:, None] * (1 - chances[:, unknown]) / safety[unknown]
    safety[unknown] *= ((1 - lost) / (1 - shares[:, None])).prod(axis=0)
    return safety


def _likely_swaps(board: CountedBoard) -> list[Swap]:
    unopened = np.where(board.codes == WALL, 1, board.chances)  # The chance that a spot is never opened.
    found = {}
    for swap in (*_small_swaps(board, unopened), *_chains(board, unopened)):
        tellers = [spot for spot in swap.tellers if board.codes[spot] == UNKNOWN]
        found[tuple(swap.cells)] = swap._replace(tellers=tellers)
    return sorted(found.values(), key=lambda swap: len(swap.tellers))[:MAX_SWAPS]


def _small_swaps(board: CountedBoard, unopened: Floats) -> Iterator[Swap]:
    """Two cells side by side, or the diagonals of a 2×2 block."""
    unknown, is_unknown = board.unknown, board.codes == UNKNOWN
    mined, safe = is_unknown * board.chances, is_unknown * (1 - board.chances)
    for shape in _shapes(board.grid):
        likelihood = _product(mined, unknown, shape.these) * _product(safe, unknown, shape.those)
        likelihood *= _product(unopened, unknown, shape.tellers)
        for spot in unknown[likelihood > WORTH_COUNTING + CLOSE].tolist():
            yield Swap(*([spot + step for step in steps] for steps in shape))


def _product(values: Floats, spots: Spots, steps: list[int]) -> Floats:
    product: Floats = values.take(np.add.outer(steps, spots), mode="clip").prod(axis=0)
    return product


def _chains(board: CountedBoard, unopened: Floats) -> Iterator[Swap]:
    """Longer runs of even chances, in which any one cell decides all the others."""
    even = (abs(board.chances - 0.5) < CLOSE).nonzero()[0][:MAX_SWAPS]
    if len(even) < 4:
        return
    variants = board.copies(len(even))
    variants[np.arange(len(even)), even] = MINED
    for spot, given in zip(even.tolist(), board.count(variants).chances[:, even], strict=True):
        these, those = even[given == 1].tolist(), even[given == 0].tolist()
        if len(these) == len(those) > 1 and spot == min(these + those):
            swap = _swap(these, those, board.grid)
            if unopened[swap.tellers].prod() > WORTH_COUNTING + CLOSE:
                yield swap


@lru_cache(maxsize=32)
def _shapes(grid: BitGrid) -> Sequence[Swap]:
    down = grid.stride
    return _swap([0], [1], grid), _swap([0], [down], grid), _swap([0, down + 1], [1, down], grid)


def _swap(these: list[int], those: list[int], grid: BitGrid) -> Swap:
    """The tellers are the cells next to more of one side than of the other."""
    change = collections.Counter(spot + step for spot in these for step in grid.steps)
    change.subtract(spot + step for spot in those for step in grid.steps)
    return Swap(these, those, sorted({spot for spot, by in change.items() if by} - {*these, *those}))
