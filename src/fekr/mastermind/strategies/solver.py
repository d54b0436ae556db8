"""The compiled search for one position, as Python sees it."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

import numpy as np

from fekr.core.budget import Budget
from fekr.mastermind.limits import MAX_GUESSES
from fekr.mastermind.rules import Rules
from fekr.mastermind.scoring import numbered_replies
from fekr.mastermind.strategies.compiled.bounds import make_bounds
from fekr.mastermind.strategies.compiled.cache import make_cache
from fekr.mastermind.strategies.compiled.search import least_total
from fekr.mastermind.strategies.compiled.symmetry import make_symmetry
from fekr.mastermind.strategies.compiled.workspace import (
    ALLOWED,
    EVERY_GUESS,
    NEVER,
    TAKEN,
    UNKNOWN,
    Table,
    Workspace,
)
from fekr.mastermind.strategies.scorer import scorer_for
from fekr.mastermind.strategies.tree import Node, Played, Secrets, classes_after, grow

Result = TypeVar("Result")

_CACHE_LINE = 64
_SECRETS_AT_ONCE = 256
_SECONDS_BETWEEN_LOOKS = 0.05


class UnfinishedError(Exception):
    """The search was stopped, or ran out of steps. Its solver is of no further use."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Solver:
    """`secrets` must be all those that fit some replies to the `played` guesses: symmetry depends on it."""

    def __init__(
        self,
        rules: Rules,
        secrets: Secrets,
        played: Played,
        budget: Budget,
        *,
        max_guesses: int = MAX_GUESSES,
        width: int = EVERY_GUESS,
        steps: int = 2**62,
    ) -> None:
        self._rules, self._secrets, self._played = rules, secrets, played
        self._budget, self._max_guesses = budget, max_guesses
        table = _make_table(rules, secrets, budget)
        self.work = Workspace(
            table=table,
            bounds=make_bounds(table),
            symmetry=make_symmetry(rules),
            cache=make_cache(len(secrets), rules.code_count),
            played=np.zeros(len(played) + len(secrets) + 1, np.int64),
            ranks=np.zeros(rules.code_count, np.int64),
            width=width,
            meter=np.array([0, steps], np.int64),
        )
        self._least(secrets[:1], played, NEVER)  # Compile in this thread, which Ctrl-C can interrupt.

    @property
    def steps(self) -> int:
        return int(self.work.meter[TAKEN])

    def best(self, limit: int = NEVER) -> tuple[int, int]:
        """The least total and a guess that reaches it, if it is below the limit; else a floor."""
        return self._watched(lambda: self._least(self._secrets, self._played, limit))

    def total_after(self, guess: int) -> int:
        """The least total when this guess is played next."""
        classes, played = classes_after(self._rules, self._secrets, guess).values(), (*self._played, guess)
        rest = self._watched(lambda: sum(self._least(part, played, NEVER)[0] for part in classes))
        return min(len(self._secrets) + rest, NEVER)

    def tree(self) -> Node:
        """The tree of the total that `best` found. Most of its guesses are still in the cache."""
        return self._watched(lambda: grow(self._rules, self._secrets, self._played, self._choose))

    def _choose(self, secrets: Secrets, played: Played) -> int:
        _, guess = self._least(secrets, played, NEVER)
        if guess == UNKNOWN:  # A narrow search need not find again what its cache has forgotten.
            raise UnfinishedError(self.steps)
        return guess

    def _least(self, secrets: Secrets, played: Played, limit: int) -> tuple[int, int]:
        work, depth = self.work, len(played)
        work.played[:depth] = played
        rows = work.table.as_guess.searchsorted(secrets)
        answer = least_total(work, rows, depth, self._max_guesses - depth, work.table.win, limit)
        if work.meter[TAKEN] > work.meter[ALLOWED]:
            raise UnfinishedError(self.steps)
        return answer

    def _watched(self, search: Callable[[], Result]) -> Result:
        """Run the kernel in another thread, so that this one can hear Ctrl-C and watch the budget."""
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(search)
            try:
                while not (wait([running], _SECONDS_BETWEEN_LOOKS).done or self._budget.exhausted):
                    pass
            finally:
                if not running.done():
                    self.work.meter[ALLOWED] = -1
            return running.result()


def _make_table(rules: Rules, secrets: Secrets, budget: Budget) -> Table:
    """Rows are an odd number of cache lines long, so that a column spreads over the processor's cache."""
    guesses = rules.code_count
    replies = np.zeros((len(secrets), ((guesses - 1) // _CACHE_LINE + 1 | 1) * _CACHE_LINE), np.uint8)
    for start in range(0, len(secrets), _SECRETS_AT_ONCE):
        if budget.exhausted:
            raise UnfinishedError(0)
        batch = slice(start, start + _SECRETS_AT_ONCE)
        replies[batch, :guesses] = scorer_for(rules).replies(secrets[batch], None)
    return Table(replies, np.array(secrets, np.int64), win=len(numbered_replies(rules.pegs)) - 1)
