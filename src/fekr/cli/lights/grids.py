"""Small pictures of boards, set side by side while they fit the terminal."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeAlias

from rich.text import Text

from fekr.lights.board import HOLE, Board, Digits
from fekr.lights.rules import Rules, Wiring

Picture: TypeAlias = list[Text]

_LIT, _UNLIT, _MARKED = "bold yellow", "dim", "bold cyan"
_GAP = 4


def lights(board: Board, rules: Rules) -> Picture:
    """In `x` and `o` for two states, else in digits, so that it can be pasted back."""
    symbols = "ox" if rules.states == 2 else "0123456789"
    cells = [
        ("_", _UNLIT) if value == HOLE else (symbols[value], _LIT if value else _UNLIT)
        for value in board.cells.ravel().tolist()
    ]
    return _grid(cells, board.size[1])


def marks(wiring: Wiring, amounts: Digits) -> Picture:
    """Where to press, or which cells to watch: `#` for two states, else the amount."""
    symbols = ".#" if wiring.rules.states == 2 else ".123456789"
    cells = [
        ("_", _UNLIT) if cell in wiring.holes else (symbols[amount], _MARKED if amount else _UNLIT)
        for cell, amount in enumerate(amounts.tolist())
    ]
    return _grid(cells, wiring.size[1])


def numbers(wiring: Wiring) -> Picture:
    width = len(str(wiring.cell_count))
    names = ("_" if cell in wiring.holes else str(cell + 1) for cell in range(wiring.cell_count))
    return _grid([(name.rjust(width), _UNLIT) for name in names], wiring.size[1])


def side_by_side(pictures: Iterable[Picture], width: int) -> Text:
    """As many to a band as fit in `width`, with an empty line between bands."""
    return Text("\n\n").join(_band(band) for band in _bands(pictures, width))


def _bands(pictures: Iterable[Picture], width: int) -> Iterator[list[Picture]]:
    band: list[Picture] = []
    for picture in pictures:
        if band and sum(_width(each) + _GAP for each in [*band, picture]) > width:
            yield band
            band = []
        band.append(picture)
    yield band


def _band(pictures: list[Picture]) -> Text:
    widths = [_width(picture) for picture in pictures]
    rows = []
    for lines in zip_longest(*pictures, fillvalue=Text()):
        row = Text("  ")
        for line, width in zip(lines, widths, strict=True):
            row += line + " " * (width - line.cell_len + _GAP)
        row.rstrip()
        rows.append(row)
    return Text("\n").join(rows)


def _width(picture: Picture) -> int:
    return max(line.cell_len for line in picture)


def _grid(cells: Sequence[tuple[str, str]], columns: int) -> Picture:
    rows = (cells[first : first + columns] for first in range(0, len(cells), columns))
    return [Text(" ").join(Text(symbol, style) for symbol, style in row) for row in rows]
