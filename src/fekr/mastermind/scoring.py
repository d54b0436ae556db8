"""Scores many codes at once, in NumPy. In arrays a reply is its `number`."""

from collections import Counter
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.mastermind.replies import AnyReply, Replies
from fekr.mastermind.rules import Code, Codes, Rules

ReplyTable: TypeAlias = NDArray[np.unsignedinteger[Any]]  # The reply number for [secret, guess].

_PAIRS_IN_CACHE = 100_000


class Classes(NamedTuple):
    """As a `ReplyTable`, but numbers can be compared only within a column. None is above `win`."""

    numbers: ReplyTable
    win: int

    def sizes(self) -> NDArray[np.intp]:
        """For each guess (a row of the result), how many secrets have each number.

        Example: two secrets give the first guess the number 0, and the third gives it the win.
        >>> Classes(np.uint8([[0, 2], [0, 0], [2, 0]]), win=2).sizes()[0].tolist()
        [2, 0, 1]
        """
        guesses, count = self.numbers.shape[1], self.win + 1
        slots = np.add(self.numbers, np.arange(guesses) * count, dtype=np.intp, casting="unsafe")
        return np.bincount(slots.ravel(), minlength=guesses * count).reshape(guesses, count)


def color_counts(codes: Codes, color: int) -> NDArray[np.uint8]:
    """How often a colour occurs in each code."""
    counts = np.zeros(len(codes), np.uint8)
    for column in codes.T:
        counts += (column == color).view(np.uint8)
    return counts


def reply_table(rules: Rules, secrets: Codes, guesses: Codes) -> ReplyTable:
    """In bytes, unless there are more than 256 replies."""
    return _TABLES[rules.replies](secrets, guesses)


def replies_to(rules: Rules, guess: Code, secrets: Codes) -> ReplyTable:
    """The number of the reply that each secret gives."""
    return np.ravel(reply_table(rules, secrets, np.array([guess], secrets.dtype)))


def split_by(rules: Rules, guess: Code, secrets: Codes) -> dict[AnyReply, int]:
    """How many of the secrets give each reply to a guess, for the replies that some secret gives."""
    replies = replies_to(rules, guess, secrets)
    is_countable = rules.reply_count <= 256  # Counting is far quicker than sorting.
    sizes = enumerate(np.bincount(replies).tolist()) if is_countable else Counter(replies.tolist()).items()
    return dict(sorted((rules.reply_numbered(number), size) for number, size in sizes if size))


def classes_of(rules: Rules, secrets: Codes, guesses: Codes) -> Classes:
    """Long words have more replies than can be counted for every guess, so each guess numbers its own."""
    table, win = reply_table(rules, secrets, guesses), rules.win.number
    if win < max(256, len(secrets)):
        return Classes(table, win)
    order = table.argsort(axis=0)
    ordered = np.take_along_axis(table, order, axis=0)
    ranks = np.zeros(table.shape, np.min_scalar_type(len(secrets)))
    np.cumsum(ordered[1:] != ordered[:-1], axis=0, dtype=ranks.dtype, out=ranks[1:])
    ranks[ordered == win] = len(secrets)
    numbers = np.empty_like(ranks)
    np.put_along_axis(numbers, order, ranks, axis=0)
    return Classes(numbers, len(secrets))


def _blacks(secrets: Codes, guesses: Codes) -> ReplyTable:
    table = np.zeros((len(secrets), len(guesses)), np.uint8)
    for ours, theirs in zip(secrets.T, guesses.T, strict=True):
        table += (ours[:, None] == np.ascontiguousarray(theirs)).view(np.uint8)
    return table


def _key_pegs(secrets: Codes, guesses: Codes) -> ReplyTable:
    """Example: k key pegs with b blacks are reply number k(k + 1)/2 + b. Against the secret 12, the guess 13
    earns 1,0 (1 + 1), 21 earns 0,2 (3 + 0), and 12 wins (3 + 2).
    >>> _key_pegs(np.uint8([[0, 1]]), np.uint8([[0, 2], [1, 0], [0, 1]])).tolist()
    [[2, 3, 5]]
    """
    if len(secrets) > len(guesses):  # These replies are symmetric, and long rows are quicker.
        return _key_pegs(guesses, secrets).T
    table = np.zeros((len(secrets), len(guesses)), np.uint8)
    for color in set(secrets.ravel().tolist()):
        table += np.minimum(color_counts(secrets, color)[:, None], color_counts(guesses, color))
    # So far the table counts key pegs. Halving the even factor first keeps k(k + 1)/2 within a byte.
    table = ((table + 1) >> 1) * (table | 1)
    table += _blacks(secrets, guesses)
    return table


def _marks(secrets: Codes, guesses: Codes) -> ReplyTable:
    """In batches, since each pair is passed over about a hundred times."""
    table = np.zeros((len(secrets), len(guesses)), np.min_scalar_type(3 ** secrets.shape[1]))
    columns, at_once = np.ascontiguousarray(guesses.T), 1 + _PAIRS_IN_CACHE // max(len(guesses), 1)
    for start in range(0, len(secrets), at_once):
        _add_marks(secrets[start : start + at_once].T[:, :, None], columns, table[start : start + at_once])
    return table


def _add_marks(hidden: Codes, guessed: Codes, table: ReplyTable) -> None:
    """A peg is yellow if the secret has more copies of it outside the greens than the pegs before it claim.

    Example: against 121, the guess 112 has a green, and finds the spare 1 and the 2. GYY is 211 in base 3.
    >>> _marks(np.uint8([[0, 1, 0]]), np.uint8([[0, 0, 1]])).tolist()
    [[22]]
    """
    open_pegs = hidden != guessed[:, None]  # For [peg, secret, guess]: whether it is not green.
    for peg, colors in enumerate(guessed):
        spare = np.zeros(table.shape, np.int8)
        for other, is_open in enumerate(open_pegs):
            spare += ((hidden[other] == colors) & is_open).view(np.int8)
            if other < peg:
                spare -= ((guessed[other] == colors) & is_open).view(np.int8)
        is_green = ~open_pegs[peg]
        table *= 3
        table += is_green.view(np.uint8) + (is_green | (spare > 0)).view(np.uint8)


_TABLES = {Replies.PEGS: _key_pegs, Replies.BLACK: _blacks, Replies.BY_PEG: _marks}
