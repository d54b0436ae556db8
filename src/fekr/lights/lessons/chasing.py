"""Chasing the lights as it is done by hand, on a classic board whose goal is all 0."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fekr.core.values import Json
from fekr.lights.algebra.linear import negated
from fekr.lights.board import Board, Digits
from fekr.lights.lessons.equations import Vector
from fekr.lights.position import Position

_LONGEST_LOOKUP = 32


class Chase(NamedTuple):
    """The presses in each row, and the board before each row is pressed and after the last."""

    presses: Digits
    boards: list[Board]

    @property
    def leftover(self) -> Vector:
        return tuple(self.boards[-1].cells[-1].tolist())


def chase(position: Position, top: Sequence[int]) -> Chase:
    """Press `top` in the top row, and then clear each row from the row below it.

    Example: on the board 001/110, with no top presses, pressing the last cell below leaves 000/101.

    >>> from fekr.lights.assembly import read_position
    >>> chase(read_position("001/110"), (0, 0, 0)).boards[-1]
    <Board 000/101>
    """
    states, boards = position.rules.states, [position.board]
    presses = np.zeros(position.board.size, np.uint8)
    for row in range(len(presses)):
        cells, in_row = boards[-1].cells, np.zeros_like(presses)
        in_row[row] = presses[row] = negated(cells[row - 1], states) if row else top
        boards.append(Board((cells + position.wiring.effect(in_row.ravel()).reshape(cells.shape)) % states))
    return Chase(presses, boards)


class Chasing:
    """The chasing method on one board: the first chase, and the effect of each press in the top row."""

    def __init__(self, position: Position) -> None:
        # Reaching a target takes the same presses as clearing the board's difference from it.
        board, wiring, width = position.board, position.wiring, position.board.size[1]
        empty = Position(board.cleared(), board.cleared(), wiring)
        self.position = replace(empty, board=board.filled(negated(position.need, wiring.rules.states)))
        self.first = chase(self.position, [0] * width)
        self.table = [chase(empty, top).leftover for top in np.eye(width, dtype=int).tolist()]
        """What each press in the top row adds to the bottom row, once it has been chased down."""

    def lookup(self) -> dict[Vector, Vector] | None:
        """The fewest top presses for each bottom row, by breadth-first search. None if there are too many."""
        states, nothing = self.position.rules.states, (0,) * len(self.table)
        tops, leftovers = {nothing: nothing}, [nothing]
        for leftover in leftovers:
            for column, effect in enumerate(self.table):
                other = tuple((value - added) % states for value, added in zip(leftover, effect, strict=True))
                if other not in tops:
                    tops[other] = tuple(times + (n == column) for n, times in enumerate(tops[leftover]))
                    leftovers.append(other)
            if len(tops) > _LONGEST_LOOKUP:
                return None
        return dict(sorted(tops.items()))

    def to_json(self) -> Json:
        return {"leftover": list(self.first.leftover), "table": [list(effect) for effect in self.table]}
