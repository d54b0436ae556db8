"""Counts boards with the exact integer counter, which starts at once and takes a field of any size."""

import math
from dataclasses import dataclass

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mines.cells import FLAG, HIDDEN, Floats
from fekr.mines.counting.bitboard import Bits
from fekr.mines.counting.exact import count_layouts
from fekr.mines.counting.knowledge import Knowledge, SpotChances
from fekr.mines.counting.survey import Survey, survey
from fekr.mines.limits import GUESS_SECONDS
from fekr.mines.player.board import MINED, UNKNOWN, Board, Codes, CountedBoard, Counter, Counts, Mask
from fekr.mines.rules import Position

_SYMBOLS = f"012345678{HIDDEN}{FLAG}".encode()


@dataclass(frozen=True)
class IntegerCounter:
    """A `Counter` that gives up when its budget does."""

    budget: Budget

    def __call__(self, board: Board, variants: Codes) -> Counts:
        counts = Counts(np.full(len(variants), -math.inf), np.zeros(variants.shape))
        for row, codes in enumerate(variants):
            self.budget.require(0)
            if count := count_layouts(_knowledge(board, codes), self.budget):
                counts.log_layouts[row] = math.log(count.layouts)
                counts.chances[row] = _walled(count.chances(count.settled.unknown), board)
        return counts


def board_of(position: Position) -> Board:
    assert position.mines is not None, "the player needs the total"
    codes = bytes([*range(9), UNKNOWN, MINED if position.trust_flags else UNKNOWN])
    coded = "".join(position.rows).encode().translate(bytes.maketrans(_SYMBOLS, codes))
    return Board.walled(np.frombuffer(coded, np.int8).reshape(position.size), position.mines)


def count_board(board: Board, counter: Counter, budget: Budget) -> CountedBoard | None:
    """None if no layout fits. Where the counter gives up, the chances are estimated."""
    try:
        (log_layouts,), (chances,) = counter(board, board.copies(1))
    except OutOfBudgetError:
        return survey_board(board, counter, budget)
    counted = CountedBoard(board.codes, board.size, board.mines, log_layouts, chances, counter)
    return counted if log_layouts > -math.inf else None


def survey_board(board: Board, counter: Counter, budget: Budget) -> CountedBoard | None:
    found = survey(_knowledge(board, board.codes), budget)
    return _with_survey(board, found, counter) if found else None


def surveyed(position: Position, found: Survey, budget: Budget) -> CountedBoard:
    """The board of a position that has been surveyed, for a caller who cannot wait for the compiler."""
    return _with_survey(board_of(position), found, IntegerCounter(budget.share(seconds=GUESS_SECONDS)))


def _with_survey(board: Board, found: Survey, counter: Counter) -> CountedBoard:
    log_layouts, chances = math.log(found.count.layouts) if found.count else math.nan, found.chances
    return CountedBoard(board.codes, board.size, board.mines, log_layouts, _walled(chances, board), counter)


def _knowledge(board: Board, codes: Codes) -> Knowledge:
    codes = codes[board.spot((0, 0)) :]
    clues = codes < UNKNOWN
    ones, twos, fours, eights = (_bits(clues & (codes & digit > 0)) for digit in (1, 2, 4, 8))
    numbers, unknown, mines = (ones, twos, fours, eights), _bits(codes == UNKNOWN), _bits(codes == MINED)
    return Knowledge(board.grid, numbers, _bits(clues), unknown, mines, board.mines)


def _walled(by_bit: SpotChances, board: Board) -> Floats:
    by_spot = np.zeros(len(board.codes))
    by_spot[board.spot((0, 0)) :][: len(by_bit)] = [chance or 0.0 for chance in by_bit]
    return by_spot


def _bits(mask: Mask) -> Bits:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")
