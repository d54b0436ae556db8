"""Requests that must get the same answer in a browser as in the installed version.

A browser has no Numba, and there NumPy's default integer and Python's hashes have 32 bits. No request here
needs a saved game or comes near a time limit. Only the `id` and the `seconds` of a deal may differ.
"""

import json
from base64 import b64encode

from fekr import lights
from fekr.app.fields import to_fields
from fekr.games.puzzles import puzzle_named, puzzle_names

_SEEDS = (1, 2**32 + 5)
_FIRST_CLICK = {"mines": {"start": "5,5"}}  # Mines are laid only at the first click.


def _lit(side):
    return "/".join(["1" * side] * side)


def _one_lit(side):
    return "1" + _lit(side).replace("1", "0")[1:]


def _load(puzzle, text):
    return f"{puzzle}/load", {"file": b64encode(text.encode()).decode()}


def _check(board, forged, **options):
    return "lights/check", {"answer": json.dumps(lights.solve(board, **options).to_json() | forged)}


_DEALS = [
    ("deal", {"puzzle": name, "seed": seed, **to_fields(preset.chosen), **_FIRST_CLICK.get(name, {})})
    for name in puzzle_names()
    for preset in puzzle_named(name).options.presets
    for seed in _SEEDS
]

REQUESTS = [
    *_DEALS,
    ("deal", {"puzzle": "lights", "seed": 2, "size": "19x19", "presses": 80}),
    ("deal", {"puzzle": "lights", "seed": 2, "size": "4x4", "states": 6, "presses": 15}),
    ("deal", {"puzzle": "mines", "seed": 2, "preset": "expert", "difficulty": "hard", "start": "5,5"}),
    # Each way to solve, to search and to prove.
    ("lights/solve", {"board": "oxo/xoo/xox", "rules": "merlin"}),
    ("lights/solve", {"board": _lit(39)}),
    ("lights/solve", {"board": _lit(12), "wrap": True}),
    ("lights/solve", {"board": _lit(9), "rules": "row-column"}),
    ("lights/solve", {"board": _lit(9), "states": 10, "rules": "knight"}),
    ("lights/solve", {"board": _one_lit(19)}),
    ("lights/solve", {"board": _one_lit(4), "states": 6}),
    _check(_lit(9), {"solution_count": "7"}),
    _check("1000/0100/0010/0110", {}, states=6, locked=[1, 2]),
    ("mastermind/solve", {"clues": "1122=1,0 1344=0,1"}),
    ("mastermind/solve", {"clues": "1122=0,0 3456=1,1 1211=1,0"}),
    ("mastermind/split", {"clues": "0123=1,1", "guess": "0145", "preset": "bulls-and-cows"}),
    # The codes left times the codes sampled pass 2**31.
    ("mastermind/cost", {"clues": "crane=.Y..G rouse=Y..GG", "guess": "verse", "preset": "wordle"}),
    ("mastermind/solve", {"clues": "cakes=.GGGG bakes=.GGGG", "preset": "wordle", "hard": "1"}),
    ("mastermind/solve", {"clues": "کتاب=3", "words": "کتاب کباب شراب", "replies": "black"}),
    ("mastermind/solve", {"pegs": 7, "colors": 8}),
    ("mastermind/solve", {"pegs": 12, "colors": 12}),
    ("mines/solve", {"position": "1????/?????/?????/?????/?????", "mines": 4}),
    ("mines/solve", {"position": "?1?/1?1/?3?", "mines": 1}),
    # An endgame whose layouts need more than 32 bits.
    ("mines/solve", {"position": "?1" + "?" * 40, "mines": 2}),
    ("mines/hint", {"position": "?????/11211"}),
    ("mines/hint", {"position": "?2??/????/??3?/1???", "mines": 5, "cell": "2,2"}),
    _load("lights", "[[1, 0, 1], [0, 1, 0]]"),
    _load("lights", f"1: {2**32 + 1}"),
    _load("lights", "[" * 5000 + "1" + "]" * 5000),
    _load("mastermind", "red red blue green: 1 black, 2 white"),
    _load("mines", "1 ? ?\n1 2 ?\n0 1 F"),
    _load("mines", f"{2**32 + 1}x1:m00"),
    ("lesson", {"puzzle": "lights", "board": "001/110"}),
    ("lesson", {"puzzle": "lights", "board": _one_lit(4), "states": 4}),
    ("lesson", {"puzzle": "mastermind", "clues": "1122=1,0 1344=0,1"}),
    ("lesson", {"puzzle": "mines", "position": "?2??/????/??3?/1???", "mines": 5}),
    ("lesson", {"puzzle": "mines", "field": "*../..*"}),
    *(
        ("worksheet", {"puzzle": name, "seed": seed, "count": 4})
        for name in puzzle_names()
        for seed in _SEEDS
    ),
]
