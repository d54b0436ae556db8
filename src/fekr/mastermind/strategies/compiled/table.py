"""The table of replies: all that the search knows of how a guess is scored."""

import numpy as np

from fekr.core.budget import Budget
from fekr.core.compiling.kernels import lean
from fekr.mastermind.scoring import ReplyTable
from fekr.mastermind.strategies.compiled.workspace import Numbers, Table
from fekr.mastermind.strategies.scorers import Scorer

_CACHE_LINE = 64
_SECRETS_AT_ONCE = 256
_GUESSES_AT_ONCE = 4096
_MOST_REPLIES_KEPT = 64


def make_table(scorer: Scorer, secrets: Numbers, guesses: Numbers, budget: Budget) -> Table:
    """`guesses` are sorted, and include the secrets. Raises `OutOfBudgetError` if the budget ends.

    Rows are padded to an odd number of cache lines, or a column would crowd into a few cache sets.
    """
    rules, as_guess = scorer.rules, guesses.searchsorted(secrets)
    win, columns = rules.win.number, None if len(guesses) == rules.guess_count else guesses
    width = ((len(guesses) - 1) // _CACHE_LINE + 1 | 1) * _CACHE_LINE
    replies = np.zeros((len(secrets), width), np.min_scalar_type(win))
    for start in range(0, len(secrets), _SECRETS_AT_ONCE):
        budget.require(0)
        batch = slice(start, start + _SECRETS_AT_ONCE)
        replies[batch, : len(guesses)] = scorer.replies(secrets[batch], columns)
    if win >= _MOST_REPLIES_KEPT:
        win = _renumber(replies, budget)
        replies[np.arange(len(secrets)), as_guess] = win
    highest_merit = win + 2  # Merits are kept in the table's type.
    return Table(replies.astype(np.min_scalar_type(highest_merit), copy=False), as_guess, len(guesses), win)


def _renumber(replies: ReplyTable, budget: Budget) -> int:
    """Each guess numbers its own classes from 0. Returns the first number that none of them uses.

    The search's cost grows with the range of the numbers, and no guess gets more than a few of 243 replies.

    Example: three secrets that give a guess the replies 200, 7 and 200 are in its classes 0, 1 and 0.
    """
    slots = np.full((2 ** max(8, (2 * len(replies)).bit_length()), 3), -1)
    most = 0
    for start in range(0, replies.shape[1], _GUESSES_AT_ONCE):
        budget.require(0)
        most = max(
            most, _number_classes(replies, start, min(start + _GUESSES_AT_ONCE, replies.shape[1]), slots)
        )
    return most


@lean
def _number_classes(replies: ReplyTable, start: int, stop: int, slots: Numbers) -> int:
    """`slots` is a hash table of (guess, reply, number), in which those of earlier guesses count as free."""
    most, mask = 0, len(slots) - 1
    for guess in range(start, stop):
        classes = 0
        for secret in range(len(replies)):
            reply = np.int64(replies[secret, guess])
            slot = reply & mask
            while slots[slot, 1] != reply and slots[slot, 0] == guess:
                slot = (slot + 1) & mask
            is_new = slots[slot, 0] != guess
            number = classes if is_new else slots[slot, 2]
            slots[slot, 0], slots[slot, 1], slots[slot, 2] = guess, reply, number
            replies[secret, guess] = number
            classes += is_new
        most = max(most, classes)
    return most
