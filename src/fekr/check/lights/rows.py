"""Rows of digits that add modulo the number of states, kept as bytes. With two states a byte holds eight.

>>> bits, threes = arithmetic(2), arithmetic(3)
>>> bits.unpack(bits.add(bits.pack([1, 1, 0]), bits.pack([0, 1, 1])), 3).tolist()
[1, 0, 1]
>>> int(threes.total(threes.add(threes.pack([2, 2, 0]), threes.pack([2, 1, 1]))))
2
"""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Rows: TypeAlias = NDArray[np.uint8]
"""One row, or an array of them."""
Counts: TypeAlias = NDArray[np.int32]


@dataclass(frozen=True)
class Arithmetic:
    states: int
    digits_a_byte: ClassVar[int] = 1

    def width(self, length: int) -> int:
        """The bytes of a row with so many digits. It is padded to whole words."""
        return 8 * (1 + length // (8 * self.digits_a_byte))

    def pack(self, digits: ArrayLike) -> Rows:
        *shape, length = np.shape(digits)
        rows = np.zeros((*shape, self.width(length) * self.digits_a_byte), np.uint8)
        rows[..., :length] = digits
        return rows

    def unpack(self, rows: Rows, length: int) -> Rows:
        return rows[..., :length]

    def add(self, some: Rows, others: Rows) -> Rows:
        sums: Rows = some + others
        return np.minimum(sums, sums - self.states, out=sums)  # Below 0, a byte wraps round to a large one.

    def negative(self, rows: Rows) -> Rows:
        return (self.states - rows) % self.states

    def total(self, rows: Rows) -> Counts:
        """The sum of each row's digits."""
        totals: Counts = rows.sum(-1, np.int32)
        return totals

    def nonzero(self, rows: Rows) -> Counts:
        """How many of each row's digits are not 0."""
        return self.total(np.minimum(rows, 1))


class _Bits(Arithmetic):
    digits_a_byte = 8

    def pack(self, digits: ArrayLike) -> Rows:
        return np.packbits(super().pack(digits), -1, bitorder="little")

    def unpack(self, rows: Rows, length: int) -> Rows:
        return np.unpackbits(rows, -1, count=length, bitorder="little")

    def add(self, some: Rows, others: Rows) -> Rows:
        return some ^ others

    def negative(self, rows: Rows) -> Rows:
        return rows

    def total(self, rows: Rows) -> Counts:
        return super().total(np.bitwise_count(rows.view(np.uint64)))

    nonzero = total


def arithmetic(states: int) -> Arithmetic:
    return _Bits(states) if states == 2 else Arithmetic(states)
