"""Scores many codes at once, in NumPy.

In arrays a reply is one byte, its reply number. Replies are numbered by their key pegs (black and white
together), and then by their blacks, so the win has the highest number.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.rules import Code, Codes, Reply, Rules, all_codes

ReplyTable: TypeAlias = NDArray[np.uint8]  # The reply number for [secret, guess].
Sizes: TypeAlias = NDArray[np.integer[Any]]  # How many secrets give [reply, guess].
Rows: TypeAlias = Sequence[int] | NDArray[np.intp]  # Row numbers in `all_codes`.

_SECRETS_AT_ONCE = 252  # Few enough to be counted in a byte.
_PAIRS_AT_ONCE = 500_000


def reply_number(reply: Reply) -> int:
    key_pegs = reply.black + reply.white
    return key_pegs * (key_pegs + 1) // 2 + reply.black


@cache
def numbered_replies(pegs: int) -> tuple[Reply, ...]:
    """The reply that each number stands for."""
    return tuple(Reply(black, total - black) for total in range(pegs + 1) for black in range(total + 1))


def color_counts(codes: Codes, color: int) -> NDArray[np.uint8]:
    """How often a colour occurs in each code."""
    counts = np.zeros(len(codes), np.uint8)
    for column in codes.T:
        counts += (column == color).view(np.uint8)
    return counts


def reply_table(secrets: Codes, guesses: Codes) -> ReplyTable:
    """Scoring is symmetric, and quickest with the longer list as the guesses.

    Example: k key pegs with b blacks are reply number k(k + 1)/2 + b. Against the secret 12, the guess 13
    earns 1,0 (1 + 1), 21 earns 0,2 (3 + 0), and 12 wins (3 + 2).
    >>> reply_table(np.uint8([[0, 1]]), np.uint8([[0, 2], [1, 0], [0, 1]])).tolist()
    [[2, 3, 5]]
    """
    table = np.zeros((len(secrets), len(guesses)), np.uint8)
    for color in set(secrets.ravel().tolist()):
        table += np.minimum(color_counts(secrets, color)[:, None], color_counts(guesses, color))
    # So far the table counts key pegs. Halving the even factor first keeps k(k + 1)/2 within a byte.
    table = ((table + 1) >> 1) * (table | 1)
    for ours, theirs in zip(secrets.T, guesses.T, strict=True):
        table += (ours[:, None] == np.ascontiguousarray(theirs)).view(np.uint8)
    return table


def replies_to(guess: Code, secrets: Codes) -> NDArray[np.uint8]:
    """The number of the reply that each secret gives."""
    return np.ravel(reply_table(np.array([guess], np.uint8), secrets))


def class_sizes(table: ReplyTable, pegs: int) -> NDArray[np.intp]:
    """For each guess (a row of the result), how many secrets give each reply.

    Example: with one peg, two secrets give the first guess reply 0, and the third gives it the win, reply 2.
    >>> class_sizes(np.uint8([[0, 2], [0, 0], [2, 0]]), pegs=1)[0].tolist()
    [2, 0, 1]
    """
    guesses, replies = table.shape[1], len(numbered_replies(pegs))
    slots = table + np.arange(guesses) * replies
    return np.bincount(slots.ravel(), minlength=guesses * replies).reshape(guesses, replies)


def split_by(guess: Code, secrets: Codes) -> dict[Reply, int]:
    """How many of the secrets give each reply to a guess, for the replies that some secret gives."""
    sizes = np.bincount(replies_to(guess, secrets)).tolist()
    replies = numbered_replies(len(guess))
    return dict(sorted((replies[number], size) for number, size in enumerate(sizes) if size))


class Scorer:
    """Scores codes by their rows, on demand, for strategies. `guesses=None` stands for every code."""

    def __init__(self, rules: Rules) -> None:
        self._codes, self._pegs = all_codes(rules), rules.pegs
        self._reply_count = len(numbered_replies(rules.pegs))

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        return reply_table(self._codes[secrets], self._codes if guesses is None else self._codes[guesses])

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        sizes: Sizes = self._count(secrets[:_SECRETS_AT_ONCE], guesses)
        for start in range(_SECRETS_AT_ONCE, len(secrets), _SECRETS_AT_ONCE):
            budget.require(0)
            sizes = sizes.astype(np.int32, copy=False)
            sizes += self._count(secrets[start : start + _SECRETS_AT_ONCE], guesses)
        return sizes

    def _count(self, secrets: Rows, guesses: Rows | None) -> Sizes:
        """One pass a reply, all in bytes. `np.bincount` would widen a large table to eight bytes a pair."""
        table = self.replies(secrets, guesses)
        matches = (np.equal(table, reply).view(np.uint8) for reply in range(self._reply_count))
        return np.array([np.add.reduce(match, dtype=np.uint8) for match in matches])


class TableScorer(Scorer):
    """Scores every pair once, which is the fastest way in a small game."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        batches = np.array_split(self._codes, 1 + rules.code_count**2 // _PAIRS_AT_ONCE)
        self._table = np.vstack([reply_table(batch, self._codes) for batch in batches])

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        rows = self._table.take(secrets, axis=0)
        return rows if guesses is None else rows.take(guesses, axis=1)

    def class_sizes(self, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        return class_sizes(self.replies(secrets, guesses), self._pegs).T
