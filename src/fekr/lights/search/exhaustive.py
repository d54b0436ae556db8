"""Weighs every vector of a coset. The first rows vary within a batch, and the rest between batches.

Example: modulo 3, the coset of 221 and the row 111 holds 221, 002 and 110. Two of them weigh 2.

>>> span = Span(np.ones((1, 3), np.uint8), (3,), 3)
>>> weigh_all(Coset(np.array([2, 2, 1], np.uint8), span, heaviest=2), Budget()).vector.tolist()
[0, 0, 2]
"""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import accumulate, product
from operator import mul

import numpy as np

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.lights.algebra.linear import Span, add
from fekr.lights.board import Digits
from fekr.lights.search import walsh
from fekr.lights.search.coset import Coset, Lightest, Search

_WALSH_ROWS = 18
_BATCH_ENTRIES = 2**20


def steps_to_exhaust(coset: Coset) -> int:
    """Roughly what `weigh_all` spends."""
    span = coset.span
    return span.count * (4 + (len(coset.start) >> 13) if span.modulus == 2 else 20 + len(coset.start) // 2)


def weigh_all(coset: Coset, budget: Budget) -> Lightest:
    batches = _walsh_batches(coset) if coset.span.modulus == 2 else _plain_batches(coset)
    steps_each = steps_to_exhaust(coset) // coset.span.count
    best, weighed = coset.start, 0
    for vector, count in batches:
        best = min(best, vector, key=coset.weight)
        weighed += count
        if not budget.spend(count * steps_each + 100_000) or weighed == coset.span.count:
            break
        budget.report(msg("Comparing solutions"), weighed, coset.span.count)
    weight = coset.weight(best)
    return Lightest(best, weight, weight if weighed == coset.span.count else 0, Search.EXHAUSTIVE)


def _walsh_batches(coset: Coset) -> Iterator[tuple[Digits, int]]:
    """The lightest vector of each batch, and the size of the batch."""
    inner = coset.span[:_WALSH_ROWS]
    signature = walsh.signatures(inner.rows)
    for start in _each_sum(coset.start, coset.span[_WALSH_ROWS:]):
        lightest = walsh.all_weights(start, signature, len(inner)).argmin()
        yield start ^ (np.bitwise_count(signature & lightest) & 1), inner.count


def _plain_batches(coset: Coset) -> Iterator[tuple[Digits, int]]:
    """The same for more states, by adding a table of sums to one vector after another."""
    span = coset.span
    inner = span[: rows_within(span, _BATCH_ENTRIES // len(coset.start))]
    table = inner.sums(np.zeros_like(coset.start))
    for start in _each_sum(coset.start, span[len(inner) :]):
        vectors = add(table, start, span.modulus)
        yield vectors[coset.weights(vectors).argmin()], inner.count


def rows_within(span: Span, most: int) -> int:
    """How many of the first rows have at most `most` sums."""
    return sum(count <= most for count in accumulate(span.orders, mul))


def _each_sum(start: Digits, span: Span) -> Iterator[Digits]:
    """`span.sums(start)` one at a time, since they would not fit in memory."""
    for rows in product(*map(span.choices, range(len(span)))):
        yield reduce(partial(add, modulus=span.modulus), rows, start)
