"""Sets up the compiled search for one position, and runs it under a budget."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import NamedTuple, TypeVar

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.limits import MAX_GUESSES
from fekr.mastermind.rules import Rules
from fekr.mastermind.strategies.compiled.bounds import make_bounds
from fekr.mastermind.strategies.compiled.cache import make_cache
from fekr.mastermind.strategies.compiled.demands import make_demands
from fekr.mastermind.strategies.compiled.search import EVERY_GUESS, least_total
from fekr.mastermind.strategies.compiled.symmetry import make_symmetry
from fekr.mastermind.strategies.compiled.table import make_table
from fekr.mastermind.strategies.compiled.workspace import ALLOWED, TAKEN, UNKNOWN, Numbers, Workspace
from fekr.mastermind.strategies.tree import (
    Node,
    Played,
    Secrets,
    classes_after,
    grow,
    legal_guesses,
    scorer_for,
)

Result = TypeVar("Result")

_SECONDS_BETWEEN_LOOKS = 0.05


class Problem(NamedTuple):
    rules: Rules
    secrets: Secrets  # All the codes that fit some replies to `played`. Pruning by symmetry relies on that.
    played: Played
    max_guesses: int = MAX_GUESSES  # Counting those already played.
    width: int = EVERY_GUESS
    steps: int = 2**62
    openings: tuple[int, ...] | None = None
    """If nothing is played, only these first guesses need be tried. The answer may still be another."""


class UnfinishedError(Exception):
    """The search was stopped, or ran out of steps. Its solver is of no further use."""

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Solver:
    """Outside it, secrets and guesses are rows of `all_guesses`. The kernels number those that they need."""

    def __init__(self, problem: Problem, budget: Budget) -> None:
        rules, self._secrets, self._played, self._max_guesses, width, steps, openings = problem
        scorer = scorer_for(rules)
        self._rules, self._budget = scorer.rules, budget  # Caches find this copy without comparing its words.
        secrets = self._secret_rows = np.array(self._secrets, np.int64)
        guesses = self._guess_rows = _guesses_needed(problem)
        try:
            table = make_table(scorer, secrets, guesses, budget)
        except OutOfBudgetError:
            raise UnfinishedError(0) from None
        demands = make_demands(self._rules, secrets, guesses)
        self.work = Workspace(
            table=table,
            demands=demands,
            bounds=make_bounds(table),
            symmetry=make_symmetry(self._rules, guesses),
            cache=make_cache(len(secrets), len(guesses), len(demands.holds)),
            openings=np.ones(len(guesses), np.uint8)
            if openings is None
            else np.isin(guesses, openings).view(np.uint8),
            played=np.zeros(len(self._played) + len(self._secrets) + 1, np.int64),
            ranks=np.zeros(len(guesses), np.int64),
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

    def widen(self) -> None:
        """Tries every guess from now on, with the same table. What a narrow search has cached is no proof."""
        self.work.cache.entries.view(np.uint8).fill(0)
        self.work = self.work._replace(width=EVERY_GUESS)

    def total_after(self, guess: int) -> int:
        """The least total when this guess, which must be legal, is played next."""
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
        work.played[:depth] = self._guess_rows.searchsorted(played)
        rows = self._secret_rows.searchsorted(secrets)
        total, guess = least_total(work, rows, depth, self._max_guesses - depth, work.table.win, limit)
        if self.steps > work.steps[ALLOWED]:
            raise UnfinishedError(self.steps)
        return total, UNKNOWN if guess == UNKNOWN else self._guess_rows.item(guess)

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


def _guesses_needed(problem: Problem) -> Numbers:
    """Those played, and those legal now. A guess that hard mode has ruled out never comes back."""
    legal = legal_guesses(problem.rules, problem.secrets, problem.played)
    if legal is None:
        return np.arange(problem.rules.guess_count, dtype=np.int64)
    return np.union1d(legal, np.array(problem.played, np.int64))
