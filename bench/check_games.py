"""`fekr check --strict` on Mastermind's optima and Minesweeper's endgames, as whole processes."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.harness import FEKR, Options, Row, benchmark, run_process

_SLOWEST_FOUND = "2222=1,0 5555=1,0 4444=1,0 --guess 3366"


@benchmark()
def guesses(options: Options) -> Iterator[Row]:
    """The classic position is the slowest of 437 random ones with 72 to 100 codes."""
    yield _row("the best guess and a rated one, 72 classic codes", f"mastermind solve {_SLOWEST_FOUND}")
    yield _row("the best guess, 185 words of Wordle", "mastermind solve --preset wordle slate=..Y..")


@benchmark()
def trees(options: Options) -> Iterator[Row]:
    yield _row("the optimal tree of 4×5", "mastermind strategy --method optimal --colors 5")
    yield _row("the optimal tree of 4×6", "mastermind strategy --method optimal", seconds=120)
    yield _row("that a tree of 4×6 follows entropy", "mastermind strategy --method entropy")


@benchmark(long=True)
def larger_trees(options: Options) -> Iterator[Row]:
    yield _row("the optimal tree of 4×7", "mastermind strategy --method optimal --colors 7", seconds=600)
    wordle = "mastermind strategy --method optimal --preset wordle --first slate"
    yield _row("the optimal tree of Wordle after SLATE", wordle, seconds=600)


@benchmark()
def endgames(options: Options) -> Iterator[Row]:
    yield _row("an endgame of 390 layouts", "mines solve 1????/?????/2?3??/????? --mines 5")


def _row(work: str, command: str, seconds: int = 10) -> Row:
    """A strict check fails unless it confirms every claim."""
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder) / "answer.json"
        answer.write_text(run_process([*FEKR, *command.split(), "--json"]).output, encoding="utf-8")
        run = run_process([*FEKR, "check", str(answer), "--strict", "--json", "--time-limit", str(seconds)])
    note = f"{len(json.loads(run.output)['verified'])} claims confirmed; the limit is {seconds} s"
    return Row(f"Check: {work}", run.seconds, peak_mb=run.peak_mb, note=note)
