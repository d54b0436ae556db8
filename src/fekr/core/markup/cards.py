"""A value's card in a notebook: pictures, sentences and tables, cut to a size that a notebook can hold.

The `display` module of each package says what goes on the cards of its values:

>>> print(card([msg("Name")]).partition("</style>")[2])
<p>Name</p></div>
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from fekr.core.lesson import Block, Figure, Figures, Formula, Formulas, Omission, Table
from fekr.core.markup.html import block_html, inline_html, language_attributes, without_controls
from fekr.core.markup.svg import PAPER
from fekr.core.messages import Message, msg
from fekr.core.shown import MAX_CHARACTERS, Shown, in_brief
from fekr.core.values import readable

MAX_ROWS = 100

_TOO_LARGE = msg("It is too large to draw.")
_CUT = msg("The rest is too long to show here.")

# Text takes the colour of the notebook's theme. A picture is ink on paper, so it brings its paper along.
_STYLE = f"""<style>
.fekr {{ overflow-x: auto; line-height: 1.5 }}
.fekr :is(p, h3, h4, th, td, figcaption) {{ text-align: start !important }}
.fekr p {{ margin: .3em 0 !important; max-width: 48em; overflow-wrap: anywhere }}
.fekr table {{ margin: .5em 0 !important }}
.fekr pre {{ font-family: monospace !important; text-align: left; width: fit-content; margin: .5em 0 }}
.fekr .figures {{ display: flex; flex-wrap: wrap; align-items: start; gap: .8em; margin: .4em 0 }}
.fekr figure {{ margin: 0; max-width: calc(100% - 12px); display: grid; justify-items: start }}
.fekr figcaption {{ order: -1; font-size: .9em; opacity: .75 }}
.fekr svg {{ background: {PAPER}; padding: 6px; border-radius: 6px; max-width: 100%; height: auto }}
</style>"""


@dataclass(frozen=True)
class Heading:
    text: Message
    level: int = 4


Part: TypeAlias = Block | Heading
Draw: TypeAlias = Callable[[], str | None]
"""Gives SVG, or None for what is too large to draw."""


def card(parts: Iterable[Part]) -> str:
    """HTML, in the language in force. Parts past the size limit are never taken, so give them lazily."""
    body = without_controls("".join(_as_far_as_fits(parts)))
    # MathJax would take a user's text between two dollar signs for a formula.
    return f'<div class="fekr tex2jax_ignore mathjax_ignore" {language_attributes()}>{_STYLE}{body}</div>'


def drawing(draw: Draw, caption: Message | None = None) -> Block:
    return drawings([(draw, caption)])


def drawings(captioned: Iterable[tuple[Draw, Message | None]]) -> Block:
    """Side by side, as many as leave room for the sentences."""
    figures, room = list[Figure](), 0.9 * MAX_CHARACTERS
    for draw, caption in captioned:
        svg = draw()
        if svg is None or len(svg) > room:
            return Figures([*figures, _drawn("", _CUT)]) if figures else Omission(_TOO_LARGE)
        figures.append(_drawn(svg, caption))
        room -= len(svg)
    return Figures(figures)


def attributes(value: object) -> Block:
    """For a value that has neither a picture nor sentences: its `repr`, as a table."""
    told = in_brief(value) if isinstance(value, Shown) else {}
    return Table(list(told), [list(told.values())]) if told else Formulas([Formula(repr(value))])


def _drawn(svg: str, caption: Message | None) -> Figure:
    """A figure with no form as text, since a card is never shown in a terminal."""
    return Figure((), lambda: svg, caption)


def _as_far_as_fits(parts: Iterable[Part]) -> Iterator[str]:
    room = MAX_CHARACTERS
    for html in map(_html, parts):
        room -= len(html)
        if room < 0:
            yield block_html(Omission(_CUT))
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
