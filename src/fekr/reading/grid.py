"""Reads a drawn grid: its captions, labels and frame come off, and what is left is cut into symbols.

Any mark can be a cell. The puzzle gives the marks their meaning afterwards, and refuses the rest.

>>> drawn = [Line(1, "| ● | ○ |"), Line(2, "+---+---+"), Line(3, "| ○ | ○ |")]
>>> grid_from_lines(drawn, Alphabet("01", 1)).rows
('●○', '○○')
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, msg, quoted
from fekr.core.notices import doubt
from fekr.core.values import Cell, Size
from fekr.reading import cells
from fekr.reading.captions import without_captions
from fekr.reading.labels import without_labels
from fekr.reading.sources import MAX_LINES, Line

NO_GRID = msg("There is no grid here: the text has no row of cells.")

_SAMPLE = 100
_BOXED_CELL = re.compile(r"\[([^\[\]])\]")
_NO_SPACING = str.maketrans("", "", cells.SEPARATORS + " ")


class Alphabet(NamedTuple):
    """What tells a puzzle's rows from a title, and its cells from labels."""

    usual: str
    """In lower case."""
    highest: int
    """The largest digit that a cell in a corner can hold."""
    is_ragged: bool = False
    """Whether rows may differ in length."""


@dataclass(frozen=True)
class Grid:
    """Rows, and the line of the text that each stood on."""

    rows: tuple[str, ...]
    line_numbers: tuple[int, ...]

    @property
    def size(self) -> Size:
        """For ragged rows, the width is that of the first."""
        return len(self.rows), len(self.rows[0])

    @cached_property
    def text(self) -> str:
        return "".join(self.rows)

    @cached_property
    def marks(self) -> set[str]:
        """The symbols that are used. `set(self.text)` would take longer than solving a large board.

        So the marks of a short sample are deleted from the text, until nothing is left of it.
        """
        found, rest = set[str](), self.text
        while rest:
            found |= set(rest[:_SAMPLE])
            if len(found) >= _SAMPLE:  # So many marks could take too many passes.
                return set(self.text)
            rest = rest.translate(dict.fromkeys(map(ord, found)))
        return found

    def find(self, marks: Iterable[str]) -> Cell:
        """The first cell that holds one of `marks`."""
        return self.place(min(self.text.index(mark) for mark in marks))

    def place(self, index: int) -> Cell:
        """The row and the column of the cell that has this index in `text`."""
        starts = [0, *accumulate(map(len, self.rows))]
        row = bisect_right(starts, index) - 1
        return row, index - starts[row]

    def error_at(self, row: int, column: int, problem: Message) -> InputError:
        """An error that names the place of a cell (from 0)."""
        return InputError(
            msg(
                "Line {line} (row {row}, column {column}): {problem}",
                line=self.line_numbers[row],
                row=row + 1,
                column=column + 1,
                problem=problem,
            )
        )

    def refuse(self, marks: Iterable[str], symbols: str) -> InputError:
        """The error for the first of these marks, which have no meaning."""
        row, column = self.find(marks)
        problem = msg(
            "{symbol} is not a cell. Use one of: {symbols}",
            symbol=shown(self.rows[row][column]),
            symbols=" ".join(symbols),
        )
        return self.error_at(row, column, problem)


def shown(mark: str) -> str:
    return quoted({cells.BLANK: " ", cells.MINUS_ONE: "-1"}.get(mark, mark))


def grid_from_lines(text: Sequence[Line], alphabet: Alphabet, *, blanks: bool = False) -> Grid:
    """The one grid in cleaned lines. With `blanks`, a cell may be left empty, and is then `BLANK`."""
    unboxed = list(map(_unboxed, text)) if sum(bool(line.text) for line in text) > 1 else text
    filled = [
        line for line in unboxed if not cells.is_blank(line.text) or (blanks and _is_blank_row(line.text))
    ]
    if not (is_plain := _is_plain(filled, alphabet.usual)):
        filled = without_captions(filled, alphabet.usual)
    _report_gaps(text, filled)
    if is_plain or _is_plain(filled, alphabet.usual):
        return _checked([line.text for line in filled], filled, alphabet)
    body, columns = without_labels(filled, alphabet.highest)
    rows = [row for row in _rows(body) if row.text.strip() or (blanks and row.text)]
    check_limit(len(rows), MAX_LINES, msg("rows in a grid"))
    if not (rows := _without_frame(rows, alphabet.usual, blanks)):
        raise InputError(NO_GRID)
    return _checked(cells.cut_with_blanks(rows, columns) if blanks else cells.cut(rows), rows, alphabet)


def _rows(body: Sequence[Line]) -> list[Line]:
    """Cuts lines at `/`, unless that would make equally wide lines unequal. Then it is a cell."""
    if len(body) == 1:
        return [Line(body[0].number, row) for row in cells.rows_on_one_line(body[0].text)]
    whole = [Line(line.number, cells.bare(line.text)) for line in body]
    parts = [Line(line.number, row) for line in whole for row in line.text.removesuffix("/").split("/")]
    return whole if len(parts) > len(whole) and _are_even(whole) and not _are_even(parts) else parts


def _are_even(rows: Sequence[Line]) -> bool:
    unframed = (row.text for row in rows if not row.text.strip() or not cells.is_line_art(row.text))
    return len(set(map(cells.width, unframed))) == 1


def _report_gaps(text: Sequence[Line], rows: Sequence[Line]) -> None:
    """An empty line after every row is only spacing. One between blocks of rows may divide two grids."""
    numbers = {row.number for row in rows}
    for gap in (line.number for line in text if not line.text):
        if numbers >= {gap - 2, gap - 1, gap + 1, gap + 2}:
            doubt(msg("Line {line} is empty, but the rows around it were read as one grid.", line=gap))
            return


def _is_plain(text: Sequence[Line], symbols: str) -> bool:
    """Rows of nothing but the usual symbols need no more looking at, which is what makes them quick."""
    known = dict.fromkeys(map(ord, symbols + symbols.upper()))
    widths = {len(line.text) for line in text}
    return len(widths) == 1 and not any(line.text.translate(known) for line in text)


def _is_blank_row(text: str) -> bool:
    return "," in text or "\t" in text or text.count("|") > 1 or text.startswith("  ")


def _unboxed(line: Line) -> Line:
    """`[x][ ]` is two cells, and not two lists."""
    if "[" not in line.text:
        return line
    return Line(line.number, _BOXED_CELL.sub(lambda cell: f" {cell[1].strip() or cells.BLANK} ", line.text))


def _without_frame(rows: list[Line], symbols: str, blanks: bool) -> list[Line]:
    """Drops the lines drawn between rows. A line with just one dash for each cell is kept as a row."""
    sure_rows = (row.text.strip() for row in rows if not cells.is_line_art(row.text))
    model = next(sure_rows, "")
    if not model and "-" in symbols and len({cells.width(row.text) for row in rows}) == 1:
        return rows
    width, drawn = cells.width(model), set(model).union("-", *islice(sure_rows, 10))

    def is_frame(text: str) -> bool:
        if not cells.is_line_art(text) or (blanks and cells.is_blank(text)):
            return False
        marks = text.translate(_NO_SPACING)
        if marks.strip("-"):  # `+` and `=` may be cells, if other rows have them.
            return len(marks) != width or not drawn.issuperset(marks)
        if text.count("-") == width:
            return False
        return "-" not in symbols or (width < len(model) and "--" in text)

    return [row for row in rows if not is_frame(row.text)]


def _checked(rows: Sequence[str], source: Sequence[Line], alphabet: Alphabet) -> Grid:
    width = len(rows[0])
    for index, row in enumerate(rows):
        if not row:
            raise InputError(on_line(source[index].number, msg("A cell between two separators is empty.")))
        if len(row) != width and not alphabet.is_ragged:
            problem = msg(
                "Row {row} is {length} wide, but row 1 is {width} wide.",
                row=index + 1,
                length=len(row),
                width=width,
            )
            raise InputError(on_line(source[index].number, problem))
    return Grid(tuple(rows), tuple(line.number for line in source))
