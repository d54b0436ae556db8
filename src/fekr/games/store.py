"""Saved games, in the SQLite file that the command and the server share."""

import json
import time
from dataclasses import asdict
from datetime import datetime
from pathlib import Path

from fekr.core.budget import Budget
from fekr.games.database import Database, default_path
from fekr.games.game import Action, Event, Game
from fekr.games.header import read_header, write_header
from fekr.games.puzzles import puzzle_named
from fekr.games.shelf import Shelf, Summary, no_such_game, unreadable


class Store(Shelf):
    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or default_path())

    def save(self, game: Game, events_saved: int = 0) -> bool:
        row = asdict(Summary.of(game)) | {
            "start": json.dumps(write_header(game.puzzle, game.start)),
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
        return True

    def summaries(
        self, *, puzzle: str | None = None, status: str | None = None, limit: int | None = None
    ) -> list[Summary]:
        with self._database.reading() as connection:
            rows = connection.execute(
                "SELECT id, puzzle, variant, status, move_count, assisted, seconds, par, began FROM games "
                "WHERE puzzle = ifnull(?, puzzle) AND status = ifnull(?, status) "
                "ORDER BY updated DESC LIMIT ?",
                [puzzle, status, -1 if limit is None else min(limit, 2**62)],
            )
            return [Summary(*row) for row in rows]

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
            puzzle = puzzle_named(puzzle_name)
            header = read_header(puzzle, json.loads(start))
            game = Game(puzzle, header, id=full_id, began=datetime.fromisoformat(began))
            for action, seconds, move in budget.paced(events):
                game.do(Event(Action(action), seconds, move))
        except (ValueError, TypeError, AttributeError) as error:
            raise unreadable(full_id, error) from None
        return game

    def _remove(self, full_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM games WHERE id = ?", [full_id])
