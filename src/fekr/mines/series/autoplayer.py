"""Plays whole games at speed: the kernel makes the certain moves, and a strategy makes the guesses."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from fekr.core.budget import Budget
from fekr.core.compiling.compiler import require_numba
from fekr.core.errors import IllegalMoveError, InputError, counted_from_zero
from fekr.core.messages import msg, paragraph, quoted
from fekr.core.values import Cell, Size
from fekr.mines.player.board import MINED, UNKNOWN, Board, Codes, CountedBoard, Spots
from fekr.mines.player.choice import Player, first_cell
from fekr.mines.player.counter import survey_board
from fekr.mines.rules import Move, Position, blank_position, targets
from fekr.mines.series.fields import SeededFields

Strategy: TypeAlias = Callable[[Position], Cell]
"""Names the cell to open, at the first click and whenever no cell is certain to be safe."""

_EARLY_CELLS = 20
"""A board with no more cells settled than this comes up again and again, so its guess is remembered."""
_MAX_REMEMBERED_BYTES = 20_000_000


class Autoplayer:
    """One strategy playing one series of fields."""

    def __init__(self, fields: SeededFields, strategy: Player | Strategy, budget: Budget) -> None:
        require_numba()
        from fekr.mines.player.compiled.counter import CompiledCounter
        from fekr.mines.player.compiled.opening import open_safe_cells

        self._fields, self._strategy, self._budget = fields, strategy, budget
        self._counter, self._open_safe_cells = CompiledCounter(fields.size, budget), open_safe_cells

    def wins(self, game: int, on_guess: Callable[[CountedBoard], object] = lambda board: None) -> bool:
        """Raises `OutOfBudgetError` rather than finish a game with guesses that were cut short."""
        board = self._fields.blank()
        start = board.spot(self._first_cell())
        spots, truth = np.array([start]), self._fields.truth(game, start)
        while truth[spots[0]] != MINED:
            board = self._open(spots, board, truth)
            self._budget.require(0)
            unknown = board.unknown
            risks = board.chances[unknown]
            if (risks == 1).all():
                return True
            spots = unknown[risks == 0]
            if not len(spots):
                on_guess(board)
                spots = np.array([self._guess(board, truth)])
        return False

    def _open(self, spots: Spots, board: Board, truth: Codes) -> CountedBoard:
        """Opens `spots` and every cell that is then safe, unless the kernel gives up counting."""
        chances, counter = np.empty(len(truth)), self._counter
        log_layouts = self._open_safe_cells(spots, board.codes, truth, board.mines, counter.work, chances)
        if not math.isnan(log_layouts):
            return CountedBoard(board.codes, board.size, board.mines, log_layouts, chances, counter)
        counted = survey_board(board, counter, self._budget)
        assert counted, "the field itself fits"
        return counted

    def _first_cell(self) -> Cell:
        fields = self._fields
        if isinstance(self._strategy, Player):
            return first_cell(fields.size, fields.first_click)
        return _ask(self._strategy, blank_position(fields.size, fields.mines, fields.first_click))

    def _guess(self, board: CountedBoard, truth: Codes) -> int:
        if not isinstance(self._strategy, Player):
            return board.spot(_ask(self._strategy, self._fields.view(board, truth)))
        key, remembered = board.codes.tobytes(), _remembered(self._strategy, board.size, board.mines)
        if key in remembered:
            return remembered[key]
        spot = self._strategy.guess(board).spot
        self._budget.require(0)
        is_early = math.prod(board.size) - key.count(UNKNOWN) <= _EARLY_CELLS
        if is_early and len(remembered) * len(key) < _MAX_REMEMBERED_BYTES:
            remembered[key] = spot
        return spot


def load_kernels() -> None:
    """Plays one tiny game that needs a guess, so that the kernels are compiled before the clock starts."""
    Autoplayer(SeededFields((2, 4), 3, "safe", seed=0), Player(), Budget()).wins(game=0)


@lru_cache(maxsize=2)
def _remembered(player: Player, size: Size, mines: int) -> dict[bytes, int]:
    """The spot that a player chose on each early board, shared by all the batches of a run."""
    return {}


def _ask(strategy: Strategy, position: Position) -> Cell:
    answer = strategy(position)
    try:
        row, column = map(operator.index, answer)
    except (TypeError, ValueError):
        raise IllegalMoveError(
            msg("A strategy returns a row and a column, not {text}.", text=quoted(repr(answer)))
        ) from None
    try:
        with counted_from_zero((row, column)):
            return targets(position, Move("open", (row, column)))[0]
    except (InputError, IllegalMoveError) as error:
        raise type(error)(paragraph([msg("The strategy's move is not legal."), error.message])) from None
