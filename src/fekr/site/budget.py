"""A budget for a worker, which cannot hear from its page while Python runs, and so has to ask."""

from collections.abc import Callable
from time import monotonic

from fekr.core.budget import Budget, Progress

_SECONDS_BETWEEN_CHECKS = 0.05


class PolledBudget(Budget):
    """Now and then it passes any new progress to `check_in`, which says whether the work is still wanted."""

    def __init__(self, check_in: Callable[[Progress | None], bool]) -> None:
        super().__init__(on_progress=self._hear)
        self._check_in = check_in
        self._progress: Progress | None = None
        self._next_check = monotonic() + _SECONDS_BETWEEN_CHECKS

    def spend(self, steps: float = 1) -> bool:
        self._poll()
        return super().spend(steps)

    @property
    def overdue(self) -> bool:
        self._poll()
        return super().overdue

    def _hear(self, progress: Progress) -> None:
        self._progress = progress
        self._poll()

    def _poll(self) -> None:
        if monotonic() < self._next_check or self.cancelled:
            return
        progress, self._progress = self._progress, None
        if not self._check_in(progress):
            self.cancel()
        self._next_check = monotonic() + _SECONDS_BETWEEN_CHECKS
