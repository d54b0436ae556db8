"""What the player sees, and what it asks of a counter.

A board is a flat array of codes with a wall around it, so a neighbour is a fixed step away and needs no
bounds check. A spot is an index into that array.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Cell, Size

Codes: TypeAlias = NDArray[np.int8]
Floats: TypeAlias = NDArray[np.float64]
Spots: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]
Number = TypeVar("Number", np.int8, np.float64)

# The codes below UNKNOWN are clues.
UNKNOWN = 9
MINED = 10
CLEAR = 11
"""Holds no mine and says nothing: a clue that is used up, or a cell supposed safe."""
WALL = 12

CLOSE = 1e-9
"""Chances nearer than this are taken as equal, so that rounding never decides between two cells."""


@dataclass(frozen=True, eq=False)
class Board:
    """The player's view, with the field's total of mines."""

    codes: Codes
    size: Size
    mines: int

    @classmethod
    def walled(cls, grid: Codes, mines: int) -> "Board":
        rows, columns = grid.shape
        codes = np.full((rows + 2, columns + 2), WALL, np.int8)
        codes[1:-1, 1:-1] = grid
        return cls(codes.ravel(), (rows, columns), mines)

    @property
    def inside(self) -> Codes:
        """The codes without the wall, in rows."""
        return self.codes.reshape(-1, self.stride)[1:-1, 1:-1]

    @property
    def stride(self) -> int:
        return self.size[1] + 2

    @property
    def around(self) -> Spots:
        return steps_around(self.stride)

    def spot(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def cell(self, spot: int) -> Cell:
        row, column = divmod(int(spot), self.stride)
        return row - 1, column - 1

    def spots(self, code: int) -> Spots:
        return np.flatnonzero(self.codes == code)

    def copies(self, count: int) -> Codes:
        """The codes, `count` times over, for writing suppositions into."""
        return self.codes[None].repeat(count, axis=0)


class BoardOdds(NamedTuple):
    """What counting says of a board. A chance is exactly 0 or 1 only where that is proven."""

    log_layouts: float
    """NaN if the chances are only estimates."""
    chances: Floats
    """The chance of a mine at each spot. Open cells and walls have 0."""


class BatchOdds(NamedTuple):
    """The odds of several boards, one a row. Where no layout fits, the logarithm is minus infinity."""

    log_layouts: Floats
    chances: Floats


Counter: TypeAlias = Callable[[Board, Codes], BatchOdds]
"""Counts variants of a board, one a row. It raises `OutOfBudgetError` if it cannot."""


@cache
def steps_around(stride: int) -> Spots:
    return np.array([row * stride + column for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column])


def block_sums(values: NDArray[Number], stride: int) -> NDArray[Number]:
    """The sum over the 3×3 block around each spot, for one board or a stack. Walls get nonsense."""
    flat = values.ravel()
    across = flat[:-2] + flat[1:-1]
    across += flat[2:]
    sums = np.zeros_like(flat)
    inner = sums[stride + 1 : -stride - 1]
    np.add(across[: -2 * stride], across[stride:-stride], out=inner)
    inner += across[2 * stride :]
    return sums.reshape(values.shape)


def count_nearby(mask: Mask, stride: int) -> NDArray[np.int8]:
    return block_sums(mask.view(np.int8), stride)


def best_first(scores: Floats) -> Spots:
    """The indices of `scores`, highest first, and equals in reading order."""
    return np.argsort(-np.rint(scores / CLOSE), kind="stable")
