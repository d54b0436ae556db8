"""One drill being played now. Its outcome is saved before anyone sees it."""

from contextlib import suppress
from random import Random
from time import time
from typing import Any

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.notices import warn
from fekr.core.values import Answer
from fekr.games.learning.studying import drill_id
from fekr.games.learning.training import Drill
from fekr.games.session import Session
from fekr.games.shelf import Shelf, StoreError, UnknownGameError
from fekr.games.study import Attempt


class Practice:
    """One attempt, whose number seeds its question. It is marked once, and a hint marks it as missed."""

    def __init__(self, drill: Drill, shelf: Shelf, budget: Budget, attempt: int | None = None) -> None:
        """`attempt` counts from 0, and by default is the next."""
        self.drill, self._shelf = drill, shelf
        self._attempt = len(drill.attempts) if attempt is None else min(attempt, len(drill.attempts))
        self.question = self._posed(Random(f"{drill.id} {self._attempt}"), budget)
        self.marking: Marking | None = None

    @property
    def counts_as_right(self) -> bool:
        return self._is_counted and self.drill.attempts[self._attempt].is_right

    def hint(self, budget: Budget) -> Answer:
        hint = self.question.hint(budget)
        self._count(is_right=False)
        return hint

    def answer(self, text: str, budget: Budget) -> Marking | None:
        """None while the question takes more moves."""
        outcome = self.question.answer(text, budget)
        if isinstance(outcome, Question):
            self.question = outcome
        else:
            self.marking = outcome
            self._count(is_right=outcome.is_right)
        return self.marking

    @property
    def _is_counted(self) -> bool:
        return len(self.drill.attempts) > self._attempt

    def _posed(self, random: Random, budget: Budget) -> Question[Any]:
        drill = self.drill
        if drill.game is None:
            return drill.coach.invent(drill.theme, drill.level, random, budget)
        with suppress(UnknownGameError):
            game = self._shelf.load(drill.game, budget)
            if game.puzzle.name == drill.puzzle and 0 < drill.move_number <= len(game.turns):
                state = game.state_before(drill.move_number)
                if drill_id(game.puzzle, state) == drill.id:
                    return drill.coach.recall(state, random)
        raise InputError(msg("A drill was left out, since its game has been changed or deleted."))

    def _count(self, *, is_right: bool) -> None:
        if self._is_counted:
            return
        attempt = Attempt(time(), is_right)
        self.drill = self.drill.after([*self.drill.attempts, attempt])
        try:
            self._shelf.add_attempt(self.drill.id, attempt)
            if self.drill.game:  # To learn about a position of an unfinished game is help in that game.
                with suppress(UnknownGameError):
                    Session.resume(self._shelf, self.drill.game).note_analysis()
        except StoreError as error:
            warn(error.message)
