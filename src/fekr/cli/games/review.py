"""`fekr review`."""

from collections.abc import Sequence
from typing import Any

import click
from rich.text import Text

from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.games.importing import rules_of_clues, typed_clues
from fekr.cli.play import screen_of, try_again
from fekr.cli.sources import file_bytes, is_file
from fekr.cli.terminal.output import print_json, show
from fekr.cli.terminal.progress import working
from fekr.core.errors import InputError
from fekr.core.messages import Message, mark, msg
from fekr.core.puzzle import Verdict
from fekr.games.elsewhere import read_game
from fekr.games.game import Game
from fekr.games.reviewing import RatedMove, Review, review
from fekr.games.session import Session
from fekr.games.store import Store
from fekr.games.words import VERDICT_NAMES, conclusion, particulars, remarks

_STYLES = {
    Verdict.BEST: "green",
    Verdict.GOOD: "cyan",
    Verdict.INACCURACY: "yellow",
    Verdict.MISTAKE: "red",
    Verdict.BLUNDER: "bold red",
}


@click.command(
    "review",
    cls=Command,
    help=mark(
        "Show the moves that mattered in a game, with what was better and why.\n\n"
        "Give a saved game's ID, a record, a Minesweeper replay, or the clues of a game of Mastermind."
    ),
    examples=[
        "fekr review last",
        "fekr review 1122=1,0 1344=0,1 3526=1,2 1462=1,1 3632=4,0",
        "fekr games export last | fekr review - --all",
    ],
)
@click.argument("given", metavar="ID_OR_FILE", nargs=-1, required=True)
@click.option("--all", "everything", is_flag=True, help=mark("List every move, with its reason."))
@options.from_move
@rules_of_clues
@options.time_limit
@options.as_json
def command(
    given: Sequence[str],
    everything: bool,
    move_number: int | None,
    time_limit: float | None,
    as_json: bool,
    **rules: Any,
) -> None:
    name = given[0]
    if len(given) > 1 and not typed_clues(given):
        raise InputError(
            msg("Review one game at a time. To save several: {command}", command="fekr games import FILE...")
        )
    is_saved = len(given) == 1 and name.isalnum() and not is_file(name)
    content = b"" if is_saved else typed_clues(given) or file_bytes(name)
    with working(time_limit) as budget:
        saved = Session.resume(Store(), name, budget) if is_saved else None
        game = saved.game if saved else read_game(content, rules, budget)
        result = None if move_number else review(game, budget)
    if result is None:
        try_again(game, move_number, Store(), as_json=as_json)
        return
    if saved and game.turns:
        saved.note_analysis()
    if as_json:
        print_json(result.to_json())
    else:
        _show(result, everything, is_saved)


def _show(result: Review, everything: bool, is_saved: bool) -> None:
    game = result.game
    show(*conclusion(result))
    if facts := particulars(result):
        show("", *facts)
    for move in result.moments:
        played = game.turns[move.number - 1].move
        board = screen_of(game.puzzle).board(game.state_before(move.number), played)
        show("", _heading(move), "", *board, "", *result.reason(move), _retry(game, move, is_saved))
    if everything:
        for move in result.moves:
            show("", _heading(move), *result.reason(move))
    elif len(result.moves) > len(result.moments):
        show("", msg("Add --all to see every move."))


def _heading(move: RatedMove) -> Text:
    rating = move.rating
    return Text.assemble(
        (f"{move.number}. {move.move}  ", "bold"),
        (str(VERDICT_NAMES[rating.verdict]), _STYLES[rating.verdict]),
        *(f"  ({remark})" for remark in remarks(rating)),
    )


def _retry(game: Game, move: RatedMove, is_saved: bool) -> Message:
    flag = f"--from {move.number}"
    if is_saved:
        return msg("To try again from there: {command}", command=f"fekr games resume {game.id} {flag}")
    return msg("To try again from there, add {flag} to this command.", flag=flag)
