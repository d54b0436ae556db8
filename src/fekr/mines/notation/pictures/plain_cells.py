"""Which cells with nothing on them are hidden, and which are an open 0.

No colour says so in every program, but two things do. An open 0 is usually drawn like a digit's cell. And a
patch of plain cells that the numbers cannot do without is hidden, which shows how hidden cells look.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from fekr.mines.cells import count_neighbours, find_patches
from fekr.reading.pictures.glyphs import backgrounds
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.tiles import Floats, Mask, Numbers

_NOISE = 2.5
"""A difference in colour, out of 255, that means nothing."""
_MOST_EXAMPLES = 48


class Faces:
    """How the cells look where no digit covers them: their colour, and their four borders."""

    def __init__(self, sighting: Sighting) -> None:
        thumbs = sighting.thumbs
        borders = thumbs[:, :, :2], thumbs[:, :, -2:], thumbs[:, :1], thumbs[:, -1:]
        self._parts = [part.reshape(len(thumbs), -1) for part in (*borders, backgrounds(sighting.tiles))]
        self._contrasts = sighting.contrasts
        self._distances_to_one = cache(self._measured)

    def distance_to(self, examples: Mask, *, are_plain: bool = False) -> Floats:
        """How far each cell is from looking like one of the examples. Plain ones may differ by a mere dot."""
        chosen = np.flatnonzero(examples)
        if not len(chosen):
            return np.full(examples.shape, 255, np.float32)
        chosen = chosen[:: -(-len(chosen) // _MOST_EXAMPLES)]
        apart = np.array([self._distances_to_one(cell) for cell in chosen.tolist()]).T
        if are_plain:
            apart = np.maximum(apart, abs(self._contrasts[:, None] - self._contrasts[chosen]) / 8)
        return np.asarray(apart.min(axis=1).reshape(examples.shape))

    def _measured(self, cell: int) -> Floats:
        *sides, colour = (np.sqrt(((part - part[cell]) ** 2).mean(axis=1)) for part in self._parts)
        apart = (sum(sides) - np.max(sides, axis=0)) / 3  # One side may be the frame's, or in a shadow.
        return np.asarray(np.maximum(apart, colour))


class Plain(NamedTuple):
    hidden: Mask
    unsure: Mask


def sort_plain(numbers: Numbers, plain: Mask, mines: Mask, faces: Faces) -> Plain:
    """`numbers` is -1 for a cell with no digit: a `plain` one, a mine, or one with a flag or the like."""
    if not (numbers > 0).any():
        return Plain(plain, np.zeros_like(plain))
    marked, to_open = (numbers < 0) & ~plain & ~mines, faces.distance_to(numbers >= 0)
    patches = find_patches(plain)
    zeros = _like_the_digits(
        numbers, patches, _needed(numbers, patches) | _touching(mines, patches) | marked, to_open
    )
    patches = find_patches(plain & ~zeros)
    hidden = _needed(np.where(zeros, 0, numbers), patches) | _touching(mines, patches)

    patches[hidden] = 0
    to_hidden = faces.distance_to(hidden, are_plain=True) if hidden.any() else faces.distance_to(marked)
    # Where no 0 is drawn like a digit's cell, a 0 may look like anything but a hidden cell.
    limit = np.minimum(to_open, faces.distance_to(zeros)) if zeros.any() else to_open / 3
    unlikeness = _patch_means(to_hidden / np.maximum(limit, _NOISE), patches)
    # The cells around a 0 are opened with it, so it seldom touches a hidden one.
    unlikeness[_touching(marked, patches)] /= 3
    unlikeness[_touching(zeros, patches)] *= 4
    looks_both = (np.maximum(to_hidden, to_open) < _NOISE) & ~(numbers == 0).any()
    is_close = (unlikeness > 0.7) & (unlikeness < 1.4) | looks_both
    return Plain(hidden | (patches > 0) & (unlikeness < 1), (patches > 0) & is_close)


def _like_the_digits(numbers: Numbers, patches: Numbers, covered: Mask, to_open: Floats) -> Mask:
    """The plain cells that are drawn like the digits' cells. No cell, if hidden ones are drawn so too."""
    of_covered = np.quantile(to_open[covered], 0.75) if covered.any() else 0
    contrast = max(of_covered, _hidden_contrast(numbers, to_open * (patches > 0)))
    alike = (patches > 0) & (to_open < contrast / 3) & (contrast > _NOISE)
    for patch in set(patches[alike].tolist()) & set(patches[~alike].tolist()):
        inside = patches == patch
        if np.quantile(to_open[inside & ~alike], 0.1) < 2 * to_open[inside & alike].mean() + _NOISE:
            alike[inside] = alike[inside].mean() > 0.5  # It shades from one look to the other, so it is one.
    starved = (_spare(np.where(alike, 0, numbers)) < 0) & (_spare(numbers) >= 0)
    return alike if starved.sum() <= (numbers > 0).sum() // 10 else np.zeros_like(alike)


def _hidden_contrast(numbers: Numbers, to_open: Floats) -> float:
    """How far hidden cells are from looking open. A 3 has three or more, so its third furthest is one."""
    clues = numbers > 0
    around = sliding_window_view(np.pad(to_open, 1), (3, 3))[clues].reshape(-1, 9)
    return float(np.median(np.sort(around)[np.arange(len(around)), -numbers[clues]]))


def _needed(numbers: Numbers, patches: Numbers) -> Mask:
    """The patches without which some number would have too few neighbours left."""
    spare = _spare(numbers)
    clues = (numbers > 0) & (spare >= 0)
    around = sliding_window_view(np.pad(patches, 1), (3, 3))[clues].reshape(-1, 9)
    shares = (around[:, :, None] == around[:, None, :]).sum(axis=2)
    return np.isin(patches, around[shares > spare[clues][:, None]]) & (patches > 0)


def _spare(numbers: Numbers) -> Numbers:
    """How many more neighbours with no digit each number has than it needs for its mines."""
    return count_neighbours(numbers < 0) - numbers


def _touching(cells: Mask, patches: Numbers) -> Mask:
    return np.isin(patches, patches[count_neighbours(cells) > 0]) & (patches > 0)


def _patch_means(values: Floats, patches: Numbers) -> NDArray[np.float64]:
    return np.bincount(patches.ravel(), values.ravel())[patches] / np.bincount(patches.ravel())[patches]
