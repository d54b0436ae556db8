"""A grid as it was seen in a picture: its tiles, which of them look alike, and what is drawn on them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.messages import Listing, cell_name, first_few, msg
from fekr.core.notices import doubt, notify
from fekr.core.options import BOX, Box
from fekr.core.values import Cell, size_text
from fekr.reading.pictures import glyphs
from fekr.reading.pictures.tiles import SIDE, Floats, Lattice, Mask, Numbers, Pixels, Ruler, cut, distances

SizeVerdict: TypeAlias = Literal["usual", "possible", "suspect"]

_MANY_CELLS = 1200
_MARGIN = 5
_FEWEST_PIXELS = 20
"""Across a close-up, so that a dot stays a dot."""
_SMALL_MARK = 10
"""A mark that spans fewer of a tile's pixels is looked at more closely."""


@dataclass(frozen=True)
class Sighting:
    pixels: Pixels
    lattice: Lattice
    is_open: bool = False
    """An edge cannot be seen, so there may be more cells beyond it."""
    has_given_size: bool = False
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
    def looks(self) -> Numbers:
        """A number for each tile, from 0, the same for those whose middles are all but identical."""
        # A large cell may hold a digit so small that it is a blur in a thumb.
        is_large = self.lattice.down.pitch > 1.25 * SIDE
        middles = self.tiles[:, 4:-4, 4:-4].astype(np.int16) if is_large else self.thumbs[:, 2:-2, 2:-2]
        return _grouped(middles, np.maximum(self.contrasts * (0.5 if is_large else 0.33), 10))

    @property
    def orderliness(self) -> float:
        """From 0 to 1. A board has lines between its cells, or many cells that are alike."""
        if self.ruled < (0.7 if self.lattice.down.cells * self.lattice.across.cells > _MANY_CELLS else 0.1):
            return 0  # Before any tile is cut, which would take long.
        return max(self.ruled, float((np.bincount(self.looks)[self.looks] > 1).mean()))

    def lookalikes(self) -> Numbers:
        """As `looks`, but as a person would group the tiles."""
        return _grouped(self.thumbs[:, 1:-1, 1:-1], np.maximum(self.contrasts * 0.7, 24))

    def glyph_chances(self) -> Floats:
        """For each look, the chance of each digit and each `Glyph`."""
        members = [np.flatnonzero(self.looks == look) for look in range(self.looks.max() + 1)]
        chances = np.eye(glyphs.KINDS, dtype=np.float32)[[glyphs.Glyph.NOTHING] * len(members)]
        faintest = max(self.contrasts.max() / 12, 12)  # Anything fainter is the noise of compression.
        if marked := [look for look, cells in enumerate(members) if self.contrasts[cells].mean() > faintest]:
            chances[marked] = glyphs.chances(np.array([self._portrait(members[look]) for look in marked]))
        # Noise splits one look into several, so those that are close share their chances.
        middles = np.array([self.thumbs[cells, 3:-3, 3:-3].mean(axis=0) for cells in members])
        inks = middles.std(axis=(1, 2)).mean(axis=1)[self.looks][chances[self.looks, 1:9].sum(axis=1) > 0.9]
        points, reach = middles.reshape(len(members), -1), max(np.median(inks) / 5, 1) if len(inks) else 1
        weights = (
            np.exp(-(np.minimum(distances(points, points) / reach, 3) ** 4)) * np.bincount(self.looks) ** 0.5
        )
        return np.asarray(weights @ chances / weights.sum(axis=1, keepdims=True))

    def strangers(self, kinds: Numbers) -> Mask:
        """The cells that look like no other of their kind, though it has others. -1 is for no kind."""
        points = self.thumbs[:, 3:-3, 3:-3] - glyphs.backgrounds(self.tiles)[:, None, None]
        points, found = points.reshape(len(points), -1), np.zeros(len(points), bool)
        for cell in np.flatnonzero((np.bincount(self.looks)[self.looks] == 1) & (kinds.ravel() >= 0)):
            apart = np.sort(
                distances(points[kinds.ravel() == kinds.flat[cell]], points[cell : cell + 1]).ravel()
            )
            found[cell] = len(apart) > 1 and apart[1] > 0.75 * np.sqrt((points[cell] ** 2).mean())
        return found.reshape(kinds.shape)

    def cells(self, which: Mask) -> list[Cell]:
        return [divmod(int(index), self.lattice.across.cells) for index in np.flatnonzero(which)]

    def rows(self, symbols: NDArray[np.str_]) -> tuple[str, ...]:
        return tuple(map("".join, symbols.reshape(self.lattice.size).tolist()))

    def report(self, unsure: Mask, *, size_is: SizeVerdict) -> None:
        size = size_text(self.lattice.size)
        if self.is_straightened:
            doubt(msg("The picture was taken at an angle, so check its grid of {size}.", size=size))
        else:
            box = BOX.write(Box(*(max(round(edge), 0) for edge in self.lattice.box)))
            notify(msg("The picture has a grid of {size}, in the box {box}.", size=size, box=box))
        if not self.has_given_size and (size_is == "suspect" or (size_is == "possible" and self.is_open)):
            doubt(msg("Check the edges of the grid: a row or a column may be missing, or too many."))
        if cells := self.cells(unsure):
            doubt(msg("Hard to read, so check: {cells}.", cells=named(cells)).about(cells=cells))

    @cached_property
    def contrasts(self) -> Floats:
        """How far the middle of each tile is from being one colour."""
        return np.asarray(np.ptp(self.thumbs[:, 4:-4, 4:-4], axis=(1, 2)).max(axis=1))

    def _portrait(self, cells: Numbers) -> Pixels:
        """The mean of these tiles, which is free of their noise. For a small mark, a close-up of one."""
        tile: Pixels = self.tiles[cells].mean(axis=0).astype(np.uint8)
        inked = np.argwhere(glyphs.ink(tile[None])[0, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN, 0] > 0.35) + _MARGIN
        if not len(inked) or (span := np.ptp(inked, axis=0).max() + 1) > _SMALL_MARK:
            return tile
        share = max(2.2 * span / SIDE, _FEWEST_PIXELS / self.lattice.down.pitch)
        if share > 0.8:
            return tile
        corner = (inked.min(axis=0) + inked.max(axis=0) + 1) / 2 / SIDE - share / 2
        corner += divmod(int(cells[0]), self.lattice.across.cells)
        close_up = (
            Ruler(ruler.start + ruler.pitch * at, ruler.pitch * share, 1)
            for ruler, at in zip(self.lattice, corner, strict=True)
        )
        return np.asarray(cut(self.pixels, Lattice(*close_up))[0])


def named(cells: list[Cell]) -> Listing:
    return first_few([cell_name(cell) for cell in cells[:9]])


def _grouped(thumbs: NDArray[Any], tolerances: Floats) -> Numbers:
    """Each group is the first thumb that is left, and all that nowhere differ from it by its tolerance."""
    points = thumbs.reshape(len(thumbs), -1)
    groups, left = np.zeros(len(points), np.intp), np.arange(len(points))
    while len(left):
        left = left[abs(points[left] - points[left[0]]).max(axis=1) > tolerances[left[0]]]
        groups[left] += 1
    return groups
