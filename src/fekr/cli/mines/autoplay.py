"""`fekr mines autoplay`."""

from collections.abc import Iterable
from time import sleep
from typing import Any

import click

from fekr import mines
from fekr.cli import options as common
from fekr.cli.command import Command
from fekr.cli.mines import options
from fekr.cli.mines.screen import HINT_FACES, SCREEN, board
from fekr.cli.output import console, print_json, show
from fekr.cli.progress import working
from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import Message, mark, msg
from fekr.core.puzzle import Status
from fekr.mines.player.choice import PLAYERS
from fekr.mines.player.fields import Fields, choose_fields
from fekr.mines.player.watch import Turn, watch
from fekr.mines.rules import cell_name
from fekr.mines.words import describe_guess

_STRATEGIES = click.Choice(list(PLAYERS), case_sensitive=False)
_NOT_FOR_ONE_GAME = ("strategy", "against", "jobs", "scheduler")
_DELAYS_A_GUESS = 25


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
@options.settings
@click.option(
    "--games", type=click.IntRange(min=1), default=1000, metavar="N", help=mark("How many games to play.")
)
@click.option(
    "--first-click",
    type=click.Choice(["safe", "opens"], case_sensitive=False),
    default="safe",
    help=mark("Keep mines away from the first click only (the default), or from its neighbours too."),
)
@click.option(
    "--strategy", type=_STRATEGIES, default="best", help=mark("Each adds one idea to the one before.")
)
@click.option("--against", type=_STRATEGIES, help=mark("Play the same fields with this strategy too."))
@click.option("--watch", "watching", is_flag=True, help=mark("Show one game, move by move."))
@click.option(
    "--delay",
    type=click.FloatRange(0, 60),
    default=0.1,
    metavar="SECONDS",
    help=mark("The pause after each move that is watched in a terminal."),
)
@common.seed
@common.parallel
@common.time_limit
@common.as_json
def command(watching: bool, delay: float, time_limit: float | None, as_json: bool, **asked: Any) -> None:
    if watching:
        _refuse_what_needs_a_series()
        fields = choose_fields(*(asked[name] for name in ("preset", "size", "mines", "first_click", "seed")))
        _watch(fields, Budget(time_limit), delay, as_json)
        return
    with working(time_limit) as budget:
        series = mines.autoplay(**asked, budget=budget)
    if as_json:
        print_json(series.to_json())
    else:
        show(*mines.describe(series))


def _refuse_what_needs_a_series() -> None:
    context = click.get_current_context()
    for name in _NOT_FOR_ONE_GAME:
        if context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT:
            raise InputError(msg("Give {one} or {other}, not both.", one="--watch", other=f"--{name}"))


def _watch(fields: Fields, budget: Budget, delay: float, as_json: bool) -> None:
    turns = watch(fields, budget=budget)
    if as_json:
        played = list(turns)
        end = played[-1].after
        result = {"games": 1, "wins": int(end.status is Status.WON), "view": list(end.position.rows)}
        moves = [turn.to_json() for turn in played]
        print_json({"format": "mines.watch/1", "question": fields.to_json(), **result, "moves": moves})
        return
    on_terminal = console().is_terminal
    for number, turn in enumerate(turns, start=1):
        if on_terminal:
            console().clear()
        if on_terminal or turn.guess:
            show(board(turn.before.position.rows, {turn.cell: _mark(turn)}), "")
        show(*_commentary(number, turn))
        if on_terminal:
            sleep(delay * (_DELAYS_A_GUESS if turn.guess else 1))
    if on_terminal:
        console().clear()
    show(*_ending(turn), msg("Seed {seed}.", seed=str(fields.seed)))


def _mark(turn: Turn) -> tuple[str, str]:
    return HINT_FACES["guess" if turn.guess else "safe"]


def _commentary(number: int, turn: Turn) -> Iterable[Message]:
    cell = cell_name(turn.cell)
    if turn.guess is None:
        return [msg("Move {number}: {cell} is proven safe.", number=number, cell=cell)]
    heading = msg("Move {number}: no cell is proven safe.", number=number)
    return [heading, *describe_guess(turn.guess, turn.before.position)]


def _ending(turn: Turn) -> Iterable[Any]:
    picture, gap, _ = SCREEN.board(turn.after)
    if turn.after.status is Status.WON:
        return gap, picture, gap, msg("The field is clear.")
    return gap, picture, gap, msg("{cell} was a mine.", cell=cell_name(turn.cell))
