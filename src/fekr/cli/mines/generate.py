"""`fekr mines generate`."""

import json
from collections.abc import Iterator
from typing import Any

import click

from fekr import mines
from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.saving import SoFar, goes_to_a_terminal, write_bytes, write_texts
from fekr.cli.terminal.output import remark
from fekr.cli.terminal.progress import working
from fekr.core.errors import InputError
from fekr.core.messages import cell_name, mark, msg
from fekr.core.options import not_both
from fekr.mines.notation.formats import check_fits_mbf
from fekr.mines.notation.moves import write_cell
from fekr.mines.options import FIELD_DIFFICULTY, NO_GUESS, SETTINGS, START, read_settings
from fekr.mines.words import DIFFICULTY_NAMES


@click.command(
    "generate",
    cls=Command,
    help=mark("Make fields: at random, or such that no guess is ever needed."),
    examples=[
        "fekr mines generate --preset expert --no-guess",
        "fekr mines generate --difficulty hard --count 3 --format tatham",
        "fekr mines generate --no-guess --output field.mbf",
    ],
)
@options.flags(*SETTINGS, NO_GUESS, FIELD_DIFFICULTY, START)
@options.count
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "tatham", "mbf"], case_sensitive=False),
    help=mark("Rows of text, game IDs for Tatham's Mines, or an MBF file."),
)
@click.option("--output", metavar="FILE", help=mark("Write to this file."))
@options.seed
@options.time_limit_of_a_batch
@options.parallel
@options.as_json
def command(
    form: str | None, output: str | None, time_limit: float | None, as_json: bool, **order: Any
) -> None:
    form = form or ("mbf" if output and output.lower().endswith(".mbf") else "text")
    if form == "mbf":
        _check_mbf(output, as_json, order)
    with working(time_limit) as budget:
        made = mines.generate(**order, budget=budget)
        if form == "mbf":
            write_bytes(output, mines.write_mbf((first := next(made)).field))
            _introduce(first)
            return
        batch = SoFar(made)
        write_texts(output, ("\n".join(_lines(each, form, as_json, order["count"])) for each in batch))
        if batch.error:
            raise batch.error


def _lines(made: mines.Generated, form: str, as_json: bool, count: int) -> Iterator[str]:
    """What is said about a field goes to standard error, so that the output can be read back."""
    if as_json:
        game_id = {"game_id": mines.write_game_id(made.field)} if form == "tatham" else {}
        yield json.dumps(made.to_json() | game_id)
    elif form == "tatham":
        yield mines.write_game_id(made.field)
    else:
        _introduce(made)
        if made.number == 1 and made.order.needs_its_start:
            yield f"{START.key}: {write_cell(made.order.start)}"
        if count > 1:
            yield "{} {}".format(*made.field.size)
        yield from made.field.rows


def _introduce(made: mines.Generated) -> None:
    if made.number == 1:
        remark(msg("Start at {cell}.", cell=cell_name(made.order.start)), style="")
    if made.difficulty and (made.number == 1 or not made.order.difficulty):
        remark(DIFFICULTY_NAMES[made.difficulty], style="")


def _check_mbf(output: str | None, as_json: bool, order: dict[str, Any]) -> None:
    check_fits_mbf(read_settings(order["preset"], order["size"], order["mines"]).size)
    if as_json:
        raise not_both("--format mbf", "--json")
    if order["count"] > 1:
        raise InputError(msg("An MBF file holds one field. Leave out --count."))
    if goes_to_a_terminal(output):
        raise InputError(msg("MBF is not text. Name a file for it with --output."))
