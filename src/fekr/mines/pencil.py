"""Minesweeper with a pencil: a few numbers are printed, no more ever show, and exactly one layout fits."""

from random import Random
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.values import DIFFICULTIES, Difficulty
from fekr.mines.bitboard import Bits, Layout, layout_of, spots
from fekr.mines.clearing import HARD, Clearing
from fekr.mines.rules import HIDDEN, MINE, Field, Position


class PencilPuzzle(NamedTuple):
    position: Position
    difficulty: Difficulty


def hide_numbers(field: Field, most: Difficulty, random: Random, budget: Budget) -> PencilPuzzle:
    """Takes numbers away while deductions of at most this difficulty still settle every cell.

    The easiest removals are made first, and one hard deduction is enough, so that no puzzle is a slog.
    """
    layout = layout_of(field.size)
    (mines,) = layout.read(field.rows, MINE)
    clues, hardest = layout.everything ^ mines, 0
    for allowed in range(DIFFICULTIES.index(most) + 1):
        for spot in random.sample(spots(clues), clues.bit_count()):
            fewer = clues ^ 1 << spot
            needed = _grade(layout, mines, fewer, allowed, budget) if hardest < HARD else None
            if needed is not None:
                clues, hardest = fewer, needed
    hidden = dict.fromkeys(layout.cells(layout.everything ^ clues), HIDDEN)
    return PencilPuzzle(Position(field.numbers, field.mines).showing(hidden), DIFFICULTIES[hardest])


def _grade(layout: Layout, mines: Bits, clues: Bits, allowed: int, budget: Budget) -> int | None:
    """The hardest deduction needed. Every cell must touch a clue, except a mine walled in by others."""
    if layout.everything & layout.spread(layout.everything ^ mines) & ~layout.spread(clues):
        return None
    clearing = Clearing.on_paper(layout, mines, clues)
    return clearing.hardest if clearing.advance(allowed, budget) else None
