"""All the sums of some rows: one elimination counts them, for any number of states, and a loop lists them.

The elimination never divides, so a number of states that is not prime needs no care. It takes the columns of
bytes from left to right, and for each builds a table of sums, no two of which have the same byte there:

1. Take a row whose byte is not in the table. Its order is the least k for which k times the row has a byte
   that is. Adding the row 0 to k - 1 times to each sum gives a table k times as long, with bytes that still
   differ. The row joins the basis, and k times it takes its place among the rows.
2. Once every row's byte is in the table, add to each row the sum that makes that byte 0.

Neither step changes what the basis and the rows can add up to. And k times a row of the basis is now a sum
from the table plus a row that is left. So each sum of the first rows is one sum from the table, which its
byte fixes, plus a sum of the rows that are left. By induction, taking each row of the basis from 0 to k - 1
times gives every sum exactly once.

Example: modulo 4, the row 21 has the multiples 00, 21, 02 and 23. Twice 21 is 0 in the first column, so its
order is 2. That leaves the row 02, also of order 2.

>>> fours = Arithmetic(4)
>>> span = span_of(fours.pack([[2, 1]]), fours, Budget())
>>> [(row[:2].tolist(), order) for row, order in span.basis], span.count
([([2, 1], 2), ([0, 2], 2)], 4)
>>> span.lighter(fours.pack([1, 3]), fours.total, 3, Budget())[:2].tolist()
[1, 1]
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import BATCH_SIZE, TooHardError, batches, require_time
from fekr.check.lights.rows import Arithmetic, Counts, Rows
from fekr.core.budget import Budget
from fekr.core.messages import msg

_BYTES_A_SECOND = 4e9
"""More than a machine is likely to add, so that work which might finish in time is tried."""
_WORK_A_ROW = 40
_MOST_WORK = 10**18

Indices: TypeAlias = NDArray[np.intp]
Basis: TypeAlias = Sequence[tuple[Rows, int]]
"""Rows, each with its order."""


@dataclass(frozen=True)
class Span:
    basis: Basis
    arithmetic: Arithmetic

    @property
    def count(self) -> int:
        return prod(order for _, order in self.basis)

    def after(self, width: int) -> "Span":
        """The sums whose first bytes are 0, without those bytes. They use no row that starts there."""
        basis = [(row[width:], order) for row, order in self.basis if not row[:width].any()]
        return Span(basis, self.arithmetic)

    def lighter(self, start: Rows, weigh: Callable[[Rows], Counts], than: int, budget: Budget) -> Rows | None:
        """Adds every sum to `start`, until one result weighs less `than` a bound. Nothing is pruned."""
        count, done, work_each = self.count, 0, len(start) + _WORK_A_ROW
        afford(count * work_each, budget)
        for rows in self._sums(start[None], self.basis):
            if (weights := weigh(rows)).min() < than:
                return np.array(rows[weights.argmin()])
            if (done := done + len(rows)) < count:
                afford((count - done) * work_each, budget)
                budget.report(msg("Comparing solutions"), done, count)
        return None

    def _sums(self, table: Rows, basis: Basis) -> Iterator[Rows]:
        """Each row of the table plus each sum of the basis, in tables that grow until they fill a batch."""
        if not basis:
            yield table
            return
        row, order = basis[0]
        tables = accumulate([row] * (order - 1), self.arithmetic.add, initial=table)
        for each in [np.concatenate(list(tables))] if table.size * order <= 4 * BATCH_SIZE else tables:
            yield from self._sums(each, basis[1:])


def span_of(rows: Rows, digits: Arithmetic, budget: Budget) -> Span:
    """The elimination above. It uses up `rows`."""
    basis: list[tuple[Rows, int]] = []
    for column in range(width := rows.shape[1]):
        budget.require()
        if len(touched := np.flatnonzero(rows[:, column])):
            table, place_of = _table(rows, touched, column, digits, basis)
            afford(len(touched) * table.shape[1] * (width - column) // 4, budget)  # If the rest is as full.
            part = rows[:, column : column + table.shape[1]]
            for batch in batches(len(touched), table.shape[1], budget):
                some = touched[batch]
                part[some] = digits.add(part[some], table[place_of[digits.negative(part[some, 0])]])
    return Span(basis, digits)


def _table(
    rows: Rows, touched: Indices, column: int, digits: Arithmetic, basis: list[tuple[Rows, int]]
) -> tuple[Rows, Indices]:
    """Step 1: the sums, from `column` to their last byte that is not 0, and the place of each first byte."""
    right, length = rows[:, column:], 0
    table, place_of = np.zeros_like(right[:1]), np.full(256, -1)
    place_of[0] = 0
    while len(touched := touched[place_of[right[touched, 0]] < 0]):
        row, tables = rows[touched[0]].copy(), [table]
        while place_of[(multiple := digits.add(tables[-1][0], row[column:]))[0]] < 0:
            tables.append(digits.add(tables[-1], row[column:]))
        right[touched[0]], table = multiple, np.concatenate(tables)
        place_of[table[:, 0]] = np.arange(len(table))
        basis.append((row, len(tables)))
        length = max(length, len(row[column:].tobytes().rstrip(b"\0")))
    return table[:, :length], place_of


def afford(work: int, budget: Budget) -> None:
    """Gives up at once on work that cannot be done in the time left. It is counted in bytes to add."""
    budget.require()
    if work > _MOST_WORK:
        raise TooHardError
    require_time(work / _BYTES_A_SECOND, budget)
