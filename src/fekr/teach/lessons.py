"""Lays a lesson out as Markdown. Figures come as text, since few viewers of Markdown show inline SVG."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fekr.core.errors import wrong_type
from fekr.core.language import RIGHT_TO_LEFT, current_language, in_numerals, remembering, speaking
from fekr.core.lesson import Block, Figures, Formulas, Legend, Lesson, Omission, Table, spans_of
from fekr.core.messages import Message, Span, Value, msg
from fekr.core.shown import MAX_CHARACTERS, Document, card_of
from fekr.core.values import Answer

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$&]")
_RELATION = re.compile(" [=≡] ")


class Markdown(Document):
    """A notebook lays it out itself, but always from the left. A right-to-left lesson shows its card."""

    _right_to_left: Lesson[Answer] | None = None

    def _repr_html_(self) -> str | None:
        if (lesson := self._right_to_left) is None:
            return None
        with speaking(lesson.language):
            return card_of(lesson)

    def _repr_markdown_(self) -> str | None:
        return str(self) if len(self) <= MAX_CHARACTERS and not self._right_to_left else None


def markdown(lesson: Lesson[Answer]) -> Markdown:
    """The lesson in the language in force, or else in the one that it was made in."""
    if not isinstance(lesson, Lesson):
        raise wrong_type(msg("a lesson from {function}", function="explain"), lesson)
    with remembering(lesson.language):
        paragraphs = [f"# {_prose(lesson.title)}"]
        for number, (title, blocks) in enumerate(lesson.in_print(), start=1):
            paragraphs.append(f"## {in_numerals(str(number))}. {_prose(title)}")
            paragraphs += [paragraph for block in blocks for paragraph in _paragraphs(block)]
        text = Markdown("\n\n".join(paragraphs) + "\n")
        if _runs_right_to_left():
            text._right_to_left = replace(lesson, language=current_language())
    return text


def _paragraphs(block: Block) -> Iterator[str]:
    match block:
        case Message():
            yield _prose(block)
        case Legend(written=message):
            yield _prose(message)
        case Omission(message):
            yield f"> {_prose(message)}"
        case Formulas():
            yield _fenced(block.aligned())
        case Table(headings, rows):
            yield "\n".join([_row(headings), "|---" * len(headings) + "|", *map(_row, rows)])
        case Figures(figures):
            for figure in figures:
                if figure.caption:
                    yield _prose(figure.caption)
                yield _fenced(figure.text)


def _row(entries: Iterable[Value]) -> str:
    return f"| {' | '.join(map(_inline, entries))} |"


def _fenced(lines: Iterable[str]) -> str:
    return "\n".join(["```text", *lines, "```"])


def _prose(message: Message) -> str:
    """A viewer takes a paragraph's direction from its first letter, which may be a variable's."""
    spans = (_span(_unbroken(span)) for span in spans_of(message))
    return "\N{RIGHT-TO-LEFT MARK}" * _runs_right_to_left() + "".join(spans)


def _unbroken(span: Span) -> Span:
    """A formula in a sentence stays on one line. A list of cells may wrap."""
    is_formula = span.literal and _RELATION.search(span.text)
    return replace(span, text=span.text.replace(" ", "\N{NO-BREAK SPACE}")) if is_formula else span


def _inline(value: Value) -> str:
    return "".join(map(_span, spans_of(value)))


def _span(span: Span) -> str:
    text = _MARKUP.sub(r"\\\g<0>", span.text)
    if span.literal and _runs_right_to_left():
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def _runs_right_to_left() -> bool:
    return current_language() in RIGHT_TO_LEFT
