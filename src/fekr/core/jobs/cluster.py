"""Workers on a Dask cluster. Dask itself reruns the tasks of a worker that dies."""

import threading
import uuid
from concurrent.futures import Future
from contextlib import suppress
from typing import Any

from fekr.core.budget import Budget
from fekr.core.jobs.workers import Work, WorkerError
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn

try:
    import distributed
except ImportError:
    raise WorkerError(
        msg(
            "A scheduler needs the extra fekr[cluster]. In Fekr's folder, install it with: {command}",
            command='pip install ".[cluster]"',
        )
    ) from None

_SECONDS_TO_CONNECT = 3
_SECONDS_BETWEEN_LOOKS = 0.25


class Cluster:
    def __init__(self, address: str) -> None:
        self._unreachable = WorkerError(
            msg("Cannot reach a Dask scheduler at {address}.", address=quoted(address, longest=200))
        )
        try:
            self._client = distributed.Client(
                address or "?", timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        except (OSError, ValueError):
            raise self._unreachable from None
        self._executor = self._client.get_executor(pure=False)
        self._cancelled = f"fekr-cancelled-{uuid.uuid4()}"
        if not self._client.nthreads():
            command = f"dask worker {address}"
            warn(msg("The scheduler has no workers yet. Start one with: {command}", command=command))

    @property
    def count(self) -> int:
        """Asked anew each time, since workers come and go."""
        try:
            return max(1, sum(self._client.nthreads().values()))
        except (OSError, RuntimeError, AttributeError):
            raise self._unreachable from None

    def submit(self, work: Work, task: Any, time_limit: float | None) -> Future[Any]:
        # In a closure, since Dask would look inside a task's lists and tuples for work of its own.
        cancelled = self._cancelled
        future: Future[Any] = self._executor.submit(lambda: _perform(work, task, time_limit, cancelled))
        return future

    def pass_on_notices(self) -> None:
        pass

    def cancel(self) -> None:
        if self._client.status == "running":
            with suppress(OSError):
                distributed.Event(self._cancelled, client=self._client).set()

    def close(self) -> None:
        self.cancel()
        self._client.close()


def _perform(work: Work, task: Any, time_limit: float | None, cancelled_name: str) -> Any:
    budget, finished = Budget(time_limit), threading.Event()
    cancelled = distributed.Event(cancelled_name, client=distributed.get_client())

    def obey() -> None:
        while not finished.wait(_SECONDS_BETWEEN_LOOKS):
            if cancelled.is_set():
                budget.cancel()

    threading.Thread(target=obey, daemon=True).start()
    try:
        return work(task, budget)
    finally:
        finished.set()
