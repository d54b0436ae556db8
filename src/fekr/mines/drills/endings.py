"""Makes positions in which the clues alone prove no cell safe, by playing random games until one stalls."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.values import Size
from fekr.mines.counting.bitboard import Bits, grid_of, spots
from fekr.mines.counting.exact import Certain, certain_cells
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import survey
from fekr.mines.deduction.argument import Claim
from fekr.mines.deduction.chains import chain_to
from fekr.mines.drills.boards import game_of, knowledge_of
from fekr.mines.generation.clearing import MEDIUM, Clearing
from fekr.mines.generation.laying import scatter
from fekr.mines.player.counter import board_of
from fekr.mines.player.endgame import solve_endgame
from fekr.mines.rules import Game


class _Ending(NamedTuple):
    size: Size
    mines: int
    unknown: range
    """How many cells are left in doubt."""


_ENDINGS = {
    1: _Ending((5, 5), 6, range(5, 11)),
    2: _Ending((6, 6), 9, range(9, 13)),
    3: _Ending((7, 7), 12, range(12, 20)),
}
_CLEAR_GAP = 0.1
"""The least by which a wrong guess is riskier than a right one."""
_MOST_LAYOUTS = 60
"""Few enough for a quick search of every line of play."""


def try_counting(level: int, random: Random, budget: Budget) -> Game | None:
    """One attempt at a position in which the total proves some cells safe, though not most of them."""
    if not (play := _ending(level, random, budget)):
        return None
    known = knowledge_of(play)
    by_clues = _certain(known.without_total(), budget)
    if by_clues.safe or (by_clues.mines and level < 3):  # At the top level, mines may have to be found first.
        return None
    safe = _certain(known, budget).safe
    is_fair = 0 < safe.bit_count() <= known.unknown.bit_count() / 2
    return game_of(play) if is_fair and _is_argued(known, safe, budget) else None


def try_guess(level: int, random: Random, budget: Budget) -> Game | None:
    """One attempt at a position in which a few cells are by far the safest, and no other wins as often."""
    if not (play := _ending(level, random, budget)):
        return None
    known = knowledge_of(play)
    found = survey(known, budget)
    if not (found and found.count) or found.certain.safe or found.count.layouts > _MOST_LAYOUTS:
        return None
    risks = {known.grid.cell(spot): found.chances[spot] or 0.0 for spot in spots(known.unknown)}
    least = min(risks.values())
    riskier = [cell for cell, risk in risks.items() if risk > least]
    if len(riskier) < len(risks) / 2 or any(risks[cell] < least + _CLEAR_GAP for cell in riskier):
        return None
    game = game_of(play)
    board = board_of(replace(game.position, trust_flags=True))
    best = solve_endgame(board)
    rivals = (solve_endgame(board, board.spot(cell)) for cell in riskier if risks[cell] < 1)
    return game if best and all(rival and rival.wins < best.wins for rival in rivals) else None


def _certain(known: Knowledge, budget: Budget) -> Certain:
    certain = certain_cells(known, budget)
    assert certain is not None, "the field itself fits"
    return certain


def _is_argued(known: Knowledge, safe: Bits, budget: Budget) -> bool:
    """Whether each safe cell has a better reason than "try every way"."""
    links = (link for spot in spots(safe) for link in chain_to(known, 1 << spot, budget))
    return all(step.claim is not Claim.EVERY_CASE for link in links for step in link.deduction.argument)


def _ending(level: int, random: Random, budget: Budget) -> Clearing | None:
    """Plays a random field as far as one or two clues go. None if too few or too many cells stay unknown."""
    ending = _ENDINGS[level]
    grid = grid_of(ending.size)
    start = scatter(grid.everything, 1, random)
    play = Clearing(grid, scatter(grid.everything & ~grid.spread(start), ending.mines, random), start)
    play.advance(MEDIUM, budget)
    return play if knowledge_of(play).unknown.bit_count() in ending.unknown else None
