"""How every guess splits some secrets into classes: those that give the same reply."""

import numpy as np

from fekr.check.mastermind.codes import Game
from fekr.check.mastermind.replies import Codes, Numbers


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
