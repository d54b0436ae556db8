"""The one HTML shell, and the files that it loads, which are looked up in a list made at the start."""

import hashlib
from http import HTTPStatus
from pathlib import Path
from string import Template

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

import fekr.core
from fekr.app import catalogue, describe_puzzles
from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.games.puzzles import puzzle_names
from fekr.web.preferences import theme_of
from fekr.web.refusals import nothing_here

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
    styles = (f"css/{puzzle}.css" for puzzle in puzzle_names())
    links = (
        f'<link rel="stylesheet" href="/static/{_EDITION}/{name}" />' for name in styles if name in _FILES
    )
    html = shell.substitute(
        puzzle_styles="".join(links),
        language=language,
        direction=direction,
        theme=theme_of(request),
        status=int(status),
        edition=_EDITION,
    )
    return HTMLResponse(html, status)


async def static_file(request: Request) -> Response:
    if (path := _FILES.get(request.path_params["name"])) is None:
        raise nothing_here()
    is_current = request.path_params["edition"] == _EDITION
    headers = {"Cache-Control": "max-age=31536000, immutable"} if is_current else None
    return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix], headers=headers)


def messages(request: Request) -> Response:
    return JSONResponse(catalogue(current_language()))


def puzzles(request: Request) -> Response:
    """`drawn` says whether a puzzle has a script of its own."""
    return JSONResponse(
        [each | {"drawn": f"js/{each['name']}/puzzle.js" in _FILES} for each in describe_puzzles()]
    )
