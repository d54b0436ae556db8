import json

import pytest

from fekr import InputError, lights
from fekr.lights.reader import read_levels
from tests.reading.pasting import board

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

ROWS = [[1, 0, 1], [0, 0, 1]]
FLIP_ID = "3x3:d074191345d1644c17058,170"
SAVED_FLIP = """SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :4:Flip
PARAMS  :4:3x3c
CPARAMS :4:3x3c
DESC    :25:d074191345d1644c17058,170
NSTATES :1:3
STATEPOS:1:2
MOVE    :4:M1,0
MOVE    :4:M2,2
"""


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(ROWS, indent=2),
        "My board\n" + json.dumps(ROWS, indent=1) + "\nAny ideas?",
        json.dumps({"puzzle": {"size": [2, 3], "matrix": ROWS, "solution": [[0, 1], [1, 1]]}}, indent=2),
        json.dumps({"target": 7, "rules": "Turn them off", "grid": [[bool(c) for c in row] for row in ROWS]}),
        json.dumps({"width": 3, "state": [1, 0, 1, 0, 0, 1]}, indent=2),
        json.dumps({"rows": 2, "cols": 3, "data": ["#.#", "..#"], "tags": ["easy", "tiny"]}),
        json.dumps([list("■□■"), list("□□■")]),
        "board = [\n  [\n    1,\n    0,\n    1,\n  ],\n  [0, 0, 1],  # it's the last\n]",
        "const level = {name: 'One', cells: [[1,0,1], // top\n [0,0,1]]};",
        "int board[2][3] = {\n  {1, 0, 1},\n  {0, 0, 1}\n};",
        "array([[1., 0., 1.],\n       [0., 0., 1.]], dtype=float32)",
        "[[1 0\n  1]\n [0 0\n  1]]",
        "[1, 0, 1,\n 0, 0, 1]",
        "[1 0 1; 0 0 1]",
        "1.000e+00,0.000e+00,1.000e+00\n0.000e+00,0.000e+00,1.000e+00",
        "1E+00;0E+00;1E+00\n0E+00;0E+00;1E+00",
        "# Exported: 2020-09-05\n1,0,1\n0,0,1",
        "+ - +\n- - +",
        "2 3\n1 0 1\n0 0 1",
        "O = on, X = off\nO X O\nX X O",
        "0 means lit and 1 means dark\n010\n110",
        "روشن خاموش روشن\nخاموش خاموش روشن",
        "on off on\noff off on",
        "YNY\nNNY",
        "Easy\nT F T\nF F T",
        "XxX\nxxX",
        "●○●\n○○●",
        "@.@\n..@",
        "💡⚫💡\n⚫⚫💡",
        "⬜️⬛️⬜️\n⬛️⬛️⬜️",
        "🟨⬜🟨\n⬜⬜🟨",
        ":bulb::black_circle::bulb:\n:black_circle::black_circle::bulb:",
        "[X][ ][X]\n[ ][ ][X]",
        "+-+-+-+\n|x| |x|\n+-+-+-+\n| | |x|\n+-+-+-+",
        "┏━┳━┳━┓\n┃■┃□┃■┃\n┣━╋━╋━┫\n┃□┃□┃■┃\n┗━┻━┻━┛",
        "> 101\n> 001",
        "```text\n101\n001\n```",
        "  A B C\n1 1 0 1\n2 0 0 1",
        "   1 2 3\n  -------\nA | # . # |\nB | . . # |\n  -------",
        "2 x.x\n1 ..x\n  abc",
        "  012\n0 x.x\n1 ..x",
        "1: 1 0 1\n2: 0 0 1",
        "Row 1: 1 0 1\nRow 2: 0 0 1",
        ",0,1,2\n0,1,0,1\n1,0,0,1",
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | x | . | x |\n| 2 | . | . | x |",
        "1 2 3\n# . #\n. . #",
        "Rules: turn them all off\nSize: 3x2\n101\n001\nThanks in advance!",
    ],
)
def test_one_board_in_many_forms(text):
    assert board(text) == "101/001"


@pytest.mark.parametrize(
    ("text", "on"), [("ABA\nBBA", "A"), ("○●○\n●●○", "○"), ("oOo\nOOo", "o"), ("❤️💔❤️\n💔💔❤️", "❤️")]
)
def test_any_two_marks_once_the_lit_one_is_named(text, on):
    reading = lights.read(text, on=on)
    assert (reading.rows, reading.sure, reading.notes) == (["101", "001"], True, [])


@pytest.mark.parametrize("text", ["#O#\nOO#", "xox\noox", "●○●\n○○●", "XxX\nxxX"])
def test_symbols_that_people_use_both_ways_are_noted(text):
    reading = lights.read(text)
    assert (reading.rows, reading.sure) == (["101", "001"], False)
    assert f"'{text[0]}' was taken for a lit cell" in str(reading.notes[0])
    assert "on=" in str(reading.notes[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ABA\nBBA", "which of 'A' and 'B' means a lit cell, with on="),
        ("●○◐\n○○●", "Line 1.*not a cell"),
        ("1qq\n001\n110", "Line 1.*'q' is not a cell"),
        ("101\n001\n1qq", "Line 3.*'q' is not a cell"),
        ("about 1,0,1\n0,0,1\n1,1,0", "Line 1"),
        ("1 0 1\n0 0 1\nmaybe 1 1 0", "Line 3"),
        ("[[NaN, 1], [1, 0]]", "'NaN' is not one cell"),
        ("●○\n○○●\n●●○", "Row 2 is 3 wide"),
        ("0 1 2\n1 0 1", "needs at least 3 states. Set that with states="),
        (json.dumps(ROWS, indent=2)[:-9], "cut short"),
        (json.dumps({"a": ROWS, "b": ROWS}), "several grids"),
        (json.dumps({"cells": [[1, 0], [1]]}, indent=1), "Line 7: Row 2 is 1 wide"),
        ('{"name": "no board"}', "no grid"),
        ("https://example.org/js/mines.html#9x9:2,4,m87c621b2ca097de9e0a60", "game of 'mines', not of Flip"),
        ("https://example.org/js/flip.html#5x5c%23123456", "seed"),
        (SAVED_FLIP.partition("DESC")[0], "no DESC line"),
    ],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        lights.read(text)


def test_digits_that_may_be_cells_are_no_labels():
    assert board("0 1 2\n1 0 1", states=3) == "012/101"
    assert board("0 1 2 3\n1 2 3 0\n2 3 0 1\n3 0 1 2", states=4) == "0123/1230/2301/3012"
    assert board("0,1,0\n1,0,1") == "010/101"


@pytest.mark.parametrize(
    "text",
    [
        FLIP_ID.replace("3x3", "3"),
        FLIP_ID.replace("3x3", "3c"),
        f"https://example.org/js/flip.html#{FLIP_ID}",
    ],
)
def test_tathams_ids(fekr, text):
    assert fekr("lights", "read", text, "--json").json["rows"] == ["000", "101", "110"]


def test_a_save_file_gives_the_board_after_the_moves_that_stand():
    assert board(SAVED_FLIP) == "111/111/110"


@pytest.mark.parametrize(
    "rules",
    [
        "[[0, 1], [1, 2], [0]]",
        json.dumps({"buttons": [[1, 2], [2, 3], [1]]}, indent=2),
        json.dumps({"0": [0, 1], "1": [1, 2], "2": [0]}),
        "0: 0 1\n1: 1 2\n2: 0",
        "(0,1) (1,2) (0)",
        "0 1\n1 2\n0",
        "110\n011\n100",
        "1 1 0\n0 1 1\n1 0 0",
        "[[1,1,0],[0,1,1],[1,0,0]]",
        "1: 110\n2: 011\n3: 100",
        "0 110\n1 011\n2 100",
        "switch,lights\n1,1,1,0\n2,0,1,1\n3,1,0,0",
    ],
)
def test_rules_as_lists_or_bits(rules):
    reading = lights.read("000", rules=rules)
    assert reading.value.rules.text == "1: 1 2\n2: 2 3\n3: 1"
    assert reading.notes


def test_lists_from_one_keep_their_first_cells():
    assert lights.read("000", rules="[[1, 2], [2, 3], [3]]").value.rules.text == "1: 1 2\n2: 2 3\n3: 3"


def test_numbers_of_cells_are_not_taken_for_bits():
    assert lights.read("0" * 12, rules="1: 10\n2: 11").value.rules.text == "1: 10\n2: 11"
    assert lights.read("0" * 12, rules="1: 1 10\n2: 1 11").value.rules.text == "1: 1 10\n2: 1 11"


FIRST, SECOND = [[0, 1], [1, 0]], [[1, 1], [1, 1]]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(
            {"v": [1, 0, 0, 1], "worlds": [{"stages": [{"m": FIRST}, {"m": SECOND, "par": 4}]}]}, indent=2
        ),
        json.dumps({"easy": FIRST, "hard": SECOND}),
        json.dumps([{"board": FIRST, "solution": SECOND}, {"board": SECOND, "best": FIRST}], indent=4),
        '{"size": 2, "cells": [0,1,1,0]}\n{"size": 2, "cells": [1,1,1,1]}',
        f"Level one\n{json.dumps(FIRST, indent=1)}\nLevel two\n{json.dumps(SECOND, indent=1)}",
        "/**\n * Levels\n */\nconst all = (function() {\n  const data = "
        + json.dumps(
            [{"gridSize": 2, "stateCount": 2, "initialState": each} for each in (FIRST, SECOND)], indent=2
        )
        + ";\n  const seen = [];\n  return data;\n})();",
        "NY\nYN\n\nYY\nYY",
        "⬛⬜\n⬜⬛\n\n⬜⬜\n⬜⬜",
        "One\n  a b\n1 . x\n2 x .\n\nTwo\n  a b\n1 x x\n2 x x",
    ],
)
def test_packs(text):
    assert [str(level.position.board) for level in read_levels(text)] == ["01/10", "11/11"]


def test_a_level_keeps_its_name_and_its_line():
    levels = read_levels(
        json.dumps([{"name": "A", "cells": FIRST}, {"name": "B", "cells": SECOND}], indent=1)
    )
    assert [(level.title, level.line) for level in levels] == [("A", 5), ("B", 18)]


def test_a_setting_under_a_title_is_that_levels_own():
    text = "states: 3\n\nOne\nwrap: yes\n012\n\nTwo\n210\n"
    assert [(each.position.rules.states, each.position.rules.wrap) for each in read_levels(text)] == [
        (3, True),
        (3, False),
    ]


def test_an_option_overrules_a_setting_and_says_so():
    reading = lights.read("rules: king\n01\n10", rules="knight")
    assert reading.value.rules.name == "knight"
    assert "The text says 'king'" in str(reading.notes[0])


def test_levels_that_are_each_one_list(fekr):
    text = json.dumps([[1, 0, 1, 0, 1, 0, 1, 0, 1], [0, 1, 0, 1, 1, 1, 0, 1, 0]])
    assert [str(level.position.board) for level in read_levels(text, size="3x3")] == [
        "101/010/101",
        "010/111/010",
    ]
    assert "could be a whole level" in fekr("lights", "audit", "-", stdin=text).err


@pytest.mark.parametrize("text", ['{"size": 5, "lit": [[0, 0], [0, 1], [1, 0]]}', "01\n10\n\n11\n11"])
def test_a_grid_that_may_be_something_else_is_not_sure(text):
    assert not lights.read(text).sure
