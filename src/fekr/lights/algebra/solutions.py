"""Chooses how to solve a board's equations, and gives all their solutions in one form."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import prod

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.lights import limits
from fekr.lights.algebra import polynomial
from fekr.lights.algebra.chasing import Equations, Reduction, chase, line_sums
from fekr.lights.algebra.linear import Span, multiply, negated, solve_system, zeros
from fekr.lights.board import Digits
from fekr.lights.wiring import Wiring


class Method(StrEnum):
    POLYNOMIAL = "polynomial"
    LINE_SUMS = "line-sums"
    CHASING = "chasing"
    ELIMINATION = "elimination"


@dataclass(frozen=True)
class SolutionSpace:
    """Every solution is `first` plus a quiet pattern: presses that together change nothing."""

    first: Digits | None
    orders: tuple[int, ...]
    """As in `Span`, for a basis of the quiet patterns."""
    quiet_rows: Callable[[int], Digits]
    """The first n rows of that basis. They are made on demand, since a huge board's would not all fit."""
    slots: int
    modulus: int
    method: Method

    @property
    def count(self) -> int:
        """The number of quiet patterns, which is also the number of solutions of any solvable board."""
        return prod(self.orders)

    @property
    def searchable(self) -> bool:
        entries = len(self.orders) * self.slots
        return self.slots <= limits.MAX_SEARCHED_BUTTONS and entries <= limits.MAX_SEARCHED_ENTRIES

    def quiet(self) -> Span:
        return Span(self.quiet_rows(len(self.orders)), self.orders, self.modulus)


def find_solutions(wiring: Wiring, need: Digits, budget: Budget) -> SolutionSpace:
    """The presses that add `need` to the cells."""
    states = wiring.rules.states
    if wiring.any_state_wins:
        return _to_any_state(wiring, need, budget)
    if wiring.is_plain_classic:
        # Rows are polynomials, and one gcd does the work of a whole elimination.
        return _by_polynomials(wiring, need)
    if wiring.rules.name == "row-column":
        # A press reaches too far to be chased, but only the totals of rows and columns matter.
        return _finish(
            line_sums(wiring, need), Method.LINE_SUMS, wiring.buttons, wiring.slots, states, budget
        )
    # Most presses are forced by earlier ones, and elimination settles the rest.
    reached_by: list[list[int]] = [[] for _ in range(wiring.cell_count)]
    for button in wiring.buttons:
        for cell in wiring.reach(button):
            reached_by[cell].append(button)
    return _by_chasing(Equations(reached_by, need, wiring.buttons, wiring.slots, states), budget)


def find_invariants(wiring: Wiring, solutions: SolutionSpace, budget: Budget) -> SolutionSpace:
    """The weights on cells whose sum no press changes: the quiet patterns of the transposed equations.

    If any state wins, the weights must also add up to 0, so that their sum is 0 on every winning board.
    """
    if wiring.rules.table is None and not wiring.locked and not wiring.any_state_wins:
        return solutions  # Named patterns are symmetric, so the transposed equations are the same.
    if wiring.rules.name == "row-column":
        check_limit(
            len(wiring.buttons) * wiring.widest_reach, limits.MAX_RULE_ENTRIES, msg("cells named in rules")
        )
    terms = [wiring.reach(button) for button in wiring.buttons]
    if wiring.any_state_wins:
        terms.append(list(wiring.lights))
    nothing = np.zeros(len(terms), np.uint8)
    return _by_chasing(Equations(terms, nothing, wiring.lights, wiring.cell_count, solutions.modulus), budget)


def _to_any_state(wiring: Wiring, need: Digits, budget: Budget) -> SolutionSpace:
    """The presses that leave all the cells alike, in any state. These too are one solution plus a span.

    Presses that add the same amount to every cell lead from one winning board to another, so they count as
    quiet. The amounts that can be added are a subgroup of the states: the multiples of one `step`, which
    divides their number. `move` is presses that add `step`, and joins the basis of quiet patterns.

    Example: on a 1x2 board, either press changes both cells. So all 4 choices of presses leave 00 alike.

    >>> from fekr.lights.assembly import read_position
    >>> position = read_position("00/", size="1x2", target="same")
    >>> find_solutions(position.wiring, position.need, Budget()).count
    4
    """
    fixed, states = replace(wiring, any_state_wins=False), wiring.rules.states
    every_light = np.zeros(wiring.cell_count, np.uint8)
    every_light[wiring.lights] = 1
    divisors = (step for step in range(1, states) if states % step == 0)
    moves = ((step, find_solutions(fixed, step * every_light, budget).first) for step in divisors)
    step, move = next(((step, move) for step, move in moves if move is not None), (states, None))
    for state in range(step):  # Any other final state is one of these plus a multiple of `step`.
        found = find_solutions(fixed, (need + state * every_light) % states, budget)
        if found.first is not None:
            break
    if move is None:
        return found

    def quiet_rows(count: int) -> Digits:
        return np.vstack([move, found.quiet_rows(max(count - 1, 0))])[:count]

    return replace(found, orders=(states // step, *found.orders), quiet_rows=quiet_rows)


def _by_polynomials(wiring: Wiring, need: Digits) -> SolutionSpace:
    height, width = wiring.size
    rows = polynomial.as_rows(need, wiring.size)
    top, quiet_tops = polynomial.top_rows(rows, width)

    def quiet_rows(count: int) -> Digits:
        patterns = zeros(count, wiring.slots)
        for pattern, quiet_top in zip(patterns, quiet_tops, strict=False):
            pattern[:] = polynomial.chased(quiet_top, [0] * height, width)[::-1].ravel()
        return patterns

    first = None if top is None else polynomial.chased(top, rows, width).ravel()
    return SolutionSpace(first, (2,) * len(quiet_tops), quiet_rows, wiring.slots, 2, Method.POLYNOMIAL)


def _by_chasing(equations: Equations, budget: Budget) -> SolutionSpace:
    reduction = chase(equations, budget)
    method = Method.ELIMINATION if reduction.formulas is None else Method.CHASING
    return _finish(reduction, method, equations.unknowns, equations.slots, equations.modulus, budget)


def _finish(
    reduction: Reduction, method: Method, unknowns: Sequence[int], slots: int, modulus: int, budget: Budget
) -> SolutionSpace:
    """Solve the leftover equations for the free values, and put those into the formulas."""
    formulas, leftovers = reduction
    free, kernel = solve_system(leftovers[:, :-1], negated(leftovers[:, -1], modulus), modulus, budget)

    def substituted(values: Digits, constant: int) -> Digits:
        if formulas is None:
            spread = zeros(len(values), slots)
            spread[:, unknowns] = values
            return spread
        return multiply(np.insert(values, values.shape[1], constant, axis=1), formulas.T, modulus, budget)

    first = None if free is None else substituted(free[None], 1)[0]
    return SolutionSpace(
        first, kernel.orders, lambda count: substituted(kernel.rows[:count], 0), slots, modulus, method
    )
