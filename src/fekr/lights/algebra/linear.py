"""Gaussian elimination modulo the number of states, which need not be prime.

Modulo 4 or 6 a pivot may have no inverse, and a multiple of its row can be 0 at the pivot but not after it.
The Howell form adds such multiples as rows. Any sum that starts with k zeros is then a sum of the rows that
do, which is the property of an echelon form that solving needs.

Example: modulo 4, twice the row (2, 1) is (0, 2), which becomes a second row. Each is taken 0 or 1 times.

>>> span = echelon(np.array([[2, 1]], np.uint8), 4, Budget())
>>> span.rows.tolist(), span.orders
([[2, 1], [0, 2]], (2, 2))
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import gcd, prod

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.lights import limits
from fekr.lights.board import Digits

PRIMES = (2, 3, 5, 7)
"""Those up to the largest number of states."""
_ROWS_BETWEEN_CHECKS = 64


@dataclass(frozen=True)
class Span:
    """All the sums of some rows. Taking row i from 0 to `orders[i] - 1` times gives each sum once."""

    rows: Digits
    orders: tuple[int, ...]
    modulus: int

    @property
    def count(self) -> int:
        return prod(self.orders)

    @property
    def pivots(self) -> list[int]:
        """The first column that each row touches."""
        return [int((row != 0).argmax()) for row in self.rows]

    def __len__(self) -> int:
        return len(self.orders)

    def __getitem__(self, chosen: slice | list[int]) -> "Span":
        orders = np.array(self.orders, int)[chosen]
        return Span(self.rows[chosen], tuple(orders.tolist()), self.modulus)

    def on(self, columns: slice | np.ndarray) -> "Span":
        return Span(np.ascontiguousarray(self.rows[:, columns]), self.orders, self.modulus)

    def choices(self, index: int) -> Digits:
        """The multiples of one row that a sum can take."""
        return _multiples(self.rows[index], self.modulus)[: self.orders[index]]

    def sums(self, start: Digits) -> Digits:
        """`start` plus each sum, one to a row."""
        found = start[None]
        for index in range(len(self)):
            found = add(self.choices(index)[:, None], found, self.modulus).reshape(-1, len(start))
        return found


def zeros(rows: int, columns: int) -> Digits:
    check_limit(rows * columns, limits.MAX_MATRIX_ENTRIES, msg("entries in the equations of this board"))
    return np.zeros((rows, columns), np.uint8)


def add(left: Digits, right: Digits, modulus: int) -> Digits:
    if modulus == 2:
        return left ^ right
    total = left + right
    # Many times faster than `%`. If the total is below the modulus, the difference wraps to a large byte.
    remainder: Digits = np.minimum(total, total - modulus)
    return remainder


def negated(vector: Digits, modulus: int) -> Digits:
    return (modulus - vector) % modulus


def _multiples(row: Digits, modulus: int) -> Digits:
    """0, 1, 2... times a row."""
    table = np.zeros((modulus, len(row)), np.uint8)
    for times in range(1, modulus):
        table[times] = add(table[times - 1], row, modulus)
    return table


def multiply(left: Digits, right: Digits, modulus: int, budget: Budget | None = None) -> Digits:
    """The matrix product, in floats, since NumPy has no fast one for integers.

    It is exact: a float32 holds every whole number below 2²⁴, and larger sums get a float64.
    """
    exact = np.float32 if len(right) * (modulus - 1) ** 2 < 2**24 else np.float64
    factor = left.astype(exact)
    result = np.empty((len(left), right.shape[1]), np.uint8)
    width = 1 + 2**22 // (1 + max(left.shape))
    for first in range(0, right.shape[1], width):
        if budget and first:
            budget.require_in_time()
        block = factor @ right[:, first : first + width].astype(exact)
        result[:, first : first + width] = block.astype(np.int32) % modulus
    return result


def solve_system(matrix: Digits, wanted: Digits, modulus: int, budget: Budget) -> tuple[Digits | None, Span]:
    """One x with `matrix @ x == wanted`, or None; and the kernel, which is every x that gives 0.

    Each unknown gets a row: its column of the matrix, then a row of the identity, which tags each use of it.
    One more row holds `-wanted`, with the first tag. In the echelon form, take the rows whose matrix part
    is 0. Their tags are a solution if they use `-wanted` once, and lie in the kernel if they do not use it.

    Example: modulo 3, x + y = 2 has the solution (2, 0), plus any multiple of (1, 2).

    >>> x, kernel = solve_system(np.array([[1, 1]], np.uint8), np.array([2], np.uint8), 3, Budget())
    >>> x.tolist(), kernel.rows.tolist()
    ([2, 0], [[1, 2]])
    """
    equations, unknowns = matrix.shape
    rows = zeros(1 + unknowns, equations + 1 + unknowns)
    rows[:-1, :equations] = matrix.T
    rows[-1, :equations] = negated(wanted, modulus)
    rows[-1, equations] = 1
    np.fill_diagonal(rows[:, equations + 1 :], 1)
    span = echelon(rows, modulus, budget)
    tags = span[int(span.rows[:, :equations].any(axis=1).sum()) :].on(slice(equations, None))
    uses_of_wanted = int(tags.rows[0, 0]) if len(tags) else 0
    kernel = tags[1 if uses_of_wanted else 0 :].on(slice(1, None))
    return (tags.rows[0, 1:] if uses_of_wanted == 1 else None), kernel


def echelon(matrix: Digits, modulus: int, budget: Budget) -> Span:
    """The span of a matrix's rows, in Howell form."""
    found = list(_binary_rows(matrix, budget) if modulus == 2 else _howell_rows(matrix, modulus, budget))
    rows = np.array([row for row, _ in found], np.uint8).reshape(len(found), matrix.shape[1])
    return Span(rows, tuple(order for _, order in found), modulus)


def reduced(span: Span, budget: Budget) -> Span:
    """An echelon form with the entries above each pivot made as small as they can be."""
    rows = span.rows.copy()
    for index, pivot in enumerate(span.pivots):
        _subtract(rows[:index, pivot:], rows[index, pivot:], span.modulus)
        if index > _ROWS_BETWEEN_CHECKS:
            budget.require(rows.size // 8)
    return Span(rows, span.orders, span.modulus)


def _binary_rows(matrix: Digits, budget: Budget) -> Iterator[tuple[Digits, int]]:
    """Modulo 2 a row is one Python integer, and subtracting it is one XOR."""
    packed = np.packbits(matrix, axis=1)
    by_length: dict[int, int] = {}
    for done, packed_row in enumerate(packed, start=1):
        row = int.from_bytes(packed_row.tobytes())
        while pivot_row := by_length.get(row.bit_length()):
            row ^= pivot_row
        if row:
            by_length[row.bit_length()] = row
        if done % _ROWS_BETWEEN_CHECKS == 0:
            budget.require(_ROWS_BETWEEN_CHECKS * matrix.shape[1])
    for length in sorted(by_length, reverse=True):
        row_bytes = np.frombuffer(by_length[length].to_bytes(packed.shape[1]), np.uint8)
        yield np.unpackbits(row_bytes, count=matrix.shape[1]), 2


def _howell_rows(matrix: Digits, modulus: int, budget: Budget) -> Iterator[tuple[Digits, int]]:
    rows = np.array(matrix, order="C")
    for column in range(rows.shape[1]):
        if not rows[:, column].any():
            continue
        pivot_row = _pivot_row(rows, column, modulus)
        order = modulus // int(pivot_row[column])
        _subtract(rows[:, column:], pivot_row[column:], modulus)
        # `order` times the row is 0 at the pivot, but need not be 0 after it. Later pivots must see that.
        if order < modulus and (overflow := pivot_row * order % modulus).any():
            rows = np.vstack([rows, overflow])
        if len(rows) > _ROWS_BETWEEN_CHECKS:
            budget.require(rows.size)
        yield pivot_row, order


def _pivot_row(rows: Digits, column: int, modulus: int) -> Digits:
    """A sum of rows whose entry in `column` is the gcd of the modulus and all the column's entries.

    Rows are mixed in one at a time, by Bézout's identity. The modulus is so small that a and b are searched.
    """
    entries = rows[:, column]
    pivot_row: Digits = np.zeros_like(rows[0])
    divisor = modulus
    while (undivided := entries % divisor != 0).any():
        row = rows[undivided.argmax()]
        entry = int(row[column])
        common = gcd(divisor, entry)
        pairs = product(range(modulus), repeat=2)
        a, b = next((a, b) for a, b in pairs if (a * divisor + b * entry) % modulus == common)
        pivot_row, divisor = (a * pivot_row + b * row) % modulus, common
    return pivot_row


def _subtract(rows: Digits, pivot_row: Digits, modulus: int) -> None:
    """Take `pivot_row` from each row as often as its first entry goes into theirs."""
    times = rows[:, 0] // pivot_row[0]
    touched = np.flatnonzero(times)
    rows[touched] = add(rows[touched], _multiples(pivot_row, modulus)[modulus - times[touched]], modulus)
