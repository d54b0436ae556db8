"""Rates one move of a game: a guess by the expected guesses that it lost, a reply only by its luck."""

from dataclasses import dataclass
from typing import Literal

from fekr.core.budget import Budget
from fekr.core.puzzle import Rating, Verdict
from fekr.core.values import Json
from fekr.mastermind.guessing.choice import Comparison, compare, estimated_guesses, exact_guesses
from fekr.mastermind.guessing.estimate import promising_guess
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.position import Position, Split
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Clue

LEAST_LOSS = {Verdict.BLUNDER: 0.7, Verdict.MISTAKE: 0.3, Verdict.INACCURACY: 0.1}
"""The loss, in expected guesses, at which each verdict starts."""


@dataclass(frozen=True)
class Reason:
    """Why a move got its verdict."""

    kind: Literal["guess", "last_attempt", "reply"]
    played: Split
    left: int  # The codes left after the reply.
    ignored_clue: int | None = None  # A clue that ruled the guess out, if nothing was gained by ignoring it.
    comparison: Comparison | None = None  # Only for the kind "guess".

    @property
    def loss(self) -> float:
        return self.comparison.loss if self.comparison else 0.0

    def to_json(self) -> Json:
        told: Json = {"kind": self.kind, "codes_before": self.played.total, "codes_after": self.left}
        told["ignored_clue"] = None if self.ignored_clue is None else self.ignored_clue + 1
        told["split"] = self.played.to_json()
        return told | (self.comparison.to_json() if self.comparison else {})


def rate_guess(position: Position, clue: Clue, budget: Budget) -> Rating:
    comparison = compare(position, clue.guess, budget)
    played, _, best, _, exact = comparison
    gained = played.ruled_out_by is not None and _beats_possible_codes(position, comparison, budget)
    left, luck = played.sizes[clue.reply], _luck(played, clue.reply)
    reason = Reason("guess", played, left, None if gained else played.ruled_out_by, comparison)
    better = write_code(position.rules, best.guess) if reason.loss else None
    verdict, routine = _verdict(reason.loss), played.total == 1 and not reason.loss
    return Rating(verdict, better, reason, reason.loss, played.total, left, luck, exact, routine=routine)


def rate_last_guess(position: Position, clue: Clue) -> Rating:
    """Every code that fits has the same chance, and any other has none."""
    played = position.split(clue.guess)
    reason = Reason("last_attempt", played, played.sizes[clue.reply], played.ruled_out_by)
    if played.may_win:
        luck = _luck(played, clue.reply)
        return Rating(
            Verdict.BEST, None, reason, 0, played.total, reason.left, luck, routine=played.total == 1
        )
    better = write_code(position.rules, promising_guess(position, possible_only=True))
    chance = 1 / played.total
    # With less than an even chance left to throw away, the game was lost by the guesses before.
    return Rating(Verdict.BLUNDER, better, reason, chance, played.total, reason.left, fatal=chance >= 0.5)


def rate_reply(position: Position, clue: Clue) -> Rating:
    """A maker has no choice of reply, so only luck is rated. It is the opposite of the breaker's."""
    played = position.split(clue.guess)
    reason, breakers_luck = Reason("reply", played, played.sizes[clue.reply]), _luck(played, clue.reply)
    luck: Literal["lucky", "unlucky"] = "unlucky" if breakers_luck == "lucky" else "lucky"
    return Rating(
        Verdict.BEST, None, reason, 0, played.total, reason.left, breakers_luck and luck, routine=True
    )


def _verdict(loss: float) -> Verdict:
    worse = (verdict for verdict, least in LEAST_LOSS.items() if round(loss, 6) >= least)
    return next(worse, Verdict.GOOD if loss else Verdict.BEST)


def _beats_possible_codes(position: Position, comparison: Comparison, budget: Budget) -> bool:
    """Whether the guess beats the best code that could be the secret, or else the most promising one."""
    if comparison.best.may_win:
        return comparison.expected < comparison.least
    code = promising_guess(position, possible_only=True)
    rival = exact_guesses(position, code, budget) if comparison.exact else estimated_guesses(position, code)
    return rival is None or comparison.expected < rival


def _luck(played: Split, reply: AnyReply) -> Literal["lucky", "unlucky"] | None:
    """Lucky: under a third of the mean is left. Unlucky: over 1.5 times it, by a chance of at most half."""
    to_find = {given: size for given, size in played.sizes.items() if given != played.rules.win}
    mean = sum(size * size for size in to_find.values()) / played.total
    left = to_find.get(reply, 0)
    if 3 * left < mean:
        return "lucky"
    as_bad = sum(size for size in to_find.values() if size >= left)
    return "unlucky" if left > 1.5 * mean and 2 * as_bad <= played.total else None
