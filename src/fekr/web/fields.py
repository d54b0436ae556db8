"""The JSON object that a page sends, read within the limits and a field at a time."""

import asyncio
import base64
import json
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any

from starlette.requests import ClientDisconnect, Request

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.text import read_number
from fekr.core.values import Json
from fekr.web import limits
from fekr.web.refusals import RefusedError


class Fields:
    """Most fields come from the page's address, so numbers and switches may be written as text."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = {name: value for name, value in values.items() if value not in (None, "")}
        self.has_file = values.get("file") is not None

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def text(self, name: str) -> str:
        if name not in self:
            raise _missing(name)
        if not isinstance(text := self._values[name], str):
            raise InputError(msg("The field {name} must be text.", name=name))
        return text

    def number(self, name: str) -> int:
        if name not in self:
            raise _missing(name)
        return read_number(str(self._values[name]), msg("the field {name}", name=name))

    def switch(self, name: str) -> bool:
        return self._values.get(name, False) not in (False, "0", "false")

    def given(self, *, texts: Iterable[str] = (), numbers: Iterable[str] = ()) -> Json:
        """Those of these fields that the request has."""
        return {name: self.text(name) for name in texts if name in self} | {
            name: self.number(name) for name in numbers if name in self
        }

    def file(self) -> bytes:
        """A file's own bytes, sent as Base64, so that it is decoded as the commands would decode it."""
        encoded = "" if self.has_file and "file" not in self else self.text("file")
        try:
            return base64.b64decode(encoded, validate=True)
        except ValueError:
            raise InputError(msg("The field {name} must be a file in Base64.", name="file")) from None


async def read_fields(request: Request) -> Fields:
    # A form on another site cannot send this type without asking first, and is never told yes.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise RefusedError(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, msg("Send the request as application/json."))
    return Fields(_parse(await _read_body(request)))


async def _read_body(request: Request) -> bytes:
    what = msg("bytes in a request")
    check_limit(int(request.headers.get("content-length", 0)), limits.MAX_REQUEST_BYTES, what)
    body = bytearray()
    try:
        async with asyncio.timeout(limits.SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                check_limit(len(body), limits.MAX_REQUEST_BYTES, what)
    except (TimeoutError, ClientDisconnect):
        raise RefusedError(HTTPStatus.REQUEST_TIMEOUT, msg("The request did not arrive in time.")) from None
    return bytes(body)


def _parse(body: bytes) -> dict[str, Any]:
    try:
        values = json.loads(body)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict) or any(isinstance(value, dict | list) for value in values.values()):
        raise InputError(msg("A request is one JSON object of texts, numbers and switches."))
    return values


def _missing(name: str) -> InputError:
    return InputError(msg("The request has no field {name}.", name=name))
