"""All that can be learnt of a position within a budget: exact if it can be, and honest if not."""

from dataclasses import dataclass
from functools import cached_property
from math import nextafter

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mines.cells import Chances
from fekr.mines.counting.bitboard import Spot, spots
from fekr.mines.counting.estimate import estimate
from fekr.mines.counting.exact import Certain, Count, certain_cells, certain_in, count_layouts
from fekr.mines.counting.frontier import components_of
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.sweep import Allowance, Sweep

_EXACT_SHARE = 0.7
_SALVAGE_SECONDS = 0.3
_LEAST, _MOST = nextafter(0, 1), nextafter(1, 0)


@dataclass(frozen=True)
class Survey:
    known: Knowledge
    certain: Certain
    """Always proven. It is all that can be proven when the survey is `exact`."""
    count: Count | None
    """None when the total is not known, or the survey is not exact."""
    exact: bool

    @cached_property
    def chances(self) -> Chances | None:
        """None when the total is not known. Only a certain cell gets 0 or 1."""
        proven = self.known.assuming(safe=self.certain.safe, mines=self.certain.mines)
        if proven.mines_left is None:
            return None
        if self.count:
            frontier, inside = exact_chances(self.count)
        else:
            frontier, inside = estimate(proven.constraints(), proven.interior.bit_count(), proven.mines_left)
        grid = proven.grid
        rows, columns = grid.size
        flat: list[float | None] = [None if bit == "0" else inside for bit in grid.text(proven.unknown)]
        for chance, cells in ((0.0, self.certain.safe), (1.0, proven.mines)):
            for spot in spots(cells):
                flat[spot] = chance
        for spot, chance in frontier.items():
            flat[spot] = chance
        starts = range(0, rows * grid.stride, grid.stride)
        return tuple([tuple(flat[start : start + columns]) for start in starts])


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
    """What single clues and small components prove, in a moment of its own, as the budget may be gone."""
    settled = known.settled()
    left = settled.mines_left
    if settled.broken_clues() or (left is not None and not 0 <= left <= settled.unknown.bit_count()):
        return None
    sweeps, allowance = [], Allowance(Budget(_SALVAGE_SECONDS))
    for component in components_of(settled.constraints()):
        try:
            sweeps.append(Sweep(component, allowance))
        except OutOfBudgetError:
            break
    if not all(sweep.is_possible for sweep in sweeps):
        return None
    return Survey(known, certain_in(sweeps, known, settled), None, exact=False)


def exact_chances(count: Count) -> tuple[dict[Spot, float], float]:
    def chance(share: int) -> float:
        ratio = share / count.layouts
        return ratio if 0 < ratio < 1 or share in (0, count.layouts) else _MOST if ratio else _LEAST

    frontier = {cell: ratio for box, share in count.boxes for ratio in [chance(share)] for cell in box.cells}
    return frontier, chance(count.interior_share)
