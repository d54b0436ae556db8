"""The next thing to do in a position, or what is known of one cell, and why."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, counted_from_zero
from fekr.core.messages import cell_name, msg
from fekr.core.options import not_both
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, cell_to_json
from fekr.mines.cells import FLAG, HIDDEN
from fekr.mines.counting.conflict import Contradiction, find_conflict
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import Survey, survey, with_proven_flags
from fekr.mines.deduction.argument import Step, needs_around
from fekr.mines.deduction.chains import Chain, chain_to
from fekr.mines.deduction.easiest import Deduction, Proof, argued, easiest_deduction
from fekr.mines.draw import Marks, marked_position
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation.moves import read_cell
from fekr.mines.notation.positions import PositionSource, ReadingOptions, read_position
from fekr.mines.options import CELL, NO_SPOILER
from fekr.mines.player.choice import Guess, best_guess
from fekr.mines.player.counter import surveyed
from fekr.mines.rules import Position, check_inside


@dataclass(frozen=True)
class Hint(Shown, brief=("kind", "cell", "clues")):
    """A deduction if there is one; else a guess, if the total of mines is known."""

    position: Position
    deduction: Deduction | None = None
    guess: Guess | None = None
    exact: bool = True
    """False if the budget ran out, so that a deduction may have been missed."""
    finished: bool = False
    """Whether every cell still hidden is a mine."""
    consistent = True

    @property
    def kind(self) -> Literal["safe", "mine", "guess"]:
        return self.deduction.kind if self.deduction else "guess"

    @property
    def cell(self) -> Cell | None:
        advice = self.deduction or self.guess
        return advice.cell if advice else None

    @property
    def clues(self) -> tuple[Cell, ...]:
        return self.deduction.clues if self.deduction else ()

    def to_json(self) -> Json:
        return {"format": "mines.hint/1", "question": self.position.to_json(), **self.to_step()}

    def to_step(self) -> Json:
        """The JSON without its question, as a walkthrough lists it."""
        if self.deduction:
            return self.deduction.to_json()
        return {
            "kind": "guess",
            "cell": self.cell and cell_to_json(self.cell),
            "clues": [],
            "known": [],
            "uses_total": False,
            "guess": self.guess and self.guess.to_json(),
            "exact": self.exact,
            "finished": self.finished,
        }

    def marks(self) -> Marks:
        cells = [self.cell] if self.cell else []
        if not self.deduction:
            return Marks(labels=dict.fromkeys(cells, "?"), ringed=cells)
        safe, mines = (cells, []) if self.kind == "safe" else ([], cells)
        return Marks(safe=safe, mines=mines, ringed=self.clues)

    def picture(self) -> str | None:
        return marked_position(self.position.rows, self.marks())


@dataclass(frozen=True, kw_only=True)
class CellHint(Hint):
    """A hint about a cell of the player's choice. Its `guess` is that cell, and need not be a good one."""

    asked: Cell
    steps: Chain = ()
    """The deduction in easy steps. There are none if the budget ran out first."""
    needs: tuple[Step, ...] = ()
    """For a cell that is not certain, what the clues next to it still need."""
    has_safe_cell: bool = False

    @property
    def cell(self) -> Cell:
        return self.asked

    def to_json(self) -> Json:
        question = self.position.to_json() | {"cell": cell_to_json(self.asked)}
        return super().to_json() | {"question": question, "steps": [step.to_json() for step in self.steps]}


@dataclass(frozen=True)
class Outlook(Shown, brief=("must_guess", "finished")):
    """Whether the player must guess, and nothing else."""

    position: Position
    must_guess: bool | None
    """None if the budget ran out before that was known."""
    finished: bool
    consistent = True

    def to_json(self) -> Json:
        answer = {"must_guess": self.must_guess, "finished": self.finished}
        return {"format": "mines.outlook/1", "question": self.position.to_json(), **answer}


def hint(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    cell: str | Sequence[int] | None = None,
    no_spoiler: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[ReadingOptions],
) -> Hint | Outlook | Contradiction:
    """The easiest deduction, or the best guess. With `no_spoiler`, only whether a guess is needed.

    With `cell`, such as `"4,8"` or `(3, 7)`, the hint is about that cell.
    """
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags, **options)
    no_spoiler = NO_SPOILER.read(no_spoiler)
    if cell is not None:
        if no_spoiler:
            raise not_both(CELL, NO_SPOILER)
        asked = read_cell(cell)
        with counted_from_zero(cell):
            check_inside(asked, view.size)
        return _cell_hint(view, asked, budget)
    found = survey(Knowledge.of(view), budget)
    if not found:
        return find_conflict(view, budget)
    if no_spoiler:
        can_go_on = found.certain.safe or _is_finished(found)
        return Outlook(view, False if can_go_on else found.exact or None, _is_finished(found))
    known = with_proven_flags(view, found)  # A correct flag needs no hint.
    if found.exact and not known.unknown & (found.certain.safe | found.certain.mines):
        return guess_hint(view, found, budget)
    try:
        deduction = easiest_deduction(known, budget)
    except OutOfBudgetError:
        return guess_hint(view, replace(found, exact=False, count=None), budget)
    return Hint(view, deduction) if deduction else guess_hint(view, found, budget)


def guess_hint(position: Position, found: Survey, budget: Budget) -> Hint:
    guess = None if position.mines is None else best_guess(position, surveyed(position, found, budget))
    return Hint(position, None, guess, found.exact, _is_finished(found))


def _cell_hint(position: Position, cell: Cell, budget: Budget) -> CellHint | Contradiction:
    """A flag on the cell itself is what is in question, so it is neither trusted nor built on."""
    if position[cell] not in HIDDEN + FLAG:
        raise InputError(msg("{cell} is already open. Ask about a hidden cell.", cell=cell_name(cell)))
    unflagged = position.showing({cell: HIDDEN})
    if not (found := survey(Knowledge.of(unflagged), budget)):
        return find_conflict(unflagged, budget)
    spot, (safe, mines) = found.known.grid.spot(cell), found.certain
    if (safe | mines) >> spot & 1:
        known, steps = with_proven_flags(unflagged, found), Chain()
        with suppress(OutOfBudgetError):
            steps = chain_to(known, 1 << spot, budget)
        proof = Proof(spot, bool(mines >> spot & 1), known.active, uses_total=known.total is not None)
        return CellHint(position, _in_one_step(known, proof, steps, budget), asked=cell, steps=steps)
    guess = None if position.mines is None else Guess(cell, found.chances[spot] or 0.0)
    needs = needs_around(found.known.assuming(safe=safe, mines=mines), spot)
    return CellHint(position, None, guess, found.exact, asked=cell, needs=needs, has_safe_cell=bool(safe))


def _in_one_step(known: Knowledge, proof: Proof, steps: Chain, budget: Budget) -> Deduction:
    """One deduction that stands without the chain of `steps`.

    `proof` starts with every clue. It is cut down to those that the steps use, and then to a minimal set.
    """
    if steps:
        clues = known.grid.bits(clue for step in steps for clue in step.deduction.clues)
        proof = proof._replace(clues=clues, uses_total=any(step.deduction.uses_total for step in steps))
    return argued(known, proof.trimmed(known, budget), budget)


def _is_finished(found: Survey) -> bool:
    return found.known.unknown == found.certain.mines
