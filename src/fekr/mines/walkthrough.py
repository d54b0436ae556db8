"""Clears a whole field by reasons, or stops where a guess is forced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.values import DIFFICULTIES, Cell, Difficulty, Json, cell_to_json
from fekr.mines.deduction import Deduction, easiest_deduction
from fekr.mines.hint import Hint, guess_hint
from fekr.mines.knowledge import Knowledge
from fekr.mines.limits import MAX_WALKTHROUGH_CELLS, WALKTHROUGH_SECONDS
from fekr.mines.notation import FieldSource, read_field
from fekr.mines.rules import FLAG, HIDDEN, MINE, Field, Position, blank_position, reveal
from fekr.mines.survey import survey


@dataclass(frozen=True)
class Walkthrough:
    field: Field
    start: Cell
    deductions: tuple[Deduction, ...]
    """After each, its cell is opened or flagged."""
    end: Position
    stuck: Hint | None
    """The guess that is forced at `end`, if one is."""

    @property
    def no_guess(self) -> bool:
        return self.stuck is None

    @property
    def difficulty(self) -> Difficulty | None:
        """That of the hardest deduction, for a field that needs no guess."""
        needed = (deduction.difficulty for deduction in self.deductions)
        return max(needed, key=DIFFICULTIES.index, default=DIFFICULTIES[0]) if self.no_guess else None

    def positions(self) -> Iterator[Position]:
        """The position before each deduction."""
        position = _opened(self.field, self.start)
        for deduction in self.deductions:
            yield position
            position = _after(position, self.field, deduction)

    def to_json(self) -> Json:
        steps = [deduction.to_json() for deduction in self.deductions]
        return {
            "format": "mines.walkthrough/1",
            "question": {"field": list(self.field.rows), "start": cell_to_json(self.start)},
            "start": cell_to_json(self.start),
            "no_guess": self.no_guess,
            "difficulty": self.difficulty,
            "steps": [*steps, self.stuck.to_step()] if self.stuck else steps,
            "view": list(self.end.rows),
        }


def walkthrough(
    field: FieldSource,
    *,
    start: str | Sequence[int] | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Walkthrough:
    """The easiest deduction, again and again. With no `start`, it begins at the 0 nearest the middle."""
    budget = search_budget(budget, time_limit, seconds=WALKTHROUGH_SECONDS)
    truth = read_field(field, start=start)
    check_limit(truth.size[0] * truth.size[1], MAX_WALKTHROUGH_CELLS, msg("cells in a walkthrough"))
    first_click = truth.start or _likely_start(truth)
    position = _opened(truth, first_click)
    deductions: list[Deduction] = []
    mines, safe_cells = truth.mines, truth.size[0] * truth.size[1] - truth.mines
    while safe_left := position.count(HIDDEN + FLAG) - mines:
        budget.require(0)
        budget.report(msg("Clearing the field"), safe_cells - safe_left, safe_cells)
        known = Knowledge.of(position)
        if not (deduction := easiest_deduction(known, budget)):
            found = survey(known, budget)
            assert found is not None, "the field itself fits"
            return Walkthrough(
                truth, first_click, tuple(deductions), position, guess_hint(position, found, budget)
            )
        deductions.append(deduction)
        position = _after(position, truth, deduction)
    return Walkthrough(truth, first_click, tuple(deductions), position, None)


def _opened(field: Field, start: Cell) -> Position:
    """Every flag that a walkthrough sets is proven, so its positions trust them."""
    return reveal(replace(blank_position(field.size, field.mines), trust_flags=True), field, [start])


def _after(position: Position, field: Field, deduction: Deduction) -> Position:
    if deduction.kind == "mine":
        return position.showing({deduction.cell: FLAG})
    return reveal(position, field, [deduction.cell])


def _likely_start(field: Field) -> Cell:
    rows, columns = field.size
    starts = [
        (number, abs(2 * r + 1 - rows) + abs(2 * c + 1 - columns), (r, c))
        for r, row in enumerate(field.numbers)
        for c, number in enumerate(row)
        if number != MINE
    ]
    if not starts:
        raise InputError(msg("The mines would fill the whole field. Leave at least one cell to open."))
    return min(starts)[2]
