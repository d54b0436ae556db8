"""Clues worked by hand, as a lesson. `working` and `sieves` hold the mathematics, and `steps` the sentences.

They load on first use, so that they do not slow the start of `solve`.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from fekr.core.budget import Budget, search_budget
from fekr.mastermind.limits import LESSON_SECONDS
from fekr.mastermind.notation.pairs import ClueSource
from fekr.mastermind.options import RuleOptions
from fekr.mastermind.position import read_position

if TYPE_CHECKING:
    from fekr.core.lesson import Lesson
    from fekr.mastermind.lessons.working import Working


def explain(
    clues: ClueSource = (),
    *,
    file: str | Path | None = None,
    attempts: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> "Lesson[Working]":
    """What each clue rules out; then the best next guess, or the deductions to the one code left.

    The guess is the one that `solve` gives, so on the last of the game's `attempts` it can win.
    """
    from fekr.mastermind.lessons.steps import lesson
    from fekr.mastermind.lessons.working import work_out
    from fekr.mastermind.solving import is_last_attempt

    budget = search_budget(budget, time_limit, seconds=LESSON_SECONDS)
    position = read_position(clues, file=file, **options).settled(budget)
    return lesson(work_out(position, budget, last_attempt=is_last_attempt(position, attempts, options)))
