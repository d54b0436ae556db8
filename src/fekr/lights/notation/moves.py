"""Reads a press as a player types it, and a list of cells to lock."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.tables import read_index
from fekr.lights.options import LOCKED
from fekr.lights.rules import Wiring

_LISTED_CELL = re.compile(r""""([^"]*)"|'([^']*)'|([^\s,;\[\]{}]+)""")


def read_move(wiring: Wiring, text: str) -> int:
    """A button, from its number, its letter or its `row,column`. On a graph, from its number or its name."""
    layout = wiring.layout
    if isinstance(layout, Graph):
        return _read_cell(layout, " ".join(clean(text).split()))
    typed = clean(text).strip().removeprefix("(").removesuffix(")").strip()
    if re.fullmatch(r"[0-9]+|[A-Za-z]", typed):
        return read_index(typed)
    found = re.fullmatch(r"([0-9]{1,9})\s*[,; ]\s*([0-9]{1,9})", typed)
    if not found:
        raise InputError(
            msg("{text} is not a press. Type a number, a letter, or row,column.", text=quoted(text.strip()))
        )
    if not wiring.buttons_are_cells:
        raise IllegalMoveError(msg("These buttons are not on the board. Type the number of one."))
    row, column = int(found[1]), int(found[2])
    if not (1 <= row <= len(layout.lengths) and 1 <= column <= layout.lengths[row - 1]):
        size = layout.rows_text
        raise IllegalMoveError(
            msg("Row {row}, column {column} is not on this {size} board.", row=row, column=column, size=size)
        )
    return layout.row_starts[row - 1] + column - 1


def read_locked(wiring: Wiring, cells: str | int | Iterable[object]) -> frozenset[int]:
    """Numbers from 1, letters or the names of lamps: in a list, or in one text."""
    try:
        locked = frozenset(_light(wiring, name) for name in _listed(cells))
        if locked and not wiring.buttons_are_cells:
            raise InputError(msg("These buttons stand beside the board, so no cell can be pressed anyway."))
    except InputError as error:
        raise type(error)(msg("In {option}: {problem}", option=LOCKED, problem=error.message)) from None
    return locked


def _listed(cells: object) -> Iterable[str]:
    if isinstance(cells, str):
        return (unquote("".join(groups)) for groups in _LISTED_CELL.findall(clean(cells)))
    return (clean(str(cell)) for cell in (cells if isinstance(cells, Iterable) else [cells]))


def _light(wiring: Wiring, name: str) -> int:
    cell = _read_cell(wiring.layout, name)
    if cell >= wiring.cell_count:
        raise InputError(
            msg("There is no cell {cell}: the last is {last}.", cell=cell + 1, last=wiring.cell_count)
        )
    if cell in wiring.holes:
        raise InputError(msg("Cell {cell} is a hole, and has no button.", cell=cell + 1))
    return cell


def _read_cell(layout: Layout, name: str) -> int:
    if not isinstance(layout, Graph):
        return read_index(name)
    if (lamp := layout.lamp_named(name)) is not None:
        return lamp
    if not re.fullmatch("[0-9]+", name):
        raise InputError(msg("There is no lamp named {name}.", name=quoted(name)))
    return read_index(name)
