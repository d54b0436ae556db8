"""The language and the theme that a request asks for."""

from starlette.requests import Request

from fekr.core.language import first_known

THEMES = ("light", "dark")


def language_of(request: Request) -> str:
    """The address's choice, else the one made earlier in this browser, else the browser's own."""
    chosen = [request.query_params.get("lang", ""), request.cookies.get("fekr-language", "")]
    return first_known([*chosen, *request.headers.get("accept-language", "").split(",")])


def theme_of(request: Request) -> str:
    theme = request.cookies.get("fekr-theme", "")
    return theme if theme in THEMES else "system"
