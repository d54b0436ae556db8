"""The themes of Lights Out, and the question for each."""

from collections.abc import Mapping, Sequence
from random import Random

from fekr.core.budget import Budget
from fekr.core.drill import Coach, Question
from fekr.core.messages import Message, msg
from fekr.core.puzzle import Rating
from fekr.lights import limits
from fekr.lights.drills import chasing, impossible, shortest
from fekr.lights.drills.symmetry import disguised
from fekr.lights.position import Position
from fekr.lights.rating import Hopeless
from fekr.lights.solving import is_proven_impossible


class LightsCoach(Coach[Position]):
    themes: Mapping[str, Message] = {
        "chasing": msg("Chasing the lights"),
        "impossible": msg("Spotting an impossible board"),
        "finishing": msg("Seeing the last presses"),
        "shortest": msg("Finding a shortest solution"),
    }
    course: Sequence[str] = ("chasing", "impossible")

    def theme(self, state: Position, rating: Rating, budget: Budget) -> str:
        """A chase from any edge counts, since the drill will turn the board."""
        if isinstance(rating.reason, Hopeless):
            return "impossible"
        if rating.before <= shortest.MOST_PRESSES_SEEN_AT_A_GLANCE:
            return "finishing"
        return "chasing" if chasing.edge_to_chase_from(state, rating.before) else "shortest"

    def recall(self, state: Position, random: Random) -> Question[Position]:
        position, budget = disguised(state, random), Budget().share(steps=limits.MOVE_STEPS)
        return impossible.ask(position) if is_proven_impossible(position, budget) else shortest.ask(position)

    def invent(self, theme: str, level: int, random: Random, budget: Budget) -> Question[Position]:
        inventors = {"chasing": chasing.invent, "impossible": impossible.invent}
        return inventors[theme](level, random, budget)


COACH = LightsCoach()
