"""The flags that choose Mastermind's rules and give its clues."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fekr.cli.options import together
from fekr.cli.sources import file_text, is_file
from fekr.core.errors import InputError
from fekr.core.messages import mark, msg, quoted
from fekr.core.text import clean
from fekr.mastermind.notation.codes import CodeError
from fekr.mastermind.options import RuleOptions
from fekr.mastermind.rules import PRESETS
from fekr.reading.sources import Source

_flags = together(
    click.option("--pegs", type=int, metavar="N", help=mark("The length of a code. The default is 4.")),
    click.option(
        "--colors",
        "--colours",
        "colors",
        type=int,
        metavar="N",
        help=mark("How many colours there are. The default is 6."),
    ),
    click.option(
        "--repeats/--no-repeats",
        default=None,
        help=mark("Whether a colour may repeat, in secrets and guesses."),
    ),
    click.option("--symbols", metavar="TEXT", help=mark("One character for each colour, such as RGBYOP.")),
    click.option(
        "--preset",
        type=click.Choice(list(PRESETS), case_sensitive=False),
        help=mark("4 pegs and 6 colours; 5 and 8; or 4 and 10 without repeats."),
    ),
)

clue_options = together(
    click.argument("clues", metavar="[CLUE]...", nargs=-1),
    click.option(
        "--file", metavar="FILE", help=mark("Read the clues from this file, one a line; - is standard input.")
    ),
)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the flags, and hands them to the command as one argument, `rules: RuleOptions`."""

    @wraps(command)
    def with_rules(**arguments: Any) -> None:
        rules = {name: arguments.pop(name) for name in RuleOptions.__annotations__}
        try:
            command(rules=rules, **arguments)
        except CodeError as error:
            advice = msg(
                "{problem}\nFor another game, give --pegs, --colors or --symbols.", problem=error.message
            )
            raise InputError(advice) from None

    return _flags(with_rules)


def clue_source(clues: Sequence[str], file: str | None) -> Source:
    """The clues typed, or those in a file. A lone file needs no flag."""
    if file is None:
        return _clue_file(clues[0]) if len(clues) == 1 and _names_a_file(clues[0]) else clues
    if clues:
        raise InputError(msg("Give the clues or --file, not both."))
    return _clue_file(file)


def _names_a_file(argument: str) -> bool:
    return is_file(argument) or ("=" not in argument and Path(argument).suffix[1:].isalpha())


def _clue_file(name: str) -> str:
    text = file_text(name)
    if not clean(text).strip():
        raise InputError(msg("There are no clues in {path}.", path=quoted(name, longest=200)))
    return text
