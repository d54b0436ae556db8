"""`fekr worksheet`."""

from typing import Any

import click

from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.puzzles import PuzzleGroup, own_command
from fekr.cli.saving import is_a_path, writing
from fekr.cli.sources import file_text
from fekr.cli.terminal.output import print_json, show
from fekr.cli.terminal.progress import working
from fekr.core.messages import mark, msg, quoted
from fekr.core.options import COUNT, TITLE

_sheet_options = options.together(
    options.flags(COUNT, TITLE),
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
    options.time_limit_that(mark("Give up after this long, and write no file.")),
    options.as_json,
)


@click.group(
    "worksheet",
    cls=PuzzleGroup,
    for_puzzle=lambda puzzle: own_command(puzzle, "worksheet"),
    help=mark("Make a page of puzzles to print, with an answer key."),
    examples=[
        "fekr worksheet lights --size 2x3 --count 9 --output lights.html",
        "fekr worksheet mastermind --pegs 3 --colors 10 --no-repeats --count 3 --output riddles.html",
    ],
)
def group() -> None:
    pass


def worksheet_command(puzzle: str, flags: options.Decorator, **about: Any) -> click.Command:
    @click.command(puzzle, cls=Command, **about)
    @flags
    @_sheet_options
    def command(**chosen: Any) -> None:
        _write(puzzle, **chosen)

    return command


def _write(
    puzzle: str, *, file: str | None, output: str, time_limit: float | None, as_json: bool, **chosen: Any
) -> None:
    from fekr.teach import worksheet

    puzzles = None if file is None else file_text(file)
    with writing(output) as sheet:
        with working(time_limit) as budget:
            page = worksheet(puzzle, chosen | {"puzzles": puzzles}, budget=budget)
        sheet.write(page.encode())
    if not is_a_path(output):
        return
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
