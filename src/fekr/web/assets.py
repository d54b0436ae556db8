"""The pages' own files, as the server sends them and the static site bundles them."""

from pathlib import Path

import fekr.core
from fekr.app import describe_puzzles
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_names

STATIC = Path(__file__).with_name("static")
FONT = Path(fekr.core.__file__).with_name("fonts") / "Vazirmatn.woff2"

# Spelled out, since the Windows registry often calls a script plain text, which a browser will not run.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
FILES = {
    FONT.name: FONT,
    **{path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in MEDIA_TYPES},
}


def style_sheets() -> list[str]:
    """In the order of the cascade."""
    names = [
        "tokens",
        "shell",
        "desk",
        "controls",
        "prose",
        "grid",
        *puzzle_names(),
        "lights-shapes",
        "lights-editor",
        "letters",
        "picture",
        "pages",
        "confirmation",
        "teaching",
    ]
    return [sheet for name in names if (sheet := f"css/{name}.css") in FILES]


def listed_puzzles() -> list[Json]:
    """`drawn` says whether a puzzle has a script of its own."""
    return [each | {"drawn": f"js/{each['name']}/puzzle.js" in FILES} for each in describe_puzzles()]
