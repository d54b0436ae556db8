"""Scores many codes at once. In arrays, a reply is a small number, counted up from no key pegs at all."""

from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.mastermind.rules import Code, Codes, Reply

Table: TypeAlias = NDArray[np.uint8]
"""Reply numbers, a row a secret and a column a guess."""


def reply_number(reply: Reply) -> int:
    key_pegs = reply.black + reply.white
    return key_pegs * (key_pegs + 1) // 2 + reply.black


@cache
def numbered_replies(pegs: int) -> tuple[Reply, ...]:
    """The reply that each number stands for. The last is the win."""
    return tuple(Reply(black, total - black) for total in range(pegs + 1) for black in range(total + 1))


def color_counts(codes: Codes, color: int) -> NDArray[np.uint8]:
    """How often a colour occurs in each code."""
    counts = np.zeros(len(codes), np.uint8)
    for column in codes.T:
        counts += (column == color).view(np.uint8)
    return counts


def reply_table(secrets: Codes, guesses: Codes) -> Table:
    """Scoring is symmetric, and quickest with the longer list as the guesses."""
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


def class_sizes(table: Table, pegs: int) -> NDArray[np.intp]:
    """For each guess (a row of the result), how many secrets give each reply."""
    guesses, replies = table.shape[1], len(numbered_replies(pegs))
    slots = table + np.arange(guesses) * replies
    return np.bincount(slots.ravel(), minlength=guesses * replies).reshape(guesses, replies)


def split_by(guess: Code, secrets: Codes) -> dict[Reply, int]:
    """How many of the secrets give each reply to a guess, for the replies that some secret gives."""
    sizes = np.bincount(replies_to(guess, secrets)).tolist()
    replies = numbered_replies(len(guess))
    return dict(sorted((replies[number], size) for number, size in enumerate(sizes) if size))
