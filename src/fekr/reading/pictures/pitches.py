"""The distances at which lines repeat, from the autocorrelation of a picture's edges."""

from itertools import product
from math import isclose, log2, sqrt
from typing import NamedTuple

import numpy as np

from fekr.reading.pictures.edges import Edges, pooled

SMALLEST_PITCH = 9
_PEAKS_AN_OCTAVE = 6
_PAIRS_AN_OCTAVE = 2
"""Of square cells, and as many of oblong ones."""
MOST_OBLONG = 2


class _Peak(NamedTuple):
    height: float
    pitch: float


def likely_pitches(down: Edges, across: Edges) -> list[tuple[float, float]]:
    """Cells' heights and widths. A few of every scale, since a small board may be lost on a desktop."""
    kinds: dict[tuple[int, bool], list[tuple[float, float, float]]] = {}
    talls, wides = _peaks(down), _peaks(across)
    # Lines of text may drown a pitch down the picture, so each one across is tried for a square cell too.
    talls += [_Peak(peak.height / 2, peak.pitch) for peak in wides if not _is_among(peak, talls)]
    for tall, wide in product(talls, wides):
        fits = tall.pitch < 0.55 * down.breadth and wide.pitch < 0.55 * across.breadth
        if fits and 1 / MOST_OBLONG < tall.pitch / wide.pitch < MOST_OBLONG:
            kind = int(log2(tall.pitch / SMALLEST_PITCH)), isclose(tall.pitch, wide.pitch, rel_tol=0.06)
            kinds.setdefault(kind, []).append((sqrt(tall.height * wide.height), tall.pitch, wide.pitch))
    best = max(map(max, kinds.values()), default=(0,))[0]
    return [
        (tall, wide)
        for (_, is_square), pairs in kinds.items()
        for score, tall, wide in sorted(pairs)[-_PAIRS_AN_OCTAVE:]
        if score > best / (2000 if is_square else 20)
    ]


def _peaks(edges: Edges) -> list[_Peak]:
    peaks: list[_Peak] = []
    least = SMALLEST_PITCH
    while least < edges.breadth / 2:
        highest = sorted(_peaks_from(edges, least))[-_PEAKS_AN_OCTAVE:]
        peaks += [peak for peak in highest if not _is_among(peak, peaks)]
        least *= 2
    return peaks


def _is_among(peak: _Peak, others: list[_Peak]) -> bool:
    return any(isclose(peak.pitch, other.pitch, rel_tol=0.025) for other in others)


def _peaks_from(edges: Edges, least: int) -> list[_Peak]:
    """The autocorrelation's peaks in the octave from `least` up. Much shorter lines hardly count."""
    factor = max(least // 32, 1)
    halves = pooled(edges.in_bands(least / 2), factor)
    lines = (halves[:-1] * halves[1:])[::2] ** 2
    size = 1 << (lines.shape[1] + 2 * least // factor + 4).bit_length()
    power = (abs(np.fft.rfft(lines, size)) ** 2).sum(axis=0)
    cycles = np.fft.rfftfreq(size)
    # A band-pass filter: it drops slow changes, and joins the two peaks of a pitch that is no whole number.
    band = (1 - np.exp(-((cycles * 4 * least / factor) ** 2))) * np.exp(-((cycles * 4) ** 2))
    echo = np.fft.irfft(power * band) * least
    lags = np.arange(least // factor - 1, 2 * least // factor + 1)
    before, at, after = echo[lags - 1], echo[lags], echo[lags + 1]
    tops = (at > 0) & (at > before) & (at >= after)
    fractions = (after - before)[tops] / (2 * at - before - after)[tops] / 2  # The top of a parabola.
    return list(map(_Peak, at[tops].tolist(), ((lags[tops] + fractions) * factor).tolist()))
