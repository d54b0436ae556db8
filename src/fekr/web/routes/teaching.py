"""Lessons and worksheets."""

import secrets
from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from fekr import teach
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_named
from fekr.reading.sources import decode
from fekr.web import limits
from fekr.web.fields import Fields
from fekr.web.recent import Recent
from fekr.web.refusals import RefusedError
from fekr.web.routes.puzzles import ROUTES

# A worksheet is one file, so its styles and its font are inline. It has no script, and may run none.
_WORKSHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; frame-ancestors 'self'"
# The form keeps these when a file is chosen, but a teacher's own puzzles settle them.
_FOR_NEW_PUZZLES = {"count", "size", "presses", "difficulty"}


def lesson(fields: Fields, budget: Budget) -> Json:
    taught = ROUTES[puzzle_named(fields.text("puzzle")).name].lesson(fields, budget)
    return taught.to_page() | {"markdown": teach.markdown(taught)}


class Worksheets:
    """The latest few, kept so that the page can show, print and download them."""

    def __init__(self) -> None:
        self._sheets: Recent[str] = Recent(limits.MAX_OPEN_WORKSHEETS)

    def make(self, fields: Fields, budget: Budget) -> Json:
        puzzle = puzzle_named(fields.text("puzzle")).name
        options = ROUTES[puzzle].worksheet_options(fields)
        options |= fields.given(texts=["title"], numbers=["count", "seed"])
        if fields.has_file:
            options = {name: value for name, value in options.items() if name not in _FOR_NEW_PUZZLES}
            options["puzzles"] = decode(fields.file())
        name = secrets.token_hex(8)
        self._sheets.put(name, teach.worksheet(puzzle, options, budget=budget))
        return {"address": f"/worksheets/{name}"}

    def page(self, request: Request) -> Response:
        if (sheet := self._sheets.get(request.path_params["name"])) is None:
            raise RefusedError(HTTPStatus.NOT_FOUND, msg("There is nothing at this address."))
        return HTMLResponse(sheet, headers={"Content-Security-Policy": _WORKSHEET_POLICY})
