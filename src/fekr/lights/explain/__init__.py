"""A board worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences."""

from fekr.core.budget import Budget, search_budget
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.text import Source
from fekr.core.values import size_text
from fekr.lights import limits
from fekr.lights.explain.steps import steps
from fekr.lights.explain.working import Working, work_out
from fekr.lights.notation import BoardSource, SizeSource, read_position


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
) -> Lesson[Working]:
    """The worked solution of a board, or the worked proof that it has none.

    `method` is "equations" or "chasing". By default, the larger classic boards are chased.
    """
    position = read_position(board, rules=rules, states=states, wrap=wrap, target=target, size=size, on=on)
    working = work_out(position, method, search_budget(budget, time_limit, seconds=limits.UNPROVABLE_SECONDS))
    title = msg("Lights Out by hand: a {size} board", size=size_text(position.board.size))
    return Lesson(title, list(steps(working)), working)
