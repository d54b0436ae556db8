"""Hands tasks to workers, resubmits those that a dead worker lost, and yields the results in order."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any, TypeVar

from fekr.core.budget import Budget
from fekr.core.jobs.workers import Work, WorkerError, Workers
from fekr.core.messages import msg
from fekr.core.options import read_count

Task = TypeVar("Task")
Result = TypeVar("Result")

MAX_JOBS = 256

_TASKS_A_WORKER = 2
_RESULTS_HELD_BACK = 4096
_RETRIES_A_TASK = 5
_SECONDS_TO_HAND_IN = 3


def run_jobs(
    work: Callable[[Task, Budget], Result],
    tasks: Iterable[Task],
    *,
    jobs: int = 1,
    scheduler: str | None = None,
    budget: Budget,
) -> Iterator[Result]:
    """The results of a module-level `work`, once each and in the order of the tasks, wherever they ran.

    When the budget ends, no more tasks are handed out, and those under way hand in what they have.
    """
    jobs = read_count(jobs, MAX_JOBS, msg("jobs"))
    if jobs == 1 and scheduler is None:
        return (work(task, budget) for task in takewhile(lambda _: not budget.exhausted, tasks))
    if scheduler is None:
        from fekr.core.jobs.processes import Processes

        return _run_on(Processes(jobs), work, iter(tasks), budget)
    from fekr.core.jobs.cluster import Cluster

    return _run_on(Cluster(scheduler), work, iter(tasks), budget)


@dataclass
class _Job:
    task: Any
    future: Future[Any]
    losses: int = 0

    @property
    def is_lost(self) -> bool:
        future = self.future
        return future.cancelled() or (future.done() and isinstance(future.exception(), BrokenExecutor))


def _run_on(workers: Workers, work: Work, tasks: Iterator[Any], budget: Budget) -> Iterator[Any]:
    def submit(task: Any) -> Future[Any]:
        return workers.submit(work, task, None if budget.seconds_left == math.inf else budget.seconds_left)

    queue: deque[_Job] = deque()
    with closing(workers):
        while not budget.exhausted:
            _retry_the_lost(queue, submit)
            room = _TASKS_A_WORKER * workers.count - len(_unfinished(queue))
            room = min(room, _RESULTS_HELD_BACK - len(queue))
            queue.extend(_Job(task, submit(task)) for task in islice(tasks, max(room, 0)))
            if not queue:
                return
            wait(_unfinished(queue), timeout=0.1, return_when=FIRST_COMPLETED)
            workers.pass_on_notices()
            yield from _ready(queue)
        workers.cancel()
        wait(_unfinished(queue), timeout=_SECONDS_TO_HAND_IN)
        yield from _ready(queue)


def _unfinished(queue: Iterable[_Job]) -> list[Future[Any]]:
    return [job.future for job in queue if not job.future.done()]


def _ready(queue: deque[_Job]) -> Iterator[Any]:
    while queue and queue[0].future.done() and not queue[0].is_lost:
        yield queue.popleft().future.result()


def _retry_the_lost(queue: Iterable[_Job], submit: Callable[[Any], Future[Any]]) -> None:
    for job in (job for job in queue if job.is_lost):
        job.losses += 1
        if job.losses > _RETRIES_A_TASK:
            problem = msg(
                "The workers keep dying. Memory may be short: try fewer jobs. "
                "In a script, start parallel work under {guard}.",
                guard='if __name__ == "__main__"',
            )
            raise WorkerError(problem)
        job.future = submit(job.task)
