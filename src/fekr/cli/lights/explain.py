"""`fekr lights explain`."""

from typing import Any

import click

from fekr import lights
from fekr.cli.command import Command
from fekr.cli.lesson import lesson_options, show_lesson
from fekr.cli.lights import options as board_options
from fekr.cli.terminal.output import answer_is_no
from fekr.cli.terminal.progress import working
from fekr.core.messages import mark
from fekr.lights.lessons.working import METHODS


@click.command(
    "explain",
    cls=Command,
    help=mark("Work a board by hand: play it, solve its equations, and see which boards can be solved."),
    examples=[
        "fekr lights explain 001/110",
        "fekr lights explain 100/000 --format markdown",
        "fekr lights explain 11111/11111/11111/11111/11111",
    ],
)
@click.argument("board", **board_options.a_board)
@board_options.reading_boards
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    help=mark("How to work it. By default, classic boards of more than 12 cells are chased."),
)
@lesson_options
def command(layout: str, time_limit: float | None, as_json: bool, **question: Any) -> None:
    with working(time_limit) as budget:
        lesson = lights.explain(**question, budget=budget)
    show_lesson(lesson, layout, as_json)
    if not lesson.working.answer.solvable:
        answer_is_no()
