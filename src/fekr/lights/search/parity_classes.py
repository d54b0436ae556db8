"""The classic board's shortest solution, in about the square root of the time that trying them all takes.

The split. Sort the cells into four classes by the parity of their row and column. Classes A and D are the
black squares of a chessboard, and B and C the white. Let H add up a cell's horizontal neighbours and V its
vertical ones. A pattern x is quiet when x = (H + V) x, and H + V swaps the colours. So x is fixed by its
black part y, which may be any solution of y = (H + V)² y. H and V commute, so modulo 2 that square is
H² + V². This maps each class to itself, so the parts of y on A and on D solve it separately. Every quiet
pattern is therefore a + d in just one way, where a is 0 on D and d is 0 on A; and likewise b + c.
`split_by_colour` checks this by counting ranks, so no answer depends on the rules being classic.

The search. In the solution `start` + a + d, the weight on A depends only on a, and that on D only on d. Each
has about half the nullity, so those weights fit in two tables, from which the pairs (a, d) can be listed by
rising black weight. Each pair is a whole solution, and is weighed in full. The same is done for white.

The minimum. The lightest choice in each class would not do, since a and d fix b and c. But each list runs
through every solution. Once black has tried all weights below p, and white all below q, a solution that
neither has tried weighs at least p + q. When p + q reaches the best weight found, that is the true minimum.

Example: the 2x3 board 001/110 has four solutions. Black is the top corners (A) and the bottom middle (D).

    presses    001/010    011/101    100/111    110/000
    black         2          1          2          1
    white         0          3          2          1

White's level 0 finds a solution of weight 2. Any other has at least 1 on each colour, so 2 is the minimum.

>>> quiet = echelon(np.array([[0, 1, 0, 1, 1, 1], [1, 0, 1, 1, 0, 1]], np.uint8), 2, Budget())
>>> coset = Coset(np.array([1, 0, 0, 1, 1, 1], np.uint8), quiet, heaviest=1)
>>> found = search_parity_classes(coset, split_by_colour(coset, 3, Budget()), Budget())
>>> found.weight, found.bound
(2, 2)
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from math import inf
from typing import TYPE_CHECKING, TypeAlias

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.lights.algebra.linear import echelon, reduced
from fekr.lights.board import Digits
from fekr.lights.search.class_tables import Choices, LookUp, ParityClass, Tail
from fekr.lights.search.coset import Coset, Lightest, Search

if TYPE_CHECKING:
    from fekr.lights.search.large_classes import BitCounter

LARGEST_TABLE_RANK = 24
"""Up to here a class keeps all its weights. Above, it keeps the lightest, and compiled code is needed."""
LARGEST_RANK = 34
_MOST_COMPILED_CELLS = 32_000
"""In one class, so that the compiled sums fit in 16 bits."""

Colour: TypeAlias = tuple[ParityClass, ParityClass]
Weigher: TypeAlias = "LookUp | BitCounter"


def split_by_colour(coset: Coset, width: int, budget: Budget) -> tuple[Colour, Colour] | None:
    """The four classes, if the quiet patterns split as described and each class is small enough."""
    span = coset.span
    if span.modulus != 2 or len(span) > 2 * LARGEST_RANK:
        return None
    row, column = np.divmod(np.arange(len(coset.start)), width)
    kinds = 2 * (row % 2) + column % 2
    classes = []
    for kind in range(4):
        # With the partner's cells first, the echelon form ends with the patterns that are 0 on all of them.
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
    black, white = (classes[0], classes[3]), (classes[1], classes[2])
    return (black, white) if all(a.rank + b.rank == len(span) for a, b in (black, white)) else None


def needs_compiling(colours: tuple[Colour, Colour]) -> bool:
    return any(each.rank > LARGEST_TABLE_RANK for colour in colours for each in colour)


class _Listing:
    """Lists one colour's pairs of choices by level, which is their weight on that colour."""

    def __init__(self, colour: Colour, tails: list[Tail], weigher: Weigher) -> None:
        self._colour, self._weigher = colour, weigher
        self._first, self._second = first, second = tails
        # Above this level the list is incomplete: a pair could use a choice that a tail has dropped.
        self._horizon = min(first.ceiling + second.floor, second.ceiling + first.floor)
        self._pairs: Counter[int] = Counter()
        for a, b in product(first.counts, second.counts):
            if a + b <= self._horizon:
                self._pairs[a + b] += first.counts[a] * second.counts[b]

    @property
    def level(self) -> float:
        """Every pair of a lower level has been tried."""
        return min(self._pairs, default=self._horizon + 1)

    @property
    def pairs_ahead(self) -> float:
        return self._pairs[min(self._pairs)] if self._pairs else inf

    def try_level(self, budget: Budget) -> Iterator[tuple[int, int, int]]:
        """Tries the next level. Each batch gives its best pair's weight on both colours, and the pair."""
        level = min(self._pairs)
        for weight in self._first.counts:
            if level - weight in self._second.counts:
                for batch in _batches(self._first.at(weight), self._second.at(level - weight), self._weigher):
                    other_colour, a, b = self._weigher.lightest(*batch, budget)
                    yield level + other_colour, a, b
        del self._pairs[level]

    def pattern(self, a: int, b: int) -> Digits:
        return self._colour[0].pattern(a) ^ self._colour[1].pattern(b)


def search_parity_classes(coset: Coset, colours: tuple[Colour, Colour], budget: Budget) -> Lightest:
    best, weight, bound = coset.start, coset.weight(coset.start), 0
    with suppress(OutOfBudgetError):
        listings = _listings(coset.start, colours, budget)
        while (bound := int(min(weight, sum(each.level for each in listings)))) < weight:
            budget.report(msg("Best so far: {best}. Lower bound: {bound}.", best=weight, bound=bound))
            cheaper = min(listings, key=lambda each: each.pairs_ahead)
            if cheaper.pairs_ahead == inf:  # Both tails are used up.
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
