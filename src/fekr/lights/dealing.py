"""Deals a random board that can be solved."""

from dataclasses import replace
from random import Random

import numpy as np

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.options import read_seed
from fekr.lights.board import Digits
from fekr.lights.position import Position
from fekr.lights.wiring import Wiring


def random_source(seed: int | None) -> "np.random.Generator":
    """Any whole number is a seed. NumPy alone would refuse a negative one."""
    return np.random.default_rng(Random(str(read_seed(seed))).getrandbits(128))


def deal(goal: Position, random: "np.random.Generator") -> Position:
    """Undoes random presses from the goal, until that gives an unsolved board.

    Each unsolved, solvable board is equally likely, since all have the same number of solutions.
    """
    check_playable(goal.wiring)
    while (position := start_for(goal, random_presses(goal.wiring, random), random)).solved:
        pass
    return position


def start_for(goal: Position, presses: Digits, random: "np.random.Generator") -> Position:
    """A position that these presses solve. If any state wins, they lead to a random one."""
    position, states = goal.solved_by(presses), goal.rules.states
    if not goal.wiring.any_state_wins:
        return position
    return replace(
        position, board=goal.board.filled((position.board.cells + int(random.integers(states))) % states)
    )


def check_playable(wiring: Wiring) -> None:
    if not any(map(wiring.reach, wiring.buttons)):
        raise InputError(msg("No button changes any cell, so there is no board to deal."))
    if wiring.any_state_wins and all(
        len(wiring.reach(each)) in (0, len(wiring.lights)) for each in wiring.buttons
    ):
        raise InputError(msg("Every press changes all the cells alike, so there is no board to deal."))


def random_presses(wiring: Wiring, random: "np.random.Generator") -> Digits:
    return wiring.in_slots(random.integers(wiring.rules.states, size=len(wiring.buttons), dtype=np.uint8))
