"""EVF 0 to 4, from Metasweeper. The specification is in github.com/eee555/ms-toollib."""

import re
from collections.abc import Iterator
from datetime import datetime
from struct import Struct

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Size
from fekr.mines.notation.bitmaps import unpack_field
from fekr.mines.notation.replays.cursor import Cursor
from fekr.mines.notation.replays.headers import check_mode, date_after_epoch, read_date
from fekr.mines.notation.replays.recording import Button, Event, Recording, cell_under
from fekr.mines.notation.replays.words import BAD_EVENT, BAD_FIELD, BAD_HEADER, unknown_version
from fekr.mines.rules import Field

VERSION = 4
IS_WON, HAS_NO_FLAGS, _IS_CONVERTED = 0x80, 0x10, 0x08
"""Bits of the summary."""
_QUESTION_MARKS = 0x80
"""A bit of the settings. By the specification it turns them off, but Metasweeper has none and leaves it
clear, and sets it when it converts a game that had them."""

GAME = Struct(">BBHBHH")
"""Rows, columns, mines, the side of a cell, the mode and 3BV."""
TIMES = Struct(">I2sQQ")
"""The game's milliseconds, the country, and its start and end in microseconds since 1970."""
STEP = Struct(">Bhh")
"""Milliseconds, x and y, each as its change since the event before."""
_OLD_EVENT = Struct(">3sHH")

END, PAUSE = 0, 255
_END_WITHOUT_CHECKSUM = 255
_OLD_CHECKSUM_SIZE = 32
_MOVED = 1
_MOUSE = range(1, 13)
_TEXT_METRIC = 201
_SKIPPED = {**dict.fromkeys(range(81, 100), 0), **dict.fromkeys(range(100, 200), 2), 200: 10, _TEXT_METRIC: 2}
"""The events that are no clicks, with the bytes that follow their time: the game's state, cells, metrics."""

_WHOLE_HEADER = re.compile(rb"(?:\0.|[\5-\x08]..)[^\0]{2}..[^\0]\0[\0-\x10]", re.DOTALL)


def is_evf(data: bytes) -> bool:
    """There is no signature: a file starts with its version, and with flags whose low bits are clear."""
    version, summary, settings = data[:3].ljust(3, b"\0")
    if summary & 0x07 or (version >= 3 and settings & 0x1F):
        return False
    # UTF-16 can start like version 0, or like one still to come, so more must fit.
    return 1 <= version <= VERSION or bool(_WHOLE_HEADER.match(data))


def read_evf(data: bytes, budget: Budget) -> Recording:
    cursor = Cursor(data, budget)
    version = cursor.number()
    if version > VERSION:
        raise cursor.refusal(unknown_version("EVF", version))
    summary = cursor.number()
    settings = cursor.number() if version >= 3 else 0
    rows, columns, mines, cell_pixels, mode, _ = cursor.unpack(GAME)
    if not cell_pixels or mines >= rows * columns:
        raise cursor.refusal(BAD_HEADER)
    check_mode(mode)
    is_converted = bool(summary & _IS_CONVERTED)
    player, began = _credits(cursor, is_converted) if version == 4 else _old_credits(cursor, version)
    field = _field(cursor, (rows, columns), mines)
    events = list(_events(cursor, cell_pixels) if version == 4 else _old_events(cursor, cell_pixels))
    cursor.finish()
    endings = {Status.WON} if summary & IS_WON else set(Status)
    return Recording(field, events, endings, player, began, is_converted and bool(settings & _QUESTION_MARKS))


def _credits(cursor: Cursor, is_converted: bool) -> tuple[bytes, datetime | None]:
    _, _, began, _ = cursor.unpack(TIMES)
    *_programs, player, _contest, _nickname = (cursor.string() for _ in range(6 if is_converted else 4))
    _device = cursor.counted(2)
    return player, date_after_epoch(began // 10**6)


def _old_credits(cursor: Cursor, version: int) -> tuple[bytes, datetime | None]:
    _milliseconds = cursor.number(3)
    _program, player, _contest, _nickname, began, *_ = (cursor.string() for _ in range(7 + (version >= 2)))
    return player, read_date(began.decode("latin-1"))


def _field(cursor: Cursor, size: Size, mines: int) -> Field:
    field = unpack_field(cursor.take((size[0] * size[1] + 7) // 8), size)
    if field.mines != mines:
        raise cursor.refusal(BAD_FIELD)
    return field


def _events(cursor: Cursor, cell_pixels: int) -> Iterator[Event]:
    for _ in range(cursor.number(2)):
        _metric_name = cursor.string()
    time = x = y = 0
    for offset, code in cursor.codes():
        if code in _MOUSE:
            later, right, down = cursor.unpack(STEP)
            time, x, y = time + later, x + right, y + down
            if code != _MOVED:
                yield Event(Button(code), cell_under(x, y, cell_pixels), time, offset)
        elif code == PAUSE:
            time += cursor.number(2)
        elif code in _SKIPPED:
            time += cursor.number()
            cursor.take(_SKIPPED[code])
            if code == _TEXT_METRIC:
                cursor.string()
        elif code == END:
            _checksum = cursor.counted(2)
            return
        else:
            raise cursor.refusal(BAD_EVENT)


def _old_events(cursor: Cursor, cell_pixels: int) -> Iterator[Event]:
    for offset, code in cursor.codes():
        if code in _MOUSE:
            time, x, y = cursor.unpack(_OLD_EVENT)
            if code != _MOVED:
                yield Event(Button(code), cell_under(x, y, cell_pixels), int.from_bytes(time), offset)
        elif code in (END, _END_WITHOUT_CHECKSUM):
            cursor.take(_OLD_CHECKSUM_SIZE if code == END else 0)
            return
        else:
            raise cursor.refusal(BAD_EVENT)
