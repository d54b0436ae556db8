"""A board worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences.

Both load on first use, to keep start-up fast.
"""

from typing import TYPE_CHECKING, Unpack

from fekr.core.budget import Budget, search_budget
from fekr.lights import limits
from fekr.lights.assembly import BoardOptions, read_position
from fekr.lights.notation.boards import BoardSource

if TYPE_CHECKING:
    from fekr.core.lesson import Lesson
    from fekr.lights.lessons.working import Working


def explain(
    board: BoardSource,
    *,
    method: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[BoardOptions],
) -> "Lesson[Working]":
    """The worked solution of a board, or the worked proof that it has none.

    `method` is "equations" or "chasing". By default, the larger classic boards are chased.
    """
    from fekr.lights.lessons.steps import lesson
    from fekr.lights.lessons.working import work_out

    position = read_position(board, **options)
    budget = search_budget(budget, time_limit, seconds=limits.UNPROVABLE_SECONDS)
    return lesson(work_out(position, method, budget))
