"""The exact cost of a position, by branch and bound in NumPy, so that a hint never waits for a compiler.

The cost of a set of secrets is the fewest guesses that find them all, summed over the secrets:
`len(secrets)` for the next guess, plus the cost of each class into which its replies split the others.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.guessing.symmetry import unlike_guesses
from fekr.mastermind.rules import Code, Rules, all_codes, code_at
from fekr.mastermind.scoring import class_sizes, numbered_replies, reply_table

Secrets: TypeAlias = tuple[int, ...]
"""Rows of the search's table, in order."""

_UNBOUNDED = 10**9
_SYMMETRY_PAYS_FROM = 30
_MOST_KNOWN = 2_000_000
_STEPS_A_CALL = 15_000  # A step is one pair of codes looked at; calling NumPy at all is worth this many.


class Bound(NamedTuple):
    cost: int
    exact: bool


class Search:
    """Searches one position and the positions that follow it. Raises `OutOfBudgetError` when it must stop."""

    def __init__(
        self, rules: Rules, played: Sequence[Code], secrets: NDArray[np.intp], budget: Budget
    ) -> None:
        self._rules, self._played, self._budget = rules, tuple(played), budget
        self._codes = all_codes(rules)
        self._column_of = secrets
        self._table = reply_table(self._codes[secrets], self._codes)
        self._win = len(numbered_replies(rules.pegs)) - 1
        self._bits = np.left_shift(1, self._table, dtype=np.min_scalar_type(1 << self._win))
        self._known: dict[Secrets, Bound] = {}
        self._root = tuple(range(len(secrets)))

    def cost_after(self, guess: int) -> int:
        """The cost of the position when this guess is played next."""
        return self._cost_with(self._root, self._played, guess, _UNBOUNDED)

    def improvements(self, first: int) -> Iterator[tuple[int, int]]:
        """Ever better (guess, cost), from `first` to a best. Of equals, one that may win is better."""
        possible = set(self._column_of.tolist())
        best, cost = first, self.cost_after(first)
        yield best, cost
        for bound, guess in self._candidates(self._root, self._played, cost + 1):
            ceiling = cost + (guess in possible and best not in possible)
            if (
                bound < ceiling
                and (found := self._cost_with(self._root, self._played, guess, ceiling)) < ceiling
            ):
                best, cost = guess, found
                yield best, cost

    def _cost(self, secrets: Secrets, played: tuple[Code, ...], ceiling: int) -> int:
        """Exact if below the ceiling; otherwise a lower bound that reaches the ceiling."""
        floor, exact = self._floor(secrets)
        if exact or floor >= ceiling:
            return floor
        best = ceiling
        for bound, guess in self._candidates(secrets, played, ceiling):
            if max(bound, floor) >= best:
                break
            best = min(best, self._cost_with(secrets, played, guess, best))
        self._known[secrets] = Bound(best, exact=best < ceiling)
        return best

    def _cost_with(self, secrets: Secrets, played: tuple[Code, ...], guess: int, ceiling: int) -> int:
        """As `_cost`, for one guess. Every class gets a cheap bound before any is searched."""
        classes = self._classes(secrets, guess)
        total = len(secrets) + sum(2 * len(part) - 1 for part in classes)
        unsettled = []
        for part in classes:
            if len(part) > 2:
                floor, exact = self._floor(part)
                total += floor - (2 * len(part) - 1)
                if total >= ceiling:
                    return total
                if not exact:
                    unsettled.append((part, floor))
        played = (*played, code_at(self._rules, guess))
        for part, floor in reversed(unsettled):
            total += self._cost(part, played, ceiling - total + floor) - floor
            if total >= ceiling:
                break
        return total

    def _classes(self, secrets: Secrets, guess: int) -> list[Secrets]:
        """The secrets that a guess does not win, by their reply, largest class first."""
        classes = defaultdict(list)
        replies = self._table[:, guess].tobytes()
        for secret in secrets:
            classes[replies[secret]].append(secret)
        classes.pop(self._win, None)
        return sorted(map(tuple, classes.values()), key=len, reverse=True)

    def _floor(self, secrets: Secrets) -> Bound:
        """The best bound known, at first from the most that any one guess can tell apart."""
        if secrets not in self._known:
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            count = len(secrets)
            merit = int(self._merits(secrets).max())
            # Such a merit leaves only single secrets and at most one pair, whose costs are known.
            self._known[secrets] = Bound(max(3 * count - merit, _floors(count, merit)[count]), merit >= count)
        return self._known[secrets]

    def _merits(self, secrets: Secrets) -> NDArray[np.uint8]:
        """The classes that each guess makes, the win counting twice. It costs at least 3n less that merit."""
        self._budget.require(len(secrets) * len(self._codes) + _STEPS_A_CALL)
        replies = np.bitwise_or.reduce(self._bits.take(secrets, axis=0))
        merits: NDArray[np.uint8] = np.bitwise_count(replies) + (replies >= 1 << self._win)
        return merits

    def _candidates(
        self, secrets: Secrets, played: tuple[Code, ...], ceiling: int
    ) -> Iterator[tuple[int, int]]:
        """(lower bound, guess) for each guess that might cost less than the ceiling, lowest bound first."""
        count = len(secrets)
        merits = self._merits(secrets)
        guesses = np.flatnonzero(merits > max(1, 3 * count - ceiling))
        if count >= _SYMMETRY_PAYS_FROM:
            left = self._codes[self._column_of.take(secrets)]
            guesses = guesses[unlike_guesses(self._rules, played, left, self._codes[guesses])]
        self._budget.require(10 * count * len(guesses) + 3 * _STEPS_A_CALL)
        sizes = class_sizes(self._table.take(secrets, axis=0).take(guesses, axis=1), self._rules.pegs)[:, :-1]
        bounds = count + np.take(_floors(count, int(merits.max())), sizes).sum(axis=1)
        order = np.lexsort(((sizes * sizes).sum(axis=1), bounds))
        return zip(bounds[order].tolist(), guesses[order].tolist(), strict=True)


@cache
def _floors(count: int, branching: int) -> list[int]:
    """The cost of 0 to `count` secrets, if every guess could win one and split the rest `branching` ways."""
    floors, depth, width = [0], 1, 1
    while len(floors) <= count:
        for _ in range(min(width, count)):
            floors.append(floors[-1] + depth)
        depth, width = depth + 1, width * branching
    return floors
