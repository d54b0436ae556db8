"""Sets up the compiled search for one position, and runs it under a budget."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple, TypeVar

import numpy as np

from fekr.core.budget import Budget
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.limits import MAX_GUESSES
from fekr.mastermind.rules import Rules
from fekr.mastermind.strategies.compiled.bounds import make_bounds
from fekr.mastermind.strategies.compiled.cache import make_cache
from fekr.mastermind.strategies.compiled.search import EVERY_GUESS, least_total
from fekr.mastermind.strategies.compiled.symmetry import make_symmetry
from fekr.mastermind.strategies.compiled.workspace import ALLOWED, TAKEN, UNKNOWN, Table, Workspace
from fekr.mastermind.strategies.tree import Node, Played, Secrets, classes_after, grow, scorer_for

Result = TypeVar("Result")

_CACHE_LINE = 64
_SECRETS_AT_ONCE = 256
_SECONDS_BETWEEN_LOOKS = 0.05


class Problem(NamedTuple):
    rules: Rules
    secrets: Secrets  # All the codes that fit some replies to `played`. Pruning by symmetry relies on that.
    played: Played
    max_guesses: int = MAX_GUESSES  # Counting those already played.
    width: int = EVERY_GUESS
    steps: int = 2**62


class UnfinishedError(Exception):
    """The search was stopped, or ran out of steps. Its solver is of no further use."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Solver:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        self._rules, self._secrets, self._played, self._max_guesses, width, steps = problem
        self._budget, table = budget, _make_table(self._rules, self._secrets, budget)
        self.work = Workspace(
            table=table,
            bounds=make_bounds(table),
            symmetry=make_symmetry(self._rules),
            cache=make_cache(len(self._secrets), self._rules.code_count),
            played=np.zeros(len(self._played) + len(self._secrets) + 1, np.int64),
            ranks=np.zeros(self._rules.code_count, np.int64),
            width=width,
            steps=np.array([0, steps], np.int64),
        )
        self._search(self._secrets[:1], self._played)  # Compile in this thread, which Ctrl-C can interrupt.

    @property
    def steps(self) -> int:
        return int(self.work.steps[TAKEN])

    def least_total(self, limit: int = NEVER) -> tuple[int, int]:
        """The least total and a guess that reaches it, if that is below the limit; otherwise a bound."""
        return self._watched(lambda: self._search(self._secrets, self._played, limit))

    def total_after(self, guess: int) -> int:
        """The least total when this guess is played next."""
        classes, played = classes_after(self._rules, self._secrets, guess).values(), (*self._played, guess)
        rest = self._watched(lambda: sum(self._search(part, played)[0] for part in classes))
        return min(len(self._secrets) + rest, NEVER)

    def tree(self) -> Node:
        """The tree behind the answer of `least_total`. It is quick, since most of its guesses are cached."""
        return self._watched(lambda: grow(self._rules, self._secrets, self._played, self._choose))

    def _choose(self, secrets: Secrets, played: Played) -> int:
        _, guess = self._search(secrets, played)
        if guess == UNKNOWN:  # A narrow search may fail to find again what its cache has dropped.
            raise UnfinishedError(self.steps)
        return guess

    def _search(self, secrets: Secrets, played: Played, limit: int = NEVER) -> tuple[int, int]:
        work, depth = self.work, len(played)
        work.played[:depth] = played
        rows = work.table.as_guess.searchsorted(secrets)
        answer = least_total(work, rows, depth, self._max_guesses - depth, work.table.win, limit)
        if self.steps > work.steps[ALLOWED]:
            raise UnfinishedError(self.steps)
        return answer

    def _watched(self, search: Callable[[], Result]) -> Result:
        """Runs a search in another thread, so that this one can receive Ctrl-C and watch the budget."""
        with ThreadPoolExecutor(1) as thread:
            running = thread.submit(search)
            try:
                while not (wait([running], _SECONDS_BETWEEN_LOOKS).done or self._budget.exhausted):
                    pass
            finally:
                if not running.done():
                    self.work.steps[ALLOWED] = -1
            return running.result()


def _make_table(rules: Rules, secrets: Secrets, budget: Budget) -> Table:
    """Rows are padded to an odd number of cache lines, or a column would crowd into a few cache sets."""
    guesses = rules.code_count
    replies = np.zeros((len(secrets), ((guesses - 1) // _CACHE_LINE + 1 | 1) * _CACHE_LINE), np.uint8)
    for start in range(0, len(secrets), _SECRETS_AT_ONCE):
        if budget.exhausted:
            raise UnfinishedError(0)
        batch = slice(start, start + _SECRETS_AT_ONCE)
        replies[batch, :guesses] = scorer_for(rules).replies(secrets[batch], None)
    return Table(replies, np.array(secrets, np.int64), win=rules.win.number)
