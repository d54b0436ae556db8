"""The mathematics of a lesson: a board's equations, its solutions or its proof, and its invariants."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import InputError, LimitError, OutOfBudgetError
from fekr.core.messages import msg
from fekr.core.options import Choice
from fekr.core.values import Json, decimal
from fekr.lights import limits
from fekr.lights.answers import Impossible, Presses, Solution
from fekr.lights.board import Digits
from fekr.lights.lessons.chasing import Chasing, chase
from fekr.lights.lessons.equations import Elimination, Vector, eliminate
from fekr.lights.lessons.invariants import Invariants, invariants_of
from fekr.lights.position import Position
from fekr.lights.rules import CLASSIC
from fekr.lights.solving import solve_position
from fekr.lights.wiring import Wiring

METHODS = ("equations", "chasing")

_MOST_EQUATIONS = 26
_MOST_CELLS_UNCHASED = 12
_LONGEST_SIDE_CHASED = 20
_MOST_SOLUTIONS_LISTED = 64
_MOST_CELLS_WEIGHED = 2_500


@dataclass(frozen=True)
class Working:
    """A board too large for its method has no `elimination`, and only the solver's answer."""

    position: Position
    method: str
    answer: Solution | Impossible
    elimination: Elimination | None = None
    chasing: Chasing | None = None
    invariants: Invariants | None = None

    @cached_property
    def solutions(self) -> dict[Vector, Presses] | None:
        """Each solution of the equations, with its presses. None if they are too many to list."""
        if self.elimination is None or self.elimination.solution_count > _MOST_SOLUTIONS_LISTED:
            return None
        return {values: Presses(self._presses(values)) for values in self.elimination.solutions()}

    @cached_property
    def proof(self) -> Impossible | None:
        """If each cell has an equation, the cells to watch are those whose equations add up to 0 = 1."""
        if self.elimination and self.elimination.absurdity and not self.chasing:
            weights = np.zeros(self.position.wiring.cell_count, np.uint8)
            weights[self.position.wiring.lights] = self.elimination.absurdity.recipe
            return Impossible(self.position, weights, None)
        return replace(self.answer, repair=None) if isinstance(self.answer, Impossible) else None

    def to_json(self) -> Json:
        answer, listed = self.answer, self.solutions
        return {
            "format": "lights.explain/1",
            "question": self.position.to_json() | {"method": self.method},
            "solvable": answer.solvable,
            "solution_count": decimal(answer.solution_count),
            "presses": list(answer.presses) if isinstance(answer, Solution) else None,
            "optimal": answer.optimal if isinstance(answer, Solution) else None,
            "solutions": None if listed is None else [list(presses) for presses in listed.values()],
            "weights": self.proof and self.proof.to_json()["weights"],
            "invariants": self.invariants and self.invariants.basis.rows.tolist(),
            "chasing": self.chasing and self.chasing.to_json(),
            "elimination": self.elimination and self.elimination.to_json(),
            **self.position.names_json(),
        }

    def _presses(self, values: Vector) -> Digits:
        if self.chasing:
            return chase(self.chasing.position, values).presses.ravel()
        wiring = self.position.wiring
        return wiring.in_slots(np.array(values[: len(wiring.buttons)], np.uint8))


def work_out(position: Position, method: str | None, budget: Budget) -> Working:
    wiring, states = position.wiring, position.rules.states
    method, elimination, chasing = _method(wiring, method), None, None
    unknowns = len(wiring.buttons) + wiring.any_state_wins
    if method == "chasing" and max(wiring.size) <= _LONGEST_SIDE_CHASED:
        chasing = Chasing(position)
        elimination = eliminate(chasing.table, [-value % states for value in chasing.first.leftover], states)
    elif method == "equations" and max(len(wiring.lights), unknowns) <= _MOST_EQUATIONS:
        effects = wiring.free_changes()[:, wiring.lights].tolist()
        elimination = eliminate(effects, position.need[wiring.lights].tolist(), states)
    invariants = _invariants(position, budget)  # Before the search, which may use up the time.
    # The table's shortest row must be the answer, however little time there is to search.
    is_listed = elimination is not None and elimination.solution_count <= _MOST_SOLUTIONS_LISTED
    answer = solve_position(position, budget, list_all=is_listed)
    working = Working(position, method, answer, elimination, chasing)
    if invariants and working.proof:  # So that the lesson does not weigh the same cells in two ways.
        invariants = invariants.scaled_to(working.proof.weights)
    return replace(working, invariants=invariants)


def _invariants(position: Position, budget: Budget) -> Invariants | None:
    if position.wiring.cell_count <= _MOST_CELLS_WEIGHED:
        with suppress(OutOfBudgetError, LimitError):
            return invariants_of(position, budget.share(steps=limits.STEPS_PER_SECOND // 10))
    return None


def _method(wiring: Wiring, asked: str | None) -> str:
    rules = wiring.rules
    can_chase = rules.name == CLASSIC and not rules.wrap and not wiring.holes and wiring.size[0] > 1
    is_special = bool(wiring.locked) or wiring.any_state_wins
    if asked is None:
        is_large = wiring.cell_count > _MOST_CELLS_UNCHASED
        return "chasing" if can_chase and is_large and not is_special else "equations"
    method = Choice("method", choices=METHODS).read(asked)
    if method == "chasing" and not can_chase:
        raise InputError(
            msg("Chasing needs the classic rules and two rows or more, with no holes and no wrapping.")
        )
    if method == "chasing" and is_special:
        raise InputError(msg("Chasing needs one board as its target, and no locked cell."))
    return method
