"""Cells and moves as text: `3,4` and `open 3 4`."""

import re
from collections.abc import Sequence

from fekr.core.errors import InputError
from fekr.core.messages import msg, quoted
from fekr.core.options import Whole
from fekr.core.values import Cell
from fekr.mines.cells import FLAG
from fekr.mines.rules import Action, Move, Position
from fekr.reading.sources import read_text

_CELL = re.compile(r"[(\[]?\s*([0-9]{1,9})[\s,;]+([0-9]{1,9})\s*[)\]]?")
_MOVE = re.compile(r"([a-z]*)[\s,;]*(.*)", re.DOTALL)
_ACTIONS: dict[str, Action] = {"": "open", "o": "open", "f": "flag", "c": "chord"}
_ACTIONS |= {action: action for action in _ACTIONS.values()}


def read_cell(cell: str | Sequence[int]) -> Cell:
    """Text such as `3,4` counts from 1, as commands do; a pair counts from 0, as Python does."""
    if isinstance(cell, str) and (found := _CELL.fullmatch(read_text(cell).strip())):
        return int(found[1]) - 1, int(found[2]) - 1
    if isinstance(cell, tuple | list) and len(cell) == 2:
        return Whole("row").read(cell[0]), Whole("column").read(cell[1])
    raise InputError(msg("A cell is a row and a column, such as 3,4, not {text}.", text=quoted(str(cell))))


def write_cell(cell: Cell) -> str:
    return f"{cell[0] + 1},{cell[1] + 1}"


def read_move(text: str) -> Move:
    found = _MOVE.fullmatch(read_text(text).strip().lower())
    if found and found[1] in _ACTIONS and _CELL.fullmatch(found[2]):
        return Move(_ACTIONS[found[1]], read_cell(found[2]))
    raise InputError(
        msg(
            "{text} is not a move. Type open, flag or chord, then a row and a column: open 3 4",
            text=quoted(text),
        )
    )


def write_move(move: Move) -> str:
    return f"{move.action} {move.cell[0] + 1} {move.cell[1] + 1}"


def move_to_open(position: Position, cell: Cell) -> str:
    """The next move towards opening a cell: a flag has to come off first."""
    return write_move(Move("flag" if position[cell] == FLAG else "open", cell))
