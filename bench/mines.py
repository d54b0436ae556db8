"""Minesweeper in process, beside SciPy, ms-toollib and Tatham's Mines."""

import json
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import perf_counter

import numpy as np

from bench.harness import Options, Row, benchmark, run_process, timed
from fekr import mines
from fekr.core.budget import Budget
from fekr.games.game import Action, Event, Game
from fekr.games.reviewing import review
from fekr.mines.puzzle import PUZZLE
from fekr.mines.rules import blank_position, reveal

_CASES = Path(__file__).parents[1] / "tests" / "mines" / "data" / "cases.json"


@benchmark()
def numbering(options: Options) -> Iterator[Row]:
    from scipy.ndimage import convolve

    field = np.random.default_rng(0).integers(5, size=(4000, 4000), dtype=np.uint8) == 0
    ring = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], np.uint8)
    ours = timed(lambda: mines.number(field), repeats=9)
    theirs = timed(lambda: convolve(field.view(np.uint8), ring, mode="constant"))
    yield Row("numbering 4000×4000", ours, "scipy.ndimage.convolve", theirs)


@benchmark()
def chances(options: Options) -> Iterator[Row]:
    from ms_toollib import cal_probability_onboard

    def peer(text: str) -> object:
        return cal_probability_onboard(
            [[10 if s == "?" else int(s) for s in row] for row in text.split()], 99
        )

    cases = json.loads(_CASES.read_text(encoding="utf-8"))["positions"]
    texts = ["\n".join(case["rows"]) for case in cases if case["kind"] == "expert"]
    ours = median(timed(partial(mines.probabilities, text, mines=99)) for text in texts)
    theirs = median(timed(partial(peer, text)) for text in texts)
    yield Row(f"probabilities from text, median of {len(texts)} expert positions", ours, "ms-toollib", theirs)
    hard = [
        mines.read_position(case["rows"], mines=case["mines"]) for case in cases if case["kind"] != "expert"
    ]
    yield _slowest(f"probabilities, slowest of {len(hard)} hard positions", hard)


@benchmark()
def large(options: Options) -> Iterator[Row]:
    positions = list(_played(next(mines.generate(size="100x100", mines=2000, seed=1)).field))
    yield _slowest(f"probabilities, slowest of {len(positions)} turns on 100×100 with 2,000 mines", positions)


@benchmark()
def hints(options: Options) -> Iterator[Row]:
    walks = (
        mines.walkthrough(made.field)
        for made in mines.generate(preset="expert", difficulty="hard", count=5, seed=1)
    )
    times = [
        timed(partial(mines.hint, position.rows, mines=99), 1)
        for walk in walks
        for position in walk.positions()
    ]
    note = f"slowest {max(times) * 1000:.0f} ms"
    yield Row(f"a deduced hint on expert, median of {len(times)}", median(times), note=note)


@benchmark()
def no_guess(options: Options) -> Iterator[Row]:
    peer = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    for total, count in ((99, 300), (170, 100)):
        began = perf_counter()
        made = list(mines.generate(size="16x30", mines=total, no_guess=True, count=count, seed=1))
        ours = (perf_counter() - began) / count
        note = f"mines next to a mine: {fmean(_clumping(each.field) for each in made):.2f}"
        theirs = None
        if peer:
            run = run_process([peer, "--generate", str(count), f"30x16n{total}"])
            theirs = run.seconds / count
            note += f", peer {fmean(_clumping(mines.read_field(line)) for line in run.output.split()):.2f}"
        work = f"a no-guess field, 16×30 with {total} mines"
        yield Row(work, ours, "sgt-mines --generate" if peer else "", theirs, note=note)


@benchmark()
def game(options: Options) -> Iterator[Row]:
    field = next(mines.generate(preset="expert", difficulty="hard", seed=1)).field
    steps = mines.walkthrough(field).deductions
    moves = [
        f"{'open' if step.kind == 'safe' else 'flag'} {step.cell[0] + 1} {step.cell[1] + 1}" for step in steps
    ]

    def replay() -> Game:
        played = Game(PUZZLE, PUZZLE.deal({"field": field}, Budget()))
        for move in moves:
            played.do(Event(Action.MOVE, 0.0, move))
        return played

    yield Row(f"replaying an expert game of {len(moves)} moves", timed(replay))
    yield Row("reviewing that game", timed(partial(review, replay())))


def _slowest(work: str, positions: list[mines.Position]) -> Row:
    times, exact = [], 0
    for position in positions:
        began = perf_counter()
        odds = mines.probabilities(position)
        times.append(perf_counter() - began)
        exact += isinstance(odds, mines.Odds) and odds.exact
    return Row(work, max(times), note=f"{exact} of {len(positions)} exact")


def _played(field: mines.Field) -> Iterator[mines.Position]:
    """Opens every safe cell each turn, and is always lucky when there is none."""
    random = Random(1)
    position = reveal(blank_position(field.size, field.mines), field, [field.start or (0, 0)])
    while lucky := [cell for cell in position.cells("?") if field[cell] != "*"]:
        yield position
        odds = mines.probabilities(position)
        assert isinstance(odds, mines.Odds)
        position = reveal(position, field, odds.safe_cells or [random.choice(lucky)])


def _clumping(field: mines.Field) -> float:
    array = np.array([list(row) for row in field.rows]) == "*"
    return float(mines.number(array)[array].mean())
