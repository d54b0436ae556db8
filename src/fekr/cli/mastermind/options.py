"""The flags that choose Mastermind's rules and give its clues."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from fekr.cli.options import Decorator, flags, together
from fekr.cli.sources import file_text, is_file
from fekr.core.errors import InputError
from fekr.core.messages import mark, msg, quoted
from fekr.core.options import AnyOption
from fekr.core.text import clean
from fekr.mastermind.notation.codes import CodeError
from fekr.mastermind.notation.sheet import can_be_added_to
from fekr.mastermind.options import RULE_OPTIONS
from fekr.reading.sources import Source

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
        command(rules={option.name: arguments.pop(option.name) for option in RULE_OPTIONS}, **arguments)

    return game_flags(*RULE_OPTIONS)(with_rules)


def game_flags(*options: AnyOption) -> Decorator:
    """Flags that choose the rules. A code that does not fit the rules then comes with a pointer to them."""

    def advising(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def advised(**arguments: Any) -> None:
            try:
                command(**arguments)
            except CodeError as error:
                advice = msg(
                    "{problem}\nFor another game, give --pegs, --colors or --symbols. "
                    "For words, give --words or --preset wordle.",
                    problem=error.message,
                )
                raise InputError(advice) from None

        return advised

    return together(flags(*options), advising)


def clue_source(clues: Sequence[str], file: str | None) -> Source:
    """The clues typed, after those of any file. A file needs no flag if it comes first."""
    if file is None and clues and _starts_with_a_file(clues):
        file, *clues = clues
    if file is None:
        return clues
    text = _clue_file(file)
    if clues and not can_be_added_to(text):
        raise InputError(msg("Give the clues or --file, not both."))
    return "\n".join([clean(text).rstrip("\n"), *clues]) if clues else text


def _starts_with_a_file(arguments: Sequence[str]) -> bool:
    """Among several arguments, `..Y.G` is no missing file, nor is `crane` a file that happens to be there."""
    first = arguments[0]
    return names_a_file(first) if len(arguments) == 1 else is_file(first) and bool(Path(first).suffix)


def names_a_file(argument: str) -> bool:
    return is_file(argument) or ("=" not in argument and Path(argument).suffix[1:].isalpha())


def _clue_file(name: str) -> str:
    text = file_text(name)
    if not clean(text).strip():
        raise InputError(msg("There are no clues in {path}.", path=quoted(name, longest=200)))
    return text
