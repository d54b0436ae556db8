"""Checks the guesses of an analysis: that they are legal, how they split the codes, and what they cost."""

from typing import NamedTuple

from fekr.check.fields import get, get_optional, malformed
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import MAX_CODES
from fekr.check.report import RESTS_ON_SEARCH, Report, is_right, keys
from fekr.core.messages import msg, quoted
from fekr.core.values import Json

_ROUNDING = 1e-6


class _Outcome(NamedTuple):
    """Of a legal guess."""

    may_win: bool
    sizes: list[int]  # Of the classes of secrets that it does not win.

    @property
    def bounds(self) -> tuple[float, float]:
        """On the mean guesses to the end. A class of n takes at least 2n - 1 more, and at most 1 + ... + n.

        The second holds in hard mode too, since a code that fits is always legal.
        """
        count = max(1, self.may_win + sum(self.sizes))
        least = sum(2 * size - 1 for size in self.sizes)
        most = sum(size * (size + 1) // 2 for size in self.sizes)
        return 1 + least / count, 1 + most / count


def check_guesses(answer: Json, clues: Clues, report: Report) -> None:
    if (outcome := _legal_outcome(answer, clues, report)) is None:
        return
    _check_split(answer, "split", answer["guess"], clues, report)
    if (rival := get_optional(answer, "rival", dict)) is None:
        report.confirm(answer, "rival", outcome.may_win)
    else:
        _check_split(answer, "rival", get(rival, "guess", str), clues, report)
        report.confirm(answer, "rival", clues.game.win in rival["replies"])
    optimal = get(answer, "optimal", bool)
    _check_expected(answer, "expected_guesses", optimal, outcome, report)
    if optimal:
        # A guess that may win, and tells all the other codes apart, cannot be beaten.
        is_perfect = outcome.may_win and all(size == 1 for size in outcome.sizes)
        claim = msg("No guess needs fewer guesses on average than {guess}.", guess=quoted(answer["guess"]))
        report.judge(claim, is_perfect or None, RESTS_ON_SEARCH, of=keys(answer, "optimal"))
    else:
        report.confirm(answer, "optimal", answer.get("expected_guesses") is None)
    if "own_guess" in answer:
        _check_own_guess(answer, clues, report)


def _check_own_guess(answer: Json, clues: Clues, report: Report) -> None:
    own = get(answer, "own_guess", dict)
    report.settle(keys(answer, "own_guess"))
    if (outcome := _legal_outcome(own, clues, report)) is None:
        return
    _check_split(own, "split", own["guess"], clues, report)
    _check_split(own, "best_split", answer["guess"], clues, report)
    exact, least = get(own, "exact", bool), answer.get("expected_guesses")
    report.confirm(own, "exact", exact == (own.get("expected_guesses") is not None))
    _check_expected(own, "own_guess.expected_guesses", exact, outcome, report)
    is_repeated = own.get("best_expected_guesses") == (least if exact else None)
    report.confirm(own, "best_expected_guesses", is_repeated)
    lost = _mean(own, "guesses_lost")
    if exact:
        difference = _mean(own, "expected_guesses") - _mean(answer, "expected_guesses")
        report.confirm(own, "guesses_lost", lost >= 0 and abs(lost - difference) <= 2 * _ROUNDING)
    else:
        report.judge_unproven(is_right("guesses_lost"), lost >= 0, RESTS_ON_SEARCH)


def _legal_outcome(parent: Json, clues: Clues, report: Report) -> _Outcome | None:
    game, guess = clues.game, get(parent, "guess", str)
    is_legal = game.allows(guess, clues.clues)
    report.judge(msg("{guess} is a legal guess.", guess=quoted(guess)), is_legal, of=keys(parent, "guess"))
    if not is_legal:
        return None
    sizes = game.split(guess, clues.secrets)
    return _Outcome(bool(sizes.pop(game.win, 0)), list(sizes.values()))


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
    claim = msg("{guess} splits the codes left as stated.", guess=quoted(guess))
    if holds and claim in report.verified:
        report.settle(of)
    else:
        report.judge(claim, holds, of=of)


def _check_expected(parent: Json, name: str, is_exact: bool, outcome: _Outcome, report: Report) -> None:
    if parent.get("expected_guesses") is None:
        report.confirm(parent, "expected_guesses", not is_exact)
        return
    least, most = outcome.bounds
    is_between = least - _ROUNDING <= _mean(parent, "expected_guesses") <= most + _ROUNDING
    if is_between and least < most:
        report.judge(is_right(name), None, RESTS_ON_SEARCH)
    else:
        report.judge(is_right(name), is_between, of=keys(parent, "expected_guesses"))


def _mean(parent: Json, key: str) -> float:
    mean = parent.get(key)
    if not isinstance(mean, int | float) or isinstance(mean, bool) or not abs(mean) <= MAX_CODES:
        raise malformed(key)
    return mean
