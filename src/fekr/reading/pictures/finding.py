"""Proposes the grids in a picture, looking at it in one way after another."""

from collections.abc import Iterator
from itertools import islice

from fekr.reading.pictures.edges import edges_of
from fekr.reading.pictures.lined import Found, lined_grids, onto_lines
from fekr.reading.pictures.pitches import SMALLEST_PITCH
from fekr.reading.pictures.spaced import spaced_grids
from fekr.reading.pictures.tiles import MAX_SIDE, Lattice, Pixels, factor_for, shrunk

_WORKING_PIXELS = 4_200_000


def find_grids(pixels: Pixels) -> Iterator[Found]:
    """The likeliest first. Each costs time, so take only as many as are needed."""
    factor = factor_for(pixels, _WORKING_PIXELS)
    for found in _grids(shrunk(pixels, factor)):
        if max(found.lattice.size) <= MAX_SIDE:
            yield found._replace(lattice=found.lattice.scaled(factor))


def snapped(pixels: Pixels, rough: Lattice) -> Lattice:
    """A grid that was placed by hand, moved onto the picture's lines. With none near, it stays."""
    factor = factor_for(pixels, _WORKING_PIXELS)
    if min(rough.down.pitch, rough.across.pitch) < factor * SMALLEST_PITCH / 2 or min(rough.size) < 2:
        return rough
    slack = min(0.8 / min(rough.size), 0.15)
    return onto_lines(edges_of(shrunk(pixels, factor)), rough.scaled(1 / factor), slack).scaled(factor)


def _grids(pixels: Pixels) -> Iterator[Found]:
    if min(pixels.shape[:2]) < 2 * SMALLEST_PITCH:
        return
    yield from islice(lined_grids(pixels, edges_of(pixels)), 8)
    for lattice in islice(spaced_grids(pixels), 2):
        yield Found(lattice, is_open=True, ruled=0.8)
    # From further away, round cells have straight sides too, and noise fades.
    for factor in (2, 4, 8):
        if min((pixels := shrunk(pixels, 2)).shape[:2]) >= 2 * SMALLEST_PITCH:
            for found in islice(lined_grids(pixels, edges_of(pixels, spread=1)), 3):
                yield found._replace(lattice=found.lattice.scaled(factor))
