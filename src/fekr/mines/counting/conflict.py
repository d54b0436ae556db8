"""Narrows a contradiction down to the clues that cause it. A proof is the contradiction of its opposite."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.counting.bitboard import Bits, Spot, bits_of, first, spots
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.rules import Position


@dataclass(frozen=True)
class Contradiction:
    """No layout fits these clues, with these trusted flags, and with the total if `uses_total`."""

    position: Position
    clues: tuple[Cell, ...]
    flags: tuple[Cell, ...]
    uses_total: bool
    minimal: bool
    """False if the budget ran out before every spare clue was dropped."""
    consistent = False

    def to_json(self) -> Json:
        return {
            "format": "mines.solve/1",
            "question": self.position.to_json(),
            "consistent": False,
            "conflict": cells_to_json(self.clues),
            "flags": cells_to_json(self.flags),
            "uses_total": self.uses_total,
            "minimal": self.minimal,
        }


class Needed(NamedTuple):
    members: Bits
    minimal: bool


def find_conflict(position: Position, budget: Budget) -> Contradiction:
    """For a position that no layout fits. It blames flags last, and before that the total."""
    known = Knowledge.of(position)
    flags = Needed(0, minimal=True)
    if known.mines:
        trusted, doubting = known.mines, known._replace(unknown=known.unknown | known.mines, mines=0)
        if _is_impossible(doubting.without_total(), budget):
            known = doubting
        else:
            flags = _wrong_flags(doubting, trusted, budget)
            known = doubting.assuming(mines=flags.members)
    if _is_impossible(known.without_total(), budget):
        known = known.without_total()
    clues = _clashing_clues(known, budget)
    cells = known.grid.cells
    uses_total = known.total is not None
    return Contradiction(
        position, cells(clues.members), cells(flags.members), uses_total, clues.minimal and flags.minimal
    )


def needed_clues(impossible: Knowledge, clues: Sequence[Spot], budget: Budget) -> Needed:
    """Those of `clues` that leave no layout, with none to spare. The earlier ones are dropped first."""
    return _shrink(clues, lambda kept: not fits(impossible.heeding(kept), budget), budget)


def _wrong_flags(known: Knowledge, flags: Bits, budget: Budget) -> Needed:
    """A flag that single clues show to be safe is blamed before any that is wrong only in company."""
    settled = known.settled()
    refuted = flags & ~(settled.unknown | settled.mines)
    order = spots(flags & ~refuted) + spots(refuted)
    return _shrink(order, lambda kept: not fits(known.assuming(mines=kept), budget), budget)


def _clashing_clues(known: Knowledge, budget: Budget) -> Needed:
    if broken := known.broken_clues():
        return Needed(1 << first(broken), minimal=True)
    trouble = known.settled().broken_clues() or known.active
    order = known.grid.farthest_first(known.active, first(trouble)) if trouble else []
    return needed_clues(known, order, budget)


def _is_impossible(known: Knowledge, budget: Budget) -> bool:
    try:
        return not fits(known, budget)
    except OutOfBudgetError:
        return False


def _shrink(members: Sequence[Spot], suffice: Callable[[Bits], bool], budget: Budget) -> Needed:
    """Drops whole runs of members where it can, and halves a run where it cannot."""
    kept, minimal = bits_of(members), True
    runs = [members] if members else []
    while runs:
        run = runs.pop()
        rest = kept & ~bits_of(run)
        if budget.exhausted:
            return Needed(kept, minimal=False)
        try:
            if suffice(rest):
                kept = rest
                continue
        except OutOfBudgetError:
            minimal = minimal and len(run) > 1
        if len(run) > 1:
            runs += run[len(run) // 2 :], run[: len(run) // 2]
    return Needed(kept, minimal)
