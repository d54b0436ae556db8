"""The mathematics of a lesson: what each clue rules out, and then the next guess or the answer."""

from dataclasses import dataclass

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Json
from fekr.mastermind.guessing.choice import Comparison, compare
from fekr.mastermind.guessing.estimate import estimated_total
from fekr.mastermind.inference.conflict import Contradiction, diagnose
from fekr.mastermind.lessons.sieves import Sieve, sieves
from fekr.mastermind.limits import GUESS_STEPS
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.deduction import Deduction
from fekr.mastermind.riddles.walkthrough import deductions
from fekr.mastermind.rules import index_of
from fekr.mastermind.solving import Analysis, analyse

_WORSE_GUESSES_TRIED = 12


@dataclass(frozen=True)
class Working:
    position: Position
    sieves: tuple[Sieve, ...]
    answer: Analysis | Contradiction
    chain: tuple[Deduction, ...] = ()  # If one code is left, and it is not a word: how a person reaches it.
    worse: Comparison | None = None  # If several are left: a poor guess to set beside the best.

    def to_json(self) -> Json:
        return self.answer.to_json() | {
            "format": "mastermind.explain/1",
            "sieves": [sieve.to_json() for sieve in self.sieves],
            "deductions": [_step_to_json(self.position, step) for step in self.chain],
            "worse": self.worse and self.worse.played.to_json(),
        }


def work_out(position: Position, budget: Budget, *, last_attempt: bool) -> Working:
    if not position.remaining:
        found = diagnose(position, budget)  # It may turn to the wider word list.
        return Working(found.position, tuple(sieves(found.position, budget)), found)
    sifted = tuple(sieves(position, budget))
    analysis = analyse(position, search_budget(budget, steps=GUESS_STEPS), last_attempt=last_attempt)
    if position.remaining > 1:
        return Working(position, sifted, analysis, worse=None if last_attempt else _worse(analysis, budget))
    return Working(position, sifted, analysis, () if position.rules.words else deductions(position, budget))


def _worse(analysis: Analysis, budget: Budget) -> Comparison | None:
    """A poor guess to contrast with the best: a code that fits, or else the last guess, if legal."""
    position = analysis.position
    spaced = position.secrets[:: 1 + position.remaining // _WORSE_GUESSES_TRIED].tolist()
    poorest = max(map(tuple, spaced), key=lambda code: estimated_total(position, code))
    again = [guess for guess in position.played[-1:] if index_of(position.rules, guess) in position.legal]
    for guess in (poorest, *again):
        comparison = compare(position, guess, budget, analysis.choice)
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
