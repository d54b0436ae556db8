"""Sets of cells as the bits of one integer, so that a rule is applied to a whole field at once."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from math import dist
from typing import TypeAlias

from fekr.core.values import Cell, Size

Bits: TypeAlias = int
"""A set of cells."""

Spot: TypeAlias = int
"""One cell, as the number of its bit."""

Digits: TypeAlias = tuple[Bits, Bits, Bits, Bits]
"""A number from 0 to 8 for every cell, as bit planes: the cells whose number has a 1, a 2, a 4 and an 8."""


class BitGrid:
    """Where each cell's bit lies. Spare bits after each row keep a shift from wrapping into the next."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.stride = stride = size[1] + 2
        self.everything: Bits = int(("00" + "1" * size[1]) * size[0], 2)
        self.steps = (-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1)
        """From a spot to its eight neighbours."""

    def spot(self, cell: Cell) -> Spot:
        return cell[0] * self.stride + cell[1]

    def cell(self, spot: Spot) -> Cell:
        return divmod(spot, self.stride)

    def cells(self, bits: Bits) -> tuple[Cell, ...]:
        return tuple([divmod(spot, self.stride) for spot in spots(bits)])

    def bits(self, cells: Iterable[Cell]) -> Bits:
        return bits_of(map(self.spot, cells))

    def read(self, rows: Sequence[str], *alphabets: str) -> list[Bits]:
        """For each alphabet, the cells that hold one of its symbols."""
        text = "  ".join(rows).encode()[::-1]
        return [int(text.translate(_ones_for(alphabet)), 2) for alphabet in alphabets]

    def text(self, bits: Bits) -> str:
        """A `0` or a `1` at every spot."""
        return f"{bits:0{self.size[0] * self.stride}b}"[::-1]

    def write(self, bits: Bits, inside: str, outside: str) -> tuple[str, ...]:
        text = self.text(bits).translate({ord("1"): inside, ord("0"): outside})
        return tuple(text[start : start + self.size[1]] for start in range(0, len(text), self.stride))

    def farthest_first(self, bits: Bits, centre: Spot) -> list[Spot]:
        middle = self.cell(centre)
        return sorted(spots(bits), key=lambda spot: -dist(self.cell(spot), middle))

    def spread(self, bits: Bits) -> Bits:
        """The cells and their neighbours. Spare bits may be set too, so the caller masks the result."""
        across = bits | bits << 1 | bits >> 1
        return across | across << self.stride | across >> self.stride

    def count_around(self, bits: Bits) -> Digits:
        """How many of each cell's neighbours are among `bits`: binary addition, in every cell at once.

        Example:
            With a mine at each end of a row, the middle cell counts 2: it is in the set of twos alone.

            >>> grid = BitGrid((1, 3))
            >>> [grid.cells(digit & grid.everything) for digit in grid.count_around(0b101)]
            [(), ((0, 1),), (), ()]
        """
        stride = self.stride
        left, right = bits << 1, bits >> 1
        beside_ones, beside_twos = left ^ right, left & right
        row_ones, row_twos = beside_ones ^ bits, beside_twos | beside_ones & bits
        ones, carry = _add(row_ones << stride, row_ones >> stride, beside_ones)
        twos, fours = _add(row_twos << stride, row_twos >> stride, beside_twos)
        more_fours = twos & carry
        return ones, twos ^ carry, fours ^ more_fours, fours & more_fours


grid_of = lru_cache(maxsize=32)(BitGrid)


def spots(bits: Bits) -> list[Spot]:
    """The members of a set, in reading order."""
    start = max(0, first(bits))  # Skipping the low zeros keeps the string short on a large field.
    find = bin(bits >> start)[:1:-1].find
    found = []
    spot = find("1")
    while spot >= 0:
        found.append(start + spot)
        spot = find("1", spot + 1)
    return found


def bits_of(members: Iterable[Spot]) -> Bits:
    bits = 0
    for spot in members:
        bits |= 1 << spot
    return bits


def first(bits: Bits) -> Spot:
    return (bits & -bits).bit_length() - 1


def differ(a: Digits, b: Digits) -> Bits:
    return a[0] ^ b[0] | a[1] ^ b[1] | a[2] ^ b[2] | a[3] ^ b[3]


def subtract(a: Digits, b: Digits) -> tuple[Digits, Bits]:
    """`a - b` in every cell, and the cells where that is below zero."""
    digits, borrow = [], 0
    for x, y in zip(a, b, strict=True):
        digits.append(x ^ y ^ borrow)
        borrow = ~x & (y | borrow) | y & borrow
    return (digits[0], digits[1], digits[2], digits[3]), borrow


def _add(a: Bits, b: Bits, c: Bits) -> tuple[Bits, Bits]:
    """A full adder: the sum bit and the carry bit."""
    partial = a ^ b
    return partial ^ c, a & b | partial & c


@cache
def _ones_for(alphabet: str) -> bytes:
    return bytes(ord("1" if chr(code) in alphabet else "0") for code in range(256))
