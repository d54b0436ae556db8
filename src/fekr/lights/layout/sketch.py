"""Draws a layout in characters, for a terminal and for a lesson in plain text.

>>> from fekr.lights.layout.hexagons import Hexagons
>>> print(*plain(sketch(Hexagons((2, 3, 2)), "xooxoox")), sep="\\n")
 x o
o x o
 o x
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.hexagons import Hexagons

_WIDEST, _HIGHEST = 74, 30
_MOST_LAMPS, _MOST_LINKS_A_LAMP = 60, 2.2
"""Past these, a graph's links would be a blur."""


class Piece(NamedTuple):
    text: str
    cell: int | None = None
    """None for spacing and for links."""


def sketch(layout: Layout, entries: Sequence[str], holes: Set[int] = frozenset()) -> list[list[Piece]]:
    """Rows of text with an entry in each cell's place. A graph that does not fit is listed instead."""
    if isinstance(layout, Graph):
        scales = (3, 2) if max(map(len, layout.linked)) > 2 else (2,)  # Links that branch need more room.
        drawings = (_graph(layout, entries, holes, scale) for scale in scales)
        return next(filter(None, drawings), None) or _listed(entries)
    if isinstance(layout, Hexagons):
        half = max(map(len, entries)) // 2 + 1
        rows = zip(layout.in_rows(range(layout.cell_count)), layout.indents, strict=True)
        return [_row(row, entries, [2 * half - 1] * len(row), indent * half) for row, indent in rows]
    columns = layout.size[1]
    widths = [max(map(len, entries[column::columns])) for column in range(columns)]
    return [_row(row, entries, widths) for row in layout.in_rows(range(layout.cell_count))]


def plain(rows: Iterable[list[Piece]]) -> list[str]:
    return ["".join(piece.text for piece in row).rstrip() for row in rows]


def with_locks(entries: Sequence[str], locked: Set[int]) -> Sequence[str]:
    """A locked cell stands in parentheses. The others get a space there, so that they stay in line."""
    if not locked:
        return entries
    return [f"({entry})" if cell in locked else f" {entry}" for cell, entry in enumerate(entries)]


def _row(cells: Sequence[int], entries: Sequence[str], widths: Sequence[int], indent: int = 0) -> list[Piece]:
    pieces = []
    for cell, width in zip(cells, widths, strict=False):
        pieces += [Piece(" " * indent), Piece(entries[cell], cell)]
        indent = width - len(entries[cell]) + 1
    return pieces


def _listed(entries: Sequence[str]) -> list[list[Piece]]:
    width = max(map(len, entries)) + 1
    count, cells = max(1, _WIDEST // (width + 1)), range(len(entries))
    return [_row(cells[first : first + count], entries, [width] * count) for first in cells[::count]]


def _graph(graph: Graph, entries: Sequence[str], holes: Set[int], scale: int) -> list[list[Piece]] | None:
    """`scale` is the rows of text to a lamp's width."""
    if graph.cell_count > _MOST_LAMPS or len(graph.links) > _MOST_LINKS_A_LAMP * graph.cell_count:
        return None
    texts = [entry.strip() for entry in entries]
    stretch = max(2 * scale, (max(map(len, texts)) + 3) / 1.5)
    width, height = graph.extent  # Rounding about the middle keeps a symmetric drawing so.
    spots = [
        (round(round((y - height / 2) * scale, 1)), round(round((x - width / 2) * stretch, 1)))
        for x, y in graph.points
    ]
    canvas = {
        spot: Piece(sign)
        for one, other in graph.links
        if holes.isdisjoint((one, other))
        for spot, sign in _line(spots[one], spots[other])
    }
    for lamp, ((row, middle), text) in enumerate(zip(spots, texts, strict=True)):
        for column, sign in enumerate(text, start=middle - len(text) // 2):
            if canvas.get((row, column), Piece("")).cell is not None:
                return None
            canvas[row, column] = Piece(sign, lamp)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    if len(rows) > _HIGHEST or len(columns) > _WIDEST:
        return None
    return [_joined(canvas.get((row, column), Piece(" ")) for column in columns) for row in rows]


def _line(start: tuple[int, int], end: tuple[int, int]) -> Iterator[tuple[tuple[int, int], str]]:
    """A character is twice as high as it is wide. No stroke suits a shallow slope, so that is dotted."""
    down, right = end[0] - start[0], end[1] - start[1]
    is_shallow = abs(right) > 2.5 * abs(down)
    steps = abs(right) if not down else abs(right) // 2 if is_shallow else abs(down)
    if is_shallow:
        sign = "·" if down else "-"
    else:
        sign = "|" if 2 * abs(right) < abs(down) else "\\" if down * right > 0 else "/"
    for step in range(1, steps):
        yield (start[0] + round(down * step / steps), start[1] + round(right * step / steps)), sign


def _joined(signs: Iterable[Piece]) -> list[Piece]:
    runs = groupby(signs, lambda sign: sign.cell)
    return [Piece("".join(sign.text for sign in run), cell) for cell, run in runs]
