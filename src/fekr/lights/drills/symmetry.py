"""Turns a board, and disguises a position in the ways that leave its game the same."""

from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Size
from fekr.lights import limits
from fekr.lights.board import Board
from fekr.lights.design.symmetry import find_symmetry
from fekr.lights.rules import Position

Turn: TypeAlias = NDArray[np.intp]  # A grid that holds, in each place, the cell which moves there.

_TRIES = 20
"""If any symmetry changes a board, at least half of them do."""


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
    """Another board with the same wiring and target, if a symmetry gives one."""
    goal, cells = replace(position, board=position.target), position.board.cells.ravel()
    budget = Budget().share(steps=limits.MOVE_STEPS)
    with suppress(OutOfBudgetError):
        for _ in range(_TRIES):
            symmetry, moved = find_symmetry(goal, goal, budget, random) or {}, cells.copy()
            moved[list(symmetry.values())] = cells[list(symmetry)]
            if (board := position.board.filled(moved)) != position.board:
                return replace(position, board=board)
    return position
