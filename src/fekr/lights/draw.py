"""Boards, solutions and proofs as SVG that stays legible in black and white."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from fekr.core import svg
from fekr.core.messages import msg
from fekr.core.svg import CELL, INK, PAPER, SHADE
from fekr.core.values import size_text

_LIT = "#f2b632"


def board(
    lines: Sequence[str],
    *,
    states: int = 2,
    marks: Mapping[int, str] | None = None,
    names: Mapping[int, str] | None = None,
    caption: str = "",
) -> str:
    """`marks` rings cells (from 0) with a text in the ring, and `names` writes in their corners."""
    rows, columns, symbols = len(lines), len(lines[0]), "".join(lines)
    numbered = states > 2 or bool(symbols.strip("01_"))
    shapes = []
    for cell, symbol in enumerate(symbols):
        if symbol != "_":
            row, column = divmod(cell, columns)
            parts = _cell(int(symbol), numbered, (marks or {}).get(cell), (names or {}).get(cell))
            shapes.append(
                svg.element("g", "".join(parts), transform=f"translate({column * CELL} {row * CELL})")
            )
    width, height = max(columns * CELL, 8 * len(caption)), (rows + bool(caption)) * CELL
    if caption:
        shapes.append(svg.label(caption, width / 2, height - CELL / 2, size=13))
    return svg.picture(
        width, height, shapes, title=str(msg("A {size} board", size=size_text((rows, columns))))
    )


def marks_for(amounts: Iterable[int], states: int) -> dict[int, str]:
    """A ring for each cell with an amount above 0. With two states that is always 1, and is not written."""
    return {cell: f"×{amount}" if states > 2 else "" for cell, amount in enumerate(amounts) if amount}


def _cell(value: int, numbered: bool, mark: str | None, name: str | None) -> Iterator[str]:
    middle = CELL / 2
    # A lit cell has a heavy edge as well as a colour, which grey print would weaken.
    fill, edge, line = (_LIT, INK, 2) if value else (PAPER, SHADE, 1.5)
    yield svg.element(
        "rect", x=2, y=2, width=CELL - 4, height=CELL - 4, rx=5, fill=fill, stroke=edge, stroke_width=line
    )
    if mark:
        yield svg.element("circle", cx=middle + 4, cy=middle + 4, r=9, fill=INK)
        yield svg.label(mark, middle + 4, middle + 4, size=10, fill=PAPER, bold=True)
    elif mark is not None:
        yield svg.element("circle", cx=middle, cy=middle, r=7, fill="none", stroke=INK, stroke_width=3)
    if numbered:
        yield svg.label(str(value), 9, 10, size=11) if mark else svg.label(str(value), middle, middle)
    if name:
        yield svg.label(name, CELL - 9 if numbered else 9, 9, size=8)
