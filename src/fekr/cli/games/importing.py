"""`fekr games import`."""

import re
from collections.abc import Sequence
from typing import Any

import click

from fekr.cli import options
from fekr.cli.command import Command
from fekr.cli.mastermind.options import game_flags, names_a_file
from fekr.cli.sources import file_bytes
from fekr.cli.terminal.output import print_json, show
from fekr.cli.terminal.progress import working
from fekr.core.messages import mark, msg
from fekr.games.archive import Outcome, merge, read_files
from fekr.games.game import Game
from fekr.games.session import Session
from fekr.games.store import Store
from fekr.games.words import import_report
from fekr.mastermind.playing.elsewhere import OPTIONS

rules_of_clues = game_flags(*OPTIONS)


@click.command(
    "import",
    cls=Command,
    help=mark(
        "Check records, Minesweeper replays or Mastermind clues, and save them as games.\n\n"
        "From several games, only what is not saved yet is taken."
    ),
    examples=["fekr games export last | fekr games import -"],
)
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@rules_of_clues
@options.as_json
def command(files: Sequence[str], as_json: bool, **rules: Any) -> None:
    clues, store, ids = typed_clues(files), Store(), {}
    contents = [("", clues)] if clues else [(name, file_bytes(name)) for name in files]
    with working() as budget:
        games = read_files(contents, budget, **rules)
        if len(games) == 1 and not games[0].origin:
            # Even if it is saved already: scripts count on one record giving a new game.
            store.save(games[0])
        else:
            ids = merge(games, store, budget)
            games[0].id = next(each[0] for each in ids.values() if each)
    if len(games) == 1:
        _tell_of(games[0], store, as_json, is_new=not ids.get(Outcome.SKIPPED))
    elif as_json:
        print_json({"format": "games.import-all/1", **{outcome.value: ids[outcome] for outcome in ids}})
    else:
        show(import_report(ids))


def typed_clues(words: Sequence[str]) -> bytes:
    """The arguments as a list of Mastermind clues. Empty if they are names of files."""
    are_clues = re.search(r"[=\s]", " ".join(words)) and not any(map(names_a_file, words))
    return "\n".join(words).encode(errors="replace") if are_clues else b""


def _tell_of(game: Game, store: Store, as_json: bool, *, is_new: bool) -> None:
    if as_json:
        print_json({"format": "games.import/1", **Session(game, store).to_json()})
    elif is_new:
        show(msg("Saved as game {id}.", id=game.id))
    else:
        show(msg("This is saved already, as game {id}.", id=game.id))
