"""Boards, solutions and proofs as SVG that stays legible in black and white."""

from collections.abc import Iterator, Mapping, Sequence, Set
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from fekr.core.markup import svg
from fekr.core.markup.svg import ACCENT, CELL, INK, PAPER, SHADE
from fekr.lights.layout.base import Layout

LIT, GREY = "#f2b632", "#8a8f99"
_MIDDLE = CELL / 2
# Names keep to the top of a cell, and its value and mark to the bottom, so that none hides another.
_TOP, _BOTTOM = 8.5, 20.5
_LEFT, _RIGHT = 8.5, 21
_WIDTHS = {"square": CELL, "hexagon": 1.3 * CELL, "circle": 1.3 * CELL}
"""Of a tile. What a cell holds is drawn for a square, so the others are wider."""
_NAME_SIZE, _LONGEST_NAME = 9, 12
_MOSAIC_WIDTH, _SWATCH_WIDTH = 600, 44
_SHADES = (LIT, "#d1495b", "#2f80c9", "#3f9b5c", "#8e5bbd", "#8a5a2b", "#4fc3c7", "#f29ac2", "#b5c934")
"""Of the states from 1, in a mosaic."""


def board(
    layout: Layout,
    symbols: str,
    *,
    states: int = 2,
    presses: Sequence[int] = (),
    weights: Sequence[int] = (),
    locked: Set[int] = frozenset(),
    numbered: bool = False,
    letters: Mapping[int, str] | None = None,
    caption: str = "",
) -> str:
    """A cell with `presses` gets a ring, and one with `weights` a diamond. Cells count from 0.

    `symbols` has one for each cell. A graph's lamps are always named, since they have no order to count by.
    """
    has_values, numbered = states > 2 or bool(symbols.strip("01_")), numbered or layout.tile == "circle"
    marks = {cell: _ring(times, has_values) for cell, times in enumerate(presses) if times}
    marks |= {cell: _diamond(weight, has_values) for cell, weight in enumerate(weights) if weight}
    unit, margin = _WIDTHS[layout.tile], _room_for_names(layout)
    centres = [(x * unit + margin, y * unit) for x, y in layout.points]
    shapes = [
        svg.element(
            "path",
            d="M{:g} {:g}L{:g} {:g}".format(*centres[one], *centres[other]),
            stroke=GREY,
            stroke_width=2,
        )
        for one, other in layout.links
        if "_" not in (symbols[one], symbols[other])
    ]
    for cell, (symbol, (x, y)) in enumerate(zip(symbols, centres, strict=True)):
        if symbol == "_":
            continue
        parts = [_light(layout.tile, symbol != "0", cell in locked), marks.get(cell, "")]
        if has_values:
            baseline = _BOTTOM if numbered or marks else _MIDDLE
            parts.append(svg.label(symbol, _LEFT if cell in marks else _MIDDLE, baseline, size=13, bold=True))
        if numbered:
            parts += _names(layout.tile, layout.tag(cell), (letters or {}).get(cell), has_values)
        if margin:
            parts.append(_name_below(layout.name(cell)))
        if cell in locked:
            parts.append(_padlock(layout.tile))
        shapes.append(
            svg.element("g", "".join(parts), transform=f"translate({x - _MIDDLE:g} {y - _MIDDLE:g})")
        )
    width, height = board_size(layout)
    if caption:
        width, height = max(width, 8 * len(caption)), height + CELL
        shapes.append(svg.label(caption, width / 2, height - _MIDDLE, size=13))
    return svg.picture(width, height, shapes, title=str(layout.title))


def board_size(layout: Layout) -> tuple[float, float]:
    """The width and height of a `board` with no caption, inside the picture's border."""
    unit, margin = _WIDTHS[layout.tile], _room_for_names(layout)
    return layout.extent[0] * unit + 2 * margin, layout.extent[1] * unit + margin


def mosaic(layout: Layout, cells: NDArray[np.uint8], marked: NDArray[np.uint8] | None) -> str:
    """A board too large for its details: a dot for each lit cell, hole and mark.

    If a state is above 1, a key under the board gives the colour of each.
    """
    shades = dict(enumerate(_SHADES, start=1))
    shown = [state for state in shades if (cells == state).any()]
    layers = {shades[state]: cells == state for state in shown} | {SHADE: cells > len(shades)}
    if marked is not None:
        layers[INK] = np.resize(marked, cells.shape) != 0
    side = max(2, _MOSAIC_WIDTH // max(cells.shape))
    width, height = side * cells.shape[1], side * cells.shape[0]
    shapes = []
    if shown not in ([], [1]):
        key = {0: PAPER} | {state: shades[state] for state in shown}
        shapes = [
            _swatch(*entry, place * _SWATCH_WIDTH, height + _MIDDLE)
            for place, entry in enumerate(key.items())
        ]
        width, height = max(width, len(key) * _SWATCH_WIDTH), height + CELL
    shapes += [
        svg.element("path", d="".join(_runs(dots)), stroke=colour, transform=f"scale({side}) translate(0 .5)")
        for colour, dots in layers.items()
    ]
    return svg.picture(width, height, shapes, title=str(layout.title))


def _swatch(state: int, colour: str, x: float, y: float) -> str:
    square = svg.element("rect", x=x, y=y - 7, width=14, height=14, fill=colour, stroke=GREY)
    return square + svg.label(str(state), x + 23, y, size=13)


def _room_for_names(layout: Layout) -> float:
    """Beside and below a graph whose names are too long for its lamps, and so stand under them."""
    return _MIDDLE if layout.hides_names(layout.tag) else 0


def _runs(cells: NDArray[np.bool_]) -> Iterator[str]:
    """A stroke for each run of cells in a row."""
    rows, edges = np.diff(cells, prepend=False, append=False).nonzero()
    for row, start, end in zip(rows[::2], edges[::2], edges[1::2], strict=True):
        yield f"M{start} {row}H{end}"


def _light(tile: str, is_lit: bool, is_locked: bool) -> str:
    # A lit cell has a heavy edge as well as a colour, which grey print would weaken.
    fill, edge, line = (LIT, INK, 2) if is_lit else (PAPER, SHADE if tile == "square" else GREY, 1.5)
    look: dict[str, str | float] = {"fill": fill, "stroke": edge, "stroke_width": line}
    if is_locked:
        look |= {"stroke": INK if is_lit else GREY, "stroke_dasharray": "3 2"}
    half = _WIDTHS[tile] / 2 - 2
    if tile == "square":
        return svg.element("rect", x=2, y=2, width=CELL - 4, height=CELL - 4, rx=5, **look)
    if tile == "circle":
        return svg.element("circle", cx=_MIDDLE, cy=_MIDDLE, r=half + 1, **look)
    rise = half / sqrt(3)
    corners = [(0, -2 * rise), (half, -rise), (half, rise), (0, 2 * rise), (-half, rise), (-half, -rise)]
    return svg.element(
        "polygon", points=" ".join(f"{_MIDDLE + x:.1f},{_MIDDLE + y:.1f}" for x, y in corners), **look
    )


def _names(tile: str, tag: str, letter: str | None, has_values: bool) -> Iterator[str]:
    if tile == "square" or (letter and has_values):
        yield svg.label(tag, 5 + 2.4 * len(tag), _TOP, size=8)
    else:
        yield svg.label(tag, _MIDDLE, _TOP - 2, size=10)
    if letter and has_values:
        yield svg.label(letter, CELL - _LEFT, _TOP, size=9, bold=True)
    elif letter:
        yield svg.label(letter, _MIDDLE, _BOTTOM - 1, size=13, bold=True)


def _name_below(name: str) -> str:
    shown = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    width, y = 0.55 * _NAME_SIZE * len(shown), _MIDDLE + _WIDTHS["circle"] / 2 + 0.7 * _NAME_SIZE
    backing = svg.element(
        "path", d=f"M{_MIDDLE - width / 2:g} {y:g}h{width:g}", stroke=PAPER, stroke_width=10
    )
    return backing + svg.label(shown, _MIDDLE, y, size=_NAME_SIZE)


def _padlock(tile: str) -> str:
    """In the top right corner, clear of the cell's name."""
    left = _MIDDLE + _WIDTHS[tile] / 2 - 9
    shackle = svg.element(
        "path", d=f"M{left + 1.5:g} 8v-2a2 2 0 0 1 4 0v2", fill="none", stroke=INK, stroke_width=1.2
    )
    return shackle + svg.element("path", d=f"M{left:g} 7.5h7v5.5h-7z", fill=INK)


def _ring(times: int, has_values: bool) -> str:
    if not has_values:
        return svg.element("circle", cx=_MIDDLE, cy=_BOTTOM, r=5.5, fill="none", stroke=INK, stroke_width=2.5)
    ring = svg.element("circle", cx=_RIGHT, cy=_BOTTOM, r=7.5, fill=PAPER, stroke=INK, stroke_width=1.2)
    return ring + svg.label(f"×{times}", _RIGHT, _BOTTOM, size=8, bold=True)


def _diamond(weight: int, has_values: bool) -> str:
    x, half = (_RIGHT, 8) if has_values else (_MIDDLE, 7)
    outline = f"M{x - half:g} {_BOTTOM:g}l{half} {-half} {half} {half} {-half} {half}z"
    number = svg.label(str(weight), x, _BOTTOM, size=9, fill=PAPER, bold=True) if has_values else ""
    return svg.element("path", d=outline, fill=ACCENT) + number
