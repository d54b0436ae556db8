"""One game of a series, move by move, with the reason for each guess."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from time import perf_counter

from fekr.core.budget import Budget
from fekr.core.puzzle import Status
from fekr.core.values import Cell, Json, cell_to_json
from fekr.mines.cells import HIDDEN
from fekr.mines.player.choice import Guess
from fekr.mines.rules import Game, Move, apply, blank_position
from fekr.mines.series.fields import SeededFields
from fekr.mines.series.results import Score
from fekr.mines.solving import Solution, solve


@dataclass(frozen=True)
class Turn:
    number: int
    """From 1."""
    before: Game
    cell: Cell
    guess: Guess | None
    """None if the cell was proven safe."""
    after: Game

    def to_json(self) -> Json:
        return {"cell": cell_to_json(self.cell), "guess": self.guess and self.guess.to_json()}


def watch(fields: SeededFields, index: int = 0, budget: Budget | None = None) -> Iterator[Turn]:
    """Follows `solve`, and so ends as `autoplay` does on the same field."""
    game = Game(blank_position(fields.size, fields.mines, fields.first_click))
    numbers = count(1)
    while game.status is Status.PLAYING:
        answer = solve(game.position, budget=budget)
        assert isinstance(answer, Solution) and answer.best, "a game in progress has a move"
        game = Game(game.position, game.field or fields.field(index, answer.best))
        for cell in answer.safe_cells or [answer.best]:
            if game.position[cell] == HIDDEN:
                turn = Turn(next(numbers), game, cell, answer.guess, apply(game, Move("open", cell)))
                game = turn.after
                yield turn


def game_to_json(fields: SeededFields, budget: Budget) -> Json:
    began = perf_counter()
    turns = list(watch(fields, budget=budget))
    end = turns[-1].after
    return {
        "format": "mines.watch/1",
        "question": fields.to_json(),
        **Score(games=1, wins=int(end.status is Status.WON)).to_json(),
        "moves": [turn.to_json() for turn in turns],
        "view": list(end.position.rows),
        "seconds": perf_counter() - began,
    }
