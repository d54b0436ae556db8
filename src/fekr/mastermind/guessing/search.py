"""The exact total of a position, by branch and bound in NumPy, so that a hint never waits for a compiler.

`bounds` defines the terms. `strategies.compiled` is the same search for long runs, under the same names.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.facts import Fact, demands, satisfying
from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.guessing.merits import STEPS_A_CALL, Subset, fits_in_bits, merit_counter
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Clue, Code, all_guesses, reply_to
from fekr.mastermind.scoring import Classes, classes_of

_SYMMETRY_PAYS_FROM = 30
_MOST_TRIED_ALONE = 24
_MOST_CACHED = 2_000_000
_STEPS_A_SECRET = 1_000  # What plain Python takes to sort one secret into its class and bound that.

_size_bounds = cache(size_bounds)

Demands: TypeAlias = frozenset[Fact]


class _Node(NamedTuple):
    """All that a total depends on. In hard mode the same secrets may be reached under other demands."""

    secrets: Subset
    demands: Demands


class Search:
    """Searches one position. A guess is a row of `all_guesses`. Raises `OutOfBudgetError` when it must stop.

    Example: with 2 pegs and 3 colours, the guess 12 (row 1) leaves classes of 4, 2, 1 and 1 secrets. They
    total 7, 3, 1 and 1, so 12 totals 9 + 12 = 21. The guess 11 (row 0) totals 24.
    >>> from fekr.mastermind.position import read_position
    >>> list(Search(read_position((), pegs=2, colors=3), Budget()).improvements(first=0))
    [(0, 24), (1, 21)]
    """

    def __init__(self, position: Position, budget: Budget) -> None:
        """Inside, a guess is a column of the table, which has only those that are legal at the start."""
        self._rules, self._played, self._budget = position.rules, tuple(position.played), budget
        self._rows, self._as_guess = position.legal, position.legal.searchsorted(position.rows)
        self._codes = all_guesses(self._rules).T.take(self._rows, axis=1).T
        numbers, self._win = classes_of(self._rules, position.secrets, self._codes)
        self._table = np.ascontiguousarray(numbers)
        self._merits_of = merit_counter(Classes(self._table, self._win), self._as_guess, budget)
        self._replies_to = cache(lambda guess: self._table[:, guess].tolist())
        self._tries_members = not fits_in_bits(self._win)  # `_member_total` pays only where merits are slow.
        # Under key pegs the sorting is mostly slight, and counting it would cost rare positions their proofs.
        self._steps_a_secret = 0 if self._rules.replies is Replies.PEGS else _STEPS_A_SECRET
        self._member_columns = self._as_guess.tolist()
        self._cache: dict[_Node, tuple[int, bool]] = {}  # A bound, and whether it is the exact total.
        self._root = _Node(tuple(range(position.remaining)), frozenset())

    def total_after(self, row: int) -> int:
        """The least total when this guess, which must be legal, is played next."""
        return self._try_guess(self._root, self._played, int(self._rows.searchsorted(row)), NEVER)

    def improvements(self, first: int) -> Iterator[tuple[int, int]]:
        """Ever better (guess, total), from `first` to a best one. Ties go to a guess that may win."""
        possible = set(self._rows[self._as_guess].tolist())
        best, total = first, self.total_after(first)
        yield best, total
        for bound, guess in self._shortlist(self._root, self._played, total + 1):
            row = self._rows.item(guess)
            limit = total + (row in possible and best not in possible)
            if bound < limit and (found := self._try_guess(self._root, self._played, guess, limit)) < limit:
                best, total = row, found
                yield best, total

    def _least_total(self, node: _Node, played: tuple[Code, ...], limit: int) -> int:
        """The exact total if it is below the limit; otherwise a bound that reaches the limit."""
        known, exact = self._known_total(node)
        if exact or known >= limit:
            return known
        best = limit
        for bound, guess in self._shortlist(node, played, limit):
            if max(bound, known) >= best:
                break
            best = min(best, self._try_guess(node, played, guess, best))
        self._cache[node] = best, best < limit
        return best

    def _try_guess(self, node: _Node, played: tuple[Code, ...], guess: int, limit: int) -> int:
        """As `_least_total`, for one guess.

        The classes are bounded in three passes, each slower and sharper than the last: `_member_total`,
        `_known_total`, and a full search. Most guesses reach the limit in an early pass.
        """
        self._budget.require(self._steps_a_secret * len(node.secrets))
        code, total, unsure = tuple(self._codes[guess].tolist()), len(node.secrets), []
        for part in self._split(node.secrets, guess):
            bound, exact = self._member_total(part)
            total += bound
            if not exact:
                unsure.append((part, bound))
        unsettled = []
        for part, least in unsure:
            if total >= limit:
                return total
            child = _Node(part, self._demands_after(node, code, part[0]))
            bound, exact = self._known_total(child)
            total += bound - least
            if not exact:
                unsettled.append((child, bound))
        for child, bound in reversed(unsettled):
            if total >= limit:
                break
            total += self._least_total(child, (*played, code), limit - total + bound) - bound
        return total

    def _split(self, secrets: Subset, guess: int) -> list[Subset]:
        """The classes of a guess other than the win, largest first."""
        classes, replies = defaultdict(list), self._replies_to(guess)
        for secret in secrets:
            classes[replies[secret]].append(secret)
        classes.pop(self._win, None)
        return sorted(map(tuple, classes.values()), key=len, reverse=True)

    def _demands_after(self, node: _Node, guess: Code, secret: int) -> Demands:
        if not self._rules.hard:
            return node.demands
        reply = reply_to(self._rules, tuple(self._codes[self._as_guess[secret]].tolist()), guess)
        return node.demands | demands([Clue(guess, reply)])

    def _member_total(self, secrets: Subset) -> tuple[int, bool]:
        """A bound from trying only the secrets, which are always legal, and whether it is the exact total.

        The next guess wins at most one secret, and each other takes two guesses or more. So the total is at
        least 2n - 1, and only a secret that tells all the others apart reaches that. Failing that, the bound
        is 2n, which a secret that leaves a single pair reaches.
        """
        count = len(secrets)
        if not (self._tries_members and 2 < count <= _MOST_TRIED_ALONE):
            return 2 * count - 1, count <= 2
        pick, most = itemgetter(*secrets), 0
        for guess in pick(self._member_columns):
            most = max(most, len(set(pick(self._replies_to(guess)))))
            if most == count:
                return 2 * count - 1, True
        return 2 * count, most == count - 1

    def _known_total(self, node: _Node) -> tuple[int, bool]:
        """The cache's entry. A new set gets the bound that follows from the highest merit."""
        if node not in self._cache:
            if len(self._cache) >= _MOST_CACHED:
                self._cache.clear()
            count, merit = len(node.secrets), int(self._merits(node).max())
            bound = max(3 * count - merit, _size_bounds(count, merit).item(count))
            # A merit of n or more leaves only single secrets and at most one pair, so the bound is reached.
            self._cache[node] = bound, merit >= count
        return self._cache[node]

    def _merits(self, node: _Node) -> NDArray[np.unsignedinteger[Any]]:
        """For every guess. One that is not legal has none."""
        merits = self._merits_of(node.secrets)
        if not node.demands:
            return merits
        legal, kept = satisfying(node.demands, self._codes), np.zeros_like(merits)
        kept[legal] = merits[legal]
        return kept

    def _shortlist(self, node: _Node, played: tuple[Code, ...], limit: int) -> Iterator[tuple[int, int]]:
        """(bound, guess) for each guess that may beat the limit, lowest bound first."""
        secrets, count, merits = node.secrets, len(node.secrets), self._merits(node)
        # A guess totals at least 3n - merit. One with a merit of 1 leaves all the secrets in one class.
        guesses = np.flatnonzero(merits > max(1, 3 * count - limit))
        if count >= _SYMMETRY_PAYS_FROM:
            left = self._codes[self._as_guess.take(secrets)]
            guesses = guesses[distinct_guesses(self._rules, played, left, self._codes[guesses])]
        self._budget.require(max(10 * count, self._win) * len(guesses) + 3 * STEPS_A_CALL)
        # One sum gives the bound, and in its low digits the squares of the sizes, which break ties.
        scale = count * count + 1
        by_size = scale * _size_bounds(count, int(merits.max())) + np.arange(count + 1, dtype=np.int64) ** 2
        costs = Classes(self._table.take(secrets, axis=0).take(guesses, axis=1), self._win).costs(by_size)
        order = costs.argsort(kind="stable")
        return zip((count + costs[order] // scale).tolist(), guesses[order].tolist(), strict=True)
