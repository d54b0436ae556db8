"""Runs each request's work in a thread, where the page can watch it and stop it.

The page names its request in an `X-Task` header, and uses that name to ask for progress or to cancel.
"""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus
from typing import TypeAlias

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from fekr.app.prose import progress_note
from fekr.core.budget import Budget, Progress
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.web import limits
from fekr.web.bodies import read_fields
from fekr.web.refusals import RefusedError

Work: TypeAlias = Callable[[Json, Budget], Json]


class Task:
    def __init__(self, name: str | None) -> None:
        self.name = name
        self.budget = Budget(on_progress=self._hear_progress)
        self.progress: Progress | None = None

    def run(self, work: Work, fields: Json) -> Response:
        return JSONResponse(work(fields, self.budget))

    def _hear_progress(self, progress: Progress) -> None:
        self.progress = progress


class Tasks:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(limits.MAX_RUNNING, thread_name_prefix="fekr")
        self._running: set[Task] = set()

    def endpoint(self, work: Work, longest_body: int) -> Callable[[Request], Awaitable[Response]]:
        async def answer(request: Request) -> Response:
            fields = await read_fields(request, longest_body)
            if len(self._running) >= limits.MAX_RUNNING:
                raise RefusedError(
                    HTTPStatus.TOO_MANY_REQUESTS, msg("Fekr is busy with other work. Try again in a moment.")
                )
            return await self._run(work, fields, request)

        return answer

    async def progress(self, request: Request) -> Response:
        """Null until the work has something to report, and again once it is over."""
        reports = (task.progress for task in self._named(request))
        if (report := next(reports, None)) is None:
            return JSONResponse(None)
        return JSONResponse(progress_note(report))

    async def cancel(self, request: Request) -> Response:
        """The request itself then gets the best answer found so far, if there is one."""
        for task in self._named(request):
            task.budget.cancel()
        return JSONResponse(None)

    def cancel_all(self) -> None:
        for task in self._running:
            task.budget.cancel()

    def _named(self, request: Request) -> list[Task]:
        return [task for task in self._running if task.name == request.path_params["name"]]

    async def _run(self, work: Work, fields: Json, request: Request) -> Response:
        task = Task(request.headers.get("x-task"))
        self._running.add(task)
        watcher = asyncio.create_task(_cancel_when_unwanted(task, request))
        try:
            in_language = contextvars.copy_context().run
            return await asyncio.wrap_future(self._threads.submit(in_language, task.run, work, fields))
        finally:
            watcher.cancel()
            self._running.remove(task)


async def _cancel_when_unwanted(task: Task, request: Request) -> None:
    """Work ends when its time is up, or when its page is closed or has asked something else."""
    try:
        async with asyncio.timeout(limits.SECONDS_TO_ANSWER):
            while (await request.receive())["type"] != "http.disconnect":
                pass
    except TimeoutError:
        pass
    task.budget.cancel()
