"""The player's side of the exact integer counter, which starts at once and takes a field of any size."""

import math

import numpy as np

from fekr.core.budget import Budget
from fekr.mines.cells import FLAG
from fekr.mines.counting.bitboard import Bits, grid_of, spots
from fekr.mines.counting.exact import Count, count_layouts
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import Survey, exact_chances
from fekr.mines.player.board import MINED, UNKNOWN, BatchOdds, Board, BoardOdds, Codes, Mask
from fekr.mines.rules import Position


class IntegerCounter:
    """A `Counter` that gives up when its budget does."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget

    def __call__(self, board: Board, variants: Codes) -> BatchOdds:
        counts = BatchOdds(np.full(len(variants), -math.inf), np.zeros(variants.shape))
        for row, codes in enumerate(variants):
            self._budget.require(0)
            if count := count_layouts(knowledge_of(Board(codes, board.size, board.mines)), self._budget):
                counts.log_layouts[row], counts.chances[row] = odds_of(count, board)
        return counts


def board_of(position: Position) -> Board:
    assert position.mines is not None, "the player needs the total"
    code_of = np.full(128, UNKNOWN, np.int8)
    code_of[ord("0") : ord("9")] = range(9)
    code_of[ord(FLAG)] = MINED if position.trust_flags else UNKNOWN
    symbols = np.frombuffer("".join(position.rows).encode(), np.uint8)
    return Board.walled(code_of[symbols].reshape(position.size), position.mines)


def knowledge_of(board: Board) -> Knowledge:
    codes = board.codes[_origin(board) :]
    clues = codes < UNKNOWN
    ones, twos, fours, eights = (_bits(clues & (codes & digit > 0)) for digit in (1, 2, 4, 8))
    unknown, mines = _bits(codes == UNKNOWN), _bits(codes == MINED)
    numbers = ones, twos, fours, eights
    return Knowledge(grid_of(board.size), numbers, _bits(clues), unknown, mines, board.mines)


def odds_of(count: Count, board: Board) -> BoardOdds:
    frontier, interior = exact_chances(count)
    chances = np.zeros(len(board.codes))
    by_bit = chances[_origin(board) :]
    by_bit[spots(count.settled.mines)] = 1
    by_bit[spots(count.interior)] = interior
    by_bit[list(frontier)] = list(frontier.values())
    return BoardOdds(math.log(count.layouts), chances)


def surveyed_odds(found: Survey, board: Board) -> BoardOdds:
    """Exact if the survey was, and else estimated."""
    if found.count:
        return odds_of(found.count, board)
    return BoardOdds(math.nan, np.pad(np.nan_to_num(np.array(found.chances, np.float64)), 1).ravel())


def _origin(board: Board) -> int:
    """The spot of bit 0. A bitboard's rows are as long as a board's, so the two differ only by this."""
    return board.spot((0, 0))


def _bits(mask: Mask) -> Bits:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
