"""Turns and mirrors a position, in the ways that leave its game the same."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Size
from fekr.lights.board import Board
from fekr.lights.rules import Position, Wiring

Turn: TypeAlias = NDArray[np.intp]  # A grid that holds, in each place, the cell which moves there.


def turns(size: Size) -> list[Turn]:
    """The four quarter turns of a grid. Each brings another edge to the top.

    >>> turns((2, 3))[1].tolist()
    [[2, 5], [1, 4], [0, 3]]
    """
    cells = np.arange(size[0] * size[1]).reshape(size)
    return [np.rot90(cells, quarters) for quarters in range(4)]


def turned(board: Board, turn: Turn) -> Board:
    return Board(board.cells.take(turn))


def disguised(position: Position, random: Random) -> Position:
    """Another board with the same size, rules, holes and target, if any symmetry gives one."""
    size = position.board.size
    symmetries = [each for turn in turns(size) if turn.shape == size for each in (turn, np.fliplr(turn))]
    random.shuffle(symmetries)
    for turn in symmetries:
        board = turned(position.board, turn)
        keeps_target = turned(position.target, turn) == position.target  # A target has the holes too.
        if board != position.board and keeps_target and _keeps_rules(position.wiring, turn):
            return replace(position, board=board)
    return position


def _keeps_rules(wiring: Wiring, turn: Turn) -> bool:
    """Whether each press, once turned, is still the press of some button. Named patterns always are."""
    if wiring.rules.table is None:
        return True
    moved, reaches = turn.ravel().tolist(), [frozenset(wiring.reach(button)) for button in wiring.buttons]
    return Counter(frozenset(moved[cell] for cell in reach) for reach in reaches) == Counter(reaches)
