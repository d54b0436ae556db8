"""Grids with no lines at all: marks that stand apart at even distances, as in a terminal."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from fekr.reading.pictures.edges import pooled
from fekr.reading.pictures.fitting import best_pitch, best_rectangle, widest_gap
from fekr.reading.pictures.pitches import MOST_OBLONG, SMALLEST_PITCH
from fekr.reading.pictures.tiles import Floats, Lattice, Pixels, Ruler

_INK = 16
"""The least step in colour, out of 255, that outlines a mark."""
_PITCHES_TRIED = 3
_BINS = 24


def spaced_grids(pixels: Pixels) -> Iterator[Lattice]:
    """The one with the most marks first."""
    planes = pixels.transpose(2, 0, 1).astype(np.int16)
    steps = np.maximum(
        abs(planes[:, 1:, 1:] - planes[:, :-1, 1:]), abs(planes[:, 1:, 1:] - planes[:, 1:, :-1])
    )
    ink = (steps.max(axis=0) > _INK).astype(np.float32)
    sums = np.pad(ink, ((1, 0), (1, 0))).cumsum(axis=0).cumsum(axis=1)
    found = [
        _marked_part(sums, _through_gutters(ink, tall, wide))
        for tall, wide in product(_pitches(ink.T), _pitches(ink))
        if 1 / MOST_OBLONG < tall / wide < MOST_OBLONG
    ]
    return (lattice for score, lattice in sorted(found, reverse=True) if score > 8 and min(lattice.size) > 2)


def _pitches(ink: Floats) -> list[float]:
    """The likeliest pitches across: the peaks of the autocorrelation that rise most from the dip before."""
    bands = pooled(ink.T, 8).T
    size = 1 << (2 * ink.shape[1]).bit_length()
    cycles = np.fft.rfftfreq(size)
    echo = np.fft.irfft((abs(np.fft.rfft(bands, size)) ** 2).sum(axis=0) * np.exp(-((cycles * 12) ** 2)))
    lags = np.arange(SMALLEST_PITCH, ink.shape[1] // 3)
    tops = lags[(echo[lags] > echo[lags - 1]) & (echo[lags] >= echo[lags + 1])]
    return sorted(tops.tolist(), key=lambda lag: echo[lag // 4 : lag].min() - echo[lag])[:_PITCHES_TRIED]


def _through_gutters(ink: Floats, tall: float, wide: float) -> Lattice:
    """Over the whole picture, with its lines where ink that repeats is thinnest."""
    down, across = round(tall), round(wide)
    repeats = ink * (np.roll(ink, down, axis=0) + np.roll(ink, across, axis=1))
    return Lattice(_gutters(repeats.sum(axis=1), tall), _gutters(repeats.sum(axis=0), wide))


def _gutters(profile: Floats, pitch: float) -> Ruler:
    profile = np.minimum(profile, np.quantile(profile, 0.95))  # A frame must not outweigh the marks.
    rough = Ruler(0, pitch, int(len(profile) / pitch))
    pitch = best_pitch(profile, rough, 0.04)
    folded = np.bincount((np.arange(len(profile)) / pitch % 1 * _BINS).astype(int), profile, _BINS)
    first, width = widest_gap(folded > folded.min() + np.ptp(folded) / 6)
    return Ruler((first + width / 2) / _BINS * pitch + 0.5, pitch, 1).extended(len(profile))


def _marked_part(sums: Floats, whole: Lattice) -> tuple[float, Lattice]:
    """Cells with a mark count for the grid, and those with ink across their gutters against it."""
    down, across = (
        np.clip(ruler.marks(), 0, side - 1) for ruler, side in zip(whole, sums.shape, strict=True)
    )

    def ink_in(rows: tuple[Floats, Floats], columns: tuple[Floats, Floats]) -> Floats:
        top, bottom = (np.clip(at, 0, sums.shape[0] - 1).astype(int)[:, None] for at in rows)
        left, right = (np.clip(at, 0, sums.shape[1] - 1).astype(int) for at in columns)
        total = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return np.asarray(total / np.maximum((bottom - top) * (right - left), 1))

    rows, columns = (down[:-1], down[1:]), (across[:-1], across[1:])
    level, upright = ink_in((down - 1, down + 1), columns), ink_in(rows, (across - 1, across + 1))
    # Ink on one side is forgiven, since a frame may run along it.
    crossed = np.sort([level[1:], level[:-1], upright[:, 1:], upright[:, :-1]], axis=0)[2] > 0.02
    scores = np.where(crossed, -2.0, np.where(ink_in(rows, columns) > 0.005, 1.0, -0.1))
    where = best_rectangle(scores)
    # A long level line, as under a title bar, ends the grid. The side of it with fewer marks is dropped.
    for rule in np.flatnonzero(level[where][1:].mean(axis=1) > 0.3) + where[0].start + 1:
        above, below = scores[where[0].start : rule, where[1]], scores[rule : where[0].stop, where[1]]
        (above if above.sum() < below.sum() else below)[:] = -2
    where = best_rectangle(scores)
    return float(scores[where].sum()), whole.part(where)
