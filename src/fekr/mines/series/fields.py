"""The seeded fields that the player is measured on."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, plural
from fekr.core.options import read_seed
from fekr.core.values import Cell, Json, Size, size_text
from fekr.mines.cells import written
from fekr.mines.limits import MAX_AUTOPLAY_CELLS
from fekr.mines.options import AUTOPLAY_FIRST_CLICK, read_settings
from fekr.mines.player.board import MINED, UNKNOWN, Board, Codes, Spots
from fekr.mines.rules import Field, FirstClick, Position


@dataclass(frozen=True)
class SeededFields:
    """An endless series of fields, each drawn uniformly from those that keep the promise of `first_click`."""

    size: Size
    mines: int
    first_click: FirstClick
    seed: int

    def blank(self) -> Board:
        return Board.walled(np.full(self.size, UNKNOWN, np.int8), self.mines)

    def shuffled(self, spots: Spots, game: int) -> Spots:
        # Raw bits, since NumPy promises that they never change, and makes no such promise of a shuffle.
        return spots[np.random.PCG64([self.seed % 2**64, game]).random_raw(len(spots)).argsort()]

    def truth(self, game: int, start: int) -> Codes:
        """What each spot hides. The mines are the first allowed cells of a shuffle that ignores `start`."""
        board = self.blank()
        shuffled = self.shuffled(board.unknown, game)
        allowed = np.ones(len(board.codes), np.bool_)
        allowed[start] = False
        allowed[[start + step for step in board.grid.steps]] = self.first_click == "safe"
        mined = np.zeros_like(allowed)
        mined[shuffled[allowed[shuffled]][: self.mines]] = True
        return np.where(mined, np.int8(MINED), board.count_nearby(mined))

    def view(self, board: Board, truth: Codes) -> Position:
        """A board as a person would see it: the clues that the kernel marked `SAFE` show their numbers."""
        shown = np.where(np.isin(board.codes, (UNKNOWN, MINED)), np.int8(UNKNOWN), truth)
        rows = written(shown.reshape(-1, board.grid.stride)[1:-1, 1:-1])
        return Position(rows, self.mines, first_click=self.first_click)

    def field(self, game: int, start: Cell) -> Field:
        board = self.blank()
        mined = (self.truth(game, board.spot(start)) == MINED).nonzero()[0]
        return Field.with_mines(self.size, map(board.cell, mined), start)

    def to_json(self) -> Json:
        shape = {"size": size_text(self.size), "mines": self.mines}
        return shape | {"first_click": self.first_click, "seed": self.seed}


def choose_fields(
    preset: str | None,
    size: str | Sequence[int] | None,
    mines: int | None,
    first_click: str,
    seed: int | None,
) -> SeededFields:
    (rows, columns), total = read_settings(preset, size, mines)
    check_limit(rows * columns, MAX_AUTOPLAY_CELLS, msg("cells in a field"))
    promise = AUTOPLAY_FIRST_CLICK.read(first_click)
    if promise == "opens" and total > rows * columns - min(rows, 3) * min(columns, 3):
        raise InputError(
            plural(
                "With {count} mine, there is no room for the first click to open.",
                "With {count} mines, there is no room for the first click to open.",
                total,
            )
        )
    return SeededFields((rows, columns), total, promise, read_seed(seed))
