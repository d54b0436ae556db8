"""The one way to ask the player for a guess in a position: `solve`, `hint`, review and `best_move` use it."""

import math
from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.values import Cell, Json, cell_to_json
from fekr.mines.counting.survey import Survey
from fekr.mines.limits import GUESS_SECONDS
from fekr.mines.player.board import UNKNOWN, Board, BoardOdds, Counter
from fekr.mines.player.choice import Player, first_spot
from fekr.mines.player.counter import IntegerCounter, board_of, surveyed_odds
from fekr.mines.player.reasons import Kind, Reason, reason_for
from fekr.mines.rules import Position


@dataclass(frozen=True)
class Guess:
    cell: Cell
    risk: float
    """The chance of a mine there."""
    why: Reason | None = None
    """None if the position was too hard to do more than find a safest cell."""

    def to_json(self) -> Json:
        return {"cell": cell_to_json(self.cell), "risk": self.risk, "why": self.why and self.why.to_json()}


def choose_guess(position: Position, board: Board, odds: BoardOdds, counter: Counter) -> Guess | None:
    """The cell likeliest to win, given the position's `board` and `odds`. None if only mines are left."""
    if (odds.chances[board.spots(UNKNOWN)] == 1).all():
        return None
    if position.is_blank and position.start:
        return Guess(position.start, 0.0)
    why: Reason | None
    if (board.inside == UNKNOWN).all():
        spot = first_spot(board, position.first_click)
        why = Reason(Kind.CORNER if position.first_click == "safe" else Kind.INSIDE)
    else:
        choice = Player().choose(board, odds, counter)
        spot = choice.spot
        why = None if math.isnan(odds.log_layouts) else reason_for(choice, board, odds, counter)
    return Guess(board.cell(spot), float(odds.chances[spot]), why)


def guess_from(position: Position, found: Survey, budget: Budget) -> Guess | None:
    """`choose_guess` by the integer counter, so that no one waits for the compiler. None without a total."""
    if position.mines is None:
        return None
    board, counter = board_of(position), IntegerCounter(budget.share(seconds=GUESS_SECONDS))
    return choose_guess(position, board, surveyed_odds(found, board), counter)
