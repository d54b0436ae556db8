"""Turns an error into a status and its cause."""

from http import HTTPStatus

from starlette.responses import JSONResponse

from fekr.core.errors import FekrError, IllegalMoveError, LimitError, OutOfBudgetError
from fekr.core.messages import Message
from fekr.games.database import StoreError
from fekr.games.session import GameMovedOnError
from fekr.games.store import UnknownGameError
from fekr.web.prose import sentence


class RefusedError(FekrError):
    """A request that is wrong as HTTP, whatever puzzle it is about."""

    def __init__(self, status: HTTPStatus, message: Message) -> None:
        super().__init__(message)
        self.status = status


def refusal(error: FekrError) -> JSONResponse:
    return JSONResponse({"error": str(error.message), "spans": sentence(error.message)}, _status(error))


def _status(error: FekrError) -> HTTPStatus:
    match error:
        case RefusedError():
            return error.status
        case UnknownGameError():
            return HTTPStatus.NOT_FOUND
        case LimitError():
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        case GameMovedOnError():
            return HTTPStatus.PRECONDITION_FAILED
        case IllegalMoveError():
            return HTTPStatus.CONFLICT
        case OutOfBudgetError():
            return HTTPStatus.UNPROCESSABLE_ENTITY
        case StoreError():
            return HTTPStatus.FAILED_DEPENDENCY
    return HTTPStatus.BAD_REQUEST
