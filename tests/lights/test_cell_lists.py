"""Locked cells and lit lamps, as people write them."""

import json

import networkx as nx
import pytest

from fekr import lights
from fekr.core.errors import InputError
from fekr.lights.reader import read_levels


def locked_and_notes(board, **options):
    reading = lights.read(board, **options)
    return reading.value.to_json().get("locked"), " ".join(map(str, reading.notes))


@pytest.mark.parametrize(
    ("locked", "cells"),
    [
        ("2,2 3,1", [6, 9]),
        ("2,2, 3,1", [6, 9]),
        ("2, 2; 3, 1", [6, 9]),
        ("[[2,2],[3,1]]", [6, 9]),
        ([(1, 1), (2, 0)], [6, 9]),
        ("(2,3) 1", [1, 7]),
        ("2,2", [6]),
        ("6,11", [6, 11]),
        ("1,5,9", [1, 5, 9]),
        ("1, 2, 3, 4", [1, 2, 3, 4]),
        ("11,12,13,14", [11, 12, 13, 14]),
        ([2, 3], [2, 3]),
    ],
)
def test_rows_and_columns_are_told_from_lists(locked, cells):
    assert locked_and_notes("1111/1111/1111/1111", locked=locked) == (cells, "")


def test_a_pair_that_could_be_either_is_a_list_with_a_note():
    cells, notes = locked_and_notes("111/111/111", locked="2,3")
    assert cells == [2, 3]
    assert "For that row and column, give 6." in notes
    with pytest.raises(InputError, match="Row 4, column 1"):
        lights.read("111/111/111", locked="2,2 4,1")


def test_the_flag_may_be_given_again(fekr):
    answer = fekr("lights", "solve", "111/111/111", "--locked", 1, "--locked", 9, "--json").json
    assert answer["question"]["locked"] == [1, 9]


@pytest.mark.parametrize(
    ("graph", "locked", "cells", "note"),
    [
        ("1-2-4-5", "4", [4], "this locks '5'. To go by the names, give '3(4)'"),
        (nx.path_graph(4), [1], [1], "this locks '0'"),
        ("0-1, 1-2, 2-3", [1], [1], "this locks '0'"),
        ("1-2-4-5", "3(4)", [3], ""),
        ("1-2-4-5", "2", [2], ""),
        ("1-2-4-5", "4 5", [3, 4], ""),
        (nx.path_graph(4), [0, 1], [1, 2], ""),
    ],
)
def test_a_numeral_is_a_number_unless_it_can_only_be_a_name(graph, locked, cells, note):
    found, notes = locked_and_notes("1111", graph=graph, locked=locked)
    assert (found, note in notes, bool(notes)) == (cells, True, bool(note))


def test_saved_numerals_keep_their_meaning_and_a_game_remarks_on_them_once(fekr):
    rules = ["--graph", "0-1, 1-2, 2-3", "--locked", 1]
    answer = fekr("lights", "solve", "1111", *rules, "--json")
    assert "this locks '0'" in answer.err
    for saved in (answer.out, fekr("lights", "generate", *rules).out):
        again = fekr("lights", "read", "-", "--json", stdin=saved).json
        assert again["question"]["locked"] == [1]
    assert "this locks '0'" in fekr("lights", "play", *rules, "--board", "1111", stdin="2\nquit\n").err
    assert "this locks" not in fekr("review", "1").err


def test_the_key_and_a_caption_name_the_locked_lamps(fekr):
    out = fekr("lights", "solve", "1110", "--graph", "1-2-4-5", "--locked", "5").out
    assert "4 (5): locked\n" in out
    assert "Press, in any order: 2\n" in out
    assert "locked: Oslo" in lights.draw_levels(lights.generate(graph="Bern-Oslo-Rome", locked="Oslo"))


@pytest.mark.parametrize(
    ("level", "cells"),
    [
        ({"board": "1111", "graph": "A-B-C-D", "locked": ["B", "D"]}, [2, 4]),
        ({"board": "1111", "graph": "A-B-C-D", "locked": "C"}, [3]),
        ({"board": ["111", "111"], "locked": [[2, 1]]}, [4]),
        ({"board": ["111", "111"], "locked": [2, 1]}, [1, 2]),
        ({"board": ["111", "111"], "locked": False, "target": None}, None),
        ({"board": ["111", "111"], "locked": 0}, None),
        ({"board": ["111", "111"], "locked": 1}, None),
        ({"board": ["111", "111"], "locked": [1]}, [1]),
    ],
)
def test_json_locks_cells_in_any_of_these_ways(level, cells):
    assert locked_and_notes(json.dumps(level)) == (cells, "")
    assert read_levels(json.dumps([level]))[0].position.to_json().get("locked") == cells


@pytest.mark.parametrize(
    "setting", [{"target": "same."}, {"rules": "hexx"}, {"states": 11}, {"graph": [["A", "B"]]}]
)
def test_a_setting_in_json_that_is_not_understood_is_reported(fekr, setting):
    level = json.dumps({"board": ["111", "111"]} | setting)
    assert all("not understood" in fekr("lights", name, "-", stdin=level).err for name in ("solve", "audit"))


def test_a_board_or_a_target_may_name_its_lit_lamps(fekr):
    asked = fekr("lights", "solve", "A C", "--target", "B, D", "--graph", "A-B-C-D", "--json").json[
        "question"
    ]
    assert (asked["board"], asked["target"]) == (["1010"], ["0101"])
    assert lights.read("Oslo", graph="Bern-Oslo").rows == ["01"]
    assert lights.read("x o", graph="o-x").rows == ["10"]
    assert "no lamp named 'Z'" in fekr("lights", "solve", "A Z", "--graph", "A-B-C-D").err
    assert "no file" in fekr("lights", "solve", "lit.txt", "--graph", "A-B-C-D").err


def test_a_pair_from_python_counts_from_0():
    by_pair, by_text = (lights.read("111/111", locked=cells) for cells in ([(1, 0), 2], "(2,1) 2"))
    assert by_pair.to_json()["question"]["locked"] == by_text.to_json()["question"]["locked"] == [2, 4]
    with pytest.raises(InputError, match="locked="):
        lights.read("111/111", locked=[(-1, 0)])
