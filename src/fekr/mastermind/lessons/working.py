"""The mathematics of a lesson: what each clue rules out, and then the next guess or the answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Json
from fekr.mastermind.certainty import certainties
from fekr.mastermind.conflict import Contradiction, diagnose
from fekr.mastermind.facts import Fact
from fekr.mastermind.guessing.choice import Comparison, compare
from fekr.mastermind.guessing.estimate import estimated_total
from fekr.mastermind.limits import GUESS_STEPS
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.techniques import Deduction
from fekr.mastermind.riddles.walkthrough import deductions
from fekr.mastermind.rules import Code, code_at
from fekr.mastermind.scoring import split_by
from fekr.mastermind.solving import Analysis, analyse

_MOST_CLUES_SIFTED = 12
_WORSE_GUESSES_TRIED = 12


class Sieve(NamedTuple):
    """One clue, applied to the codes that the earlier ones left."""

    after: Position
    before: int
    wrong_colors: int  # Codes that would give another number of key pegs.
    wrong_places: int  # Codes that would give as many key pegs, but another number of blacks.
    example: Code | None  # A code that is ruled out.
    news: tuple[Fact, ...]  # What has become certain.

    def to_json(self) -> Json:
        return {
            "before": self.before,
            "wrong_colors": self.wrong_colors,
            "wrong_places": self.wrong_places,
            "remaining": self.after.remaining,
            "certain": [fact.to_json(self.after.rules) for fact in self.news],
        }


@dataclass(frozen=True)
class Working:
    """With one code left there is a `chain` of deductions to it; with more, perhaps a `worse` guess."""

    position: Position
    sieves: tuple[Sieve, ...]
    answer: Analysis | Contradiction
    chain: tuple[Deduction, ...] = ()
    worse: Comparison | None = None

    def to_json(self) -> Json:
        return self.answer.to_json() | {
            "format": "mastermind.explain/1",
            "sieves": [sieve.to_json() for sieve in self.sieves],
            "deductions": [_step_to_json(self.position, step) for step in self.chain],
            "worse": self.worse and self.worse.played.to_json(),
        }


def work_out(position: Position, budget: Budget) -> Working:
    sieves = tuple(_sieves(position, budget))
    if not position.remaining:
        return Working(position, sieves, diagnose(position, budget))
    analysis = analyse(position, search_budget(budget, steps=GUESS_STEPS))
    if position.remaining == 1:
        return Working(position, sieves, analysis, chain=deductions(position, budget))
    return Working(position, sieves, analysis, worse=_worse(analysis, budget))


def _sieves(position: Position, budget: Budget) -> Iterator[Sieve]:
    before, known = Position(position.rules), set[Fact]()
    for clue in position.clues[:_MOST_CLUES_SIFTED]:
        after, count, sizes = (
            before.after(clue),
            before.remaining,
            split_by(position.rules, clue.guess, before.secrets),
        )
        as_many = sum(size for reply, size in sizes.items() if sum(reply) == sum(clue.reply))
        gone = np.setdiff1d(before.rows, after.rows, assume_unique=True)
        example = code_at(position.rules, gone[len(gone) // 2]) if len(gone) else None
        certain = certainties(after, budget) if after.remaining > 1 else ()
        news = tuple(fact for fact, _ in certain if fact not in known)
        yield Sieve(after, count, count - as_many, as_many - after.remaining, example, news)
        if not after.remaining:
            return
        before, known = after, {*known, *news}


def _worse(analysis: Analysis, budget: Budget) -> Comparison | None:
    """A poor guess to contrast with the best: a code that fits, or else the last guess again."""
    position = analysis.position
    spaced = position.secrets[:: 1 + position.remaining // _WORSE_GUESSES_TRIED].tolist()
    poorest = max(map(tuple, spaced), key=lambda code: estimated_total(position, code))
    for guess in (poorest, *position.played[-1:]):
        comparison = compare(position, guess, budget)
        if guess != analysis.choice.guess and comparison.expected > comparison.least:
            return comparison
    return None


def _step_to_json(position: Position, step: Deduction) -> Json:
    return {
        "why": step.why.value,
        "facts": [fact.to_json(position.rules) for fact in step.facts],
        "supposed": step.supposed and step.supposed.to_json(position.rules),
        "chain": [_step_to_json(position, link) for link in step.chain],
    }
