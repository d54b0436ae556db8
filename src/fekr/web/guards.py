"""What every request passes first. Any site that the user visits can aim requests at 127.0.0.1."""

import re
from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fekr.core.language import speaking
from fekr.core.messages import msg
from fekr.web.preferences import language_of
from fekr.web.refusals import RefusedError, refusal

# Against DNS rebinding, whose requests bear the attacker's host name. Any port will do, so a tunnel works.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)

SAFE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Refuses strangers, answers in the request's language, and gives every response the safe headers."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in SAFE_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        request = Request(scope)
        with speaking(language_of(request)):
            try:
                _check_sender(request)
            except RefusedError as error:
                await refusal(error)(scope, receive, send_with_headers)
            else:
                await self._app(scope, receive, send_with_headers)


def _check_sender(request: Request) -> None:
    host = request.headers.get("host", "")
    if not _OWN_HOST.fullmatch(host):
        raise RefusedError(HTTPStatus.FORBIDDEN, msg("Fekr answers only at 127.0.0.1 and localhost."))
    own_origin = f"http://{host}"
    is_foreign = request.headers.get("origin", own_origin) != own_origin
    # Another site may link to a page, but it has no business with the JSON routes.
    if request.scope["path"].startswith("/api/"):
        is_foreign |= request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")
    if is_foreign:
        raise RefusedError(HTTPStatus.FORBIDDEN, msg("Fekr answers only its own pages."))
