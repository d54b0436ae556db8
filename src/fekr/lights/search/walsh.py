"""The weights of all the vectors in a two-state coset at once, by the Walsh-Hadamard transform.

Number the vectors by the rows that they add. A column's signature has a bit for each row that covers it, and
vector x flips that column when `x & signature` has an odd number of bits. So the transform of the columns'
signs, added up by signature, is each vector's count of zeros less its count of ones.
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
    """Each round combines neighbours and moves their bit to the top, so every round has the same shape."""
    spare, half = np.empty_like(table), len(table) // 2
    for _ in range(half.bit_length()):
        np.add(table[::2], table[1::2], out=spare[:half])
        np.subtract(table[::2], table[1::2], out=spare[half:])
        table, spare = spare, table
    return table
