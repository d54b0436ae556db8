"""Solves the classic two-state board with one gcd of polynomials over GF(2), in place of an elimination.

Once the top row's presses are chosen, each later row is forced, and the lights left in the last row are
linear in the top row. Let t be the map that sends a row to the XOR of its left and right shifts, and define
the Fibonacci polynomials by F(0) = 1, F(1) = t and F(k + 1) = t F(k) + F(k - 1).

Cell k of a row is F(k) applied to cell 0, and there is no cell `width`. So rows are the polynomials modulo
f = F(width). Chasing obeys the same recurrence with t + 1 for t, so it multiplies the top row by g, which is
F(height) at t + 1. To solve the board is to divide by g modulo f, and the nullity is the degree of their gcd.

A row is an integer with a bit for each cell, and a polynomial is an integer with a bit for each power.

Example: for 2 rows of 3 cells, f = t³ and g = t², so the nullity is 2. The quiet patterns have the top rows
t (the middle cell) and t² (the outer two). The board 001/110 is solved from the first cell of its top row.

>>> top_rows([0b100, 0b011], 3)
(1, [2, 5])
"""

from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias

import numpy as np

from fekr.core.values import Size
from fekr.lights.board import Digits

Row: TypeAlias = int
Polynomial: TypeAlias = int


def top_rows(need: list[Row], width: int) -> tuple[Row | None, list[Row]]:
    """The top row of one solution, or None; and the top rows of a basis of the quiet patterns.

    With no solution, the first pattern of the basis is a proof once it is turned upside down. It then covers
    an odd number of the lights that chasing leaves in the last row, and so of those on the board.
    """
    *_, leftover = _chase(0, need, width)
    f = next(islice(fibonacci(plus_one=False), width, None))
    g = next(islice(fibonacci(plus_one=True), len(need), None))
    divisor, inverse = _extended_gcd(f, _divide(g, f)[1])
    quiet = [_act(_divide(f, divisor)[0], 1, width)] if divisor > 1 else []
    while len(quiet) < divisor.bit_length() - 1:
        quiet.append(_times_t(quiet[-1], width))
    quotient, remainder = _divide(_as_polynomial(leftover), divisor)
    if remainder:
        return None, sorted(quiet, key=lambda top: (top & leftover).bit_count() % 2, reverse=True)
    return _act(inverse, _act(quotient, 1, width), width), quiet


def chased(top: Row, need: list[Row], width: int) -> Digits:
    """The presses that follow from a top row."""
    length = (width + 7) // 8
    packed = b"".join(row.to_bytes(length, "little") for row in islice(_chase(top, need, width), len(need)))
    grid = np.frombuffer(packed, np.uint8).reshape(len(need), length)
    return np.unpackbits(grid, axis=1, count=width, bitorder="little")


def as_rows(cells: Digits, size: Size) -> list[Row]:
    packed = np.packbits(cells.reshape(size), axis=1, bitorder="little")
    return [int.from_bytes(row.tobytes(), "little") for row in packed]


def _chase(top: Row, need: list[Row], width: int) -> Iterator[Row]:
    """Each row of presses, and last the row that would be needed under the board."""
    above, row = 0, top
    for lit in need:
        yield row
        above, row = row, lit ^ above ^ row ^ _times_t(row, width)
    yield row


def _times_t(row: Row, width: int) -> Row:
    return (row << 1 ^ row >> 1) & ((1 << width) - 1)


def fibonacci(*, plus_one: bool) -> Iterator[Polynomial]:
    previous, current = 0, 1
    while True:
        yield current
        previous, current = current, current << 1 ^ previous ^ (current if plus_one else 0)


def _as_polynomial(row: Row) -> Polynomial:
    """The polynomial that gives this row when it is applied to cell 0."""
    polynomial = 0
    for bit, term in zip(reversed(f"{row:b}"), fibonacci(plus_one=False), strict=False):
        if bit == "1":
            polynomial ^= term
    return polynomial


def _act(polynomial: Polynomial, row: Row, width: int) -> Row:
    """A polynomial in t, applied to a row by Horner's rule."""
    result = 0
    for bit in f"{polynomial:b}":
        result = _times_t(result, width) ^ (row if bit == "1" else 0)
    return result


def _divide(dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
    quotient = 0
    while (shift := dividend.bit_length() - divisor.bit_length()) >= 0:
        quotient ^= 1 << shift
        dividend ^= divisor << shift
    return quotient, dividend


def _extended_gcd(f: Polynomial, g: Polynomial) -> tuple[Polynomial, Polynomial]:
    """The gcd, and a u such that u * g is the gcd modulo f."""
    f_factor, g_factor = 0, 1
    while g:
        while (shift := f.bit_length() - g.bit_length()) >= 0:
            f ^= g << shift
            f_factor ^= g_factor << shift
        f, g, f_factor, g_factor = g, f, g_factor, f_factor
    return f, f_factor
