"""Disguises a position by a random symmetry of its rules, which leaves the puzzle the same."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.lights import limits
from fekr.lights.design.symmetry import find_symmetry
from fekr.lights.position import Position

_TRIES = 20
"""The symmetries that fix a board are a subgroup. So if any symmetry changes it, at least half of them do."""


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
