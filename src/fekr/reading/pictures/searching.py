"""Tries the grids of a picture until one looks like the puzzle."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeVar

from fekr.core.errors import InputError, NoBoardError, check_limit
from fekr.core.messages import Message, msg, paragraph
from fekr.core.notices import doubt
from fekr.core.options import BOX, AnyOption, Box
from fekr.core.values import Size
from fekr.reading.pictures.finding import find_grids, snapped
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.straightening import straightened
from fekr.reading.pictures.tiles import Lattice, Pixels, Ruler

MAX_CELLS = 10_000
_PLAUSIBLE, _LIKELY, _CONVINCING = 0.45, 0.74, 0.82


class Interpretation(Protocol):
    """What a puzzle makes of a sighting."""

    @property
    def likeness(self) -> float:
        """From 0 to 1, how much it looks like the puzzle."""

    def report(self) -> None:
        """Tells its assumptions and its doubts."""


Seen = TypeVar("Seen", bound=Interpretation)


def best_seen(
    pixels: Pixels, interpret: Callable[[Sighting], Seen], box: Box | None, size: Size | None
) -> Seen | None:
    """The first grid that is convincing, or else the most plausible. A box with a size is read as it is."""
    if size:
        check_limit(size[0] * size[1], MAX_CELLS, msg("cells in a picture"))
    if box:
        _check_inside(box, pixels)
    if box and size:
        (seen := interpret(_placed(pixels, box, size))).report()
        return seen
    best, likeness = None, 0.0
    for sighting in _sightings(pixels, box, size):
        to_beat = likeness + 0.1 if best else _PLAUSIBLE  # The clearer grids came first, and keep an edge.
        if (order := sighting.orderliness**2) > to_beat and (
            seen := interpret(sighting)
        ).likeness * order > to_beat:
            best, likeness = seen, seen.likeness * order
        if likeness >= _CONVINCING:
            break
    if best:
        best.report()
    if best and likeness < _LIKELY:
        doubt(msg("This does not look quite like a board, so check all of it."))
    return best


def no_board(puzzle: Message, size: AnyOption) -> NoBoardError:
    problem = msg("No {puzzle} board was found in this picture.", puzzle=puzzle)
    advice = msg("If it has one, say where with {box} and {size}.", box=BOX, size=size)
    return NoBoardError(paragraph([problem, advice]))


def _sightings(pixels: Pixels, box: Box | None, size: Size | None) -> Iterator[Sighting]:
    left, top, right, bottom = box or (0, 0, None, None)
    part = pixels[top:bottom, left:right]
    if (upright := straightened(part)) is not None:
        for lattice, is_open, ruled in find_grids(upright):
            if _suits(lattice, size):
                yield Sighting(upright, lattice, is_open, bool(size), ruled, is_straightened=True)
    for lattice, is_open, ruled in find_grids(part):
        if _suits(lattice, size):
            yield Sighting(pixels, lattice.moved(top, left), is_open, bool(size), ruled)


def _suits(lattice: Lattice, size: Size | None) -> bool:
    return size in (None, lattice.size) and lattice.down.cells * lattice.across.cells <= MAX_CELLS


def _placed(pixels: Pixels, box: Box, size: Size) -> Sighting:
    rows, columns = size
    down = Ruler(box.top, (box.bottom - box.top) / rows, rows)
    across = Ruler(box.left, (box.right - box.left) / columns, columns)
    return Sighting(pixels, snapped(pixels, Lattice(down, across)), has_given_size=True)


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
