"""Minesweeper's rules again, for speed: a set of cells is an integer with a byte for each cell.

A shift then moves every cell at once, a sum of shifts counts neighbours, and the bytes are already an array.
"""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Size

Cells: TypeAlias = int
"""Cell i, in reading order, is byte i. In a set it is 0 or 1."""

UNOPENED, EXPLODED = -1, 9


class Minefield:
    """One game. A cell is its place in reading order, from 0.

    >>> field = Minefield((1, 5))
    >>> field.lay([3])
    >>> field.open(0)
    >>> field.shown().tolist()
    [[0, 0, 1, -1, -1]]
    """

    def __init__(self, size: Size) -> None:
        rows, columns = self.size = size
        self._count, self._row_bits = rows * columns, 8 * columns
        self._all = _cells(b"\1" * self._count)
        self._not_first = _cells((b"\0" + b"\1" * (columns - 1)) * rows)
        self._not_last = self._not_first >> 8
        self.hidden, self.mines, self._numbers, self._zeros = self._all, 0, 0, 0

    def lay(self, mines: Iterable[int]) -> None:
        marked = bytearray(self._count)
        for cell in mines:
            marked[cell] = 1
        laid = self.mines = _cells(marked)
        across = laid + ((laid & self._not_last) << 8) + ((laid & self._not_first) >> 8)
        counts = across + (across << self._row_bits) + (across >> self._row_bits)
        self._numbers = counts & (self._all ^ laid) * 0xFF | laid * EXPLODED
        self._zeros = self._all ^ self._spread(laid)

    def block(self, cell: int) -> set[int]:
        """The cell and its neighbours."""
        columns = self.size[1]
        left, right = cell - (cell % columns > 0), cell + (cell % columns < columns - 1)
        block = {left, cell, right}
        if cell >= columns:
            block |= {left - columns, cell - columns, right - columns}
        if cell + columns < self._count:
            block |= {left + columns, cell + columns, right + columns}
        return block

    def is_hidden(self, cell: int) -> bool:
        return bool(self.hidden >> 8 * cell & 1)

    def open(self, cell: int) -> None:
        """And flood out from every 0, one ring at a time."""
        ring = 1 << 8 * cell
        self.hidden ^= ring
        while zeros := ring & self._zeros:
            ring = self._spread(zeros) & self.hidden
            self.hidden ^= ring

    def shown(self) -> NDArray[np.int8]:
        """Each open cell's number. The byte 0xFF of a hidden one reads as `UNOPENED`."""
        return self.array(self._numbers | self.hidden * 0xFF, self.size)

    def array(self, cells: Cells, shape: int | Size) -> NDArray[np.int8]:
        return np.ndarray(shape, np.int8, bytearray(cells.to_bytes(self._count, "little")))

    def _spread(self, cells: Cells) -> Cells:
        """The cells and their neighbours."""
        across = cells | (cells & self._not_last) << 8 | (cells & self._not_first) >> 8
        return (across | across << self._row_bits | across >> self._row_bits) & self._all


def _cells(marked: bytes | bytearray) -> Cells:
    return int.from_bytes(marked, "little")
