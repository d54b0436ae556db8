"""The flags that many commands share."""

from collections.abc import Callable
from typing import Any, TypeAlias

import click

from fekr.core.messages import mark

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*decorators: Decorator) -> Decorator:
    """Several options as one decorator, in the order given."""

    def decorate(function: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


as_json = click.option("--json", "as_json", is_flag=True, help=mark("Print JSON for programs to read."))
seed = click.option("--seed", type=int, metavar="N", help=mark("Make the run repeatable."))
time_limit = click.option(
    "--time-limit",
    type=click.FloatRange(min=0),
    metavar="SECONDS",
    help=mark("Stop searching after this long, with the best answer so far."),
)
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
