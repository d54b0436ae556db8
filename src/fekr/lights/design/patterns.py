"""The quiet patterns of a board: sets of presses that together change nothing."""

from dataclasses import dataclass, field, replace
from math import prod
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Json, decimal
from fekr.lights import limits
from fekr.lights.algebra.linear import PRIMES, echelon, reduced
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.answers import Presses
from fekr.lights.assembly import GoalOptions
from fekr.lights.design.drawings import draw_patterns
from fekr.lights.design.goals import read_goal, shape_question
from fekr.lights.notation.boards import SizeSource
from fekr.lights.position import Position


@dataclass(frozen=True)
class Quiet(Shown, brief=("count", "nullity", "patterns")):
    """A basis. Taking pattern i from 0 to `orders[i] - 1` times gives each quiet pattern once."""

    goal: Position = field(repr=False)
    patterns: tuple[Presses, ...]
    orders: tuple[int, ...] = field(repr=False)
    """Each is the number of states, if that is prime."""

    @property
    def count(self) -> int:
        """Of all quiet patterns, the empty one too."""
        return prod(self.orders)

    @property
    def nullity(self) -> int | None:
        """None unless the number of states is prime."""
        return len(self.patterns) if self.goal.rules.states in PRIMES else None

    def to_json(self) -> Json:
        answer: Json = {
            "format": "lights.quiet/1",
            "question": shape_question(self.goal),
            "patterns": [list(pattern) for pattern in self.patterns],
            "orders": list(self.orders),
            "count": decimal(self.count),
        }
        answer |= self.goal.names_json()
        return answer | ({} if self.nullity is None else {"nullity": self.nullity})

    def picture(self) -> str | None:
        return draw_patterns(self.goal, self.patterns)


def quiet(
    size: SizeSource | None = None,
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[GoalOptions],
) -> Quiet:
    """A basis of the sets of presses that change nothing. It is reduced, so it depends only on the wiring."""
    goal = read_goal(size, options)
    # Presses that move every cell alike are not quiet, even where any state wins.
    goal = replace(goal, wiring=replace(goal.wiring, any_state_wins=False))
    budget = search_budget(budget, time_limit, seconds=limits.SOLVE_SECONDS)
    solutions, states = find_solutions(goal.wiring, goal.need, budget), goal.rules.states
    entries = len(solutions.orders) * solutions.slots * (states - 1)
    check_limit(entries, limits.MAX_LISTED_PRESSES, msg("presses to list"))
    basis = reduced(echelon(solutions.quiet().rows, states, budget), budget)
    return Quiet(goal, tuple(map(Presses, basis.rows)), basis.orders)
