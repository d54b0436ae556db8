"""A position worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences."""

from fekr.core.budget import Budget, search_budget
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.values import size_text
from fekr.mines.explain import numbering
from fekr.mines.explain.steps import steps
from fekr.mines.explain.working import Working, work_out
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation import FieldSource, PositionSource, read_field, read_position
from fekr.mines.rules import Field


def explain(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Lesson[Working]:
    """The clues as equations, the deductions, and the cases from which each chance comes."""
    view = read_position(position, mines=mines, trust_flags=trust_flags)
    working = work_out(view, search_budget(budget, time_limit, seconds=SOLVE_SECONDS))
    title = msg("Minesweeper by hand: a {size} position", size=size_text(view.size))
    return Lesson(title, list(steps(working)), working)


def explain_numbering(field: FieldSource) -> Lesson[numbering.Numbering]:
    """How a field gets its numbers."""
    working = numbering.work_out(Field(read_field(field).rows))
    title = msg("Numbering a {size} field", size=size_text(working.field.size))
    return Lesson(title, list(numbering.steps(working)), working)
