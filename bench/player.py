"""The Minesweeper player: its speed, its memory, its use of two cores, and how often it wins."""

import json
import os
from collections.abc import Iterator
from itertools import pairwise

from bench.harness import FEKR, Options, Row, benchmark, run_process
from fekr import mines
from fekr.mines.player.choice import PLAYERS

_SEED = 2027  # Never tune on this one: the published rates rest on it.
_SERIES = (
    ("expert", "safe", 500_000, "41.13%"),
    ("expert", "opens", 20_000, "54.3%"),
    ("intermediate", "safe", 50_000, "78.23%"),
    ("beginner", "safe", 50_000, "91.69%"),
)
_GAMES_AN_IDEA = 20_000
_CORES = os.cpu_count() or 1


@benchmark()
def speed(options: Options) -> Iterator[Row]:
    games = 6000
    command = (*FEKR, "mines", "autoplay", "--preset", "expert", "--seed", "1", "--json", "--games")
    run_process((*command, "1"))  # Fills the cache of compiled code.
    one, two = (run_process((*command, str(games), "--jobs", jobs)) for jobs in "12")
    assert json.loads(one.output)["wins"] == json.loads(two.output)["wins"]
    work, pace = (
        f"autoplay, {games:,} expert games, whole process",
        f"{games / one.seconds:.0f} games a second",
    )
    yield Row(work, one.seconds, peak_mb=one.peak_mb, note=pace)
    gain = f"{one.seconds / two.seconds:.2f}× one job; memory of the largest process"
    yield Row(f"{work}, two jobs", two.seconds, peak_mb=two.peak_mb, note=gain)


@benchmark(long=True)
def win_rates(options: Options) -> Iterator[Row]:
    for preset, first_click, games, published in _SERIES:
        series = mines.autoplay(games, preset=preset, first_click=first_click, seed=_SEED, jobs=_CORES)
        low, high = series.interval
        note = f"won {series.wins / games:.2%} ({low:.2%} to {high:.2%}); best published {published}"
        yield Row(f"{games:,} {preset} games, first click {first_click}", series.seconds, note=note)


@benchmark(long=True)
def ideas(options: Options) -> Iterator[Row]:
    for before, after in pairwise(PLAYERS):
        series = mines.autoplay(
            _GAMES_AN_IDEA, preset="expert", seed=_SEED, strategy=after, against=before, jobs=_CORES
        )
        assert series.comparison
        low, high = series.comparison.interval
        gain = f"{100 * series.comparison.difference:+.2f} points ({100 * low:+.2f} to {100 * high:+.2f})"
        note = f"won {series.score.rate:.2%}, {gain}"
        yield Row(f"{_GAMES_AN_IDEA:,} expert games, {after} against {before}", series.seconds, note=note)
