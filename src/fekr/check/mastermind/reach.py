"""Gives up at once on work that plainly will not finish, rather than when the time is gone.

The forecasts are rough fits to measurements, and err on the low side. They decide only what is tried.
"""

from fekr.check.report import TooHardError
from fekr.core.budget import Budget
from fekr.core.errors import OutOfTimeError
from fekr.core.messages import msg

_WORTH_WAITING_SECONDS = 600


def search_seconds(secrets: int, guesses: int) -> float:
    """To prove a least total: about 2 for the classic game, and 80 with a seventh colour."""
    return 2 * (secrets**2 * guesses / 1296**3) ** 2


def rating_seconds(secrets: int, guesses: int) -> float:
    """To rate every guess at every node of a tree."""
    return secrets * guesses / 20_000_000


def require_time(seconds: float, budget: Budget) -> None:
    if seconds <= budget.seconds_left:
        return
    if seconds > _WORTH_WAITING_SECONDS:
        raise TooHardError
    raise OutOfTimeError(msg("Time ran out before there was an answer."))
