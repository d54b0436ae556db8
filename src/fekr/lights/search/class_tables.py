"""The weight of one parity class for each choice of its quiet patterns. `parity_classes` has the method."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.lights.board import Digits
from fekr.lights.search import walsh

Choices: TypeAlias = NDArray[np.int64]
"""A choice is a sum of a class's patterns, written with a bit for each pattern."""


class Tail:
    """The light tail of a class's distribution of weights: every choice that weighs at most `ceiling`.

    `weights[i]` is the weight of `choices[i]`, or with no `choices`, of choice i. `floor` is a lower bound
    on the weight of any choice, kept or not.
    """

    def __init__(self, weights: walsh.Weights, choices: Choices | None = None, ceiling: float = inf) -> None:
        self.weights, self.ceiling = weights, ceiling
        self._choices = choices
        self._found: dict[int, Choices] = {}
        self.counts = {weight: count for weight, count in enumerate(np.bincount(weights).tolist()) if count}
        self.floor = min(self.counts, default=ceiling + 1)

    def at(self, weight: int) -> Choices:
        if weight not in self._found:
            places = np.flatnonzero(self.weights == weight)
            self._found[weight] = places if self._choices is None else self._choices[places]
        return self._found[weight]


@dataclass(frozen=True)
class ParityClass:
    cells: NDArray[np.intp]
    patterns: Digits
    """A basis of the quiet patterns that are 0 on the other class of this colour."""
    pivots: NDArray[np.intp]
    """For each pattern, a cell that only it covers. Any quiet pattern's bits there are its choice here."""

    @property
    def rank(self) -> int:
        return len(self.patterns)

    @property
    def signatures(self) -> Choices:
        return walsh.signatures(self.patterns[:, self.cells])

    def pattern(self, choice: int) -> Digits:
        chosen = [bit for bit in range(self.rank) if choice >> bit & 1]
        pattern: Digits = np.bitwise_xor.reduce(self.patterns[chosen], axis=0)
        return pattern

    def whole_table(self, start: Digits, budget: Budget) -> Tail:
        budget.require(self.rank << self.rank)
        return Tail(walsh.all_weights(start[self.cells], self.signatures, self.rank))


class LookUp:
    """Given a choice in each class of one colour, finds the solution's weight on the other colour.

    The two choices fix a quiet pattern, and so the choices in the other two classes. That map is linear over
    GF(2), so each of those is an XOR of two images, and its weight is one look-up in its class's table.
    """

    pairs_a_batch = 2**16

    def __init__(self, own: Sequence[ParityClass], other: Sequence[ParityClass], tables: list[Tail]) -> None:
        self._tables = [table.weights for table in tables]
        self._maps = [
            byte_tables(np.column_stack([walsh.signatures(each.patterns[:, far.pivots].T) for far in other]))
            for each in own
        ]

    def lightest(self, firsts: Choices, seconds: Choices, budget: Budget) -> tuple[int, int, int]:
        """The other colour's least weight over all these pairs, and the pair that has it."""
        budget.require(50_000 + 8 * len(firsts) * len(seconds))
        left, right = _images(self._maps[0], firsts), _images(self._maps[1], seconds)
        one, other = (table.take(left[:, at, None] ^ right[:, at]) for at, table in enumerate(self._tables))
        weights = one + other
        a, b = divmod(int(weights.argmin()), len(seconds))
        return int(weights[a, b]), int(firsts[a]), int(seconds[b])


def byte_tables(images: NDArray[Any]) -> NDArray[Any]:
    """Tabulates a linear map from the image of each bit, so that applying it takes one look-up a byte.

    Example: if bit 0 maps to 5 and bit 1 to 3, the choice 3 maps to 5 ^ 3.

    >>> byte_tables(np.array([[5], [3]]))[0, :4, 0].tolist()
    [0, 5, 3, 6]
    """
    tables = np.zeros((max(1, (len(images) + 7) // 8), 256, images.shape[1]), images.dtype)
    for index, image in enumerate(images):
        byte, value = index // 8, 1 << index % 8
        tables[byte, value : 2 * value] = tables[byte, :value] ^ image
    return tables


def _images(tables: Choices, choices: Choices) -> Choices:
    images: Choices = tables[0].take(choices & 255, axis=0)
    for byte in range(1, len(tables)):
        images ^= tables[byte].take(choices >> 8 * byte & 255, axis=0)
    return images
