"""`fekr games`: the saved games."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import click
from rich.cells import cell_len, set_cell_size

from fekr.cli import options
from fekr.cli.command import Group
from fekr.cli.output import print_json, print_lines, remark, show
from fekr.cli.play import go_on
from fekr.cli.progress import working
from fekr.cli.sources import file_text
from fekr.core.errors import InputError
from fekr.core.messages import Message, literal, mark, msg
from fekr.games.archive import merge, read_archive, saved_records, write_archive
from fekr.games.game import Game
from fekr.games.puzzles import puzzle_names
from fekr.games.record import write_record
from fekr.games.session import Session
from fekr.games.shelf import Summary
from fekr.games.stats import Stats, statistics
from fekr.games.store import Store
from fekr.games.words import STATUS_NAMES, import_report

_PAGE = 20

_game_id = click.argument("game_id", metavar="ID")
_puzzle = click.option("--puzzle", type=click.Choice(puzzle_names()), help=mark("Only games of this puzzle."))


@click.group(
    "games",
    cls=Group,
    help=mark(
        "List, resume and share saved games.\n\n"
        'For an ID, its first few characters will do, and "last" is the game played most recently.'
    ),
    examples=["fekr games list", "fekr games resume last", "fekr games stats"],
)
def group() -> None:
    pass


@group.command(
    "list",
    help=mark("List saved games, the most recently played first."),
    examples=["fekr games list", "fekr games list --puzzle mines --all"],
)
@_puzzle
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help=mark("List at most this many games."))
@click.option("--all", "everything", is_flag=True, help=mark("List every game, as --json does."))
@options.as_json
def list_games(puzzle: str | None, limit: int | None, everything: bool, as_json: bool) -> None:
    paged = not (limit or everything or as_json)
    games = Store().summaries(puzzle=puzzle, limit=_PAGE + 1 if paged else limit)
    if as_json:
        print_json({"format": "games.list/1", "games": [game.to_json() for game in games]})
        return
    headings = [msg("ID"), msg("Date"), msg("Puzzle"), msg("Result"), msg("Moves"), msg("Time")]
    _show_table(headings, map(_game_row, games[:_PAGE] if paged else games))
    if paged and len(games) > _PAGE:
        remark(msg("These are the latest {count} games. Add --all for the rest.", count=_PAGE))


@group.command(
    help=mark("Show wins, streaks, best times, and moves against the optimum."), examples=["fekr games stats"]
)
@_puzzle
@options.as_json
def stats(puzzle: str | None, as_json: bool) -> None:
    rows = statistics(Store().summaries(puzzle=puzzle))
    if as_json:
        print_json({"format": "games.stats/1", "stats": [row.to_json() for row in rows]})
        return
    headings = [msg("Puzzle"), msg("Games"), msg("Assisted"), msg("Wins"), msg("Losses"), msg("Streak")]
    headings += [msg("Best time"), msg("Moves / optimum")]
    _show_table(headings, map(_stats_row, rows))
    if any(row.assisted for row in rows):
        show("", msg("Games with a hint, a solution, an undo or a restart are assisted, and set no record."))


@group.command(
    help=mark("Go on with a saved game."),
    examples=["fekr games resume last", "fekr games resume last --from 1"],
)
@_game_id
@click.option(
    "--from",
    "move_number",
    type=click.IntRange(min=1),
    metavar="MOVE",
    help=mark("Try again from just before this move, as a new game."),
)
@options.no_save
@options.as_json
def resume(game_id: str, move_number: int | None, no_save: bool, as_json: bool) -> None:
    store = Store()
    session = Session.resume(store, game_id)
    if move_number or no_save:
        game = session.game.retry_from(move_number) if move_number else session.game
        session = Session(game, None if no_save else store)
        session.save()
    go_on(session, as_json=as_json)


@group.command(
    help=mark("Print a game as a short text record."),
    examples=["fekr games export last > game.txt", "fekr games export --all > games.txt"],
)
@click.argument("game_id", metavar="[ID]", required=False)
@click.option("--all", "everything", is_flag=True, help=mark("Print every game, one record after another."))
@options.as_json
def export(game_id: str | None, everything: bool, as_json: bool) -> None:
    if everything == (game_id is not None):
        raise InputError(msg("Give either a game's ID or --all."))
    if game_id is None:
        _export_all(as_json)
        return
    game = Store().load(game_id)
    if as_json:
        print_json({"format": "games.export/1", "id": game.id, "record": write_record(game)})
    else:
        print_lines(write_record(game).splitlines())


@group.command(
    "import",
    help=mark(
        "Check a record by replaying it, and save it as a game.\n\n"
        "From a file of several records, only what is not saved yet is taken."
    ),
    examples=["fekr games export last | fekr games import -"],
)
@click.argument("file")
@options.as_json
def import_games(file: str, as_json: bool) -> None:
    text, store = file_text(file), Store()
    with working() as budget:
        games = read_archive(text, budget)
        ids = merge(games, store, budget) if len(games) > 1 else None
    if ids is None:
        _save_as_new(games[0], store, as_json)
    elif as_json:
        print_json({"format": "games.import-all/1", **{outcome.value: ids[outcome] for outcome in ids}})
    else:
        show(import_report(ids))


@group.command(help=mark("Delete a saved game."), examples=["fekr games delete last"])
@_game_id
@options.as_json
def delete(game_id: str, as_json: bool) -> None:
    deleted = Store().delete(game_id)
    if as_json:
        print_json({"format": "games.delete/1", "id": deleted})
    else:
        show(msg("Deleted game {id}.", id=deleted))


def _export_all(as_json: bool) -> None:
    with working() as budget:
        records = saved_records(Store(), budget)
    if as_json:
        games = [{"id": game_id, "record": record} for game_id, record in records.items()]
        print_json({"format": "games.export-all/1", "games": games})
    elif records:
        print_lines(write_archive(records.values()).splitlines())
    else:
        remark(msg("There are no saved games yet."))


def _save_as_new(game: Game, store: Store, as_json: bool) -> None:
    """Even if it is saved already: scripts count on a single record giving a new game."""
    store.save(game)
    if as_json:
        print_json({"format": "games.import/1", **Session(game, store).to_json()})
    else:
        show(msg("Saved as game {id}.", id=game.id))


def _show_table(headings: Sequence[Message], rows: Iterable[Sequence[str]]) -> None:
    """Padded by hand: a Rich table would cut IDs short to fit, and is slow on a long history."""
    table = [[str(heading) for heading in headings], *rows]
    if len(table) == 1:
        show(msg("There are no saved games yet."))
        return
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
    print_lines("  ".join(map(set_cell_size, row, widths)).rstrip() for row in table)


def _game_row(game: Summary) -> list[str]:
    result = STATUS_NAMES.get(game.status, literal(game.status))  # A newer version may have more of them.
    return [
        game.id,
        f"{datetime.fromisoformat(game.began).astimezone():%Y-%m-%d}",
        f"{game.puzzle} {game.variant}",
        str(msg("{result}, assisted", result=result) if game.assisted else result),
        str(game.move_count),
        _clock(game.seconds),
    ]


def _stats_row(row: Stats) -> list[str]:
    counts = (row.games, row.assisted, row.wins, row.losses)
    return [
        f"{row.puzzle} {row.variant}",
        *map(str, counts),
        str(msg("{streak}, best {best}", streak=row.streak, best=row.best_streak)),
        _clock(row.best_seconds) if row.best_seconds else "-",
        f"{row.moves_per_optimum:.2f}" if row.moves_per_optimum else "-",
    ]


def _clock(seconds: float) -> str:
    return f"{seconds // 60:.0f}:{seconds % 60:04.1f}"
