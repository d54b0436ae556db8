"""The player's view of a position, as a NumPy array.

A board is a flat array of codes with a one-cell wall around it, so a neighbour is a fixed step away and needs
no bounds check. A spot is an index into that array. A variant is a copy of the codes with something supposed,
such as that a cell shows a 2.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Cell, Size
from fekr.mines.cells import Floats
from fekr.mines.counting.bitboard import BitGrid, grid_of

Codes: TypeAlias = NDArray[np.int8]
Spots: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Number = TypeVar("Number", np.int8, np.float64)

UNKNOWN, MINED, SAFE, WALL = 9, 10, 11, 12
"""The codes 0 to 8 are clues. `SAFE` is a cell with no mine whose number is not known or no longer needed."""

CLOSE = 1e-9
"""Chances nearer than this are taken as equal, so that rounding never decides between two cells."""


@dataclass(eq=False, slots=True)
class Board:
    codes: Codes
    size: Size
    mines: int
    """The whole field's total."""

    @classmethod
    def walled(cls, grid: Codes, mines: int) -> "Board":
        rows, columns = grid.shape
        codes = np.full((rows + 2, columns + 2), WALL, np.int8)
        codes[1:-1, 1:-1] = grid
        return cls(codes.ravel(), (rows, columns), mines)

    @property
    def grid(self) -> BitGrid:
        """A bitboard has the same stride and steps. Its bit 0 is the board's first cell."""
        return grid_of(self.size)

    @property
    def unknown(self) -> Spots:
        spots: Spots = (self.codes == UNKNOWN).nonzero()[0]
        return spots

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.grid.stride + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        row, column = divmod(int(spot), self.grid.stride)
        return row - 1, column - 1

    def copies(self, count: int) -> Codes:
        """The codes, `count` times over, to be made into variants."""
        return self.codes[None].repeat(count, axis=0)

    def block_sums(self, values: NDArray[Number]) -> NDArray[Number]:
        """The sum over the 3×3 block around each spot, for one board or a stack. Ignore the walls' sums."""
        flat, stride = values.ravel(), self.grid.stride
        across = flat[:-2] + flat[1:-1]
        across += flat[2:]
        sums = np.zeros_like(flat)
        inner = sums[stride + 1 : -stride - 1]
        np.add(across[: -2 * stride], across[stride:-stride], out=inner)
        inner += across[2 * stride :]
        return sums.reshape(values.shape)

    def count_nearby(self, mask: Mask) -> NDArray[np.int8]:
        return self.block_sums(mask.view(np.int8))


class Counts(NamedTuple):
    """A row for each variant: the logarithm of its number of layouts, and each spot's chance of a mine."""

    log_layouts: Floats
    chances: Floats


Counter: TypeAlias = Callable[[Board, Codes], Counts]
"""Counts variants of a board, one a row. It raises `OutOfBudgetError` if it cannot."""


@dataclass(eq=False, slots=True)
class CountedBoard(Board):
    """A board with its chances, and the counter for its variants. Only a proven chance is exactly 0 or 1."""

    log_layouts: float
    """NaN if the chances are only estimates."""
    chances: Floats
    counter: Counter

    def count(self, variants: Codes) -> Counts:
        return self.counter(self, variants)


def best_first(scores: Floats) -> Spots:
    """The indices of `scores`, highest first. Equal scores keep their order."""
    return np.argsort(-np.rint(scores / CLOSE), kind="stable")


def safest(spots: Spots, safety: Floats) -> int:
    """The safest of `spots`, and the first among equals. `safety` has a value for every spot of the board."""
    return int(spots[best_first(safety[spots])[0]])
