"""What is known or supposed about a field, and what follows from one clue at a time."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.mines.cells import FLAG, HIDDEN
from fekr.mines.counting.bitboard import BitGrid, Bits, Digits, Spot, differ, grid_of, spots, subtract
from fekr.mines.rules import Position

SpotChances: TypeAlias = list[float | None]
"""The chance of a mine at every spot; None where the cell is open."""

_MANY_CLUES = 5_000


class Constraint(NamedTuple):
    """The clue at `clue` needs `need` more mines among `cells`."""

    clue: Spot
    cells: tuple[Spot, ...]
    need: int


class Knowledge(NamedTuple):
    """Every cell is `unknown`, one of the `mines`, or safe. Only the numbers at `clues` are used."""

    grid: BitGrid
    numbers: Digits
    clues: Bits
    unknown: Bits
    mines: Bits
    total: int | None

    @classmethod
    def of(cls, position: Position) -> "Knowledge":
        grid = grid_of(position.size)
        alphabets = "1357", "2367", "4567", "8", HIDDEN + FLAG, FLAG  # The numbers with each binary digit.
        ones, twos, fours, eights, hidden, flags = grid.read(position.rows, *alphabets)
        mines = flags if position.trust_flags else 0
        clues = grid.everything ^ hidden
        return cls(grid, (ones, twos, fours, eights), clues, hidden ^ mines, mines, position.mines)

    @property
    def mines_left(self) -> int | None:
        return None if self.total is None else self.total - self.mines.bit_count()

    @property
    def active(self) -> Bits:
        """The clues that touch an unknown cell."""
        return self.clues & self.grid.spread(self.unknown)

    @property
    def interior(self) -> Bits:
        """The unknown cells that touch no clue."""
        return self.unknown & ~self.grid.spread(self.clues)

    def assuming(self, *, safe: Bits = 0, mines: Bits = 0) -> "Knowledge":
        return self._replace(unknown=self.unknown & ~(safe | mines), mines=self.mines | mines)

    def heeding(self, clues: Bits) -> "Knowledge":
        """With only these clues in use."""
        return self._replace(clues=clues)

    def without_total(self) -> "Knowledge":
        return self._replace(total=None)

    def decisive_clues(self) -> tuple[Bits, Bits]:
        """The clues that have all their mines already, and those that need every unknown neighbour."""
        around = self.grid.count_around
        active = self.active
        return (
            active & ~differ(self.numbers, around(self.mines)),
            active & ~differ(self.numbers, around(self.mines | self.unknown)),
        )

    def settled(self) -> "Knowledge":
        """With all that follows from reading one clue at a time (unit propagation).

        Example:
            The left 1 has one hidden neighbour, a mine. That satisfies the right 1, so the last cell is safe.

            >>> known = Knowledge.of(Position(("1?1?",))).settled()
            >>> known.grid.cells(known.mines), known.grid.cells(known.unknown)
            (((0, 1),), ())
        """
        known, spread = self, self.grid.spread
        while True:
            satisfied, tight = known.decisive_clues()
            if not satisfied | tight:
                return known
            known = known.assuming(safe=spread(satisfied), mines=spread(tight) & known.unknown)

    def broken_clues(self) -> Bits:
        """The clues that touch too many mines, or too few cells that could be."""
        around = self.grid.count_around
        _, too_many = subtract(self.numbers, around(self.mines))
        _, too_few = subtract(around(self.mines | self.unknown), self.numbers)
        return self.clues & (too_many | too_few)

    @property
    def is_large(self) -> bool:
        """Whether one pass over the frontier takes long enough to be noticed."""
        return self.grid.size[0] * self.grid.size[1] > _MANY_CLUES and self.active.bit_count() > _MANY_CLUES

    def constraints(self, budget: Budget | None = None) -> list[Constraint]:
        """What each clue says of the unknown cells, in reading order. No clue may be broken.

        Every pass over the frontier starts here, so here a large one is refused once the budget has ended.
        """
        if budget and self.is_large:
            budget.require(0)
        grid = self.grid
        active = self.active
        frontier = set(spots(self.unknown & grid.spread(active)))
        needs = dict.fromkeys(spots(active), 0)
        for place, digit in enumerate(subtract(self.numbers, grid.count_around(self.mines))[0]):
            for clue in spots(digit & active):
                needs[clue] += 1 << place
        return [
            Constraint(clue, tuple([clue + step for step in grid.steps if clue + step in frontier]), need)
            for clue, need in needs.items()
        ]

    def chances(self, hidden: Bits, frontier: Iterable[tuple[Spot, float]], interior: float) -> SpotChances:
        """Fills in the `hidden` cells, given the chances of those that are still unknown."""
        chances: SpotChances = [None if bit == "0" else interior for bit in self.grid.text(hidden)]
        for chance, cells in ((0.0, hidden & ~(self.unknown | self.mines)), (1.0, self.mines)):
            for spot in spots(cells):
                chances[spot] = chance
        for spot, chance in frontier:
            chances[spot] = chance
        return chances
