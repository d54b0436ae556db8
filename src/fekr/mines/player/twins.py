"""50/50s, present and future.

Two layouts are twins if they differ by a swap of mines among a few cells, and every cell that could tell
them apart is a mine. No player wins both. So a guess among the swapped cells costs less than it seems: the
layouts that it loses were half lost already.
"""

import collections
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fekr.mines.player.board import (
    CLEAR,
    CLOSE,
    MINED,
    UNKNOWN,
    WALL,
    Board,
    BoardOdds,
    Counter,
    Floats,
    Spots,
    steps_around,
)

WORTH_COUNTING = 0.006
"""The least chance of a swap, roughly guessed, for which the true chance is counted."""
MAX_SWAPS = 40


class Swap(NamedTuple):
    """Mines on `these` and none on `those`, or the reverse. Only the `tellers` would show which."""

    these: list[int]
    those: list[int]
    tellers: list[int]

    @property
    def cells(self) -> list[int]:
        return sorted(self.these + self.those)


class Toss(NamedTuple):
    """A 50/50 among `cells` that nothing can resolve. Only that can make `spot` a mine, so it goes first."""

    spot: int
    cells: list[int]


def weigh_twins(board: Board, odds: BoardOdds, counter: Counter) -> Toss | Floats:
    """A 50/50 to take at once. Failing that, each spot's safety if a pair of twins counts as one layout."""
    safety = 1 - odds.chances
    swaps = _likely_swaps(board, odds, counter)
    if not swaps:
        return safety
    variants = board.copies(len(swaps))
    for codes, (these, those, tellers) in zip(variants, swaps, strict=True):
        codes[these + tellers], codes[those] = MINED, CLEAR
    log_layouts, chances = counter(board, variants)
    shares = np.exp(log_layouts - odds.log_layouts)  # Of the layouts that are one side of such a pair.
    for swap, share, given in zip(swaps, shares.tolist(), chances, strict=True):
        for spot in swap.cells:
            if share > odds.chances[spot] * (1 - CLOSE):
                return Toss(spot, swap.cells)
            given[spot] = 1
    hidden = board.spots(UNKNOWN)
    lost = shares[:, None] * (1 - chances[:, hidden]) / safety[hidden]
    safety[hidden] *= ((1 - lost) / (1 - shares[:, None])).prod(axis=0)
    return safety


def _likely_swaps(board: Board, odds: BoardOdds, counter: Counter) -> list[Swap]:
    shut = np.where(board.codes == WALL, 1, odds.chances)  # The chance that a spot is never opened.
    found = {}
    for swap in (*_small_swaps(board, odds, shut), *_chains(board, odds, shut, counter)):
        hidden_tellers = [spot for spot in swap.tellers if board.codes[spot] == UNKNOWN]
        found[tuple(swap.cells)] = swap._replace(tellers=hidden_tellers)
    return sorted(found.values(), key=lambda swap: len(swap.tellers))[:MAX_SWAPS]


def _small_swaps(board: Board, odds: BoardOdds, shut: Floats) -> Iterator[Swap]:
    """Two cells side by side, or the diagonals of a 2×2 block."""
    hidden = board.spots(UNKNOWN)
    is_hidden = board.codes == UNKNOWN
    mined, clear = is_hidden * odds.chances, is_hidden * (1 - odds.chances)
    for shape in _shapes(board.stride):
        likelihood = _product(mined, hidden, shape.these) * _product(clear, hidden, shape.those)
        likelihood *= _product(shut, hidden, shape.tellers)
        for spot in hidden[likelihood > WORTH_COUNTING + CLOSE].tolist():
            yield Swap(*([spot + step for step in steps] for steps in shape))


def _product(values: Floats, spots: Spots, steps: list[int]) -> Floats:
    product: Floats = values.take(np.add.outer(steps, spots), mode="clip").prod(axis=0)
    return product


def _chains(board: Board, odds: BoardOdds, shut: Floats, counter: Counter) -> Iterator[Swap]:
    """Longer runs of even chances, in which any one cell decides all the others."""
    even = (abs(odds.chances - 0.5) < CLOSE).nonzero()[0][:MAX_SWAPS]
    if len(even) < 4:
        return
    variants = board.copies(len(even))
    variants[np.arange(len(even)), even] = MINED
    for spot, given in zip(even.tolist(), counter(board, variants).chances[:, even], strict=True):
        these, those = even[given == 1].tolist(), even[given == 0].tolist()
        if len(these) == len(those) > 1 and spot == min(these + those):
            swap = _swap(these, those, board.stride)
            if shut[swap.tellers].prod() > WORTH_COUNTING + CLOSE:
                yield swap


@cache
def _shapes(stride: int) -> Sequence[Swap]:
    return _swap([0], [1], stride), _swap([0], [stride], stride), _swap([0, stride + 1], [1, stride], stride)


def _swap(these: list[int], those: list[int], stride: int) -> Swap:
    around = steps_around(stride).tolist()
    change = collections.Counter(spot + step for spot in these for step in around)
    change.subtract(spot + step for spot in those for step in around)
    return Swap(these, those, sorted({spot for spot, by in change.items() if by} - {*these, *those}))
