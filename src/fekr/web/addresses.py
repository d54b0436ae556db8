"""Every address that the server answers."""

from functools import partial
from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from fekr.app import App, pages_of
from fekr.core.budget import Budget
from fekr.core.errors import FekrError
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_names
from fekr.web import limits, pages
from fekr.web.guards import Guard
from fekr.web.refusals import RefusedError, nothing_here, refusal
from fekr.web.tasks import Tasks
from fekr.web.worksheets import Worksheets


def over_http(app: App, tasks: Tasks) -> ASGIApp:
    worksheets = Worksheets()

    def answer(route: str, fields: Json, budget: Budget) -> Json:
        answered = app.answer(route, fields, budget)
        return worksheets.keep(answered) if route == "worksheet" else answered

    def posted(route: str) -> Route:
        longest = limits.longest_request(route)
        return Route(f"/api/{route}", tasks.endpoint(partial(answer, route), longest), methods=["POST"])

    routes = [
        *map(posted, app.routes),
        Route("/api/tasks/{name}", tasks.progress),
        Route("/api/tasks/{name}", tasks.cancel, methods=["DELETE"]),
        Route("/api/messages", pages.messages),
        Route("/api/puzzles", pages.puzzles),
        Route("/static/{edition}/{name:path}", pages.static_file),
        Route("/worksheets/{name}", worksheets.page),
        Route("/", pages.page),
        *(Route(f"/{puzzle}/{page}", pages.page) for puzzle in puzzle_names() for page in pages_of(puzzle)),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={FekrError: _refuse, HTTPException: _refuse}))


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, FekrError):
        return refusal(error)
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        problem = msg("This address does not take {method} requests.", method=request.method)
        return refusal(RefusedError(HTTPStatus.METHOD_NOT_ALLOWED, problem))
    if request.scope["path"].startswith("/api/"):
        return refusal(nothing_here())
    return pages.page(request, HTTPStatus.NOT_FOUND)
