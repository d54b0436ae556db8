"""Flags that follow from a puzzle's options, and those that many commands share."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import click

from fekr.cli.sources import text_or_picture, word_text
from fekr.core.messages import mark
from fekr.core.options import SEED, AnyOption, Choice, Content, Switch, Whole, Words
from fekr.games.puzzles import puzzle_names

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]


class Flag(click.Option):
    """Left out, it gives None, or False for a plain switch. The engines check values and fill defaults."""

    def __init__(self, names: list[str], *, option: AnyOption, **settings: Any) -> None:
        super().__init__(names, **settings)
        self.written_default = option.written_default


def flags(*options: AnyOption, **settings: Mapping[str, Any]) -> Decorator:
    """A flag for each option. `settings` are click's own, for the options that they name."""
    return together(*(_flag(option, settings.get(option.name, {})) for option in options))


def reading(read: Callable[[str], object]) -> dict[str, Any]:
    """Click's settings for a flag or an argument whose text goes through `read`."""
    return {"callback": lambda context, parameter, text: None if text is None else read(text)}


def _flag(option: AnyOption, settings: Mapping[str, Any]) -> Decorator:
    names = [f"--{name}" for name in (option.key, option.alias) if name]
    usual: dict[str, Any] = {"metavar": option.metavar}
    match option:
        case Switch(default=True):
            names, usual = [f"--{option.key}/--no-{option.key}"], {"default": None}
        case Switch():
            usual = {"is_flag": True}
        case Choice():
            usual = {"type": click.Choice([str(word) for word in option.choices], case_sensitive=False)}
        case Whole():
            usual["type"] = int
        case Content():
            usual |= reading(text_or_picture)
        case Words(bundled=bundled):
            usual |= reading(lambda text: text if text.lower() in bundled else word_text(text))
    return click.option(
        *names, option.name, cls=Flag, option=option, help=option.help, **{**usual, **settings}
    )


def only_puzzle(command: Callable[..., Any]) -> Callable[..., Any]:
    names = click.Choice(puzzle_names())  # Only now, since a puzzle may be registered after this import.
    return click.option("--puzzle", type=names, help=mark("Only games of this puzzle."))(command)


def together(*decorators: Decorator) -> Decorator:
    """Several options as one decorator, in the order given."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def time_limit_that(does: str) -> Decorator:
    """`does` is the help, which says what a command that is cut short gives."""
    return click.option("--time-limit", type=click.FloatRange(min=0), metavar="SECONDS", help=does)


as_json = click.option("--json", "as_json", is_flag=True, help=mark("Print JSON for programs to read."))
seed = flags(SEED)
time_limit = time_limit_that(mark("Stop searching after this long, with the best answer so far."))
time_limit_of_a_batch = time_limit_that(mark("Stop after this long, with the puzzles made so far."))
count = click.option(
    "--count", type=click.IntRange(min=1), default=1, metavar="N", help=mark("How many puzzles to make.")
)
parallel = together(
    click.option(
        "--jobs", type=click.IntRange(min=1), default=1, metavar="N", help=mark("Work on this many cores.")
    ),
    click.option("--scheduler", metavar="ADDRESS", help=mark("Work on the Dask cluster at this address.")),
)
no_save = click.option("--no-save", is_flag=True, help=mark("Do not save this game."))
from_move = click.option(
    "--from",
    "move_number",
    type=click.IntRange(min=1),
    metavar="MOVE",
    help=mark("Try again from just before this move, as a new game."),
)
playing = together(seed, no_save, as_json)
