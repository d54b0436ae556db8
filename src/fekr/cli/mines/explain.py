"""`fekr mines explain`."""

from collections.abc import Mapping
from typing import Any

import click

from fekr.cli.command import Command
from fekr.cli.lesson import lesson_options, show_lesson
from fekr.cli.mines import options as field_options
from fekr.cli.sources import content_of
from fekr.cli.terminal.output import answer_is_no
from fekr.cli.terminal.progress import working
from fekr.core.messages import mark, msg
from fekr.core.notices import warn
from fekr.mines import explain, explain_numbering


@click.command(
    "explain",
    cls=Command,
    help=mark("Work a position by hand: its equations, its deductions, and where each chance comes from."),
    examples=[
        'fekr mines explain "?????/11211"',
        'fekr mines explain "1???/?2??/????" --mines 3',
        'fekr mines explain --field "000*0/0**00/0*00*/00000"',
    ],
)
@field_options.position
@click.option(
    "--field", "is_field", is_flag=True, help=mark("Take POSITION for a field, and teach how it is numbered.")
)
@lesson_options
def command(
    position: str, is_field: bool, layout: str, time_limit: float | None, as_json: bool, **question: Any
) -> None:
    if is_field:
        _report_ignored(question)
        show_lesson(explain_numbering(field_options.field_source(position)), layout, as_json)
        return
    source = content_of(position)
    with working(time_limit) as budget:
        lesson = explain(source, **question, budget=budget)
    show_lesson(lesson, layout, as_json)
    if not lesson.working.answer.consistent:
        answer_is_no()


def _report_ignored(question: Mapping[str, Any]) -> None:
    for option in field_options.OF_A_POSITION:
        if question[option.name] is not None and question[option.name] is not False:
            warn(msg("{other} was not used, as it disagrees with {option}.", other=option, option="--field"))
