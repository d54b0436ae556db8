"""The player, asked about one position."""

import math

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError
from fekr.core.messages import msg
from fekr.core.values import Cell
from fekr.mines.counting import Count
from fekr.mines.limits import GUESS_SECONDS, SOLVE_SECONDS
from fekr.mines.notation import PositionSource, read_position
from fekr.mines.player.board import HIDDEN, Board, Counter, Odds
from fekr.mines.player.choice import Player, first_spot
from fekr.mines.player.integers import IntegerCounter, board_of, odds_of, surveyed_odds
from fekr.mines.player.reasons import Kind, Reason, reason_for
from fekr.mines.rules import Position
from fekr.mines.settings import read_first_click


def reasoned_guess(position: Position, count: Count, budget: Budget) -> tuple[Cell, Reason | None]:
    """The guess of `best_move`, by the integer counter, for a position with no safe cell."""
    board = board_of(position)
    if position.is_blank and not count.settled.mines:
        kind = Kind.CORNER if position.first_click == "safe" else Kind.INSIDE
        return board.cell(first_spot(board, position.first_click)), Reason(kind)
    odds, counter = odds_of(count, board), IntegerCounter(budget.share(seconds=GUESS_SECONDS))
    choice = Player().choose(board, odds, counter)
    return board.cell(choice.spot), reason_for(choice, board, odds, counter)


def best_move(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    first_click: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Cell:
    """The (row, column) to open, from 0: a safe cell if there is one, and else the guess likeliest to win.

    On a blank field the first click is taken to be safe, unless `first_click` is "opens".
    """
    from fekr.mines.player.compiled.counting import CompiledCounter

    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags)
    promise = view.first_click if first_click is None else read_first_click(first_click)
    if view.mines is None:
        raise InputError(msg("Say how many mines the field holds, with --mines."))
    board, counter = board_of(view), CompiledCounter(view.size, budget)
    odds, hidden = _odds(board, counter, budget), board.spots(HIDDEN)
    risks = odds.chances[hidden]
    if (risks == 1).all():
        raise InputError(msg("There is nothing left to open: every hidden cell is a mine."))
    if risks.min() == 0:
        return board.cell(hidden[risks.argmin()])
    if len(hidden) == math.prod(view.size):
        return view.start or board.cell(first_spot(board, promise))
    return board.cell(Player().choose(board, odds, counter).spot)


def _odds(board: Board, counter: Counter, budget: Budget) -> Odds:
    odds: Odds | None
    try:
        (log_layouts,), (chances,) = counter(board, board.copies(1))
        odds = Odds(log_layouts, chances)
    except OutOfBudgetError:
        odds = surveyed_odds(board, budget)
    if odds is None or odds.log_layouts == -math.inf:
        raise InputError(msg("No layout of mines fits this position."))
    return odds
