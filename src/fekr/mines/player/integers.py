"""The player's side of the exact integer counter, which starts at once and takes a field of any size."""

import math

import numpy as np

from fekr.core.budget import Budget
from fekr.mines.bitboard import Bits, layout_of, spots
from fekr.mines.counting import Count, count_layouts
from fekr.mines.knowledge import Knowledge
from fekr.mines.player.board import HIDDEN, MINE, Board, Codes, Counts, Mask, Odds
from fekr.mines.rules import FLAG, Position
from fekr.mines.survey import exact_chances, survey


class IntegerCounter:
    """A `Counter` that gives up when its budget does."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def __call__(self, board: Board, variants: Codes) -> Counts:
        counts = Counts(np.full(len(variants), -math.inf), np.zeros(variants.shape))
        for row, codes in enumerate(variants):
            self._budget.require(0)
            if count := count_layouts(knowledge_of(Board(codes, board.size, board.mines)), self._budget):
                counts.log_layouts[row], counts.chances[row] = odds_of(count, board)
        return counts


def board_of(position: Position) -> Board:
    assert position.mines is not None, "the player needs the total"
    code_of = np.full(128, HIDDEN, np.int8)
    code_of[ord("0") : ord("9")] = range(9)
    code_of[ord(FLAG)] = MINE if position.trust_flags else HIDDEN
    symbols = np.frombuffer("".join(position.rows).encode(), np.uint8)
    return Board.walled(code_of[symbols].reshape(position.size), position.mines)


def knowledge_of(board: Board) -> Knowledge:
    codes = board.codes[_origin(board) :]
    clues = codes < HIDDEN
    ones, twos, fours, eights = (_bits(clues & (codes & digit > 0)) for digit in (1, 2, 4, 8))
    unknown, mines = _bits(codes == HIDDEN), _bits(codes == MINE)
    numbers = ones, twos, fours, eights
    return Knowledge(layout_of(board.size), numbers, _bits(clues), unknown, mines, board.mines)


def odds_of(count: Count, board: Board) -> Odds:
    frontier, interior = exact_chances(count)
    chances = np.zeros(len(board.codes))
    by_bit = chances[_origin(board) :]
    by_bit[spots(count.settled.mines)] = 1
    by_bit[spots(count.interior)] = interior
    by_bit[list(frontier)] = list(frontier.values())
    return Odds(math.log(count.layouts), chances)


def surveyed_odds(board: Board, budget: Budget) -> Odds | None:
    """Exact if the budget allows, and else estimated. None if no layout fits."""
    found = survey(knowledge_of(board), budget)
    if found is None or found.count:
        return odds_of(found.count, board) if found and found.count else None
    return Odds(math.nan, np.pad(np.nan_to_num(np.array(found.chances(), np.float64)), 1).ravel())


def _origin(board: Board) -> int:
    """The spot of bit 0. A bitboard's rows are as long as a board's, so the two differ only by this."""
    return board.spot((0, 0))


def _bits(mask: Mask) -> Bits:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
