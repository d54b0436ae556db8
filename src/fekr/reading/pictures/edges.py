"""How strongly straight lines run through a picture, however faint they are."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fekr.reading.pictures.tiles import Floats, Pixels, Ruler

_STEPS = np.arange(-255, 256, dtype=np.float32)
_FAINT = 4
"""A step of this much in 255 counts half as much as one from black to white, in a picture with no noise."""


class Edges:
    """The lines that divide one axis: upright ones for the axis across, and level ones for the axis down.

    Steps in colour keep their sign while they are added up along a line. So noise and lettering cancel, and
    a line scores nearly 1.
    """

    def __init__(self, planes: NDArray[np.int16], spread: int) -> None:
        """`planes` has red, green and blue, with the lines running down them.

        Keeps running sums along the lines, so that the strength over any stretch is one subtraction.
        """
        planes, span = np.pad(planes, ((0, 0), (0, 0), (spread, spread)), "edge"), 1 + 2 * spread
        steps = planes[:, :, span:] - planes[:, :, :-span]
        rise, fall = steps.max(axis=0), steps.min(axis=0)
        self.length, self.breadth = steps.shape[1], steps.shape[2] + 1
        steps = np.where(rise > -fall, rise, fall)
        noise = np.median(abs(steps[::7, ::7]))
        softened = _STEPS / (abs(_STEPS) + _FAINT + 3 * noise)
        softened[abs(_STEPS) <= 1] = 0  # So small a step is smooth shading, and no line.
        self._sums = np.zeros((self.length + 1, self.breadth + 1), np.float32)
        np.cumsum(softened.astype(np.float32)[steps + 255], axis=0, out=self._sums[1:, 1:-1])

    def between(self, starts: ArrayLike, ends: ArrayLike) -> Floats:
        """For each stretch along the lines, the strength of a line at each gap between two pixels."""
        first, last = (np.clip(np.rint(at), 0, self.length).astype(int) for at in (starts, ends))
        lengths = np.maximum(last - first, 1).astype(np.float32)[:, None]
        return np.asarray(abs(self._sums[last] - self._sums[first]) / lengths)

    def in_bands(self, height: float, start: float = 0, end: float | None = None) -> Floats:
        """As `between`, for stretches of this length that follow each other."""
        starts = np.arange(start, max((end or self.length) - height / 2, start + 1), height)
        return self.between(starts, starts + height)

    def along_cells(self, ruler: Ruler, share: float) -> Floats:
        """Over the middle `share` of each of the ruler's cells."""
        middles, reach = ruler.marks()[:-1] + ruler.pitch / 2, share * ruler.pitch / 2
        return self.between(middles - reach, middles + reach)


def edges_of(pixels: Pixels, spread: int = 0) -> tuple[Edges, Edges]:
    """For the axis down, and the axis across. An edge also counts `spread` pixels to either side."""
    down, across = (pixels.transpose(axes).astype(np.int16, order="C") for axes in ((2, 1, 0), (2, 0, 1)))
    return Edges(down, spread), Edges(across, spread)


def strongest(lines: Floats, places: NDArray[np.float64], reach: float) -> Floats:
    """In each row, the greatest value within reach of each place."""
    last = lines.shape[1] - 1
    bounds = np.clip(np.rint([places - reach, places + reach + 1]), 0, last).astype(int)
    return np.maximum.reduceat(lines, bounds.T.ravel(), axis=1)[:, ::2]


def pooled(lines: Floats, factor: int) -> Floats:
    """The greatest of every `factor` values in a row."""
    end = lines.shape[1] // factor * factor
    return np.asarray(np.maximum.reduce([lines[:, shift:end:factor] for shift in range(factor)]))
