"""Reads a press as a player types it."""

import re

from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.tables import read_index
from fekr.lights.wiring import Wiring


def read_move(wiring: Wiring, text: str) -> int:
    """A button, from its number, its letter or its `row,column`. On a graph, from its number or its name."""
    layout = wiring.layout
    if isinstance(layout, Graph):
        return read_lamp(layout, " ".join(clean(text).split()))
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
    return cell_at(layout, int(found[1]), int(found[2]))


def cell_at(layout: Layout, row: int, column: int) -> int:
    """The row and the column count from 1."""
    if not (1 <= row <= len(layout.lengths) and 1 <= column <= layout.lengths[row - 1]):
        size = layout.rows_text
        raise IllegalMoveError(
            msg("Row {row}, column {column} is not on this {size} board.", row=row, column=column, size=size)
        )
    return layout.row_starts[row - 1] + column - 1


def read_lamp(graph: Graph, name: str) -> int:
    """From its name, or from its number."""
    if (lamp := graph.lamp_named(name)) is not None:
        return lamp
    if not re.fullmatch("[0-9]+", name):
        raise no_such_lamp(name)
    return read_index(name)


def no_such_lamp(name: str) -> InputError:
    return InputError(msg("There is no lamp named {name}.", name=quoted(name)))
