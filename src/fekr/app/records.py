"""Games going out of the app, and coming into it, as records."""

from collections.abc import Callable

from fekr.app import limits
from fekr.app.fields import Fields
from fekr.app.prose import sentence
from fekr.core.budget import Budget
from fekr.core.values import Json
from fekr.games.archive import Outcome, merge, read_archive, saved_records, write_archive
from fekr.games.shelf import Shelf
from fekr.games.words import import_report
from fekr.reading.sources import decode


def export_games(store: Shelf, fields: Fields, budget: Budget) -> Json:
    """One game, or all of them if none is named."""
    if "game" in fields:
        return {"text": store.record(fields.text("game"), budget)}
    return {"text": write_archive(saved_records(store, budget).values())}


def import_games(store: Shelf, forget: Callable[[str], None], fields: Fields, budget: Budget) -> Json:
    """`forget` hears of each game as it is extended, since the import may be stopped before its end."""
    games = read_archive(decode(fields.file(limits.MAX_IMPORT_BYTES)), budget)
    ids = merge(games, store, budget, on_update=forget)
    return {**{outcome.value: ids[outcome] for outcome in Outcome}, "report": sentence(import_report(ids))}
