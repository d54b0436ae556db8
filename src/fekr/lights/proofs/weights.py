"""Why a board cannot be solved: weights on its cells that no press can disturb."""

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.lights import limits
from fekr.lights.algebra.linear import Span, echelon, multiply
from fekr.lights.algebra.solutions import Method, Solutions, find_invariants
from fekr.lights.answers import Impossible
from fekr.lights.board import Digits
from fekr.lights.proofs.repair import find_repair
from fekr.lights.rules import Position
from fekr.lights.search.coset import Coset
from fekr.lights.search.lightest import lightest

_POLISH_STEPS = limits.STEPS_PER_SECOND // 2
"""Any proof will do, so a smaller one is worth only a moment."""


def prove_impossible(position: Position, solutions: Solutions, budget: Budget) -> Impossible:
    invariants = find_invariants(position.wiring, solutions, budget)
    if invariants.method is Method.POLYNOMIAL and not invariants.searchable:
        # The whole basis would not fit, but this method puts a proof first.
        return Impossible(position, invariants.quiet_rows(1)[0], None)
    span, need = invariants.quiet(), position.need
    gaps = multiply(need[None], span.rows.T, span.modulus)[0]
    weights = _fewest_cells(span, gaps, budget.share(steps=_POLISH_STEPS))
    return Impossible(position, weights, find_repair(position, span, gaps, budget))


def _fewest_cells(invariants: Span, gaps: Digits, budget: Budget) -> Digits:
    """Light weights among those that tell the board from the target. `gaps` is how far each row does."""
    modulus = invariants.modulus
    try:
        # In this form only the first row has a gap, so the proofs are the cosets of the other rows.
        span = echelon(np.column_stack([gaps, invariants.rows]), modulus, budget).on(slice(1, None))
        # Some multiple of any proof has a gap of prime order, and has no more cells.
        times = [span.orders[0] // prime for prime in (2, 3, 5, 7) if span.orders[0] % prime == 0]
        found = [lightest(Coset(span.rows[0] * each % modulus, span[1:], 1), budget) for each in times]
    except OutOfBudgetError:
        fallback: Digits = min(invariants.rows[gaps != 0], key=np.count_nonzero)
        return fallback
    return min(found, key=lambda proof: proof.weight).vector
