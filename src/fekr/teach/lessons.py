"""Lays a lesson out as Markdown. Figures come as text, since few viewers of Markdown show inline SVG."""

import re
from collections.abc import Iterable, Iterator

from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.lesson import Block, Figures, Formulas, Lesson, Omission, Table, as_message
from fekr.core.messages import Message, Span, Value
from fekr.core.values import Answer

_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$&]")


def markdown(lesson: Lesson[Answer]) -> str:
    """The lesson in the language in force."""
    paragraphs = [f"# {_prose(lesson.title)}"]
    for number, step in enumerate(lesson.steps, start=1):
        paragraphs.append(f"## {number}. {_prose(step.title)}")
        paragraphs += [paragraph for block in step.blocks for paragraph in _paragraphs(block)]
    return "\n\n".join(paragraphs) + "\n"


def _paragraphs(block: Block) -> Iterator[str]:
    match block:
        case Message():
            yield _prose(block)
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
    return "\N{RIGHT-TO-LEFT MARK}" * _runs_right_to_left() + _inline(message)


def _inline(value: Value) -> str:
    return "".join(map(_span, as_message(value).spans()))


def _span(span: Span) -> str:
    text = _MARKUP.sub(r"\\\g<0>", span.text)
    if span.literal and _runs_right_to_left():
        return f"\N{LEFT-TO-RIGHT ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def _runs_right_to_left() -> bool:
    return current_language() in RIGHT_TO_LEFT
