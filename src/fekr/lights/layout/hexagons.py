"""Rows of hexagons.

Each row lies half a cell to one side of the row above, so places are counted in half cells. The neighbours of
a cell are then 2 away in its own row, and 1 away in the rows above and below ("doubled coordinates").

>>> Hexagons((2, 3, 2)).indents, Hexagons((2, 2, 2)).indents
((1, 0, 1), (0, 1, 0))
>>> sorted(Hexagons((2, 3, 2)).neighbours(0))
[1, 2, 3]
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from fekr.core.messages import Message, plural
from fekr.lights.layout.base import Layout, Point

_STEPS = ((0, -2), (0, 2), (-1, -1), (-1, 1), (1, -1), (1, 1))


@dataclass(frozen=True)
class Hexagons(Layout):
    tile = "hexagon"
    tile_height = 2 / sqrt(3)

    row_lengths: tuple[int, ...]

    @classmethod
    def with_side(cls, side: int) -> "Hexagons":
        """One large hexagon."""
        return cls((*range(side, 2 * side - 1), *range(2 * side - 1, side - 1, -1)))

    @property
    def lengths(self) -> Sequence[int]:
        return self.row_lengths

    @property
    def can_wrap(self) -> bool:
        """Whether opposite edges fit into each other."""
        return len(set(self.lengths)) == 1 and len(self.lengths) % 2 == 0

    @cached_property
    def indents(self) -> tuple[int, ...]:
        """In half cells. A row is centred if that fits it to the row above, and else half a cell right."""
        first = self.lengths[0]
        starts = [(length - first + row) % 2 - length for row, length in enumerate(self.lengths)]
        leftmost = min(starts)
        return tuple(start - leftmost for start in starts)

    @cached_property
    def points(self) -> Sequence[Point]:
        return [
            (indent / 2 + column + 0.5, (0.75 * row + 0.5) * self.tile_height)
            for row, (indent, length) in enumerate(zip(self.indents, self.lengths, strict=True))
            for column in range(length)
        ]

    @property
    def title(self) -> Message:
        return plural("A board of {count} hexagon", "A board of {count} hexagons", self.cell_count)

    @property
    def written_size(self) -> str | None:
        side = self.lengths[0]
        return str(side) if side > 1 and self == self.with_side(side) else self.rows_text

    def neighbours(self, cell: int, *, wrap: bool = False) -> set[int]:
        (row, column), rows, found = self.place(cell), len(self.lengths), set()
        for down, right in _STEPS:
            other = (row + down) % rows if wrap else row + down
            if 0 <= other < rows:
                place = (self.indents[row] + 2 * column + right - self.indents[other]) // 2
                if wrap or 0 <= place < self.lengths[other]:
                    found.add(self.row_starts[other] + place % self.lengths[other])
        return found
