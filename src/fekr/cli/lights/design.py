"""The commands of `fekr lights` that are for a level designer."""

import json
from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Any, NoReturn

import click

from fekr import lights
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.lights import design_reports as reports
from fekr.cli.lights import options as board_options
from fekr.cli.saving import SoFar, write_texts
from fekr.cli.sources import file_text
from fekr.cli.terminal.output import answer_is_no, exit_code, print_json, remark, show, tell
from fekr.cli.terminal.progress import working
from fekr.core.errors import InputError
from fekr.core.messages import Message, mark, msg, one_of, quoted
from fekr.core.options import not_both
from fekr.lights.options import DISTINCT, GOAL, PRESS_RANGE

_FORMS = ("text", "json", "svg")
_FORM_OF_ENDING = {"": "text", ".txt": "text", ".json": "json", ".jsonl": "json", ".svg": "svg"}
_REFUSALS = (lights.NoSuchBoardError, lights.TooFewLevelsError)


@click.command(
    cls=Command,
    help=mark(
        "Count the boards of a size, their solutions and their fewest presses.\n\n"
        "With a range of sizes, such as 1-100 or 5x1-20, give the nullity of each."
    ),
    examples=[
        "fekr lights census --size 2x3",
        "fekr lights census --rules merlin",
        "fekr lights census --size 3-30 --wrap",
    ],
)
@board_options.goal
@options.time_limit
@options.as_json
def census(time_limit: float | None, as_json: bool, **question: Any) -> None:
    with working(time_limit) as budget:
        answer = lights.census(**question, budget=budget)
    if isinstance(answer, lights.Census):
        tell(answer, as_json, reports.show_census)
        return
    tell(answer, as_json, reports.show_nullities)
    if not answer.complete:
        raise click.exceptions.Exit(exit_code(budget.ending()))


@click.command(
    cls=Command,
    help=mark("Draw the quiet patterns: sets of presses that together change nothing."),
    examples=[
        "fekr lights quiet --size 5x5",
        "fekr lights quiet --size 4x4 --states 3 --json | fekr check -",
    ],
)
@board_options.goal
@options.time_limit
@options.as_json
def quiet(time_limit: float | None, as_json: bool, **question: Any) -> None:
    with working(time_limit) as budget:
        answer = lights.quiet(**question, budget=budget)
    tell(answer, as_json, reports.show_quiet)


@click.command(
    cls=Command,
    help=mark("Make a pack of levels that can be solved, in a chosen range of presses if you like."),
    examples=[
        "fekr lights generate --size 5x5 --presses 7 --count 3",
        "fekr lights generate --rules merlin",
        "fekr lights generate --presses 3-12 --distinct --output pack.svg",
    ],
)
@board_options.flags(*GOAL, PRESS_RANGE, DISTINCT)
@click.option(
    "--count",
    type=click.IntRange(min=1),
    metavar="N",
    help=mark("How many levels to make. The default is one for each number of presses."),
)
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMS, case_sensitive=False),
    help=mark("Rows of text, a line of JSON for each level, or one drawing with the solutions."),
)
@click.option("--output", "-o", metavar="FILE", help=mark("Write to this file."))
@options.seed
@options.time_limit_of_a_batch
@options.as_json
def generate(
    form: str | None, output: str | None, time_limit: float | None, as_json: bool, **question: Any
) -> None:
    if as_json and form not in (None, "json"):
        raise not_both(f"--format {form}", "--json")
    form = "json" if as_json else form or _form_for(output or "")
    try:
        with working(time_limit) as budget:
            pack = SoFar(lights.generate(**question, budget=budget))
            write_texts(output, _texts(pack, form))
    except _REFUSALS as refusal:
        _refuse(refusal, form, show if form == "text" else remark)
    if isinstance(pack.error, _REFUSALS):
        _refuse(pack.error, form, remark)
    if pack.error:
        raise pack.error


def _form_for(output: str) -> str:
    if (ending := PurePath(output).suffix.lower()) not in _FORM_OF_ENDING:
        problem = msg(
            "A pack cannot be written as {ending}. End the name in {endings}, or give {option}.",
            ending=quoted(ending),
            endings=one_of(filter(None, _FORM_OF_ENDING)),
            option="--format",
        )
        raise InputError(problem)
    return _FORM_OF_ENDING[ending]


def _refuse(
    refusal: lights.NoSuchBoardError | lights.TooFewLevelsError, form: str, say: Callable[[Message], None]
) -> NoReturn:
    if form == "json":
        print_json(refusal.to_json())
    say(refusal.message)
    answer_is_no()


def _texts(levels: Iterable[lights.Generated], form: str) -> Iterable[str]:
    if form == "svg":
        return [lights.draw_levels(levels)]
    return (json.dumps(each.to_json()) if form == "json" else reports.level_text(each) for each in levels)


@click.command(
    cls=Command,
    help=mark(
        "Solve every level in a file, name the duplicates, and fail if any cannot be solved.\n\n"
        "A blank line or a title ends a board, and each may have its own rules. Use - for standard input."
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
