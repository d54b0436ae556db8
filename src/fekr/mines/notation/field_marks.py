"""Gives the marks of a drawn field their meaning. Any numbers that are filled in must be right."""

from collections.abc import Sequence, Set
from functools import partial

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.mines.cells import EMPTY, MINE, number_rows
from fekr.mines.limits import MAX_NUMBERED_CELLS
from fekr.mines.notation.pasted import ALPHABET, PADDING
from fekr.mines.rules import Field
from fekr.reading.cells import BLANK, MINUS_ONE
from fekr.reading.grid import Grid, grid_from_lines, shown
from fekr.reading.readings import first_reading
from fekr.reading.sources import Line

SURE_MINES = f"{MINE}💣💥"
MINES = f"{SURE_MINES}xmb#@19{MINUS_ONE}"
"""Where the text is known to be a field. A 1 is a mine only among zeros."""
EMPTIES = f"{EMPTY}0-_oe{BLANK}⬜⬛◻□🟦"

_NUMBERS = set("12345678")
_USUAL = {MINE, EMPTY, "0"}


def drawn_field(text: Sequence[Line], mines: str) -> Field:
    """`mines` are the marks that may be one."""

    def read(blanks: bool) -> Field:
        return _from_grid(grid_from_lines(text, ALPHABET, blanks=blanks), mines)

    if is_numbered(text):
        return first_reading(partial(read, False), partial(read, True))
    return read(is_bare(text) and any(separator in line.text for line in text for separator in ",;\t"))


def is_bare(text: Sequence[Line]) -> bool:
    """Whether a field has no symbol for an empty cell, so that a line of separators is a row of them."""
    return not any(line.text.strip(PADDING + "*[]()12345678") for line in text)


def is_numbered(text: Sequence[Line]) -> bool:
    return any(number in line.text for line in text for number in _NUMBERS)


def _from_grid(grid: Grid, mines: str) -> Field:
    check_limit(grid.size[0] * grid.size[1], MAX_NUMBERED_CELLS, msg("cells in a field"))
    marks = grid.marks
    mined = {mark for mark in marks if mark.lower() in mines and (mark != "1" or marks == {"0", "1"})}
    is_checked = bool(marks & _NUMBERS - mined)  # Then any sign will do for a 0.
    empty = {mark for mark in marks - mined if mark.lower() in EMPTIES or (is_checked and not mark.isascii())}
    if unknown := marks - mined - empty - _NUMBERS or _unsure(mined - set("💣💥")) or _unsure(empty):
        raise grid.refuse(unknown, "*.0")
    table = str.maketrans({mark: MINE if mark in mined else EMPTY for mark in marks})
    rows = grid.rows if marks <= {MINE, EMPTY} else tuple(row.translate(table) for row in grid.rows)
    if is_checked:
        _check_numbers(grid, number_rows(rows))
    for mark in sorted(mined - {MINE}):
        notify(msg("{symbol} was taken for a mine.", symbol=shown(mark)))
    return Field(rows)


def _unsure(alike: Set[str]) -> set[str]:
    """Of marks that would all mean the same, the unusual ones. A mark that is alone is taken on trust."""
    return set(alike - _USUAL) if len(alike) > 1 else set()


def _check_numbers(grid: Grid, numbers: Sequence[str]) -> None:
    for row, (written, true) in enumerate(zip(grid.rows, numbers, strict=True)):
        for column, (mark, count) in enumerate(zip(written, true, strict=True) if written != true else ()):
            if count not in (MINE, mark if mark in _NUMBERS else "0"):
                problem = msg(
                    "This cell shows {symbol}, but the mines around it make {count}.",
                    symbol=shown(mark),
                    count=int(count),
                )
                raise grid.error_at(row, column, problem)
