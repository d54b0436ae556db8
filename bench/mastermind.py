"""Mastermind's commands as whole processes, beside two C++ solvers if their paths are given."""

import json
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from bench.harness import FEKR, Options, Row, Run, benchmark, run_process
from fekr.check import check

_STRATEGY = (*FEKR, "mastermind", "strategy", "--json")


@benchmark()
def assistant(options: Options) -> Iterator[Row]:
    run = run_process([*FEKR, "mastermind", "solve", "1123=0,1", "1223=0,1"], repeats=5)
    yield Row("Mastermind: the best guess after two classic clues", run.seconds, peak_mb=run.peak_mb)


@benchmark()
def wordle_assistant(options: Options) -> Iterator[Row]:
    """No mark at all is the commonest reply, and so the slowest."""
    run = run_process(
        [*FEKR, "mastermind", "solve", "--preset", "wordle", "slate=.....", "--json"], repeats=5
    )
    answer = json.loads(run.output)
    note = f"{answer['remaining']} words left, {'proven' if answer['optimal'] else 'not proven'}"
    yield Row("Mastermind: the best second guess in Wordle", run.seconds, peak_mb=run.peak_mb, note=note)


@benchmark()
def wordle(options: Options) -> Iterator[Row]:
    """The published totals are for the peer's lists, which are not ours to ship, and six guesses."""
    flags = ["--preset", "wordle", "--method", "optimal", "--first"]
    run_process([*_STRATEGY, *flags, "slate"])  # Compiles.
    yield _row(
        "optimal Wordle on the bundled list, opening SLATE",
        " ".join([*flags, "slate"]),
        None,
        options,
        repeats=3,
    )
    if not options.wordle_peer:
        return
    secrets, guesses = (
        str(Path(options.wordle_peer).with_name(f"wordlist_orig_{name}")) for name in ("hidden", "all")
    )
    ours = [*_STRATEGY, *flags, "salet", "--words", secrets, "--guesses", guesses]
    theirs = [options.wordle_peer, "-w", "salet", "-h", secrets, "-a", guesses]
    for mode, our_flags, their_flags, published in [
        ("", [], [], 7920),
        (" in hard mode", ["--hard"], ["-H"], 8122),
    ]:
        run, peer = run_process(ours + our_flags, repeats=3), run_process(theirs + their_flags, repeats=3)
        assert re.search(rf"salet\s+=\s+{published}\b", peer.output)
        work, note = f"Mastermind: optimal Wordle{mode}, opening SALET", _checked(run, published)
        yield Row(work, run.seconds, "alex1770/wordle", peer.seconds, run.peak_mb, note)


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


def _checked(run: Run, published: int | None) -> str:
    answer = json.loads(run.output)
    assert not check(answer, time_limit=0).refuted
    assert published is None or published == answer["total"]
    return f"total {answer['total']}, tree checked"


def _row(
    work: str, flags: str, published: int | None, options: Options, peer_flags: str = "", repeats: int = 1
) -> Row:
    run = run_process([*_STRATEGY, *flags.split()], repeats)
    note, peer_seconds = _checked(run, published), None
    if options.mastermind_peer and peer_flags:
        peer = run_process([options.mastermind_peer, "-S", "-q", *peer_flags.split()], repeats)
        note, peer_seconds = f"{note}; the peer's is {peer.output.partition(':')[0]}", peer.seconds
    return Row(f"Mastermind: {work}", run.seconds, "mastermind-strategy", peer_seconds, run.peak_mb, note)
