"""Shapes as a user meets them: in the terminal, in saved games, and on paper."""

import re
from xml.etree import ElementTree

import pytest

from fekr import lights, teach
from fekr.check import check
from fekr.core.lesson import Figures
from tests.lights.shapes import MACHINE, SHAPES
from tests.teach.reading import blocks

HEXAGON = "111/1111/11111/1111/111"


def elements(drawing, tag):
    return ElementTree.fromstring(drawing).findall(f".//{{*}}{tag}")


def test_a_hexagon_is_named_and_drawn_as_one(fekr):
    out = fekr("lights", "solve", HEXAGON, "--rules", "hex").out
    assert out.startswith("A board of 19 hexagons")
    assert [len(row) - len(row.lstrip()) for row in out.splitlines()[3:8]] == [4, 3, 2, 3, 4]
    assert len(elements(lights.solve(HEXAGON, rules="hex")._repr_svg_(), "polygon")) == 19


@pytest.mark.parametrize("name", ["hexagon with a hole", "staggered", "triangle", "locked lines"])
def test_a_drawing_in_the_terminal_is_read_back(fekr, name):
    shape = SHAPES[name]
    flags = [word for key, value in shape.options.items() for word in (f"--{key}", value)]
    board = shape.text(max(shape.fewest().keys() - shape.goals))
    drawn = fekr("lights", "solve", board, *flags).out
    assert lights.solve(drawn) == lights.solve(board, **shape.options)


def test_a_game_on_a_graph_goes_on_after_its_file_has_gone(fekr, tmp_path):
    path = tmp_path / "cities.txt"
    path.write_text("Bern Kyiv\nKyiv Oslo\nOslo Rome\n")
    first = fekr(
        "lights", "play", "--graph", path, "--board", "1111", "--locked", "Oslo", stdin="oslo\nBern\n"
    )
    assert "Oslo is locked" in first.out + first.err
    path.unlink()
    later = fekr("games", "resume", "last", stdin="hint\n4\n").out
    assert "Press Rome: it solves the board." in later
    assert "You win" in later
    assert [move["verdict"] for move in fekr("review", "last", "--json").json["moves"]] == ["best", "best"]


def test_a_mistyped_file_is_not_taken_for_a_lamp(fekr):
    assert "no file" in fekr("lights", "solve", "1", "--graph", "cities.txt").err


def test_where_names_count_from_0_a_press_is_shown_with_both_its_number_and_its_name(fekr):
    out = fekr("lights", "solve", "110", "--graph", "0-1-2").out
    assert "Press, in any order: 1(0)\n" in out
    assert "3 (2): 2 3\n" in out


def test_a_right_to_left_name_stays_out_of_a_list_of_presses_and_is_in_the_key(fekr):
    out = fekr("lights", "solve", "110", "--graph", "تهران-شیراز-یزد").out
    assert "Press, in any order: 1\n" in out
    assert "1 (تهران): 1 2\n" in out


def test_a_machines_buttons_are_shown_as_they_were_written(fekr):
    assert "5 (0,2): 1 3\n" in fekr("lights", "solve", MACHINE).out


def test_a_lamps_name_stays_text():
    drawing = lights.solve("11", graph={"<b>&": ["</svg>"]})._repr_svg_()
    assert {"<b>&", "</svg>"} <= {label.text for label in elements(drawing, "text")}


@pytest.mark.parametrize(("name", "tag"), [("hexagon with a hole", "polygon"), ("kite", "circle")])
def test_lessons_and_worksheets_draw_the_shape_and_say_what_is_locked(name, tag):
    shape = SHAPES[name]
    board = shape.text(min(shape.fewest().keys() - shape.goals))
    lesson = lights.explain(board, **shape.options)
    sheet = teach.worksheet("lights", shape.options | {"count": 3, "seed": 1})
    taught = [figure.svg() for shown in blocks(lesson, Figures) for figure in shown.figures]
    for drawings in (taught, re.findall("<svg.*?</svg>", sheet, re.DOTALL)):
        assert drawings and all(elements(each, tag) and not elements(each, "rect") for each in drawings)
    assert "A cell in parentheses is locked." in teach.markdown(lesson)
    assert "A padlock marks a locked cell." in sheet


def test_each_machine_on_a_worksheet_has_its_own_buttons(fekr):
    page = fekr("worksheet", "lights", "--from", "-", "--output", "-", stdin=f"{MACHINE}\n[#.] (0,1) (1)").out
    assert page.count("Changes") == 2


@pytest.mark.parametrize(
    ("board", "options", "doctored"),
    [
        ("110", {"graph": "A-B-C"}, {"graph": "A-C, B-C"}),
        ("110", {"graph": "A-B-C"}, {"locked": [1]}),
        ("001", {"graph": "A-B-C", "target": "same"}, {"target": None}),
        ("11/10", {"rules": "hex"}, {"rules": "king"}),
        ("100/000", {}, {"target": "same", "board": ["111", "111"]}),
        ("[##.] (0,1) (2)", {}, {"rules": "machine (1,2) (2)"}),
    ],
)
def test_the_checker_refutes_an_answer_to_other_rules(board, options, doctored):
    answer = lights.solve(board, **options).to_json()
    assert not check(answer).refuted
    assert check(answer | {"question": answer["question"] | doctored}).refuted


@pytest.mark.parametrize(
    ("arguments", "stdin", "advice"),
    [
        ("solve 111/1111/11111/1111/111", "", "--rules hex"),
        ("solve 111/111 --target all", "", "on or same"),
        ("solve 111 --rules ring", "", "--graph"),
        ("solve -", f"{MACHINE}\n{MACHINE}", "fekr lights audit"),
        ("audit -", 'Level 1\n11\n11\n\n{"format": "lights.generate/1", "board": ["11"]}', "one format"),
        ("generate -o pack.png", "", ".svg"),
    ],
)
def test_an_error_points_to_what_was_meant(fekr, arguments, stdin, advice):
    result = fekr("lights", *arguments.split(), stdin=stdin)
    assert (result.code, advice in result.err) == (2, True), result.err


@pytest.mark.parametrize("goal", [".", "#", "..", "##", "#.", ".#.", "###", "...", "#..#", ".##."])
def test_a_machines_target_is_read_and_quoted_as_it_was_typed(fekr, goal):
    reading = lights.read(f"[{goal}] (0)")
    assert (reading.value.target.rows, reading.notes) == ([goal.replace(".", "0").replace("#", "1")], [])
    assert f"The text says '{goal}'" in fekr("lights", "solve", f"[{goal}] (0)", "--target", "on").err


def test_a_lesson_counts_the_state_to_end_in_before_it_divides(fekr):
    out = " ".join(fekr("lights", "explain", "1001", "--graph", "B-C-D-E-B", "--target", "same").out.split())
    assert "and so has the state to end in" in out
    assert "which is 2: 32" in out
    assert "numbers that name" not in out
