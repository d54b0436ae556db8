"""Scores codes by their rows, on demand, for strategies."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.rules import Rules, all_codes
from fekr.mastermind.scoring import Classes, ReplyTable, reply_table

Sizes: TypeAlias = NDArray[np.integer[Any]]  # How many secrets give [reply, guess].
Rows: TypeAlias = Sequence[int] | NDArray[np.intp]  # Row numbers in `all_guesses`.

_SECRETS_AT_ONCE = 252  # Few enough to be counted in a byte.
_PAIRS_AT_ONCE = 500_000


class Scorer:
    """`guesses=None` stands for every code."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._codes, self._pegs = rules, all_codes(rules), rules.pegs
        self._reply_count = rules.reply_count

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        return reply_table(
            self._rules, self._codes[secrets], self._codes if guesses is None else self._codes[guesses]
        )

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        sizes: Sizes = self._count(secrets[:_SECRETS_AT_ONCE], guesses)
        for start in range(_SECRETS_AT_ONCE, len(secrets), _SECRETS_AT_ONCE):
            budget.require(0)
            sizes = sizes.astype(np.int32, copy=False)
            sizes += self._count(secrets[start : start + _SECRETS_AT_ONCE], guesses)
        return sizes

    def _count(self, secrets: Rows, guesses: Rows | None) -> Sizes:
        """One pass a reply, all in bytes. `np.bincount` would widen a large table to eight bytes a pair."""
        table = self.replies(secrets, guesses)
        matches = (np.equal(table, reply).view(np.uint8) for reply in range(self._reply_count))
        return np.array([np.add.reduce(match, dtype=np.uint8) for match in matches])


class TableScorer(Scorer):
    """Scores every pair once, which is the fastest way in a small game."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        batches = np.array_split(self._codes, 1 + rules.code_count**2 // _PAIRS_AT_ONCE)
        self._table = np.vstack([reply_table(rules, batch, self._codes) for batch in batches])

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        rows = self._table.take(secrets, axis=0)
        return rows if guesses is None else rows.take(guesses, axis=1)

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        return Classes(self.replies(secrets, guesses), self._reply_count - 1).sizes().T
