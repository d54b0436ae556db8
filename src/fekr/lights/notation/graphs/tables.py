"""Reads a graph from a spreadsheet: two columns of linked lamps, or a matrix with the lamps' names around it.

A cell is one name, whatever spaces or dashes it holds.
"""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from fekr.core.errors import at_line
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn
from fekr.lights.notation.graphs.lamps import Lamps
from fekr.reading.captions import report_title
from fekr.reading.sources import Line, lines

END_HEADINGS = r"source\W+target|from\W+to|u\W+v|src\W+de?st|(node|lamp|vertex)\W?[1a]\W+\1\W?[2b]"
"""The headings of the two columns that hold the ends of each link."""

_MOST_TITLES = 10
_LIST_SIGNS = re.compile(r"""[:@#/(){}\[\]'→↔]""")


class _Row(NamedTuple):
    line: Line
    cells: list[str]


def read_link_table(text: str, lamps: Lamps) -> bool:
    """Whether the text is such a table. If not, nothing is read."""
    try:
        rows = list(_rows(text))
    except csv.Error:  # A cell that is far too long for a name.
        return False
    for index, row in enumerate(rows[:-1][:_MOST_TITLES]):
        if _read_headed(row, rows[index + 1 :], lamps) or _read_matrix(row, rows[index + 1 :], lamps):
            for title in rows[:index]:
                report_title(title.line)
            return True
    if is_table := _are_pairs_of_long_names(rows):
        _link(rows, 0, lamps)
    return is_table


def _rows(text: str) -> Iterator[_Row]:
    separator = max("\t;,|", key=text.count)
    for line in lines(text):
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True))
        if any(cells := [cell.strip() for cell in cells]):
            yield _Row(line, cells)


def _read_headed(heading: _Row, rows: list[_Row], lamps: Lamps) -> bool:
    names = heading.cells[:100]
    pairs = (" ".join(names[column : column + 2]) for column in range(len(names) - 1))
    column = next((at for at, pair in enumerate(pairs) if re.fullmatch(END_HEADINGS, pair, re.I)), None)
    if column is None:
        return False
    ends = slice(column, column + 2)
    if any(name in row.cells[ends] for name in names[ends] for row in rows):  # They are lamps after all.
        return False
    if any(any(row.cells[:column] + row.cells[column + 2 :]) for row in rows):
        one, other = map(quoted, names[column : column + 2])
        warn(msg("Only the columns {one} and {other} were read.", one=one, other=other))
    _link(rows, column, lamps)
    return True


def _read_matrix(heading: _Row, rows: list[_Row], lamps: Lamps) -> bool:
    names = list(filter(None, heading.cells))[-len(rows) :]
    is_matrix = len(rows) > 1 and names == [row.cells[0] for row in rows]
    if not is_matrix or any(set(row.cells[1:]) - {"0", "1", ""} for row in rows):
        return False
    lamps.are_arrows = True
    for line, (lamp, *marks) in rows:
        with at_line(line.number):
            lamps.add(lamp)
            for other, mark in zip(names, marks, strict=False):
                if mark == "1":
                    lamps.link(lamp, other)
    return True


def _are_pairs_of_long_names(rows: list[_Row]) -> bool:
    """Two columns with no headings, such as `New York,Boston`.

    Left to `links` are names of one word, and cells that could all be links: `A B, B C`, or `A-B, B-C`.
    """
    if len(rows) < 2 or any(len(row.cells) != 2 or _LIST_SIGNS.search(row.line.text) for row in rows):
        return False
    lengths = {len(re.split("[ -]+", cell)) for row in rows for cell in row.cells}
    return lengths not in ({1}, {2}) and not all("-" in row.line.text for row in rows)


def _link(rows: list[_Row], column: int, lamps: Lamps) -> None:
    """A row with one name is a lamp by itself."""
    for line, cells in rows:
        if ends := list(filter(None, cells[column : column + 2])):
            with at_line(line.number):
                lamps.link(ends[0], ends[-1])
