"""Fits evenly spaced lines to those of a picture."""

from typing import NamedTuple

import numpy as np

from fekr.reading.pictures.edges import Edges, strongest
from fekr.reading.pictures.tiles import Floats, Mask, Ruler

_BINS = 48
_SPECTRUM = 2**14


class Fit(NamedTuple):
    ruler: Ruler
    face: float
    """The share of the pitch that lies between a cell's borders."""
    sharpness: float
    """How well the lines of all the cells fall on each other."""


def fitted(edges: Edges, rough: Ruler, other: Ruler, slack: float = 0.04) -> Fit:
    """The ruler moved onto the lines that run along `other`. Its pitch may change by `slack`.

    With the pitch known, all the cells are laid over each other, so that their borders add up. The widest gap
    between those is the face, and the ruler is shifted to put it in the middle of each cell.
    """
    profile = _profile(edges, other)
    pitch = best_pitch(profile, rough, slack)
    centred = Ruler((rough.start + rough.end - pitch * rough.cells) / 2, pitch, rough.cells)
    places = centred.marks(_BINS)[:-1]
    folded = strongest(profile[None], places, pitch / _BINS / 2).reshape(-1, _BINS).mean(axis=0)
    floor = np.median(folded)
    first, width = widest_gap(folded >= floor + 0.4 * (folded.max() - floor))
    shift = ((first + width / 2 - 0.5) / _BINS) % 1 - 0.5
    return Fit(centred._replace(start=centred.start + shift * pitch), width / _BINS, float(folded.max()))


def _profile(edges: Edges, other: Ruler) -> Floats:
    """How much line there is at each place. One that spans a cell counts for more than the stem of a 1."""
    quarters = edges.in_bands(other.pitch / 4, max(other.start, 0), other.end)
    unbroken = np.minimum.reduce([np.roll(quarters, shift, axis=0) for shift in range(4)])
    return np.asarray(unbroken.mean(axis=0) + (quarters**2).mean(axis=0) / 4)


def best_pitch(profile: Floats, rough: Ruler, slack: float) -> float:
    """The pitch whose harmonics have the most power, which is exact to a small fraction of a pixel."""
    span = profile[max(int(rough.start - rough.pitch / 2), 0) : int(rough.end + rough.pitch / 2) + 1]
    power = abs(np.fft.rfft(span - span.mean(), _SPECTRUM)) ** 2
    pitches = rough.pitch * (1 + np.linspace(-slack, slack, 161))
    harmonics = np.arange(1, min(rough.pitch / 2.2, 24))
    found = np.interp(np.outer(_SPECTRUM / pitches, harmonics), np.arange(len(power)), power)
    return float(pitches[found.sum(axis=1).argmax()])


def widest_gap(is_taken: Mask) -> tuple[int, int]:
    """The start and the width of the longest run of free places, round a circle."""
    if not len(taken := np.flatnonzero(is_taken)):
        return 0, len(is_taken)
    gaps = np.diff(taken, append=taken[0] + len(is_taken)) - 1
    return int(taken[gaps.argmax()]) + 1, int(gaps.max())


def best_rectangle(scores: Floats) -> tuple[slice, slice]:
    """The rows and columns with the largest sum, by Kadane's method for every pair of rows.

    Example:
        >>> best_rectangle(np.array([[-1, -1, -1], [-1, 2, 3], [-1, -1, 2]]))
        (slice(1, 3, None), slice(1, 3, None))
    """
    if scores.shape[0] > scores.shape[1]:
        return best_rectangle(scores.T)[::-1]
    sums = np.pad(scores, ((1, 0), (1, 0))).cumsum(axis=0).cumsum(axis=1)
    best, found = -np.inf, (slice(0), slice(0))
    for top in range(len(scores)):
        bands = sums[top + 1 :] - sums[top]
        gains = bands[:, 1:] - np.minimum.accumulate(bands[:, :-1], axis=1)
        height, last = divmod(int(gains.argmax()), gains.shape[1])
        if gains[height, last] > best:
            best, left = gains[height, last], int(bands[height, : last + 1].argmin())
            found = (slice(top, top + height + 1), slice(left, last + 1))
    return found
