"""The SQLite file: its place, its schema versions, and what its failures mean to a user."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from fekr.core.messages import msg
from fekr.games.shelf import StoreError

# The schema's version is the number of steps applied. Add a step to change it; never edit one.
MIGRATIONS: Sequence[Sequence[str]] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            puzzle TEXT NOT NULL,
            start TEXT NOT NULL,
            began TEXT NOT NULL,
            updated REAL NOT NULL,
            event_count INTEGER NOT NULL,
            variant TEXT NOT NULL,
            status TEXT NOT NULL,
            move_count INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            seconds REAL NOT NULL,
            par REAL
        )""",
        "CREATE INDEX games_by_update ON games (updated)",
        """CREATE TABLE events (
            game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            action TEXT NOT NULL,
            seconds REAL NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (game_id, number)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE studies (
            game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            study TEXT NOT NULL
        )""",
        """CREATE TABLE attempts (
            drill TEXT NOT NULL,
            time REAL NOT NULL,
            is_right INTEGER NOT NULL
        )""",
    ),
)

_APPLICATION_ID = int.from_bytes(b"Fekr")
_SECONDS_TO_WAIT_FOR_A_LOCK = 20
# A larger file takes too long to scan; SQLite still rolls back a write that meets damage.
_LARGEST_FILE_TO_SCAN = 16 * 2**20


def default_path() -> Path:
    if home := os.environ.get("FEKR_HOME"):
        return Path(home).expanduser() / "games.sqlite"
    import platformdirs

    return platformdirs.user_data_path("fekr", appauthor=False) / "games.sqlite"


class Database:
    """Each transaction has its own connection, so threads and processes can share the file.

    It keeps SQLite's rollback journal: unlike WAL, that works in read-only and network folders.
    """

    def __init__(self, path: Path, migrations: Sequence[Sequence[str]] = MIGRATIONS) -> None:
        self.path = path
        self._migrations = migrations
        self._scanned = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A file that is missing reads as empty, and one of an older version is migrated in memory."""
        with self._explaining_failures(), closing(self._connect(self.path.exists())) as connection:
            connection.execute("BEGIN")
            if self._version(connection) == len(self._migrations):
                yield connection
                return
            with closing(self._connect(on_disk=False)) as copy:
                connection.backup(copy)
                self._migrate(copy)
                yield copy

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of the block is committed, with any migration that it needs, or none of it."""
        with self._explaining_failures():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect(on_disk=True)) as connection:
                connection.execute("BEGIN IMMEDIATE")
                self._scan_once(connection)
                self._migrate(connection)
                yield connection
                connection.execute("COMMIT")

    def _damaged(self) -> StoreError:
        return StoreError(
            msg(
                "The file {path} is damaged, or is not Fekr's, and was left untouched. "
                "Restore it from a backup, or move it away to start afresh.",
                path=str(self.path),
            )
        )

    def _connect(self, on_disk: bool) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path if on_disk else ":memory:", timeout=_SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None
        )
        connection.execute("PRAGMA foreign_keys = ON")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        is_ours = connection.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        if not is_ours and (version or connection.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise self._damaged()
        if version > len(self._migrations):
            raise StoreError(
                msg(
                    "The file {path} is from a newer version of Fekr, and was left untouched. "
                    "Upgrade Fekr, or set FEKR_HOME to another folder.",
                    path=str(self.path),
                )
            )
        return version

    def _migrate(self, connection: sqlite3.Connection) -> None:
        version = self._version(connection)
        for number, step in enumerate(self._migrations[version:], start=version + 1):
            for statement in step:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
            connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")

    def _scan_once(self, connection: sqlite3.Connection) -> None:
        worth_it = not self._scanned and self.path.stat().st_size <= _LARGEST_FILE_TO_SCAN
        if worth_it and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise self._damaged()
        self._scanned = True

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.OperationalError, OSError) as error:
            raise StoreError(
                msg(
                    "Cannot use the saved games in {path}: {cause}. "
                    "Check the disk and the folder, or set FEKR_HOME to another one.",
                    path=str(self.path),
                    cause=str(getattr(error, "strerror", error)),
                )
            ) from None
        except (sqlite3.DatabaseError, UnicodeDecodeError):
            raise self._damaged() from None
