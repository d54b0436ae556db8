"""`fekr games`: the saved games."""

from datetime import datetime

import click

from fekr.cli import options
from fekr.cli.command import Group
from fekr.cli.play import go_on, try_again
from fekr.cli.saving import goes_to_a_terminal, write_bytes
from fekr.cli.terminal.output import print_json, print_lines, remark, show
from fekr.cli.terminal.progress import working
from fekr.cli.terminal.tables import clock, show_table
from fekr.core.errors import InputError
from fekr.core.messages import literal, mark, msg
from fekr.games.archive import saved_records, write_archive
from fekr.games.elsewhere import as_evf
from fekr.games.record import write_record
from fekr.games.session import Session
from fekr.games.shelf import Summary
from fekr.games.store import Store
from fekr.games.words import NO_GAMES, STATUS_NAMES, game_name

_PAGE = 20

_game_id = click.argument("game_id", metavar="ID")


@click.group(
    "games",
    cls=Group,
    help=mark(
        "List, resume and share saved games.\n\n"
        'For an ID, its first few characters will do, and "last" is the game played most recently.'
    ),
    examples=["fekr games list", "fekr games resume last", "fekr games stats"],
    lazy={"stats": "fekr.cli.games.stats:command", "import": "fekr.cli.games.importing:command"},
)
def group() -> None:
    pass


@group.command(
    "list",
    help=mark("List saved games, the most recently played first."),
    examples=["fekr games list", "fekr games list --puzzle mines --all"],
)
@options.only_puzzle
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help=mark("List at most this many games."))
@click.option("--all", "everything", is_flag=True, help=mark("List every game, as --json does."))
@options.as_json
def list_games(puzzle: str | None, limit: int | None, everything: bool, as_json: bool) -> None:
    paged = not (limit or everything or as_json)
    games = Store().summaries(puzzle=puzzle, limit=_PAGE + 1 if paged else limit)
    if as_json:
        print_json({"format": "games.list/1", "games": [game.to_json() for game in games]})
        return
    if not games:
        show(NO_GAMES)
        return
    headings = [msg("ID"), msg("Date"), msg("Puzzle"), msg("Result"), msg("Moves"), msg("Time")]
    names = {kind: str(game_name(*kind)) for kind in {(game.puzzle, game.variant) for game in games}}
    shown = games[:_PAGE] if paged else games
    show_table(headings, (_game_row(game, names[game.puzzle, game.variant]) for game in shown))
    if paged and len(games) > _PAGE:
        remark(msg("These are the latest {count} games. Add --all for the rest.", count=_PAGE))


@group.command(
    help=mark("Go on with a saved game."),
    examples=["fekr games resume last", "fekr games resume last --from 1"],
)
@_game_id
@options.from_move
@options.no_save
@options.as_json
def resume(game_id: str, move_number: int | None, no_save: bool, as_json: bool) -> None:
    store = Store()
    session = Session.resume(store, game_id)
    if move_number or no_save:
        try_again(session.game, move_number, None if no_save else store, as_json=as_json)
    else:
        go_on(session, as_json=as_json)


@group.command(
    help=mark("Print a game as a short text record, or as a replay for other programs."),
    examples=["fekr games export last > game.txt", "fekr games export --all > games.txt"],
)
@click.argument("game_id", metavar="[ID]", required=False)
@click.option("--all", "everything", is_flag=True, help=mark("Print every game, one record after another."))
@click.option(
    "--format",
    "form",
    type=click.Choice(["record", "evf"], case_sensitive=False),
    help=mark("A record, which is the default, or a Minesweeper replay."),
)
@click.option("--output", metavar="FILE", help=mark("Write the replay to this file."))
@options.as_json
def export(
    game_id: str | None, everything: bool, form: str | None, output: str | None, as_json: bool
) -> None:
    if everything == (game_id is not None):
        raise InputError(msg("Give either a game's ID or --all."))
    if output and form != "evf":
        raise InputError(msg("--output is for a replay, so add --format evf."))
    if form == "evf":
        if game_id is None or as_json:
            raise InputError(msg("A replay holds one game, and is no JSON. Leave out --all and --json."))
        _export_replay(as_evf(Store().load(game_id)), output)
    elif game_id is None:
        _export_all(as_json)
    elif as_json:
        game = Store().load(game_id)
        print_json({"format": "games.export/1", "id": game.id, "record": write_record(game)})
    else:
        print_lines(Store().record(game_id).splitlines())


@group.command(help=mark("Delete a saved game."), examples=["fekr games delete last"])
@_game_id
@options.as_json
def delete(game_id: str, as_json: bool) -> None:
    deleted = Store().delete(game_id)
    if as_json:
        print_json({"format": "games.delete/1", "id": deleted})
    else:
        show(msg("Deleted game {id}.", id=deleted))


def _export_replay(replay: bytes, output: str | None) -> None:
    if goes_to_a_terminal(output):
        raise InputError(msg("A replay is no text. Name a file for it with --output."))
    write_bytes(output, replay)


def _export_all(as_json: bool) -> None:
    with working() as budget:
        records = saved_records(Store(), budget)
    if as_json:
        games = [{"id": game_id, "record": record} for game_id, record in records.items()]
        print_json({"format": "games.export-all/1", "games": games})
    elif records:
        print_lines(write_archive(records.values()).splitlines())
    else:
        remark(NO_GAMES)


def _game_row(game: Summary, name: str) -> list[str]:
    result = STATUS_NAMES.get(game.status, literal(game.status))  # A newer version may have more of them.
    if game.imported:
        result = msg("{result}, imported", result=result)
    return [
        game.id,
        f"{datetime.fromisoformat(game.began).astimezone():%Y-%m-%d}",
        name,
        str(msg("{result}, assisted", result=result) if game.assisted else result),
        str(game.move_count),
        clock(game.seconds),
    ]
