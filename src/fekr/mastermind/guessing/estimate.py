"""A good guess in a game of any size: look one reply ahead, and estimate each class's total from its size."""

from math import isqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fekr.core.budget import Budget
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Replies
from fekr.mastermind.rules import Code, Rules, all_guesses, code_at
from fekr.mastermind.scoring import classes_of, split_by

_MOST_PAIRS = 30_000_000
_MOST_SECRETS = 5_000
_MOST_ALL_RATED = isqrt(_MOST_PAIRS // 2)  # With no more codes left, each is rated against all the others.
_PAIRS_AT_ONCE = 1_000_000
_GROWTH = {Replies.PEGS: (2, 2), Replies.BLACK: (0.25, 1.5), Replies.BY_PEG: (6, 0)}
"""(a, b), where one guess is taken to divide the codes left by a * pegs + b.

They follow the known mean lengths of 4x6, 5x8 and Wordle.
"""


def estimated_total(position: Position, guess: Code) -> float:
    """The likely total if this guess is next. It is exact if no class has more than two secrets.

    Example: with 2 pegs and 3 colours, 12 leaves classes of 4, 2, 1 and 1. The estimate is 9 for the guess
    itself, and 7.55 + 3 + 1 + 1 for the classes. The true total is 21.
    >>> from fekr.mastermind.position import read_position
    >>> round(estimated_total(read_position((), pegs=2, colors=3), (0, 1)), 2)
    21.55
    """
    split = split_by(position.rules, guess, position.secrets)
    split.pop(position.rules.win, None)
    return position.remaining + float(class_totals(position.rules, list(split.values())).sum())


def promising_guess(position: Position, budget: Budget | None = None, *, possible_only: bool = False) -> Code:
    """The guess with the lowest estimate. Ties go to the first that may win. Large games are sampled.

    If it must stop early, it gives the best of the guesses rated so far.

    Example: with 2 pegs and 3 colours, symmetry leaves 11 and 12. They are estimated at 24.1 and 21.55.
    >>> from fekr.mastermind.position import read_position
    >>> promising_guess(read_position((), pegs=2, colors=3))
    (0, 1)
    """
    rules, codes = position.rules, all_guesses(position.rules)
    if position.remaining <= 2:
        return code_at(rules, int(position.rows[0]))
    secrets = codes[_sample(position.rows, _MOST_SECRETS)]
    # Floats, since the product can pass 32 bits, which is all that NumPy's default integer has in a browser.
    by_size = class_totals(rules, np.arange(len(secrets) + 1.0) * position.remaining / len(secrets))
    pairs_a_guess = max(len(secrets), min(rules.reply_count, 256))
    guesses = _guesses_to_rate(position, _MOST_PAIRS // pairs_a_guess, possible_only)
    totals = []
    for batch in np.array_split(guesses, 1 + len(guesses) * pairs_a_guess // _PAIRS_AT_ONCE):
        totals.append(classes_of(rules, secrets, codes[batch]).costs(by_size))
        if budget and _must_stop(rules, budget):
            break
    return code_at(rules, int(guesses[np.concatenate(totals).round(6).argmin()]))


def rated_every_secret(position: Position, budget: Budget) -> bool:
    """Asked after `promising_guess`: whether it surely tried each code left, against all the others."""
    return position.remaining <= _MOST_ALL_RATED and not _must_stop(position.rules, budget)


def _must_stop(rules: Rules, budget: Budget) -> bool:
    """The estimate is quick enough to finish past a time limit, unless replies do not fit in a byte."""
    return budget.overdue and (budget.cancelled or rules.reply_count > 256)


def class_totals(rules: Rules, sizes: ArrayLike) -> NDArray[np.float64]:
    """The likely total of a class of each size.

    Two secrets take 1.5 guesses each, and each further factor of `growth` in the size adds one guess.
    """
    a_peg, base = _GROWTH[rules.replies]
    growth = a_peg * rules.pegs + base
    counts = np.asarray(sizes, float)
    each = 1.5 + np.log(counts.clip(2) / 2) / np.log(growth)
    return np.where(counts < 2, counts, np.maximum(counts * each, 2 * counts - 1))


def _guesses_to_rate(position: Position, most: int, possible_only: bool) -> NDArray[np.intp]:
    """At most `most` guesses. Those that may win come first, and are offered at least half of the room."""
    distinct = distinct_guesses(
        position.rules, position.played, position.secrets, all_guesses(position.rules)
    )
    if position.demands:
        distinct = np.intersect1d(distinct, position.legal, assume_unique=True)
    may_win = np.isin(distinct, position.rows, kind="table")
    possible = _sample(distinct[may_win], max(most // 2, most - int((~may_win).sum())))
    others = _sample(distinct[~may_win], 0 if possible_only else most - len(possible))
    return np.append(possible, others)


def _sample(rows: NDArray[np.intp], most: int) -> NDArray[np.intp]:
    """Seeded, so that a position always gets the same guess."""
    return rows if len(rows) <= most else np.sort(np.random.default_rng(0).choice(rows, most, replace=False))
