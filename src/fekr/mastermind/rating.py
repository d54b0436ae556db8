"""Rates one move of a game: a guess by the expected guesses that it lost, a reply by what it gave away."""

from dataclasses import dataclass
from typing import Literal

from fekr.core.budget import Budget
from fekr.core.puzzle import Rating, Verdict
from fekr.core.values import Json
from fekr.mastermind.guessing.choice import Comparison, compare, estimated_guesses, exact_guesses
from fekr.mastermind.guessing.estimate import promising_guess
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Clue
from fekr.mastermind.solving import Split

LEAST_LOSS = {Verdict.BLUNDER: 0.7, Verdict.MISTAKE: 0.3, Verdict.INACCURACY: 0.1}
"""The expected guesses lost from which each verdict starts."""

_TOO_CLOSE_TO_ESTIMATE = 0.01


@dataclass(frozen=True)
class GuessReason:
    played: Split
    left: int
    comparison: Comparison
    best: Split
    ignored_clue: int | None
    """A clue that ruled the guess out, if a code that fits every clue would have done as well."""

    @property
    def loss(self) -> float:
        loss = self.comparison.expected - self.comparison.best.expected
        return loss if self.comparison.exact or loss >= _TOO_CLOSE_TO_ESTIMATE else 0.0

    def to_json(self) -> Json:
        expected, best, exact = self.comparison
        return {
            "kind": "guess",
            "codes_before": self.played.total,
            "codes_after": self.left,
            "expected_guesses": round(expected, 6) if exact else None,
            "best_expected_guesses": round(best.expected, 6) if exact else None,
            "guesses_lost": round(self.loss, 6),
            "ignored_clue": None if self.ignored_clue is None else self.ignored_clue + 1,
            "split": self.played.to_json(),
            "best_split": self.best.to_json(),
        }


@dataclass(frozen=True)
class PlainReason:
    """For a move with nothing to weigh: a maker's reply, or a guess on the last attempt."""

    kind: Literal["reply", "last_attempt"]
    played: Split
    left: int

    def to_json(self) -> Json:
        return {
            "kind": self.kind,
            "codes_before": self.played.total,
            "codes_after": self.left,
            "ignored_clue": self.played.to_json()["ruled_out_by"] if self.kind == "last_attempt" else None,
            "split": self.played.to_json(),
        }


def rate_guess(position: Position, clue: Clue, budget: Budget) -> Rating:
    played = Split.of(position, clue.guess)
    comparison = compare(position, clue.guess, budget)
    best = Split.of(position, comparison.best.guess)
    gained = played.ruled_out_by is not None and _beats_the_possible(position, comparison, best, budget)
    reason = GuessReason(
        played, played.sizes[clue.reply], comparison, best, None if gained else played.ruled_out_by
    )
    better = write_code(position.rules, best.guess) if reason.loss else None
    luck = _luck(played, clue)
    return Rating(
        _verdict(reason.loss), better, reason, reason.loss, played.total, reason.left, luck, comparison.exact
    )


def rate_last_guess(position: Position, clue: Clue) -> Rating:
    """Every code that fits has the same chance, and any other has none."""
    played = Split.of(position, clue.guess)
    reason = PlainReason("last_attempt", played, played.sizes[clue.reply])
    if played.ruled_out_by is None:
        return Rating(Verdict.BEST, None, reason, 0, played.total, reason.left, _luck(played, clue))
    better = write_code(position.rules, promising_guess(position, possible_only=True))
    return Rating(Verdict.BLUNDER, better, reason, 1 / played.total, played.total, reason.left)


def rate_reply(position: Position, clue: Clue) -> Rating:
    """A maker has no choice, and a reply that cannot be true is refused, so only luck is left to tell."""
    played = Split.of(position, clue.guess)
    reason = PlainReason("reply", played, played.sizes[clue.reply])
    breakers_luck = _luck(played, clue)
    luck: Literal["lucky", "unlucky"] = "unlucky" if breakers_luck == "lucky" else "lucky"
    return Rating(Verdict.BEST, None, reason, 0, played.total, reason.left, breakers_luck and luck)


def _verdict(loss: float) -> Verdict:
    worse = (verdict for verdict, least in LEAST_LOSS.items() if round(loss, 6) >= least)
    return next(worse, Verdict.GOOD if loss else Verdict.BEST)


def _beats_the_possible(position: Position, comparison: Comparison, best: Split, budget: Budget) -> bool:
    """Whether the guess beats the best, or else the most promising, code that could be the secret."""
    if best.ruled_out_by is None:
        return comparison.expected < comparison.best.expected
    rival = promising_guess(position, possible_only=True)
    expected = (
        exact_guesses(position, rival, budget) if comparison.exact else estimated_guesses(position, rival)
    )
    return expected is None or comparison.expected < expected


def _luck(played: Split, clue: Clue) -> Literal["lucky", "unlucky"] | None:
    """Sets the codes still to find beside their mean over all the secrets that were possible."""
    to_find = {reply: size for reply, size in played.sizes.items() if reply != played.rules.win}
    mean = sum(size * size for size in to_find.values()) / played.total
    left = to_find.get(clue.reply, 0)
    if 3 * left < mean:
        return "lucky"
    as_bad = sum(size for size in to_find.values() if size >= left)
    return "unlucky" if left > 1.5 * mean and 2 * as_bad <= played.total else None
