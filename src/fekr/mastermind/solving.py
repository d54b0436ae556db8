"""Scores a guess, and analyses the clues of a game: what is left, what is certain, and what to play."""

from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Json
from fekr.mastermind.certainty import Certainty, certainties
from fekr.mastermind.conflict import Contradiction, diagnose
from fekr.mastermind.guessing.choice import Choice, last_guess, patient_guess
from fekr.mastermind.guessing.estimate import promising_guess
from fekr.mastermind.limits import GUESS_STEPS
from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.position import Position, read_position
from fekr.mastermind.rules import Code, Reply, Rules, reply_to
from fekr.mastermind.scoring import split_by
from fekr.reading.sources import Source

CANDIDATES_LISTED = 100


@dataclass(frozen=True)
class Split:
    """How the replies to a guess would divide the codes left."""

    rules: Rules
    guess: Code
    sizes: dict[Reply, int]
    ruled_out_by: int | None
    """The first clue (from 0) that shows that the guess is not the secret."""

    @classmethod
    def of(cls, position: Position, guess: Code) -> "Split":
        return cls(position.rules, guess, split_by(guess, position.secrets), position.clue_against(guess))

    @property
    def total(self) -> int:
        return sum(self.sizes.values())

    @property
    def largest(self) -> int:
        return max(self.sizes.values(), default=0)

    def to_json(self) -> Json:
        return {
            "guess": write_code(self.rules, self.guess),
            "replies": {str(reply): size for reply, size in self.sizes.items()},
            "ruled_out_by": None if self.ruled_out_by is None else self.ruled_out_by + 1,
        }


@dataclass(frozen=True)
class Analysis:
    """Some code fits the clues."""

    position: Position
    certain: tuple[Certainty, ...]
    choice: Choice
    split: Split
    rival: Split | None
    """If the guess cannot be the secret: the most promising code that can."""
    last_attempt: bool = False
    for_maker: bool = False
    """The guess is then the program's move, and no advice."""

    consistent = True

    @property
    def remaining(self) -> int:
        return self.position.remaining

    @property
    def candidates(self) -> list[str]:
        """The first hundred of the codes left."""
        codes = self.position.secrets[:CANDIDATES_LISTED].tolist()
        return [write_code(self.position.rules, code) for code in codes]

    @property
    def guess(self) -> str:
        return write_code(self.position.rules, self.choice.guess)

    @property
    def optimal(self) -> bool:
        return self.choice.optimal

    def to_json(self) -> Json:
        return {
            "format": "mastermind.solve/1",
            "question": self.position.to_json(),
            "consistent": True,
            "remaining": self.remaining,
            "candidates": self.candidates,
            "certain": [
                fact.to_json(self.position.rules) | {"clues": [clue + 1 for clue in clues]}
                for fact, clues in self.certain
            ],
            "guess": self.guess,
            "optimal": self.optimal,
            "expected_guesses": round(self.choice.expected, 6) if self.optimal else None,
            "split": self.split.to_json(),
            "rival": self.rival.to_json() if self.rival else None,
        }


def score(secret: str, guess: str, **options: Unpack[RuleOptions]) -> Reply:
    """The black and white pegs that a guess earns."""
    rules = make_rules(**options)
    return reply_to(read_code(rules, secret), read_code(rules, guess))


def solve(
    clues: Source = (),
    *,
    file: str | Path | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Analysis | Contradiction:
    """The codes that fit clues such as `["1122=1,0"]` and the best next guess, or which clues conflict."""
    budget = search_budget(budget, time_limit, steps=GUESS_STEPS)
    position = read_position(clues, file=file, **options)
    return analyse(position, budget) if position.remaining else diagnose(position, budget)


def split(guess: str, clues: Source = (), **options: Unpack[RuleOptions]) -> Split:
    """How many of the codes that fit the clues would give each reply to a guess."""
    position = read_position(clues, **options)
    return Split.of(position, read_code(position.rules, guess))


def analyse(position: Position, budget: Budget, *, last_attempt: bool = False) -> Analysis:
    """Some code must fit the clues."""
    certain = certainties(position, budget)
    choice = (last_guess if last_attempt else patient_guess)(position, budget)
    split = Split.of(position, choice.guess)
    may_win = split.ruled_out_by is None
    rival = None if may_win else Split.of(position, promising_guess(position, possible_only=True))
    return Analysis(position, certain, choice, split, rival, last_attempt)
