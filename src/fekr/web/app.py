"""Every address that the server answers."""

from http import HTTPStatus

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from fekr.core.errors import FekrError
from fekr.core.messages import msg
from fekr.games.store import Store
from fekr.web import pages
from fekr.web.guards import Guard
from fekr.web.refusals import RefusedError, refusal
from fekr.web.routes import history, teaching
from fekr.web.routes.play import Play
from fekr.web.routes.puzzles import ROUTES
from fekr.web.tasks import Tasks, Work


def create_app(store: Store, tasks: Tasks) -> ASGIApp:
    play, worksheets = Play(store), teaching.Worksheets()
    work: dict[str, Work] = {
        "overview": lambda fields, budget: history.overview(store),
        "deal": play.deal,
        "resume": play.resume,
        "act": play.act,
        "hint": play.hint,
        "retry": play.retry,
        "review": lambda fields, budget: history.reviewed(play.game(fields), budget),
        "lesson": teaching.lesson,
        "worksheet": worksheets.make,
        **{f"{puzzle}/{name}": job for puzzle in ROUTES for name, job in ROUTES[puzzle].ANALYSES.items()},
    }
    routes = [
        *(Route(f"/api/{name}", tasks.endpoint(job), methods=["POST"]) for name, job in work.items()),
        Route("/api/tasks/{name}", tasks.progress),
        Route("/api/tasks/{name}", tasks.cancel, methods=["DELETE"]),
        Route("/api/messages", pages.messages),
        Route("/static/{edition}/{name:path}", pages.static_file),
        Route("/worksheets/{name}", worksheets.page),
        Route("/", pages.page),
        *(Route(f"/{puzzle}/{page}", pages.page) for puzzle in ROUTES for page in pages.PAGES),
    ]
    return Guard(Starlette(routes=routes, exception_handlers={FekrError: _refuse, HTTPException: _refuse}))


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, FekrError):
        return refusal(error)
    if isinstance(error, HTTPException) and error.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        problem = msg("This address does not take {method} requests.", method=request.method)
        return refusal(RefusedError(HTTPStatus.METHOD_NOT_ALLOWED, problem))
    if request.scope["path"].startswith("/api/"):
        return refusal(RefusedError(HTTPStatus.NOT_FOUND, msg("There is nothing at this address.")))
    return pages.page(request, HTTPStatus.NOT_FOUND)
