"""Names the reasoning that it takes to settle a cell."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell
from fekr.mines.cells import HIDDEN
from fekr.mines.counting.bitboard import Bits, bits_of
from fekr.mines.counting.exact import certain_cells
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import survey_of_game, with_proven_flags
from fekr.mines.deduction.easiest import settling_pairs
from fekr.mines.deduction.patterns import Pattern, patterns_at
from fekr.mines.rating import Finding, Judgement
from fekr.mines.rules import Position


class Theme(StrEnum):
    """The easiest first. The values are stored, so they never change."""

    ONE_CLUE = "one-clue"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    SEVERAL_CLUES = "several-clues"
    COUNTING = "counting"
    BEST_GUESS = "best-guess"


PATTERNS = (Theme.ONE_ONE, Theme.ONE_TWO, Theme.ONE_TWO_ONE, Theme.ONE_TWO_TWO_ONE)


class Pair(NamedTuple):
    """Two clues that settle cells together."""

    clues: Bits
    """The two, or the whole of their pattern."""
    safe: Bits
    mines: Bits
    theme: Theme


def theme_of_move(position: Position, judgement: Judgement, budget: Budget) -> Theme:
    """What settles the move's own cells; if nothing does, the easiest way to a safe cell."""
    position = position.showing(dict.fromkeys(judgement.cells, HIDDEN))  # A flag cannot vouch for itself.
    found = survey_of_game(Knowledge.of(position), budget)
    known, (safe, mines) = with_proven_flags(position, found), found.certain
    played = known.grid.bits(judgement.cells)
    is_guess = judgement.finding is Finding.NEEDLESS_GUESS  # A chord can be one, and open a safe cell too.
    wanted = safe if is_guess else played & mines or played & safe or safe
    if position.is_blank or not wanted:
        return Theme.BEST_GUESS
    return theme_of_cells(known, wanted, budget)


def theme_of_cells(known: Knowledge, wanted: Bits, budget: Budget) -> Theme:
    """The easiest theme that, with those below it, settles one of the `wanted` cells. They are all certain.

    Example:
        >>> known = Knowledge.of(Position(("???", "121")))
        >>> theme_of_cells(known, known.grid.bits([(0, 1)]), Budget()).value
        '1-2-1'
    """
    known = known.settled()
    if wanted & ~known.unknown:
        return Theme.ONE_CLUE
    with suppress(OutOfBudgetError):
        for count, pattern in enumerate(PATTERNS, start=1):
            if wanted & ~_settled_by(PATTERNS[:count], known, budget).unknown:
                return pattern
        certain = certain_cells(known.without_total(), budget)
        if certain and not wanted & (certain.safe | certain.mines):
            return Theme.COUNTING
    return Theme.SEVERAL_CLUES


def _settled_by(patterns: tuple[Theme, ...], known: Knowledge, budget: Budget) -> Knowledge:
    """With all that follows from these patterns and single clues, in any order."""
    while pairs := [pair for pair in themed_pairs(known, budget) if pair.theme in patterns]:
        for pair in pairs:
            known = known.assuming(safe=pair.safe, mines=pair.mines)
        known = known.settled()
    return known


def themed_pairs(known: Knowledge, budget: Budget) -> Iterator[Pair]:
    for pair, safe, mines in budget.paced(settling_pairs(known, budget)):
        pattern = longest_pattern(patterns_at(known, pair), known.grid.cells(pair))
        theme = Theme(pattern.name) if pattern else Theme.SEVERAL_CLUES
        clues = known.grid.bits(pattern.clues) if pattern else pair
        yield Pair(clues, bits_of(safe), bits_of(mines), theme)


def longest_pattern(patterns: Iterable[Pattern], clues: Iterable[Cell]) -> Pattern | None:
    """Of those that hold all the clues. A 1-2-1 is two 1-2s, but a player sees it whole."""
    held = set(clues)
    whole = [pattern for pattern in patterns if held.issubset(pattern.clues)]
    return max(whole, key=lambda pattern: len(pattern.clues), default=None)
