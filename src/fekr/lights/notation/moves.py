"""Reads a press as a player types it."""

import re

from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.core.values import size_text
from fekr.lights.notation.tables import read_index
from fekr.lights.rules import Wiring


def read_move(wiring: Wiring, text: str) -> int:
    """A button, from its number, its letter or its `row,column`."""
    typed = clean(text).strip().removeprefix("(").removesuffix(")").strip()
    if re.fullmatch(r"[0-9]+|[A-Za-z]", typed):
        return read_index(typed)
    found = re.fullmatch(r"([0-9]{1,9})\s*[,; ]\s*([0-9]{1,9})", typed)
    if not found:
        raise InputError(
            msg("{text} is not a press. Type a number, a letter, or row,column.", text=quoted(text.strip()))
        )
    if not wiring.buttons_are_cells:
        raise IllegalMoveError(msg("These buttons are not on the board. Type the number of one."))
    row, column = int(found[1]), int(found[2])
    if not (1 <= row <= wiring.size[0] and 1 <= column <= wiring.size[1]):
        size = size_text(wiring.size)
        raise IllegalMoveError(
            msg("Row {row}, column {column} is not on this {size} board.", row=row, column=column, size=size)
        )
    return (row - 1) * wiring.size[1] + column - 1
