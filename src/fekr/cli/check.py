"""`fekr check`."""

import click
from rich.text import Text

from fekr.check import Report, check
from fekr.check.answers import BadLineError
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.sources import file_text
from fekr.cli.terminal.output import Exit, answer_is_no, exit_code, print_json, remark, show
from fekr.cli.terminal.progress import working
from fekr.core.errors import InputError
from fekr.core.messages import mark, msg, paragraph
from fekr.reading.json_text import MAX_JSON_BYTES


@click.command(
    "check",
    cls=Command,
    help=mark(
        "Verify a saved answer, with code that shares nothing with the solvers.\n\n"
        "FILE holds the JSON of solve, hint, audit, quiet, score, walkthrough or strategy, "
        "or of generate for Lights Out or Mastermind. Use - for standard input."
    ),
    examples=[
        "fekr lights solve 100/000 --json | fekr check -",
        "fekr mastermind score 1234 1122 --json | fekr check - --strict",
    ],
)
@click.argument("file")
@click.option("--strict", is_flag=True, help=mark("Exit with 3 if any claim is left unchecked."))
@options.time_limit_that(
    mark("Check for up to this long, and list what is left as not checked. By default, searches get 10 s.")
)
@options.as_json
def command(file: str, strict: bool, time_limit: float | None, as_json: bool) -> None:
    text = file_text(file, MAX_JSON_BYTES)
    if text.strip() and not ("{" in text or text.lstrip().startswith("[")):
        raise InputError(
            msg("This is not an answer in JSON. Add {flag} to the command that gave it.", flag="--json")
        )
    try:
        with working(time_limit) as budget:
            report = check(text, budget=budget)
    except BadLineError as error:
        _tell(error.report, as_json)
        remark(error.message, "red")
        raise click.exceptions.Exit(Exit.NO if error.report.refuted else Exit.BAD_INPUT) from None
    _tell(report, as_json)
    if report.refuted:
        answer_is_no()
    if report.unchecked and (strict or budget.cancelled):
        raise click.exceptions.Exit(exit_code(budget.ending()))


def _tell(report: Report, as_json: bool) -> None:
    if as_json:
        print_json(report.to_json())
        return
    for heading, colour, claims in (
        (msg("Verified"), "green", report.verified),
        (msg("Refuted"), "red", report.refuted),
        (msg("Not checked"), "yellow", report.unchecked),
    ):
        if claims:
            show(Text(str(heading), style=f"bold {colour}"), *(paragraph(["  -", claim]) for claim in claims))
    show(Text(str(report.verdict), style="bold"))
