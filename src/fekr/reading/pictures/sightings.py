"""A grid as it was seen in a picture: its tiles, and which of them look alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fekr.core.messages import Listing, all_of, cell_name, msg, plural
from fekr.core.notices import doubt, notify
from fekr.core.options import BOX, Box
from fekr.core.values import Cell, size_text
from fekr.reading.pictures.tiles import SIDE, Floats, Lattice, Mask, Numbers, Pixels, cut, distances

_MANY_CELLS = 1200
_MOST_LOOKS = 600
_FOREIGN = 20
_MOST_NAMED = 9


@dataclass(frozen=True)
class Sighting:
    pixels: Pixels
    lattice: Lattice
    has_doubtful_edges: bool = False
    ruled: float = 1
    """The share of its cells' sides that show a line."""
    is_straightened: bool = False
    """The picture was taken at an angle, so these are not its own pixels."""

    @cached_property
    def tiles(self) -> Pixels:
        return cut(self.pixels, self.lattice)

    @cached_property
    def thumbs(self) -> Floats:
        """Tiles at half their size, in which a shift of a pixel matters less."""
        quarters = (self.tiles[:, down::2, across::2] for down in (0, 1) for across in (0, 1))
        return np.asarray(sum(quarter.astype(np.float32) for quarter in quarters) / 4)

    @cached_property
    def contrasts(self) -> Floats:
        """How far the middle of each tile is from being one colour."""
        return np.asarray(np.ptp(self.thumbs[:, 4:-4, 4:-4], axis=(1, 2)).max(axis=1))

    @cached_property
    def looks(self) -> Numbers:
        """A number for each tile, from 0, the same for those whose middles are all but identical."""
        # A large cell may hold a digit so small that it is a blur in a thumb.
        is_large = self.lattice.down.pitch > 1.25 * SIDE
        middles = self.tiles[:, 4:-4, 4:-4].astype(np.int16) if is_large else self.thumbs[:, 2:-2, 2:-2]
        return _grouped(middles, np.maximum(self.contrasts * (0.5 if is_large else 0.33), 10))

    @property
    def is_chaotic(self) -> bool:
        """No board has so many looks, and telling them all apart would take long."""
        return bool(self.looks.max() >= _MOST_LOOKS)

    @property
    def orderliness(self) -> float:
        """From 0 to 1. A board has lines between its cells, or many cells that are alike."""
        if self.ruled < (0.7 if self.lattice.down.cells * self.lattice.across.cells > _MANY_CELLS else 0.1):
            return 0  # Before any tile is cut, which would take long.
        twins = float((np.bincount(self.looks)[self.looks] > 1).mean())
        return 0 if self.is_chaotic else max(self.ruled, twins)

    def foreign_share(self, kept: tuple[slice, slice]) -> float:
        """The share of the cells outside `kept` that look like none inside it."""
        inside = np.zeros(self.lattice.size, bool)
        inside[kept] = True
        points = self.thumbs.reshape(inside.size, -1)
        return float(
            (distances(points[~inside.ravel()], points[inside.ravel()]).min(axis=1) > _FOREIGN).mean()
        )

    def lookalikes(self) -> Numbers:
        """As `looks`, but as a person would group the tiles."""
        return _grouped(self.thumbs[:, 1:-1, 1:-1], np.maximum(self.contrasts * 0.7, 24))

    def cells(self, which: Mask) -> list[Cell]:
        return [divmod(int(index), self.lattice.across.cells) for index in np.flatnonzero(which)]

    def rows(self, symbols: NDArray[np.str_]) -> tuple[str, ...]:
        return tuple(map("".join, symbols.reshape(self.lattice.size).tolist()))

    def report(self, unsure: Mask) -> None:
        size = size_text(self.lattice.size)
        if self.is_straightened:
            doubt(msg("The picture was taken at an angle, so check its grid of {size}.", size=size))
        else:
            box = BOX.write(Box(*(max(round(edge), 0) for edge in self.lattice.box)))
            notify(msg("The picture has a grid of {size}, in the box {box}.", size=size, box=box))
        if self.has_doubtful_edges:
            doubt(msg("Check the edges of the grid: a row or a column may be missing, or too many."))
        if cells := self.cells(unsure):
            doubt(msg("Hard to read, so check: {cells}.", cells=named(cells)).about(cells=cells))


def named(cells: list[Cell]) -> Listing:
    shown = cells if len(cells) <= _MOST_NAMED + 1 else cells[:_MOST_NAMED]
    rest = (
        [plural("{count} more cell", "{count} more cells", len(cells) - len(shown))] if shown != cells else []
    )
    return all_of([*map(cell_name, shown), *rest])


def _grouped(thumbs: NDArray[Any], tolerances: Floats) -> Numbers:
    """Leader clustering: the first thumb that is left takes all whose every pixel is within its tolerance."""
    points = thumbs.reshape(len(thumbs), -1)
    groups, left = np.zeros(len(points), np.intp), np.arange(len(points))
    while len(left) and groups[left[0]] < _MOST_LOOKS:
        left = left[abs(points[left] - points[left[0]]).max(axis=1) > tolerances[left[0]]]
        groups[left] += 1
    return groups
