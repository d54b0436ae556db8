"""A board worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences.

Both load on first use, so that solving starts no later for them.
"""

from typing import TYPE_CHECKING

from fekr.core.budget import Budget, search_budget
from fekr.core.text import Source
from fekr.lights import limits
from fekr.lights.notation import BoardSource, SizeSource, read_position

if TYPE_CHECKING:
    from fekr.core.lesson import Lesson
    from fekr.lights.explain.working import Working


def explain(
    board: BoardSource,
    *,
    rules: Source | None = None,
    states: int = 2,
    wrap: bool = False,
    target: BoardSource | None = None,
    size: SizeSource | None = None,
    on: str | None = None,
    method: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> "Lesson[Working]":
    """The worked solution of a board, or the worked proof that it has none.

    `method` is "equations" or "chasing". By default, the larger classic boards are chased.
    """
    from fekr.lights.explain.steps import lesson
    from fekr.lights.explain.working import work_out

    position = read_position(board, rules=rules, states=states, wrap=wrap, target=target, size=size, on=on)
    return lesson(
        work_out(position, method, search_budget(budget, time_limit, seconds=limits.UNPROVABLE_SECONDS))
    )
