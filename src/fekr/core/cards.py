"""A value's card in a notebook: pictures, sentences and tables, cut to a size that a notebook can hold.

The `display` module of each package says what goes on the cards of its values:

>>> print(card([msg("Name")]).partition("</style>")[2])
<p>Name</p></div>
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from fekr.core.html import block_html, inline_html, language_attributes, without_controls
from fekr.core.lesson import Block, Figure, Figures, Omission, Table
from fekr.core.messages import Message, msg
from fekr.core.svg import PAPER
from fekr.core.values import readable

MAX_CHARACTERS = 500_000
MAX_ROWS = 100

# Text takes the colour of the notebook's theme. A picture is ink on paper, so it brings its paper along.
_STYLE = f"""<style>
.fekr {{ max-height: 48em; overflow: auto; line-height: 1.5 }}
.fekr :is(p, h3, h4, th, td, figcaption) {{ text-align: start !important }}
.fekr p {{ margin: .3em 0 !important; max-width: 48em; overflow-wrap: anywhere }}
.fekr table {{ margin: .5em 0 !important }}
.fekr pre {{ text-align: left; width: fit-content; margin: .5em 0 !important }}
.fekr .figures {{ display: flex; flex-wrap: wrap; gap: .8em; margin: .4em 0 }}
.fekr figure {{ margin: 0; max-width: 100% }}
.fekr svg {{ background: {PAPER}; padding: 6px; border-radius: 6px; max-width: 100%; height: auto }}
</style>"""


@dataclass(frozen=True)
class Heading:
    text: Message
    level: int = 4


Part: TypeAlias = Block | Heading


def card(parts: Iterable[Part]) -> str:
    """In the language in force. Parts are taken only while there is room, so give them lazily."""
    body = without_controls("".join(_as_far_as_fits(parts)))
    # MathJax would take a user's text between two dollar signs for a formula.
    return f'<div class="fekr tex2jax_ignore mathjax_ignore" {language_attributes()}>{_STYLE}{body}</div>'


def drawing(draw: Callable[[], str | None], caption: Message | None = None) -> Block:
    """One picture. `draw` gives SVG, or None for what is too large to draw."""
    svg = draw()
    if svg is None or len(svg) > MAX_CHARACTERS:
        return Omission(msg("It is too large to draw."))
    return Figures([Figure((), lambda: svg, caption)])


def _as_far_as_fits(parts: Iterable[Part]) -> Iterator[str]:
    room = MAX_CHARACTERS
    for html in map(_html, parts):
        room -= len(html)
        if room < 0:
            yield block_html(Omission(msg("The rest is too long to show here.")))
            return
        yield html


def _html(part: Part) -> str:
    match part:
        case Heading(text, level):
            return f"<h{level}>{inline_html(text)}</h{level}>"
        case Table(_, rows) if len(rows) > MAX_ROWS:
            rest = msg("Rows shown: {shown} of {total}.", shown=MAX_ROWS, total=readable(len(rows)))
            return block_html(replace(part, rows=rows[:MAX_ROWS])) + block_html(Omission(rest))
    return block_html(part)
