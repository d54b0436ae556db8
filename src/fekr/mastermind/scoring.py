"""Scores many codes at once, in NumPy. In arrays a reply is its `number`."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mastermind.replies import AnyReply, Replies
from fekr.mastermind.rules import Clue, Code, Codes, Rules

ReplyTable: TypeAlias = NDArray[np.unsignedinteger[Any]]  # The reply number for [secret, guess].
Number = TypeVar("Number", np.int64, np.float64)

_COUNTS_IN_CACHE = 50_000
_PAIRS_AT_ONCE = 100_000


class Classes(NamedTuple):
    """How each guess partitions the secrets: a number from 0 to `win` for [secret, guess].

    Two secrets have the same number in a column just if they give that guess the same reply. Unlike those of
    a `ReplyTable`, the numbers of different columns need not stand for the same replies.
    """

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
        return np.bincount(slots.ravel("K"), minlength=guesses * count).reshape(guesses, count)

    def costs(self, by_size: NDArray[Number]) -> NDArray[Number]:
        """For each guess, the sum of `by_size` over its classes other than the win."""
        secrets, guesses = self.numbers.shape
        at_once = 1 + _COUNTS_IN_CACHE // (secrets + self.win)
        costs = np.empty(guesses, by_size.dtype)
        for start in range(0, guesses, at_once):
            sizes = Classes(self.numbers[:, start : start + at_once], self.win).sizes()
            costs[start : start + at_once] = by_size.take(sizes[:, :-1]).sum(axis=1)
        return costs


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


def rows_fitting(rules: Rules, codes: Codes, clues: Iterable[Clue], budget: Budget) -> NDArray[np.intp]:
    """The rows of `codes` that fit every clue. As fewer are left, more clues are scored in one call."""
    rows, waiting = np.arange(len(codes)), list(dict.fromkeys(clues))
    while waiting and len(rows):
        budget.require_in_time()
        at_once = 1 + _PAIRS_AT_ONCE // len(rows)
        batch, waiting = waiting[:at_once], waiting[at_once:]
        table = reply_table(rules, codes, np.array([clue.guess for clue in batch], codes.dtype))
        given = np.array([[clue.reply.number] for clue in batch], table.dtype)
        fitting = np.equal(table.T, given).all(axis=0)
        rows, codes = rows[fitting], codes[fitting]
    return rows


def split_by(rules: Rules, guess: Code, secrets: Codes) -> dict[AnyReply, int]:
    """How many of the secrets give each reply to a guess, for the replies that some secret gives."""
    replies = replies_to(rules, guess, secrets)
    is_countable = rules.reply_count <= 256  # Counting is far quicker than sorting.
    sizes = enumerate(np.bincount(replies).tolist()) if is_countable else Counter(replies.tolist()).items()
    return dict(sorted((rules.reply_numbered(number), size) for number, size in sizes if size))


def classes_of(rules: Rules, secrets: Codes, guesses: Codes) -> Classes:
    """Long words have too many replies to count in an array, so there each column is replaced by ranks.

    Example: in a column, the replies 7000, 12 and 7000 become the numbers 1, 0 and 1.
    """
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
        ours = color_counts(secrets, color)
        rows = ours.nonzero()[0]  # A script may have thousands of letters, each in only a few words.
        table[rows] += np.minimum(ours[rows, None], color_counts(guesses, color))
    # So far the table counts key pegs. Halving the even factor first keeps k(k + 1)/2 within a byte.
    table = ((table + 1) >> 1) * (table | 1)
    table += _blacks(secrets, guesses)
    return table


def _marks(secrets: Codes, guesses: Codes) -> ReplyTable:
    """A peg's mark depends only on its colour, and on where else the guess has that colour.

    So thousands of words are of about a hundred kinds at each peg, and only one of each kind is marked.

    Example: against 121, the guess 112 has a green, and finds the spare 1 and the 2. GYY is 211 in base 3.
    >>> _marks(np.uint8([[0, 1, 0]]), np.uint8([[0, 0, 1]])).tolist()
    [[22]]
    """
    pegs = secrets.shape[1]
    table = np.zeros((len(guesses), len(secrets)), np.min_scalar_type(3**pegs))
    for peg, colors in enumerate(guesses.T):
        kinds = colors.astype(np.int64)
        for column in guesses.T:
            kinds = 2 * kinds + (column == colors)
        _, one_of_each, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
        table *= 3
        table += _marks_at(peg, secrets, guesses[one_of_each]).take(kind_of, axis=0)
    return table.T


def _marks_at(peg: int, secrets: Codes, guesses: Codes) -> NDArray[np.uint8]:
    """One peg's mark for [guess, secret]: 0 for grey, 1 for yellow, 2 for green.

    Yellow needs a copy of the colour in the secret that no earlier peg and no later green has claimed.
    """
    color = guesses[:, peg, None]
    is_copy, (colors, color_of) = guesses == color, np.unique(guesses[:, peg], return_inverse=True)
    copies = np.zeros((len(colors), len(secrets)), np.int8)
    for hidden in secrets.T:
        copies += (np.ascontiguousarray(hidden) == colors[:, None]).view(np.int8)
    spare = copies[color_of] - is_copy[:, :peg].sum(axis=1, dtype=np.int8, keepdims=True)
    for later in range(peg + 1, secrets.shape[1]):
        rows = is_copy[:, later].nonzero()[0]
        spare[rows] -= (secrets[:, later] == color[rows]).view(np.int8)
    is_green = secrets[:, peg] == color
    return np.asarray(is_green.view(np.uint8) + (is_green | (spare > 0)).view(np.uint8))


_TABLES = {Replies.PEGS: _key_pegs, Replies.BLACK: _blacks, Replies.BY_PEG: _marks}
