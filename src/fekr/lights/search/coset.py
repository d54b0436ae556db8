"""What the searches are asked, and what they answer."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from fekr.lights.algebra.linear import Span
from fekr.lights.board import Digits


class Search(StrEnum):
    """From the least effort to the most."""

    NONE = "none"
    EXHAUSTIVE = "exhaustive"
    PARITY_CLASSES = "parity-classes"
    INFORMATION_SETS = "information-sets"


@dataclass(frozen=True)
class Coset:
    """`start` plus anything in `span`. A vector weighs the sum of its entries, each capped at `heaviest`."""

    start: Digits
    span: Span
    heaviest: int
    """The modulus less 1 to count presses, or 1 to count the entries that are not 0."""

    def costs(self, entries: Digits) -> Digits:
        return entries if self.heaviest == self.span.modulus - 1 else np.minimum(entries, self.heaviest)

    def weights(self, vectors: Digits) -> NDArray[np.int32]:
        weights: NDArray[np.int32] = self.costs(vectors).sum(-1, np.int32)
        return weights

    def weight(self, vector: Digits) -> int:
        return int(self.weights(vector))


@dataclass(frozen=True)
class Lightest:
    """The lightest vector found. `bound` is a proven lower bound on the least weight."""

    vector: Digits
    weight: int
    bound: int
    search: Search

    @property
    def proven(self) -> bool:
        return self.bound >= self.weight

    def or_better(self, later: "Lightest") -> "Lightest":
        """What two searches of one coset have found together."""
        best = min(later, self, key=lambda found: found.weight)
        return Lightest(best.vector, best.weight, max(self.bound, later.bound), later.search)
