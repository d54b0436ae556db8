"""Gives each refusal its HTTP status."""

from http import HTTPStatus

from starlette.responses import JSONResponse

from fekr import app
from fekr.core.errors import FekrError
from fekr.core.messages import Message, msg

_STATUSES = {
    "bad-request": HTTPStatus.BAD_REQUEST,
    "unknown-game": HTTPStatus.NOT_FOUND,
    "moved-on": HTTPStatus.PRECONDITION_FAILED,
    "illegal-move": HTTPStatus.CONFLICT,
    "no-board": HTTPStatus.UNPROCESSABLE_ENTITY,
    "past-limit": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "out-of-budget": HTTPStatus.UNPROCESSABLE_ENTITY,
    "store-failed": HTTPStatus.FAILED_DEPENDENCY,
}


class RefusedError(FekrError):
    """A request that is wrong as HTTP, whatever puzzle it is about."""

    def __init__(self, status: HTTPStatus, message: Message) -> None:
        super().__init__(message)
        self.status = status


def nothing_here() -> RefusedError:
    return RefusedError(HTTPStatus.NOT_FOUND, msg("There is nothing at this address."))


def refusal(error: FekrError) -> JSONResponse:
    refused = app.refusal(error)
    return JSONResponse(
        refused, error.status if isinstance(error, RefusedError) else _STATUSES[refused["kind"]]
    )
