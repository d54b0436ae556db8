"""Reads a list of cells: those to lock, or the lit lamps of a graph."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from numbers import Integral
from urllib.parse import unquote

import numpy as np

from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import first_few, msg, quoted
from fekr.core.notices import doubt, notify
from fekr.core.text import clean
from fekr.lights.board import Board
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.moves import cell_at, no_such_lamp, read_lamp
from fekr.lights.notation.tables import read_index
from fekr.lights.options import LOCKED
from fekr.lights.wiring import Wiring
from fekr.reading.sources import Line

_NAME = re.compile(r""""([^"]*)"|'([^']*)'|([^\s,;\[\]{}]+)""")
_NUMBER = "[0-9]{1,9}+"
_PLACE_OR_CELL = re.compile(
    rf"""(?P<place> \(\s*+{_NUMBER}[\s,;]++{_NUMBER}\s*+\)
                  | (?<![0-9],){_NUMBER},{_NUMBER}(?!,?\w)
                  | (?<![0-9],)(?<![0-9],\ ){_NUMBER}\ ?,\ {_NUMBER}(?![\w,]) )
        | [^\s,;/\[\]{{}}()"']+""",
    re.VERBOSE,
)
"""Two numbers with a comma are a place, unless they are part of a longer run such as `1,5,9`."""


def read_locked(wiring: Wiring, cells: str | int | Iterable[object]) -> frozenset[int]:
    """Numbers from 1, letters, places or names: in a list, or in one text."""
    layout = wiring.layout
    try:
        if isinstance(layout, Graph):
            listed = _lamps(layout, _names(cells))
        else:
            listed = _cells(layout, cells if isinstance(cells, str) else " ".join(map(_text, _items(cells))))
        for cell in listed:
            _check_is_a_light(wiring, cell)
        if listed and not wiring.buttons_are_cells:
            raise InputError(msg("These buttons stand beside the board, so no cell can be pressed anyway."))
    except (InputError, IllegalMoveError) as error:
        raise InputError(msg("In {option}: {problem}", option=LOCKED, problem=error.message)) from None
    return frozenset(listed)


def read_lit_lamps(graph: Graph, rows: Sequence[Line], symbols: str, states: int) -> Board | None:
    """A board given as its lit lamps, such as `A C`. None unless a name could not be a row of states."""
    names = _names("\n".join(row.text for row in rows[: graph.cell_count]))
    lamps = [graph.numerals.get(name, graph.lamp_named(name)) for name in names]
    named = (name for name, lamp in zip(names, lamps, strict=True) if lamp is not None)
    if len(rows) > graph.cell_count or not any(name.lower().strip(symbols) for name in named):
        return None
    cells = np.zeros(graph.size, np.uint8)
    for name, lamp in zip(names, lamps, strict=True):
        if lamp is None:
            raise no_such_lamp(name)
        cells[0, lamp] = states - 1
    notify(msg("The names were taken for the lamps that are lit."))
    return Board(cells)


def _items(cells: object) -> Iterable[object]:
    return cells if isinstance(cells, Iterable) else [cells]


def _text(cell: object) -> str:
    """A pair from Python counts from 0, and text from 1."""
    if isinstance(cell, str) or not isinstance(cell, Iterable):
        return str(cell)
    return f"({','.join(str(int(part) + 1 if isinstance(part, Integral) else part) for part in cell)})"


def _names(cells: object) -> list[str]:
    if isinstance(cells, str):
        return [unquote("".join(groups)) for groups in _NAME.findall(clean(cells))]
    return [clean(str(cell)) for cell in _items(cells)]


def _cells(layout: Layout, text: str) -> list[int]:
    """One bare pair of different numbers is two cells. Any other pair is a row and a column."""
    found = list(_PLACE_OR_CELL.finditer(clean(text)))
    cells = [read_index(each[0]) for each in found if not each["place"]]
    pairs = [each[0] for each in found if each["place"]]
    places = [list(map(int, re.findall(_NUMBER, pair))) for pair in pairs]
    if len(pairs) != 1 or pairs[0].startswith("(") or len(set(places[0])) == 1:
        return cells + [cell_at(layout, *place) for place in places]
    with suppress(IllegalMoveError):
        problem = msg(
            "In {option}, {text} was taken for two cells. For that row and column, give {cell}.",
            option=LOCKED,
            text=quoted(pairs[0]),
            cell=cell_at(layout, *places[0]) + 1,
        )
        doubt(problem)
    return cells + [read_index(str(number)) for number in places[0]]


def _lamps(graph: Graph, names: list[str]) -> list[int]:
    """Lamps may be named by numerals. Those are taken for lamps' numbers, unless one is out of range."""
    numerals = graph.numerals
    if any(name in numerals and not 0 < int(name) <= graph.cell_count for name in names):
        if strays := [name for name in names if name.isdigit() and name not in numerals]:
            raise no_such_lamp(strays[0])
        return [numerals[name] if name in numerals else read_lamp(graph, name) for name in names]
    lamps = [read_lamp(graph, name) for name in names]
    by_name = [numerals.get(name, lamp) for name, lamp in zip(names, lamps, strict=True)]
    if set(by_name) != set(lamps) and max(lamps) < graph.cell_count:
        problem = msg(
            "In {option}, a numeral is a lamp's number, not its name. So this locks {names}. "
            "To go by the names, give {labels}.",
            option=LOCKED,
            names=first_few([quoted(graph.name(lamp)) for lamp in lamps]),
            labels=quoted(graph.labels(by_name), longest=200),
        )
        doubt(problem)
    return lamps


def _check_is_a_light(wiring: Wiring, cell: int) -> None:
    if cell >= wiring.cell_count:
        raise InputError(
            msg("There is no cell {cell}: the last is {last}.", cell=cell + 1, last=wiring.cell_count)
        )
    if cell in wiring.holes:
        raise InputError(msg("Cell {cell} is a hole, and has no button.", cell=cell + 1))
