"""Finds the board in a text or an array, in whichever form it comes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.lights import limits
from fekr.lights.board import HOLE, Board
from fekr.lights.notation.flip import saved_sheets
from fekr.lights.notation.machines import machine_sheets
from fekr.lights.notation.printed import printed_sheets
from fekr.lights.rules import Rules
from fekr.reading.listed import listed_sheets
from fekr.reading.markup import unmarked
from fekr.reading.pictures.kinds import Picture, is_picture
from fekr.reading.sheets import Sheet, only
from fekr.reading.sources import Source, decode, lines, read_bytes, read_text
from fekr.reading.tatham import without_links

BoardSource: TypeAlias = Source | Picture | Board | Sequence[Sequence[int]]
SizeSource: TypeAlias = str | int | Sequence[int]

_FORMATS = (saved_sheets, machine_sheets, printed_sheets, listed_sheets)
"""Each gives the boards of a text in its own format, and none for any other."""


def pasted_text(source: Source) -> str:
    return without_links(unmarked(read_text(source)), "Flip")


def formatted_sheets(text: str) -> list[Sheet]:
    return next(filter(None, (read(text) for read in _FORMATS)), [])


def open_board(source: BoardSource) -> Sheet | Picture:
    """The one board of a text, a picture, or an array for anything that holds numbers."""
    source = read_bytes(source) if isinstance(source, Path) else source
    if isinstance(source, Board):
        return source.cells if len(set(source.layout.lengths)) == 1 else Sheet(lines("\n".join(source.rows)))
    if isinstance(source, np.ndarray) or is_picture(source):
        return cast(Picture, source)
    if isinstance(source, list | tuple) and source and not isinstance(source[0], str):
        try:
            return np.array(source)
        except ValueError:
            return _unequal_rows(source)
    text = pasted_text(decode(source) if isinstance(source, bytes) else cast(Source, source))
    if sheets := formatted_sheets(text):
        return only(sheets, msg("To solve them all, use {command}.", command="fekr lights audit"))
    check_limit(text.count("\n") + text.count("/"), limits.MAX_BOARD_LINES, msg("rows in a grid"))
    return Sheet(lines(text))


def _unequal_rows(rows: Sequence[Any]) -> Sheet:
    """Hexagons may have them. Under other rules, the reader of the text says which row differs."""
    try:
        return Sheet(lines("\n".join("".join(str(int(cell)) for cell in row) for row in rows)))
    except (TypeError, ValueError, OverflowError):
        raise InputError(msg("The rows of a board must be equally long.")) from None


def from_array(array: NDArray[Any], rules: Rules) -> Board:
    """Numbers or booleans. A hole is `HOLE`, as in `Board.cells`, or a masked entry."""
    if array.ndim not in (1, 2) or array.size == 0 or array.dtype.kind not in "biuf":
        raise InputError(msg("A board is an array of numbers, with one or two dimensions and some cells."))
    check_limit(array.size, limits.MAX_CLASSIC_CELLS, msg("cells on a board"))
    # Asking for `np.ma` would import it, which takes longer than most boards do.
    values = np.atleast_2d(np.where(array.mask, HOLE, array) if hasattr(array, "mask") else array)
    with np.errstate(invalid="ignore"):
        cells = np.array(values, np.uint8, order="C")
    if cells.max() >= rules.states or (values.dtype not in (np.uint8, np.bool_) and (cells != values).any()):
        wrong = (cells != values) | ((cells >= rules.states) & (cells != HOLE))
        if wrong.any():
            row, column = divmod(int(wrong.argmax()), cells.shape[1])
            raise InputError(
                msg(
                    "Row {row}, column {column} holds {value}, but a cell is one of 0 to {last}.",
                    row=row + 1,
                    column=column + 1,
                    value=str(values[row, column]),
                    last=rules.states - 1,
                )
            )
    return Board(cells)
