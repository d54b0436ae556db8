"""Reads a position from an array of numbers, such as an environment's observation."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.mines.cells import written
from fekr.mines.rules import Position, check_size

Numbers: TypeAlias = NDArray[Any] | Sequence[Sequence[int]]

_NOT_A_POSITION = msg("An array needs equal rows, with -1 for a hidden cell and 0 to 8 for an open one.")


def holds_numbers(source: object) -> bool:
    """A list of strings is text."""
    if isinstance(source, list | tuple):
        return bool(source) and isinstance(source[0], list | tuple | np.ndarray)
    return isinstance(source, np.ndarray)


def from_array(source: Numbers) -> Position:
    """Whole numbers, of any type.

    >>> from_array([[1, -1], [-1, -1]]).rows
    ('1?', '??')
    """
    try:
        array = np.asarray(source)
    except ValueError:
        raise InputError(_NOT_A_POSITION) from None
    if array.ndim != 2 or array.size == 0 or array.dtype.kind not in "if":
        raise InputError(_NOT_A_POSITION)
    check_size(array.shape)
    if array.min() >= 0:  # With no hidden cell, it is more likely a field's mines.
        raise InputError(_NOT_A_POSITION)
    if len(wrong := np.argwhere(~np.isin(array, range(-1, 9)))):
        row, column = wrong[0].tolist()
        problem = msg(
            "Row {row}, column {column} holds {value}. {rule}",
            row=row + 1,
            column=column + 1,
            value=str(array[row, column]),
            rule=_NOT_A_POSITION,
        )
        raise InputError(problem)
    return Position(written(array.astype(np.int8)))
