"""The flags that Minesweeper's commands share."""

from pathlib import Path

import click

from fekr.cli.options import flags, together
from fekr.cli.sources import content_of
from fekr.mines.notation.fields import FieldSource
from fekr.mines.options import MINES, PLACING, SYMBOLS, TRUST_FLAGS

OF_A_POSITION = (MINES, TRUST_FLAGS, *SYMBOLS, *PLACING)

position = together(click.argument("position"), flags(*OF_A_POSITION))


def field_source(argument: str) -> FieldSource:
    """A file named as MBF is read as one, so that it gets that format's errors however damaged it is."""
    return Path(argument) if argument.lower().endswith(".mbf") else content_of(argument)
