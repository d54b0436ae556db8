"""The themes of Mastermind, and the question for each."""

from collections.abc import Mapping, Sequence
from random import Random

from fekr.core.budget import Budget
from fekr.core.drill import Coach, Question
from fekr.core.messages import Message, msg
from fekr.core.puzzle import Rating
from fekr.mastermind.drills import positions
from fekr.mastermind.drills.questions import ask_for_a_fit, ask_for_the_best
from fekr.mastermind.drills.words import MOST_CODES_LISTED
from fekr.mastermind.options import ATTEMPTS
from fekr.mastermind.position import Position
from fekr.mastermind.rating import Reason
from fekr.mastermind.rules import Role, code_at
from fekr.mastermind.state import State, View


class MastermindCoach(Coach[State]):
    themes: Mapping[str, Message] = {
        "ruled-out": msg("What a reply rules out"),
        "splitting": msg("The guess that splits best"),
    }
    course: Sequence[str] = ("ruled-out", "splitting")

    def theme(self, state: State, rating: Rating, budget: Budget) -> str:
        ignored_a_clue = isinstance(rating.reason, Reason) and rating.reason.ignored_clue is not None
        is_careless = ignored_a_clue and not rating.verdict.is_sound
        return "ruled-out" if is_careless or _any_fit_is_best(state.view) else "splitting"

    def recall(self, state: State, random: Random) -> Question[State]:
        """A maker has no choice to practise, so takes the breaker's seat."""
        position = positions.disguised(state.view.position, random)
        drilled = _breaking(position, state.view.attempts)
        if _any_fit_is_best(drilled.view):
            return ask_for_a_fit(drilled)
        # If every code that fits is a best guess, a list of them would give the answer away.
        list_codes = position.remaining <= MOST_CODES_LISTED and bool(positions.careless_codes(position))
        return ask_for_the_best(drilled, list_codes=list_codes)

    def invent(self, theme: str, level: int, random: Random, budget: Budget) -> Question[State]:
        inventors = {"ruled-out": positions.for_ruling_out, "splitting": positions.for_splitting}
        state = _breaking(inventors[theme](level, random, budget), ATTEMPTS.read(None))
        return ask_for_a_fit(state) if theme == "ruled-out" else ask_for_the_best(state, list_codes=True)


def _any_fit_is_best(view: View) -> bool:
    return view.attempts_left == 1 or view.position.remaining <= 2


def _breaking(position: Position, attempts: int) -> State:
    """A game from this position. No verdict depends on the secret, so any code that fits will do."""
    return State(View(position, attempts, Role.BREAKER), code_at(position.rules, int(position.rows[0])))


COACH = MastermindCoach()
