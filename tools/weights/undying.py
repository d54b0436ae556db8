"""Compares two players by whole games that never die, as `playouts` does for one guess.

The gap between two good players is about a tenth of a point, which games that are won or lost would take
millions to show. Here both meet the same fields, and where their guesses are the same, so are their worths.
"""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from fekr.core.budget import Budget
from fekr.core.jobs import run_jobs
from fekr.mines.cells import Floats
from fekr.mines.player.board import MINED, SAFE, Codes, CountedBoard
from fekr.mines.player.choice import Player
from fekr.mines.series.autoplayer import Autoplayer
from fekr.mines.series.fields import SeededFields
from tools.weights.playouts import redraw_field

_BATCH = 500


def worths(fields: SeededFields, players: Sequence[Player], games: int, jobs: int = 1) -> Floats:
    """A row for each game that the kernel could count, and a column for each player.

    A column's mean estimates that player's chance of winning.
    """
    batches = (range(games)[at : at + _BATCH] for at in range(0, games, _BATCH))
    rows = np.vstack(list(run_jobs(partial(_play, fields, players), batches, jobs=jobs, budget=Budget())))
    return rows[np.isfinite(rows).all(axis=1)]


def _play(fields: SeededFields, players: Sequence[Player], games: range, budget: Budget) -> Floats:
    autoplayers = [_Undying(fields, player, budget) for player in players]
    return np.array([[autoplayer.worth(game) for autoplayer in autoplayers] for game in games])


class _Undying(Autoplayer):
    def worth(self, game: int) -> float:
        """The product of the chances of surviving each guess. NaN if a field is too hard to draw."""
        self._game, self._worth = game, 1.0
        self._order = self._fields.shuffled(self._fields.blank().unknown, game)
        return self._worth if self.wins(game) else math.nan

    def _guess(self, board: CountedBoard, truth: Codes) -> int:
        """A guess that meets a mine changes `truth` to a field that has none there."""
        spot = super()._guess(board, truth)
        self._worth *= 1 - board.chances[spot]
        if truth[spot] == MINED:
            board.codes[spot], seed = SAFE, self._game * len(truth) + spot
            truth[:] = redraw_field(board.codes, board.mines, self._order, seed, self._counter.work)
        return spot
