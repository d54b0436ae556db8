"""Scores codes by their rows, and rates guesses by the sizes of their classes, for strategies."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.rules import Rules, all_codes, all_guesses, reply_to
from fekr.mastermind.scoring import Classes, ReplyTable, classes_of, reply_table

Rows: TypeAlias = Sequence[int] | NDArray[np.intp]  # Row numbers in `all_guesses`.
Sizes: TypeAlias = NDArray[np.integer[Any]]
"""The size of [class, guess]. The win is a class, and some are empty."""
Rater: TypeAlias = Callable[[Sizes], Sizes]  # From class sizes to a rating for each guess.

_PAIRS_AT_ONCE = 500_000
_REPLIES_A_COMPARED_SECRET = 4
_MOST_SCORED_SINGLY = 24  # Most positions of a tree are so small that NumPy's overhead would rule.


class Scorer:
    """Scores on demand. `guesses=None` stands for every guess."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self._codes = rules, all_guesses(rules)
        self.reply_numbered = cache(rules.reply_numbered)

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        return reply_table(self.rules, self._codes_of(secrets), self._codes_of(guesses))

    def replies_to(self, guess: int, secrets: Rows) -> ReplyTable:
        if len(secrets) > _MOST_SCORED_SINGLY:
            return self.replies(secrets, [guess])[:, 0]
        code, *hidden = map(tuple, self._codes_of([guess, *secrets]).tolist())
        return np.array([reply_to(self.rules, secret, code).number for secret in hidden], np.uint64)

    def ratings(self, rate: Rater, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        rows = np.arange(len(self._codes)) if guesses is None else np.asarray(guesses)
        at_once, ratings = 1 + _PAIRS_AT_ONCE // len(secrets), []
        for start in range(0, len(rows), at_once):
            budget.require(0)
            batch = guesses if len(rows) <= at_once else rows[start : start + at_once]
            ratings.append(rate(self._class_sizes(secrets, batch)))
        return np.concatenate(ratings, axis=-1)

    def _class_sizes(self, secrets: Rows, guesses: Rows | None) -> Sizes:
        reply_count = self.rules.reply_count
        if len(secrets) * _REPLIES_A_COMPARED_SECRET < min(reply_count, 256):
            return _sizes_by_comparing(self.replies(secrets, guesses))
        if reply_count <= 256:
            return Classes(self.replies(secrets, guesses), reply_count - 1).sizes().T
        return classes_of(self.rules, self._codes_of(secrets), self._codes_of(guesses)).sizes().T

    def _codes_of(self, rows: Rows | None) -> ReplyTable:
        return self._codes if rows is None else self._codes.T.take(rows, axis=1).T


class TableScorer(Scorer):
    """Scores every pair once, which is the fastest way in a small game."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self._table = np.empty((rules.code_count, rules.guess_count), np.min_scalar_type(rules.win.number))
        at_once = 1 + 4 * _PAIRS_AT_ONCE // rules.code_count
        for start in range(0, rules.guess_count, at_once):
            batch = slice(start, start + at_once)
            self._table[:, batch] = reply_table(rules, all_codes(rules), self._codes[batch])

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        if guesses is None:
            return self._table.take(secrets, axis=0)
        if len(secrets) == len(self._table):
            return self._table.take(guesses, axis=1).take(secrets, axis=0)
        return self._table.take(secrets, axis=0).take(guesses, axis=1)

    def replies_to(self, guess: int, secrets: Rows) -> ReplyTable:
        return self._table[secrets, guess]


def _sizes_by_comparing(table: ReplyTable) -> Sizes:
    """For far fewer secrets than replies. A class is listed in the row of its first secret.

    Example: the first and the third secret give the only guess the same reply.
    >>> _sizes_by_comparing(np.uint8([[7], [200], [7]])).tolist()
    [[2], [1], [0]]
    """
    sizes = np.empty(table.shape, np.uint8)
    for index, row in enumerate(table):
        is_alike = table == row
        sizes[index] = np.add.reduce(is_alike.view(np.uint8), dtype=np.uint8) * ~is_alike[:index].any(axis=0)
    return sizes
