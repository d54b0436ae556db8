"""What each released version stored must open, whole, for ever. Add fixtures; never change them."""

import json
import shutil
from pathlib import Path

import pytest

from fekr.games.database import MIGRATIONS
from fekr.games.record import VERSION, read_record
from fekr.games.store import Store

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
