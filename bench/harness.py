"""Times Fekr and a peer in the same run.

A benchmark is a generator of `Row`s, registered with `@benchmark`. Each runs in a process of its own, so its
peak memory is its own.
"""

import resource
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, NamedTuple

FEKR = (sys.executable, "-m", "fekr")
_LAUNCHER = (sys.executable, "-I", "-S", str(Path(__file__).with_name("launcher.py")))


@dataclass(frozen=True)
class Row:
    work: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    peak_mb: float | None = None
    """Left out, it is the peak of the benchmark's process so far, so measure Fekr before a hungry peer."""
    note: str = ""


@dataclass(frozen=True)
class Options:
    mastermind_peer: str | None
    """The path of mastermind-strategy's binary."""
    wordle_peer: str | None
    """The path of alex1770/wordle's binary, which has its word lists beside it."""


class Benchmark(NamedTuple):
    rows: Callable[[Options], Iterator[Row]]
    long: bool


class Run(NamedTuple):
    seconds: float
    peak_mb: float
    output: str


BENCHMARKS: dict[str, Benchmark] = {}


def benchmark(*, long: bool = False) -> Callable[[Callable[[Options], Iterator[Row]]], Any]:
    """Register under `module.function`. A long one takes minutes, and runs only when it is asked for."""

    def register(rows: Callable[[Options], Iterator[Row]]) -> Any:
        BENCHMARKS[f"{rows.__module__.removeprefix('bench.')}.{rows.__name__}"] = Benchmark(rows, long)
        return rows

    return register


def timed(work: Callable[[], object], repeats: int = 5) -> float:
    """The median of the seconds that a call takes."""
    times = []
    for _ in range(repeats):
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return median(times)


def run_process(command: Sequence[str], repeats: int = 1) -> Run:
    """The median run of a whole process, which must succeed."""
    return sorted(_run_once(command) for _ in range(repeats))[repeats // 2]


def own_peak_mb() -> float:
    """Of this process, so far."""
    return _megabytes(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)


def _run_once(command: Sequence[str]) -> Run:
    printed = subprocess.check_output([*_LAUNCHER, *command], text=True)
    output, _, last_line = printed.rpartition("\n")
    seconds, max_rss = last_line.split()
    return Run(float(seconds), _megabytes(int(max_rss)), output)


def _megabytes(max_rss: int) -> float:
    return max_rss / (2**20 if sys.platform == "darwin" else 2**10)
