"""`fekr mines autoplay`."""

from itertools import groupby
from pathlib import Path
from time import sleep
from typing import Any

import click
from rich.console import Group
from rich.live import Live

from fekr import mines
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.mines.screen import HINT_FACES, SCREEN, board
from fekr.cli.terminal.output import console, print_json, show, tell
from fekr.cli.terminal.pictures import Painted
from fekr.cli.terminal.progress import working
from fekr.core.budget import Budget
from fekr.core.errors import WorkerError
from fekr.core.messages import Message, cell_name, mark, msg
from fekr.core.options import not_both
from fekr.mines.options import AUTOPLAY_FIRST_CLICK, SETTINGS
from fekr.mines.player.choice import PLAYERS
from fekr.mines.series.fields import SeededFields, choose_fields
from fekr.mines.series.watching import Turn, game_to_json, watch
from fekr.mines.words import describe_guess

_ONE_GAME = {"games": 1, "strategy": "best", "against": None, "jobs": 1, "scheduler": None}
_DELAYS_A_GUESS = 25


class _Strategy(click.Choice[str]):
    """The name of a strategy, or a file of weights. A name has no dot or slash, so a path is told by one."""

    def __init__(self) -> None:
        super().__init__(list(PLAYERS), case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if {".", "/", "\\"}.isdisjoint(value):
            return super().convert(value, param, ctx)
        return Path(value)


@click.command(
    "autoplay",
    cls=Command,
    help=mark("Let the program play, and measure how often it wins."),
    examples=[
        "fekr mines autoplay --preset expert --games 100 --seed 1",
        "fekr mines autoplay --games 500 --against safest",
        "fekr mines autoplay --watch",
    ],
)
@options.flags(*SETTINGS)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    metavar="N",
    help=mark("How many games to play. The default is 1000."),
)
@options.flags(AUTOPLAY_FIRST_CLICK)
@click.option(
    "--strategy",
    type=_Strategy(),
    help=mark(
        "How to guess. Each adds an idea to the one before; the last is the default. "
        "Or give a JSON file of weights for the last."
    ),
)
@click.option("--against", type=_Strategy(), help=mark("Play the same fields with this strategy too."))
@click.option("--watch", "watching", is_flag=True, help=mark("Show one game, move by move."))
@click.option(
    "--delay",
    type=click.FloatRange(0, 60),
    default=0.1,
    metavar="SECONDS",
    help=mark("The pause after each move that is watched in a terminal."),
)
@options.seed
@options.parallel
@options.time_limit
@options.as_json
def command(watching: bool, delay: float, time_limit: float | None, as_json: bool, **asked: Any) -> None:
    if watching:
        _watch(_one_game(**asked), Budget(time_limit), delay, as_json)
        return
    given = {name: value for name, value in asked.items() if value is not None}
    try:
        with working(time_limit) as budget:
            series = mines.autoplay(**given, budget=budget)
    except WorkerError as error:
        if error.partial:
            tell(error.partial, as_json, _show)
        raise
    tell(series, as_json, _show)


def _show(series: mines.Series) -> None:
    show(*mines.describe(series))


def _one_game(**asked: Any) -> SeededFields:
    for name, allowed in _ONE_GAME.items():
        if asked.pop(name) not in (None, allowed):
            raise not_both("--watch", f"--{name}")
    return choose_fields(**asked)


def _watch(fields: SeededFields, budget: Budget, delay: float, as_json: bool) -> None:
    if as_json:
        print_json(game_to_json(fields, budget))
        return
    is_live = console().is_terminal
    for are_safe, group in groupby(watch(fields, budget=budget), key=lambda turn: turn.guess is None):
        turns = list(group)
        if are_safe and is_live:
            _animate(turns, delay)
        else:
            _narrate(turns, delay * _DELAYS_A_GUESS if is_live else 0)
    show("", *SCREEN.board(turns[-1].after), msg("Seed {seed}.", seed=str(fields.seed)))


def _animate(turns: list[Turn], pause: float) -> None:
    """Safe moves are drawn over each other, so that only the guesses stay on the screen."""
    with Live(console=console(), auto_refresh=False, transient=True) as live:
        for turn in turns:
            live.update(Group("", _board(turn), "", str(_heading(turn))), refresh=True)
            sleep(pause)


def _narrate(turns: list[Turn], pause: float) -> None:
    for turn in turns:
        if turn.guess:
            show("", _board(turn), "", _heading(turn), *describe_guess(turn.guess, turn.before.position))
            sleep(pause)
        else:
            show(_heading(turn))


def _board(turn: Turn) -> Painted:
    return board(turn.before.position.rows, {turn.cell: HINT_FACES["guess" if turn.guess else "safe"]})


def _heading(turn: Turn) -> Message:
    if turn.guess:
        return msg("Move {number}: no cell is proven safe.", number=turn.number)
    return msg("Move {number}: {cell} is proven safe.", number=turn.number, cell=cell_name(turn.cell))
