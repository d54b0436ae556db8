"""RMV 1 and 2, from Viennasweeper. The specification is at github.com/ralokt/rmv_spec."""

from struct import Struct
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Cell
from fekr.mines.notation.replays.cursor import Cursor
from fekr.mines.notation.replays.headers import check_mode, date_after_epoch
from fekr.mines.notation.replays.recording import (
    CELL_PIXELS,
    Button,
    Event,
    Recording,
    cell_under,
    listed_field,
)
from fekr.mines.notation.replays.words import BAD_EVENT, BAD_HEADER, unknown_version

_SIGNATURE = b"*rmv"
_BOARD = Struct(">IBB")
_MOUSE = Struct(">3sxhh")
_BOARD_CORNER = {1: (12, 56), 2: (0, 0)}
"""By version: the first counts pixels from the window's corner."""

_MOVED = 1
_BUTTONS = range(2, 8)
_ENDINGS = {15: Status.LOST, 16: Status.WON, 17: Status.PLAYING}
_CELL_CHANGES = dict.fromkeys([*range(9, 15), *range(18, 28)], 2)
_SKIPPED = {1: {_MOVED: _MOUSE.size, 0: 4, **_CELL_CHANGES}, 2: {_MOVED: _MOUSE.size, 28: 2, **_CELL_CHANGES}}
"""By version, the length of each event that is no click. 0 sets the clock, and 28 is a small mouse move."""


class _Sizes(NamedTuple):
    """In bytes, of the sections that are not read entry by entry."""

    titles: int
    early_flags: int
    properties: int
    extensions: int
    events: int
    checksum: int


def is_rmv(data: bytes) -> bool:
    return len(data) > 1 and _SIGNATURE.startswith(data[:4])


def read_rmv(data: bytes, budget: Budget) -> Recording:
    cursor = Cursor(data, budget)
    cursor.take(len(_SIGNATURE))
    version = cursor.number(2)
    if version not in _SKIPPED:
        raise cursor.refusal(unknown_version("RMV", version))
    sizes = _sizes(cursor, version)
    cursor.take(sizes.titles)
    names = [cursor.counted(1) for _ in range(cursor.number(2))]
    laid_at, columns, rows = cursor.unpack(_BOARD)
    field = listed_field(cursor, (rows, columns), _cells(cursor))
    flags = [Event(Button.EARLY_FLAG, cell, 0) for cell in _cells(cursor)] if sizes.early_flags else []
    question_marks, cell_pixels = _properties(cursor, version, sizes.properties)
    cursor.take(sizes.extensions)
    end_of_events = cursor.offset + sizes.events
    events, ending = _events(cursor, version, cell_pixels)
    # The game's time follows, and in Viennasweeper's files five bytes that the specification leaves out.
    cursor.take(max(0, end_of_events - cursor.offset) + sizes.checksum)
    cursor.finish()
    name_or_nickname = next(filter(None, names[:2]), b"")
    return Recording(
        field, flags + events, {ending}, name_or_nickname, date_after_epoch(laid_at), question_marks
    )


def _sizes(cursor: Cursor, version: int) -> _Sizes:
    if version == 1:
        result, program, flags, properties, events, checksum = cursor.unpack(Struct(">4xHH4xHHIH"))
        return _Sizes(result + program, flags, properties, 0, events, checksum)
    return _Sizes(*cursor.unpack(Struct(">6xH4xHHHIH")))


def _cells(cursor: Cursor) -> list[Cell]:
    pairs = cursor.take(2 * cursor.number(2))
    return list(zip(pairs[1::2], pairs[::2], strict=True))


def _properties(cursor: Cursor, version: int, count: int) -> tuple[bool, int]:
    """Whether question marks are on, and the side of a cell."""
    match version, list(cursor.take(count)):
        case 1, [question_marks, _, mode, *_]:
            cell_pixels = CELL_PIXELS
        case 2, [question_marks, _, mode, _, _, _, cell_pixels, *_] if cell_pixels:
            pass
        case _:
            raise cursor.refusal(BAD_HEADER)
    check_mode(mode)
    return bool(question_marks), cell_pixels


def _events(cursor: Cursor, version: int, cell_pixels: int) -> tuple[list[Event], Status]:
    events = []
    left, top = _BOARD_CORNER[version]
    for offset, code in cursor.codes():
        if code in _SKIPPED[version]:
            cursor.take(_SKIPPED[version][code])
        elif code in _BUTTONS:
            time, x, y = cursor.unpack(_MOUSE)
            cell = cell_under(x - left, y - top, cell_pixels)
            events.append(Event(Button(code), cell, int.from_bytes(time), offset))
        elif code in _ENDINGS:
            break
        else:
            raise cursor.refusal(BAD_EVENT)
    return events, _ENDINGS[code]
