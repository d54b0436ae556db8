"""How a lesson names cells and presses, and draws a board. Cells are called what `play` calls them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

import numpy as np

from fekr.core.lesson import Figure, Legend
from fekr.core.messages import Message, literal, msg
from fekr.lights import draw
from fekr.lights.board import Board, Digits
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.sketch import plain, sketch, with_locks
from fekr.lights.wiring import Wiring

PADLOCK = msg("A padlock marks a locked cell.")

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
        return self._listed(cells).about(cells=map(self.wiring.place, cells))

    def buttons(self, buttons: Sequence[int]) -> Message:
        return self._listed(buttons).about(cells=self.wiring.places_of(buttons))

    def presses(self, counts: Digits | Sequence[int]) -> Message:
        """Each button, as often as it is pressed."""
        return self.buttons(np.repeat(np.arange(len(counts)), counts).tolist())

    def figure(self, board: Board, caption: Message | None = None) -> Figure:
        return Figure(self._lights(board, is_alone=True), self._drawing(board), caption)

    def keyed(
        self, board: Board, caption: Message | None = None, letters: Mapping[int, str] | None = None
    ) -> Figure:
        """With the cells' numbers in its text too, and a letter for some."""
        key = {cell: f"{self._word(cell)}:{letter}" for cell, letter in (letters or {}).items()}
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

    @property
    def lock_legend(self) -> Iterator[Legend]:
        if self.wiring.unpressable:
            yield Legend(PADLOCK, msg("A cell in parentheses is locked."))

    def _word(self, cell: int) -> str:
        return self.wiring.layout.word(cell)

    def _listed(self, indices: Sequence[int]) -> Message:
        return literal(self.wiring.layout.labels(indices)) if indices else msg("nothing")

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
            cell: form.format(cell=self._word(cell), amount=amount) if amount else f" {self._word(cell)}"
            for cell, amount in enumerate(amounts.tolist())
        }
        return self._beside_key(board, key)

    def _beside_key(self, board: Board, key: Mapping[int, str]) -> list[str]:
        """The lights, and beside them the cells' numbers, which bear the marks so that nothing is hidden."""
        cells, holes = range(self.wiring.cell_count), self.wiring.holes
        numbers = self._rows(["" if cell in holes else key.get(cell, self._word(cell)) for cell in cells])
        lights = self._lights(board, is_alone=False)
        width = max(map(len, lights))
        both = [
            f"{left:{width}}  │  {right}".rstrip()
            for left, right in zip_longest(lights, numbers, fillvalue="")
        ]
        return both if max(map(len, both)) <= _WIDEST_TEXT else [*lights, "", *numbers]

    def _lights(self, board: Board, *, is_alone: bool) -> list[str]:
        """With no key beside them, the lamps of a graph need their names."""
        symbols = list("".join(board.rows))
        if is_alone and isinstance(self.wiring.layout, Graph):
            symbols = [f"{self._word(lamp)}:{symbol}" for lamp, symbol in enumerate(symbols)]
        return self._rows(with_locks(symbols, self.wiring.unpressable))

    def _rows(self, entries: Sequence[str]) -> list[str]:
        return plain(sketch(self.wiring.layout, entries, self.wiring.holes))
