"""Counts a position within a budget. If that runs out, it proves what it can and estimates the rest."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from fekr.core.budget import GRACE_SECONDS, Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mines.cells import FLAG
from fekr.mines.counting.estimate import estimate
from fekr.mines.counting.exact import Certain, Count, certain_cells, certain_in, count_layouts, each_sweep
from fekr.mines.counting.knowledge import Knowledge, SpotChances
from fekr.mines.counting.sweep import Sweep
from fekr.mines.rules import Position

_EXACT_SHARE = 0.7  # Of the time that is left.


@dataclass(frozen=True)
class Survey:
    known: Knowledge
    certain: Certain
    """Always proven. It is all that can be proven when the survey is `exact`."""
    count: Count | None
    """None when the total is not known, or the survey is not exact."""
    exact: bool
    budget: Budget
    """For refining an estimate of the chances."""

    @cached_property
    def chances(self) -> SpotChances:
        """Only a certain cell gets 0 or 1."""
        hidden = self.known.unknown | self.known.mines
        if self.count:
            return self.count.chances(hidden)
        proven = self.known.assuming(safe=self.certain.safe, mines=self.certain.mines)
        assert proven.mines_left is not None, "there are no chances without the total"
        frontier, interior = estimate(
            proven.constraints(), proven.interior.bit_count(), proven.mines_left, self.budget
        )
        return proven.chances(hidden, frontier.items(), interior)


def survey(known: Knowledge, budget: Budget) -> Survey | None:
    """None if no layout fits. Some of the budget is left for what the caller does next."""
    budget.report(msg("Counting the layouts"))
    share = budget.share(seconds=budget.seconds_left * _EXACT_SHARE)
    try:
        if known.total is None:
            certain = certain_cells(known, share)
            return certain and Survey(known, certain, None, exact=True, budget=budget)
        count = count_layouts(known, share)
        return count and Survey(known, count.certain(known), count, exact=True, budget=budget)
    except OutOfBudgetError:
        return _salvage(known, budget)


def survey_of_game(known: Knowledge, budget: Budget) -> Survey:
    """For a position that was reached by playing on a field, and so cannot be a contradiction."""
    found = survey(known, budget)
    assert found is not None, "the field itself fits"
    return found


def with_proven_flags(position: Position, found: Survey) -> Knowledge:
    """Takes the flags that are certainly right as known mines, so that no argument proves them again."""
    (flags,) = found.known.grid.read(position.rows, FLAG)
    return found.known.assuming(mines=flags & found.certain.mines)


def _salvage(known: Knowledge, budget: Budget) -> Survey | None:
    """What single clues and small components prove. A small position gets a moment even with no time left."""
    settled = known.settled()
    left = settled.mines_left
    if settled.broken_clues() or (left is not None and not 0 <= left <= settled.unknown.bit_count()):
        return None
    sweeps: list[Sweep] = []
    spare = budget.share(seconds=budget.seconds_left / 2) if settled.is_large else Budget(GRACE_SECONDS)
    with suppress(OutOfBudgetError):
        sweeps.extend(each_sweep(settled, spare))
    if not all(sweep.is_possible for sweep in sweeps):
        return None
    return Survey(known, certain_in(sweeps, known, settled), None, exact=False, budget=budget)
