"""The compiled `Scorer`, for black and white pegs in games whose table of all pairs would not fit in memory.

Every inner loop runs across guesses and stays within bytes, so that the compiler vectorises it.
"""

import numpy as np

from fekr.core.budget import Budget
from fekr.core.compiling.kernels import lean
from fekr.mastermind.rules import Rules
from fekr.mastermind.scoring import ReplyTable, color_counts
from fekr.mastermind.strategies.compiled.workspace import Bytes, fill
from fekr.mastermind.strategies.scorers import Rater, Rows, Scorer, Sizes

_SECRETS_AT_ONCE = 252  # Few enough to be counted in a byte.
_SECRETS_A_PASS = 4
_GUESSES_A_TILE = 8192  # Few enough for a tile's counts to stay in the processor's cache.
_NO_REPLY = 255


class CompiledScorer(Scorer):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        # A column for each code: the colour of each peg, and then how often each colour occurs.
        counts = [color_counts(self._codes, color) for color in range(rules.colors)]
        self._traits = np.vstack([self._codes.T, *counts])

    def replies(self, secrets: Rows, guesses: Rows | None) -> ReplyTable:
        columns = self._traits_of(guesses)
        table = np.empty((len(secrets), columns.shape[1]), np.uint8)
        _score_all(self._traits_of(secrets), columns, self.rules.pegs, table)
        return table

    def replies_to(self, guess: int, secrets: Rows) -> ReplyTable:
        """These replies are symmetric, and one long row is quicker than a column."""
        return np.ravel(self.replies([guess], secrets))

    def ratings(self, rate: Rater, secrets: Rows, guesses: Rows | None, budget: Budget) -> Sizes:
        budget.require(0)
        sizes: Sizes = self._count(secrets[:_SECRETS_AT_ONCE], guesses)
        for start in range(_SECRETS_AT_ONCE, len(secrets), _SECRETS_AT_ONCE):
            budget.require(0)
            sizes = sizes.astype(np.int32, copy=False)
            sizes += self._count(secrets[start : start + _SECRETS_AT_ONCE], guesses)
        return rate(sizes)

    def _count(self, secrets: Rows, guesses: Rows | None) -> Bytes:
        columns = self._traits_of(guesses)
        sizes = np.zeros((self.rules.reply_count, columns.shape[1]), np.uint8)
        rows = np.empty((_SECRETS_A_PASS, _GUESSES_A_TILE), np.uint8)
        _count(self._traits_of(secrets), columns, self.rules.pegs, rows, sizes)
        return sizes

    def _traits_of(self, codes: Rows | None) -> Bytes:
        return self._traits if codes is None else self._traits.take(codes, axis=1)


@lean
def _score_all(secrets: Bytes, guesses: Bytes, pegs: int, table: ReplyTable) -> None:
    for secret in range(len(table)):
        _score(secrets[:, secret], guesses, 0, pegs, table[secret])


@lean
def _count(secrets: Bytes, guesses: Bytes, pegs: int, rows: ReplyTable, sizes: Bytes) -> None:
    for start in range(0, guesses.shape[1], rows.shape[1]):
        width = min(rows.shape[1], guesses.shape[1] - start)
        for first in range(0, secrets.shape[1], _SECRETS_A_PASS):
            for row in range(_SECRETS_A_PASS):
                if first + row < secrets.shape[1]:
                    _score(secrets[:, first + row], guesses, start, pegs, rows[row, :width])
                else:
                    fill(rows[row, :width], _NO_REPLY)
            for reply in range(len(sizes)):
                _add_matches(rows, np.uint8(reply), sizes[reply, start : start + width])


@lean
def _score(secret: Bytes, guesses: Bytes, start: int, pegs: int, replies: Bytes) -> None:
    """The reply numbers of one secret, to the guesses from `start` on.

    Example: with 3 colours, the secret 12 has the traits (0, 1 | 1, 1, 0) and the guess 13 has
    (0, 2 | 1, 0, 1). The smaller counts add up to k = 1 key peg, and one peg matches: k(k + 1)/2 + 1 = 2.
    """
    fill(replies, 0)
    for trait in range(pegs, len(secret)):
        ours, theirs = secret[trait], guesses[trait, start:]
        if ours > 0:
            for guess in range(len(replies)):
                replies[guess] += min(ours, theirs[guess])
    for guess in range(len(replies)):
        key_pegs = replies[guess]
        replies[guess] = np.uint16(key_pegs * (key_pegs + 1)) >> 1
    for peg in range(pegs):
        ours, theirs = secret[peg], guesses[peg, start:]
        for guess in range(len(replies)):
            replies[guess] += ours == theirs[guess]


@lean
def _add_matches(rows: ReplyTable, reply: np.uint8, sizes: Bytes) -> None:
    a, b, c, d = rows[0], rows[1], rows[2], rows[3]
    for guess in range(len(sizes)):
        sizes[guess] += (a[guess] == reply) + (b[guess] == reply) + (c[guess] == reply) + (d[guess] == reply)
