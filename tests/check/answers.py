"""Real answers of every format that `check` takes, in each of the shapes that the format has."""

import json
from functools import cache
from types import SimpleNamespace

from click.testing import CliRunner

from fekr import lights, mastermind, mines
from fekr.cli.mastermind.commands import group
from fekr.lights.assembly import read_position
from fekr.lights.hints import hint

_SMALL = {"pegs": 2, "colors": 3}
_WORDS = {"words": ["bat", "cat", "hat", "mat", "tab"], "guesses": ["cab", "chm"], "replies": "by-peg"}


def _printed(*arguments):
    """For an answer that only a command writes."""
    printed = CliRunner().invoke(group, [*arguments, "--json"]).stdout
    return SimpleNamespace(to_json=lambda: json.loads(printed))


QUESTIONS = {
    "lights solved": lambda: lights.solve("001/110"),
    "lights listed": lambda: lights.solve("001/110", all=True),
    "lights with a target": lambda: lights.solve("012/110/200", states=3, wrap=True, target="111/111/111"),
    "lights impossible": lambda: lights.solve("100/000"),
    "lights by a table": lambda: lights.solve("1_1/000", rules="1: 1 2 / 2: 4 5", states=4),
    "lights on hexagons": lambda: lights.solve("10/000/00", rules="hex", locked=[2], target="same"),
    "lights on a graph": lambda: lights.solve("2101", graph="A-B-C-D", states=3, locked="B", target="same"),
    "lights of a machine": lambda: lights.solve("[.##.] (3) (1,3) (2) (0,1) {3,5,4,7}"),
    "lights hint": lambda: hint(read_position("001/110")),
    "lights no hint": lambda: hint(read_position("100/000")),
    "lights audit": lambda: lights.audit("001/110\n100/000"),
    "lights duplicates": lambda: lights.audit("110/100/000\n011/001/000\n110/100/000"),
    "lights level": lambda: next(lights.generate("2x3", presses=2, seed=1)),
    "lights level on a graph": lambda: next(
        lights.generate(graph="A-B-C-D", locked="B", target="same", seed=1)
    ),
    "lights quiet": lambda: lights.quiet("2x3"),
    "lights quiet on a graph": lambda: lights.quiet(graph="A-B, B-C, C-A", states=4, locked="C"),
    "mastermind first": lambda: mastermind.solve(["11=0,0"], pegs=2, colors=4),
    "mastermind rival": lambda: mastermind.solve(["1111=3,0", "1112=3,0"]),
    "mastermind last": lambda: mastermind.solve(["11=1,0"], pegs=2, colors=2),
    "mastermind unproven": lambda: mastermind.solve(["123=1,0"], pegs=3, time_limit=0),
    "mastermind conflict": lambda: mastermind.solve(["12=0,0", "13=1,0", "23=0,0"], **_SMALL),
    "mastermind repeats": lambda: mastermind.solve(["12=0,0"], repeats=False, **_SMALL),
    "mastermind own guess": lambda: mastermind.solve(["11=1,0"], guess="11", pegs=2, colors=2),
    "mastermind last attempt": lambda: mastermind.solve(["11=1,0"], guess="11", attempts=2, **_SMALL),
    "mastermind words": lambda: mastermind.solve(["tab=YG."], guess="cat", **_WORDS),
    "mastermind wrong mark": lambda: mastermind.solve(["cab=GG.", "hat=GGG"], **_WORDS),
    "mastermind wrong count": lambda: mastermind.solve(["11=2", "12=0"], replies="black", **_SMALL),
    "mastermind score": lambda: _printed("score", "1234", "1122"),
    "mastermind marks": lambda: _printed("score", "121", "112", "--pegs", "3", "--replies", "by-peg"),
    "mastermind riddle": lambda: next(mastermind.generate(seed=1, **_SMALL)),
    "mastermind strategy": lambda: mastermind.strategy(method="parts", first="12", **_SMALL),
    "mastermind optimal": lambda: mastermind.strategy(method="optimal", max_guesses=3, **_SMALL),
    "mastermind no strategy": lambda: mastermind.strategy(method="optimal", max_guesses=2, **_SMALL),
    "mines solved": lambda: mines.solve("?????/11211/00000", mines=2),
    "mines without a total": lambda: mines.solve("?????/11211"),
    "mines chances": lambda: mines.probabilities("1???/????", mines=2),
    "mines guess": lambda: mines.solve("1??/???", mines=2),
    "mines blank": lambda: mines.solve("???/???", mines=2),
    "mines conflict": lambda: mines.solve("?FF??/11211", trust_flags=True),
    "mines conflict of the total": lambda: mines.solve("??/11", mines=2),
    "mines hint": lambda: mines.hint("?????/11211"),
    "mines hint by a flag": lambda: mines.hint("F??/11?/00?", trust_flags=True),
    "mines hint by the total": lambda: mines.hint("1???/????", mines=1),
    "mines cell": lambda: mines.hint("1?1?1?", cell="1,6"),
    "mines cell by a flag": lambda: mines.hint("1F1?1?", cell="1,6"),
    "mines uncertain cell": lambda: mines.hint("1??/???", mines=2, cell="1,2"),
    "mines fifty-fifty": lambda: mines.hint("??/11", mines=1),
    "mines safest": lambda: mines.hint("/".join(["1" + "?" * 5, *["?" * 6] * 3]), mines=10),
    "mines finished": lambda: mines.hint("1F/11", mines=1),
    "mines outlook": lambda: mines.hint("??/11", mines=1, no_spoiler=True),
    "mines walkthrough": lambda: mines.walkthrough(".*.*./...../.....", start="3,1"),
    "mines stuck": lambda: mines.walkthrough("../../*.", start="1,1"),
}


@cache
def saved(name):
    return json.dumps(QUESTIONS[name]().to_json())
