"""What a puzzle provides, so that playing, saving and reviewing are written once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal, Protocol, TypeVar

from fekr.core.budget import Budget
from fekr.core.messages import Message
from fekr.core.values import Answer, Json

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")


class Status(StrEnum):
    """Always from the side of the person who plays."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Rating:
    """One move, judged only on what the player could see. Luck is told apart and never sways the verdict."""

    verdict: Verdict
    better: str | None
    """A better move, as `write_move` writes it."""
    reason: Answer
    cost: float
    """What the move gave away, in the puzzle's own unit. It ranks moves of the same verdict."""
    before: float
    after: float
    """How much was left to do, in the unit that `Puzzle.measure` names."""
    luck: Literal["lucky", "unlucky"] | None = None
    proven: bool = True
    """False when the verdict rests on an estimate."""


@dataclass(frozen=True)
class Advice:
    """A hint in stages, each giving away more than the last."""

    outlook: Message
    """Whether there is something to find."""
    focus: Message
    """Where to look, tagged with those cells or clues."""
    reason: Sequence[Message]
    move: str | None


class Puzzle(Protocol[State, Move, View]):
    """States are immutable. A view is a state without its secret, and it is all that a solver is given."""

    name: str
    title: Message
    measure: Message
    """The unit of `Rating.before`, such as "presses needed"."""

    def deal(self, options: Mapping[str, Any], budget: Budget) -> State:
        """A start, from the options of `play` (`seed` too) as JSON values. Text is never a path."""

    def read_move(self, state: State, text: str) -> Move:
        """Raises `InputError` for text that is no move."""

    def write_move(self, state: State, move: Move) -> str:
        """One short line that `read_move` reads back, in this and every later version."""

    def apply(self, state: State, move: Move) -> State:
        """Raises `IllegalMoveError` for a move that the rules forbid."""

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def status(self, state: State) -> Status: ...

    def settle(self, start: State, state: State) -> State:
        """The start with what play has fixed since, such as the mines laid; else `start` itself."""

    def write_start(self, start: State) -> dict[str, str]:
        """The rules and the start as named one-line texts, for a record. Never a seed."""

    def read_start(self, fields: Mapping[str, str]) -> State: ...

    def variant(self, start: State) -> str:
        """What statistics group games by, the same in every language: `5x5 classic`."""

    def par(self, start: State) -> float | None:
        """The moves that perfect play needs (on average, if luck has a part), where that is quick to know."""

    def view(self, state: State) -> View: ...

    def show(self, state: State) -> Json:
        """All that a front end needs to draw the game. It holds the secret only once the game is over."""

    def hint(self, view: View, budget: Budget) -> Answer: ...

    def solve(self, view: View, budget: Budget) -> Answer: ...

    def rate(self, before: View, move: Move, after: View, budget: Budget) -> Rating: ...

    def advise(self, hint: Answer) -> Advice: ...

    def describe(self, answer: Answer) -> Sequence[Message]:
        """The sentences for a hint, a solution or a rating's reason."""

    def instructions(self, state: State) -> Sequence[Message]:
        """The rules of this game in a few lines, with nothing about typing or clicking."""
