"""Clears a known field by deduction, to learn whether a player could, and how hard it would be.

Knowing where the mines are replaces counting with set operations. A clue settles its unknown cells exactly
when they are all mines or all safe. Two clues settle the cells that they do not share exactly when one's own
cells are all mines and the other's all safe. So no cell is settled that a player could not deduce.
"""

from functools import lru_cache

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mines.counting.bitboard import BitGrid, Bits
from fekr.mines.counting.exact import certain_cells
from fekr.mines.counting.knowledge import Knowledge

EASY, MEDIUM, HARD = range(3)
"""Indices into `DIFFICULTIES`: one clue, two clues, and any number of clues with the total."""

_CELLS_A_STEP = 2_000
_STEPS_A_COUNT = 20


class Clearing:
    """One attempt at a field, from the cells that are `opened` at first. Settled cells leave `unknown`.

    Example:
        With the bottom row open as 1 2 1, no single clue settles a cell, but a pair does.

        >>> grid = BitGrid((2, 3))
        >>> attempt = Clearing(grid, grid.bits([(0, 0), (0, 2)]), grid.bits([(1, 0), (1, 1), (1, 2)]))
        >>> attempt.advance(EASY, Budget()), attempt.advance(MEDIUM, Budget())
        (False, True)
    """

    def __init__(self, grid: BitGrid, mines: Bits, opened: Bits, *, on_paper: bool = False) -> None:
        self.grid = grid
        self.mines = mines
        self.unknown = grid.everything ^ opened
        self.numbered = opened if on_paper else grid.everything
        """The cells that show their number once they are known to be safe. On paper, no new ones do."""
        self.hardest = EASY
        self._step = 1 + grid.everything.bit_length() / _CELLS_A_STEP

    @property
    def opened(self) -> Bits:
        return self.numbered & ~(self.unknown | self.mines)

    def advance(self, allowed: int, budget: Budget) -> bool:
        """Deduces all it can, always by the easiest means. Says whether every safe cell is then open."""
        while True:
            self._settle()
            budget.require(self._step)
            if not self.unknown & ~self.mines:
                return True
            if allowed >= MEDIUM and (settled := self._by_pairs()):
                self.hardest = max(self.hardest, MEDIUM)
            elif allowed >= HARD and (settled := self._by_counting(budget)):
                self.hardest = HARD
            else:
                return False
            self.unknown ^= settled

    def _settle(self) -> None:
        """As `Knowledge.settled`, and each cell found safe adds its clue."""
        spread, unknown, mines = self.grid.spread, self.unknown, self.mines
        safe = self.grid.everything ^ mines
        clues = safe & self.numbered
        while True:
            hidden_safe = unknown & safe
            in_doubt = spread(unknown & mines) & spread(hidden_safe)
            if not (settled := unknown & spread(clues & ~(unknown | in_doubt))):
                self.unknown = unknown
                return
            unknown ^= settled

    def _by_pairs(self) -> Bits:
        """The cells that two clues settle. Each offset between two clues is tried on the whole field at once.

        `pairs` starts as the clues with a partner at that offset. It keeps those that have no safe cell of
        their own, while the partner has no mine of its own. Both clues' own cells are then settled.
        """
        grid = self.grid
        margin = 3 * grid.stride + 3  # Room to shift by any offset, whatever its sign.
        clues = self.opened & grid.spread(self.unknown)
        partners, safe, mines = (
            bits << margin for bits in (clues, self.unknown & ~self.mines, self.unknown & self.mines)
        )
        settled = 0
        for offset, own, theirs in _pairings(grid):
            pairs = clues & partners >> margin + offset
            for cells, steps in ((safe, own), (mines, theirs)):
                for step in steps:
                    if not pairs:
                        break
                    pairs &= ~(cells >> margin + step)
            if pairs:
                for step in own + theirs:
                    settled |= pairs << margin + step
        return settled >> margin & self.unknown

    def _by_counting(self, budget: Budget) -> Bits:
        budget.require(self._step * _STEPS_A_COUNT)
        grid, mines = self.grid, self.mines
        numbers = grid.count_around(mines)
        known = Knowledge(grid, numbers, self.opened, self.unknown, mines & ~self.unknown, mines.bit_count())
        try:
            certain = certain_cells(known, budget)
        except OutOfBudgetError:
            budget.require(0)
            return 0  # Too tangled for the memory allowed, so no person would get through it either.
        return certain.safe | certain.mines if certain else 0


@lru_cache(maxsize=32)
def _pairings(grid: BitGrid) -> list[tuple[int, list[int], list[int]]]:
    """Each offset at which two clues overlap, with the steps from the first to the cells of each alone."""
    around = set(grid.steps)
    offsets = sorted({one - other for one in around for other in around} - {0})
    beside = {offset: {offset + step for step in around} for offset in offsets}
    return [(offset, sorted(around - theirs), sorted(theirs - around)) for offset, theirs in beside.items()]
