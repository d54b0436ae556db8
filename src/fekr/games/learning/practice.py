"""One drill being played now. Its outcome is saved before anyone sees it."""

from contextlib import suppress
from random import Random
from time import time
from typing import Any

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.core.notices import warn
from fekr.core.values import Answer
from fekr.games.database import StoreError
from fekr.games.learning.training import Drill
from fekr.games.session import Session
from fekr.games.shelf import Shelf, UnknownGameError
from fekr.games.study import Attempt


class Practice:
    """A drill poses the same question until it is answered, and another the next time."""

    def __init__(self, drill: Drill, shelf: Shelf, budget: Budget) -> None:
        self.drill, self._shelf = drill, shelf
        self.question = self._posed(Random(f"{drill.id} {len(drill.attempts)}"), budget)
        self.marking: Marking | None = None
        self.is_helped = False

    @property
    def is_right(self) -> bool:
        """With a hint it counts as missed, so that it comes back soon."""
        return bool(self.marking and self.marking.is_right and not self.is_helped)

    def hint(self, budget: Budget) -> Answer:
        hint, self.is_helped = self.question.hint(budget), True
        self._note_help()
        return hint

    def answer(self, text: str, budget: Budget) -> Marking | None:
        """None while the question takes more moves."""
        outcome = self.question.answer(text, budget)
        if isinstance(outcome, Question):
            self.question = outcome
            return None
        self.marking = outcome
        attempt = Attempt(time(), self.is_right)
        try:
            self._shelf.add_attempt(self.drill.id, attempt)
        except StoreError as error:
            warn(error.message)
        self.drill = self.drill.after([*self.drill.attempts, attempt])
        self._note_help()
        return outcome

    def _posed(self, random: Random, budget: Budget) -> Question[Any]:
        drill = self.drill
        if drill.game is None:
            return drill.coach.invent(drill.theme, drill.level, random, budget)
        return drill.coach.recall(
            self._shelf.load(drill.game, budget).state_before(drill.move_number), random
        )

    def _note_help(self) -> None:
        """To learn about a position of an unfinished game is help in that game."""
        with suppress(StoreError, UnknownGameError):
            if self.drill.game:
                Session.resume(self._shelf, self.drill.game).note_analysis()
