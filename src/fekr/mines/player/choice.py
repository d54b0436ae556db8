"""How the player chooses a guess. It is given a board and a counter, and so cannot see the mines."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fekr.core.errors import OutOfBudgetError
from fekr.mines.player.board import CLOSE, MINED, UNKNOWN, Board, BoardOdds, Counter, best_first, count_nearby
from fekr.mines.player.endgame import Ending, solve_ending
from fekr.mines.player.futures import telling_cells
from fekr.mines.player.lookahead import most_promising
from fekr.mines.player.twins import Toss, weigh_twins
from fekr.mines.rules import FirstClick

MAX_ENDGAME_LAYOUTS = 400
MAX_STUDIED_CELLS = 20_000
"""On a larger field, the safest cell is taken without more thought."""


class Choice(NamedTuple):
    """A spot to open, and how it was found."""

    spot: int
    toss: Toss | None = None
    ending: Ending | None = None
    looked_ahead: bool = False


@dataclass(frozen=True)
class Player:
    """The ideas can be switched off, to measure what each is worth."""

    skips_silent: bool = True
    weighs_twins: bool = True
    looks_ahead: int = 2
    solves_endings: bool = True

    def choose(self, board: Board, odds: BoardOdds, counter: Counter) -> Choice:
        """For a board with no safe cell, and some cell that may be."""
        board = Board(np.where(odds.chances == 1, np.int8(MINED), board.codes), board.size, board.mines)
        if math.isfinite(odds.log_layouts) and math.prod(board.size) <= MAX_STUDIED_CELLS:
            try:
                return self._study(board, odds, counter)
            except OutOfBudgetError:
                pass
        return Choice(_safest(board, odds))

    def _study(self, board: Board, odds: BoardOdds, counter: Counter) -> Choice:
        safety = weigh_twins(board, odds, counter) if self.weighs_twins else 1 - odds.chances
        is_ending = self.solves_endings and odds.log_layouts < math.log(MAX_ENDGAME_LAYOUTS + 0.5)
        if isinstance(safety, Toss):
            return Choice(safety.spot, safety, solve_ending(board, safety.spot) if is_ending else None)
        if is_ending and (ending := solve_ending(board)):
            return Choice(ending.spot, ending=ending)
        if self.looks_ahead:
            return Choice(most_promising(board, odds, safety, counter, self.looks_ahead), looked_ahead=True)
        spots = telling_cells(board, odds) if self.skips_silent else board.spots(UNKNOWN)
        return Choice(int(spots[best_first(safety[spots])[0]]))


PLAYERS = {
    "safest": Player(skips_silent=False, weighs_twins=False, looks_ahead=0, solves_endings=False),
    "silent": Player(weighs_twins=False, looks_ahead=0, solves_endings=False),
    "fifty-fifty": Player(looks_ahead=0, solves_endings=False),
    "one-ahead": Player(looks_ahead=1, solves_endings=False),
    "two-ahead": Player(solves_endings=False),
    "best": Player(),
}
"""Each adds one idea to the one before."""


def _safest(board: Board, odds: BoardOdds) -> int:
    """Of the safest cells, one with the fewest hidden neighbours, since it is the likeliest to flood."""
    spots = board.spots(UNKNOWN)
    spots = spots[odds.chances[spots] < odds.chances[spots].min() + CLOSE]
    return int(spots[count_nearby(board.codes == UNKNOWN, board.stride)[spots].argmin()])


def first_spot(board: Board, first_click: FirstClick) -> int:
    """A corner is likeliest to open an area. If any cell would, one further in opens more."""
    rows, columns = board.size
    return board.spot((0, 0) if first_click == "safe" else (min(3, rows // 4), min(3, columns // 4)))
