"""Checks that a tree follows its one-step method, by making each of its choices again."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import batches, require_time
from fekr.check.mastermind.codes import Game
from fekr.check.mastermind.forecasts import rating_seconds
from fekr.check.mastermind.replies import Codes, Numbers
from fekr.check.mastermind.splits import class_sizes, reply_table
from fekr.check.mastermind.trees import Visit, visits, written
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Json

Rating: TypeAlias = Callable[[Numbers], NDArray[Any]]
"""From a row of class sizes for each guess to a number for each guess. The lowest is played."""

RATINGS: dict[str, Rating | None] = {
    "simple": None,  # It plays the first secret left.
    "knuth": lambda sizes: sizes.max(axis=1),
    "expected": lambda sizes: np.square(sizes, dtype=np.int64).sum(axis=1),
    "entropy": lambda sizes: (sizes * np.log(np.maximum(sizes, 1), dtype=float)).sum(axis=1),
    "parts": lambda sizes: sizes.shape[1] - np.count_nonzero(sizes, axis=1),
}

_ROUNDING = 1e-13  # Sums of logarithms that differ by less than this part are a tie.


def departure(game: Game, tree: Json, method: str, *, chooses_first: bool, budget: Budget) -> Message | None:
    """A place where the tree does not play the method's guess, if there is one."""
    rating = RATINGS[method]
    if rating:
        require_time(rating_seconds(game.count, game.guesses.shape[1]), budget)
    found = 0
    for visit in visits(game, tree):
        budget.require()
        budget.report(msg("Following the method"), found, game.count)
        found += game.win in visit.replies
        if not (visit.clues or chooses_first):
            continue
        if (choice := game.text(_choice(game, rating, visit, budget))) == visit.node["guess"]:
            continue
        guesses = {"guess": visit.node["guess"], "choice": choice}
        if visit.clues:
            clues = written(visit.clues)
            return msg("After {clues} it plays {guess}, and the method {choice}.", clues=clues, **guesses)
        return msg("It opens with {guess}, and the method with {choice}.", **guesses)
    return None


def _choice(game: Game, rating: Rating | None, visit: Visit, budget: Budget) -> Codes:
    """Ties go to a guess that may be the secret, and then to the first.

    No rating has a better guess than one that tells all the secrets apart, as the first of two does.
    """
    secrets, count = visit.secrets, visit.secrets.shape[1]
    if rating is None or count <= 2:
        return secrets[:, 0]
    rated = _rate(game, rating, secrets, secrets, budget)
    if rated.min() == rating(np.ones((1, count), np.int32))[0]:
        return secrets[:, rated.argmin()]
    legal = game.guesses.compress(game.allowed(game.guesses, visit.clues), axis=1)
    guesses = np.hstack([secrets, legal])
    rated = np.concatenate([rated, _rate(game, rating, legal, secrets, budget)])
    return guesses[:, np.argmax(rated <= rated.min() * (1 + _ROUNDING))]


def _rate(game: Game, rating: Rating, guesses: Codes, secrets: Codes, budget: Budget) -> NDArray[Any]:
    some = batches(guesses.shape[1], secrets.shape[1], budget)
    return np.concatenate(
        [rating(class_sizes(reply_table(game, guesses[:, each], secrets))) for each in some]
    )
