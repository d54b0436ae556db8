"""Why a board cannot be solved: an invariant, which is a weighted sum of cells that no press changes.

An invariant's gap is its value on the target less that on the board. One with a gap other than 0 is a proof,
and every unsolvable board has one: a vector outside a span has a product other than 0 with some vector that
is orthogonal to the span. That holds modulo any number.

Example: on a 2x3 board, each press changes an even number of the cells 111/010. The board 100/000 has one of
them lit, so it cannot be cleared.

>>> from fekr.lights import solve
>>> solve("100/000").weights.tolist()
[1, 1, 1, 0, 1, 0]
"""

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.lights import limits
from fekr.lights.algebra.linear import PRIMES, Span, echelon, multiply
from fekr.lights.algebra.solutions import Method, SolutionSpace, find_invariants
from fekr.lights.answers import Impossible
from fekr.lights.board import Digits
from fekr.lights.position import Position
from fekr.lights.proofs.repair import find_repair
from fekr.lights.search.coset import Coset
from fekr.lights.search.lightest import lightest

_POLISH_STEPS = limits.STEPS_PER_SECOND // 2
"""Any proof will do, so a smaller one is worth only a moment."""


def prove_impossible(position: Position, solutions: SolutionSpace, budget: Budget) -> Impossible:
    invariants = find_invariants(position.wiring, solutions, budget)
    if invariants.method is Method.POLYNOMIAL and not invariants.searchable:
        # The whole basis would not fit, but this method puts a proof first.
        return Impossible(position, invariants.quiet_rows(1)[0], None)
    span, need = invariants.quiet(), position.need
    gaps = multiply(need[None], span.rows.T, span.modulus)[0]
    weights = _fewest_cells(span, gaps, budget.share(steps=_POLISH_STEPS))
    return Impossible(position, weights, find_repair(position, span, gaps, budget))


def _fewest_cells(invariants: Span, gaps: Digits, budget: Budget) -> Digits:
    """An invariant with a gap, on as few cells as can be found. `gaps` has the gap of each row."""
    modulus = invariants.modulus
    try:
        # In this form only the first row has a gap. A proof is a multiple of it, plus any of the others.
        span = echelon(np.column_stack([gaps, invariants.rows]), modulus, budget).on(slice(1, None))
        # Scaling a proof adds no cell, and some multiple of its gap has prime order. So it is enough to
        # search one coset for each prime factor of the first row's order.
        times = [span.orders[0] // prime for prime in PRIMES if span.orders[0] % prime == 0]
        found = [lightest(Coset(span.rows[0] * each % modulus, span[1:], 1), budget) for each in times]
    except OutOfBudgetError:
        fallback: Digits = min(invariants.rows[gaps != 0], key=np.count_nonzero)
        return fallback
    return min(found, key=lambda proof: proof.weight).vector
