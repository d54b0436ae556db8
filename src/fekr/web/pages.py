"""The one HTML shell, and the files that it loads, which are looked up in a list made at the start."""

import hashlib
from http import HTTPStatus
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.web.assets import FILES, MEDIA_TYPES, STATIC, listed_puzzles, style_sheets
from fekr.web.catalogue import catalogue
from fekr.web.preferences import theme_of
from fekr.web.refusals import nothing_here

# Part of every file's address, so that a browser can keep the files until any of them changes.
_EDITION = hashlib.sha256(b"".join(FILES[name].read_bytes() for name in sorted(FILES))).hexdigest()[:12]


def page(request: Request, status: int = HTTPStatus.OK) -> Response:
    """Every page is the same shell. Its script reads the address and draws the rest."""
    language = current_language()
    shell = Template((STATIC / "page.html").read_text(encoding="utf-8"))
    links = (f'<link rel="stylesheet" href="/static/{_EDITION}/{name}" />' for name in style_sheets())
    html = shell.substitute(
        styles="".join(links),
        language=language,
        direction="rtl" if language in RIGHT_TO_LEFT else "ltr",
        theme=theme_of(request),
        edition=_EDITION,
    )
    return HTMLResponse(html, status)


async def static_file(request: Request) -> Response:
    if (path := FILES.get(request.path_params["name"])) is None:
        raise nothing_here()
    is_current = request.path_params["edition"] == _EDITION
    headers = {"Cache-Control": "max-age=31536000, immutable"} if is_current else None
    return Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix], headers=headers)


def messages(request: Request) -> Response:
    return JSONResponse(catalogue(current_language()))


def puzzles(request: Request) -> Response:
    return JSONResponse(listed_puzzles())
