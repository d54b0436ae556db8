"""How much work a check may do, and what it says of a claim that would take more."""

from collections.abc import Iterator

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError, OutOfTimeError, StoppedError
from fekr.core.messages import Message, msg

TOO_HARD = msg("Checking that would take too long.")
NEEDS_TIME = msg("A longer time limit may confirm it.")
WAS_STOPPED = msg("The check was stopped first.")

BATCH_SIZE = 2**17
"""Entries of an array that are worked on at once, so that they stay in the processor's cache."""
_WORTH_WAITING_SECONDS = 300


class TooHardError(Exception):
    """A claim would take more work than a check is allowed."""


def require_time(seconds: float, budget: Budget) -> None:
    """Gives up at once on work that is forecast to outlast the budget, rather than when the time is gone."""
    if seconds <= budget.seconds_left:
        return
    raise TooHardError if seconds > _WORTH_WAITING_SECONDS else OutOfTimeError(NEEDS_TIME)


def why_unfinished(error: TooHardError | OutOfBudgetError) -> Message:
    if isinstance(error, TooHardError):
        return TOO_HARD
    return WAS_STOPPED if isinstance(error, StoppedError) else NEEDS_TIME


def batches(rows: int, row_size: int, budget: Budget) -> Iterator[slice]:
    """Goes through the rows of an array a few at a time, while the budget lasts."""
    step = 1 + BATCH_SIZE // row_size
    for start in range(0, rows, step):
        budget.require()
        yield slice(start, start + step)
