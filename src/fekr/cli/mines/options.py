"""The flags that Minesweeper's commands share."""

from pathlib import Path

import click

from fekr.cli.options import together
from fekr.cli.sources import content_of
from fekr.core.messages import mark
from fekr.core.values import DIFFICULTIES
from fekr.mines.notation.text import FieldSource
from fekr.mines.rules import PRESETS

mines = click.option(
    "--mines",
    type=click.IntRange(min=0),
    metavar="N",
    help=mark("The mines in the whole field, flagged ones included."),
)
settings = together(
    click.option(
        "--preset",
        type=click.Choice(list(PRESETS), case_sensitive=False),
        help=mark("9x9 with 10 mines, 16x16 with 40, or 16x30 with 99."),
    ),
    click.option("--size", metavar="ROWSxCOLUMNS", help=mark("A size of your own. It needs --mines.")),
    mines,
)
position = together(
    click.argument("position"),
    mines,
    click.option("--trust-flags", is_flag=True, help=mark("Take every flag for a mine.")),
)
start = click.option("--start", metavar="R,C", help=mark("The first click."))
no_guess = together(
    click.option("--no-guess", is_flag=True, help=mark("Lay the mines so that no guess is ever needed.")),
    click.option(
        "--difficulty",
        type=click.Choice(DIFFICULTIES, case_sensitive=False),
        help=mark("The hardest deduction: one clue, two, or more. Implies --no-guess."),
    ),
)


def field_source(argument: str) -> FieldSource:
    """A file named as MBF is read as one, so that it gets that format's errors however damaged it is."""
    return Path(argument) if argument.lower().endswith(".mbf") else content_of(argument)
