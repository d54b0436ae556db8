"""Deals a random board that can be solved."""

from random import Random

import numpy as np

from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.options import read_seed
from fekr.lights.board import Digits
from fekr.lights.rules import Position, Wiring


def random_source(seed: int | None) -> "np.random.Generator":
    """Any whole number is a seed. NumPy alone would refuse a negative one."""
    return np.random.default_rng(Random(str(read_seed(seed))).getrandbits(128))


def deal(goal: Position, random: "np.random.Generator") -> Position:
    """Each unsolved, solvable board is equally likely, since all have the same number of solutions."""
    check_playable(goal.wiring)
    while (position := goal.solved_by(random_presses(goal.wiring, random))).solved:
        pass
    return position


def check_playable(wiring: Wiring) -> None:
    if not any(map(wiring.reach, wiring.buttons)):
        raise InputError(msg("No button changes any cell, so there is no board to deal."))


def random_presses(wiring: Wiring, random: "np.random.Generator") -> Digits:
    return wiring.in_slots(random.integers(wiring.rules.states, size=len(wiring.buttons), dtype=np.uint8))
