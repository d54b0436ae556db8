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
from fekr.games.study import Attempt, Study

Entries: TypeAlias = Mapping[str, Json | None]
"""By ID, and None if it is deleted.

A game has a `record`, a `summary`, a count of `events`, when it was `updated`, and maybe a `study`.
A drill has `attempts`, and its ID begins with `_DRILL`.
"""

_DRILL = "drill:"


class BrowserShelf(Shelf):
    def __init__(self) -> None:
        self._entries: dict[str, Json] = {}
        self._changes: dict[str, Json | None] = {}
        self._last_update = 0.0

    def update(self, entries: Entries) -> None:
        for game_id, entry in entries.items():
            if entry:
                self._entries[game_id] = entry
                self._last_update = max(self._last_update, entry.get("updated", 0))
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
        latest = sorted(self._games().values(), key=lambda entry: entry["updated"], reverse=True)[:limit]
        names = {field.name for field in fields(Summary)}  # Another version may have saved more, or fewer.
        stored = (entry["summary"] for entry in latest)
        return [Summary(**{name: each[name] for name in names & each.keys()}) for each in stored]

    def record(self, game_id: str, budget: Budget | None = None) -> str:
        return str(self._entries[self._find(game_id)]["record"])

    def studies(self) -> dict[str, Study]:
        found = {game_id: Study.read(entry.get("study", "")) for game_id, entry in self._games().items()}
        return {game_id: study for game_id, study in found.items() if study}

    def keep_study(self, game: Game, study: Study) -> None:
        if (entry := self._entries.get(game.id)) and entry["events"] == len(game.log):
            self._change(game.id, entry | {"study": study.write()})

    def attempts(self) -> dict[str, list[Attempt]]:
        return {
            key.removeprefix(_DRILL): [Attempt(*each) for each in entry["attempts"]]
            for key, entry in self._entries.items()
            if key.startswith(_DRILL)
        }

    def add_attempt(self, drill_id: str, attempt: Attempt) -> None:
        self._change(_DRILL + drill_id, {"attempts": [*self.attempts().get(drill_id, ()), attempt]})

    def _games(self) -> dict[str, Json]:
        return {key: entry for key, entry in self._entries.items() if not key.startswith(_DRILL)}

    def _ids_starting(self, prefix: str) -> list[str]:
        return [game_id for game_id in self._games() if game_id.startswith(prefix)]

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
