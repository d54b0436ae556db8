"""The drill for a position from a game: one press of a shortest solution."""

from collections.abc import Iterator
from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.core.messages import Message
from fekr.lights.answers import Solution
from fekr.lights.drills import words
from fekr.lights.drills.chasing import edge_to_chase_from
from fekr.lights.hints import hint
from fekr.lights.position import Position
from fekr.lights.puzzle import PUZZLE
from fekr.lights.rating import PressReason, rate

MOST_PRESSES_SEEN_AT_A_GLANCE = 2


@dataclass(frozen=True)
class PressQuestion(Question[Position]):
    def answer(self, text: str, budget: Budget) -> Marking:
        position, button = self.state, PUZZLE.read_move(self.state, text)
        rating = rate(position, button, PUZZLE.apply(position, button, budget), budget)
        if isinstance(rating.reason, PressReason):
            reason = words.press_verdict(rating.reason)
        else:  # Too large a board for `recall` to see that it is impossible.
            reason = list(PUZZLE.describe(rating.reason))
        if not rating.verdict.is_sound and rating.proven:
            reason += _way_to_solve(position, budget)
        return Marking(rating.verdict.is_sound, reason, PUZZLE.write_move(position, button), rating.better)


def ask(position: Position) -> PressQuestion:
    return PressQuestion(PUZZLE, position, words.FIND_A_PRESS)


def _way_to_solve(position: Position, budget: Budget) -> Iterator[Message]:
    plan = hint(position, budget).answer
    assert isinstance(plan, Solution)
    needed = len(plan.presses)
    if needed > MOST_PRESSES_SEEN_AT_A_GLANCE and (edge := edge_to_chase_from(position, needed)):
        yield words.chase_from(position.wiring, edge)
    yield from words.presses_of(plan)
