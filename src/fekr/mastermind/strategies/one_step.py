"""Methods that look one reply ahead: each rates a guess by the sizes of its classes, and the lowest wins."""

import math
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.rules import Rules, all_guesses, code_at
from fekr.mastermind.strategies.answers import Question
from fekr.mastermind.strategies.scorers import Rater, Sizes
from fekr.mastermind.strategies.tree import (
    Node,
    Played,
    Secrets,
    classes_after,
    code_texts,
    grow,
    grow_in_jobs,
    legal_guesses,
    scorer_for,
)

_SYMMETRY_PAYS_FROM = 150
_MOST_TOLD_APART = 256
_LOG_UNIT = 2**36


def largest_class(sizes: Sizes) -> Sizes:
    return np.asarray(sizes.max(axis=0))


def sum_of_squares(sizes: Sizes) -> Sizes:
    return np.asarray(np.einsum("rg,rg->g", sizes, sizes, dtype=np.int64))


def information_left(sizes: Sizes) -> Sizes:
    terms = _n_log_n(int(sizes.max()).bit_length())
    return np.asarray(sum(terms.take(row) for row in sizes))


def empty_classes(sizes: Sizes) -> Sizes:
    return np.asarray((sizes == 0).sum(axis=0, dtype=np.min_scalar_type(len(sizes))))


RATINGS: dict[str, Rater | None] = {
    "simple": None,  # Plays the first code that is still possible.
    "knuth": largest_class,
    "expected": sum_of_squares,
    "entropy": information_left,
    "parts": empty_classes,
}


def one_step_tree(question: Question, budget: Budget, jobs: int, scheduler: str | None) -> Node:
    rules, rating, first = question.rules, RATINGS[question.method], question.first_row
    everything = list(range(rules.code_count))
    opening = choose(rules, rating, budget, everything, ()) if first is None else first
    classes = classes_after(rules, everything, opening)
    work = partial(_grow_branch, rules, rating, opening)
    sizes = {reply: len(part) for reply, part in classes.items()}
    branches = grow_in_jobs(work, classes.values(), sizes, budget, jobs, scheduler)
    return Node(code_texts(rules)[opening], opening < rules.code_count, branches)


def _grow_branch(rules: Rules, rating: Rater | None, opening: int, secrets: Secrets, budget: Budget) -> Node:
    return grow(rules, secrets, (opening,), partial(choose, rules, rating, budget))


def choose(rules: Rules, rating: Rater | None, budget: Budget, secrets: Secrets, played: Played) -> int:
    """The legal guess with the lowest rating. Ties go to one that may be the secret, and then to the first.

    Example: in the classic game, the largest classes of 1111, 1112, 1122, 1123 and 1234 hold 625, 317, 256,
    276 and 312 secrets. So Knuth's method opens with 1122, which is row 7.
    >>> choose(Rules(4, 6, True, "123456"), largest_class, Budget(), list(range(1296)), ())
    7
    """
    budget.require(0)
    if rating is None:
        return secrets[0]
    if (perfect := _tells_all_apart(rules, secrets)) is not None:
        return perfect
    codes, guesses = all_guesses(rules), legal_guesses(rules, secrets, played)
    if len(secrets) >= _SYMMETRY_PAYS_FROM:
        distinct = distinct_guesses(rules, [code_at(rules, guess) for guess in played], codes[secrets], codes)
        guesses = distinct if guesses is None else np.intersect1d(distinct, guesses, assume_unique=True)
    ratings = scorer_for(rules).ratings(rating, secrets, guesses, budget)
    possible = np.array(secrets) if guesses is None else np.flatnonzero(np.isin(guesses, secrets))
    best = min(possible[ratings[possible].argmin()], ratings.argmin(), key=lambda place: ratings[place])
    return int(best if guesses is None else guesses[best])


def _tells_all_apart(rules: Rules, secrets: Secrets) -> int | None:
    """The first secret to which every other gives a different reply. No rating has a better guess."""
    if len(secrets) > min(rules.reply_count, _MOST_TOLD_APART):
        return None
    table = scorer_for(rules).replies(secrets, secrets).T.tolist()
    return next((guess for guess, row in zip(secrets, table, strict=True) if len(set(row)) == len(row)), None)


@cache
def _n_log_n(bits: int) -> NDArray[np.int64]:
    """n log n for n < 2**bits, in fixed point. Each logarithm is summed from primes, so that ties are exact.

    Example: classes of 4, 1, 1, 1, 1 and of 2, 2, 2, 2 leave the same information, 8 log 2.
    >>> int(_n_log_n(3)[4] - 4 * _n_log_n(3)[2])
    0
    """
    logs = np.zeros(2**bits, np.int64)
    for prime in range(2, len(logs)):
        if logs[prime] == 0:
            for exponent in range(1, bits + 1):
                if prime**exponent < len(logs):
                    logs[:: prime**exponent] += round(_LOG_UNIT * math.log(prime))
    return logs * np.arange(len(logs))
