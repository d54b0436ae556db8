"""The checker's own hexagons, graphs and machines. Each gives a table from buttons to cells, both from 0.

>>> hexagon_table([1, 2], wrap=False), graph_table("B10-B2, a")
({0: [0, 1, 2], 1: [0, 1, 2], 2: [0, 1, 2]}, (['a', 'B2', 'B10'], {0: [0], 1: [1, 2], 2: [1, 2]}))
"""

import re
from collections.abc import Sequence
from typing import TypeAlias
from urllib.parse import unquote

from fekr.check.fields import malformed

Table: TypeAlias = dict[int, list[int]]

_NAME = r"[\w.%]{1,800}+"
_LAMP_OR_LINK = re.compile(rf"({_NAME})(?:-({_NAME})|:|@\([^()]*+\))?")


def hexagon_rows(side: int) -> list[int]:
    """The length of each row of one large hexagon."""
    return [2 * side - 1 - abs(row) for row in range(1 - side, side)]


def hexagon_table(lengths: Sequence[int], *, wrap: bool) -> Table:
    """Cells are 2 wide, and touch if they are 2 apart in a row, or 1 apart in rows that follow each other.

    The middle of each row is at 0, or at 1 if at 0 its cells would stand right under those above.
    """
    cells: dict[tuple[int, int], int] = {}
    above = None
    for row, length in enumerate(lengths):
        first = 1 - length
        first += above is not None and (first - above) % 2 == 0
        for index in range(length):
            cells[row, first + 2 * index] = len(cells)
        above = first
    if wrap and (len(set(lengths)) > 1 or len(lengths) % 2):
        raise malformed("wrap")

    def at(row: int, across: int) -> int | None:
        left, width = 1 - lengths[0], 2 * lengths[0]
        return cells.get((row % len(lengths), (across - left) % width + left) if wrap else (row, across))

    steps = [(0, 0), (0, -2), (0, 2), *((down, right) for down in (-1, 1) for right in (-1, 1))]
    return {
        cell: sorted({near for down, right in steps if (near := at(row + down, across + right)) is not None})
        for (row, across), cell in cells.items()
    }


def graph_table(text: str) -> tuple[list[str], Table]:
    """The names in order, and the table, of a graph as Fekr writes it."""
    reach: dict[str, set[str]] = {}
    for item in text.split(", "):
        if not (found := _LAMP_OR_LINK.fullmatch(item)):
            raise malformed("graph")
        ends = {unquote(name) for name in found.groups() if name}
        for name in ends:
            reach.setdefault(name, set()).update(ends)
    names = sorted(reach, key=lambda name: (_by_value(name), name))
    number = {name: lamp for lamp, name in enumerate(names)}
    return names, {number[name]: sorted(number[other] for other in reach[name]) for name in names}


def machine_table(text: str) -> Table:
    if not re.fullmatch(r"machine(?: \((?:[0-9]{1,9}+(?:,[0-9]{1,9}+)*+)?\))++", text):
        raise malformed("rules")
    return {
        button: list(map(int, re.findall("[0-9]+", cells))) for button, cells in enumerate(text.split()[1:])
    }


def _by_value(name: str) -> list[tuple[str, float]]:
    """Each run of letters, whatever their case, with the number after it. A name may be one signed number."""
    if re.fullmatch(r"-[0-9]+|-?[0-9]+\.[0-9]+", name):
        return [("", float(name))]
    runs = re.findall("(?=.)([^0-9]*)([0-9]*)", name.casefold())
    return [(letters, int(digits) if digits else -1) for letters, digits in runs]
