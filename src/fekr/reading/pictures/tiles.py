"""A grid's cells, cut out of a picture as small squares."""

from math import ceil, floor, sqrt
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Size

Pixels: TypeAlias = NDArray[np.uint8]
"""Rows, columns, and red, green and blue. Several tiles have one more axis in front."""
Floats: TypeAlias = NDArray[np.floating[Any]]
Numbers: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

SIDE = 32
"""Of a tile, in pixels."""
MAX_SIDE = 100
"""Of a grid, in cells."""


class Ruler(NamedTuple):
    """Evenly spaced cells along one axis, in pixels."""

    start: float
    pitch: float
    cells: int

    @property
    def end(self) -> float:
        return self.start + self.pitch * self.cells

    def marks(self, parts: int = 1) -> NDArray[np.float64]:
        """The bounds of the cells, each cut into so many parts."""
        return np.linspace(self.start, self.end, self.cells * parts + 1)

    def part(self, first: int, last: int) -> "Ruler":
        """From one of its bounds to another. They may lie beyond it."""
        return Ruler(self.start + first * self.pitch, self.pitch, last - first)

    def extended(self, breadth: int) -> "Ruler":
        """Over every cell that is nearly all in a picture so broad."""
        return self.part(
            ceil(-self.start / self.pitch - 0.25), floor((breadth - self.start) / self.pitch + 0.25)
        )

    def scaled(self, factor: float) -> "Ruler":
        return Ruler(self.start * factor, self.pitch * factor, self.cells)


class Lattice(NamedTuple):
    down: Ruler
    across: Ruler

    @property
    def size(self) -> Size:
        return self.down.cells, self.across.cells

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.across.start, self.down.start, self.across.end, self.down.end

    def part(self, where: tuple[slice, slice]) -> "Lattice":
        rows, columns = where
        return Lattice(self.down.part(rows.start, rows.stop), self.across.part(columns.start, columns.stop))

    def scaled(self, factor: float) -> "Lattice":
        return Lattice(self.down.scaled(factor), self.across.scaled(factor))

    def moved(self, down: float, across: float) -> "Lattice":
        pairs = zip(self, (down, across), strict=True)
        return Lattice(*(ruler._replace(start=ruler.start + shift) for ruler, shift in pairs))


def cut(pixels: Pixels, lattice: Lattice, side: int = SIDE) -> Pixels:
    """A tile for each cell, in reading order."""
    rows, columns = lattice.size
    down, across = lattice.down.marks(side), lattice.across.marks(side)
    left = int(np.clip(across[0], 0, pixels.shape[1] - 1))
    pixels = pixels[:, left : max(int(across[-1]), left) + 1]
    tiles = np.empty((rows, columns, side, side, 3), np.uint8)
    for row in range(rows):  # One at a time, since a whole photograph in floats would fill a phone's memory.
        strip = _resampled(pixels, down[row * side :][: side + 1]).swapaxes(0, 1)
        strip = _resampled(strip, across - left).reshape(columns, side, side, 3)
        tiles[row] = strip.swapaxes(1, 2) + 0.5
    return tiles.reshape(-1, side, side, 3)


def _resampled(lines: Pixels | Floats, bounds: NDArray[np.float64]) -> Floats:
    """The mean along the first axis between each two bounds. Past an end, the last line goes on."""
    first = int(np.clip(bounds[0], 0, len(lines) - 1))
    lines = lines[first : max(int(bounds[-1]), first) + 1].astype(np.float32, order="C")
    whole = np.clip(bounds - first, 0, len(lines) - 1).astype(int)
    rest = (bounds - first - whole - 1).astype(np.float32)[:, None, None]
    sums = lines.cumsum(axis=0)[whole] + rest * lines[whole]
    return np.asarray(np.clip(np.diff(sums, axis=0) / np.float32(bounds[1] - bounds[0]), 0, 255))


def factor_for(pixels: Pixels, most: int) -> int:
    """By which to shrink a picture to so many pixels or fewer."""
    return ceil(sqrt(pixels.shape[0] * pixels.shape[1] / most))


def shrunk(pixels: Pixels, factor: int) -> Pixels:
    """The mean of each square of `factor` by `factor` pixels, up to 16 by 16."""
    if factor == 1:
        return pixels
    height, width = (side // factor * factor for side in pixels.shape[:2])
    sums = np.zeros((height // factor, width // factor, 3), np.uint16)
    for down, across in np.ndindex(factor, factor):
        sums += pixels[down:height:factor, across:width:factor]
    return (sums // factor**2).astype(np.uint8)


def distances(these: Floats, those: Floats) -> Floats:
    """The root-mean-square difference between each row of one table and each row of the other."""
    squares = (these**2).sum(axis=1)[:, None] + (those**2).sum(axis=1) - 2 * these @ those.T
    return np.asarray(np.sqrt(np.maximum(squares, 0) / np.float32(these.shape[1])))
