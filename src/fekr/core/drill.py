"""What a puzzle provides, so that its mistakes can be practised: `COACH` in `NAME/drills/coach.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol

from fekr.core.budget import Budget
from fekr.core.messages import Message
from fekr.core.puzzle import Puzzle, Rating, State
from fekr.core.values import Answer

LEVELS = range(1, 4)
"""Of each theme in a course."""


@dataclass(frozen=True)
class Marking:
    """How a question was answered."""

    is_right: bool
    reason: Sequence[Message]
    played: str
    """The answer: a move as `write_move` writes it, or the key of a choice."""
    better: str | None = None


@dataclass(frozen=True)
class Question(ABC, Generic[State]):
    """A position and a task."""

    puzzle: Puzzle[State, Any, Any]
    state: State
    task: Message
    choices: Mapping[str, Message] = field(default_factory=dict)
    """By what is typed for each. With none, the answer is a move."""

    @abstractmethod
    def answer(self, text: str, budget: Budget) -> "Marking | Question[State]":
        """One that takes several moves gives itself, a move on. What is no answer raises an error."""

    def hint(self, budget: Budget) -> Answer:
        return self.puzzle.hint(self.puzzle.view(self.state), budget)


class Coach(Protocol[State]):
    """The same `random` gives the same question, on any machine: only steps are counted, never seconds."""

    themes: Mapping[str, Message]
    """Their names, by keys that are stored and so never change."""
    course: Sequence[str]
    """The themes that `invent` takes, the easiest first."""

    def theme(self, state: State, rating: Rating, budget: Budget) -> str:
        """The reasoning that this position called for. `rating` is of the move that was made in it."""

    def recall(self, state: State, random: Random) -> Question[State]:
        """A position from a game, turned or recoloured so that it cannot be learnt by sight."""

    def invent(self, theme: str, level: int, random: Random, budget: Budget) -> Question[State]:
        """A position that takes exactly the theme's reasoning."""
