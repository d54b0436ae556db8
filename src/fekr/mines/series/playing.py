"""Plays whole games at speed: the kernel makes the certain moves, and a strategy makes the guesses."""

import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from fekr.core.budget import Budget
from fekr.core.compiler import require_numba
from fekr.core.errors import IllegalMoveError
from fekr.core.messages import msg, quoted
from fekr.core.values import Cell
from fekr.mines.counting.survey import survey
from fekr.mines.player.board import MINED, UNKNOWN, Board, BoardOdds, Codes, Spots
from fekr.mines.player.choice import Player, first_spot
from fekr.mines.player.counter import knowledge_of, surveyed_odds
from fekr.mines.rules import Move, Position, blank_position, targets
from fekr.mines.series.fields import SeededFields

Strategy: TypeAlias = Callable[[Position], Cell]
"""Names the cell to open, at the first click and whenever no cell is certain to be safe."""

_EARLY_CELLS = 12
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

    def wins(self, game: int) -> bool:
        """Raises `OutOfBudgetError` rather than finish a game in haste."""
        board, spot = self._fields.blank(), self._first_spot()
        truth = self._fields.truth(game, spot)
        spots = np.array([spot])
        while truth[spots[0]] != MINED:
            odds = self._open(spots, board, truth)
            self._budget.require(0)
            hidden = board.spots(UNKNOWN)
            risks = odds.chances[hidden]
            if (risks == 1).all():
                return True
            spots = hidden[risks == 0] if risks.min() == 0 else np.array([self._guess(board, odds, truth)])
        return False

    def _open(self, spots: Spots, board: Board, truth: Codes) -> BoardOdds:
        """Safe cells are left hidden only where the kernel could not count."""
        chances = np.empty(len(truth))
        log_layouts = self._open_safe_cells(
            spots, board.codes, truth, board.mines, self._counter.work, chances
        )
        if not math.isnan(log_layouts):
            return BoardOdds(log_layouts, chances)
        found = survey(knowledge_of(board), self._budget)
        assert found, "the field itself fits"
        return surveyed_odds(found, board)

    def _first_spot(self) -> int:
        fields = self._fields
        if isinstance(self._strategy, Player):
            return first_spot(fields.blank(), fields.first_click)
        position = blank_position(fields.size, fields.mines, fields.first_click)
        return fields.blank().spot(_ask(self._strategy, position))

    def _guess(self, board: Board, odds: BoardOdds, truth: Codes) -> int:
        if not isinstance(self._strategy, Player):
            return board.spot(_ask(self._strategy, self._fields.view(board, truth)))
        key, remembered = board.codes.tobytes(), _remembered(self._strategy, board.stride, board.mines)
        if key in remembered:
            return remembered[key]
        spot = self._strategy.choose(board, odds, self._counter).spot
        self._budget.require(0)
        is_early = math.prod(board.size) - key.count(UNKNOWN) <= _EARLY_CELLS
        if is_early and len(remembered) * len(key) < _MAX_REMEMBERED_BYTES:
            remembered[key] = spot
        return spot


def load_kernels() -> None:
    """Compile once and aloud, and not in every worker in silence."""
    Autoplayer(SeededFields((2, 4), 3, "safe", seed=0), Player(), Budget()).wins(
        0
    )  # This game needs a guess.


@lru_cache(maxsize=2)
def _remembered(player: Player, stride: int, mines: int) -> dict[bytes, int]:
    return {}


def _ask(strategy: Strategy, position: Position) -> Cell:
    answer = strategy(position)
    try:
        row, column = map(operator.index, answer)
    except (TypeError, ValueError):
        raise IllegalMoveError(
            msg("A strategy returns a row and a column, not {text}.", text=quoted(repr(answer)))
        ) from None
    return targets(position, Move("open", (row, column)))[0]
