"""What every format holds: a field, and what the mouse buttons did."""

from collections.abc import Collection, Sequence
from datetime import datetime
from enum import IntEnum
from typing import NamedTuple

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.puzzle import Status
from fekr.core.values import Cell, Size
from fekr.mines.cells import is_inside
from fekr.mines.limits import MAX_REPLAY_SIDE
from fekr.mines.notation.replays.cursor import Cursor
from fekr.mines.notation.replays.words import BAD_FIELD, Place, at_byte
from fekr.mines.rules import Field

CELL_PIXELS = 16
"""The side of a cell, where a format does not give it."""


class Button(IntEnum):
    """The values up to 12 are EVF's codes, and those up to 7 are RMV's too."""

    LEFT_DOWN = 2
    LEFT_UP = 3
    RIGHT_DOWN = 4
    RIGHT_UP = 5
    MIDDLE_DOWN = 6
    MIDDLE_UP = 7
    EARLY_FLAG = 8
    """A flag that stood before the recording began."""
    BOTH_DOWN = 9
    LEFT_TOGGLED = 10
    RIGHT_TOGGLED = 11
    MIDDLE_TOGGLED = 12
    SHIFT_LEFT_DOWN = 13
    MARKS_TOGGLED = 14
    """Question marks were turned on or off."""


class Event(NamedTuple):
    button: Button
    cell: Cell
    """It may be off the board."""
    milliseconds: int
    where: int = 0
    """Its offset or its line in the file."""


class Recording(NamedTuple):
    field: Field
    events: Sequence[Event]
    endings: Collection[Status]
    """The ways to end that agree with what the file says of itself."""
    player: bytes
    began: datetime | None
    question_marks: bool
    place: Place = at_byte
    cut_at: int | None = None
    """Where a file that does not mark its end stops. It was cut there if its game is not over."""


def cell_under(x: int, y: int, cell_pixels: int = CELL_PIXELS) -> Cell:
    return y // cell_pixels, x // cell_pixels


def check_sides(size: Size) -> None:
    check_limit(max(size), MAX_REPLAY_SIDE, msg("rows or columns in a replay"))


def listed_field(cursor: Cursor, size: Size, mines: Sequence[Cell]) -> Field:
    """The field of the list of mines that `cursor` has just read."""
    check_sides(size)
    distinct = {mine for mine in mines if is_inside(mine, size)}
    if not len(mines) == len(distinct) < size[0] * size[1]:
        raise cursor.refusal(BAD_FIELD)
    return Field.with_mines(size, mines)
