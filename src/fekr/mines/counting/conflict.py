"""Narrows a contradiction down to a minimal set of clues that cause it (an unsatisfiable core)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.counting.bitboard import Bits, Spot, bits_of, first, spots
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.rules import Position


@dataclass(frozen=True)
class Contradiction(Shown, brief=("clues", "flags", "uses_total")):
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
    """For a position that no layout fits. It blames the clues alone if it can, else the total too.

    Flags are blamed unless the clues conflict without them.

    Example:
        The 1 and the 0 disagree about the cell between them. The 1 on the right plays no part.

        >>> find_conflict(Position(("1?0??1",)), Budget()).clues
        ((0, 0), (0, 2))
    """
    known = Knowledge.of(position)
    flags = Needed(0, minimal=True)
    if known.mines:
        unflagged = known._replace(unknown=known.unknown | known.mines, mines=0)
        if not _is_proven_impossible(unflagged.without_total(), budget):
            flags = _wrong_flags(unflagged, known.mines, budget)
        known = unflagged.assuming(mines=flags.members)
    if _is_proven_impossible(known.without_total(), budget):
        known = known.without_total()
    clues = _clashing_clues(known, budget)
    cells, uses_total, minimal = known.grid.cells, known.total is not None, clues.minimal and flags.minimal
    return Contradiction(position, cells(clues.members), cells(flags.members), uses_total, minimal)


def needed_clues(impossible: Knowledge, clues: Sequence[Spot], budget: Budget) -> Needed:
    """A minimal subset of `clues` that no layout fits. The earlier ones are dropped first."""
    return shrink(clues, lambda kept: not fits(impossible.heeding(kept), budget), budget)


def _wrong_flags(known: Knowledge, flags: Bits, budget: Budget) -> Needed:
    """A flag that single clues refute is blamed before flags that are only wrong together."""
    settled = known.settled()
    refuted = flags & ~(settled.unknown | settled.mines)
    order = spots(flags & ~refuted) + spots(refuted)
    return shrink(order, lambda kept: not fits(known.assuming(mines=kept), budget), budget)


def _clashing_clues(known: Knowledge, budget: Budget) -> Needed:
    if broken := known.broken_clues():
        return Needed(1 << first(broken), minimal=True)
    trouble = known.settled().broken_clues() or known.active
    order = known.grid.farthest_first(known.active, first(trouble)) if trouble else []
    return needed_clues(known, order, budget)


def _is_proven_impossible(known: Knowledge, budget: Budget) -> bool:
    try:
        return not fits(known, budget)
    except OutOfBudgetError:
        return False


def shrink(members: Sequence[Spot], suffice: Callable[[Bits], bool], budget: Budget) -> Needed:
    """A subset that still suffices, and from which no member can be dropped. Earlier members go first.

    As in delta debugging, it tries to drop a whole run of members, and failing that each half of the run.
    """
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
