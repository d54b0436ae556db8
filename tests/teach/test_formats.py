import json
import re
from xml.etree import ElementTree

import pytest

from fekr import lights, mastermind, teach
from fekr.core.language import speaking

QUESTIONS = [
    (0, ["lights", "explain", "001/110"]),
    (0, ["lights", "explain", "000/000"]),
    (0, ["lights", "explain", "1", "--states", "3"]),
    (0, ["lights", "explain", "1111/1111/1111/1111"]),
    (1, ["lights", "explain", "100/000"]),
    (1, ["lights", "explain", "11", "--rules", "1: 1"]),
    (1, ["lights", "explain", "10000/00000/00000/00000/00000"]),
    (0, ["mastermind", "explain"]),
    (0, ["mastermind", "explain", "--pegs", "1", "--colors", "1"]),
    (0, ["mastermind", "explain", "1234=4,0"]),
    (1, ["mastermind", "explain", "1234=3,1"]),
    (0, ["mines", "explain", "1???/?2??/????", "--mines", "3"]),
    (0, ["mines", "explain", "???/???", "--mines", "2"]),
    (0, ["mines", "explain", "???/???"]),
    (0, ["mines", "explain", "000/000"]),
    (1, ["mines", "explain", "1?0"]),
    (0, ["mines", "explain", "--field", "*../..*"]),
    (0, ["mines", "explain", "--field", ".../..."]),
]


@pytest.mark.parametrize(("code", "question"), QUESTIONS)
def test_every_format_has_the_same_steps(fekr, code, question):
    text, markdown, data = fekr(*question), fekr(*question, "--format", "markdown"), fekr(*question, "--json")
    assert text.code == markdown.code == data.code == code
    assert fekr(*question, "--json", "--lang", "ar").out == data.out
    for number, step in enumerate(data.json["steps"], start=1):
        heading = f"{number}. " + "".join(span["text"] for span in step["title"])
        assert heading in text.out.splitlines()
        assert f"## {heading}" in markdown.out.splitlines()
        assert step["board"] or any(block["kind"] == "figures" for block in step["blocks"])
        for block in step["blocks"]:
            assert all(
                line["text"] in text.out and line["text"] in markdown.out for line in block.get("lines", [])
            )
            for figure in block.get("figures", []):
                assert ElementTree.fromstring(figure["svg"]).get("direction") == "ltr"


@pytest.mark.parametrize("flag", [["--mines", 0], ["--trust-flags"], ["--hidden", "x"], ["--size", "2x3"]])
def test_a_field_says_that_it_ignores_the_flags_of_a_position(fekr, flag):
    question = ["mines", "explain", "--field", "*../..*"]
    plain, flagged = fekr(*question), fekr(*question, *flag)
    assert (flagged.code, flagged.out, plain.err) == (0, plain.out, "")
    assert f"{flag[0]} was not used, as it disagrees with --field." in flagged.err


def test_the_question_asks_the_same_again():
    told = lights.explain("012/210", states=3, rules="knight").to_json()
    assert json.loads(json.dumps(told)) == lights.explain(**told["question"]).to_json()


def test_print_repeats_a_board_only_when_it_has_changed(fekr):
    assert fekr("lights", "explain", "001/110").out.count("1:a 2:b 3:c") == 1
    riddle = fekr("mastermind", "explain", "12=0,2", "13=0,1", "--pegs", 2, "--colors", 3).out
    assert "1. 12=0,2\n    2. 13=0,1" in riddle.partition("Reasoning to the answer")[2]


def test_persian_symbols_never_touch(fekr):
    question = ["mastermind", "explain", "بپت=1,1", "--pegs", 3, "--symbols", "بپتث"]
    steps = json.dumps(fekr(*question, "--json").json["steps"], ensure_ascii=False)
    sheet = teach.worksheet("mastermind", {"pegs": 3, "symbols": "بپتث", "count": 1, "seed": 1})
    for text in (fekr(*question).out, fekr(*question, "--format", "markdown").out, steps, sheet):
        shown = re.sub("<svg.*?</svg>", "", text)
        assert set(re.findall("[بپتث](..)", shown)) == {"\u200c\u200e"}


def test_symbols_are_not_taken_for_markdown():
    text = teach.markdown(mastermind.explain(["*_=0,1"], pegs=2, symbols="*_~"))
    assert r"The guess \*\_ earned" in text


def test_right_to_left_markdown_isolates_its_formulas_and_keeps_them_whole():
    with speaking("ar"):
        assert "\u20661 ⊕ 1 = 0\u2069".replace(" ", "\xa0") in teach.markdown(lights.explain("001/110"))
