"""Makes positions in which one named pattern is the only way forward.

The pattern is too rare to wait for, so it is planted: a wall of hidden cells, with open ground below it.
The other mines fall at random, and single clues are played until they give out.

Level 1 has no flags. Level 2 has some, away from the pattern. At level 3 the pattern's numbers touch flags,
so it shows only once those flags are subtracted from the numbers.
"""

from collections.abc import Sequence
from itertools import product
from random import Random

from fekr.core.budget import Budget
from fekr.mines.cells import MINE
from fekr.mines.counting.bitboard import BitGrid, Bits, grid_of
from fekr.mines.counting.exact import certain_cells
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.drills.boards import game_of, knowledge_of
from fekr.mines.drills.disguise import SYMMETRIES
from fekr.mines.drills.themes import Theme, themed_pairs
from fekr.mines.generation.clearing import EASY, Clearing
from fekr.mines.generation.laying import scatter
from fekr.mines.rules import Game

_WALLS = {
    Theme.ONE_ONE: (".*..", "..*."),
    Theme.ONE_TWO: (".*.*", ".*.**", ".*.**.", "..**.*", "*.*.**"),
    Theme.ONE_TWO_ONE: (".*.*.",),
    Theme.ONE_TWO_TWO_ONE: ("..**..",),
}
"""The cells that face the pattern's clues, and those beside them. Either end may be off the board."""

_SIZES = {1: ((4, 5), (4, 6), (4, 7), (5, 6), (5, 7)), 2: ((6, 6), (6, 7)), 3: ((7, 7), (7, 8))}
_FEWEST_OPEN = {1: 6, 2: 14, 3: 20}
_DEPTH = 3
"""Rows of open ground."""
_DENSITY = 0.27


def try_wall(theme: Theme, level: int, random: Random, budget: Budget) -> Game | None:
    """One attempt, which mostly fails."""
    play = _planted(random.choice(_WALLS[theme]), level, random)
    if play.advance(EASY, budget) or play.opened.bit_count() < _FEWEST_OPEN[level]:
        return None
    if not _takes_only(theme, level, knowledge_of(play), budget):
        return None
    return random.choice(SYMMETRIES).game(game_of(play))


def _planted(wall: str, level: int, random: Random) -> Clearing:
    height, width = size = random.choice(_SIZES[level])
    grid = grid_of(size)
    row, left = random.randrange(1, height - 2), random.randint(-1, width - len(wall) + 1)
    columns = range(left, left + len(wall))
    mines = _block(grid, [row], [left + offset for offset, cell in enumerate(wall) if cell == MINE])
    ground = _block(grid, range(row + 1, row + 1 + _DEPTH), columns)
    if level == 3:
        clues = _block(grid, [row + 1], columns[1:-1])
        mines |= scatter(ground & grid.spread(clues) & ~clues, random.randint(1, 2), random)
    rest = grid.everything & ~(ground | _block(grid, [row], columns))
    mines |= scatter(rest, round(rest.bit_count() * _DENSITY), random)
    return Clearing(grid, mines, ground & ~mines)


def _block(grid: BitGrid, rows: Sequence[int], columns: Sequence[int]) -> Bits:
    height, width = grid.size
    return grid.bits((r, c) for r, c in product(rows, columns) if r < height and 0 <= c < width)


def _takes_only(theme: Theme, level: int, known: Knowledge, budget: Budget) -> bool:
    """Whether no two clues settle a cell except by this pattern, and every safe cell follows from it."""
    after = known
    for pair in themed_pairs(known, budget):
        if pair.theme is not theme or _level(known, pair.clues) != level:
            return False
        after = after.assuming(safe=pair.safe, mines=pair.mines)
    after = after.settled()
    if not known.unknown & ~(after.unknown | after.mines):
        return False
    further = certain_cells(after, budget)
    return further is not None and not further.safe


def _level(known: Knowledge, pattern: Bits) -> int:
    return 3 if known.mines & known.grid.spread(pattern) else 2 if known.mines else 1
