"""The one object that carries a search's limit, its cancelling and its progress."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import TypeVar

from fekr.core.errors import InputError, OutOfBudgetError, OutOfTimeError, StoppedError
from fekr.core.messages import Message, msg
from fekr.core.shown import Shown
from fekr.core.values import readable

Item = TypeVar("Item")

GRACE_SECONDS = 0.25


@dataclass(frozen=True)
class Progress(Shown, brief=("note", "done", "total")):
    """How far a search has come. `total` is None when the end is not known."""

    note: Message
    done: float = 0
    total: float | None = None


class Budget(Shown, brief=("seconds_left", "cancelled")):
    """Bounds a search by the clock, lets another thread cancel it, and hears its progress.

    With no `time_limit`, each search falls back on its own default.
    """

    def __init__(
        self, time_limit: float | None = None, on_progress: Callable[[Progress], None] | None = None
    ) -> None:
        if time_limit is not None and not (isinstance(time_limit, int | float) and time_limit >= 0):
            raise InputError(msg("A time limit is a number of seconds, 0 or more."))
        self._deadline = math.inf if time_limit is None else monotonic() + time_limit
        self._timed_by_caller = time_limit is not None
        self._on_progress = on_progress
        self._steps_left = math.inf
        self._cancelled_at = math.inf
        self._whole: Budget | None = None

    def cancel(self) -> None:
        """Ask the search to stop and hand in its best answer. Safe from a thread or a signal handler."""
        self._cancelled_at = min(self._cancelled_at, monotonic())

    @property
    def cancelled(self) -> bool:
        return self._cancelled_at < math.inf or (self._whole is not None and self._whole.cancelled)

    @property
    def seconds_left(self) -> float:
        return max(0.0, self._deadline - monotonic())

    def share(self, *, seconds: float | None = None, steps: float = math.inf) -> "Budget":
        """A part of this budget, for one stage of a search. What the part spends, the whole spends."""
        part = Budget(seconds, self._on_progress)
        part._deadline = min(part._deadline, self._deadline)
        part._timed_by_caller = self._timed_by_caller
        part._steps_left = steps
        part._whole = self
        return part

    def quietly(self) -> "Budget":
        """For one item of a loop that reports its own progress."""
        part = self.share()
        part._on_progress = None
        return part

    def spend(self, steps: float = 1) -> bool:
        """Count work done, and say whether the search may go on."""
        self._steps_left -= steps
        whole_lasts = self._whole is None or self._whole.spend(steps)
        return whole_lasts and self._steps_left >= 0 and monotonic() < min(self._deadline, self._cancelled_at)

    @property
    def exhausted(self) -> bool:
        return not self.spend(0)

    @property
    def overdue(self) -> bool:
        """Whether the time ended more than a moment ago. A small job may use that moment to finish."""
        if self._whole is not None and self._whole.overdue:
            return True
        return monotonic() >= min(self._deadline, self._cancelled_at) + GRACE_SECONDS

    def require(self, steps: float = 1) -> None:
        """`spend`, for work that has no partial answer to give."""
        if not self.spend(steps):
            raise self.ending()

    def require_in_time(self) -> None:
        """As `require`, for work that is mostly quick, and is worth finishing if it is."""
        if self.overdue:
            raise self.ending()

    def require_wanted(self) -> None:
        """As `require_in_time`, for work that only the caller may cut short, and no default limit."""
        if self._timed_by_caller or self.cancelled:
            self.require_in_time()

    def paced(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            self.require_in_time()
            yield item

    def ending(self, done: int = 0, total: int = 0) -> OutOfBudgetError:
        """Why the work ends here, with `done` of its `total` parts handed in."""
        if done:
            counts = {"done": readable(done), "total": readable(total)}
            if self.cancelled:
                return StoppedError(msg("Stopped after {done} of {total}.", **counts))
            return OutOfTimeError(msg("Time ran out after {done} of {total}.", **counts))
        if self.cancelled:
            return StoppedError(msg("Stopped before there was an answer."))
        return OutOfTimeError(msg("Time ran out before there was an answer."))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """For work that is all or nothing. If this budget ends, the error says so, whichever part met it."""
        try:
            yield
        except OutOfBudgetError as error:
            raise (self.ending() if self.exhausted else error) from None

    def report(self, note: Message, done: float = 0, total: float | None = None) -> None:
        if self._on_progress:
            self._on_progress(Progress(note, done, total))


def search_budget(
    budget: Budget | None,
    time_limit: float | None = None,
    *,
    seconds: float | None = None,
    steps: float = math.inf,
) -> Budget:
    """What a search may spend: the caller's time limit if there is one, else its default.

    Seeded work gives its default in `steps`, since the clock would make it unrepeatable.
    """
    whole = budget or Budget()
    if time_limit is not None:
        whole = whole.share(seconds=time_limit)
        whole._timed_by_caller = True
    return whole if whole._timed_by_caller else whole.share(seconds=seconds, steps=steps)


def batch(items: Iterable[Item], total: int, budget: Budget) -> Iterator[Item]:
    """Things made one by one. If the budget ends before all `total` are, the error says how many were."""
    done = 0
    try:
        for item in items:
            yield item
            done += 1
    except OutOfBudgetError:
        if budget.cancelled or (done and budget.exhausted):
            raise budget.ending(done, total) from None
        raise
