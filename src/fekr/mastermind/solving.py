"""Scores a guess, and analyses the clues of a game: what is left, what is certain, and what to play."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.compiling.compiler import has_numba
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.mastermind.guessing.choice import (
    Choice,
    Comparison,
    best_guess,
    compare,
    is_searchable,
    last_guess,
    quick,
)
from fekr.mastermind.guessing.estimate import promising_guess
from fekr.mastermind.inference.certainty import Certainty, certainties
from fekr.mastermind.inference.conflict import Contradiction, diagnose
from fekr.mastermind.legality import require_legal
from fekr.mastermind.limits import GUESS_STEPS, MAX_SEARCHED_CODES
from fekr.mastermind.notation.codes import GivenCode, admitting, read_code, write_code
from fekr.mastermind.notation.pairs import ClueSource
from fekr.mastermind.options import ATTEMPTS_IN_ALL, RuleOptions, fixed_attempts, make_rules
from fekr.mastermind.position import Position, Split, read_position
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Rules, code_at, index_of, reply_to

CANDIDATES_LISTED = 100
_SECONDS_TO_COMPILE = 25


@dataclass(frozen=True)
class Analysis(Shown, brief=("remaining", "guess", "optimal", "candidates")):
    """The answer when some code fits the clues."""

    position: Position
    certain: tuple[Certainty, ...]
    choice: Choice
    split: Split
    rival: Split | None  # If the guess cannot be the secret: the most promising code that can.
    last_attempt: bool = False
    own: Comparison | None = None  # If the user asked about a guess of their own.

    consistent = True
    for_maker = False  # Released programs may read it. A maker's hint has a class of its own.

    @property
    def remaining(self) -> int:
        return self.position.remaining

    @property
    def candidates(self) -> list[str]:
        """The first hundred of the codes left."""
        return self.position.written(CANDIDATES_LISTED)

    @cached_property
    def codes(self) -> list[str]:
        """All the codes left, in order."""
        return self.position.written()

    @property
    def guess(self) -> str:
        return write_code(self.position.rules, self.choice.guess)

    @property
    def optimal(self) -> bool:
        return self.choice.optimal

    def to_json(self) -> Json:
        # The attempts change the answer only when this is the last of them.
        attempts = {"attempts": len(self.position.clues) + 1} if self.last_attempt else {}
        return {
            "format": "mastermind.solve/1",
            "question": self.position.to_json() | attempts,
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
        } | (self._own_to_json(self.own) if self.own else {})

    def _own_to_json(self, own: Comparison) -> Json:
        guess = write_code(self.position.rules, own.played.guess)
        told = {"guess": guess, "exact": own.exact} | own.to_json()
        if self.last_attempt:  # No guesses follow, so all that counts is the chance of winning now.
            told |= dict.fromkeys(("expected_guesses", "best_expected_guesses", "guesses_lost"))
            told |= {"exact": True, "win_chance": own.played.may_win / self.remaining}
        return {"own_guess": told}


def score(secret: GivenCode, guess: GivenCode, **options: Unpack[RuleOptions]) -> AnyReply:
    """The reply that a guess earns: its black and white pegs, unless the rules say otherwise."""
    return scored(secret, guess, options)[1]


def scored(secret: GivenCode, guess: GivenCode, options: RuleOptions) -> tuple[Rules, AnyReply]:
    rules = admitting(make_rules(**options), [secret, guess])
    return rules, reply_to(rules, read_code(rules, secret), read_code(rules, guess))


def solve(
    clues: ClueSource = (),
    *,
    file: str | Path | None = None,
    guess: GivenCode | None = None,
    attempts: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Analysis | Contradiction:
    """The codes that fit the clues and the best next guess, or which clues conflict.

    A clue is text such as `"1122=1,0"`, or a pair of a guess and its reply, as `score` gives it.
    A `guess` of your own is compared with the best. On the last of the game's `attempts`, the guess may win.
    """
    whole = search_budget(budget, time_limit)
    position = read_position(clues, file=file, guess=guess, **options).settled(whole)
    if not position.remaining:
        return diagnose(position, whole)
    own = None if guess is None else require_legal(position, read_code(position.rules, guess))
    is_last = is_last_attempt(position, attempts, options)
    analysis = analyse(position, search_budget(whole, steps=GUESS_STEPS), last_attempt=is_last)
    return replace(analysis, own=compare(position, own, whole, analysis.choice)) if own else analysis


def split(guess: str, clues: ClueSource = (), **options: Unpack[RuleOptions]) -> Split:
    """How many of the codes that fit the clues would give each reply to a guess."""
    position = read_position(clues, guess=guess, **options).settled(Budget())
    return position.split(read_code(position.rules, guess))


def is_last_attempt(position: Position, attempts: int | None, options: RuleOptions) -> bool:
    """Whether the next guess is the last of `attempts`, or else of those that the preset allows."""
    allowed = ATTEMPTS_IN_ALL.read_if_given(attempts) or fixed_attempts(options, position.rules)
    return allowed == len(position.clues) + 1


def analyse(position: Position, budget: Budget, *, last_attempt: bool = False) -> Analysis:
    """Some code must fit the clues."""
    certain = certainties(position, budget)
    choice = (last_guess if last_attempt else patient_guess)(position, budget)
    return analysis_of(position, certain, choice, last_attempt, budget)


def analysis_of(
    position: Position, certain: tuple[Certainty, ...], choice: Choice, last_attempt: bool, budget: Budget
) -> Analysis:
    split = position.split(choice.guess)
    rival = None if split.may_win else position.split(promising_guess(position, budget, possible_only=True))
    return Analysis(position, certain, choice, split, rival, last_attempt)


def patient_guess(position: Position, budget: Budget) -> Choice:
    """As `best_guess`, but switches to the compiled search if a time limit leaves time to compile it."""
    if not _SECONDS_TO_COMPILE <= budget.seconds_left < math.inf:
        return best_guess(position, budget)
    choice, rules = best_guess(position, quick(budget)), position.rules
    in_reach = is_searchable(position) and rules.guess_count <= MAX_SEARCHED_CODES
    if choice.optimal or not in_reach or budget.exhausted:
        return choice
    if not has_numba():
        return best_guess(position, budget)
    from fekr.mastermind.strategies.solver import Problem, Solver, UnfinishedError

    budget.report(msg("Searching for the best guess"))
    played = tuple(index_of(rules, code) for code in position.played)
    with suppress(UnfinishedError):
        solver = Solver(Problem(rules, position.rows.tolist(), played), budget)
        total = solver.total_after(index_of(rules, choice.guess))
        least, row = solver.least_total(limit=total)
        guess = code_at(rules, row) if least < total else choice.guess
        return Choice(guess, min(least, total) / position.remaining, optimal=True)
    return choice
