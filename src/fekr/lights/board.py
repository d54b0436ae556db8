"""A board: lights in a layout, some of which may be holes."""

from collections.abc import Iterable, Set
from functools import cached_property
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.shown import Shown
from fekr.core.values import Size
from fekr.lights.layout.base import Layout, Squares

Digits: TypeAlias = NDArray[np.uint8]
"""A vector or a matrix of numbers below the number of states."""

HOLE = ord("_") - ord("0")
"""Stands in `Board.cells` where there is no light. Adding "0" to any cell gives its symbol."""

_MOST_CELLS_DRAWN = 1_600
_MOST_CELLS_IN_A_MOSAIC = 22_500
_MOST_CELLS_IN_A_REPR = 64


class Board(Shown):
    """`cells` is a read-only array of rows, or one row if they are unequal. The default layout is squares.

    Elsewhere a cell is its index in reading order, from 0.
    """

    def __init__(self, cells: Digits, layout: Layout | None = None) -> None:
        cells.flags.writeable = False
        self.cells: Final = cells
        self.layout: Final = layout or Squares(*cells.shape)

    @property
    def size(self) -> Size:
        return self.cells.shape[0], self.cells.shape[1]

    @cached_property
    def has_holes(self) -> bool:
        return bool(self.cells.max() == HOLE)

    @cached_property
    def holes(self) -> frozenset[int]:
        return frozenset(np.flatnonzero(self.cells == HOLE).tolist() if self.has_holes else ())

    @property
    def rows(self) -> list[str]:
        rows = self.cells if self.size[0] > 1 else np.split(self.cells[0], self.layout.row_starts[1:-1])
        return [(row + ord("0")).tobytes().decode() for row in rows]

    def filled(self, values: Digits) -> "Board":
        """A board with the same layout and holes, and one of `values` for each cell in reading order."""
        cells = values.reshape(self.size)
        return Board(
            np.where(self.cells == HOLE, self.cells, cells) if self.has_holes else cells, self.layout
        )

    def cleared(self) -> "Board":
        return self.filled(np.zeros(self.size, np.uint8))

    def all_at(self, state: int) -> "Board":
        return self.filled(np.full(self.size, state, np.uint8))

    @property
    def shared_state(self) -> int | None:
        """The state that every light is in, if they are all alike."""
        lowest = int(self.cells.min())
        return None if ((self.cells != lowest) & (self.cells != HOLE)).any() else lowest

    def weighted_sum(self, weights: Digits) -> int:
        """The sum of each cell times its weight. A hole must have the weight 0."""
        watched = weights != 0
        return int((weights[watched] * self.cells.ravel()[watched]).sum())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Board)
            and (self.layout is other.layout or self.layout.lengths == other.layout.lengths)
            and not np.count_nonzero(self.cells != other.cells)
        )

    def __hash__(self) -> int:
        return hash((self.size, self.cells.tobytes()))

    def __str__(self) -> str:
        return "/".join(self.rows)

    def __repr__(self) -> str:
        return f"<Board {self if self.cells.size <= _MOST_CELLS_IN_A_REPR else self.size}>"

    def svg(
        self,
        states: int = 2,
        rings: Digits | None = None,
        caption: Iterable[str] = (),
        weights: Digits | None = None,
        locked: Set[int] = frozenset(),
        numbered: bool = False,
    ) -> str | None:
        """A drawing for a notebook, or None if the board is too large for one to be of use."""
        from fekr.lights import draw  # Imported late: a command never draws, and starts sooner without it.

        if self.cells.size > _MOST_CELLS_DRAWN:
            if not isinstance(self.layout, Squares) or self.cells.size > _MOST_CELLS_IN_A_MOSAIC:
                return None
            marked = next((amounts for amounts in (rings, weights) if amounts is not None), None)
            return draw.mosaic(self.layout, self.cells, marked)
        pressed, watched = (() if amounts is None else amounts.tolist() for amounts in (rings, weights))
        return draw.board(
            self.layout,
            "".join(self.rows),
            states=states,
            presses=pressed,
            weights=watched,
            locked=locked,
            numbered=numbered,
            caption=" ".join(caption),
        )

    def picture(self) -> str | None:
        return self.svg()
