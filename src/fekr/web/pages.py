"""The one HTML shell, and the files that it loads, which are looked up in a list made at the start."""

import hashlib
from http import HTTPStatus
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

import fekr.core
from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.messages import msg
from fekr.web.catalogue import catalogue
from fekr.web.preferences import theme_of
from fekr.web.refusals import RefusedError

PAGES = ("play", "analyse", "review", "lesson", "worksheet")
"""Each puzzle has these, at `/PUZZLE/PAGE`."""

_STATIC = Path(__file__).with_name("static")
_FONT = Path(fekr.core.__file__).with_name("fonts") / "Vazirmatn.woff2"

# Spelled out, since the Windows registry often calls a script plain text, which a browser will not run.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
_FILES = {
    _FONT.name: _FONT,
    **{
        path.relative_to(_STATIC).as_posix(): path
        for path in _STATIC.rglob("*")
        if path.suffix in _MEDIA_TYPES
    },
}
# Part of every file's address, so that a browser can keep the files until any of them changes.
_EDITION = hashlib.sha256(b"".join(_FILES[name].read_bytes() for name in sorted(_FILES))).hexdigest()[:12]


def page(request: Request, status: int = HTTPStatus.OK) -> Response:
    """Every page is the same shell. Its script reads the address and draws the rest."""
    language = current_language()
    shell = Template((_STATIC / "page.html").read_text(encoding="utf-8"))
    direction = "rtl" if language in RIGHT_TO_LEFT else "ltr"
    html = shell.substitute(
        language=language, direction=direction, theme=theme_of(request), status=int(status), edition=_EDITION
    )
    return HTMLResponse(html, status)


async def static_file(request: Request) -> Response:
    if (path := _FILES.get(request.path_params["name"])) is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, msg("There is nothing at this address."))
    is_current = request.path_params["edition"] == _EDITION
    headers = {"Cache-Control": "max-age=31536000, immutable"} if is_current else None
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix], headers=headers)


def messages(request: Request) -> Response:
    return JSONResponse(catalogue(current_language()))
