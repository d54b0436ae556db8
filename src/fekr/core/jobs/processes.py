"""Workers on this machine. They are spawned, never forked, so they behave alike on every system."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any

from fekr.core.budget import Budget, search_budget
from fekr.core.compiling.compiler import collect_garbage_rarely
from fekr.core.errors import WorkerError
from fekr.core.jobs.parcels import pack, perform
from fekr.core.jobs.workers import Work
from fekr.core.messages import Message, msg
from fekr.core.notices import listening, notify

_WINDOWS_MAX_WORKERS = 61

# In a worker: its budget, and the pipe that takes its notices to the parent.
_workers_budget = Budget()
_telling: Connection


class Processes:
    """The parent closes one pipe to cancel the workers' budgets, and another to make them exit.

    Unlike an event, a pipe has no lock for a killed worker to hold, and it closes if the parent is killed.
    """

    def __init__(self, count: int) -> None:
        if getattr(multiprocessing.current_process(), "_inheriting", False):
            sys.exit(1)  # A worker is importing a script that has no guard. The parent will say so, once.
        self.count = min(count, _WINDOWS_MAX_WORKERS) if sys.platform == "win32" else count
        self._cancelling, self._keep_working = multiprocessing.Pipe(duplex=False)
        self._leaving, self._keep_alive = multiprocessing.Pipe(duplex=False)
        self._hearing, self._telling = multiprocessing.Pipe(duplex=False)
        self._heard: list[Message] = []
        self._pool = self._new_pool()

    def submit(self, work: Work, task: Any, time_limit: float | None) -> Future[Any]:
        parcel = pack(work, task, shares_main=_main_can_be_imported())
        with _ctrl_c_held_back(), _no_false_script():
            try:
                return self._pool.submit(_perform, parcel, time_limit)
            except BrokenExecutor:
                self._pool = self._new_pool()
        return self.submit(work, task, time_limit)

    def result(self, future: Future[Any]) -> Any:
        return future.result()

    def keep_dying(self) -> WorkerError:
        return WorkerError(
            msg(
                "The workers keep dying. The work may be crashing them, or memory may be short: "
                "try fewer jobs. In a script, start parallel work under {guard}.",
                guard='if __name__ == "__main__"',
            )
        )

    def pass_on_notices(self) -> None:
        while self._hearing.poll():
            if (notice := self._hearing.recv()) not in self._heard:
                self._heard.append(notice)
                notify(notice)

    def cancel(self) -> None:
        self._keep_working.close()

    def close(self) -> None:
        self.cancel()
        self._keep_alive.close()
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        spawning = multiprocessing.get_context("spawn")
        pipes = (self._cancelling, self._leaving, self._telling)
        return ProcessPoolExecutor(self.count, spawning, _start_worker, pipes)


def _main_can_be_imported() -> bool:
    """Not in a notebook, at the prompt or under `python -c`. A worker skips a package's `__main__` too."""
    script = Path(getattr(sys.modules["__main__"], "__file__", None) or "")
    return script.is_file() and script.stem != "__main__"


@contextmanager
def _no_false_script() -> Iterator[None]:
    """A new worker runs the main script's file, and dies if that is "<stdin>"."""
    main = vars(sys.modules["__main__"])
    script = main.get("__file__")
    if not script or Path(script).is_file():
        yield
        return
    main["__file__"] = None
    try:
        yield
    finally:
        main["__file__"] = script


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new worker inherits the mask, so Ctrl-C cannot catch it before it has chosen to ignore it."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _start_worker(cancelling: Connection, leaving: Connection, telling: Connection) -> None:
    def obey() -> None:
        wait([cancelling])
        _workers_budget.cancel()
        wait([leaving])
        os._exit(0)

    global _telling
    _telling = telling
    collect_garbage_rarely()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=obey, daemon=True).start()


def _perform(parcel: bytes, time_limit: float | None) -> Any:
    with listening(_telling.send):
        return perform(parcel, search_budget(_workers_budget, time_limit))
