"""Gives the marks of a board their meaning: the usual symbols, or any two of the user's own."""

from collections.abc import Set
from string import digits

import numpy as np

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, all_of, msg, plural, quoted
from fekr.core.notices import Note, doubt, tell
from fekr.lights import limits
from fekr.lights.board import Board
from fekr.lights.layout.base import Squares
from fekr.lights.layout.hexagons import Hexagons
from fekr.lights.options import LIT, STATES
from fekr.reading.cells import BLANK
from fekr.reading.grid import Grid, shown
from fekr.reading.markup import unmarked
from fekr.reading.sources import read_text

ON, OFF, _HOLE = "1x*#", "0o.-", "_"
SYMBOLS = "0123456789x*#o.-_"

_UNKNOWN = ""
"""Holds the place, halfway from dark to lit, of every mark that is not listed."""
_DARKEST_FIRST = (
    f"⬛⚫🌑{BLANK}",
    f"{OFF}○◯□☐◻▢░☆✗❌nf",
    "⬜⚪",
    _UNKNOWN,
    f"{ON}●•■◼█▓☒@+",
    "🟨🟡💡☀🌕★⭐✓✔✅ytw",
)
"""How lit each mark looks. A white square is lit beside a black one, and dark beside a yellow one."""


def read_lit_symbol(on: str | None) -> str:
    if on is None:
        return ""
    symbol = unmarked(read_text(on)).strip()
    if len(symbol) != 1 or symbol in "23456789_/|,;[](){}\"'`":
        problem = msg(
            "{option} takes the one symbol that means a lit cell, not {text}.",
            option=LIT,
            text=quoted(symbol),
        )
        raise InputError(problem)
    return symbol


def board_from(grid: Grid, states: int, on: str, beside: str = "") -> Board:
    """`beside` has the marks of the other boards in the same pack."""
    check_limit(sum(map(len, grid.rows)), limits.MAX_CLASSIC_CELLS, msg("cells on a board"))
    marks = grid.marks - {_HOLE}
    if _are_own(marks, on):
        together = marks | set(beside) if len(marks | set(beside)) == 2 else marks
        lit = _lit_one_of(together, on)
        meanings = {mark: "01"[mark == lit] for mark in marks}
    else:
        _check_usual(grid, states, on.lower())
        usual = _usual_meanings({mark.lower() for mark in grid.marks}, on.lower())
        meanings = {mark: usual.get(mark.lower(), mark) for mark in marks}
    cells = grid.text.translate(str.maketrans(meanings)).encode()
    lengths = tuple(map(len, grid.rows))
    layout = Squares(*grid.size) if len(set(lengths)) == 1 else Hexagons(lengths)
    return Board(np.frombuffer(cells, np.uint8).reshape(layout.size) - ord("0"), layout)


def _are_own(marks: Set[str], on: str) -> bool:
    """Whether these are two marks of the user's own, as `YN` or `xX`. A letter by 0 or 1 is a typo."""
    folded = {mark.lower() for mark in marks}
    if len(marks) > 2 or folded & set("23456789") or not all(map(str.isprintable, marks)):
        return False
    is_a_typo = not on and folded & set("01") and any(mark.isascii() and mark.isalpha() for mark in folded)
    return len(folded) < len(marks) or (not folded <= set(SYMBOLS + on.lower()) and not is_a_typo)


def _lit_one_of(marks: Set[str], on: str) -> str:
    """The mark that the user named, or else the brighter one. A lone mark is held against `_UNKNOWN`."""
    if on in marks:
        return on
    if named := [mark for mark in marks if mark.lower() == on.lower()]:
        return named[0]
    if on and len(marks) == 1:
        return on
    dark, *_, lit = sorted([*marks, _UNKNOWN][:2], key=_brightness)
    if on or _brightness(dark) == _brightness(lit):
        problem = msg(
            "Say which of {symbols} means a lit cell, with {option}.",
            symbols=all_of(map(shown, sorted(marks))),
            option=LIT,
        )
        raise InputError(problem)
    doubt(_taken_for_lit(lit) if lit else msg("{symbol} was taken for a dark cell.", symbol=shown(dark)))
    return lit


def _brightness(mark: str) -> tuple[int, bool]:
    shades = (shade for shade, marks in enumerate(_DARKEST_FIRST) if mark and mark.lower() in marks)
    return next(shades, _DARKEST_FIRST.index(_UNKNOWN)), mark.isupper()


def _check_usual(grid: Grid, states: int, on: str) -> None:
    if unknown := {mark for mark in grid.marks if mark.lower() not in SYMBOLS + on}:
        raise grid.refuse(unknown, SYMBOLS + on.strip(SYMBOLS))
    if too_high := grid.marks & set(digits[states:]):
        row, column = grid.find(too_high)
        digit = int(grid.rows[row][column])
        problem = msg(
            "A cell of {digit} needs at least {states} states. Set that with {option}.",
            digit=str(digit),
            option=STATES,
            states=str(digit + 1),
        )
        raise grid.error_at(row, column, problem)


def _usual_meanings(marks: Set[str], on: str) -> dict[str, str]:
    """The digit for each symbol. If `on` is given, all the other marks mean off."""
    if on:
        return dict.fromkeys(ON[1:] + OFF, "0") | ({"1": "0"} if on == "0" else {}) | {on: "1"}
    lit, unlit = ([symbol for symbol in alike if symbol in marks] for alike in (ON, OFF))
    if len(unlit) > 1:
        problem = plural(
            "{symbols} would each mean off. Say which symbol means on, with {option}.",
            "{symbols} would each mean off. Say which symbol means on, with {option}.",
            len(unlit),
            option=LIT,
            symbols=all_of(map(quoted, unlit)),
        )
        raise InputError(problem)
    if len(lit) > 1:
        doubt(
            plural(
                "{symbols} were each taken to mean on. If only one does, give it with {option}.",
                "{symbols} were each taken to mean on. If only one does, give it with {option}.",
                len(lit),
                option=LIT,
                symbols=all_of(map(quoted, lit)),
            )
        )
    elif unlit == ["o"] and lit not in ([], ["1"]):
        # To many people, O is the light. But Fekr draws boards in x and o, so those give no Python warning.
        tell(Note(_taken_for_lit(lit[0]), must_be_heard=lit != ["x"], is_doubt=True))
    elif _HOLE in marks and len(marks) == 2 and marks.isdisjoint(digits):
        doubt(msg("Each _ was taken for a hole. If it is a dark cell, write . or 0 in its place."))
    return dict.fromkeys(ON, "1") | dict.fromkeys(OFF, "0")


def _taken_for_lit(mark: str) -> Message:
    return msg(
        "{symbol} was taken for a lit cell. If it is the other symbol, name that with {option}.",
        symbol=shown(mark),
        option=LIT,
    )
