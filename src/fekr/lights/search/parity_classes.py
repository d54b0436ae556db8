"""The classic board's shortest solution, in about the square root of the time that trying them all takes.

Sort the cells into four classes, by whether their row and their column are odd. Two classes make the black
squares of a chessboard, and two the white. Each class sees only about half of the quiet patterns, so its
weights fit in a table, and the two classes of a colour can be chosen freely and fix the whole solution.

So each colour lists its choices by rising weight, and weighs the other colour of each. A solution that
neither has reached weighs at least the sum of the two levels that come next, which is the lower bound.
"""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import NamedTuple, Protocol

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.lights.algebra.linear import echelon, reduced
from fekr.lights.board import Digits
from fekr.lights.search.class_tables import Choices, LookUp, ParityClass, Tail
from fekr.lights.search.coset import Coset, Lightest, Search

LARGEST_TABLE_RANK = 24
"""Up to here a class keeps all its weights. Above, it keeps the lightest, and compiled code is needed."""
LARGEST_RANK = 34
_MOST_COMPILED_CELLS = 32_000
"""In one class, so that the compiled sums fit in 16 bits."""


class Colour(NamedTuple):
    first: ParityClass
    second: ParityClass


class Weigher(Protocol):
    """Weighs the other colour, for choices in the two classes of one."""

    pairs_a_batch: int

    def lightest(self, firsts: Choices, seconds: Choices, budget: Budget) -> tuple[int, int, int]:
        """The least weight among all the pairs, and the pair that has it."""


def split_by_colour(coset: Coset, width: int, budget: Budget) -> tuple[Colour, Colour] | None:
    """The four classes, if the quiet patterns split as described and each class is small enough."""
    span = coset.span
    if span.modulus != 2 or len(span) > 2 * LARGEST_RANK:
        return None
    row, column = np.divmod(np.arange(len(coset.start)), width)
    kinds = 2 * (row % 2) + column % 2
    classes = []
    for kind in range(4):
        # The patterns that leave the other class of this colour alone come last, and are this one's own.
        partner, cells = np.flatnonzero(kinds == 3 - kind), np.flatnonzero(kinds == kind)
        order = np.concatenate([partner, cells, np.flatnonzero((kinds != kind) & (kinds != 3 - kind))])
        budget.require(4 * span.rows.size)
        basis = echelon(span.rows[:, order], 2, budget)
        own = reduced(basis[sum(pivot < len(partner) for pivot in basis.pivots) :], budget)
        pivots = order[own.pivots]
        largest = LARGEST_RANK if len(cells) <= _MOST_COMPILED_CELLS else LARGEST_TABLE_RANK
        if len(own) > largest or (kinds[pivots] != kind).any():
            return None
        classes.append(ParityClass(cells, own.rows[:, np.argsort(order)], pivots))
    black, white = Colour(classes[0], classes[3]), Colour(classes[1], classes[2])
    return (black, white) if all(a.rank + b.rank == len(span) for a, b in (black, white)) else None


def needs_compiling(colours: tuple[Colour, Colour]) -> bool:
    return any(each.rank > LARGEST_TABLE_RANK for colour in colours for each in colour)


class _Listing:
    """One colour's choices, level by level."""

    def __init__(self, colour: Colour, tails: list[Tail], weigher: Weigher) -> None:
        self._colour, self._weigher = colour, weigher
        self._first, self._second = first, second = tails
        # Past this level, a choice could use a weight that one of the tails has dropped.
        self._horizon = min(first.ceiling + second.floor, second.ceiling + first.floor)
        self._pairs: dict[int, int] = {}
        for a, many in first.counts.items():
            for b, more in second.counts.items():
                if a + b <= self._horizon:
                    self._pairs[a + b] = self._pairs.get(a + b, 0) + many * more

    @property
    def level(self) -> float:
        """Every choice that weighs less has been tried."""
        return min(self._pairs, default=self._horizon + 1)

    @property
    def pairs_ahead(self) -> float:
        return self._pairs[min(self._pairs)] if self._pairs else inf

    def try_level(self, budget: Budget) -> Iterator[tuple[int, int, int]]:
        """The whole weight of the best pair in each batch of the next level, and that pair."""
        level = min(self._pairs)
        for weight in self._first.counts:
            if level - weight in self._second.counts:
                for batch in _batches(self._first.at(weight), self._second.at(level - weight), self._weigher):
                    other_colour, a, b = self._weigher.lightest(*batch, budget)
                    yield level + other_colour, a, b
        del self._pairs[level]

    def pattern(self, a: int, b: int) -> Digits:
        return self._colour.first.pattern(a) ^ self._colour.second.pattern(b)


def search_parity_classes(coset: Coset, colours: tuple[Colour, Colour], budget: Budget) -> Lightest:
    best, weight, bound = coset.start, coset.weight(coset.start), 0
    with suppress(OutOfBudgetError):
        listings = _listings(coset.start, colours, budget)
        while (bound := int(min(weight, sum(each.level for each in listings)))) < weight:
            budget.report(msg("Best so far: {best}. Lower bound: {bound}.", best=weight, bound=bound))
            cheaper = min(listings, key=lambda each: each.pairs_ahead)
            if cheaper.pairs_ahead == inf:
                break
            for total, a, b in cheaper.try_level(budget):
                if total < weight:
                    best, weight = coset.start ^ cheaper.pattern(a, b), total
    return Lightest(best, weight, bound, Search.PARITY_CLASSES)


def _listings(start: Digits, colours: tuple[Colour, Colour], budget: Budget) -> list[_Listing]:
    if needs_compiling(colours):
        from fekr.lights.search.large_classes import BitCounter, light_tail

        return [
            _Listing(colour, [light_tail(each, start, budget) for each in colour], BitCounter(start, *colour))
            for colour in colours
        ]
    tails = [[each.whole_table(start, budget) for each in colour] for colour in colours]
    return [
        _Listing(colours[own], tails[own], LookUp(colours[own], colours[other], tails[other]))
        for own, other in ((0, 1), (1, 0))
    ]


def _batches(firsts: Choices, seconds: Choices, weigher: Weigher) -> Iterator[tuple[Choices, Choices]]:
    """Blocks of pairs, as nearly square as the two lists allow."""
    most = weigher.pairs_a_batch
    height = min(len(firsts), most // min(len(seconds), int(most**0.5)))
    length = most // height
    for top in range(0, len(firsts), height):
        for left in range(0, len(seconds), length):
            yield firsts[top : top + height], seconds[left : left + length]
