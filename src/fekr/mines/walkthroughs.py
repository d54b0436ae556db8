"""Clears a whole field by deductions, or stops where a guess is forced."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import DIFFICULTIES, Cell, Difficulty, Json, cell_to_json
from fekr.mines.cells import FLAG, HIDDEN, MINE
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import survey_of_game
from fekr.mines.deduction.easiest import Deduction, easiest_deduction
from fekr.mines.hints import Hint, guess_hint
from fekr.mines.limits import MAX_WALKTHROUGH_CELLS, WALKTHROUGH_SECONDS
from fekr.mines.notation.fields import FieldSource, read_field
from fekr.mines.rules import Field, Position, blank_position, reveal


@dataclass(frozen=True)
class Walkthrough(Shown, brief=("no_guess", "difficulty", "start")):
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
            position = _after(position, self.field, [deduction])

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
    opening = _opened(truth, first_click)
    deductions = tuple(_deductions(opening, truth, budget))
    end = _after(opening, truth, deductions)
    if end.count(HIDDEN + FLAG) == truth.mines:
        return Walkthrough(truth, first_click, deductions, end, None)
    found = survey_of_game(Knowledge.of(end), budget)
    return Walkthrough(truth, first_click, deductions, end, guess_hint(end, found, budget))


def _deductions(opening: Position, field: Field, budget: Budget) -> Iterator[Deduction]:
    """Keeps the knowledge up to date, since reading a large position afresh costs more than a step.

    It holds every cell's number from the start, but uses only those of the open cells.
    """
    known = Knowledge.of(opening)
    grid = known.grid
    mines, zeros = grid.read(field.numbers, MINE, "0")
    known, safe = known._replace(numbers=grid.count_around(mines)), grid.everything ^ mines
    safe_cells = safe.bit_count()
    while known.clues != safe:
        budget.require(0)
        budget.report(msg("Clearing the field"), known.clues.bit_count(), safe_cells)
        if not (deduction := easiest_deduction(known, budget)):
            return
        yield deduction
        cells = grid.bits([deduction.cell])
        if deduction.kind == "mine":
            known = known.assuming(mines=cells)
            continue
        while cells:
            known = known.assuming(safe=cells).heeding(known.clues | cells)
            cells = grid.spread(cells & zeros) & known.unknown


def _opened(field: Field, start: Cell) -> Position:
    """Every flag that a walkthrough sets is proven, so its positions trust them."""
    return reveal(replace(blank_position(field.size, field.mines), trust_flags=True), field, [start])


def _after(position: Position, field: Field, deductions: Sequence[Deduction]) -> Position:
    opened = reveal(position, field, [each.cell for each in deductions if each.kind == "safe"])
    return opened.showing({each.cell: FLAG for each in deductions if each.kind == "mine"})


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
