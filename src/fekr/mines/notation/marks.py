"""Gives the marks of a position their meaning. Where people use one in several ways, logic chooses.

An open 0 never touches a hidden cell, and a number lies between its flags and its hidden neighbours. Each way
to read the marks is held against that, and then the one that gives each mark a meaning of its own wins.

Example: here `-` cannot be open, since the 1 needs a neighbour for its mine.

>>> from fekr.core.notices import listening
>>> with listening(print):
...     position_rows(Grid(("-10", "110"), (1, 2)), Symbols())
The symbols were read as: '-' hidden.
('?10', '110')
"""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.errors import InputError, OutOfBudgetError
from fekr.core.messages import Listing, Message, all_of, msg, one_of
from fekr.core.notices import doubt, notify
from fekr.core.values import Cell
from fekr.mines.cells import FLAG, HIDDEN, Rows, count_neighbours
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.options import EMPTY_SYMBOLS, FLAG_SYMBOLS, HIDDEN_SYMBOLS
from fekr.mines.rules import Position
from fekr.reading.cells import BLANK, MINUS_ONE
from fekr.reading.grid import Grid, shown
from fekr.reading.markup import unmarked
from fekr.reading.sources import read_text

Meanings: TypeAlias = Mapping[str, str]
"""For each mark, the symbol of Fekr's that it stands for."""

OPEN = "0"
USUAL = "012345678?h#f."

_PLAIN = {**{digit: digit for digit in "012345678"}, "?": HIDDEN, "h": HIDDEN, "#": HIDDEN, "f": FLAG}
_MAY_MEAN = {
    "❓❔uc": HIDDEN,
    "!pm🚩⚑⚐⛳🏴🏳💣💥": FLAG,
    f"x*❌{MINUS_ONE}": HIDDEN + FLAG,
    f"-_.eo{BLANK}■□▢▪▫◻◼◽◾█▓▒░⬛⬜🔲🔳🟦🟩🟫": HIDDEN + OPEN,
    "b": FLAG + OPEN,
}
"""Any other sign may mean any of the three, and any other letter is a typo."""
_MOST_MARKS = 5
_SECONDS_TO_BREAK_A_TIE = 0.2
_OPTIONS = {HIDDEN: HIDDEN_SYMBOLS, FLAG: FLAG_SYMBOLS, OPEN: EMPTY_SYMBOLS}


class Symbols(NamedTuple):
    """Those that the user has named."""

    hidden: str | None = None
    flag: str | None = None
    empty: str | None = None

    @property
    def meanings(self) -> Meanings:
        named: dict[str, str] = {}
        for meaning, text in zip(_OPTIONS, self, strict=True):
            for mark in _marks_in(text):
                if named.setdefault(mark, meaning) != meaning:
                    options = all_of([_OPTIONS[named[mark]], _OPTIONS[meaning]])
                    raise InputError(
                        msg("{symbol} is named by both {options}.", symbol=shown(mark), options=options)
                    )
        return named


class _Fit(NamedTuple):
    """How badly a reading fits. Less is better."""

    broken: int
    """Numbers that cannot be right."""
    unflooded: int
    """Zeros beside a hidden cell."""
    shared: int
    """Marks that mean what another does."""


def position_rows(grid: Grid, symbols: Symbols, total: int | None = None) -> Rows:
    named = symbols.meanings
    by_case = {mark.swapcase(): meaning for mark, meaning in named.items()} | dict(named)
    known = {mark: by_case.get(mark) or _PLAIN.get(mark.lower(), "") for mark in grid.marks}
    odd = sorted(mark for mark, meaning in known.items() if not meaning)
    if odd == ["."] and not named:
        return _with_dots(grid, known)
    choices = [_choices(mark) for mark in odd]
    if not all(choices) or len(odd) > _MOST_MARKS:
        raise grid.refuse([mark for mark in odd if not _choices(mark)] or odd[-1:], USUAL)
    readings = [known | dict(zip(odd, choice, strict=True)) for choice in product(*choices)]
    meanings = _likeliest(grid, readings, odd, total) if odd else known
    return _translated(grid, meanings)


def _with_dots(grid: Grid, known: dict[str, str]) -> Rows:
    """In Fekr's own notation a dot is hidden, unless another symbol is."""
    meanings = known | {".": OPEN if HIDDEN in known.values() else HIDDEN}
    _report(grid, meanings, ["."])
    return _translated(grid, meanings)


def _likeliest(grid: Grid, readings: list[dict[str, str]], odd: list[str], total: int | None) -> Meanings:
    readings = [each for each in readings if HIDDEN in each.values()] or readings
    scores = [_fit(grid, each, total) for each in readings]
    least = min(scores)
    best = [each for each, score in zip(readings, scores, strict=True) if score == least]
    if len(best) > 1:
        best = [each for each in best if _has_a_layout(Position(_translated(grid, each), total))] or best
    if len(best) > 1:
        mark = next(mark for mark in odd if best[0][mark] != best[1][mark])
        options = [
            option for meaning, option in _OPTIONS.items() if any(each[mark] == meaning for each in best)
        ]
        problem = msg(
            "{symbol} makes sense here in more than one way. Say what it is, with {options}.",
            symbol=shown(mark),
            options=one_of(options),
        )
        raise InputError(problem)
    if BLANK in odd and any(least):  # Likelier a row that was cut short.
        raise grid.refuse(BLANK, USUAL)
    _report(grid, best[0], odd)
    return best[0]


def _report(grid: Grid, meanings: Meanings, odd: list[str]) -> None:
    names = {HIDDEN: msg("hidden"), FLAG: msg("a flag"), OPEN: msg("an open 0")}
    parts = [Message("{mark} {name}", {"mark": shown(mark), "name": names[meanings[mark]]}) for mark in odd]
    notify(msg("The symbols were read as: {meanings}.", meanings=Listing(tuple(parts), msg(", "))))
    broken, unflooded = _misfits(grid, meanings)
    guessed = [cell for cell in unflooded if grid.rows[cell[0]][cell[1]] in odd]
    ambiguous = [mark for mark in odd if len(_choices(mark)) > 1]
    is_shared = any(list(meanings.values()).count(meanings[mark]) > 1 for mark in ambiguous)
    if ambiguous and (broken or guessed or (is_shared and odd != ["."])):
        advice = msg(
            "That does not fit well. If it is wrong, name them with {options}.",
            options=one_of(_OPTIONS.values()),
        )
        doubt(advice.about(cells=broken + guessed))


def _fit(grid: Grid, meanings: Meanings, total: int | None) -> _Fit:
    broken, unflooded = _misfits(grid, meanings)
    flags, hidden = (
        sum(grid.text.count(mark) for mark in meanings if meanings[mark] == kind) for kind in (FLAG, HIDDEN)
    )
    is_off = total is not None and not flags <= total <= flags + hidden
    return _Fit(len(broken) + is_off, len(unflooded), len(meanings) - len(set(meanings.values())))


def _has_a_layout(position: Position) -> bool:
    """True also where that takes too long to find out."""
    try:
        return fits(Knowledge.of(replace(position, trust_flags=True)), Budget(_SECONDS_TO_BREAK_A_TIE))
    except OutOfBudgetError:
        return True


def _misfits(grid: Grid, meanings: Meanings) -> tuple[list[Cell], list[Cell]]:
    """The numbers that cannot be right, and the zeros beside a hidden cell."""
    cells = np.frombuffer("".join(_translated(grid, meanings)).encode(), np.uint8).reshape(grid.size)
    flags, hidden = (count_neighbours(np.asarray(cells == ord(symbol))) for symbol in (FLAG, HIDDEN))
    numbers = cells - np.uint8(ord("0"))
    broken = (numbers <= 8) & ((numbers < flags) | (numbers > flags + hidden))
    return _places(broken), _places((numbers == 0) & (hidden > 0))


def _places(mask: NDArray[np.bool_]) -> list[Cell]:
    return [(row, column) for row, column in np.argwhere(mask).tolist()]


def _choices(mark: str) -> str:
    unlisted = "" if mark.isalnum() or not mark.isprintable() else HIDDEN + FLAG + OPEN
    return next((meanings for marks, meanings in _MAY_MEAN.items() if mark.lower() in marks), unlisted)


def _translated(grid: Grid, meanings: Meanings) -> Rows:
    table = str.maketrans(dict(meanings))
    return tuple(row.translate(table) for row in grid.rows)


def _marks_in(text: str | None) -> str:
    """A lone space names a cell that was left empty."""
    marks = "" if text is None else unmarked(read_text(text)).replace("-1", MINUS_ONE)
    return BLANK if marks == " " else "".join(marks.replace(",", " ").split())
