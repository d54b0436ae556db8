"""Chooses how to search a coset. The problem is NP-hard, so a large one may end with only bounds."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.compiling.compiler import has_numba
from fekr.core.errors import OutOfBudgetError
from fekr.lights import limits
from fekr.lights.algebra.linear import Span, echelon, reduced
from fekr.lights.search.coset import Coset, Lightest, Search
from fekr.lights.search.exhaustive import steps_to_exhaust, weigh_all

_A_MOMENT = limits.STEPS_PER_SECOND // 20
_A_GLANCE = limits.STEPS_PER_SECOND // 2
_A_LONG_WAIT = limits.SOLVE_SECONDS * limits.STEPS_PER_SECOND
_UNPROVABLE_STEPS = limits.UNPROVABLE_SECONDS * limits.STEPS_PER_SECOND


def lightest(coset: Coset, budget: Budget, *, floor: int = 0, width: int | None = None) -> Lightest:
    """`floor` is a lower bound that is already known. `width` is the board's, if the columns are cells."""
    found = Lightest(coset.start, coset.weight(coset.start), floor, Search.NONE)
    with suppress(OutOfBudgetError):
        found = found.or_better(_search(coset, budget, floor, width))
    return found


def _search(coset: Coset, budget: Budget, floor: int, width: int | None) -> Lightest:
    if steps_to_exhaust(coset) <= _A_MOMENT:
        return weigh_all(coset, budget)
    # Imported late: most boards never get this far, and start sooner without these.
    from fekr.lights.search.information_sets import search_information_sets
    from fekr.lights.search.parity_classes import needs_compiling, search_parity_classes, split_by_colour

    colours = split_by_colour(coset, width, budget) if width else None
    if colours and not needs_compiling(colours):
        # The classic board falls into four parts, each with about the square root of its solutions.
        return search_parity_classes(coset, colours, budget)
    if len(parts := _independent_parts(coset.span, budget)) > 1:
        return _part_by_part(coset, parts, budget)
    can_exhaust = steps_to_exhaust(coset) <= _A_LONG_WAIT
    if colours or can_exhaust:
        # Before a long exact search, a quick try settles a board that is nearly solved.
        glance = search_information_sets(coset, floor, budget.share(steps=_A_GLANCE))
        if glance.proven or budget.exhausted:
            return glance
        coset, floor = replace(coset, start=glance.vector), glance.bound
        if colours and has_numba():
            return glance.or_better(search_parity_classes(coset, colours, budget))
        if can_exhaust:
            return glance.or_better(weigh_all(coset, budget))
    # No exact search is within reach, so a proof is unlikely and the default time is short.
    return search_information_sets(coset, floor, search_budget(budget, steps=_UNPROVABLE_STEPS))


def _independent_parts(span: Span, budget: Budget) -> list[Span]:
    """Splits a span into parts with no column in common, as on a board that holes cut in two.

    A vector's weight is then a sum over the parts, so each can be searched alone. The smallest come first.
    """
    basis = reduced(echelon(span.rows, span.modulus, budget), budget)
    groups: dict[int, list[int]] = {}
    for index, packed in enumerate(np.packbits(basis.rows != 0, axis=1)):
        columns, members = int.from_bytes(packed.tobytes()), [index]
        for other in [other for other in groups if other & columns]:
            columns |= other
            members += groups.pop(other)
        groups[columns] = members
        budget.require(len(groups) * (100 + len(packed) // 8))
    return [basis[members] for members in sorted(groups.values(), key=len)]


def _part_by_part(coset: Coset, parts: list[Span], budget: Budget) -> Lightest:
    vector, gap, searches = coset.start.copy(), 0, set()
    for done, part in enumerate(parts):
        columns = np.flatnonzero(part.rows.any(axis=0))
        own = Coset(vector[columns], part.on(columns), coset.heaviest)
        found = lightest(own, budget.share(seconds=budget.seconds_left / (len(parts) - done)))
        vector[columns] = found.vector
        gap += found.weight - found.bound
        searches.add(found.search)
    weight = coset.weight(vector)
    return Lightest(vector, weight, weight - gap, max(searches, key=list(Search).index))
