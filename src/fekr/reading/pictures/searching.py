"""Tries the grids of a picture until one looks like the puzzle."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Generic, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from fekr.core.errors import InputError, NoBoardError, check_limit
from fekr.core.messages import Message, msg, paragraph
from fekr.core.notices import doubt
from fekr.core.options import BOX, AnyOption, Box
from fekr.core.values import Size
from fekr.reading.pictures.finding import find_grids, snapped
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.straightening import straightened
from fekr.reading.pictures.tiles import MAX_SIDE, Lattice, Pixels, Ruler

SizeVerdict: TypeAlias = Literal["usual", "possible", "suspect"]

_MOST_CELLS_READ = 6000
_PLAUSIBLE, _LIKELY, _CONVINCING = 0.45, 0.74, 0.82
"""The likeness from which a grid is accepted, is free of doubt, and ends the search."""


class Interpretation(Protocol):
    """What a puzzle makes of a sighting."""

    @property
    def likeness(self) -> float:
        """From 0 to 1, how much it looks like the puzzle."""

    def report(self) -> None:
        """Tells its assumptions and its doubts."""


Seen = TypeVar("Seen", bound=Interpretation)


class Reader(NamedTuple, Generic[Seen]):
    """What a puzzle brings to a picture."""

    title: Message
    size_option: AnyOption
    interpret: Callable[[Sighting], Seen]
    judge: Callable[[Size], SizeVerdict]


def best_seen(pixels: Pixels, reader: Reader[Seen], box: Box | None, size: Size | None) -> Seen:
    """The first grid that is convincing, or else the most plausible. A box with a size is read as it is."""
    if size:
        check_limit(max(size), MAX_SIDE, msg("cells along a side"))
    if box:
        _check_inside(box, pixels)
    if box and size:
        placed = _placed(pixels, box, size)
        best, likeness = None if placed.is_chaotic else reader.interpret(placed), 1.0
    else:
        best, likeness = _likeliest(_sightings(pixels, box, size, reader.judge), reader.interpret)
    if best is None:
        problem = msg("No {puzzle} board was found in this picture.", puzzle=reader.title)
        advice = msg("If it has one, say where with {box} and {size}.", box=BOX, size=reader.size_option)
        raise NoBoardError(paragraph([problem, advice]))
    best.report()
    if likeness < _LIKELY:
        doubt(msg("This does not look quite like a board, so check all of it."))
    return best


def _likeliest(
    sightings: Iterator[Sighting], interpret: Callable[[Sighting], Seen]
) -> tuple[Seen | None, float]:
    best, likeness, cells_read = None, 0.0, 0
    for sighting in sightings:
        to_beat = likeness + 0.1 if best else _PLAUSIBLE  # The clearer grids came first, and keep an edge.
        if (order := sighting.orderliness**2) > to_beat:
            seen, cells_read = interpret(sighting), cells_read + len(sighting.tiles)
            if seen.likeness * order > to_beat:
                best, likeness = seen, seen.likeness * order
        if likeness >= _CONVINCING or cells_read > _MOST_CELLS_READ:
            break
    return best, likeness


def _sightings(
    pixels: Pixels, box: Box | None, size: Size | None, judge: Callable[[Size], SizeVerdict]
) -> Iterator[Sighting]:
    left, top, right, bottom = box or (0, 0, None, None)
    part = pixels[top:bottom, left:right]
    upright = straightened(part)
    for view in [part] if upright is None else [upright, part]:
        for lattice, is_open, ruled in find_grids(view):
            where = (pixels, lattice.moved(top, left)) if view is part else (view, lattice)
            sighting = Sighting(*where, ruled=ruled, is_straightened=view is not part)
            if size == lattice.size:
                yield sighting
            elif size is None:
                yield _judged(sighting, judge, is_open)


def _judged(sighting: Sighting, judge: Callable[[Size], SizeVerdict], is_open: bool) -> Sighting:
    """A grid of a suspect size may have taken in a title or buttons, so an odd outer row or column is cut."""
    verdict = judge(sighting.lattice.size)
    if verdict != "suspect":
        return replace(sighting, has_doubtful_edges=is_open and verdict != "usual")
    lattice, (rows, columns) = sighting.lattice, sighting.lattice.size
    trims = [(slice(first, first + rows - 1), slice(0, columns)) for first in (0, 1)]
    trims += [(slice(0, rows), slice(first, first + columns - 1)) for first in (0, 1)]
    trims = [kept for kept in trims if min(rows, columns) > 2 and judge(lattice.part(kept).size) != "suspect"]
    if trims and sighting.orderliness:
        kept = max(trims, key=sighting.foreign_share)
        if sighting.foreign_share(kept) >= 0.5:
            lattice = lattice.part(kept)
    return replace(sighting, lattice=lattice, has_doubtful_edges=True)


def _placed(pixels: Pixels, box: Box, size: Size) -> Sighting:
    rows, columns = size
    down = Ruler(box.top, (box.bottom - box.top) / rows, rows)
    across = Ruler(box.left, (box.right - box.left) / columns, columns)
    return Sighting(pixels, snapped(pixels, Lattice(down, across)))


def _check_inside(box: Box, pixels: Pixels) -> None:
    """A little is allowed, since a picture may be cropped through the grid's outer cells."""
    height, width = pixels.shape[:2]
    if box.left >= width or box.top >= height or box.right > 1.1 * width or box.bottom > 1.1 * height:
        problem = msg(
            "{box} reaches outside the picture, which is {width} pixels wide and {height} high.",
            box=BOX,
            width=width,
            height=height,
        )
        raise InputError(problem)
