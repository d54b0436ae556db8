"""The Minesweeper player: its speed, its memory, its use of two cores, and how often it wins."""

import json
import os
from collections.abc import Iterator
from itertools import pairwise
from time import perf_counter

from bench.harness import FEKR, Options, Row, benchmark, run_process
from fekr import mines
from fekr.mines.player.choice import PLAYERS, Player
from fekr.mines.series.fields import choose_fields

_SEED = 2027  # Never tune on this one: the published rates rest on it.
_SERIES = (
    ("expert", "safe", 500_000, "41.13%"),
    ("expert", "opens", 20_000, "54.3%"),
    ("intermediate", "safe", 50_000, "78.23%"),
    ("beginner", "safe", 50_000, "91.69%"),
)
_GAMES_AN_IDEA = 150_000
_UNDYING_GAMES, _UNDYING_SEED = 100_000, 303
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


@benchmark(long=True)
def depth(options: Options) -> Iterator[Row]:
    """The last round of the look-ahead gains too little for `ideas` to show."""
    from tools.weights.undying import worths  # It loads Numba.

    fields, began = choose_fields("expert", None, None, "safe", _UNDYING_SEED), perf_counter()
    four, two = worths(fields, [Player(), Player(looks_ahead=2)], _UNDYING_GAMES, _CORES).T
    gain, spread = 100 * (four - two).mean(), 100 * 1.96 * (four - two).std() / len(four) ** 0.5
    note = f"{four.mean():.2%} against {two.mean():.2%}: {gain:+.3f} ± {spread:.3f} points"
    yield Row(
        f"{len(four):,} undying games, four clicks ahead against two", perf_counter() - began, note=note
    )
