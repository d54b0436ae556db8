import ctypes
import json
import os
import random
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from fekr.games.database import MIGRATIONS, Database
from fekr.games.shelf import StoreError
from fekr.games.store import Store
from tests.games.playing import ENDLESS, Child, played

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process limits")


def moves_of(game_id):
    return [turn.text for turn in Store().load(game_id).turns]


def test_a_kill_at_any_moment_loses_no_move_that_was_shown():
    chance = random.Random(0)
    for _ in range(8):
        moves = [str(chance.randint(1, 25)) for _ in range(2000)]
        with Child(ENDLESS) as child:
            child.read()
            shown = [child.ask(moves[0])]
            child.send(*moves[1:])
            time.sleep(chance.uniform(0, 0.1))
            child.kill()
            shown += [json.loads(line) for line in child.stdout if line.endswith("\n")]
        saved = moves_of(shown[-1]["id"])
        assert len(saved) >= shown[-1]["move_count"]
        assert saved == moves[: len(saved)]


def test_eight_processes_save_at_once():
    children = [Child(ENDLESS) for _ in range(8)]
    ids = [child.read()["id"] for child in children]
    for number, child in enumerate(children, start=1):
        child.send(*[number] * 25)
    assert [child.communicate()[1] for child in children] == [""] * 8
    assert [moves_of(game_id) for game_id in ids] == [[str(number)] * 25 for number in range(1, 9)]


def test_the_later_of_two_writers_is_told_and_catches_up():
    with Child(ENDLESS) as first:
        game_id = first.read()["id"]
        first.ask(1)
        with Child(["games", "resume", game_id, "--json"]) as second:
            second.read()
            board = first.ask(2)["board"]
            refused = second.ask(3)
            assert "somewhere else" in refused["error"]
            assert refused["board"] == board
            assert "error" not in second.ask(4)
    assert moves_of(game_id) == ["1", "2", "4"]


def test_a_game_deleted_in_mid_play_is_saved_again():
    with Child(ENDLESS) as child:
        child.read()
        game_id = Store().delete(child.ask(1)["id"])
        child.ask(2)
    assert moves_of(game_id) == ["1", "2"]


def play_on_with_one_warning(child):
    out, err = child.communicate("1\n2\n3\n")
    assert [json.loads(line)["move_count"] for line in out.splitlines()] == [0, 1, 2, 3]
    assert err.count("not being saved") == 1
    assert child.returncode == 0


@posix_only
def test_a_full_disk_gives_one_warning_and_saving_resumes_when_there_is_room():
    import resource

    with Child(ENDLESS) as child:
        child.read()
        child.ask(1)
        usual = resource.prlimit(child.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(child.pid, resource.RLIMIT_FSIZE, (100, usual[1]))
        child.ask(2)
        game_id = child.ask(3)["id"]
        assert moves_of(game_id) == ["1"]
        resource.prlimit(child.pid, resource.RLIMIT_FSIZE, usual)
        assert child.communicate("4\n")[1].count("not being saved") == 1
    assert moves_of(game_id) == ["1", "2", "3", "4"]


@posix_only
def test_a_read_only_folder_gives_one_warning(home):
    def obey_file_modes_even_as_root():
        drop_capability, override_file_modes = 24, 1
        if os.geteuid() == 0:
            ctypes.CDLL(None).prctl(drop_capability, override_file_modes, 0, 0, 0)

    home.mkdir(mode=0o555)
    play_on_with_one_warning(Child(ENDLESS, preexec_fn=obey_file_modes_even_as_root))


def from_a_newer_version(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def of_another_program(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), "move it away"),
        (lambda path: path.write_bytes(path.read_bytes()[:6000]), "move it away"),
        (
            lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"U")),
            "move it away",
        ),
        (of_another_program, "move it away"),
        (from_a_newer_version, "Upgrade Fekr"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_left_untouched(fekr, home, spoil, advice):
    Store().save(played("lights", ["1"], board="001/110"))
    path = home / "games.sqlite"
    spoil(path)
    before = path.read_bytes()
    listed = fekr("games", "list")
    assert (listed.code, advice in listed.err) == (2, True)
    play_on_with_one_warning(Child(ENDLESS))
    assert path.read_bytes() == before
    assert list(home.iterdir()) == [path]


def test_a_migration_keeps_the_games_and_happens_only_on_a_write(home):
    Store().save(played("lights", ["1"], board="001/110"))
    path = home / "games.sqlite"
    before = path.read_bytes()
    later = Database(path, [*MIGRATIONS, ["ALTER TABLE games ADD COLUMN note TEXT DEFAULT 'none'"]])
    with later.reading() as connection:
        assert connection.execute("SELECT puzzle, note FROM games").fetchall() == [("lights", "none")]
    assert path.read_bytes() == before
    with later.writing() as connection:
        assert connection.execute("SELECT puzzle, note FROM games").fetchall() == [("lights", "none")]
    with pytest.raises(StoreError, match="newer version"):
        Store().summaries()


def test_a_migration_that_fails_halfway_changes_nothing(home):
    Store().save(played("lights", ["1"], board="001/110"))
    path = home / "games.sqlite"
    before = path.read_bytes()
    with (
        pytest.raises(StoreError),
        Database(path, [*MIGRATIONS, ["DROP TABLE events", "nonsense"]]).writing(),
    ):
        pass
    assert path.read_bytes() == before
