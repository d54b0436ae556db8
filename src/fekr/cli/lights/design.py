"""The commands of `fekr lights` that are for a level designer."""

from typing import Any

import click

from fekr import lights
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.lights import design_reports as reports
from fekr.cli.lights import options as board_options
from fekr.cli.output import answer_is_no, exit_code, show, tell
from fekr.cli.progress import working
from fekr.cli.sources import file_text
from fekr.core.messages import mark
from fekr.lights.options import GOAL, PRESSES


@click.command(
    cls=Command,
    help=mark("Count the boards of a size, their solutions and their fewest presses."),
    examples=["fekr lights census --size 2x3", "fekr lights census --rules merlin"],
)
@board_options.goal
@options.time_limit
@options.as_json
def census(time_limit: float | None, as_json: bool, **question: Any) -> None:
    with working(time_limit) as budget:
        answer = lights.census(**question, budget=budget)
    tell(answer, as_json, reports.show_census)


@click.command(
    cls=Command,
    help=mark("Make boards that can be solved, in a chosen number of presses if you like."),
    examples=["fekr lights generate --size 5x5 --presses 7 --count 3", "fekr lights generate --rules merlin"],
)
@board_options.flags(*GOAL, PRESSES)
@options.count
@options.seed
@options.time_limit
@options.as_json
def generate(time_limit: float | None, as_json: bool, **question: Any) -> None:
    try:
        with working(time_limit) as budget:
            for made in lights.generate(**question, budget=budget):
                tell(made, as_json, reports.show_level)
    except lights.NoSuchBoardError as refusal:
        tell(refusal, as_json, lambda refused: show(refused.message))
        answer_is_no()


@click.command(
    cls=Command,
    help=mark(
        "Solve every level in a file, and fail if any cannot be solved.\n\n"
        "A blank line or a title ends a board. Use - for standard input."
    ),
    examples=["fekr lights generate --count 5 | fekr lights audit -"],
)
@click.argument("file")
@board_options.reading_levels
@options.time_limit
@options.as_json
def audit(file: str, time_limit: float | None, as_json: bool, **question: Any) -> None:
    text = file_text(file)
    with working(time_limit) as budget:
        answer = lights.audit(text, **question, budget=budget)
    tell(answer, as_json, reports.show_audit)
    if answer.unsolvable:
        answer_is_no()
    if not answer.complete:
        raise click.exceptions.Exit(exit_code(budget.ending()))
