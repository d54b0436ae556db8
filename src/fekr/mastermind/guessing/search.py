"""The exact total of a position, by branch and bound in NumPy, so that a hint never waits for a compiler.

`bounds` defines the terms. `strategies.compiled` is the same search for long runs, under the same names.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, all_codes, code_at
from fekr.mastermind.scoring import class_sizes, reply_number, reply_table

Subset: TypeAlias = tuple[int, ...]  # Secrets, as sorted rows of the search's table.

_SYMMETRY_PAYS_FROM = 30
_MOST_CACHED = 2_000_000
_STEPS_A_CALL = 15_000  # The overhead of a call to NumPy, in steps.

_size_bounds = cache(size_bounds)


class Search:
    """Searches one position. A guess is a row of `all_codes`. Raises `OutOfBudgetError` when it must stop.

    Example: with 2 pegs and 3 colours, the guess 12 (row 1) leaves classes of 4, 2, 1 and 1 secrets. They
    total 7, 3, 1 and 1, so 12 totals 9 + 12 = 21. The guess 11 (row 0) totals 24.
    >>> from fekr.mastermind.position import read_position
    >>> list(Search(read_position((), pegs=2, colors=3), Budget()).improvements(first=0))
    [(0, 24), (1, 21)]
    """

    def __init__(self, position: Position, budget: Budget) -> None:
        self._rules, self._played, self._budget = position.rules, tuple(position.played), budget
        self._codes, self._as_guess = all_codes(position.rules), position.rows
        self._table = reply_table(position.secrets, self._codes)
        self._win = reply_number(position.rules.win)
        self._bits = np.left_shift(1, self._table, dtype=np.min_scalar_type(1 << self._win))
        self._cache: dict[Subset, tuple[int, bool]] = {}  # A bound, and whether it is the exact total.
        self._root = tuple(range(position.remaining))

    def total_after(self, guess: int) -> int:
        """The least total when this guess is played next."""
        return self._try_guess(self._root, self._played, guess, NEVER)

    def improvements(self, first: int) -> Iterator[tuple[int, int]]:
        """Ever better (guess, total), from `first` to a best one. Ties go to a guess that may win."""
        possible = set(self._as_guess.tolist())
        best, total = first, self.total_after(first)
        yield best, total
        for bound, guess in self._shortlist(self._root, self._played, total + 1):
            limit = total + (guess in possible and best not in possible)
            if bound < limit and (found := self._try_guess(self._root, self._played, guess, limit)) < limit:
                best, total = guess, found
                yield best, total

    def _least_total(self, secrets: Subset, played: tuple[Code, ...], limit: int) -> int:
        """The exact total if it is below the limit; otherwise a bound that reaches the limit."""
        known, exact = self._known_total(secrets)
        if exact or known >= limit:
            return known
        best = limit
        for bound, guess in self._shortlist(secrets, played, limit):
            if max(bound, known) >= best:
                break
            best = min(best, self._try_guess(secrets, played, guess, best))
        self._cache[secrets] = best, best < limit
        return best

    def _try_guess(self, secrets: Subset, played: tuple[Code, ...], guess: int, limit: int) -> int:
        """As `_least_total`, for one guess. Every class gets a cheap bound before any is searched."""
        classes = self._split(secrets, guess)
        total = len(secrets) + sum(2 * len(part) - 1 for part in classes)
        unsettled = []
        for part in classes:
            if len(part) > 2:
                bound, exact = self._known_total(part)
                total += bound - (2 * len(part) - 1)
                if total >= limit:
                    return total
                if not exact:
                    unsettled.append((part, bound))
        played = (*played, code_at(self._rules, guess))
        for part, bound in reversed(unsettled):
            total += self._least_total(part, played, limit - total + bound) - bound
            if total >= limit:
                break
        return total

    def _split(self, secrets: Subset, guess: int) -> list[Subset]:
        """The classes of a guess other than the win, largest first."""
        classes = defaultdict(list)
        replies = self._table[:, guess].tobytes()
        for secret in secrets:
            classes[replies[secret]].append(secret)
        classes.pop(self._win, None)
        return sorted(map(tuple, classes.values()), key=len, reverse=True)

    def _known_total(self, secrets: Subset) -> tuple[int, bool]:
        """The cache's entry. A new set gets the bound that follows from the highest merit."""
        if secrets not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            count, merit = len(secrets), int(self._count_merits(secrets).max())
            bound = max(3 * count - merit, _size_bounds(count, merit).item(count))
            # A merit of n or more leaves only single secrets and at most one pair, so the bound is reached.
            self._cache[secrets] = bound, merit >= count
        return self._cache[secrets]

    def _count_merits(self, secrets: Subset) -> NDArray[np.uint8]:
        """Every guess's merit at once: OR together a bit for each reply, and count the bits."""
        self._budget.require(len(secrets) * len(self._codes) + _STEPS_A_CALL)
        replies = np.bitwise_or.reduce(self._bits.take(secrets, axis=0))
        merits: NDArray[np.uint8] = np.bitwise_count(replies) + (replies >= 1 << self._win)
        return merits

    def _shortlist(self, secrets: Subset, played: tuple[Code, ...], limit: int) -> Iterator[tuple[int, int]]:
        """(bound, guess) for each guess that may beat the limit, lowest bound first."""
        count, merits = len(secrets), self._count_merits(secrets)
        guesses = np.flatnonzero(merits > max(1, 3 * count - limit))
        if count >= _SYMMETRY_PAYS_FROM:
            left = self._codes[self._as_guess.take(secrets)]
            guesses = guesses[distinct_guesses(self._rules, played, left, self._codes[guesses])]
        self._budget.require(10 * count * len(guesses) + 3 * _STEPS_A_CALL)
        sizes = class_sizes(self._table.take(secrets, axis=0).take(guesses, axis=1), self._rules.pegs)[:, :-1]
        bounds = count + _size_bounds(count, int(merits.max())).take(sizes).sum(axis=1)
        order = np.lexsort(((sizes * sizes).sum(axis=1), bounds))
        return zip(bounds[order].tolist(), guesses[order].tolist(), strict=True)
