"""Boards, solutions and proofs as SVG that stays legible in black and white."""

from collections.abc import Iterator, Mapping

import numpy as np

from fekr.core import svg
from fekr.core.messages import msg
from fekr.core.svg import CELL, INK, PAPER, SHADE
from fekr.core.values import size_text
from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import HOLE, Board, Digits

_MOST_CELLS = 10_000
_LIT = "#f2b632"


def fits(shown: Board) -> bool:
    """Whether a drawing would be small enough to be of use."""
    return shown.cells.size <= _MOST_CELLS


def board(
    shown: Board,
    *,
    states: int = 2,
    marks: Mapping[int, str] | None = None,
    names: Mapping[int, str] | None = None,
    caption: str = "",
) -> str:
    """`marks` rings cells (from 0) with a text in the ring, and `names` writes in their corners."""
    rows, columns = shown.size
    values = shown.cells.ravel().tolist()
    numbered = states > 2 or any(1 < value != HOLE for value in values)
    shapes = []
    for cell, value in enumerate(values):
        if value != HOLE:
            row, column = divmod(cell, columns)
            parts = _cell(value, numbered, (marks or {}).get(cell), (names or {}).get(cell))
            shapes.append(
                svg.element("g", "".join(parts), transform=f"translate({column * CELL} {row * CELL})")
            )
    width, height = max(columns * CELL, 8 * len(caption)), (rows + bool(caption)) * CELL
    if caption:
        shapes.append(svg.label(caption, width / 2, height - CELL / 2, size=13))
    return svg.picture(width, height, shapes, title=str(msg("A {size} board", size=size_text(shown.size))))


def solution(answer: Solution) -> str:
    """The board with a ring on each cell to press, or over the list of buttons if they are not cells."""
    position = answer.position
    if not position.wiring.buttons_are_cells:
        return board(position.board, states=position.rules.states, caption=" ".join(map(str, answer.presses)))
    return _marked(position.board, position.rules.states, answer.presses.counts)


def proof(answer: Impossible) -> str:
    """The board with a ring on each cell that has a weight."""
    return _marked(answer.position.board, answer.position.rules.states, answer.weights)


def marks_for(amounts: Digits, states: int) -> dict[int, str]:
    """A ring for each cell that has an amount, which it shows unless that can only be 1."""
    return {int(cell): f"×{amounts[cell]}" if states > 2 else "" for cell in np.flatnonzero(amounts)}


def _marked(shown: Board, states: int, amounts: Digits) -> str:
    return board(shown, states=states, marks=marks_for(amounts, states))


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
