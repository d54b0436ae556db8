"""Fields and positions as SVG, from their plain rows. Colour never carries meaning alone."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TypedDict

from fekr.core.markup.svg import ACCENT, CELL, INK, PAPER, SHADE, element, label, picture
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, size_text
from fekr.mines.cells import FLAG, HIDDEN, MINE, Chances, Rows

_MOST_CELLS_DRAWN = 2_500
_HALF = CELL / 2
_RULER = 20
_RULER_INK = "#595e68"
LINE = "#8b9099"
DANGER = "#c8452f"
_SPIKES = element("path", d="M16 6v20M6 16h20M9 9l14 14M23 9L9 23", stroke=INK, stroke_width=2)
_MINE = _SPIKES + element("circle", cx=_HALF, cy=_HALF, r=7, fill=INK)
_POLE = element("path", d="M12 7v18M8 25h10", stroke=INK, stroke_width=2)
_FLAG = element("path", d="M12 7l12 5-12 5z", fill=DANGER) + _POLE
_TICK = element("path", d="M9 17l5 5 9-12", fill="none", stroke=ACCENT, stroke_width=3)


class Marks(TypedDict, total=False):
    """What an answer adds to the drawing of its position."""

    chances: Chances | None
    safe: Collection[Cell]
    mines: Collection[Cell]
    labels: Mapping[Cell, str]
    ringed: Collection[Cell]


def is_drawable(rows: Rows) -> bool:
    """Whether a notebook could hold the drawing. A larger one would take seconds to make."""
    return len(rows) * len(rows[0]) <= _MOST_CELLS_DRAWN


def marked_position(rows: Rows, marks: Marks, *, ruled: bool = False) -> str | None:
    """For a notebook."""
    return draw_position(rows, ruled=ruled, **marks) if is_drawable(rows) else None


def draw_field(rows: Rows, start: Cell | None = None) -> str:
    """Rows of mines, with numbers or without. The first click is ringed."""
    title = msg("A {size} Minesweeper field", size=size_text((len(rows), len(rows[0]))))
    return _grid(rows, lambda _, symbol: _open_cell(symbol), [start] if start else [], title)


def draw_position(
    rows: Rows,
    *,
    chances: Chances | None = None,
    safe: Collection[Cell] = (),
    mines: Collection[Cell] = (),
    labels: Mapping[Cell, str] | None = None,
    ringed: Collection[Cell] = (),
    ruled: bool = False,
) -> str:
    """A hidden cell shows its label, a tick if `safe`, a mine if among `mines`, its flag, or its chance."""
    marks = dict.fromkeys(safe, _TICK) | dict.fromkeys(mines, _MINE)
    marks |= {
        cell: label(text, _HALF, _HALF, size=min(16, 44 / len(text)))
        for cell, text in (labels or {}).items()
        if text
    }

    def face(cell: Cell, symbol: str) -> str:
        if symbol not in HIDDEN + FLAG:
            return _open_cell(symbol)
        chance = chances and chances[cell[0]][cell[1]]
        usual = _FLAG if symbol == FLAG else _chance(chance) if isinstance(chance, float) else ""
        return _square(SHADE) + marks.get(cell, usual)

    title = msg("A {size} Minesweeper position", size=size_text((len(rows), len(rows[0]))))
    return _grid(rows, face, ringed, title, ruled)


def whole_percent(chance: float) -> int:
    """Rounded, but never to 0 or 100 unless it is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def _grid(
    rows: Rows,
    face: Callable[[Cell, str], str],
    ringed: Collection[Cell],
    title: Message,
    ruled: bool = False,
) -> str:
    """If it is `ruled`, its rows and columns are numbered."""
    ring = element("circle", cx=_HALF, cy=_HALF, r=13, fill="none", stroke=ACCENT, stroke_width=2)
    rings = dict.fromkeys(ringed, ring)
    cells = (
        element("g", face((r, c), at) + rings.get((r, c), ""), transform=f"translate({c * CELL} {r * CELL})")
        for r, row in enumerate(rows)
        for c, at in enumerate(row)
    )
    width, height = len(rows[0]) * CELL, len(rows) * CELL
    if not ruled:
        return picture(width, height, cells, title=str(title))
    number = partial(label, size=13, fill=_RULER_INK)
    rulers = [number(str(c + 1), c * CELL + _HALF, -_RULER / 2) for c in range(len(rows[0]))]
    rulers += [number(str(r + 1), -_RULER / 2, r * CELL + _HALF) for r in range(len(rows))]
    shifted = element("g", "".join([*rulers, *cells]), transform=f"translate({_RULER} {_RULER})")
    return picture(width + _RULER, height + _RULER, [shifted], title=str(title))


def _open_cell(symbol: str) -> str:
    return _square(PAPER) + (_MINE if symbol == MINE else _digit(symbol) if symbol.isdigit() else "")


def _square(fill: str) -> str:
    return element("rect", width=CELL, height=CELL, fill=fill, stroke=LINE)


def _digit(symbol: str) -> str:
    if symbol == "0":
        return label(symbol, _HALF, _HALF, fill=LINE)
    return label(symbol, _HALF, _HALF, size=18, bold=True)


def _chance(chance: float) -> str:
    heat = element("rect", width=CELL, height=CELL, fill=DANGER, fill_opacity=round(0.6 * chance, 2))
    return heat + label(f"{whole_percent(chance)}%", _HALF, _HALF, size=11)
