"""Lights Out, beside galois, CP-SAT and plain elimination."""

import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from time import perf_counter, process_time

import numpy as np

from bench.harness import FEKR, Options, Row, benchmark, own_peak_mb, run_process, timed
from fekr import lights
from fekr.lights.assembly import read_position
from fekr.lights.dealing import deal, random_source
from fekr.lights.position import Position

CASES = Path(__file__).parent.parent / "tests" / "lights" / "data" / "cases.json"
PEER_SECONDS = 60


@benchmark()
def start_up(options: Options) -> Iterator[Row]:
    ours = run_process([*FEKR, "lights", "solve", "001/110"], repeats=9)
    numpy = run_process([sys.executable, "-c", "import numpy"], repeats=9)
    yield Row(
        "A small `lights solve`, whole process", ours.seconds, "import numpy", numpy.seconds, ours.peak_mb
    )


@benchmark()
def any_solution(options: Options) -> Iterator[Row]:
    others = [
        *product(["diagonal", "king", "knight"], [False, True]),
        ("classic", True),
        ("row-column", False),
    ]
    times = {(rules, wrap): _time_any(_dealt(100, rules=rules, wrap=wrap)) for rules, wrap in others}
    rules, wrap = slowest = max(times, key=times.__getitem__)
    note = f"the slowest of {len(times)}: {rules}{', wrapped' * wrap}"
    yield Row("Any solution, 100×100, other two-state rules", times[slowest], note=note)
    text, small = "\n".join(_dealt(1999).board.rows), _dealt(100)
    effects, need = _bit_rows(small)
    yield Row(
        "Any solution, 1999×1999 classic, from text",
        timed(lambda: lights.solve(text, minimal=False)),
        "bit-row elimination on 100×100",
        timed(lambda: _eliminate(effects, need)),
    )


@benchmark()
def largest(options: Options) -> Iterator[Row]:
    yield Row("Any solution, 9,999×9,999 classic, from an array", _time_any(_dealt(9999), repeats=3))


@benchmark()
def beside_galois(options: Options) -> Iterator[Row]:
    position = _dealt(50)
    seconds, peak = _time_any(position, repeats=101), own_peak_mb()
    import galois

    system = np.zeros((2500, 2501), np.uint8)
    for button in position.wiring.buttons:
        system[position.wiring.reach(button), button] = 1
    system[:, -1] = position.need
    galois.GF2(system[:9, :9]).row_reduce()  # Whatever it compiles is not counted.
    peer = timed(galois.GF2(system).row_reduce, repeats=1)
    yield Row("Any solution, 50×50 classic", seconds, "galois", peer, peak)


@benchmark()
def beside_cp_sat(options: Options) -> Iterator[Row]:
    position = _dealt(19)
    answer = lights.solve(position.board)
    assert answer.optimal
    seconds, peak = timed(lambda: lights.solve(position.board), repeats=21), own_peak_mb()
    peer, fewest = _cp_sat(position)
    assert fewest in (None, len(answer.presses))
    note = "" if fewest else f"CP-SAT had no proof after {PEER_SECONDS} s"
    yield Row("Proven minimum, 19×19", seconds, "CP-SAT", peer, peak, note)


@benchmark()
def published_minima(options: Options) -> Iterator[Row]:
    published = json.loads(CASES.read_text())["all_on_min_presses"]

    def prove_all() -> None:
        for side in range(1, 79):
            answer = lights.solve(np.ones((side, side), bool))
            assert (len(answer.presses), answer.optimal) == (published[str(side)], True)

    yield Row("Proven minima, all-on boards up to 78×78", timed(prove_all, 3), note="equal to OEIS A075464")


@benchmark(long=True)
def past_the_table(options: Options) -> Iterator[Row]:
    """Each size has the default minute. Those that take under a second share one row."""
    lights.solve(np.ones((79, 79), bool), time_limit=20)  # Compiles.
    quick = []
    for side in range(79, 201):
        began, began_cpu = perf_counter(), process_time()
        answer = lights.solve(np.ones((side, side), bool))
        seconds, cpu = perf_counter() - began, process_time() - began_cpu
        fewest = len(answer.presses)
        if answer.optimal and seconds < 1:
            quick.append(seconds)
        else:
            result = f"{fewest}, proven" if answer.optimal else f"between {answer.lower_bound} and {fewest}"
            yield Row(f"Fewest presses, all-on {side}×{side}", seconds, note=f"{result}; {cpu:.1f} s of CPU")
    yield Row(f"Proven minima, the other {len(quick)} all-on boards from 79×79 to 200×200", sum(quick))


def _dealt(side: int, **rules: object) -> Position:
    return deal(read_position(size=(side, side), **rules), random_source(1))


def _time_any(position: Position, repeats: int = 5) -> float:
    cells, rules = position.board.cells, position.rules
    return timed(lambda: lights.solve(cells, rules=rules.name, wrap=rules.wrap, minimal=False), repeats)


def _bit_rows(position: Position) -> tuple[list[int], int]:
    wiring = position.wiring
    effects = [sum(1 << cell for cell in wiring.reach(button)) for button in wiring.buttons]
    return effects, sum(1 << cell for cell in np.flatnonzero(position.need).tolist())


def _eliminate(effects: list[int], need: int) -> int:
    """The usual quick method: each button is an integer, with the presses that made it in a second one."""
    basis: dict[int, tuple[int, int]] = {}

    def reduce(cells: int, presses: int) -> tuple[int, int]:
        while pivot := basis.get(cells.bit_length()):
            cells, presses = cells ^ pivot[0], presses ^ pivot[1]
        return cells, presses

    for button, effect in enumerate(effects):
        cells, presses = reduce(effect, 1 << button)
        if cells:
            basis[cells.bit_length()] = cells, presses
    left, presses = reduce(need, 0)
    assert not left
    return presses


def _cp_sat(position: Position) -> tuple[float, int | None]:
    """Its seconds, and the minimum if it proved one."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    pressed = [model.new_bool_var(str(button)) for button in position.wiring.buttons]
    for cell, lit in enumerate(position.need):  # A cell is changed by the buttons that its own would reach.
        model.add_bool_xor(
            [pressed[button] for button in position.wiring.reach(cell)] + ([] if lit else [True])
        )
    model.minimize(sum(pressed))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = PEER_SECONDS
    if solver.solve(model) == cp_model.OPTIMAL:
        return solver.wall_time, round(solver.objective_value)
    return PEER_SECONDS, None
