"""Turns or mirrors a game, which changes how it looks and nothing else."""

from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

from fekr.core.values import Cell, Size
from fekr.mines.cells import Rows
from fekr.mines.player.choice import Guess
from fekr.mines.rules import Field, Game, Position


class Symmetry(NamedTuple):
    """Every turn and mirror image is some of these three, in this order."""

    flips_rows: bool
    flips_columns: bool
    transposes: bool

    @property
    def inverse(self) -> "Symmetry":
        return Symmetry(self.flips_columns, self.flips_rows, transposes=True) if self.transposes else self

    def cell(self, cell: Cell, size: Size) -> Cell:
        row = size[0] - 1 - cell[0] if self.flips_rows else cell[0]
        column = size[1] - 1 - cell[1] if self.flips_columns else cell[1]
        return (column, row) if self.transposes else (row, column)

    def rows(self, rows: Rows) -> Rows:
        rows = rows[::-1] if self.flips_rows else rows
        rows = tuple(row[::-1] for row in rows) if self.flips_columns else rows
        return tuple(map("".join, zip(*rows, strict=True))) if self.transposes else rows

    def guess(self, guess: Guess, size: Size) -> Guess:
        why = guess.why and replace(guess.why, cells=tuple(self.cell(cell, size) for cell in guess.why.cells))
        return replace(guess, cell=self.cell(guess.cell, size), why=why)

    def game(self, game: Game) -> Game:
        position, field = game.position, game.field

        def moved(start: Cell | None) -> Cell | None:
            return start and self.cell(start, position.size)

        return replace(
            game,
            position=replace(position, rows=self.rows(position.rows), start=moved(position.start)),
            field=field and Field(self.rows(field.rows), moved(field.start)),
        )


SYMMETRIES = [Symmetry(*choices) for choices in product((False, True), repeat=3)]
IDENTITY = SYMMETRIES[0]


def choose_disguise(position: Position, random: Random) -> Symmetry:
    """One that keeps the shape and changes the look, unless the position looks the same every way round."""
    height, width = position.size
    turns = [turn for turn in SYMMETRIES if turn != IDENTITY and (height == width or not turn.transposes)]
    return random.choice([turn for turn in turns if turn.rows(position.rows) != position.rows] or turns)
