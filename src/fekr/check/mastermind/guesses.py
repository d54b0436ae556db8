"""Checks the guesses of an analysis: that they are legal, how they split the codes, and what they cost."""

from functools import cached_property
from typing import NamedTuple

from fekr.check.fields import get, get_optional, malformed
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import MAX_CODES
from fekr.check.mastermind.proof.search import Prover
from fekr.check.report import Report, counted, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg, quoted
from fekr.core.values import Json, Quantity

_ROUNDING = 1e-6


class _Guess(NamedTuple):
    """A legal guess, and what its split says of its total: the guesses to the end, summed over the codes.

    A class of n takes at least 2n - 1 more guesses, and at most 1 + ... + n, by trying each of its codes.
    """

    code: str
    may_win: bool
    least: int
    most: int


class _Totals:
    """Exact totals. A search is started only if a guess's split leaves the matter open."""

    def __init__(self, clues: Clues, budget: Budget) -> None:
        self.clues, self._budget = clues, budget

    @cached_property
    def _prover(self) -> Prover:
        return Prover(self.clues, self._budget)

    def of(self, guess: _Guess) -> int:
        return guess.least if guess.least == guess.most else self._prover.total_after(guess.code)

    def mean(self, total: int) -> float:
        return total / self.clues.remaining

    def better_than(self, guess: _Guess) -> Message | None:
        """One guess wins at most one of n codes, so no total is below 2n - 1."""
        total = self.of(guess)
        if total < 2 * self.clues.remaining or not (better := self._prover.best_below(total)):
            return None
        return msg(
            "{guess} needs {fewer} on average, against {more}.",
            guess=quoted(better[0]),
            fewer=_shown(self.mean(better[1])),
            more=_shown(self.mean(total)),
        )


def check_guesses(answer: Json, clues: Clues, report: Report, budget: Budget) -> None:
    if (guess := _legal_guess(answer, clues, report)) is None or not clues.remaining:
        return
    _check_split(answer, "split", guess.code, clues, report)
    if (rival := get_optional(answer, "rival", dict)) is None:
        report.confirm(answer, "rival", guess.may_win)
    else:
        _check_split(answer, "rival", get(rival, "guess", str), clues, report)
        report.confirm(answer, "rival", clues.game.win in rival["replies"])
    optimal, totals = get(answer, "optimal", bool), _Totals(clues, budget)
    _check_expected(answer, optimal, guess, totals, report)
    is_last = _is_last_attempt(answer["question"], clues, report)
    if is_last:
        claim = msg("{guess} can win on the last attempt.", guess=quoted(guess.code))
        report.judge(claim, guess.may_win)
    if "own_guess" in answer:
        _check_own_guess(answer, is_last, totals, report)
    if optimal:  # The longest search comes last.
        claim = msg("No guess needs fewer guesses on average than {guess}.", guess=quoted(guess.code))
        report.search(claim, lambda: totals.better_than(guess), of=keys(answer, "optimal"))
    else:
        claim = msg("The answer does not claim to prove {guess} the best guess.", guess=quoted(guess.code))
        report.judge(claim, answer.get("expected_guesses") is None, of=keys(answer, "optimal"))


def _is_last_attempt(question: Json, clues: Clues, report: Report) -> bool:
    report.settle(keys(question, "attempts"))
    return get_optional(question, "attempts", int) == len(clues.clues) + 1


def _check_own_guess(answer: Json, is_last: bool, totals: _Totals, report: Report) -> None:
    own, clues = get(answer, "own_guess", dict), totals.clues
    report.settle(keys(answer, "own_guess"))
    if (guess := _legal_guess(own, clues, report)) is None:
        return
    _check_split(own, "split", guess.code, clues, report)
    _check_split(own, "best_split", answer["guess"], clues, report)
    if is_last:
        _check_last_chance(own, guess, clues, report)
    else:
        _check_loss(own, guess, answer, totals, report)


def _check_last_chance(own: Json, guess: _Guess, clues: Clues, report: Report) -> None:
    """No guesses follow the last one, so there are none to count or to lose."""
    for key in ("expected_guesses", "best_expected_guesses", "guesses_lost"):
        report.confirm(own, key, own.get(key) is None)
    report.confirm(own, "exact", get(own, "exact", bool))
    holds = abs(_mean(own, "win_chance") - guess.may_win / clues.remaining) <= _ROUNDING
    claim = msg("{guess} has the chance of winning that is given.", guess=quoted(guess.code))
    report.judge(claim, holds, of=keys(own, "win_chance"))


def _check_loss(own: Json, guess: _Guess, answer: Json, totals: _Totals, report: Report) -> None:
    exact, least = get(own, "exact", bool), answer.get("expected_guesses")
    report.confirm(own, "exact", exact == (own.get("expected_guesses") is not None))
    _check_expected(own, exact, guess, totals, report)
    is_repeated = own.get("best_expected_guesses") == (least if exact else None)
    report.confirm(own, "best_expected_guesses", is_repeated)
    lost = _mean(own, "guesses_lost")
    if exact:
        difference = _mean(own, "expected_guesses") - _mean(answer, "expected_guesses")
        report.confirm(own, "guesses_lost", lost >= 0 and abs(lost - difference) <= 2 * _ROUNDING)
    else:
        report.judge_unproven(is_right("guesses_lost"), lost >= 0, msg("It is an estimate."))


def _legal_guess(parent: Json, clues: Clues, report: Report) -> _Guess | None:
    game, guess = clues.game, get(parent, "guess", str)
    is_legal = game.allows(guess, clues.clues)
    report.judge(msg("{guess} is a legal guess.", guess=quoted(guess)), is_legal, of=keys(parent, "guess"))
    if not is_legal:
        return None
    sizes = game.split(guess, clues.secrets)
    may_win = bool(sizes.pop(game.win, 0))
    least = clues.remaining + sum(2 * size - 1 for size in sizes.values())
    most = clues.remaining + sum(size * (size + 1) // 2 for size in sizes.values())
    return _Guess(guess, may_win, least, most)


def _check_split(parent: Json, key: str, guess: str, clues: Clues, report: Report) -> None:
    if (split := get_optional(parent, key, dict)) is None:
        return
    game, replies = clues.game, get(split, "replies", dict)
    holds = (
        game.is_code(guess)
        and split.get("guess") == guess
        and replies == game.split(guess, clues.secrets)
        and split.get("ruled_out_by") == clues.first_against(guess)
    )
    of = keys(parent, key) + keys(split, "guess", "replies", "ruled_out_by") + keys(replies, *replies)
    claim = msg("The groups that {guess} makes are as stated.", guess=quoted(guess))
    if holds and claim in report.verified:
        report.settle(of)
    else:
        report.judge(claim, holds, of=of)


def _check_expected(parent: Json, is_exact: bool, guess: _Guess, totals: _Totals, report: Report) -> None:
    if parent.get("expected_guesses") is None:
        report.confirm(parent, "expected_guesses", not is_exact)
        return
    claimed, least, most = (
        _mean(parent, "expected_guesses"),
        totals.mean(guess.least),
        totals.mean(guess.most),
    )

    def fault() -> Message | None:
        if least < most and not least - _ROUNDING <= claimed <= most + _ROUNDING:
            return msg(
                "Its split puts that between {least} and {most}.", least=_shown(least), most=_shown(most)
            )
        mean = totals.mean(totals.of(guess))
        return None if abs(mean - claimed) <= _ROUNDING else counted(_shown(mean))

    claim = msg(
        "With perfect play from {guess} on, the mean number of guesses is {mean}.",
        guess=quoted(guess.code),
        mean=_shown(claimed),
    )
    report.search(claim, fault, of=keys(parent, "expected_guesses"))


def _shown(mean: float) -> Quantity:
    return Quantity(f"{mean:.6f}".rstrip("0").rstrip("."))


def _mean(parent: Json, key: str) -> float:
    mean = parent.get(key)
    if not isinstance(mean, int | float) or isinstance(mean, bool) or not abs(mean) <= MAX_CODES:
        raise malformed(key)
    return mean
