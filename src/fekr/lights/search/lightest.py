"""Chooses how to search a coset."""

from fekr.core.budget import Budget
from fekr.lights.search.coset import Coset, Lightest
from fekr.lights.search.exhaustive import weigh_all


def lightest(coset: Coset, budget: Budget, *, floor: int = 0, width: int | None = None) -> Lightest:
    return weigh_all(coset, budget)
