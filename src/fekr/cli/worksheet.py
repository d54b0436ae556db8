"""`fekr worksheet`."""

from typing import Any

import click

from fekr.cli import options
from fekr.cli.command import Group
from fekr.cli.lights import options as board_options
from fekr.cli.mastermind.options import rule_options
from fekr.cli.mines import options as field_options
from fekr.cli.output import print_json, show
from fekr.cli.progress import working
from fekr.cli.sources import file_text, write_file
from fekr.core.messages import mark, msg, quoted
from fekr.core.values import DIFFICULTIES
from fekr.mastermind.options import RuleOptions
from fekr.mines.lessons.exercises import KINDS

_sheet_options = options.together(
    click.option("--count", type=int, metavar="N", help=mark("How many puzzles to make. The default is 12.")),
    click.option("--title", metavar="TEXT", help=mark("The heading of the worksheet.")),
    click.option(
        "--from",
        "file",
        metavar="FILE",
        help=mark("Use the puzzles in this file, with a blank line after each."),
    ),
    click.option(
        "--output",
        "-o",
        required=True,
        metavar="FILE",
        help=mark("The HTML file to write; - is standard output."),
    ),
    options.seed,
    options.time_limit,
    options.as_json,
)
_difficulty = click.option(
    "--difficulty",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    help=mark("One difficulty for every puzzle. By default, they rise from easy to hard."),
)


@click.group(
    "worksheet",
    cls=Group,
    help=mark("Make a page of puzzles to print, with an answer key."),
    examples=[
        "fekr worksheet lights --size 2x3 --count 9 --output lights.html",
        "fekr worksheet mastermind --pegs 3 --colors 10 --no-repeats --count 3 --output riddles.html",
    ],
)
def group() -> None:
    pass


@group.command(
    help=mark("Boards to solve in so many presses, mixed with boards that may have no solution."),
    examples=[
        'fekr worksheet lights --rules merlin --title "Class 9B" --output merlin.html',
        "fekr lights generate --count 6 | fekr worksheet lights --from - --output own.html",
    ],
)
@click.option("--size", metavar="ROWSxCOLUMNS", help=mark("The size of the board. The default is 4x4."))
@board_options.rules_but_size
@board_options.on
@board_options.presses
@_sheet_options
def lights(**chosen: Any) -> None:
    _write("lights", **chosen)


@group.command(
    help=mark("Padlock riddles, each with exactly one answer."),
    examples=["fekr worksheet mastermind --pegs 3 --colors 10 --no-repeats --count 3 --output riddles.html"],
)
@rule_options
@_difficulty
@_sheet_options
def mastermind(rules: RuleOptions, **chosen: Any) -> None:
    _write("mastermind", **rules, **chosen)


@group.command(
    help=mark(
        "Fields whose numbers are to be filled in, and then fields whose mines are to be found.\n\n"
        "Here the default size is 6x6, and the mines are chosen to suit the size."
    ),
    examples=[
        "fekr worksheet mines --output mines.html",
        "fekr worksheet mines --kind find --size 8x8 --mines 12 --count 6 --output find.html",
    ],
)
@field_options.settings
@click.option(
    "--kind",
    type=click.Choice(KINDS, case_sensitive=False),
    help=mark("Fill in the numbers, find the mines, or some of each."),
)
@_difficulty
@click.option(
    "--no-guess", is_flag=True, expose_value=False, help=mark("Always so: no puzzle needs a guess.")
)
@_sheet_options
def mines(**chosen: Any) -> None:
    _write("mines", **chosen)


def _write(
    puzzle: str, *, file: str | None, output: str, time_limit: float | None, as_json: bool, **chosen: Any
) -> None:
    from fekr.teach import worksheet

    puzzles = None if file is None else file_text(file)
    with working(time_limit) as budget:
        page = worksheet(puzzle, chosen | {"puzzles": puzzles}, budget=budget)
    if output == "-":
        click.echo(page.encode(), nl=False)
        return
    write_file(output, page)
    if as_json:
        print_json(
            {
                "format": "worksheet/1",
                "question": {"puzzle": puzzle, **chosen, "puzzles": puzzles},
                "output": output,
            }
        )
    else:
        show(msg("Wrote {path}. Open it in a browser, and print it from there.", path=quoted(output, 200)))
