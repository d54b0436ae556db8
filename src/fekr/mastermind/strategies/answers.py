"""What `strategy` is asked, and its two answers."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, Literal

from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.mastermind.notation.codes import read_code
from fekr.mastermind.rules import Rules, index_of
from fekr.mastermind.strategies.tree import Node, graphviz

CUSTOM = "custom"
"""The method of a strategy that is the user's own function."""

_FORMAT = "mastermind.strategy/1"


@dataclass(frozen=True)
class Question:
    rules: Rules
    method: str
    first: str | None
    max_guesses: int | None
    attempts: int | None = None
    """Those that the game itself allows. A one-step method cannot be held to them."""

    @property
    def first_row(self) -> int | None:
        return None if self.first is None else index_of(self.rules, read_code(self.rules, self.first))

    def to_json(self) -> Json:
        asked = {"method": self.method, "first": self.first, "max_guesses": self.max_guesses}
        return self.rules.to_json() | asked


@dataclass(frozen=True)
class Strategy(Shown, brief=("method", "total", "mean", "worst", "optimal", "lower_bound", "optimum", "gap")):
    """A guess for every position. `optimal` and `lower_bound` hold among the trees the question allows."""

    question: Question
    tree: Node = field(repr=False)
    total: int  # The guesses summed over all secrets, the winning ones included.
    lower_bound: int | None  # None for a one-step method, which proves nothing.
    bound_is_reached: bool = False  # Whether some other tree is proven to total just `lower_bound`.
    possible: ClassVar[Literal[True]] = True

    @property
    def method(self) -> str:
        return self.question.method

    @cached_property
    def lengths(self) -> dict[int, int]:
        """How many secrets take each number of guesses."""
        return dict(self.tree.lengths())

    @property
    def mean(self) -> float:
        return self.total / self.question.rules.code_count

    @property
    def worst(self) -> int:
        return max(self.lengths)

    @property
    def optimal(self) -> bool:
        return self.total == self.lower_bound

    @property
    def optimum(self) -> int | None:
        """The least total of any tree, if that is proven."""
        return self.lower_bound if self.optimal or self.bound_is_reached else None

    @property
    def gap(self) -> int | None:
        """How far the total is above the optimum: exactly if `optimum` is known, and otherwise at most."""
        return None if self.lower_bound is None else self.total - self.lower_bound

    def to_json(self) -> Json:
        return {
            "format": _FORMAT,
            "question": self.question.to_json(),
            "possible": True,
            "total": self.total,
            "mean": self.mean,
            "worst": self.worst,
            "optimal": self.optimal,
            "lower_bound": self.lower_bound,
            "lengths": {str(guesses): secrets for guesses, secrets in self.lengths.items()},
            "tree": self.tree.to_json(),
        }

    def to_dot(self) -> str:
        """The tree as Graphviz text."""
        return graphviz(self.tree)


@dataclass(frozen=True)
class NoStrategy(Shown, brief=("possible",)):
    """It is proven that no tree finds every secret within the guesses allowed."""

    question: Question
    possible: ClassVar[Literal[False]] = False

    def to_json(self) -> Json:
        nothing = {"possible": False, "total": None, "worst": None, "optimal": False, "tree": None}
        return {"format": _FORMAT, "question": self.question.to_json(), **nothing}
