"""A budget for a command: its progress goes to standard error, and Ctrl-C cancels it."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from time import monotonic
from types import FrameType
from typing import TYPE_CHECKING

from fekr.cli.terminal.output import console, remark
from fekr.core.budget import Budget, Progress
from fekr.core.errors import OutOfBudgetError, StoppedError
from fekr.core.messages import msg

if TYPE_CHECKING:
    import rich.progress

_QUIET_SECONDS = 0.5
_SECONDS_TO_STOP = 1.0
_SECONDS_BETWEEN_LOG_LINES = 10


@contextmanager
def working(time_limit: float | None = None) -> Iterator[Budget]:
    """The first Ctrl-C asks the search for its best answer so far; the second does not wait for it."""
    meter = _Meter()
    budget = Budget(time_limit, meter.update)

    say = partial(copy_context().run, remark, msg("Stopping. Press Ctrl-C again not to wait."))
    patience = threading.Timer(_SECONDS_TO_STOP, say)  # Compiling cannot be cut short.
    patience.daemon = True

    def interrupt(number: int, frame: FrameType | None) -> None:
        if budget.cancelled:
            raise KeyboardInterrupt
        budget.cancel()
        patience.start()

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield budget
    except OutOfBudgetError as error:
        # An engine may blame the time, or the puzzle, for a search that Ctrl-C cut short.
        raise budget.ending() if budget.cancelled and not isinstance(error, StoppedError) else error from None
    finally:
        signal.signal(signal.SIGINT, usual)
        patience.cancel()
        meter.close()


class _Meter:
    """A bar on a terminal, an occasional line in a log, and nothing at all for quick work."""

    def __init__(self) -> None:
        self._on_terminal = sys.stderr.isatty()
        self._due = monotonic() + (_QUIET_SECONDS if self._on_terminal else _SECONDS_BETWEEN_LOG_LINES)
        self._bar: rich.progress.Progress | None = None

    def update(self, progress: Progress) -> None:
        if monotonic() < self._due:
            return
        if self._on_terminal:
            bar = self._bar = self._bar or _started_bar()
            bar.update(
                bar.task_ids[0], description=str(progress.note), completed=progress.done, total=progress.total
            )
        else:
            self._due = monotonic() + _SECONDS_BETWEEN_LOG_LINES
            remark(progress.note)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()


def _started_bar() -> "rich.progress.Progress":
    from rich import progress

    bar = progress.Progress(
        progress.BarColumn(bar_width=20),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=4,
    )
    bar.add_task("", total=None)
    bar.start()
    return bar
