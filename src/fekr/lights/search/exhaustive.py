"""Weighs every vector of a coset, a large batch at a time."""

from collections.abc import Iterator
from itertools import accumulate, product
from operator import mul

import numpy as np

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.lights.algebra.linear import Span, add, multiples
from fekr.lights.board import Digits
from fekr.lights.search import walsh
from fekr.lights.search.coset import Coset, Lightest, Search

_WALSH_ROWS = 18
_BATCH_ENTRIES = 2**22


def steps_to_exhaust(coset: Coset) -> int:
    """Roughly what `weigh_all` spends."""
    span = coset.span
    return span.count * (12 if span.modulus == 2 else 4 + len(coset.start) * span.modulus // 32)


def weigh_all(coset: Coset, budget: Budget) -> Lightest:
    batches = _walsh_batches(coset) if coset.span.modulus == 2 else _product_batches(coset)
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


def _product_batches(coset: Coset) -> Iterator[tuple[Digits, int]]:
    """For more states. The weights of a + b, for all a in one list and b in another, are a matrix product:
    a says which value it has in each column, and b what each such value would come to cost.
    """
    span, modulus = coset.span, coset.span.modulus
    longest = min(2048, _BATCH_ENTRIES // (len(coset.start) * modulus))
    left = span[: min(rows_within(span, longest), len(span) // 2)]
    rest = span[len(left) :]
    right = rest[: rows_within(rest, longest)]
    values = np.arange(modulus, dtype=np.uint8)[:, None]
    lefts = left.sums(np.zeros_like(coset.start))
    has_value = (lefts[:, None] == values).reshape(len(lefts), -1).astype(np.float32)
    for start in _each_sum(coset.start, rest[len(right) :]):
        rights = right.sums(start)
        cost_of_value = coset.costs(add(rights[:, None], values, modulus)).reshape(len(rights), -1)
        a, b = divmod(int((has_value @ cost_of_value.astype(np.float32).T).argmin()), len(rights))
        yield add(lefts[a], rights[b], modulus), len(lefts) * len(rights)


def rows_within(span: Span, most: int) -> int:
    """How many of the first rows have at most `most` sums."""
    return sum(count <= most for count in accumulate(span.orders, mul))


def _each_sum(start: Digits, span: Span) -> Iterator[Digits]:
    options = [
        multiples(row, span.modulus)[:order] for row, order in zip(span.rows, span.orders, strict=True)
    ]
    for chosen in product(*options):
        total = start
        for row in chosen:
            total = add(total, row, span.modulus)
        yield total
