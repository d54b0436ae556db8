"""How every guess splits some secrets into classes: those that give the same reply."""

from collections.abc import Iterator

import numpy as np

from fekr.check.mastermind.codes import Game
from fekr.check.mastermind.replies import Codes, Numbers
from fekr.core.budget import Budget

_PAIRS_A_BATCH = 200_000


def batches(guesses: int, secrets: int, budget: Budget) -> Iterator[slice]:
    """The guesses, so few at a time that memory stays small and the budget is heard."""
    step = 1 + _PAIRS_A_BATCH // secrets
    for start in range(0, guesses, step):
        budget.require()
        yield slice(start, start + step)


def reply_table(game: Game, guesses: Codes, secrets: Codes) -> Numbers:
    """A row a guess, and a column a secret."""
    return game.scoring.numbers(guesses[:, :, None], secrets[:, None, :])


def class_sizes(table: Numbers) -> Numbers:
    """For each row of replies, how often each reply occurs, padded with zeros.

    >>> class_sizes(np.array([[7, 5, 7], [1, 2, 3]])).tolist()
    [[1, 2, 0], [1, 1, 1]]
    """
    ordered = table.astype(np.promote_types(table.dtype, np.int32), order="C")  # Shorter ones sort slowly.
    ordered.sort(axis=1)
    starts_class = np.ones(table.shape, bool)
    starts_class[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    starts = np.flatnonzero(starts_class)
    sizes = np.zeros(table.size, np.int32)
    sizes[starts] = np.diff(starts, append=table.size)
    return sizes.reshape(table.shape)
