"""How a lesson names hidden cells, writes equations and draws a position."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from string import ascii_lowercase

from fekr.core.lesson import Figure, Formula
from fekr.core.messages import Message, cell_name, literal, msg
from fekr.core.values import Cell
from fekr.mines.cells import MINE
from fekr.mines.draw import draw_position
from fekr.mines.lessons.working import Equation
from fekr.mines.rules import Position

MOST_CELLS_DRAWN = 900
SAFE = "-"

WHAT_A_NUMBER_COUNTS = msg(
    "A number counts the mines in the eight cells around it, the diagonal ones included."
)
HOW_CELLS_ARE_NAMED = msg(
    "A cell is named {form}, counting from 1 at the top left.", form=msg("(row, column)")
)


class Names:
    """The hidden cells next to clues are a to z, then a1 to z1 and so on. With no drawing, x(3,4)."""

    def __init__(self, position: Position, equations: Sequence[Equation]) -> None:
        self._position = position
        self.is_drawn = position.size[0] * position.size[1] <= MOST_CELLS_DRAWN
        cells = sorted({cell for equation in equations for cell in equation.cells}) if self.is_drawn else []
        self._letters = {
            cell: ascii_lowercase[index % 26] + str(index // 26 or "") for index, cell in enumerate(cells)
        }

    def unknown(self, cell: Cell) -> str:
        return self._letters.get(cell) or f"x{cell_name(cell)}"

    def sum(self, cells: Sequence[Cell]) -> Message:
        return literal(" + ".join(map(self.unknown, cells)) or "0").about(cells=cells)

    def equation(self, equation: Equation) -> Formula:
        return Formula(f"{self.sum(equation.cells)} = {equation.mines}", str(cell_name(equation.clue)))

    def values(self, cells: Sequence[Cell], value: int) -> str:
        return " = ".join([*map(self.unknown, cells), str(value)])

    def figure(
        self, *, safe: Collection[Cell] = (), mines: Collection[Cell] = (), ringed: Collection[Cell] = ()
    ) -> Figure | None:
        """None if the position is too large to draw."""
        if not self.is_drawn:
            return None
        settled = dict.fromkeys(safe, SAFE) | dict.fromkeys(mines, MINE)
        letters = {cell: letter for cell, letter in self._letters.items() if cell not in settled}
        rows = self._position.rows
        drawing = partial(
            draw_position, rows, labels=letters, safe=safe, mines=mines, ringed=ringed, ruled=True
        )
        return Figure(as_text(rows, letters | settled), drawing)


def as_text(rows: Sequence[str], written: Mapping[Cell, str]) -> list[str]:
    """Rows in aligned columns, with some cells written over."""
    width = max(map(len, written.values()), default=1)
    return [
        " ".join(written.get((r, c), symbol).rjust(width) for c, symbol in enumerate(row))
        for r, row in enumerate(rows)
    ]
