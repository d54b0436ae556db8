"""Minesweeper with a pencil: a few numbers are printed, no more ever show, and exactly one layout fits."""

from random import Random
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.values import DIFFICULTIES, Difficulty
from fekr.mines.cells import HIDDEN, MINE
from fekr.mines.counting.bitboard import BitGrid, Bits, grid_of, spots
from fekr.mines.generation.clearing import EASY, HARD, Clearing
from fekr.mines.rules import Field, Position


class PencilPuzzle(NamedTuple):
    position: Position
    difficulty: Difficulty


def hide_numbers(field: Field, most: Difficulty, random: Random, budget: Budget) -> PencilPuzzle:
    """Takes numbers away while deductions of at most this difficulty still settle every cell.

    The easiest removals are made first, and one hard deduction is enough, so that no puzzle gets tedious.

    Example:
        Of `1*10`, the left 1 finds the mine and the 0 clears its neighbour, so the other 1 can go.

        >>> hide_numbers(Field((".*..",)), "easy", Random(0), Budget()).position.rows
        ('1??0',)
    """
    grid = grid_of(field.size)
    (mines,) = grid.read(field.rows, MINE)
    clues, hardest = grid.everything ^ mines, EASY
    for allowed in range(DIFFICULTIES.index(most) + 1):
        for spot in random.sample(spots(clues), clues.bit_count()):
            fewer = clues ^ 1 << spot
            needed = _grade(grid, mines, fewer, allowed, budget) if hardest < HARD else None
            if needed is not None:
                clues, hardest = fewer, needed
    hidden = dict.fromkeys(grid.cells(grid.everything ^ clues), HIDDEN)
    return PencilPuzzle(Position(field.numbers, field.mines).showing(hidden), DIFFICULTIES[hardest])


def _grade(grid: BitGrid, mines: Bits, clues: Bits, allowed: int, budget: Budget) -> int | None:
    """The hardest deduction needed. Every cell must touch a clue, except a mine walled in by others."""
    if grid.everything & grid.spread(grid.everything ^ mines) & ~grid.spread(clues):
        return None
    clearing = Clearing(grid, mines, clues, on_paper=True)
    return clearing.hardest if clearing.advance(allowed, budget) else None
