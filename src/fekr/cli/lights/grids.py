"""Small pictures of boards, presses and weights."""

from collections.abc import Sequence

import numpy as np
from rich.text import Text

from fekr.cli.terminal.pictures import Picture
from fekr.lights.board import HOLE, Board, Digits
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.sketch import sketch, with_locks
from fekr.lights.wiring import Wiring

MOST_DRAWN = 2_500
"""Cells. A larger board is printed as plain rows."""

_LIT, _UNLIT, _PRESSED, _WATCHED = "bold yellow", "dim", "bold cyan", "bold magenta"


def lights(wiring: Wiring, board: Board) -> Picture:
    """In `x` and `o` for two states, else in digits, so that it can be pasted back."""
    symbols = "ox" if wiring.rules.states == 2 else "0123456789"
    cells = [
        ("_", _UNLIT) if value == HOLE else (symbols[value], _LIT if value else _UNLIT)
        for value in board.cells.ravel().tolist()
    ]
    return _picture(wiring, cells)


def presses(wiring: Wiring, counts: Digits) -> Picture:
    """`#` for two states, else how often to press."""
    for_each_cell = np.pad(counts, (0, max(0, wiring.cell_count - len(counts))))
    return _marks(wiring, for_each_cell, "#" if wiring.rules.states == 2 else "{}", _PRESSED)


def weights(wiring: Wiring, amounts: Digits) -> Picture:
    """`#` for two states, else `w2` for a weight of 2, so that it is not taken for two presses."""
    return _marks(wiring, amounts, "#" if wiring.rules.states == 2 else "w{}", _WATCHED)


def numbers(wiring: Wiring) -> Picture:
    width = len(str(wiring.cell_count))
    names = ("_" if cell in wiring.holes else str(cell + 1) for cell in range(wiring.cell_count))
    return _picture(wiring, [(name.rjust(width), _UNLIT) for name in names])


def _marks(wiring: Wiring, amounts: Digits, form: str, style: str) -> Picture:
    width = len(form.format(1))
    cells = [
        (form.format(amount), style)
        if amount
        else (("_" if cell in wiring.holes else ".").rjust(width), _UNLIT)
        for cell, amount in enumerate(amounts.tolist())
    ]
    return _picture(wiring, cells)


def _picture(wiring: Wiring, cells: Sequence[tuple[str, str]]) -> Picture:
    """A lamp of a graph has its name with it, since there are no rows to count along."""
    layout, entries = wiring.layout, [entry for entry, _ in cells]
    if isinstance(layout, Graph):
        entries = [f"{layout.word(lamp)}:{entry.strip()}" for lamp, entry in enumerate(entries)]
    return [
        Text.assemble(*(text if cell is None else (text, cells[cell][1]) for text, cell in row))
        for row in sketch(layout, with_locks(entries, wiring.unpressable), wiring.holes)
    ]
