"""Games going out of the app, and coming into it, as records and replays."""

from base64 import b64encode
from collections.abc import Callable

from fekr.app import limits
from fekr.app.fields import Fields
from fekr.app.prose import sentence
from fekr.core.budget import Budget
from fekr.core.values import Json
from fekr.games.archive import Outcome, merge, read_files, saved_records, write_archive
from fekr.games.elsewhere import as_evf
from fekr.games.shelf import Shelf
from fekr.games.words import import_report
from fekr.mastermind.playing.elsewhere import OPTIONS


def export_games(store: Shelf, fields: Fields, budget: Budget) -> Json:
    """One game, or all of them if none is named."""
    if "evf" in fields:
        return {"file": b64encode(as_evf(store.load(fields.text("game"), budget))).decode()}
    if "game" in fields:
        return {"text": store.record(fields.text("game"), budget)}
    return {"text": write_archive(saved_records(store, budget).values())}


def import_games(store: Shelf, forget: Callable[[str], None], fields: Fields, budget: Budget) -> Json:
    """`forget` hears of each game as it is extended, since the import may be stopped before its end."""
    games = read_files(_files(fields), budget, **fields.options(*OPTIONS))
    ids = merge(games, store, budget, on_update=forget)
    return {
        **{outcome.value: ids[outcome] for outcome in Outcome},
        "report": sentence(import_report(ids)),
        "puzzle": games[0].puzzle.name if len(games) == 1 else None,
    }


def _files(fields: Fields) -> list[tuple[str, bytes]]:
    """Where `names` are given, it and `file` have a line for each file."""
    if "names" not in fields:
        return [("", fields.file(limits.MAX_IMPORT_BYTES))]
    contents = fields.text("file") if "file" in fields else ""
    pairs = zip(fields.text("names").split("\n"), contents.split("\n"), strict=False)
    return [(name, Fields({"file": content}).file(limits.MAX_IMPORT_BYTES)) for name, content in pairs]
