"""How a lesson names cells and presses, and draws a board. Cells have the numbers that `play` gives them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from fekr.core.lesson import Figure, Legend
from fekr.core.messages import Message, literal, msg
from fekr.lights import draw
from fekr.lights.board import Board, Digits
from fekr.lights.rules import Wiring

_MOST_CELLS_DRAWN = 400
_WIDEST_TEXT = 76


@dataclass(frozen=True)
class Names:
    wiring: Wiring

    @property
    def is_drawn(self) -> bool:
        return self.wiring.cell_count <= _MOST_CELLS_DRAWN

    @property
    def states(self) -> int:
        return self.wiring.rules.states

    def cells(self, cells: Sequence[int]) -> Message:
        return _listed(cells).about(cells=map(self.wiring.place, cells))

    def buttons(self, buttons: Sequence[int]) -> Message:
        return _listed(buttons).about(cells=self.wiring.places_of(buttons))

    def presses(self, counts: Digits | Sequence[int]) -> Message:
        """Each button, as often as it is pressed."""
        return self.buttons(np.repeat(np.arange(len(counts)), counts).tolist())

    def figure(self, board: Board, caption: Message | None = None) -> Figure:
        return Figure(self._rows(list("".join(board.rows))), self._drawing(board), caption)

    def keyed(
        self, board: Board, caption: Message | None = None, letters: Mapping[int, str] | None = None
    ) -> Figure:
        """With the cells' numbers in its text too, and a letter for some."""
        key = {cell: f"{cell + 1}:{letter}" for cell, letter in (letters or {}).items()}
        return Figure(self._beside_key(board, key), partial(self._drawing(board), letters=letters), caption)

    def pressing(self, board: Board, counts: Digits, caption: Message | None = None) -> Figure:
        text = self._marked(board, counts, "[{cell}]" if self.states == 2 else "[{cell}]×{amount}")
        return Figure(text, partial(self._drawing(board), presses=counts.tolist()), caption)

    def watching(self, board: Board, weights: Digits, caption: Message | None = None) -> Figure:
        text = self._marked(board, weights, "<{cell}>" if self.states == 2 else "<{cell}>w{amount}")
        return Figure(text, partial(self._drawing(board), weights=weights.tolist()), caption)

    @property
    def pressing_legend(self) -> Legend:
        if self.states == 2:
            return Legend(msg("A ring marks a cell to press."), msg("Brackets mark the cells to press."))
        return Legend(
            msg("A ring marks a cell to press, and {mark} in it means twice.", mark="×2"),
            msg("Brackets mark the cells to press: {mark} means cell 4, twice.", mark="[4]×2"),
        )

    @property
    def watching_legend(self) -> Legend:
        if self.states == 2:
            return Legend(
                msg("A diamond marks a cell to watch."), msg("Angle brackets mark the cells to watch.")
            )
        return Legend(
            msg("A diamond marks a cell to watch, and the number in it is the cell's weight."),
            msg("Angle brackets mark the cells to watch: {mark} means cell 4, with weight 2.", mark="<4>w2"),
        )

    def _drawing(self, board: Board) -> partial[str]:
        return partial(
            draw.board,
            board.layout,
            "".join(board.rows),
            states=self.states,
            locked=self.wiring.unpressable,
            numbered=True,
        )

    def _marked(self, board: Board, amounts: Digits, form: str) -> list[str]:
        key = {
            cell: form.format(cell=cell + 1, amount=amount) if amount else f" {cell + 1}"
            for cell, amount in enumerate(amounts.tolist())
        }
        return self._beside_key(board, key)

    def _beside_key(self, board: Board, key: Mapping[int, str]) -> list[str]:
        """The lights, and beside them the cells' numbers, which bear the marks so that nothing is hidden."""
        cells, holes = range(self.wiring.cell_count), self.wiring.holes
        numbers = self._rows(["" if cell in holes else key.get(cell, str(cell + 1)) for cell in cells])
        lights = self.figure(board).text
        both = [f"{left}  │  {right}".rstrip() for left, right in zip(lights, numbers, strict=True)]
        return both if max(map(len, both)) <= _WIDEST_TEXT else [*lights, "", *numbers]

    def _rows(self, entries: Sequence[str]) -> list[str]:
        columns = self.wiring.size[1]
        widths = [max(map(len, entries[column::columns])) for column in range(columns)]
        rows = (entries[start : start + columns] for start in range(0, len(entries), columns))
        return [" ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _listed(indices: Sequence[int]) -> Message:
    return literal(" ".join(str(index + 1) for index in indices)) if indices else msg("nothing")
