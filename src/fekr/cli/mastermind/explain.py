"""`fekr mastermind explain`."""

from collections.abc import Sequence

import click

from fekr import mastermind
from fekr.cli.command import Command
from fekr.cli.lesson import lesson_options, show_lesson
from fekr.cli.mastermind.options import clue_options, clue_source, rule_options
from fekr.cli.options import flags
from fekr.cli.terminal.output import answer_is_no
from fekr.cli.terminal.progress import working
from fekr.core.messages import mark
from fekr.mastermind.options import ATTEMPTS_IN_ALL, RuleOptions


@click.command(
    "explain",
    cls=Command,
    help=mark("Work clues by hand: what each rules out, and then the next guess or the answer."),
    examples=[
        "fekr mastermind explain 1122=1,0 1344=0,1",
        "fekr mastermind explain 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1 --pegs 3 --colors 10",
        "fekr mastermind explain speed=..Y.. crane=G.Y.Y --preset wordle",
    ],
)
@clue_options
@rule_options
@flags(ATTEMPTS_IN_ALL)
@lesson_options
def command(
    clues: Sequence[str],
    file: str | None,
    rules: RuleOptions,
    attempts: int | None,
    layout: str,
    time_limit: float | None,
    as_json: bool,
) -> None:
    source = clue_source(clues, file)
    with working(time_limit) as budget:
        lesson = mastermind.explain(source, attempts=attempts, budget=budget, **rules)
    show_lesson(lesson, layout, as_json)
    if not lesson.working.answer.consistent:
        answer_is_no()
