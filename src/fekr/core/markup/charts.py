"""Two plain charts in SVG: columns of counts, and bars that compare a few figures."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from fekr.core.markup.svg import ACCENT, INK, SHADE, element, label, picture
from fekr.core.messages import Message

_WIDTH, _HEIGHT = 560, 150
_TEXT = 11
_LETTER = 0.62 * _TEXT
_LINE = 18
_WIDEST_COLUMN = 48
_ROW, _BAR = 44, 16


class Bar(NamedTuple):
    name: str
    value: float
    text: str
    """The value, as it is written."""
    interval: tuple[float, float] | None = None


def columns(names: Sequence[str], counts: Sequence[int], title: Message) -> str:
    """A column for each count. Where there is no room for all the names, evenly spaced ones are written.

    With more counts than pixels across, neighbours share a column, which shows the highest of them.
    """
    highest = max(max(counts), 1)
    pitch = min(_WIDEST_COLUMN, _WIDTH / len(counts))
    left = _LETTER * (len(f"{highest:,}") + 1)
    right, floor = left + pitch * len(counts), _LINE + _HEIGHT
    shapes = []
    for level in sorted({0, highest // 2, highest}):
        y = floor - _HEIGHT * level / highest
        shapes.append(element("path", d=f"M{left:g} {y:g}H{right:g}", stroke=SHADE))
        shapes.append(label(f"{level:,}", left - _LETTER * (len(f"{level:,}") + 1) / 2, y, size=_TEXT))
    sharing, width = ceil(1 / pitch), max(1, 0.8 * pitch)
    has_room_for_counts = pitch >= _LETTER * len(f"{highest:,}")
    for first in range(0, len(counts), sharing):
        count = max(counts[first : first + sharing])
        x = left + (first + 0.5) * pitch
        height = max(1, _HEIGHT * count / highest) if count else 0
        if count:
            shapes.append(_block(x - width / 2, floor - height, width, height))
        if has_room_for_counts:
            shapes.append(label(f"{count:,}", x, floor - height - _LINE / 2, size=_TEXT))
    name_width = _LETTER * (max(map(len, names)) + 2)
    for index in range(0, len(names), _round_step(name_width / pitch)):
        shapes.append(label(names[index], left + (index + 0.5) * pitch, floor + _LINE / 2 + 2, size=_TEXT))
    return picture(right + name_width / 2, floor + _LINE + 2, shapes, title=str(title))


def bars(rows: Sequence[Bar], title: Message, *, most: float | None = None) -> str:
    """Each from 0, under its name and its value. The full width stands for `most`, or for the longest."""
    width = 0.7 * _WIDTH
    scale = width / (most or max(row.value for row in rows))
    shapes = [shape for index, row in enumerate(rows) for shape in _bar(row, index * _ROW, width, scale)]
    return picture(width, len(rows) * _ROW, shapes, title=str(title))


def _bar(row: Bar, top: float, width: float, scale: float) -> Iterator[str]:
    yield label(row.name, 0, top + _LINE / 2, size=_TEXT + 1, anchor="start")
    yield label(row.text, width, top + _LINE / 2, size=_TEXT + 1, anchor="end", bold=True)
    yield _block(0, top + _LINE, width, _BAR, SHADE)
    yield _block(0, top + _LINE, scale * row.value, _BAR)
    if row.interval:
        low, high = (scale * end for end in row.interval)
        y = top + _LINE + _BAR / 2
        whisker = f"M{low:g} {y - 5:g}v10m0 -5H{high:g}m0 -5v10"
        yield element("path", d=whisker, fill="none", stroke=INK, stroke_width=1.5)


def _block(x: float, y: float, width: float, height: float, fill: str = ACCENT) -> str:
    return element("rect", x=x, y=y, width=width, height=height, fill=fill)


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20... that is no less.

    >>> _round_step(0.4), _round_step(3), _round_step(101)
    (1, 5, 200)
    """
    power = 1
    while 5 * power < least:
        power *= 10
    return next(step * power for step in (1, 2, 5) if step * power >= least)
