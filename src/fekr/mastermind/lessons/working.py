"""The mathematics of a lesson: what each clue rules out, and then the next guess or the answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Json
from fekr.mastermind.certainty import Fact, certainties
from fekr.mastermind.conflict import Contradiction, diagnose
from fekr.mastermind.guessing.choice import Comparison, compare
from fekr.mastermind.guessing.estimate import estimated_cost
from fekr.mastermind.limits import GUESS_STEPS
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.techniques import Step
from fekr.mastermind.riddles.walkthrough import deductions
from fekr.mastermind.rules import Clue, Code, Reply, reply_to
from fekr.mastermind.scoring import replies_to, reply_number, split_by
from fekr.mastermind.solving import Analysis, Split, analyse

_MOST_CLUES_SIFTED = 12
_WORSE_GUESSES_TRIED = 12


class Sieve(NamedTuple):
    """One clue, applied to the codes that the earlier ones left."""

    after: Position
    before: int
    wrong_colors: int
    """Codes that would give another number of key pegs."""
    wrong_places: int
    """Codes that would give as many key pegs, but another number of black ones."""
    example: tuple[Code, Reply] | None
    """A code that is ruled out, with the reply that it would have given."""
    news: tuple[Fact, ...]
    """What has become certain."""

    def to_json(self) -> Json:
        return {
            "before": self.before,
            "wrong_colors": self.wrong_colors,
            "wrong_places": self.wrong_places,
            "remaining": self.after.remaining,
            "certain": [fact.to_json(self.after.rules) for fact in self.news],
        }


class Worse(NamedTuple):
    split: Split
    comparison: Comparison


@dataclass(frozen=True)
class Working:
    """With one code left there is a `chain` of deductions to it; with more, perhaps a `worse` guess."""

    position: Position
    sieves: tuple[Sieve, ...]
    answer: Analysis | Contradiction
    chain: tuple[Step, ...] = ()
    worse: Worse | None = None

    def to_json(self) -> Json:
        return self.answer.to_json() | {
            "format": "mastermind.explain/1",
            "sieves": [sieve.to_json() for sieve in self.sieves],
            "deductions": [_step_to_json(self.position, step) for step in self.chain],
            "worse": self.worse and self.worse.split.to_json(),
        }


def work_out(position: Position, budget: Budget) -> Working:
    sieves = tuple(_sieves(position, budget))
    if not position.remaining:
        return Working(position, sieves, diagnose(position, budget))
    analysis = analyse(position, search_budget(budget, steps=GUESS_STEPS))
    if position.remaining == 1:
        return Working(position, sieves, analysis, chain=deductions(position, budget))
    return Working(position, sieves, analysis, worse=_worse(analysis, budget))


def mean_left(split: Split) -> float:
    """The codes left after the reply, on average: a larger group is also a likelier one."""
    return sum(size * size for size in split.sizes.values()) / split.total


def _sieves(position: Position, budget: Budget) -> Iterator[Sieve]:
    before, known = Position(position.rules), set[Fact]()
    for clue in position.clues[:_MOST_CLUES_SIFTED]:
        after, sizes = before.after(clue), split_by(clue.guess, before.secrets)
        as_many = sum(size for reply, size in sizes.items() if sum(reply) == sum(clue.reply))
        certain = [fact for fact, _ in certainties(after, budget)] if after.remaining > 1 else []
        news = tuple(fact for fact in certain if fact not in known)
        yield Sieve(
            after,
            before.remaining,
            before.remaining - as_many,
            as_many - after.remaining,
            _ruled_out(before, clue),
            news,
        )
        if not after.remaining:
            return
        before, known = after, {*known, *news}


def _ruled_out(before: Position, clue: Clue) -> tuple[Code, Reply] | None:
    codes = before.secrets[replies_to(clue.guess, before.secrets) != reply_number(clue.reply)]
    if not len(codes):
        return None
    code = tuple(codes[len(codes) // 2].tolist())
    return code, reply_to(code, clue.guess)


def _worse(analysis: Analysis, budget: Budget) -> Worse | None:
    """A poor code among those that fit. If all are as good, the last guess again, which tells nothing."""
    position = analysis.position
    spaced = position.secrets[:: 1 + position.remaining // _WORSE_GUESSES_TRIED].tolist()
    poorest = max(map(tuple, spaced), key=lambda code: estimated_cost(position, code))
    for guess in (poorest, *position.played[-1:]):
        comparison = compare(position, guess, budget)
        if guess != analysis.choice.guess and comparison.expected > comparison.best.expected:
            return Worse(Split.of(position, guess), comparison)
    return None


def _step_to_json(position: Position, step: Step) -> Json:
    return {
        "why": step.why.value,
        "facts": [fact.to_json(position.rules) for fact in step.facts],
        "supposed": step.supposed and step.supposed.to_json(position.rules),
        "chain": [_step_to_json(position, link) for link in step.chain],
    }
