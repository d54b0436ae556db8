"""One game of a series, move by move, with the reason for each guess."""

from collections.abc import Iterator
from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Cell, Json, cell_to_json
from fekr.mines.guess import Guess
from fekr.mines.player.fields import Fields
from fekr.mines.rules import HIDDEN, Game, Move, apply, blank_position
from fekr.mines.solve import Solution, solve


@dataclass(frozen=True)
class Turn:
    before: Game
    cell: Cell
    guess: Guess | None
    """None if the cell was proven safe."""
    after: Game

    def to_json(self) -> Json:
        return {"cell": cell_to_json(self.cell), "guess": self.guess and self.guess.to_json()}


def watch(fields: Fields, number: int = 0, budget: Budget | None = None) -> Iterator[Turn]:
    """Follows `solve`, and so ends as `autoplay` does on the same field."""
    game = Game(blank_position(fields.size, fields.mines, fields.first_click))
    while game.status is Status.PLAYING:
        answer = solve(game.position, budget=budget)
        assert isinstance(answer, Solution) and answer.best, "a game in progress has a move"
        game = Game(game.position, game.field or fields.field(number, answer.best))
        for cell in answer.safe_cells or [answer.best]:
            if game.position[cell] == HIDDEN:
                turn = Turn(game, cell, answer.guess, apply(game, Move("open", cell)))
                game = turn.after
                yield turn
