"""The symbols in a grid's cells, and each cell's neighbours."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Cell, Size

MINE, EMPTY = "*", "."
HIDDEN, FLAG = "?", "F"

Floats: TypeAlias = NDArray[np.float64]
Rows: TypeAlias = tuple[str, ...]
Chances: TypeAlias = tuple[tuple[float | None, ...], ...]
"""Each cell's chance of a mine, in rows; None where the cell is open."""

_BAND_CELLS = 2**18  # A band of rows this large stays in the processor's cache through all four sums.


def is_inside(cell: Cell, size: Size) -> bool:
    return 0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]


def middle_of(size: Size) -> Cell:
    return size[0] // 2, size[1] // 2


def neighbours(cell: Cell, size: Size) -> list[Cell]:
    row, column = cell
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, size[0]))
        for c in range(max(column - 1, 0), min(column + 2, size[1]))
        if (r, c) != cell
    ]


def count_neighbours(mines: NDArray[np.bool_]) -> NDArray[np.uint8]:
    """For a two-dimensional array of booleans, how many mines lie next to each cell, mined or not.

    Example:
        Each 3×3 block is summed along its rows and then down, and the cell's own mine is taken off.

        >>> count_neighbours(np.array([[True, False, False], [False, False, True]])).tolist()
        [[0, 2, 1], [1, 2, 0]]
    """
    field = mines.view(np.uint8)
    rows, columns = field.shape
    counts = np.empty((rows, columns), np.uint8)
    height = max(1, min(rows, _BAND_CELLS // (columns + 2)))
    for top in range(0, rows, height):
        bottom = min(top + height, rows)
        # An empty border gives every cell eight neighbours, so none needs a bounds check.
        padded = np.zeros((bottom - top + 2, columns + 2), np.uint8)
        band = field[max(top - 1, 0) : bottom + 1]
        padded[int(top == 0) :][: len(band), 1:-1] = band
        triples = padded[:, :-2] + padded[:, 1:-1]
        triples += padded[:, 2:]
        block = np.add(triples[:-2], triples[1:-1], out=counts[top:bottom])
        block += triples[2:]
        block -= field[top:bottom]
    return counts


def find_patches(cells: NDArray[np.bool_]) -> NDArray[np.intp]:
    """Labels each connected patch of cells, diagonals included, with the number (from 1) of its last cell.

    Other cells get 0. Each round, a cell takes the highest label around it.
    """
    labels = np.where(cells, np.arange(1, cells.size + 1).reshape(cells.shape), 0)
    while True:
        wide = np.pad(labels, 1)
        wide = np.maximum(np.maximum(wide[:-2], wide[2:]), wide[1:-1])
        highest = np.maximum(np.maximum(wide[:, :-2], wide[:, 2:]), wide[:, 1:-1]) * cells
        if (highest == labels).all():
            return labels
        labels = np.append(0, highest)[highest]  # Pointer jumping, so that a long patch takes few rounds.


def needed_clicks(rows: Sequence[str]) -> NDArray[np.bool_]:
    """The fewest clicks that clear a field, whose count players call 3BV.

    An opening is a patch of 0s. They are one cell of each opening, and each number that is beside none.

    Example:
        >>> needed_clicks(["...*."]).astype(int).tolist()
        [[0, 1, 0, 0, 1]]
    """
    mines = mine_array(rows)
    zeros = ~mines & (count_neighbours(mines) == 0)
    ends_an_opening = find_patches(zeros) == np.arange(1, mines.size + 1).reshape(mines.shape)
    return np.asarray(ends_an_opening | ~(mines | zeros) & (count_neighbours(zeros) == 0))


def number_rows(rows: Sequence[str]) -> Rows:
    """Rows of `*` and `.` as rows of `*` and digits."""
    if not any(rows):
        return tuple(rows)
    mines = mine_array(rows)
    symbols = count_neighbours(mines) + np.uint8(ord("0"))
    symbols[mines] = ord(MINE)
    return rows_of(symbols)


def rows_of(symbols: NDArray[np.uint8]) -> Rows:
    return tuple(row.tobytes().decode() for row in symbols)


def written(indices: NDArray[np.signedinteger[Any]], symbols: str = f"012345678{HIDDEN}") -> Rows:
    """Each cell as the symbol at its index. By default, a hidden cell is 9 or -1."""
    return rows_of(np.frombuffer(symbols.encode(), np.uint8)[indices])


def mine_array(rows: Sequence[str]) -> NDArray[np.bool_]:
    cells = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    return np.asarray(cells == ord(MINE))
