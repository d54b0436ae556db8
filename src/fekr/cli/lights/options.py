"""The flags that say what a Lights Out board is."""

import os

import click

from fekr.cli.options import together
from fekr.cli.sources import file_text, is_file, text_of
from fekr.core.messages import mark
from fekr.lights.rules import RULE_NAMES


def read_board(context: click.Context, parameter: click.Parameter, argument: str | None) -> str | None:
    return None if argument is None else text_of(argument)


def _read_rules(context: click.Context, parameter: click.Parameter, argument: str | None) -> str | None:
    """A name, a file, or the table itself with `/` between its lines."""
    if argument is None or argument.lower() in RULE_NAMES:
        return argument
    is_table = ":" in os.path.splitdrive(argument)[1]
    looks_like_a_path = not is_table and any(sign in argument for sign in "./\\")
    return file_text(argument) if is_file(argument) or looks_like_a_path else argument


rules_but_size = together(
    click.option(
        "--rules",
        metavar="NAME|FILE",
        callback=_read_rules,
        help=mark(
            "classic (the default), merlin, diagonal, king, knight, row-column, "
            "or a file with a line for each button, such as 1: 1 2 4 5"
        ),
    ),
    click.option(
        "--states", type=int, default=2, metavar="N", help=mark("How many states a cell has, from 2 to 10.")
    ),
    click.option("--wrap", is_flag=True, help=mark("Join opposite edges.")),
    click.option(
        "--target",
        metavar="BOARD",
        callback=read_board,
        help=mark("The board to reach. The default is all 0."),
    ),
)
rules = together(
    click.option("--size", metavar="ROWSxCOLUMNS", help=mark("The size of the board. The default is 5x5.")),
    rules_but_size,
)
on = click.option("--on", metavar="SYMBOL", help=mark("The symbol that means a lit cell."))
presses = click.option(
    "--presses", type=int, metavar="N", help=mark("The length of the board's shortest solution.")
)
