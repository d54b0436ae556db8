"""Mastermind's commands as whole processes, beside mastermind-strategy (C++) if its path is given."""

import json
import os
import tempfile
from collections.abc import Iterator
from unittest.mock import patch

from bench.harness import FEKR, Options, Row, benchmark, run_process
from fekr.check import check

_STRATEGY = (*FEKR, "mastermind", "strategy", "--json")


@benchmark()
def assistant(options: Options) -> Iterator[Row]:
    run = run_process([*FEKR, "mastermind", "solve", "1123=0,1", "1223=0,1"], repeats=5)
    yield Row("Mastermind: the best guess after two classic clues", run.seconds, peak_mb=run.peak_mb)


@benchmark()
def optimal(options: Options) -> Iterator[Row]:
    _compile()
    yield _row("optimal 4×6", "--method optimal", 5625, options, "-r p4c6r -s optimal", repeats=3)
    yield _row(
        "optimal 4×6 within five guesses", "--method optimal --max-guesses 5", 5626, options, repeats=3
    )
    yield _row("optimal 4×7", "--method optimal --colors 7", 11228, options, "-r p4c7r -s optimal")
    yield _row("optimal Bulls and Cows", "--method optimal --preset bulls-and-cows", 26274, options)


@benchmark()
def knuth(options: Options) -> Iterator[Row]:
    """The peer cannot be given an opening, and breaks ties in its own way, so its total differs."""
    _compile()
    flags = "--method knuth --preset super --first 11223"
    yield _row("Knuth's tree for 5×8, opening 11223", flags, 183775, options, "-r p5c8r -s minmax", repeats=3)


@benchmark()
def first_use(options: Options) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty):
        yield _row("optimal 4×6 on first use, compiling", "--method optimal", 5625, options)


@benchmark(long=True)
def optimal_6x4(options: Options) -> Iterator[Row]:
    _compile()
    yield _row("optimal 6×4", "--method optimal --pegs 6 --colors 4", 17281, options, "-r p6c4r -s optimal")


@benchmark(long=True)
def search(options: Options) -> Iterator[Row]:
    _compile()
    yield _row("search on 5×8", "--method search --preset super", None, options)


def _compile() -> None:
    run_process([*_STRATEGY, "--method", "optimal", "--pegs", "2"])
    run_process([*_STRATEGY, "--method", "knuth", "--colors", "9"])


def _row(
    work: str, flags: str, published: int | None, options: Options, peer_flags: str = "", repeats: int = 1
) -> Row:
    run = run_process([*_STRATEGY, *flags.split()], repeats)
    answer = json.loads(run.output)
    assert not check(answer).refuted
    assert published in (None, answer["total"])
    note, peer_seconds = f"total {answer['total']}, tree checked", None
    if options.mastermind_peer and peer_flags:
        peer = run_process([options.mastermind_peer, "-S", "-q", *peer_flags.split()], repeats)
        note, peer_seconds = f"{note}; the peer's is {peer.output.partition(':')[0]}", peer.seconds
    return Row(f"Mastermind: {work}", run.seconds, "mastermind-strategy", peer_seconds, run.peak_mb, note)
