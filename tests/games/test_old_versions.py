"""What each released version stored must open, whole, for ever. Add fixtures; never change them."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from fekr import Budget
from fekr.app.history import overview
from fekr.games.archive import saved_records
from fekr.games.database import MIGRATIONS
from fekr.games.record import VERSION, read_record
from fekr.games.store import Store
from tests.games.playing import played

FOLDERS = sorted((Path(__file__).parent / "fixtures").iterdir())
GAMES = [
    pytest.param(folder / name, expected, id=f"{folder.name}/{name}")
    for folder in FOLDERS
    for name, expected in json.loads((folder / "expected.json").read_text()).items()
]


def test_every_version_has_fixtures():
    assert len(FOLDERS) >= max(len(MIGRATIONS), VERSION)


@pytest.mark.parametrize(("record", "expected"), GAMES)
def test_an_old_record_imports(fekr, record, expected):
    imported = fekr("games", "import", record, "--json")
    assert imported.err == ""
    assert imported.json | expected == imported.json | {"id": expected["id"]}


@pytest.mark.parametrize(("record", "expected"), GAMES)
def test_an_old_database_opens_and_can_be_written(fekr, home, record, expected):
    home.mkdir()
    shutil.copy(record.parent / "games.sqlite", home)
    assert fekr("games", "import", record).code == 0
    resumed = fekr("games", "resume", expected["id"], "--json").json
    assert resumed | expected == resumed
    assert Store().load(expected["id"]).log == read_record(record).log


@pytest.mark.parametrize(
    "change",
    [
        "games SET puzzle = 'sudoku'",
        """games SET start = '{"size": "9x9", "mines": "10", "shape": "hex"}', variant = '9x9/10 hex'""",
        "games SET start = '[]', variant = '', status = 'drawn'",
        "events SET action = 'pause'",
        "events SET move = 'peek 1 1'",
    ],
)
def test_a_game_of_an_unknown_kind_is_blamed_and_not_the_file(fekr, home, change):
    strange, usual = (played("mines", ["open 1 1"], seed=1) for _ in range(2))
    Store().save(strange)
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute(f"UPDATE {change}")
    Store().save(usual)
    result = fekr("review", strange.id)
    assert (result.code, f"Game {strange.id} cannot be opened" in result.err) == (2, True)
    assert "damaged" not in result.err
    assert usual.id in [game["id"] for game in overview(Store())["playing"]]
    for words in (
        ["games", "list"],
        ["games", "stats"],
        ["review", usual.id],
        ["games", "delete", strange.id],
    ):
        assert fekr(*words).code == 0


_KILLED_AT_A_STATEMENT = """
import os, sqlite3, sys
from itertools import count
from fekr.games.store import Store
from fekr.games.study import Attempt

statements, connect = count(), sqlite3.connect

def doomed(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 0")  # So that half-made pages reach the disk.
    connection.set_trace_callback(lambda text: next(statements) == int(sys.argv[1]) and os._exit(9))
    return connection

sqlite3.connect = doomed
Store().add_attempt("drill", Attempt(0, True))
"""


def test_an_upgrade_that_is_killed_at_any_statement_loses_nothing(home):
    home.mkdir()
    shutil.copy(FOLDERS[0] / "games.sqlite", home)
    records = saved_records(Store(), Budget())
    for statement in count():
        run = subprocess.run([sys.executable, "-c", _KILLED_AT_A_STATEMENT, str(statement)])
        assert saved_records(Store(), Budget()) == records
        if run.returncode == 0:
            break
        assert (run.returncode, Store().attempts()) == (9, {})
    assert statement > len(MIGRATIONS[-1])
    assert Store().attempts() == {"drill": [(0, True)]}


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_old_games_give_drills_and_keep_their_history(fekr, home, folder):
    home.mkdir()
    shutil.copy(folder / "games.sqlite", home)
    listed = fekr("train", "--list", "--json").json["drills"]
    assert any(drill["game"] for drill in listed)
    assert sum(drill["attempts"] for drill in listed) == {"1": 0, "2": 2}[folder.name]
