"""Grids that have lines between their cells, or between some of them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fekr.reading.pictures.edges import Edges, pooled, strongest
from fekr.reading.pictures.extent import THUMB, Extent, Survey, grown
from fekr.reading.pictures.fitting import Fit, best_rectangle, fitted
from fekr.reading.pictures.pitches import likely_pitches
from fekr.reading.pictures.tiles import MAX_SIDE, Floats, Lattice, Pixels, Ruler, cut

_FAINTEST_LINE = 0.25
_FAR = 6
"""A grid that grows to this many times its seed is measured and grown again."""


class Found(NamedTuple):
    lattice: Lattice
    is_open: bool
    """There may be more cells beyond an edge."""
    ruled: float
    """The share of its cells' sides that show a line."""


class _Seed(NamedTuple):
    """The part of a grid that has the clearest lines."""

    score: float
    whole: Lattice
    """The seed's lattice, extended over the whole picture."""
    where: tuple[slice, slice]
    """The seed's own rows and columns in that."""
    level: Floats
    """The strength of the line above each cell of the whole, and below the last."""
    upright: Floats


def lined_grids(pixels: Pixels, edges: tuple[Edges, Edges]) -> Iterator[Found]:
    """The clearest first. Each is followed by its seed alone, in case it has grown too far."""
    seeds = [_seed(edges, _rough(edges, *pitches), slack=0.04) for pitches in likely_pitches(*edges)]
    for seed in _varied(filter(None, seeds)):
        # A pitch that was measured on a few cells would drift over many.
        seed = _seed(edges, seed.whole.part(seed.where), slack=0.02) or seed
        whole = _grown(pixels, seed)
        if seed.level[whole.where].size > _FAR * seed.level[seed.where].size:
            seed = _seed(edges, seed.whole.part(whole.where), slack=0.02) or seed
            whole = _grown(pixels, seed)
        core = Extent(seed.where, is_open=True)
        for where, is_open in [whole] if whole.where == core.where else [whole, core]:
            ruled = min((lines[where] > 2 * _FAINTEST_LINE).mean() for lines in (seed.level, seed.upright))
            yield Found(onto_lines(edges, seed.whole.part(where), slack=0.01), is_open, float(ruled))


def onto_lines(edges: tuple[Edges, Edges], rough: Lattice, slack: float) -> Lattice:
    fits = zip(_fits(edges, rough, slack), rough, strict=True)
    return Lattice(*(fit.ruler if fit.face > 0.5 else ruler for fit, ruler in fits))


def _grown(pixels: Pixels, seed: _Seed) -> Extent:
    thumbs = cut(pixels, seed.whole, THUMB).reshape(*seed.whole.size, THUMB, THUMB, 3).astype(np.float32)
    return grown(Survey(thumbs, seed.level > _FAINTEST_LINE, seed.upright > _FAINTEST_LINE), seed.where)


def _varied(seeds: Iterable[_Seed]) -> list[_Seed]:
    """The best first, and only the best of each pitch."""
    kept: list[_Seed] = []
    for seed in sorted(seeds, key=lambda seed: -seed.score):
        pitches = [ruler.pitch for ruler in seed.whole]
        if not any(np.allclose(pitches, [ruler.pitch for ruler in other.whole], 0.05) for other in kept):
            kept.append(seed)
    return kept


def _rough(edges: tuple[Edges, Edges], tall: float, wide: float) -> Lattice:
    """About where lines repeat at these pitches, both down and across."""
    down, across = edges
    whole = Lattice(Ruler(0, tall, int(down.breadth / tall)), Ruler(0, wide, int(across.breadth / wide)))
    repeats = np.minimum(_repeating(down, *whole).T, _repeating(across, *whole[::-1]))
    return whole.part(best_rectangle(repeats - 0.3 * _top(repeats)))


def _seed(edges: tuple[Edges, Edges], rough: Lattice, slack: float) -> _Seed | None:
    """Fits a lattice, and scores its best framed rectangle. Many, large, clear and square cells win."""
    down, across = (
        fit._replace(ruler=fit.ruler.extended(lines.breadth))
        for fit, lines in zip(_fits(edges, rough, slack), edges, strict=True)
    )
    whole = Lattice(down.ruler, across.ruler)
    if min(whole.size) < 2:
        return None
    level, upright = _sides(edges[0], down, across).T, _sides(edges[1], across, down)
    sides = np.array([level[1:], level[:-1], upright[:, 1:], upright[:, :-1]])
    # A cell is framed most by having all four sides, and a little by having a corner.
    framed = (sides.min(axis=0) + np.minimum(sides[:2].max(axis=0), sides[2:].max(axis=0)) / 2) / 1.5
    where = _clearest(framed)
    if framed[where].size < 6 or min(framed[where].shape) < 2:  # Lines may run only between unlike cells.
        where = _clearest(_blurred(sides.mean(axis=0)) * (_blurred(framed) > 0.1 * _top(framed)))
    rows, columns = framed[where].shape
    if min(rows, columns) < 2 or max(rows, columns) > MAX_SIDE:
        return None
    crossings = (rows - 1) * (columns - 1) - 0.9
    clarity = framed[where].mean() ** 2 * (down.sharpness * across.sharpness) ** 0.5
    score = crossings * clarity * (down.ruler.pitch * across.ruler.pitch) ** 0.3
    # Most cells are square, and a pitch that is one gutter too wide can fit a few of them as well.
    score *= 2 if np.isclose(down.ruler.pitch, across.ruler.pitch, rtol=0.03) else 1
    face = min(down.face, across.face)  # Half or less, if each cell is really four.
    return _Seed(float(score) * face * (1 if face > 0.5 else 0.2), whole, where, level, upright)


def _clearest(framed: Floats) -> tuple[slice, slice]:
    """The best rectangle that no row or column without lines cuts in two."""
    top = _top(framed)
    scores = np.minimum(framed, 0.8 * top) - 0.45 * top
    part = scores[best_rectangle(scores)]
    # `part` is a view, so this bars its unlined rows and columns from the second search.
    part[(part.mean(axis=1) < -0.1 * top)[:, None] | (part.mean(axis=0) < -0.1 * top)] = -framed.size
    return best_rectangle(scores)


def _blurred(values: Floats) -> Floats:
    return np.asarray(sliding_window_view(np.pad(values, 1), (3, 3)).mean(axis=(2, 3)))


def _fits(edges: tuple[Edges, Edges], rough: Lattice, slack: float) -> tuple[Fit, Fit]:
    return fitted(edges[0], *rough, slack), fitted(edges[1], *rough[::-1], slack)


def _top(values: Floats) -> float:
    """The mean of the four highest: a maximum that one stray line cannot set."""
    return float(np.sort(values, axis=None)[-4:].mean())


def _repeating(edges: Edges, ruler: Ruler, other: Ruler) -> Floats:
    """For each cell, the strength of its best line that is repeated one pitch to the left or the right."""
    factor = max(int(ruler.pitch / 16), 1)
    halves = edges.in_bands(other.pitch / 2)[: 2 * other.cells]
    lines = pooled((halves[::2] + halves[1::2]) / 2, factor) ** 2
    step = round(ruler.pitch / factor)
    wider = np.pad(lines, ((0, 0), (step + 1, step + 1)))
    wider = np.maximum(np.maximum(wider[:, :-2], wider[:, 2:]), wider[:, 1:-1])
    echoed = np.minimum(lines, wider[:, : -2 * step]) + np.minimum(lines, wider[:, 2 * step :])
    return strongest(echoed, (ruler.marks()[:-1] + ruler.pitch / 2) / factor, step / 2)


def _sides(edges: Edges, fit: Fit, other: Fit) -> Floats:
    """The strength of each cell's sides. The picture's own edge may hide one, so that counts as a line."""
    marks, reach = fit.ruler.marks(), fit.ruler.pitch * max((1 - max(fit.face, 0.5)) / 2 + 0.03, 0.1)
    sides = strongest(edges.along_cells(other.ruler, 0.8 * max(other.face, 0.5)), marks, reach)
    sides[:, (marks < reach + 1) | (marks > edges.breadth - reach - 1)] = 1
    return sides
