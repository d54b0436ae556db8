"""Lays exercises out as one HTML page that needs no other file. All text is escaped on its way in."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from fekr.core.exercise import ExerciseSet
from fekr.core.language import in_numerals
from fekr.core.lesson import Block, Legend
from fekr.core.markup.html import block_html, inline_html, language_attributes, without_controls
from fekr.core.messages import Message, msg

_ARABIC_SCRIPT = re.compile("[\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc]")
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:"


def page(title: str, sheet: ExerciseSet, footnote: Message | None) -> str:
    """The puzzles, then the answer key on pages of its own, in the language in force."""
    heading = _own_words(title)
    blanks = "".join(f"<span>{inline_html(blank)}</span>" for blank in (msg("Name"), msg("Date")))
    body = [
        f'<header><h1>{heading}</h1><p class="blanks">{blanks}</p></header>',
        f'<section class="rules">{_blocks(sheet.rules)}</section>',
        _numbered("questions", ((each.title, each.question) for each in sheet.exercises)),
        '<section class="key">',
        f"<header><h2>{inline_html(msg('Answer key'))}</h2><p>{heading}</p>",
        f"{block_html(footnote) if footnote else ''}{_legends(sheet)}</header>",
        _numbered("answers", ((each.title, each.answer) for each in sheet.exercises)),
        "</section>",
    ]
    return without_controls(_document(title, "\n".join(body)))


def _document(title: str, body: str) -> str:
    style = files("fekr.teach").joinpath("worksheet.css").read_text(encoding="utf-8")
    return f"""<!doctype html>
<html {language_attributes()}>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title dir="auto">{escape(title)}</title>
<style>
{_font_face() if _ARABIC_SCRIPT.search(body) else ""}{style}</style>
</head>
<body>
{body}
</body>
</html>
"""


def _font_face() -> str:
    font = b64encode(files("fekr.core").joinpath("fonts/Vazirmatn.woff2").read_bytes()).decode()
    return (
        "/* Vazirmatn, by the Vazirmatn Project Authors, under the SIL Open Font License 1.1. */\n"
        "@font-face { font-family: Vazirmatn; font-weight: 100 900;\n"
        f"  src: url(data:font/woff2;base64,{font}) }}\n"
    )


def _legends(sheet: ExerciseSet) -> str:
    blocks = (block for exercise in sheet.exercises for block in exercise.answer)
    return "".join(dict.fromkeys(block_html(block) for block in blocks if isinstance(block, Legend)))


def _numbered(name: str, entries: Iterable[tuple[str, Sequence[Block]]]) -> str:
    items = (
        f"<li><h3>{in_numerals(str(number))}</h3>"
        f"{title and f'<h4>{_own_words(title)}</h4>'}{_blocks(blocks)}</li>\n"
        for number, (title, blocks) in enumerate(entries, start=1)
    )
    return f'<ol class="{name}">\n{"".join(items)}</ol>'


def _own_words(text: str) -> str:
    """A teacher's words may be in any language, so they set their own direction."""
    return f'<bdi dir="auto">{escape(text)}</bdi>'


def _blocks(blocks: Iterable[Block]) -> str:
    """A legend stands once, above the key."""
    return "".join(block_html(block) for block in blocks if not isinstance(block, Legend))
