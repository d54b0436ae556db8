"""Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, each part a stream of bits in hexadecimal.

Example: in `2x1:d,8`, the matrix d = 1101 says that button 1 changes both cells and button 2 only the second.
The grid 8 = 1000 lights the first cell, and its last two bits are padding.

>>> board, rules = read_flip_id("2x1:d,8")
>>> board, rules.table
(<Board 10>, {0: (0, 1), 1: (1,)})
"""

import re
from collections.abc import Sequence

import numpy as np

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.text import read_size
from fekr.core.values import size_text
from fekr.lights import limits
from fekr.lights.board import Board, Digits
from fekr.lights.layout.base import Squares
from fekr.lights.options import RULES
from fekr.lights.position import Position
from fekr.lights.rules import CUSTOM, Rules
from fekr.lights.wiring import Wiring
from fekr.reading.captions import is_title, report_title
from fekr.reading.sheets import Sheet
from fekr.reading.sources import Line
from fekr.reading.tatham import read_save_file

# A square board may give one side. That looks like a labelled row, so more of the ID must fit.
_START = re.compile(
    r"""[\s"']*([0-9]++)(?:x([0-9]++)|(?=[cr]\#|[cr]?:[0-9a-f]{4,}+,[0-9a-f])) [cr]?([:\#])(?=\w)""",
    re.IGNORECASE | re.VERBOSE,
)


def is_flip_id(text: str) -> bool:
    return _START.match(text) is not None


def saved_sheets(text: str) -> list[Sheet]:
    """The board of a save file, after its moves."""
    if not (saved := read_save_file(text, "Flip")):
        return []
    board, rules = read_flip_id(saved.id)
    position = Position(board, board.cleared(), Wiring(rules, board.layout))
    for _, (row, column) in saved.clicks:
        if row >= board.size[0] or column >= board.size[1]:
            raise InputError(msg("The save file has a move that is not on its board."))
        position = position.press(row * board.size[1] + column)
    facts = [f"rules: {RULES.write(rules.text)}", f"size: {size_text(board.size)}"]
    return [Sheet([Line(1, row) for row in position.board.rows], facts=facts)]


def find_flip_id(text: Sequence[Line], symbols: str) -> str | None:
    """The ID in a text that has only titles above it. A long ID may be wrapped over several lines."""
    filled = [line for line in text[:100] if line.text.strip()]
    start = next((index for index, line in enumerate(filled) if is_flip_id(line.text)), None)
    if start is None or not all(is_title(line.text, symbols) for line in filled[:start]):
        return None
    for line in filled[:start]:
        report_title(line)
    return "".join(line.text for line in text if line.number >= filled[start].number)


def read_flip_id(text: str) -> tuple[Board, Rules]:
    start = _START.match(text)
    if start is None or start[3] == "#":
        raise InputError(
            msg("An ID with # holds a seed for Flip, not a board. Copy the ID under Game, Specific instead.")
        )
    size = read_size(f"{start[2] or start[1]}x{start[1]}")
    count = size[0] * size[1]
    check_limit(count, limits.MAX_FLIP_CELLS, msg("cells on a board"))
    matrix, _, grid = "".join(text[start.end() :].split()).strip("\"'").partition(",")
    effects = _bits(matrix, count * count).reshape(count, count)
    table = {button: tuple(np.flatnonzero(row).tolist()) for button, row in enumerate(effects)}
    classic = Wiring(Rules(), Squares(*size))
    is_classic = all(list(cells) == classic.reach(button) for button, cells in table.items())
    return Board(_bits(grid, count).reshape(size)), Rules() if is_classic else Rules(CUSTOM, table=table)


def _bits(digits: str, count: int) -> Digits:
    length = (count + 3) // 4
    if len(digits) != length or not re.fullmatch(r"[0-9a-fA-F]*", digits):
        problem = msg(
            "This Flip ID is damaged: a part of it should be {expected} hexadecimal digits.", expected=length
        )
        raise InputError(problem)
    packed = bytes.fromhex(digits + "0" * (length % 2))
    return np.unpackbits(np.frombuffer(packed, np.uint8), count=count)
