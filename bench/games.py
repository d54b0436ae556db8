"""Saved games: a long history, the cost of saving a move, and review."""

import json
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bench.harness import FEKR, Options, Row, benchmark, run_process, timed
from fekr import Budget
from fekr.app.history import reviewed
from fekr.core.puzzle import Status
from fekr.games.elsewhere import as_evf
from fekr.games.game import Game
from fekr.games.puzzles import puzzle_named
from fekr.games.record import read_record
from fekr.games.session import Session
from fekr.games.store import Store
from tools.large_inputs import lights_game


@contextmanager
def _scratch_home() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["FEKR_HOME"] = home
        yield Path(home)


def _session(name: str, **options: object) -> Session:
    puzzle = puzzle_named(name)
    return Session(Game(puzzle, puzzle.deal(options, Budget())), Store())


@benchmark()
def history(options: Options) -> Iterator[Row]:
    with _scratch_home() as home:
        session = _session("lights", seed=1)
        session.move("1")
        one_game = run_process([*FEKR, "games", "list"], repeats=5)
        with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
            _, puzzle, start, began, _, *rest = connection.execute("SELECT * FROM games").fetchone()
            copies = [(f"copy{number}", puzzle, start, began, number, *rest) for number in range(99_999)]
            connection.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(copies[0]))})", copies)
        many = run_process([*FEKR, "games", "list"], repeats=5)
        work = "`games list` with 100,000 games, whole process"
        yield Row(work, many.seconds, "the same with one game", one_game.seconds, many.peak_mb)
        yield Row("Playing and saving a move among them", timed(lambda: session.move("1"), repeats=21))


@benchmark()
def review(options: Options) -> Iterator[Row]:
    with _scratch_home() as home:
        session = _session("mines", preset="expert", seed=3)
        puzzle = session.game.puzzle
        while session.game.status is Status.PLAYING:
            session.move(puzzle.advise(puzzle.hint(puzzle.view(session.game.state), Budget())).move)
        yield _reviewed(f"Review of an expert game of {len(session.game.turns)} moves, whole process")
        (home / "game.evf").write_bytes(as_evf(session.game))
        yield _reviewed("The same, read from a replay", str(home / "game.evf"))
        session = _session("mastermind", secret="6452")
        for guess in ("1111", "1112", "1223", "3333", "1234", "5555", "6452"):
            session.move(guess)
        yield _reviewed("Review of a badly played classic Mastermind game, whole process")


@benchmark()
def long_game(options: Options) -> Iterator[Row]:
    with _scratch_home() as home:
        (home / "game.txt").write_text("\n".join(lights_game(300, 50_000)))
        run = run_process([*FEKR, "games", "import", str(home / "game.txt")])
        yield Row("Importing 50,000 presses on 300×300, whole process", run.seconds, peak_mb=run.peak_mb)
    game, sizes = read_record(lights_game(100, 500, states=2)), []
    seconds = timed(lambda: sizes.append(len(json.dumps(reviewed(game, Budget())))), repeats=1)
    yield Row(
        "The app's review of 500 presses on 100×100", seconds, note=f"a reply of {sizes[0] / 1e6:.1f} MB"
    )


def _reviewed(work: str, game: str = "last") -> Row:
    run = run_process([*FEKR, "review", game, "--json"], repeats=3)
    return Row(work, run.seconds, peak_mb=run.peak_mb)
