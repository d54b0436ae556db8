"""Saved games, in the SQLite file that the command and the server share."""

import json
import time
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

from fekr.core.budget import Budget
from fekr.games.database import Database, default_path
from fekr.games.game import Action, Event, Game
from fekr.games.header import read_header, take_origin, write_header, write_origin
from fekr.games.puzzles import puzzle_named
from fekr.games.shelf import Shelf, Summary, no_such_game, unreadable
from fekr.games.study import Attempt, Study


class Store(Shelf):
    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or default_path())

    def save(self, game: Game, events_saved: int = 0) -> bool:
        row = asdict(Summary.of(game)) | {
            "start": json.dumps(write_origin(game.origin) | write_header(game.puzzle, game.start)),
            "updated": time.time(),
            "event_count": len(game.log),
        }
        with self._database.writing() as connection:
            stored = connection.execute("SELECT event_count FROM games WHERE id = ?", [game.id]).fetchone()
            if stored and stored[0] != events_saved:
                return False
            first_new = events_saved if stored else 0  # A game deleted in mid-play is saved again, whole.
            connection.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
                f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in row)}",
                list(row.values()),
            )
            connection.executemany(
                "INSERT INTO events VALUES (?, ?, ?, ?, ?)",
                ((game.id, number, *event) for number, event in enumerate(game.log[first_new:], first_new)),
            )
            connection.execute("DELETE FROM studies WHERE game_id = ?", [game.id])
        return True

    def summaries(
        self, *, puzzle: str | None = None, status: str | None = None, limit: int | None = None
    ) -> list[Summary]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT id, puzzle, variant, status, move_count, assisted, seconds, par, began, imported "
                "FROM games WHERE puzzle = ifnull(?, puzzle) AND status = ifnull(?, status) "
                "ORDER BY updated DESC LIMIT ?",
                [puzzle, status, -1 if limit is None else min(limit, 2**62)],
            )
            return [_summary(row) for row in rows]

    def studies(self) -> dict[str, Study]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT game_id, study FROM studies").fetchall()
        return {game_id: study for game_id, text in rows if (study := Study.read(text))}

    def keep_study(self, game: Game, study: Study) -> None:
        with self._database.writing() as connection:
            connection.execute(
                "INSERT OR REPLACE INTO studies SELECT id, ? FROM games WHERE id = ? AND event_count = ?",
                [study.write(), game.id, len(game.log)],
            )

    def attempts(self) -> dict[str, list[Attempt]]:
        history: dict[str, list[Attempt]] = {}
        with self._database.reading() as connection:
            for drill_id, when, is_right in connection.execute("SELECT drill, time, is_right FROM attempts"):
                history.setdefault(drill_id, []).append(Attempt(when, bool(is_right)))
        return history

    def add_attempt(self, drill_id: str, attempt: Attempt) -> None:
        with self._database.writing() as connection:
            connection.execute("INSERT INTO attempts VALUES (?, ?, ?)", [drill_id, *attempt])

    def _ids_starting(self, prefix: str) -> list[str]:
        with self._database.reading() as connection:
            rows = connection.execute("SELECT id FROM games WHERE id GLOB ? LIMIT 2", [f"{prefix}*"])
            return [str(full_id) for (full_id,) in rows]

    def _load(self, full_id: str, budget: Budget) -> Game:
        with self._database.reading() as connection:
            row = connection.execute(
                "SELECT puzzle, start, began FROM games WHERE id = ?", [full_id]
            ).fetchone()
            events = connection.execute(
                "SELECT action, seconds, move FROM events WHERE game_id = ? ORDER BY number", [full_id]
            ).fetchall()
        if row is None:  # It was deleted a moment ago.
            raise no_such_game(full_id)
        puzzle_name, start, began = row
        try:
            puzzle, header = puzzle_named(puzzle_name), json.loads(start)
            origin, date = take_origin(header), datetime.fromisoformat(began)
            game = Game(puzzle, read_header(puzzle, header), id=full_id, began=date, origin=origin)
            for action, seconds, move in budget.paced(events):
                game.do(Event(Action(action), seconds, move))
        except (ValueError, TypeError, AttributeError) as error:
            raise unreadable(full_id, error) from None
        return game

    def _remove(self, full_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", [full_id])


def _summary(row: tuple[Any, ...]) -> Summary:
    """SQLite gives a boolean as 0 or 1."""
    id, puzzle, variant, status, moves, assisted, seconds, par, began, imported = row
    return Summary(id, puzzle, variant, status, moves, bool(assisted), seconds, par, began, bool(imported))
