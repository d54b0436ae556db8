"""What the three `explain` commands share: the choice of format, and a lesson in the terminal."""

from collections.abc import Sequence

import click
import rich.table
from rich import box
from rich.padding import Padding
from rich.text import Text

from fekr.cli import options
from fekr.cli.terminal.output import Parts, console, print_json, print_lines, show
from fekr.cli.terminal.pictures import side_by_side
from fekr.core.language import RIGHT_TO_LEFT, current_language, in_numerals
from fekr.core.lesson import Block, Figure, Figures, Formulas, Legend, Lesson, Omission, Table, text_of
from fekr.core.messages import Message, literal, mark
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
        for number, (title, blocks) in enumerate(lesson.in_print(), start=1):
            show("", Text(f"{in_numerals(str(number))}. {title}", style="bold"))
            for block in blocks:
                show("", *_parts(block))


def _parts(block: Block) -> Parts:
    match block:
        case Message():
            return [literal(text_of(block))]
        case Omission(message) | Legend(written=message):
            return _parts(message)
        case Formulas(lines):
            return [
                Text(_INDENT + text, style="bold" if line.changed else "")
                for line, text in zip(lines, block.aligned(), strict=True)
            ]
        case Table():
            return [Padding.indent(_table(block), len(_INDENT))]
        case Figures(figures):
            return [_figures(figures)]


def _table(table: Table) -> rich.table.Table:
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in table.headings:
        drawn.add_column(text_of(heading), overflow="fold")
    for row in table.rows:
        drawn.add_row(*map(text_of, row))
    return drawn


def _figures(figures: Sequence[Figure]) -> Text:
    """As many as fit in a row. A terminal would swap right-to-left captions, so those stand alone."""
    room = 0 if current_language() in RIGHT_TO_LEFT else min(console().width, _WIDEST_ROW)
    captioned = ([str(figure.caption), *figure.text] if figure.caption else figure.text for figure in figures)
    return side_by_side((list(map(Text, lines)) for lines in captioned), room, len(_INDENT))
