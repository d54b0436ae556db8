"""Chooses the cell to open. The player is given a counted board, and so cannot see the mines."""

import math
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell, Json, Size, cell_to_json
from fekr.mines.player.board import CLOSE, MINED, UNKNOWN, CountedBoard, safest
from fekr.mines.player.endgame import Endgame, solve_endgame
from fekr.mines.player.lookahead import most_promising
from fekr.mines.player.prospects import informative_cells
from fekr.mines.player.reasons import Kind, Reason, compare_with_safest
from fekr.mines.player.twins import FiftyFifty, weigh_twins
from fekr.mines.player.weights import Weights
from fekr.mines.rules import FirstClick, Position

MAX_ENDGAME_LAYOUTS = 400
MAX_STUDIED_CELLS = 20_000
"""On a larger field, the safest cell is taken without any search."""


@dataclass(frozen=True)
class Guess:
    cell: Cell
    risk: float
    """The chance of a mine there."""
    why: Reason | None = None
    """None if the position was too hard to do more than find a safest cell."""

    def to_json(self) -> Json:
        return {"cell": cell_to_json(self.cell), "risk": self.risk, "why": self.why and self.why.to_json()}


class Pick(NamedTuple):
    spot: int
    reason: Reason | None = None
    """For a 50/50 or an endgame."""
    looked_ahead: bool = False


@dataclass(frozen=True)
class Player:
    """Each idea can be switched off, to measure what it is worth."""

    skips_silent: bool = True
    weighs_twins: bool = True
    looks_ahead: int = 4
    solves_endgames: bool = True
    weights: Weights = field(default_factory=Weights.fitted)

    def guess(self, board: CountedBoard) -> Pick:
        """For a board on which no cell is proven safe, and not every unknown cell is a mine."""
        codes = np.where(board.chances == 1, np.int8(MINED), board.codes)
        board = CountedBoard(codes, board.size, board.mines, board.log_layouts, board.chances, board.counter)
        if math.isfinite(board.log_layouts) and math.prod(board.size) <= MAX_STUDIED_CELLS:
            with suppress(OutOfBudgetError):
                return self._study(board)
        # Among equals, the cell with the fewest unknown neighbours is the likeliest to open an area.
        spots, nearby = board.unknown, board.count_nearby(board.codes == UNKNOWN)
        return Pick(safest(spots[nearby[spots].argsort(kind="stable")], 1 - board.chances))

    def _study(self, board: CountedBoard) -> Pick:
        safety = weigh_twins(board) if self.weighs_twins else 1 - board.chances
        searches = self.solves_endgames and is_endgame(board)
        if isinstance(safety, FiftyFifty):
            return _at_fifty_fifty(board, safety, searches)
        if searches and (endgame := solve_endgame(board)):
            return _played_out(endgame, Reason(Kind.ENDGAME))
        if self.looks_ahead:
            return Pick(most_promising(board, safety, self.weights, self.looks_ahead), looked_ahead=True)
        return Pick(safest(informative_cells(board) if self.skips_silent else board.unknown, safety))


def _at_fifty_fifty(board: CountedBoard, toss: FiftyFifty, searches: bool) -> Pick:
    """Takes it, unless a search of the endgame finds a cell that wins more often."""
    kind = Kind.FIFTY_FIFTY if board.chances[toss.spot] > 0.5 - CLOSE else Kind.SAFE_OR_FIFTY_FIFTY
    reason = Reason(kind, tuple(map(board.cell, toss.cells)))
    taken = solve_endgame(board, toss.spot) if searches else None
    best = solve_endgame(board) if taken and not reason.is_proven else taken
    if not (taken and best):  # A chance of winning would call the guess best, so it needs both searches.
        return Pick(toss.spot, reason)
    if best.wins > taken.wins:
        return _played_out(best, Reason(Kind.ENDGAME))
    return _played_out(taken, reason)


def _played_out(endgame: Endgame, reason: Reason) -> Pick:
    return Pick(endgame.spot, replace(reason, wins=endgame.wins, layouts=endgame.layouts))


PLAYERS = {
    "safest": Player(skips_silent=False, weighs_twins=False, looks_ahead=0, solves_endgames=False),
    "silent": Player(weighs_twins=False, looks_ahead=0, solves_endgames=False),
    "fifty-fifty": Player(looks_ahead=0, solves_endgames=False),
    "one-ahead": Player(looks_ahead=1, solves_endgames=False),
    "two-ahead": Player(looks_ahead=2, solves_endgames=False),
    "four-ahead": Player(solves_endgames=False),
    "best": Player(),
}
"""Each adds one idea to the one before."""


def best_guess(position: Position, board: CountedBoard) -> Guess | None:
    """The cell likeliest to win, for a position with no safe cell. None if only mines are left."""
    unknown = board.unknown
    risks = board.chances[unknown]
    if (risks == 1).all():
        return None
    if position.is_blank and position.start:
        return Guess(position.start, 0.0)
    if len(unknown) == math.prod(board.size):
        kind = Kind.CORNER if position.first_click == "safe" else Kind.INSIDE
        return Guess(first_cell(board.size, position.first_click), float(risks[0]), Reason(kind))
    spot, reason, looked_ahead = Player().guess(board)
    why = reason or compare_with_safest(board, spot, looked_ahead)
    return Guess(board.cell(spot), float(board.chances[spot]), why)


def is_endgame(board: CountedBoard) -> bool:
    return board.log_layouts < math.log(MAX_ENDGAME_LAYOUTS + 0.5)


def first_cell(size: Size, first_click: FirstClick) -> Cell:
    """A corner is likeliest to open an area. If every first click opens one, a cell further in opens more."""
    return (0, 0) if first_click == "safe" else (min(3, size[0] // 4), min(3, size[1] // 4))
