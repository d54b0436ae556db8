"""Finds places for the lamps of a graph, which are the same every time and never overlap.

Each connected part is drawn by itself: a cycle as a ring, a path as a line, and any other part by stress
majorization (Gansner, Koren and North, 2004), which makes distances on the page follow those along links.
That is tried from several starts, and the drawing with the fewest faults is kept.

Inside this module, a point is a complex number.
"""

from collections.abc import Iterator, Sequence
from math import ceil, isqrt, sqrt
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.lights.layout.base import Point

Linked: TypeAlias = Sequence[Sequence[int]]
Points: TypeAlias = NDArray[np.complex128]

_SPACING = 1.5
"""Between the nearest lamps, in widths of a lamp."""
_CHOSEN_SPACINGS = (1, 3)
"""Chosen places keep their scale if their nearest lamps are so far apart."""
_MOST_RELAXED = 400
"""Lamps in the whole graph, since no time limit stops a drawing. A larger one has only rings and lines."""
_MOST_COMPARED = 150
"""Links, in a part whose drawings are compared. That looks at every pair of links."""
_LONGEST_LINE = 8
_STARTS, _ROUNDS = 6, 120
_CLEARANCE = 0.65
"""A link that passes closer to the centre of a lamp seems to end there."""


def arranged(linked: Linked, chosen: Sequence[Point]) -> list[Point]:
    """Chosen places are kept, unless they would leave some lamps on top of others."""
    points = _rescaled(np.array([complex(*point) for point in chosen])) if chosen else None
    if points is None:
        points = _side_by_side(linked)
    corner = _corner(points) - (0.5 + 0.5j)
    return [(round(point.real, 3), round(point.imag, 3)) for point in (points - corner).tolist()]


def _rescaled(points: Points) -> Points | None:
    nearest, span = _nearest(points), _span(points)
    if _CHOSEN_SPACINGS[0] <= nearest <= _CHOSEN_SPACINGS[1] and abs(span) <= 30 * len(points):
        return points
    return points * (_SPACING / nearest) if 0 < abs(span) <= 10 * len(points) * nearest else None


def _side_by_side(linked: Linked) -> Points:
    """Draws each connected part, and packs the drawings in rows (shelf packing) to fill a rough square."""
    may_relax = len(linked) <= _MOST_RELAXED
    drawn = [(part, _drawn(_within(part, linked), may_relax=may_relax)) for part in _parts(linked)]
    boxes = [_span(own) + _SPACING * (1 + 1j) for _, own in drawn]
    width = max(_LONGEST_LINE * _SPACING, sqrt(sum(box.real * box.imag for box in boxes)))
    points, left, top, bottom = np.zeros(len(linked), complex), 0.0, 0.0, 0.0
    for (part, own), box in zip(drawn, boxes, strict=True):
        if left and left + box.real > width:
            left, top = 0, bottom
        points[part] = own - _corner(own) + complex(left, top)
        left, bottom = left + box.real, max(bottom, top + box.imag)
    return points


def _parts(linked: Linked) -> Iterator[list[int]]:
    seen: set[int] = set()
    for lamp in range(len(linked)):
        if lamp not in seen:
            seen.update(part := sorted(_distances(lamp, linked)))
            yield part


def _within(part: list[int], linked: Linked) -> Linked:
    number = {lamp: index for index, lamp in enumerate(part)}
    return [[number[other] for other in linked[lamp]] for lamp in part]


def _distances(start: int, linked: Linked) -> dict[int, int]:
    """By breadth-first search, and in its order."""
    found, queue = {start: 0}, [start]
    for lamp in queue:
        for other in linked[lamp]:
            if other not in found:
                found[other] = found[lamp] + 1
                queue.append(other)
    return found


def _drawn(linked: Linked, *, may_relax: bool) -> Points:
    count, degrees = len(linked), [len(others) for others in linked]
    if set(degrees) == {2}:
        return _ring(_walk(linked))
    if max(degrees) <= 2 or not may_relax:
        return _snake(list(_distances(degrees.index(min(degrees)), linked)))
    apart = np.array([[far for _, far in sorted(_distances(lamp, linked).items())] for lamp in range(count)])
    links = np.array(
        [(lamp, other) for lamp, others in enumerate(linked) for other in others if lamp < other]
    )
    if len(links) > _MOST_COMPARED:
        return _relaxed(_by_landmarks(apart), apart)
    random, ring = Random(0), _ring(_walk(linked))
    scattered = (
        np.array([complex(random.random(), random.random()) for _ in linked]) for _ in range(_STARTS)
    )
    drawings = [_relaxed(start, apart) for start in (_by_landmarks(apart), ring, *scattered)]
    return min([*drawings, ring], key=lambda points: _faults(points, links))


def _walk(linked: Linked) -> list[int]:
    """The lamps in depth-first order, which goes round a cycle."""
    found, stack = dict[int, None](), [0]
    while stack:
        if (lamp := stack.pop()) not in found:
            found[lamp] = None
            stack += reversed(linked[lamp])
    return list(found)


def _ring(order: list[int]) -> Points:
    """Clockwise from the top."""
    radius = _SPACING / (2 * np.sin(np.pi / len(order)))
    points: Points = -1j * radius * np.exp(2j * np.pi * np.argsort(order) / len(order))
    return points


def _snake(order: list[int]) -> Points:
    """A line that turns back at the end of each row."""
    rows = ceil(len(order) / max(_LONGEST_LINE, isqrt(len(order))))
    width = ceil(len(order) / rows)
    row, column = np.divmod(np.argsort(order), width)
    points: Points = _SPACING * (np.where(row % 2, width - 1 - column, column) + 1j * row)
    return points


def _by_landmarks(apart: NDArray[np.int64]) -> Points:
    """A rough start: each axis runs between two distant lamps. Adding a small ring separates any that tie."""
    west = int(apart[0].argmax())
    east = int(apart[west].argmax())
    across = apart[west] - apart[east]
    north = int((apart[west] + apart[east] - abs(across)).argmax())
    south = int((apart[north] - abs(across)).argmax())
    points: Points = across + 1j * (apart[north] - apart[south]) + _ring(list(range(len(apart)))) / len(apart)
    return points


def _relaxed(points: Points, apart: NDArray[np.int64]) -> Points:
    """Stress majorization from these points. `apart` has the number of links between each two lamps."""
    weights = np.where(apart, 1 / np.maximum(apart, 1) ** 2, 0)
    inverse = np.linalg.inv(np.diag(weights.sum(1)) - weights + 1)  # Adding 1 holds the centre at 0.
    for _ in range(_ROUNDS):
        points = inverse @ (weights * apart * _directions(points)).sum(1)
    for _ in range(_ROUNDS // 4):  # Pushes apart lamps with the same neighbours, which crowd together.
        crowding = np.maximum(0.75 - abs(points[:, None] - points), 0)
        points = points + (crowding * _directions(points)).sum(1) / 3
    return _upright(points * (_SPACING / max(_nearest(points), 1e-3)), apart == 1)


def _directions(points: Points) -> Points:
    gaps = points[:, None] - points
    directions: Points = gaps / np.maximum(abs(gaps), 1e-9)
    return directions


def _upright(points: Points, is_linked: NDArray[np.bool_]) -> Points:
    """Turned to lie flat with some link level or upright, and mirrored to put the first lamp top left."""
    along = _directions(points)[is_linked][:_MOST_COMPARED]
    turned = (points * turn.conjugate() for turn in (*along, *along * 1j))
    flat = min(turned, key=lambda each: round(_span(each).imag * (_span(each).real + _span(each).imag), 1))
    order = np.linspace(-1, 1, len(points))
    across, down = (axis if round(order @ axis, 3) >= 0 else -axis for axis in (flat.real, flat.imag))
    upright: Points = across + 1j * down
    return upright


def _faults(points: Points, links: NDArray[np.int64]) -> float:
    """Links that pass under a lamp count most, then links of unequal length, crossings and the size."""
    start, end = points[links[:, 0]], points[links[:, 1]]
    length = abs(end - start)[:, None]
    seen = (points - start[:, None]) / (end - start)[:, None] * length  # With each link along the real axis.
    hidden = (abs(seen.imag) < _CLEARANCE) & (seen.real > 0.1) & (seen.real < length - 0.1)
    straddles = seen.imag[:, links[:, 0]] * seen.imag[:, links[:, 1]] < -1e-6
    crossings, unevenness = (straddles & straddles.T).sum() / 2, length.std() / length.mean()
    return round(float(8 * hidden.sum() + 10 * unevenness + crossings + abs(_span(points))), 1)


def _nearest(points: Points) -> float:
    """The least distance between two points. In order from the left, only near ones need comparing."""
    span = _span(points)
    ordered, least = np.sort(points if span.real >= span.imag else points * 1j), np.inf
    for step in range(1, len(points)):
        gaps = ordered[step:] - ordered[:-step]
        if gaps.real.min() >= least:
            break
        least = min(least, abs(gaps).min())
    return float(least)


def _corner(points: Points) -> complex:
    return complex(points.real.min(), points.imag.min())


def _span(points: Points) -> complex:
    return complex(np.ptp(points.real), np.ptp(points.imag))
