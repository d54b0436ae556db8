"""Counts a position within a budget. If that runs out, it proves what it can and estimates the rest."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mines.counting.estimate import estimate
from fekr.mines.counting.exact import Certain, Count, certain_cells, certain_in, count_layouts
from fekr.mines.counting.frontier import components_of
from fekr.mines.counting.knowledge import Knowledge, SpotChances
from fekr.mines.counting.sweep import Allowance, Sweep

_EXACT_SHARE = 0.7  # Of the time that is left.
_SALVAGE_SECONDS = 0.3


@dataclass(frozen=True)
class Survey:
    known: Knowledge
    certain: Certain
    """Always proven. It is all that can be proven when the survey is `exact`."""
    count: Count | None
    """None when the total is not known, or the survey is not exact."""
    exact: bool

    @cached_property
    def chances(self) -> SpotChances:
        """Only a certain cell gets 0 or 1."""
        hidden = self.known.unknown | self.known.mines
        if self.count:
            return self.count.chances(hidden)
        proven = self.known.assuming(safe=self.certain.safe, mines=self.certain.mines)
        assert proven.mines_left is not None, "there are no chances without the total"
        frontier, interior = estimate(proven.constraints(), proven.interior.bit_count(), proven.mines_left)
        return proven.chances(hidden, frontier.items(), interior)


def survey(known: Knowledge, budget: Budget) -> Survey | None:
    """None if no layout fits. Some of the budget is left for what the caller does next."""
    budget.report(msg("Counting the layouts"))
    share = budget.share(seconds=budget.seconds_left * _EXACT_SHARE)
    try:
        if known.total is None:
            certain = certain_cells(known, share)
            return certain and Survey(known, certain, None, exact=True)
        count = count_layouts(known, share)
        return count and Survey(known, count.certain(known), count, exact=True)
    except OutOfBudgetError:
        return _salvage(known)


def _salvage(known: Knowledge) -> Survey | None:
    """What single clues and small components prove, on a short budget of its own: the caller has none."""
    settled = known.settled()
    left = settled.mines_left
    if settled.broken_clues() or (left is not None and not 0 <= left <= settled.unknown.bit_count()):
        return None
    sweeps, allowance = [], Allowance(Budget(_SALVAGE_SECONDS))
    with suppress(OutOfBudgetError):
        for component in components_of(settled.constraints()):
            sweeps.append(Sweep(component, allowance))
    if not all(sweep.is_possible for sweep in sweeps):
        return None
    return Survey(known, certain_in(sweeps, known, settled), None, exact=False)
