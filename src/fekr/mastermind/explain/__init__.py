"""Clues worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences."""

from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.text import Source
from fekr.mastermind.explain.steps import steps
from fekr.mastermind.explain.working import Working, work_out
from fekr.mastermind.rules import RuleOptions
from fekr.mastermind.solve import read_position

LESSON_SECONDS = 60


def explain(
    clues: Source = (),
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Lesson[Working]:
    """What each clue rules out; then the best next guess, or the deductions that lead to the one code left."""
    position = read_position(clues, **options)
    working = work_out(position, search_budget(budget, time_limit, seconds=LESSON_SECONDS))
    return Lesson(msg("Mastermind by hand"), list(steps(working)), working)
