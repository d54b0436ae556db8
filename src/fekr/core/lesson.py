"""A lesson as data: sentences, formulas, tables and figures, which front ends lay out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeAlias, TypeVar

from fekr.core.direction import spelled_out
from fekr.core.language import chosen_language, remembering, speaking
from fekr.core.messages import Message, Span, Value
from fekr.core.shown import Shown, short
from fekr.core.values import Answer, Json

Working = TypeVar("Working", bound=Answer, covariant=True)

_MOST_CHARACTERS_REPRINTED = 400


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


@dataclass(frozen=True)
class Legend:
    """What the marks of a figure mean. They look one way in its drawing, and another in its text."""

    drawn: Message
    written: Message


Block: TypeAlias = Message | Formulas | Table | Figures | Omission | Legend


@dataclass(frozen=True)
class Step:
    title: Message
    blocks: Sequence[Block]
    board: Figure | None = None
    """The drawing that the step speaks of, if it is not among the blocks. A page keeps it in view."""


@dataclass(frozen=True)
class Lesson(Shown, Generic[Working]):
    """A worked example. `working` is its mathematics, from which the steps were written."""

    title: Message
    steps: Sequence[Step]
    working: Working
    language: str | None = field(default_factory=chosen_language, compare=False)
    """The language that it is laid out in when none is in force."""

    def __repr__(self) -> str:
        with remembering(self.language):
            return (
                f"Lesson(title={short(str(self.title))}, steps={len(self.steps)}, complete={self.complete})"
            )

    @property
    def complete(self) -> bool:
        return not any(isinstance(block, Omission) for step in self.steps for block in step.blocks)

    def in_print(self) -> Iterator[tuple[Message, Sequence[Block]]]:
        """Each step's title and blocks. Its board comes first, unless it is large or was just shown."""
        latest: Sequence[Figure] = ()
        for step in self.steps:
            blocks, board = step.blocks, step.board
            is_new = board and all(board.text != shown.text for shown in latest)
            if board and is_new and sum(map(len, board.text)) <= _MOST_CHARACTERS_REPRINTED:
                blocks = [Figures([board]), *blocks]
            latest = next((block.figures for block in reversed(blocks) if isinstance(block, Figures)), latest)
            yield step.title, blocks

    def to_page(self) -> Json:
        """All that a page needs to show the lesson, in the language in force."""
        steps = [_step_to_json(step) for step in self.steps]
        return {"title": _spans(self.title), "complete": self.complete, "steps": steps}

    def to_json(self) -> Json:
        with speaking("en"):
            return self.working.to_json() | self.to_page()


def spans_of(value: Value) -> Iterator[Span]:
    """A sentence or a table's entry, as every layout shows it."""
    for span in Message("{value}", {"value": value}).spans():
        yield replace(span, text=spelled_out(span.text), spelled=False) if span.spelled else span


def text_of(value: Value) -> str:
    return "".join(span.text for span in spans_of(value))


def _spans(value: Value) -> list[Json]:
    return [span.to_json() for span in spans_of(value)]


def _step_to_json(step: Step) -> Json:
    return {
        "title": _spans(step.title),
        "blocks": [_block_to_json(block) for block in step.blocks],
        "board": step.board and _figure_to_json(step.board),
    }


def _block_to_json(block: Block) -> Json:
    match block:
        case Message():
            return {"kind": "sentence", "spans": _spans(block)}
        case Legend(drawn):
            return _block_to_json(drawn)
        case Omission(message):
            return {"kind": "omission", "spans": _spans(message)}
        case Formulas(lines):
            return {"kind": "formulas", "lines": [_formula_to_json(line) for line in lines]}
        case Table(headings, rows):
            return {
                "kind": "table",
                "headings": [_spans(heading) for heading in headings],
                "rows": [[_spans(entry) for entry in row] for row in rows],
            }
        case Figures(figures):
            return {"kind": "figures", "figures": [_figure_to_json(figure) for figure in figures]}


def _formula_to_json(formula: Formula) -> Json:
    return {"label": formula.label, "text": formula.text, "changed": formula.changed}


def _figure_to_json(figure: Figure) -> Json:
    caption = _spans(figure.caption) if figure.caption else []
    return {"svg": figure.svg(), "text": list(figure.text), "caption": caption}
