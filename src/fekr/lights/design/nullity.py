"""The nullity of a classic board from polynomials alone, which is quick enough for thousands of sizes.

A press changes its own cell, its neighbours along the row, and those along the column. So the equations are
1 + R + C, where R and C are the adjacency matrices of a row and a column. Modulo a prime, the nullity of such
a sum is the total degree of gcd(r(x), c(-1 - x)), over the invariant factors r of R and c of C.

Those come from the Chebyshev polynomials U(0) = 0, U(1) = 1 and U(k + 1) = x U(k) - U(k - 1). A line of n
cells has only one, its characteristic polynomial U(n + 1).

>>> list(binary_nullities([(4, 4), (5, 5), (2, 3)])), modular_nullity((5, 5), 3, wrap=False)
([4, 2, 2], 3)
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Size
from fekr.lights.algebra.polynomial import fibonacci

Coefficients: TypeAlias = NDArray[np.int64]
"""From the highest power down."""

SHORTEST_RING = 3
"""On a shorter one, a cell's two neighbours are one cell, which changes only once."""


def binary_nullities(sizes: Sequence[Size]) -> Iterator[int]:
    """For two states and no wrapping, where a side may be 20,000 long.

    Modulo 2, U(2k) = x U(k)² and U(2k + 1) = (U(k) + U(k + 1))². So if a side plus 1 is a power of two p
    times an odd number m, its polynomial is x^(p - 1) r^(2p), where r is the square root of U(m). No factor
    of r is repeated, x never divides it, and x + 1 does just when 3 divides m. So one short gcd of two such
    roots serves many sizes.
    """
    count = max(map(max, sizes)) // 2 + 1
    row_roots, column_roots = (
        [low ^ high for low, high in pairwise([0, *islice(fibonacci(plus_one=shift), count)])]
        for shift in (False, True)
    )

    @cache
    def shared_degree(one: int, other: int) -> int:
        f, g = row_roots[one // 2], column_roots[other // 2]
        while g:
            while (shift := f.bit_length() - g.bit_length()) >= 0:
                f ^= g << shift
            f, g = g, f
        return f.bit_length() - 1

    for size in sizes:
        (p, m), (q, n) = (_power_and_odd_part(side + 1) for side in size)
        at_zero, at_one = min(p - 1, 2 * q) * (n % 3 == 0), min(q - 1, 2 * p) * (m % 3 == 0)
        yield 2 * min(p, q) * shared_degree(m, n) + at_zero + at_one


def modular_nullity(size: Size, prime: int, *, wrap: bool) -> int:
    rows = _invariant_factors(size[0], np.array([1, 0]), prime, wrap=wrap)
    columns = _invariant_factors(size[1], np.array([-1, -1]), prime, wrap=wrap)
    return sum(_shared_degree(row, column, prime) for row in rows for column in columns)


def _power_and_odd_part(number: int) -> tuple[int, int]:
    power = number & -number
    return power, number // power


def _invariant_factors(cells: int, x: Coefficients, prime: int, *, wrap: bool) -> list[Coefficients]:
    """Those of a line or a ring, with `x` for their variable.

    The step from one cell to the next is the matrix T = [[x, -1], [1, 0]], and a ring of n cells has the
    invariant factors of Tⁿ - 1. That is a polynomial times T - 1 if n is odd, and times T² - 1 if it is even.
    """
    before, last = np.array([0]), np.array([1])
    for _ in range(cells // 2 if wrap else cells):
        before, last = last, np.polysub(np.convolve(last, x), before) % prime
    if not wrap:
        return [last]
    less_two, plus_two = np.polysub(x, [2]), np.polyadd(x, [2])
    if cells % 2:
        common = np.polyadd(last, before)
        return [common, np.convolve(common, less_two)]
    if prime == 2:  # T² - 1 is then x T.
        return [np.convolve(before, x)] * 2
    return [before, np.convolve(before, np.convolve(less_two, plus_two))]


def _shared_degree(f: Coefficients, g: Coefficients, prime: int) -> int:
    """The degree of the gcd, by Euclid's algorithm."""
    f, g = f % prime, g % prime
    while g.any():
        g = g[(g != 0).argmax() :]
        inverse = pow(int(g[0]), -1, prime)
        while len(f) >= len(g):
            f[: len(g)] -= f[0] * inverse % prime * g
            f = f[1:]
        f, g = g, f % prime
    return len(f) - 1
