"""How a lesson writes cells, presses and equations, and draws a board."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

import numpy as np

from fekr.core.lesson import Figure, Formula
from fekr.core.messages import Message, literal, msg
from fekr.lights import draw
from fekr.lights.board import Board, Digits
from fekr.lights.lessons.equations import Equation
from fekr.lights.rules import Wiring


@dataclass(frozen=True)
class Names:
    """Up to 26 cells get letters, and more get numbers. Buttons that are not cells are always numbered."""

    wiring: Wiring

    def cell(self, cell: int) -> str:
        return ascii_uppercase[cell] if self.wiring.cell_count <= len(ascii_uppercase) else str(cell + 1)

    def button(self, button: int) -> str:
        return self.cell(button) if self.wiring.buttons_are_cells else str(button + 1)

    def unknown(self, button: int) -> str:
        name = self.button(button)
        return name.lower() if name.isalpha() else f"x{name}"

    def cells(self, cells: Sequence[int]) -> Message:
        return _listed(map(self.cell, cells)).about(cells=map(self.wiring.place, cells))

    def buttons(self, buttons: Sequence[int]) -> Message:
        return _listed(map(self.button, buttons)).about(cells=self.wiring.places_of(buttons))

    def presses(self, counts: Digits | Sequence[int]) -> Message:
        """Each button, as often as it is pressed."""
        return self.buttons(np.repeat(np.arange(len(counts)), counts).tolist())

    def key(self, board: Board, caption: Message) -> Figure:
        """The empty board, with each cell's name."""
        names = {cell: self.cell(cell) for cell in self.wiring.lights}
        return Figure(_text(board, names), partial(draw.board, board.cleared().rows, names=names), caption)

    def figure(self, board: Board, caption: Message | None = None, *, rings: Digits | None = None) -> Figure:
        """`rings` has an amount for each cell: how often to press it, or its weight."""
        states, symbols = self.wiring.rules.states, "".join(board.rows)
        marks = {} if rings is None else draw.marks_for(rings.tolist(), states)
        names = {cell: self.cell(cell) for cell in self.wiring.lights}
        plain = {cell: f" {symbol} " for cell, symbol in enumerate(symbols)} if marks else {}
        ringed = {cell: f"[{symbols[cell]}]{mark}" for cell, mark in marks.items()}
        drawing = partial(draw.board, board.rows, states=states, marks=marks, names=names)
        return Figure(_text(board, plain | ringed), drawing, caption)


@dataclass(frozen=True)
class Algebra:
    """Writes the equations about `cells`, in which each unknown counts the presses of one of `buttons`."""

    names: Names
    buttons: Sequence[int]
    cells: Sequence[int]

    def label(self, number: int) -> Message:
        """An equation is named for its cell. One that the elimination adds has a star."""
        if number >= len(self.cells):
            return literal(f"(*{number - len(self.cells) + 1})")
        cell = self.cells[number]
        return literal(f"({self.names.cell(cell)})").about(cells=[self.names.wiring.place(cell)])

    def unknown(self, unknown: int) -> Message:
        button = self.buttons[unknown]
        return literal(self.names.unknown(button)).about(cells=self.names.wiring.places_of([button]))

    def equation(self, number: int, equation: Equation, *, changed: bool = False) -> Formula:
        return Formula(self.written(equation), str(self.label(number)), changed)

    def written(self, equation: Equation) -> str:
        return self._equal(self._terms(enumerate(equation.coefficients)), [str(equation.total)])

    def solved_for(self, unknown: int, equation: Equation) -> Formula:
        states, terms = self.names.wiring.rules.states, list(enumerate(equation.coefficients))
        moved = self._terms((other, -factor % states) for other, factor in terms if other != unknown)
        constant = [str(equation.total)] if equation.total else []
        return Formula(self._equal(self._terms([terms[unknown]]), constant + moved))

    def _terms(self, terms: Iterable[tuple[int, int]]) -> list[str]:
        return [f"{times if times > 1 else ''}{self.unknown(unknown)}" for unknown, times in terms if times]

    def _equal(self, left: Sequence[str], right: Sequence[str]) -> str:
        states = self.names.wiring.rules.states
        sides = [(" ⊕ " if states == 2 else " + ").join(side) or "0" for side in (left, right)]
        return " = ".join(sides) if states == 2 else f"{' ≡ '.join(sides)} (mod {states})"


def _listed(names: Iterable[str]) -> Message:
    return literal(text) if (text := " ".join(names)) else msg("nothing")


def _text(board: Board, written: Mapping[int, str]) -> list[str]:
    entries = [written.get(cell, symbol) for cell, symbol in enumerate("".join(board.rows))]
    width, columns = max(map(len, entries)), board.size[1]
    rows = (entries[start : start + columns] for start in range(0, len(entries), columns))
    return [" ".join(entry.ljust(width) for entry in row).rstrip() for row in rows]
