"""A lesson as data: sentences, formulas, tables and figures, which front ends lay out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from fekr.core.language import speaking
from fekr.core.messages import Message, Value
from fekr.core.values import Answer, Json

Working = TypeVar("Working", bound=Answer, covariant=True)


@dataclass(frozen=True)
class Formula:
    """A line of mathematics, the same in every language."""

    text: str
    label: str = ""
    changed: bool = False
    """Whether the step at hand has just produced it."""


@dataclass(frozen=True)
class Formulas:
    lines: Sequence[Formula]

    def aligned(self) -> list[str]:
        """As plain text, with the labels in a column and an arrow after each changed line."""
        width = max(len(line.label) for line in self.lines)
        return [
            (f"{line.label:>{width}}  " if width else "") + line.text + "   ←" * line.changed
            for line in self.lines
        ]


@dataclass(frozen=True)
class Table:
    headings: Sequence[Value]
    rows: Sequence[Sequence[Value]]


@dataclass(frozen=True)
class Figure:
    """A drawing, and the same in rows of text for where there are no pictures."""

    text: Sequence[str]
    svg: Callable[[], str]
    """Drawn on demand, since its description follows the language in force."""
    caption: Message | None = None


@dataclass(frozen=True)
class Figures:
    """Side by side, as far as there is room."""

    figures: Sequence[Figure]


@dataclass(frozen=True)
class Omission:
    """Says what was left out for its size."""

    message: Message


Block: TypeAlias = Message | Formulas | Table | Figures | Omission


@dataclass(frozen=True)
class Step:
    title: Message
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Lesson(Generic[Working]):
    """A worked example. `working` is its mathematics, from which the steps were written."""

    title: Message
    steps: Sequence[Step]
    working: Working

    @property
    def complete(self) -> bool:
        return not any(isinstance(block, Omission) for step in self.steps for block in step.blocks)

    def to_page(self) -> Json:
        """All that a page needs to show the lesson, in the language in force."""
        return {
            "title": _spans(self.title),
            "complete": self.complete,
            "steps": [
                {"title": _spans(step.title), "blocks": [_block_to_json(block) for block in step.blocks]}
                for step in self.steps
            ],
        }

    def to_json(self) -> Json:
        with speaking("en"):
            return self.working.to_json() | self.to_page()


def as_message(value: Value) -> Message:
    """A table's entry as a `Message`, so that it is laid out like any other text."""
    return value if isinstance(value, Message) else Message("{text}", {"text": value})


def _spans(value: Value) -> list[Json]:
    return [span.to_json() for span in as_message(value).spans()]


def _block_to_json(block: Block) -> Json:
    match block:
        case Message():
            return {"kind": "sentence", "spans": _spans(block)}
        case Omission(message):
            return {"kind": "omission", "spans": _spans(message)}
        case Formulas(lines):
            return {
                "kind": "formulas",
                "lines": [{"label": one.label, "text": one.text, "changed": one.changed} for one in lines],
            }
        case Table(headings, rows):
            return {
                "kind": "table",
                "headings": [_spans(heading) for heading in headings],
                "rows": [[_spans(entry) for entry in row] for row in rows],
            }
        case Figures(figures):
            return {"kind": "figures", "figures": [_figure_to_json(figure) for figure in figures]}


def _figure_to_json(figure: Figure) -> Json:
    caption = _spans(figure.caption) if figure.caption else []
    return {"svg": figure.svg(), "text": list(figure.text), "caption": caption}
