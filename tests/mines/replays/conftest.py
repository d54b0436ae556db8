import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from fekr.core.puzzle import Status
from fekr.mines import rules
from fekr.mines.cells import needed_clicks
from fekr.mines.notation.moves import read_move

_ASK = """
import json, sys, ms_toollib
for path in sys.argv[1:]:
    video = getattr(ms_toollib, path[-3:].title() + "Video")(path)
    video.parse()
    video.analyse()
    video.current_time = 1e9
    field = ["".join(".*"[cell < 0] for cell in row) for row in video.board]
    game = [field, video.is_completed, round(video.rtime, 3), video.bbbv_solved]
    print(json.dumps(dict(game=game, clicks=video.cl, bbbv=video.bbbv, player=video.player_identifier)))
"""


@pytest.fixture
def toollib(tmp_path):
    """What ms-toollib makes of some files. It aborts on a bad one, so it has a process of its own."""

    def ask(form, files):
        paths = [tmp_path / f"{number}.{form[:3]}" for number in range(len(files))]
        for path, data in zip(paths, files, strict=True):
            path.write_bytes(data)
        run = subprocess.run([sys.executable, "-c", _ASK, *paths], capture_output=True, text=True)
        assert run.returncode == 0, run.stderr
        return [SimpleNamespace(**json.loads(line)) for line in run.stdout.splitlines()]

    return ask


@pytest.fixture
def summary():
    """The field, whether it was won, the seconds and the 3BV solved, by Fekr's rules."""

    def summarise(played):
        game = played.start
        for move in played.moves:
            game = rules.apply(game, read_move(move.text))
        solved = sum(int(needed_clicks(game.field.rows)[cell]) for cell in game.position.cells("012345678"))
        return [list(game.field.rows), game.status is Status.WON, played.moves[-1].seconds, solved]

    return summarise
