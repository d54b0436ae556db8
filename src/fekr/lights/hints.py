"""The next press to make."""

from dataclasses import dataclass

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.answers import Impossible, Solution
from fekr.lights.position import Position
from fekr.lights.solving import solve_position


@dataclass(frozen=True)
class Hint:
    """One press of the shortest solution found, or the reason why no press helps."""

    answer: Solution | Impossible

    @property
    def press(self) -> int | None:
        """A button, from 1."""
        return next(iter(self.answer.presses), None) if isinstance(self.answer, Solution) else None

    def to_json(self) -> Json:
        """The answer's own keys are the evidence for the hint."""
        return self.answer.to_json() | {"format": "lights.hint/1", "press": self.press}


def hint(position: Position, budget: Budget | None = None) -> Hint:
    return Hint(solve_position(position, search_budget(budget, seconds=limits.MOVE_SECONDS)))
