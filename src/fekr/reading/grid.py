"""Reads a grid of one-symbol cells, however it was typed, drawn, pasted from code or exported.

Each puzzle passes its alphabet in lower case, and gives the symbols their meaning afterwards.

Example: brackets and separators are dropped, and a spreadsheet's TRUE is a 1.

>>> grid_from_lines([Line(1, "[[0, TRUE],"), Line(2, " [1, 0]]")], "01").rows
('01', '10')
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, msg, quoted
from fekr.core.values import Size
from fekr.reading.sources import MAX_LINES, Line, report_title

_WRAPPING = str.maketrans("", "", "[](){}\"'`")
_SEPARATORS = ",;\t|"
_SPACING = str.maketrans("", "", _SEPARATORS + " ")
_CODE_PREFIX = re.compile(r"^\s*(?:\w+\s*=\s*)?(?:(?:np\.|numpy\.)?array)?(?=\(?\[)")
_NEXT_GRID = re.compile(r"\]\s*\]\s*,?\s*\[\s*\[")
_NEXT_LIST = re.compile(r"[\])}][ ,]*[\[({]")
_SPELLED_DIGITS = {"true": "1", "false": "0"} | {
    f"{n}.{'0' * k}": str(n) for n in range(10) for k in range(3)
}


@dataclass(frozen=True)
class Grid:
    """Rows of equal length, in lower case, and the line of the text that each stood on."""

    rows: tuple[str, ...]
    line_numbers: tuple[int, ...]

    @property
    def size(self) -> Size:
        return len(self.rows), len(self.rows[0])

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

    def find(self, symbols: str) -> tuple[int, int] | None:
        """The first cell that holds one of `symbols`."""
        for row, text in enumerate(self.rows):
            if columns := [text.index(symbol) for symbol in symbols if symbol in text]:
                return row, min(columns)
        return None


def grid_from_lines(text: Sequence[Line], symbols: str, *, blank: str | None = None) -> Grid:
    """The one grid in cleaned lines. `blank` is what an empty spreadsheet cell stands for, if anything."""
    filled = [line for line in text if not is_blank(line.text) or (blank and "," in line.text)]
    body = _without_titles(filled, symbols)
    if _NEXT_GRID.search("".join(line.text for line in body if "[" in line.text or "]" in line.text)):
        raise InputError(msg("This is a list of several grids. Give one at a time."))
    if len(body) == 1:
        body = [Line(body[0].number, row) for row in _rows_on_one_line(body[0].text)]
    rows = [Line(line.number, row) for line in body for row in _bare(line.text).split("/") if row.strip()]
    check_limit(len(rows), MAX_LINES, msg("rows in a grid"))
    rows = _without_frame(rows, symbols)
    if not rows:
        raise InputError(msg("There is no grid here: the text has no row of cells."))
    if blank:
        rows = [_filled_in(row, blank) for row in rows]
    _check_no_gaps(rows)
    grid = Grid(tuple(map(_cells, rows)), tuple(row.number for row in rows))
    _check_cells(grid, symbols)
    return grid


def is_blank(text: str) -> bool:
    """Whether a line holds nothing but spacing, brackets and quotes."""
    return not text.strip(_SEPARATORS + " [](){}\"'`\f\v")


def is_title(text: str, symbols: str) -> bool:
    """Only a line that is not mostly symbols is a title; any other is a row, perhaps a mistyped one."""
    tokens = _tokens(_bare(text)[:200].replace("/", " "))
    # In a spreadsheet, a bad cell counts once however long it is: `0,NaN,1` is a row.
    cells = sum(len(token) == 1 and token in symbols for token in tokens)
    if 2 * cells > len(tokens) > 2 and any(separator in text for separator in _SEPARATORS):
        return False
    content = "".join(tokens).strip("+=")
    if len(content) > 1 and len(set(content)) == 1:
        return False  # One mark over and over, such as `xxx`, is a row in some other alphabet.
    return 2 * sum(char in symbols + "+=" for char in content) < len(content) and not _is_line_art(text)


def _without_titles(text: Sequence[Line], symbols: str) -> list[Line]:
    body = list(dropwhile(lambda line: is_title(line.text, symbols), text))
    if not body:
        return list(text)  # With no grid below, these lines are a mistyped grid, and the error must say so.
    for line in text[: len(text) - len(body)]:
        report_title(line)
    return body


def _bare(text: str) -> str:
    """A line with its brackets and quotes removed, and a `/` between lists."""
    if "[" in text or "(" in text or "{" in text:
        text = _NEXT_LIST.sub("/", _CODE_PREFIX.sub("", text))
    return text.translate(_WRAPPING).lower()


def _rows_on_one_line(text: str) -> list[str]:
    """The strongest separator divides rows, unless it stands between single cells: `00|11`, not `0|0`."""
    text = _bare(text)
    for separator in "/|;,\t ":
        if separator in text and len(parts := [part for part in text.split(separator) if part.strip()]) > 1:
            return parts if any(len("".join(_tokens(part, spelled=True))) > 1 for part in parts) else [text]
    return [text]


def _is_line_art(text: str) -> bool:
    return not text.strip("-+=|: \t")


def _without_frame(rows: list[Line], symbols: str) -> list[Line]:
    """Drops the lines drawn between rows. One dash for each cell is a row, perhaps a mistyped one."""
    model = next((row.text.strip() for row in rows if not _is_line_art(row.text)), "")
    width = len("".join(_tokens(model)))

    def is_frame(text: str) -> bool:
        if not _is_line_art(text):
            return False
        if text.translate(_SPACING).strip("-"):
            return True
        if text.count("-") == width:
            return False
        return "-" not in symbols or (width < len(model) and "--" in text)

    return [row for row in rows if not is_frame(row.text)]


def _tokens(text: str, *, spelled: bool = False) -> list[str]:
    """What stands between separators. Among several, `1.0` and `TRUE` are how spreadsheets spell a digit."""
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    tokens = text.split()
    return [_SPELLED_DIGITS.get(token, token) for token in tokens] if spelled or len(tokens) > 1 else tokens


def _fields(text: str) -> list[str]:
    """A row as a spreadsheet would divide it, empty cells included."""
    separator = next((separator for separator in _SEPARATORS if separator in text), None)
    if separator is None:
        return []
    unframed = text.strip().strip("|") if separator == "|" else text
    return [field.strip() for field in unframed.split(separator)]


def _filled_in(row: Line, blank: str) -> Line:
    fields = _fields(row.text)
    return Line(row.number, " ".join(field or blank for field in fields)) if fields else row


def _check_no_gaps(rows: Sequence[Line]) -> None:
    """Empty cells may be a margin that all rows share. Dropping any other would move the cells after it."""
    margin = None
    for row in rows:
        shape = "".join("#" if field else " " for field in _fields(row.text)).rstrip()
        indent = shape.find("#")
        if shape and (" " in shape.strip() or margin not in (None, indent)):
            raise InputError(on_line(row.number, msg("A cell between two separators is empty.")))
        margin = indent if shape else margin


def _cells(row: Line) -> str:
    tokens = _tokens(row.text)
    cells = "".join(tokens)
    if len(cells) > len(tokens) > 1:
        wide = quoted(next(token for token in tokens if len(token) > 1))
        problem = msg("{text} is not one cell. Separate every cell of a row, or none.", text=wide)
        raise InputError(on_line(row.number, problem))
    return cells


def _check_cells(grid: Grid, symbols: str) -> None:
    known = str.maketrans("", "", symbols)
    width = len(grid.rows[0])
    for row, text in enumerate(grid.rows):
        if unknown := text.translate(known):
            problem = msg(
                "{symbol} is not a cell. Use one of: {symbols}",
                symbol=quoted(unknown[0]),
                symbols=" ".join(symbols),
            )
            raise grid.error_at(row, text.index(unknown[0]), problem)
        if len(text) != width or not text:
            problem = msg(
                "Row {row} is {length} wide, but row 1 is {width} wide.",
                row=row + 1,
                length=len(text),
                width=width,
            )
            raise InputError(on_line(grid.line_numbers[row], problem))
