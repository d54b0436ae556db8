"""What the three `explain` commands share: the choice of format, and a lesson in the terminal."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import click
import rich.table
from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from fekr.cli import options
from fekr.cli.output import console, print_json, print_lines, show
from fekr.core.language import RIGHT_TO_LEFT, current_language
from fekr.core.lesson import Block, Figure, Figures, Formulas, Lesson, Omission, Table, as_message
from fekr.core.messages import Message, mark
from fekr.core.values import Answer

_INDENT = "    "
_WIDEST_ROW = 100

lesson_options = options.together(
    click.option(
        "--format",
        "layout",
        type=click.Choice(["text", "markdown"], case_sensitive=False),
        default="text",
        help=mark("How to write the lesson."),
    ),
    options.time_limit,
    options.as_json,
)


def show_lesson(lesson: Lesson[Answer], layout: str, as_json: bool) -> None:
    if as_json:
        print_json(lesson.to_json())
    elif layout == "markdown":
        from fekr.teach import markdown

        print_lines(markdown(lesson).splitlines())
    else:
        show(Text(str(lesson.title), style="bold underline"))
        for number, step in enumerate(lesson.steps, start=1):
            show("", Text(f"{number}. {step.title}", style="bold"))
            for block in step.blocks:
                show("", *_parts(block))


def _parts(block: Block) -> Sequence[RenderableType | Message]:
    match block:
        case Message():
            return [block]
        case Omission(message):
            return [message]
        case Formulas(lines):
            return [
                Text(_INDENT + text, style="bold" if line.changed else "")
                for line, text in zip(lines, block.aligned(), strict=True)
            ]
        case Table():
            return [Padding.indent(_table(block), len(_INDENT))]
        case Figures(figures):
            return [line for shelf in _shelves(figures) for line in ("", *_side_by_side(shelf))][1:]


def _table(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in table.headings:
        drawn.add_column(str(as_message(heading)), overflow="fold")
    for row in table.rows:
        drawn.add_row(*(str(as_message(entry)) for entry in row))
    return drawn


def _shelves(figures: Sequence[Figure]) -> Iterator[list[list[str]]]:
    """As many figures as fit in a row. A terminal would swap right-to-left captions, so those stand alone."""
    room = 0 if current_language() in RIGHT_TO_LEFT else min(console().width, _WIDEST_ROW)
    shelf: list[list[str]] = []
    for figure in figures:
        lines = [str(figure.caption), *figure.text] if figure.caption else list(figure.text)
        if shelf and sum(len(_INDENT) + _width(one) for one in (*shelf, lines)) > room:
            yield shelf
            shelf = []
        shelf.append(lines)
    yield shelf


def _side_by_side(shelf: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [_width(lines) for lines in shelf]
    for row in zip_longest(*shelf, fillvalue=""):
        padded = (text + " " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True))
        yield (_INDENT + _INDENT.join(padded)).rstrip()


def _width(lines: Sequence[str]) -> int:
    return max(map(cell_len, lines))
