"""Scores codes by their rows in `all_codes`: from a table in small games, so that they need no compiler."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.rules import Rules, all_codes
from fekr.mastermind.scoring import Table, class_sizes, reply_table

Rows: TypeAlias = Sequence[int] | NDArray[np.intp]
Sizes: TypeAlias = NDArray[np.integer[Any]]
"""How many secrets give [reply, guess]."""

_MOST_CODES_TABLED = 5_040
_PAIRS_AT_ONCE = 500_000


class Scorer(Protocol):
    """`guesses` of None stands for every code."""

    def replies(self, secrets: Rows, guesses: Rows | None) -> Table: ...

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes: ...


@lru_cache(maxsize=1)
def scorer_for(rules: Rules) -> Scorer:
    if rules.code_count <= _MOST_CODES_TABLED:
        return TableScorer(rules)
    from fekr.mastermind.strategies.compiled.scoring import CompiledScorer

    return CompiledScorer(rules)


class TableScorer:
    def __init__(self, rules: Rules) -> None:
        codes, at_once = all_codes(rules), 1 + _PAIRS_AT_ONCE // rules.code_count
        batches = (codes[start : start + at_once] for start in range(0, len(codes), at_once))
        self._table = np.vstack([reply_table(batch, codes) for batch in batches])
        self._pegs = rules.pegs

    def replies(self, secrets: Rows, guesses: Rows | None) -> Table:
        rows = self._table.take(secrets, axis=0)
        return rows if guesses is None else rows.take(guesses, axis=1)

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        return class_sizes(self.replies(secrets, guesses), self._pegs).T
