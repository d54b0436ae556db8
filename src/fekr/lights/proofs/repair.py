"""The fewest cells to change so that a board can be solved. In coding theory this is syndrome decoding.

A board is solvable just when every invariant has a gap of 0 (see `weights`). Changing a cell shifts the gaps
by a multiple of that cell's weights, so a repair is a few such shifts that add up to the gaps.
The search meets in the middle: it lists what half as many changes can do, and looks for two that fit.

Example: the 2x3 board has the invariants 111/010 and 010/111. On 100/001 the gaps are (1, 1). No corner
closes both, but either middle cell has the weights (1, 1), so one change is enough.

>>> from fekr.lights import solve
>>> solve("100/001").repair.cells in [(2,), (5,)]
True
"""

from collections.abc import Iterator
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
from fekr.lights.position import Position
from fekr.lights.search.coset import Coset
from fekr.lights.search.exhaustive import weigh_all

_STEPS = 2 * limits.STEPS_PER_SECOND
_FEW_BOARDS = 2**16
"""With so few solvable boards, it is quicker to look for the nearest among them all."""
_RETRIES = 100
_LISTED_SHIFTS = 2**22
_LISTED_ENTRIES = 2**27
_STEPS_TO_LOOK_UP = 200


class _Shifts(NamedTuple):
    """Distinct shifts of the gaps, sorted, each with changes that cause it: `cell * states + amount`."""

    shifts: Digits
    changes: NDArray[np.int64]


def find_repair(position: Position, invariants: Span, gaps: Digits, budget: Budget) -> Repair | None:
    """The best found in a few seconds, or None if the budget does not allow for any."""
    best, optimal = None, False
    with suppress(OutOfBudgetError):
        for change, optimal in _better_and_better(position, invariants, gaps, budget.share(steps=_STEPS)):
            best = change
            if optimal:
                break
    if best is None:
        return None
    board = position.board.filled((position.board.cells.ravel() + best) % position.rules.states)
    with suppress(OutOfBudgetError):
        presses = find_solutions(position.wiring, replace(position, board=board).need, budget).first
        assert presses is not None
        return Repair(board, tuple((np.flatnonzero(best) + 1).tolist()), bool(optimal), Presses(presses))
    return None


def _better_and_better(
    position: Position, invariants: Span, gaps: Digits, budget: Budget
) -> Iterator[tuple[Digits, bool]]:
    """Repairs as amounts to add to each cell, each with whether it is proven to have the fewest cells."""
    if position.rules.states ** len(position.wiring.buttons) <= _FEW_BOARDS:
        effects = echelon(position.wiring.free_changes(), position.rules.states, budget)
        nearest = weigh_all(Coset(position.need, effects, heaviest=1), budget)
        yield nearest.vector, nearest.proven
    best = _any_change(invariants, gaps, np.arange(position.wiring.cell_count), budget)
    yield best, np.count_nonzero(best) == 1
    with suppress(OutOfBudgetError):
        if (fewest := _fewest_changes(invariants, gaps, best, budget.share(steps=_STEPS // 2))) is not None:
            yield fewest, True
    random = np.random.default_rng(0)
    for _ in range(_RETRIES):
        other = _any_change(invariants, gaps, random.permutation(len(best)), budget)
        best = min(best, other, key=np.count_nonzero)
        yield best, False


def _any_change(invariants: Span, gaps: Digits, order: NDArray[np.int64], budget: Budget) -> Digits:
    """Some repair, found by elimination. It changes only the cells that are pivots when taken in `order`.

    Those cells span every shift that there is. A random `order` makes this one round of Prange's decoding.
    """
    budget.require(invariants.rows.size * (4 + len(invariants) // 16) + 100_000 * len(invariants))
    pivots = order[echelon(invariants.rows[:, order], invariants.modulus, budget).pivots]
    amounts, _ = solve_system(invariants.rows[:, pivots], gaps, invariants.modulus, budget)
    assert amounts is not None
    change = np.zeros(invariants.rows.shape[1], np.uint8)
    change[pivots] = amounts
    return change


def _fewest_changes(invariants: Span, gaps: Digits, known: Digits, budget: Budget) -> Digits | None:
    """A change of the fewest cells, which may be `known`; None if the lists would grow too long.

    It tries 1, 2, 3... changes, as two halves and, for an odd count, one more in the middle. The first that
    fits names no cell twice, since two changes of one cell are at most one, and fewer were ruled out.
    """
    states = invariants.modulus
    if invariants.rows.size * states > _LISTED_ENTRIES // 4:
        return None
    singles = _single_changes(invariants)
    halves = nothing = _Shifts(np.zeros((1, len(gaps)), np.uint8), np.zeros((1, 0), np.int64))
    for count in range(1, np.count_nonzero(known)):
        if count % 2 == 0:
            pairs = len(halves.shifts) * len(singles.shifts)
            if pairs > min(_LISTED_SHIFTS, _LISTED_ENTRIES // len(gaps)):
                return None
            budget.require(pairs * _STEPS_TO_LOOK_UP)
            halves = _combined(halves, singles, states)
        if changes := _meet(halves, singles if count % 2 else nothing, gaps, states, budget):
            change = np.zeros_like(known)
            change[[each // states for each in changes]] = [each % states for each in changes]
            return change
    return known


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
    """The changes of a half, a middle and another half that together close the gaps, if there are any."""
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
