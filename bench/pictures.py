"""Reading a screenshot of a whole desktop. `bench/site.py` reads the same one in a browser."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.harness import FEKR, Options, Row, benchmark, run_process
from tools.screenshots import as_position, desktop, in_window, mines_game, mines_grid, saved

_GAME = mines_game(1, (16, 30), 99)
EXPERT_ROWS = as_position(_GAME)


def expert_on_a_desktop(kind: str) -> bytes:
    return saved(in_window(mines_grid(_GAME, 1, 32), 1, desktop(1))[0], kind)


@benchmark()
def expert(options: Options) -> Iterator[Row]:
    for kind in ("PNG", "JPEG"):
        with tempfile.TemporaryDirectory() as scratch:
            (path := Path(scratch, "picture")).write_bytes(expert_on_a_desktop(kind))
            run = run_process([*FEKR, "mines", "read", str(path), "--json"], repeats=7)
        assert json.loads(run.output)["rows"] == EXPERT_ROWS
        yield Row(f"A 1920×1080 {kind} of an Expert game, whole process", run.seconds, peak_mb=run.peak_mb)
