"""The board as the other programs show it. Unlike Fekr's, it has question marks, and floods spare flags."""

from collections.abc import Iterable

from fekr.core.puzzle import Status
from fekr.core.values import Cell
from fekr.mines.cells import EMPTY, MINE, neighbours
from fekr.mines.rules import Field, Move


class Screen:
    def __init__(self, field: Field, question_marks: bool = False) -> None:
        self.field = field
        self.question_marks = question_marks
        self.status = Status.PLAYING
        self.opened: set[Cell] = set()
        self.flags: set[Cell] = set()
        self._questioned: set[Cell] = set()
        self._safe_cells = field.count(EMPTY)

    def can_open(self, cell: Cell) -> bool:
        return cell not in self.opened and cell not in self.flags

    def mark(self, cell: Cell) -> bool:
        """Click with the right button, and say whether a flag came or went."""
        if cell in self.opened:
            return False
        if cell in self._questioned:
            self._questioned.remove(cell)
            return False
        if cell in self.flags and self.question_marks:
            self._questioned.add(cell)
        self.flags ^= {cell}
        return True

    def targets(self, move: Move) -> list[Cell]:
        """The cells that an `open` or a `chord` opens, before any flood."""
        cell = move.cell
        if move.action == "open":
            return [cell] if self.can_open(cell) else []
        around = neighbours(cell, self.field.size)
        if cell in self.opened and self._number(cell) == str(len(self.flags.intersection(around))):
            return list(filter(self.can_open, around))
        return []

    def open(self, cells: Iterable[Cell]) -> None:
        waiting = list(cells)
        is_lost = any(self.field[cell] == MINE for cell in waiting)
        while waiting:
            if self.can_open(cell := waiting.pop()):
                self.opened.add(cell)
                if self._number(cell) == "0":
                    waiting += neighbours(cell, self.field.size)
        if is_lost:
            self.status = Status.LOST
        elif len(self.opened) == self._safe_cells:
            self.status = Status.WON

    def _number(self, cell: Cell) -> str:
        return self.field.numbers[cell[0]][cell[1]]
