"""Counts the mines next to each cell."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.mines.limits import MAX_NUMBERED_CELLS

_BAND_CELLS = 2**18  # A band of rows this large stays in the processor's cache through all four sums.


def number(mines: ArrayLike) -> NDArray[np.uint8]:
    """For a two-dimensional array of booleans, how many mines lie next to each cell, mined or not."""
    field = _booleans(mines)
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


def number_rows(rows: Sequence[str]) -> tuple[str, ...]:
    """Rows of `*` and `.` as rows of `*` and digits."""
    mines = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1) == ord("*")
    symbols = number(mines) + np.uint8(ord("0"))
    symbols[mines] = ord("*")
    return tuple(row.tobytes().decode() for row in symbols)


def _booleans(mines: ArrayLike) -> NDArray[np.uint8]:
    wrong = InputError(msg("Expected a two-dimensional array of booleans, true where there is a mine."))
    try:
        array = np.asarray(mines)
    except ValueError:
        raise wrong from None
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise wrong
    check_limit(array.size, MAX_NUMBERED_CELLS, msg("cells in a field"))
    if array.dtype != bool and not ((array == 0) | (array == 1)).all():
        raise wrong
    return array.astype(bool, copy=False).view(np.uint8)
