"""The fewest cells to change so that a board can be solved.

A board is solvable just when every invariant agrees on it and the target. Changing a cell shifts the gaps
by a multiple of that cell's weights, so a repair is a few such shifts that add up to the gaps.
The search meets in the middle: it lists what half as many changes can do, and looks for two that fit.
"""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.lights import limits
from fekr.lights.algebra.linear import Span, add, echelon, negated, solve_system
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.answers import Presses, Repair
from fekr.lights.board import Digits
from fekr.lights.rules import Position

_STEPS = 2 * limits.STEPS_PER_SECOND
_LISTED_ENTRIES = 2**25
_STEPS_TO_LOOK_UP = 200


class _Shifts(NamedTuple):
    """Distinct shifts of the gaps, sorted, each with changes that cause it: `cell * states + amount`."""

    shifts: Digits
    changes: NDArray[np.int64]


def find_repair(position: Position, invariants: Span, gaps: Digits, budget: Budget) -> Repair | None:
    """The best found in a few seconds, or None if the budget does not allow for any."""
    repair = None
    with suppress(OutOfBudgetError):
        search = budget.share(steps=_STEPS)
        change = _any_change(invariants, gaps, search)
        repair = _repair(position, change, np.count_nonzero(change) == 1, budget)
        if not repair.optimal:
            repair = _repair(position, *_fewest_changes(invariants, gaps, change, search), budget)
    return repair


def _repair(position: Position, change: Digits, optimal: bool, budget: Budget) -> Repair:
    board = position.board.filled((position.board.cells.ravel() + change) % position.rules.states)
    presses = find_solutions(position.wiring, replace(position, board=board).need, budget).first
    assert presses is not None
    return Repair(board, tuple((np.flatnonzero(change) + 1).tolist()), bool(optimal), Presses(presses))


def _any_change(invariants: Span, gaps: Digits, budget: Budget) -> Digits:
    """The pivots of the invariants are enough cells to close any gaps."""
    pivots = echelon(invariants.rows, invariants.modulus, budget).pivots
    amounts, _ = solve_system(invariants.rows[:, pivots], gaps, invariants.modulus, budget)
    assert amounts is not None
    change = np.zeros(invariants.rows.shape[1], np.uint8)
    change[pivots] = amounts
    return change


def _fewest_changes(invariants: Span, gaps: Digits, known: Digits, budget: Budget) -> tuple[Digits, bool]:
    """A change with fewer cells than `known` if there is one, and whether the search was completed."""
    states = invariants.modulus
    if invariants.rows.size * states > _LISTED_ENTRIES:
        return known, False
    singles = _single_changes(invariants)
    halves = nothing = _Shifts(np.zeros((1, len(gaps)), np.uint8), np.zeros((1, 0), np.int64))
    for count in range(1, np.count_nonzero(known)):
        if count % 2 == 0:
            if halves.shifts.size * len(singles.shifts) > _LISTED_ENTRIES:
                return known, False
            budget.require(len(halves.shifts) * len(singles.shifts) * _STEPS_TO_LOOK_UP)
            halves = _combined(halves, singles, states)
        if changes := _meet(halves, singles if count % 2 else nothing, gaps, states, budget):
            change = np.zeros_like(known)
            change[[each // states for each in changes]] = [each % states for each in changes]
            return change, True
    return known, True


def _single_changes(invariants: Span) -> _Shifts:
    states = invariants.modulus
    shifts = invariants.rows.T[:, None] * np.arange(states, dtype=np.uint8)[:, None] % states
    changes = np.flatnonzero(shifts.any(axis=2))
    return _distinct(shifts.reshape(-1, len(invariants))[changes], changes[:, None])


def _combined(left: _Shifts, right: _Shifts, states: int) -> _Shifts:
    shifts = add(left.shifts[:, None], right.shifts, states).reshape(-1, left.shifts.shape[1])
    first, second = np.divmod(np.arange(len(shifts)), len(right.shifts))
    return _distinct(shifts, np.hstack([left.changes[first], right.changes[second]]))


def _meet(halves: _Shifts, middles: _Shifts, gaps: Digits, states: int, budget: Budget) -> list[int]:
    """The changes of a half, a middle and another half that together close the gaps; else none."""
    keys = _keys(halves.shifts)
    after_one_half = add(gaps, negated(halves.shifts, states), states)
    for middle, middle_changes in zip(negated(middles.shifts, states), middles.changes, strict=True):
        wanted = _keys(add(after_one_half, middle, states))
        nearest = np.searchsorted(keys, wanted) % len(keys)
        if (hits := np.flatnonzero(keys[nearest] == wanted)).size:
            return [*halves.changes[hits[0]], *middle_changes, *halves.changes[nearest[hits[0]]]]
        budget.require((len(keys) + 100) * _STEPS_TO_LOOK_UP)
    return []


def _distinct(shifts: Digits, changes: NDArray[np.int64]) -> _Shifts:
    _, first = np.unique(_keys(shifts), return_index=True)
    return _Shifts(shifts[first], changes[first])


def _keys(shifts: Digits) -> NDArray[np.bytes_]:
    """Each row as one value that can be sorted."""
    return np.ascontiguousarray(shifts).view(f"S{shifts.shape[1]}").ravel()
