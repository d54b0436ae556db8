"""What a puzzle provides, so that playing, saving and reviewing are written once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from numbers import Integral
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import Message, literal, msg
from fekr.core.options import Chosen, OptionTable
from fekr.core.shown import short
from fekr.core.values import Answer, Json, decimal

if TYPE_CHECKING:
    from fekr.core.lesson import Block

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

    @property
    def is_sound(self) -> bool:
        return self in (Verdict.BEST, Verdict.GOOD)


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
    fatal: bool = False
    """Whether this move by itself lost the game."""
    routine: bool = False
    """Whether it took no decision, as a flag does not. Accuracy leaves it out."""


class Effort(NamedTuple):
    """What a game took."""

    seconds: float
    moves: int
    """Those that stand."""
    clicks: int
    """With those that changed nothing, or were taken back."""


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
    """States are immutable. A view is a state without its secret, and it is all that a solver is given.

    A puzzle subclasses this, and may leave out the methods that have a body here.
    """

    name: str
    title: Message
    measure: Message
    """The unit of `Rating.before`, such as "presses needed"."""
    options: OptionTable

    def deal(self, options: Mapping[str, Any], budget: Budget) -> State:
        """A start, from the options of `play` and `seed`, by name. Text is never a path."""

    def options_of(self, start: State) -> Chosen:
        """The options that deal another game with the same rules."""

    def read_move(self, state: State, text: str) -> Move:
        """Raises `InputError` for text that is no move."""

    def join_move(self, parts: Sequence[Any]) -> str:
        """The text of a move that Python gives as a tuple. Its numbers are a row and a column, from 0."""
        numbers = [part for part in parts if not isinstance(part, str)]
        if len(numbers) not in (0, 2) or not all(map(_is_an_index, numbers)):
            problem = msg(
                "A cell is a row and a column, both whole numbers from 0, not {given}.", given=short(parts)
            )
            raise InputError(problem)
        return " ".join(part if isinstance(part, str) else decimal(int(part) + 1) for part in parts)

    def write_move(self, state: State, move: Move) -> str:
        """One short line that `read_move` reads back, in this and every later version."""

    def apply(self, state: State, move: Move, budget: Budget) -> State:
        """Raises `IllegalMoveError` for a move that the rules forbid. Any search is within the budget."""

    def legal_moves(self, state: State) -> Sequence[Move]: ...

    def status(self, state: State) -> Status: ...

    def settle(self, start: State, state: State) -> State:
        """The start with what play has fixed since, such as the mines laid; else `start` itself."""
        return start

    def write_start(self, start: State) -> Chosen:
        """The rules and the start, as the lines of a record's header. Never a seed."""

    def read_start(self, header: Mapping[str, Any]) -> State:
        """The start again, from those lines by name."""
        return self.deal(header, Budget())

    def variant(self, start: State) -> str:
        """What statistics group games by, the same in every language: `5x5 classic`."""

    def variant_name(self, variant: str) -> Message:
        """A stored `variant` as people read it."""
        return literal(variant)

    def measure_in(self, start: State) -> Message:
        """`measure`, as this kind of game calls it."""
        return self.measure

    def par(self, start: State) -> float | None:
        """The moves that perfect play needs (on average, if luck has a part), where that is quick to know."""
        return None

    def view(self, state: State) -> View: ...

    def show(self, state: State) -> Json:
        """All that a front end needs to draw the game. It holds the secret only once the game is over."""

    def draw(self, state: State, move: Move | None = None) -> "Sequence[Block]":
        """All that the player sees, for a notebook's card. A next `move` is marked, for a review."""
        return ()

    def hint(self, view: View, budget: Budget) -> Answer: ...

    def solve(self, view: View, budget: Budget) -> Answer:
        """All that can be said of the rest of the game. Where that hangs on chance, a hint is all."""
        return self.hint(view, budget)

    def rate(self, before: View, move: Move, after: View, budget: Budget) -> Rating: ...

    def figures(self, end: State, ratings: Sequence[Rating], effort: Effort) -> Answer | None:
        """What this puzzle's players count of a game, if anything."""
        return None

    def advise(self, hint: Answer) -> Advice: ...

    def describe(self, answer: Answer) -> Sequence[Message]:
        """The sentences for a hint, a solution, a rating's reason or a game's figures."""

    def instructions(self, state: State) -> Sequence[Message]:
        """The rules of this game in a few lines, with nothing about typing or clicking."""

    def drill_instructions(self, state: State) -> Sequence[Message]:
        """The same, without any goal that a drill's own task replaces."""
        return self.instructions(state)


def _is_an_index(number: object) -> bool:
    return isinstance(number, Integral) and int(number) >= 0
