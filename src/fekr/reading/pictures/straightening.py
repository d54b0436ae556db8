"""Undoes the tilt and the perspective of a photograph, so that a grid's lines run along the axes.

Lines that were parallel meet at a vanishing point. With x and y measured from the picture's centre, the one
that crosses y = 0 at x0 is x = x0 + (lean + fan * x0) * y. The right lean and fan pile the edges up at a
few values of x0.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from fekr.reading.pictures.tiles import Floats, Pixels, factor_for, shrunk

_SURVEYED_PIXELS = 400_000
_WARPED_PIXELS = 2_500_000
_MOST_POINTS = 4000
_STEEPEST = 0.5
_AROUND = np.arange(-2, 3)
_LEAST_GAIN = 1.15
"""How much sharper the lines must get. Those of a screenshot are at their sharpest already."""


class _Points(NamedTuple):
    """On the nearly upright edges. Half the longer side of the picture is 1."""

    x: Floats
    y: Floats
    slopes: Floats
    pixel: float


class _Slant(NamedTuple):
    sharpness: float
    lean: float
    fan: float


def straightened(pixels: Pixels) -> Pixels | None:
    """None for a picture that is straight."""
    grey = _within(pixels, _SURVEYED_PIXELS).sum(axis=2, dtype=np.float32)
    if min(grey.shape) < 32:
        return None
    families = [_edge_points(grey), _edge_points(grey.T)]
    if min(len(points.x) for points in families) < 100:
        return None
    if min(np.mean(abs(points.slopes) < 0.001) for points in families) > 0.25:
        return None  # Only a computer draws so true.
    upright, level = map(_best_slant, families)
    if _is_real(upright, families[0]) or _is_real(level, families[1]):
        return _warped(_within(pixels, _WARPED_PIXELS), upright, level)
    return None


def _is_real(slant: _Slant, points: _Points) -> bool:
    is_visible = abs(slant.lean) + abs(slant.fan) > 1.5 * points.pixel
    return is_visible and slant.sharpness > _LEAST_GAIN * _sharpness(points, 0, 0)


def _within(pixels: Pixels, most: int) -> Pixels:
    return shrunk(pixels, factor_for(pixels, most))


def _edge_points(grey: Floats) -> _Points:
    """Points on strong, nearly upright edges. The slope of each comes from its structure tensor."""
    smooth = grey[:-2] + 2 * grey[1:-1] + grey[2:]
    smooth = smooth[:, :-2] + 2 * smooth[:, 1:-1] + smooth[:, 2:]
    across, down = smooth[1:-1, 2:] - smooth[1:-1, :-2], smooth[2:, 1:-1] - smooth[:-2, 1:-1]
    strength = abs(across)
    is_crest = (strength[:, 1:-1] > strength[:, :-2]) & (strength[:, 1:-1] >= strength[:, 2:])
    rows, columns = np.nonzero((is_crest & (strength[:, 1:-1] > 300))[4:-4, 1:-1])
    step = len(rows) // (3 * _MOST_POINTS) + 1
    rows, columns = rows[::step] + 4, columns[::step] + 2
    around = rows[:, None, None] + np.arange(-4, 5)[:, None], columns[:, None, None] + np.arange(-1, 2)
    xx, xy, yy = (
        (one[around] * other[around]).sum(axis=(1, 2))
        for one, other in ((across, across), (across, down), (down, down))
    )
    slopes = -xy / xx
    chosen = np.flatnonzero((abs(slopes) < _STEEPEST) & (yy / xx - slopes**2 < 0.05))
    chosen = chosen[:: len(chosen) // _MOST_POINTS + 1]
    pixel = 2 / max(grey.shape)
    y, x = (
        (at[chosen] + 2.5 - side / 2) * pixel for at, side in zip((rows, columns), grey.shape, strict=True)
    )
    return _Points(x, y, slopes[chosen], pixel)


def _best_slant(points: _Points) -> _Slant:
    """A robust fit to the edges' own slopes comes near, and a search on ever finer grids does the rest."""
    lean, fan = float(np.median(points.slopes)), 0.0
    for tolerance in (0.1, 0.05, 0.03, 0.02):
        crossings = (points.x - lean * points.y) / (1 + fan * points.y)
        weights = 1 / (1 + ((points.slopes - lean - fan * crossings) / tolerance) ** 2) ** 2
        mean_x, mean_slope = np.average([crossings, points.slopes], axis=1, weights=weights)
        offsets = crossings - mean_x
        trend = (weights * offsets) @ points.slopes / ((weights * offsets) @ offsets + 1)
        fan = float(np.clip(trend, -_STEEPEST, _STEEPEST))
        lean = float(mean_slope - fan * mean_x)
    best = _Slant(0, lean, fan)
    for step in (0.008, 0.003, 0.001):
        near = product(best.lean + step * _AROUND, best.fan + 2 * step * _AROUND)
        best = max(_Slant(_sharpness(points, *slant), *slant) for slant in near)
    return best


def _sharpness(points: _Points, lean: float, fan: float) -> float:
    """The sum of squares of the histogram of x0, which is greatest when the points lie on few lines."""
    crossings = (points.x - lean * points.y) / (1 + fan * points.y)
    bins = ((crossings - crossings.min()) * 2 / points.pixel).astype(int)
    return float((np.convolve(np.bincount(bins), [1, 2, 3, 2, 1]).astype(float) ** 2).sum())


def _warped(pixels: Pixels, upright: _Slant, level: _Slant) -> Pixels:
    """By the homography that sends both vanishing points to infinity."""
    height, width = pixels.shape[:2]
    half = max(height, width) / 2
    across = (np.arange(-0.56 * width, 0.56 * width) / half).astype(np.float32)
    straight = np.empty((int(1.12 * height), len(across), 3), np.uint8)
    flat = np.pad(pixels, ((1, 2), (1, 2), (0, 0)), constant_values=128).reshape(-1, 3)
    for first in range(0, len(straight), 64):
        band = straight[first : first + 64]
        down = ((np.arange(first, first + len(band)) - 0.56 * height) / half).astype(np.float32)[:, None]
        scale = half / np.maximum(1 - level.fan * across - upright.fan * down, 0.1)
        x = np.clip((across + upright.lean * down) * scale + width / 2 + 0.5, 0, width + 1)
        y = np.clip((down + level.lean * across) * scale + height / 2 + 0.5, 0, height + 1)
        corner = y.astype(int) * (width + 3) + x.astype(int)
        right, below = (x % 1)[..., None], (y % 1)[..., None]
        upper, lower = (flat[at] * (1 - right) + flat[at + 1] * right for at in (corner, corner + width + 3))
        band[:] = upper * (1 - below) + lower * below + 0.5
    return straight
