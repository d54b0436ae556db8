"""RAWVF, the text that converters write: `Name: value` lines, the field, and a line for each event."""

import re
from collections.abc import Iterator
from itertools import islice

from fekr.core.budget import Budget
from fekr.core.errors import InputError, at_line, on_line
from fekr.core.messages import Message, literal
from fekr.core.puzzle import Status
from fekr.core.text import clean, read_number
from fekr.mines.cells import EMPTY, MINE
from fekr.mines.notation.replays.headers import check_mode, read_date
from fekr.mines.notation.replays.recording import (
    CELL_PIXELS,
    Button,
    Event,
    Recording,
    cell_under,
    check_sides,
)
from fekr.mines.notation.replays.words import BAD_EVENT, BAD_FIELD, BAD_HEADER, CUT_SHORT
from fekr.mines.rules import Field
from fekr.reading.sources import Line, decode, lines

_HEAD_BYTES = 4096
_SIGNATURE = re.compile(
    rb"rawvf_version|width ?: ?[0-9]++\s++height ?: ?[0-9]++\s++mines ?:[^*]*?board ?:\s++[0*]", re.IGNORECASE
)
_EVENT = re.compile(
    r"(?P<seconds>-?[0-9]{1,9}(?:[.,][0-9]{1,9})?)\s++(?P<name>[a-z]++)"
    r"(?:[^(]*+\(\s*+(?P<x>-?[0-9]{1,9})[\s,]++(?P<y>-?[0-9]{1,9})\s*+\))?"
)
_BUTTONS = {
    "lc": Button.LEFT_DOWN,
    "lr": Button.LEFT_UP,
    "rc": Button.RIGHT_DOWN,
    "rr": Button.RIGHT_UP,
    "mc": Button.MIDDLE_DOWN,
    "mr": Button.MIDDLE_UP,
    "sc": Button.SHIFT_LEFT_DOWN,
    "mt": Button.MARKS_TOGGLED,
}
_ENDINGS = {"won": Status.WON, "boom": Status.LOST, "blast": Status.LOST, "nonstandard": Status.PLAYING}
_SKIPPED = {"mv", "start", "sx", "sy", "solved"}
_CHEATS = ("lives", "autoflag", "lawnmower", "elmartechnique", "nonomouse", "superclick", "superflag")


class _Header:
    """It runs up to the field's first row, since not every converter writes `Board:`."""

    def __init__(self, source: Iterator[Line], last_line: int) -> None:
        self._values: dict[str, Line] = {}
        for line in source:
            name, _, value = line.text.partition(":")
            if "board" in self._values or re.fullmatch("[0*]+", _plain(line.text)):
                self.first_row = line
                return
            self._values[_plain(name)] = Line(line.number, value)
        raise _refusal(last_line, CUT_SHORT)

    def as_written(self, name: str) -> str:
        return self._values[name].text.strip() if name in self._values else ""

    def word(self, name: str) -> str:
        return _plain(self.as_written(name))

    def number(self, name: str, least: int = 1) -> int:
        line = self._values.get(name.lower(), Line(self.first_row.number, ""))
        with at_line(line.number):
            if (number := read_number(line.text.strip(), literal(name))) < least:
                raise InputError(BAD_HEADER)
        return number


def is_rawvf(data: bytes) -> bool:
    """Without its NULs, ASCII is the same in every encoding."""
    return bool(_SIGNATURE.search(data[:_HEAD_BYTES].replace(b"\0", b"")))


def read_rawvf(data: bytes, budget: Budget) -> Recording:
    every_line = _lines(data)
    last_line = every_line[-1].number
    source = budget.paced(line for line in every_line if line.text.strip())
    header = _Header(source, last_line)
    _check_rules(header)
    field = _field(source, header, last_line)
    cell_pixels = header.number("SquareSize") if header.word("squaresize") else CELL_PIXELS
    events, ending = _events(source, cell_pixels)
    return Recording(
        field,
        events,
        # Nothing need mark the end of the file, so only a finished game shows that it is whole.
        endings={ending} if ending else {Status.WON, Status.LOST},
        player=header.as_written("player").encode(errors="surrogateescape"),
        began=read_date(clean(header.as_written("timestamp"))),
        question_marks="on" in (header.word("marks"), header.word("questionmarks")),
        place=on_line,
        cut_at=None if ending else last_line,
    )


def _lines(data: bytes) -> list[Line]:
    """A name is in any code page, so bytes that are not UTF-8 are kept as they are."""
    text = decode(data) if b"\0" in data else data.decode("utf-8-sig", "surrogateescape")
    return lines(re.sub(r"\r\r\n|\r\n?", "\n", text))


def _plain(text: str) -> str:
    return clean(text).strip().lower()


def _check_rules(header: _Header) -> None:
    check_mode("marathon" if header.word("level") == "marathon" else header.word("mode"))
    for cheat in _CHEATS:
        if header.word(cheat) == "on":
            check_mode(cheat)


def _field(source: Iterator[Line], header: _Header, last_line: int) -> Field:
    height, width, mines = header.number("Height"), header.number("Width"), header.number("Mines", least=0)
    check_sides((height, width))
    rows = []
    for number, text in [header.first_row, *islice(source, height - 1)]:
        rows.append(_plain(text).replace("0", EMPTY))
        if len(rows[-1]) != width or rows[-1].strip(EMPTY + MINE):
            raise _refusal(number, CUT_SHORT if number == last_line else BAD_FIELD)
    if len(rows) < height:
        raise _refusal(last_line, CUT_SHORT)
    field = Field(tuple(rows))
    if not field.mines == mines < height * width:
        raise _refusal(header.first_row.number, BAD_FIELD)
    return field


def _events(source: Iterator[Line], cell_pixels: int) -> tuple[list[Event], Status | None]:
    """The events, and the ending if one is stated."""
    events, ending = [], None
    for number, written in source:
        text = _plain(written)
        found = _EVENT.match(text)
        name = found["name"] if found else text
        if name in _ENDINGS:
            ending = _ENDINGS[name]
        elif found and found["x"] and name in _BUTTONS:
            cell = cell_under(int(found["x"]), int(found["y"]), cell_pixels)
            seconds = float(found["seconds"].replace(",", "."))
            events.append(Event(_BUTTONS[name], cell, round(1000 * seconds), number))
        elif name not in _SKIPPED and re.match("[-0-9]", text):  # A line with no time tells of a cell.
            is_cut = ")" not in text and next(source, None) is None
            raise _refusal(number, CUT_SHORT if is_cut else BAD_EVENT)
    return events, ending


def _refusal(line: int, problem: Message) -> InputError:
    return InputError(on_line(line, problem))
