"""AVF, from Minesweeper Arbiter. It has no specification, and has filler of any length between sections."""

import re
from collections.abc import Iterator
from struct import Struct

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.puzzle import Status
from fekr.mines.notation.replays.cursor import Cursor
from fekr.mines.notation.replays.headers import read_date
from fekr.mines.notation.replays.recording import Button, Event, Recording, cell_under, listed_field
from fekr.mines.notation.replays.words import BAD_EVENT, BAD_HEADER, at_byte
from fekr.mines.rules import Field

_LEVEL_OFFSET = 5
_LEVELS = {3: ((8, 8), 10), 4: ((16, 16), 40), 5: ((16, 30), 99)}
_CUSTOM = 6
_CUSTOM_LEVEL = Struct(">BBH")

_START = re.compile(rb"[\x1e-\x40][\0-\x1f]{4}[\3-\6]")
"""The version, such as 52 for 0.52, then filler and the level."""
_SUMMARY = re.compile(rb"(?P<marks>.).\[[0-3]\|(?P<text>[^\[\]]{0,200}+)\]", re.DOTALL)
"""Such as `[0|1.2.2025.17:33:58:9980|1.17:34:08:1185|B22T10.20]`."""
_QUESTION_MARKS = {b"\x11": True, b"\x7f": False}
_BEFORE_EVENTS = re.compile(rb"(?=.[\0-\2]\x01)", re.DOTALL)
"""The filler's bytes are all above 2, and the first event is in second 1."""
_CREDITS = re.compile(rb"\r(?P<player>[^\r]*+)\rMinesweeper Arbiter")

_MOVED = 1
_BUTTONS = {
    3: Button.LEFT_DOWN,
    5: Button.LEFT_UP,
    9: Button.RIGHT_DOWN,
    11: Button.SHIFT_LEFT_DOWN,
    17: Button.RIGHT_UP,
    21: Button.LEFT_UP,
    33: Button.MIDDLE_DOWN,
    65: Button.MIDDLE_UP,
    145: Button.RIGHT_UP,
    193: Button.MIDDLE_UP,
}


def is_avf(data: bytes) -> bool:
    return bool(_START.match(data) or _CREDITS.search(data[-300:]))


def read_avf(data: bytes, budget: Budget) -> Recording:
    cursor = Cursor(data, budget)
    cursor.take(_LEVEL_OFFSET)
    field = _field(cursor)
    summary = cursor.search(_SUMMARY)
    if summary["marks"] not in _QUESTION_MARKS:
        raise cursor.refusal(BAD_HEADER)
    cursor.search(_BEFORE_EVENTS)
    events = list(_events(cursor))
    return Recording(
        field,
        events,
        endings={Status.WON, Status.LOST},
        player=cursor.search(_CREDITS)["player"],
        began=read_date(summary["text"].decode("latin-1")),
        question_marks=_QUESTION_MARKS[summary["marks"]],
    )


def _field(cursor: Cursor) -> Field:
    level = cursor.number()
    if level == _CUSTOM:
        last_column, last_row, mines = cursor.unpack(_CUSTOM_LEVEL)
        size = last_row + 1, last_column + 1
    elif level in _LEVELS:
        size, mines = _LEVELS[level]
    else:
        raise cursor.refusal(BAD_HEADER)
    from_zero = [index - 1 for index in cursor.take(2 * mines)]
    return listed_field(cursor, size, list(zip(from_zero[::2], from_zero[1::2], strict=True)))


def _events(cursor: Cursor) -> Iterator[Event]:
    for offset, code in cursor.codes():
        x_high, second_low, x_low, hundredths, y_high, second_high, y_low = cursor.take(7)
        second = second_high << 8 | second_low
        if second == 0:  # The clock starts at 1, so this marks the end.
            return
        if code in _BUTTONS:
            cell = cell_under(x_high << 8 | x_low, y_high << 8 | y_low)
            yield Event(_BUTTONS[code], cell, 1000 * (second - 1) + 10 * hundredths, offset)
        elif code != _MOVED:
            raise InputError(at_byte(offset, BAD_EVENT))
