"""Counts the boards of a size: how many can be solved, in how many ways, and in how many presses."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from math import prod
from typing import Unpack

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.shown import Shown
from fekr.core.values import Json, decimal
from fekr.lights import limits
from fekr.lights.algebra.linear import PRIMES, echelon, negated, reduced
from fekr.lights.algebra.solutions import SolutionSpace, find_solutions
from fekr.lights.assembly import GoalOptions
from fekr.lights.board import Digits
from fekr.lights.design.goals import read_goal, shape_question
from fekr.lights.design.sizes import Nullities, nullities, read_sizes
from fekr.lights.notation.boards import SizeSource
from fekr.lights.position import Position
from fekr.lights.wiring import Wiring

_EXACT_IN_JSON = 2**53


@dataclass(frozen=True)
class Census(Shown, brief=("rank", "nullity", "solutions_per_board", "boards_by_presses")):
    goal: Position = field(repr=False)
    solutions_per_board: int = field(repr=False)
    rank: int | None
    nullity: int | None
    """With `rank`, None unless the number of states is prime."""
    boards_by_presses: tuple[int, ...] | None
    """How many boards need 0, 1, 2... presses; None where they are too many to count."""

    @property
    def boards(self) -> int:
        return int(self.goal.rules.states ** len(self.goal.wiring.lights))

    @property
    def solvable_boards(self) -> int:
        wiring = self.goal.wiring
        return (
            int(wiring.rules.states ** len(wiring.buttons))
            // self.solutions_per_board
            * _winning_boards(wiring)
        )

    @property
    def has_short_counts(self) -> bool:
        """Whether the numbers of boards can be written out. On a huge board they have millions of digits."""
        return self.goal.wiring.cell_count <= limits.MAX_CENSUS_CELLS

    def to_json(self) -> Json:
        answer = {
            "format": "lights.census/1",
            "question": shape_question(self.goal),
            "boards": decimal(self.boards) if self.has_short_counts else None,
            "solvable_boards": decimal(self.solvable_boards) if self.has_short_counts else None,
            "solutions_per_board": decimal(self.solutions_per_board),
            "rank": self.rank,
            "nullity": self.nullity,
            "boards_by_presses": self.boards_by_presses and list(self.boards_by_presses),
        }
        return {key: value for key, value in answer.items() if value is not None} | self.goal.names_json()


def census(
    size: SizeSource | None = None,
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[GoalOptions],
) -> Census | Nullities:
    """The census of a size, or the nullities of a range of sizes such as `"1-100"` or `"5x1-20"`."""
    if sizes := read_sizes(size):
        return nullities(sizes, options, search_budget(budget, time_limit))
    goal = read_goal(size, options)
    wiring, states = goal.wiring, goal.rules.states
    budget = search_budget(budget, time_limit, seconds=limits.SOLVE_SECONDS)
    solutions = find_solutions(wiring, goal.need, budget)
    counts = boards_by_presses(wiring, solutions, budget)
    nullity = len(solutions.orders) if states in PRIMES else None
    return Census(
        goal,
        solutions_per_board=solutions.count,
        rank=None if nullity is None else len(wiring.buttons) - nullity,
        nullity=nullity,
        boards_by_presses=counts and tuple(count * _winning_boards(wiring) for count in counts),
    )


def _winning_boards(wiring: Wiring) -> int:
    """How many boards count as solved. Each vector of presses solves that many."""
    return wiring.rules.states if wiring.any_state_wins else 1


def boards_by_presses(wiring: Wiring, solutions: SolutionSpace, budget: Budget) -> tuple[int, ...] | None:
    """How many boards need 0, 1, 2... presses, or None if they are too many to count.

    If any state wins, boards that differ by the same amount in every cell count as one.
    """
    states, buttons = wiring.rules.states, len(wiring.buttons)
    if buttons > limits.MAX_CENSUS_CELLS:
        return None  # Even the powers below would take seconds.
    if solutions.count == 1 and states**buttons <= _EXACT_IN_JSON:
        # Each vector of presses is the only solution of its own board.
        return tuple(reduce(np.convolve, [np.ones(states, np.int64)] * buttons).tolist())
    if states**buttons <= limits.MAX_CENSUS_TABLE * solutions.count and solutions.searchable:
        with suppress(OutOfBudgetError):
            return _count_in_a_table(wiring, solutions, budget)
    return None


def _count_in_a_table(wiring: Wiring, solutions: SolutionSpace, budget: Budget) -> tuple[int, ...] | None:
    """Dynamic programming over a table of the fewest presses for each solvable board.

    The pivot of each quiet pattern is a spare button: presses on the other buttons can do the same. So the
    table is indexed by vectors of presses on those others, and each entry starts as its vector's sum. Then
    each spare button is allowed in turn: one press of it shifts the index by the rest of its pattern, at a
    cost of 1. Presses commute, so the order of those turns does not matter.

    With a composite number of states, a pivot may have no inverse. Its button is not spare, and its pattern
    leads for free to another index of the same board. The counts are divided by the number of such copies.

    Example: both buttons of a 1x2 board do the same, so one is spare. With three states the table starts as
    [0, 1, 2], and the spare button lowers no entry: one board each needs 0, 1 and 2 presses.

    >>> census("1x2", states=3).boards_by_presses
    (1, 1, 1)
    """
    states = wiring.rules.states
    quiet = reduced(echelon(solutions.quiet().rows[:, wiring.buttons], states, budget), budget)
    spare = [pivot for pivot, order in zip(quiet.pivots, quiet.orders, strict=True) if order == states]
    shifts = np.delete(quiet.rows, spare, axis=1)
    if states ** shifts.shape[1] > limits.MAX_CENSUS_TABLE:
        return None
    fewest = np.zeros(1, np.uint8)
    for _ in range(shifts.shape[1]):
        fewest = np.add.outer(np.arange(states, dtype=np.uint8), fewest).ravel()
    for shift, order in zip(negated(shifts, states), quiet.orders, strict=True):
        cost = 1 if order == states else 0  # Pressing a spare button costs 1; moving to a copy is free.
        for _ in range(states - 1):
            budget.require(4 * fewest.size + 50_000)
            fewest = np.minimum(fewest, _shifted(fewest, shift, states) + cost)
    copies = prod(order for order in quiet.orders if order < states)
    return tuple(int(np.count_nonzero(fewest == count)) // copies for count in range(int(fewest.max()) + 1))


def _shifted(table: Digits, shift: Digits, states: int) -> Digits:
    """The table, moved by `shift` along each axis. An index is a vector, with its entries as digits.

    The high and the low digits are permuted separately, which needs two short lists and not one huge one.
    """

    def permutation(part: Digits) -> np.ndarray:
        order = np.zeros(1, np.intp)
        for step in part.tolist():
            order = np.add.outer(order * states, np.roll(np.arange(states), step)).ravel()
        return order

    high, low = map(permutation, np.array_split(shift, 2))
    return table.reshape(len(high), len(low)).take(high, axis=0).take(low, axis=1).ravel()
