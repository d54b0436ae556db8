"""The JSON object that a page sends, read within the limits."""

import asyncio
import json
from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.web import limits
from fekr.web.refusals import RefusedError


async def read_fields(request: Request, longest: int) -> Json:
    # Against cross-site requests: this type needs a CORS preflight, which this server never grants.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, msg("Send the request as application/json."))
    return _parse(await _read_body(request, longest))


async def _read_body(request: Request, longest: int) -> bytes:
    what = msg("bytes in a request")
    check_limit(int(request.headers.get("content-length", 0)), longest, what)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                check_limit(len(body), longest, what)
    except (TimeoutError, ClientDisconnect):
        raise RefusedError(HTTPStatus.REQUEST_TIMEOUT, msg("The request did not arrive in time.")) from None
    return bytes(body)


def _parse(body: bytes) -> Json:
    try:
        values = json.loads(body)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict) or any(isinstance(value, dict | list) for value in values.values()):
        raise InputError(msg("A request is one JSON object of texts, numbers and switches."))
    return values
