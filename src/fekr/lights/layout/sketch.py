"""Draws a layout in characters, for a terminal and for a lesson in plain text.

>>> from fekr.lights.layout.hexagons import Hexagons
>>> print(*plain(sketch(Hexagons((2, 3, 2)), "xooxoox")), sep="\\n")
 x o
o x o
 o x
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from itertools import groupby
from typing import NamedTuple

from fekr.core.values import Cell
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.hexagons import Hexagons

_WIDEST, _HIGHEST = 70, 30
_MOST_LAMPS, _MOST_LINKS_A_LAMP = 60, 2.2
"""Past these, a graph's links would be a blur."""
_NO_DOTS, _DOTS = 0x2800, ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
"""The empty Braille pattern, and what each dot adds to its code point."""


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
    """`scale` is the rows of text to a lamp's width. A character is twice as high as it is wide."""
    if graph.cell_count > _MOST_LAMPS or len(graph.links) > _MOST_LINKS_A_LAMP * graph.cell_count:
        return None
    texts = [entry.strip() for entry in entries]
    stretch = max(2 * scale, (max(map(len, texts)) + 3) / 1.5)
    width, height = graph.extent  # Rounding about the middle keeps a symmetric drawing so.
    if scale * (height - 1) > _HIGHEST or stretch * (width - 1) > _WIDEST:
        return None
    spots = [
        (round(round((y - height / 2) * scale, 1)), round(round((x - width / 2) * stretch, 1)))
        for x, y in graph.points
    ]
    canvas = _lines((spots[one], spots[other]) for one, other in graph.links if not holes & {one, other})
    for lamp, ((row, middle), text) in enumerate(zip(spots, texts, strict=True)):
        for column, sign in enumerate(text, start=middle - len(text) // 2):
            if canvas.get((row, column), Piece("")).cell is not None:
                return None
            canvas[row, column] = Piece(sign, lamp)
    rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*canvas, strict=True))
    return [_joined(canvas.get((row, column), Piece(" ")) for column in columns) for row in rows]


def _lines(ends: Iterable[tuple[Cell, Cell]]) -> dict[Cell, Piece]:
    """In Braille patterns, whose 4 rows of 2 dots can follow any slope."""
    dots: defaultdict[Cell, int] = defaultdict(int)
    for (top, left), (bottom, right) in ends:
        down, across = 4 * (bottom - top), 2 * (right - left)
        steps = max(abs(down), abs(across))
        for step in range(steps):
            row, dot_row = divmod(4 * top + 2 + down * step // steps, 4)
            column, dot_column = divmod(2 * left + 1 + across * step // steps, 2)
            dots[row, column] |= _DOTS[dot_row][dot_column]
    return {spot: Piece(chr(_NO_DOTS + pattern)) for spot, pattern in dots.items()}


def _joined(signs: Iterable[Piece]) -> list[Piece]:
    runs = groupby(signs, lambda sign: sign.cell)
    return [Piece("".join(sign.text for sign in run), cell) for cell, run in runs]
