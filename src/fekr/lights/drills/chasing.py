"""Drills in chasing the lights: boards that the chase alone clears, in the fewest presses."""

from dataclasses import dataclass
from random import Random

import numpy as np

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.lights.answers import Solution
from fekr.lights.assembly import read_position
from fekr.lights.board import Board
from fekr.lights.drills import words
from fekr.lights.lessons.chasing import chase
from fekr.lights.position import Position
from fekr.lights.puzzle import PUZZLE
from fekr.lights.solving import solve_position
from fekr.lights.wiring import Wiring

_SIDE_AND_PRESSES = {1: (3, (2, 3)), 2: (4, (4, 5)), 3: (5, (7, 8))}
_LONGEST_SIDE_CHASED = 30


@dataclass(frozen=True)
class ChaseQuestion(Question[Position]):
    """The chase is the only shortest solution, so its presses are right in any order, and no others are."""

    def answer(self, text: str, budget: Budget) -> "Marking | ChaseQuestion":
        position, button = self.state, PUZZLE.read_move(self.state, text)
        after, played = PUZZLE.apply(position, button, budget), PUZZLE.write_move(position, button)
        presses = _chased_presses(position)
        if button not in presses:
            reason = words.off_the_chase(position.wiring, button, presses[0])
            return Marking(False, reason, played, PUZZLE.write_move(position, presses[0]))
        return Marking(True, [words.CHASED], played) if after.solved else _question(after)


def invent(level: int, random: Random, budget: Budget) -> ChaseQuestion:
    side, lengths = _SIDE_AND_PRESSES[level]
    goal, length = read_position(size=(side, side)), random.choice(lengths)
    below_the_top_row = range(side, side * side)
    while True:
        budget.require()
        presses = np.zeros(side * side, np.uint8)
        presses[random.sample(below_the_top_row, length)] = 1
        position = goal.solved_by(presses)
        answer = solve_position(position, budget, list_all=True)
        assert isinstance(answer, Solution) and answer.solutions
        if sum(len(solution) <= length for solution in answer.solutions) == 1:
            return _question(position)


def edge_to_chase_from(position: Position, presses: float) -> list[int]:
    """The cells of an edge from which the chase alone clears the board in so many presses, if one does."""
    wiring = position.wiring
    if not wiring.is_plain_classic or position.has_target or max(wiring.size) > _LONGEST_SIDE_CHASED:
        return []
    cells = np.arange(wiring.cell_count).reshape(wiring.size)
    for quarters in range(4):  # Each quarter turn brings another edge to the top.
        board, edge = Board(np.rot90(position.board.cells, quarters)), np.rot90(cells, quarters)[0]
        chased = chase(Position(board, board.cleared(), Wiring(wiring.rules, board.layout)), [0] * len(edge))
        if not any(chased.leftover) and chased.presses.sum() == presses:
            return sorted(edge.tolist())
    return []


def _question(position: Position) -> ChaseQuestion:
    return ChaseQuestion(PUZZLE, position, words.chase_in(len(_chased_presses(position))))


def _chased_presses(position: Position) -> list[int]:
    presses: list[int] = np.flatnonzero(chase(position, [0] * position.board.size[1]).presses).tolist()
    return presses
