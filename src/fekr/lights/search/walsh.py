"""The weights of all the vectors in a two-state coset at once, by the fast Walsh-Hadamard transform.

Vector x is `start` plus the rows named by the bits of x. A column's signature has a bit for each row that
covers it, so x flips the column when `x & signature` has an odd number of bits. Give a column the sign +1 if
`start` has 0 there, else -1, and add up the signs by signature. Entry x of that table's transform is then the
number of zeros in vector x, less its number of ones.

Example: from 100, with the rows 110 and 011, the vectors are 100, 010, 111 and 001.

>>> rows = np.array([[1, 1, 0], [0, 1, 1]], np.uint8)
>>> all_weights(np.array([1, 0, 0], np.uint8), signatures(rows), 2).tolist()
[1, 1, 3, 1]
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.lights.board import Digits

Weights: TypeAlias = NDArray[np.signedinteger[Any]]


def signatures(rows: Digits) -> NDArray[np.int64]:
    found = np.zeros(rows.shape[1], np.int64)
    for bit, row in enumerate(rows):
        found |= row.astype(np.int64) << bit
    return found


def all_weights(start: Digits, signature: NDArray[np.int64], dimension: int) -> Weights:
    table: Weights = np.zeros(1 << dimension, np.int16 if len(start) < 2**14 else np.int32)
    np.add.at(table, signature, 1 - 2 * start.astype(table.dtype))
    return (len(start) - _transform(table)) >> 1


def _transform(table: Weights) -> Weights:
    """Each round does the butterflies on the lowest bit and rotates it to the top, so rounds are alike."""
    spare, half = np.empty_like(table), len(table) // 2
    for _ in range(half.bit_length()):
        np.add(table[::2], table[1::2], out=spare[:half])
        np.subtract(table[::2], table[1::2], out=spare[half:])
        table, spare = spare, table
    return table
