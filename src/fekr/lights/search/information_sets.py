"""For a coset too large to weigh in full: a light vector by local search, and a lower bound.

An information set is a choice of columns whose entries fix the whole vector. The vectors that weigh at most
r on such a set are few, and can be listed. Once that is done for m disjoint sets, any vector not yet seen
weighs more than r on each, so at least m * (r + 1) in all. This is Brouwer and Zimmermann's method.

Example: with the one row 11111, any one column is an information set. From 11100, the vectors that are 0
on some column are 11100 and 00011. After two sets the bound is 2, which proves 00011 the lightest.

>>> coset = Coset(np.array([1, 1, 1, 0, 0], np.uint8), Span(np.ones((1, 5), np.uint8), (2,), 2), 1)
>>> found = search_information_sets(coset, 0, Budget())
>>> found.vector.tolist(), found.bound
([0, 0, 0, 1, 1], 2)
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.lights.algebra.linear import Span, add, echelon, reduced
from fekr.lights.board import Digits
from fekr.lights.search.coset import Coset, Lightest, Search
from fekr.lights.search.exhaustive import rows_within, weigh_all

_MOST_SETS = 40
_KEPT_ENTRIES = 2**26
_BATCH_ENTRIES = 2**22
_DESCENT_VECTORS = 2**12
_STEPS_A_CALL = 20_000


@dataclass
class _InformationSet:
    span: Span
    """In echelon form on `columns`: later rows are 0 in row i's column, so rows up to i fix that entry."""
    columns: list[int]
    shared: int
    """How many of the columns belong to earlier sets too. The bound must not count their weight twice."""
    listed: int = 0
    """Every vector that weighs less than this on the set has been seen."""


class _Search:
    def __init__(self, coset: Coset, floor: int, budget: Budget) -> None:
        self.coset, self.floor, self.budget = coset, floor, budget
        self.best, self.weight = coset.start, coset.weight(coset.start)
        self.sets: list[_InformationSet] = []
        self.random = np.random.default_rng(0)
        self.is_moved = coset.span.rows.max(axis=0) > 0
        self.fixed_weight = coset.weight(coset.start[~self.is_moved])

    @property
    def bound(self) -> int:
        on_sets = sum(max(0, each.listed - each.shared * self.coset.heaviest) for each in self.sets)
        return min(self.weight, max(self.floor, self.fixed_weight + on_sets))

    def run(self) -> None:
        """Each round lists one weight more on every set, then spends about as long on local search."""
        self._descend(rounds=2 * len(self.coset.span))
        for limit in count():
            listings = 0
            for each in self.sets if limit else self._new_sets():
                listings += self._list(each, limit)
                if self.bound == self.weight:
                    return
            self._descend(rounds=10 + listings // 200)
            self.budget.report(
                msg("Best so far: {best}. Lower bound: {bound}.", best=self.weight, bound=self.bound)
            )

    def _new_sets(self) -> Iterator[_InformationSet]:
        """Each set is the pivots of an echelon form in which the columns not yet used come first."""
        span = self.coset.span
        is_fresh = self.is_moved.copy()
        while is_fresh.any() and len(self.sets) < min(_MOST_SETS, 1 + _KEPT_ENTRIES // span.rows.size):
            shuffled = self.random.permutation(len(is_fresh))
            order = shuffled[np.argsort(~is_fresh[shuffled], kind="stable")]
            self.budget.require(len(span) * (span.rows.size // 4 + 2 * _STEPS_A_CALL))
            basis = reduced(echelon(span.rows[:, order], span.modulus, self.budget), self.budget)
            columns = order[basis.pivots].tolist()
            shared = len(columns) - int(is_fresh[columns].sum())
            if 2 * shared > len(columns):
                return
            is_fresh[columns] = False
            self.sets.append(_InformationSet(basis.on(np.argsort(order)), columns, shared))
            yield self.sets[-1]

    def _list(self, chosen: _InformationSet, limit: int) -> int:
        """Weigh every vector that weighs at most `limit` on the set, and say how many they were.

        A depth-first search over batches of vectors. Each level adds the multiples of one row, which fixes
        one column of the set, and prunes the vectors whose fixed columns already weigh more than `limit`.
        """
        span, modulus = chosen.span, chosen.span.modulus
        listings = 0
        stack = [(0, self.coset.start[None], np.zeros(1, np.int64))]
        while stack:
            row, vectors, spent = stack.pop()
            self.budget.require(vectors.size + 2 * _STEPS_A_CALL)
            if row == len(span):
                listings += len(vectors)
                self._offer(vectors[self.coset.weights(vectors).argmin()])
            elif vectors.size > _BATCH_ENTRIES and len(vectors) > 1:
                half = len(vectors) // 2
                stack += [(row, vectors[:half], spent[:half]), (row, vectors[half:], spent[half:])]
            else:
                options, column = span.choices(row), chosen.columns[row]
                totals = spent + self.coset.costs(add(options[:, column, None], vectors[:, column], modulus))
                option, vector = np.nonzero(totals <= limit)
                if len(vector):
                    longer = add(vectors[vector], options[option], modulus)
                    stack.append((row + 1, longer, totals[option, vector]))
        chosen.listed = limit + 1
        return listings

    def _descend(self, rounds: int) -> None:
        """Local search: add the best sum of a few random rows. When that stalls, restart near the best."""
        span = self.coset.span
        bases, patience = [span, *(each.span for each in self.sets)], 4 + len(span) // 2
        current, weight, stalled = self.best, self.weight, 0
        for _ in range(rounds):
            if stalled > patience:
                current, stalled = self.best, 0
                for row in span.rows[self.random.random(len(span)) < 0.25]:
                    current = add(current, row, span.modulus)
                weight = self.coset.weight(current)
            basis = bases[self.random.integers(len(bases)) if stalled % 2 else 0]
            few = basis[self.random.permutation(len(basis))[:16].tolist()]
            few = few[: rows_within(few, _DESCENT_VECTORS)]
            self.budget.require(4 * few.rows.size)
            found = weigh_all(Coset(current, few, self.coset.heaviest), self.budget)
            stalled = 0 if found.weight < weight else stalled + 1
            current, weight = found.vector, found.weight
            self._offer(current)

    def _offer(self, vector: Digits) -> None:
        if (weight := self.coset.weight(vector)) < self.weight:
            self.best, self.weight = vector.copy(), weight


def search_information_sets(coset: Coset, floor: int, budget: Budget) -> Lightest:
    search = _Search(coset, floor, budget)
    with suppress(OutOfBudgetError):
        search.run()
    return Lightest(search.best, search.weight, search.bound, Search.INFORMATION_SETS)
