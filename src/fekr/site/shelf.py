"""A copy of the games that the browser keeps. The page brings it up to date, and stores what it changes."""

import time
from collections.abc import Mapping
from dataclasses import fields
from typing import TypeAlias

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.values import Json
from fekr.games.game import Game
from fekr.games.record import read_record, write_record
from fekr.games.shelf import Shelf, Summary, unreadable

Entries: TypeAlias = Mapping[str, Json | None]
"""By ID: a game's `record`, `summary`, count of `events` and when it was `updated`. None if it is deleted."""


class BrowserShelf(Shelf):
    def __init__(self) -> None:
        self._entries: dict[str, Json] = {}
        self._changes: dict[str, Json | None] = {}
        self._last_update = 0.0

    def update(self, entries: Entries) -> None:
        for game_id, entry in entries.items():
            if entry:
                self._entries[game_id] = entry
                self._last_update = max(self._last_update, entry["updated"])
            else:
                self._entries.pop(game_id, None)

    def take_changes(self) -> Entries:
        changes, self._changes = self._changes, {}
        return changes

    def save(self, game: Game, events_saved: int = 0) -> bool:
        if (stored := self._entries.get(game.id)) and stored["events"] != events_saved:
            return False
        # Browsers blur their clocks, which must not put two games in the wrong order.
        updated = max(time.time(), self._last_update + 1e-3)
        entry = {"record": write_record(game), "summary": Summary.of(game).to_json()}
        self._change(game.id, entry | {"events": len(game.log), "updated": updated})
        return True

    def summaries(self, *, limit: int | None = None) -> list[Summary]:
        latest = sorted(self._entries.values(), key=lambda entry: entry["updated"], reverse=True)[:limit]
        names = [field.name for field in fields(Summary)]  # A tab of a newer version may have saved more.
        return [Summary(*(entry["summary"][name] for name in names)) for entry in latest]

    def record(self, game_id: str, budget: Budget | None = None) -> str:
        return str(self._entries[self._find(game_id)]["record"])

    def _ids_starting(self, prefix: str) -> list[str]:
        return [game_id for game_id in self._entries if game_id.startswith(prefix)]

    def _load(self, full_id: str, budget: Budget) -> Game:
        try:
            game = read_record(self._entries[full_id]["record"], budget)
        except InputError as error:
            raise unreadable(full_id, error) from None
        game.id = full_id
        return game

    def _remove(self, full_id: str) -> None:
        self._change(full_id, None)

    def _change(self, game_id: str, entry: Json | None) -> None:
        self.update({game_id: entry})
        self._changes[game_id] = entry
