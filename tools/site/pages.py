"""What the server would work out for each request, written down once: the HTML, and each language's data."""

import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from fekr.app import pages_of
from fekr.app.fields import to_fields
from fekr.core.budget import Budget
from fekr.core.language import LANGUAGES, RIGHT_TO_LEFT, speaking
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_named, puzzle_names
from fekr.site import words
from fekr.web.assets import STATIC, listed_puzzles
from fekr.web.catalogue import catalogue
from tools.catalogues import messages_in

ROOT = "{root}"
"""Stands for the relative path from a page to the site's root, such as `../../`."""

_DIRECTIONS = {language: "rtl" if language in RIGHT_TO_LEFT else "ltr" for language in LANGUAGES}


def page_paths() -> list[str]:
    return ["", *(f"{puzzle}/{page}" for puzzle in puzzle_names() for page in pages_of(puzzle))]


def shell(edition: str) -> str:
    """Every page's HTML, with `ROOT` still to fill in."""
    template = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return template.substitute(
        root=ROOT,
        static=f"{ROOT}static/{edition}",
        directions=escape(json.dumps(_DIRECTIONS)),
        unloaded="".join(map(_unloaded, LANGUAGES)),
    )


def page_data(language: str) -> Json:
    """The script's own messages are enough, since Python translates the rest."""
    whole = catalogue(language)
    used = {
        template: forms for template, forms in whole["messages"].items() if template in _scripts_messages()
    }
    with speaking(language):
        puzzles = [each | {"openings": _openings(each["name"])} for each in listed_puzzles()]
    return {"catalogue": whole | {"messages": used}, "puzzles": puzzles}


def manifest(edition: str) -> Json:
    icons = [
        {"src": f"static/{edition}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return {"name": "Fekr", "start_url": ".", "scope": ".", "display": "standalone", "icons": icons}


@cache
def _scripts_messages() -> set[str]:
    found = (message for path in STATIC.rglob("*.js") for message in messages_in(path))
    return {message if isinstance(message, str) else message[0] for message in found}


def _unloaded(language: str) -> str:
    """For a page whose script has not come. It cannot know its reader's language, so it has them all."""
    with speaking(language):
        problem, again = escape(str(words.NOT_LOADED)), escape(str(words.TRY_AGAIN))
    return f'<p lang="{language}" dir="{_DIRECTIONS[language]}">{problem} <a href="">{again}</a></p>'


def _openings(name: str) -> list[Json]:
    """How a game looks before its first move, by default and under each preset."""
    puzzle = puzzle_named(name)
    openings = []
    for chosen in [{}, *(chosen for _, chosen in puzzle.options.presets)]:
        options = {option.name: value for option, value in chosen.items()}
        shown = puzzle.show(puzzle.deal(options | {"seed": 0}, Budget()))
        shown.pop("effects", None)  # Lights Out's table of buttons is large, and a sketch does without it.
        openings.append({"options": to_fields(chosen), "shown": shown})
    return openings
