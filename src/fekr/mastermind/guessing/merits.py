"""The merit of every guess at once, which is the search's hottest step. `bounds` defines the terms."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.scoring import Classes

Subset: TypeAlias = tuple[int, ...]  # Secrets, as sorted rows of the search's table.
Merits: TypeAlias = NDArray[np.unsignedinteger[Any]]

STEPS_A_CALL = 15_000  # The overhead of a call to NumPy, in steps.
_COMPARISONS_A_STEP = 4


def fits_in_bits(win: int) -> bool:
    """Whether each reply can have a bit of one word, which makes merits cheap."""
    return win < 64


def merit_counter(classes: Classes, as_guess: NDArray[np.intp], budget: Budget) -> Callable[[Subset], Merits]:
    """`as_guess` has the column in which each secret is the guess."""
    table, win = classes
    bits = np.left_shift(1, table, dtype=np.min_scalar_type(1 << win)) if fits_in_bits(win) else None

    def by_bits(secrets: Subset) -> Merits:
        """OR together a bit for each reply, and count the bits."""
        assert bits is not None
        budget.require(len(secrets) * table.shape[1] + STEPS_A_CALL)
        replies = np.bitwise_or.reduce(bits.take(secrets, axis=0))
        return np.asarray(np.bitwise_count(replies) + (replies >= 1 << win))

    def by_pairs(secrets: Subset) -> Merits:
        """With too many replies for a word of bits: a secret starts a class if no earlier one shares it."""
        count = len(secrets)
        budget.require(count * (count * table.shape[1] // (2 * _COMPARISONS_A_STEP) + STEPS_A_CALL))
        rows, merits = table.take(secrets, axis=0), np.ones(table.shape[1], np.min_scalar_type(count + 1))
        for index in range(1, count):
            merits += np.logical_and.reduce(rows[:index] != rows[index]).view(np.uint8)
        merits[as_guess.take(secrets)] += 1
        return merits

    return by_pairs if bits is None else by_bits
