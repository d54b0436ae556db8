"""A position worked by hand, as a lesson. `working` holds the mathematics, and `steps` the sentences.

Both load on first use, so that solving starts no later for them.
"""

from typing import TYPE_CHECKING, Unpack

from fekr.core.budget import Budget, search_budget
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation.fields import FieldSource, read_field
from fekr.mines.notation.positions import PositionSource, ReadingOptions, read_position
from fekr.mines.rules import Field

if TYPE_CHECKING:
    from fekr.core.lesson import Lesson
    from fekr.mines.lessons.numbering import Numbering
    from fekr.mines.lessons.working import Working


def explain(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[ReadingOptions],
) -> "Lesson[Working]":
    """The clues as equations, the deductions, and the cases from which each chance comes."""
    from fekr.mines.lessons.steps import lesson
    from fekr.mines.lessons.working import work_out

    view = read_position(position, mines=mines, trust_flags=trust_flags, **options)
    return lesson(work_out(view, search_budget(budget, time_limit, seconds=SOLVE_SECONDS)))


def explain_numbering(field: FieldSource) -> "Lesson[Numbering]":
    """How a field gets its numbers."""
    from fekr.mines.lessons.numbering import lesson, work_out

    return lesson(work_out(Field(read_field(field).rows)))
