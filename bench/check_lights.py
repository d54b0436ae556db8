"""`check` on the hardest Lights Out answers that it promises to settle in ten seconds."""

from collections.abc import Iterator
from time import process_time

import numpy as np

from bench.harness import Options, Row, benchmark
from fekr import lights
from fekr.check import check
from fekr.core.values import Json, readable

MILLION = 2**20


@benchmark()
def solutions(options: Options) -> Iterator[Row]:
    """The count and the fewest presses."""
    for rules, wrap in (("classic", False), ("hex", True), ("row-column", False)):
        answer = lights.solve(size="100x100", rules=rules, wrap=wrap, seed=1).to_json()
        yield _row(f"100×100, {rules}{', wrapped' * wrap}", answer)
    yield _row("30×30 classic", lights.solve(size="30x30", seed=1).to_json())
    for side, states, reach in ((100, 2, 5), (100, 2, 200), *((20, states, 40) for states in (3, 4, 6, 10))):
        rules = _tangle(side**2, states, reach)
        answer = lights.solve(size=f"{side}x{side}", rules=rules, states=states, seed=1, time_limit=600)
        yield _row(
            f"{side}×{side}, {states} states, a random table of {reach} cells a button", answer.to_json()
        )


@benchmark()
def repairs(options: Options) -> Iterator[Row]:
    chance = np.random.default_rng(1)
    for side, states, more in (
        (30, 2, {}),
        (11, 2, {"rules": "row-column"}),
        (100, 2, {"locked": list(range(1, 21))}),
        (20, 6, {"locked": list(range(1, 8))}),
    ):
        answer = lights.solve(chance.integers(states, size=(side, side)), states=states, **more).to_json()
        about = f"{len(more['locked'])} locks" if "locked" in more else more.get("rules", "classic")
        yield _row(f"A repair, {side}×{side}, {states} states, {about}", answer)


@benchmark()
def packs(options: Options) -> Iterator[Row]:
    levels = [str(level.board) for level in lights.generate("5x5", count=2000, seed=1)]
    yield _row("An audit of 2,000 levels of 5×5", lights.audit("\n".join(levels)).to_json())


def _tangle(cells: int, states: int, reach: int) -> str:
    """Rules with no pattern, so that an elimination fills the whole matrix, and with many solutions.

    The table is triangular, and so has one solution, until it is shuffled and a few buttons copy others.
    """
    chance, copies = np.random.default_rng(1), int(np.log(MILLION + 1) / np.log(states))
    names = chance.permutation(cells) + 1
    table = [{cell, *chance.integers(cell + 1, size=reach - 1)} for cell in range(cells - copies)]
    table += [table[-2 * copy - 1] for copy in range(copies)]
    lines = (" ".join(map(str, names[sorted(table[old])])) for old in chance.permutation(cells))
    return "\n".join(f"{button}: {line}" for button, line in enumerate(lines, start=1))


def _row(work: str, answer: Json) -> Row:
    """In processor time, and with no limit in the way, so that a busy machine gives the same rows."""
    began = process_time()
    report = check(answer, time_limit=600)
    seconds = process_time() - began
    assert not report.refuted
    note = "not all confirmed" if report.unchecked else "all confirmed"
    if repair := answer.get("repair"):
        note += f"; cells: {len(repair['cells'])}{'' if repair['optimal'] else ', not claimed fewest'}"
    elif "solution_count" in answer:
        note += f"; solutions: {readable(int(answer['solution_count']))}"
    return Row(work, seconds, note=note)
