"""Blocks as plain HTML, for worksheets and notebooks. All text is escaped on its way in."""

import re
from collections.abc import Iterable
from html import escape

from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.lesson import Block, Figure, Figures, Formulas, Legend, Omission, Table, spans_of
from fekr.core.messages import Message, Value

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def language_attributes() -> str:
    language = current_language()
    return f'lang="{language}" dir="{"rtl" if language in RIGHT_TO_LEFT else "ltr"}"'


def without_controls(html: str) -> str:
    return _CONTROLS.sub("", html)


def block_html(block: Block) -> str:
    match block:
        case Message():
            return f"<p>{inline_html(block)}</p>"
        case Legend(drawn):
            return block_html(drawn)
        case Omission(message):
            return f"<p><i>{inline_html(message)}</i></p>"
        case Formulas():
            lines = "\n".join(block.aligned())
            return f'<pre dir="ltr">{escape(lines)}</pre>'
        case Table(headings, rows):
            return f"<table>{_row('th', headings)}{''.join(_row('td', row) for row in rows)}</table>"
        case Figures(figures):
            return f'<div class="figures">{"".join(map(_figure, figures))}</div>'


def inline_html(value: Value) -> str:
    return "".join(
        f'<bdi dir="ltr">{escape(span.text)}</bdi>' if span.literal else escape(span.text)
        for span in spans_of(value)
    )


def _row(tag: str, entries: Iterable[Value]) -> str:
    return f"<tr>{''.join(f'<{tag}>{inline_html(entry)}</{tag}>' for entry in entries)}</tr>"


def _figure(figure: Figure) -> str:
    caption = f"<figcaption>{inline_html(figure.caption)}</figcaption>" if figure.caption else ""
    return f"<figure>{figure.svg()}{caption}</figure>"
