"""`fekr mastermind strategy`, its refusals, and `fekr check` on its answers."""

import json
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import mastermind
from fekr.check import check
from fekr.core.errors import InputError

pytestmark = pytest.mark.slow

SMALL = ("mastermind", "strategy", "--pegs", 2, "--colors", 3)


def small_answer():
    return mastermind.strategy("optimal", pegs=2, colors=3, first="12", max_guesses=3).to_json()


def test_text_gives_the_figures_and_a_chart(fekr):
    out = fekr("mastermind", "strategy", "--method", "knuth").out
    assert "5801, for 1296 secrets. Mean: 4.4761. Worst case: 5." in out
    assert re.findall(r"█ (\d+)", out) == ["1", "6", "62", "533", "694"]


def test_the_question_asks_for_the_same_answer(fekr):
    answer = fekr(*SMALL, "--symbols", "RGB", "--method", "optimal", "--first", "g b", "--json").json
    assert answer["tree"]["guess"] == "GB"
    assert mastermind.strategy(**answer["question"]).to_json() == answer


def test_graphviz_text_is_the_same_tree(fekr):
    options = (*SMALL, "--symbols", "\\&a")
    text = fekr(*options, "--dot").out
    labels = re.findall(r'^  (\d+) \[label="(.*)"', text, re.MULTILINE)
    nodes = {
        name: {"guess": label.replace("\\\\", "\\").replace("&amp;", "&"), "replies": {}}
        for name, label in labels
    }
    for parent, child, reply in re.findall(r'(\d+) -> (\d+) \[label="(.*)"', text):
        nodes[parent]["replies"][reply] = nodes[child]
    assert text.startswith("digraph")
    assert nodes["0"] == fekr(*options, "--json").json["tree"]


def test_too_few_guesses_is_a_no(fekr):
    result = fekr(*SMALL, "--method", "optimal", "--max-guesses", 2, "--json")
    assert (result.code, result.json["possible"], result.json["tree"]) == (1, False, None)
    assert fekr("check", "-", "--strict", stdin=result.out).code == 0
    assert "No strategy" in fekr(*SMALL, "--method", "optimal", "--max-guesses", 2).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--first 123", "3 pegs"),
        ("--first 1127", "'7' is not a colour"),
        ("--method knuth --max-guesses 5", "optimal or search"),
        ("--method optimal --max-guesses 0", "1 or more"),
        ("--dot --json", "not both"),
        ("--pegs 6 --colors 10", "262,144"),
        ("--method optimal --pegs 5 --colors 10", "50,000"),
    ],
)
def test_refusals_name_their_cause(fekr, arguments, cause):
    result = fekr("mastermind", "strategy", *arguments.split())
    assert (result.code, result.out) == (2, "")
    assert cause in result.err


@pytest.mark.parametrize(
    "options",
    [{"method": "best"}, {"method": []}, {"first": 1.2}, {"max_guesses": "5"}, {"jobs": "2"}, {"jobs": 0}],
    ids=str,
)
def test_the_library_refuses_wrong_values(options):
    with pytest.raises(InputError):
        mastermind.strategy(**{"method": "optimal", "pegs": 2} | options)


def test_a_classic_one_step_tree_needs_no_compiler():
    script = (
        "import sys; from fekr import mastermind; mastermind.strategy(); sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_second_process_loads_the_search_from_disk(fekr):
    arguments = [*map(str, SMALL), "--method", "optimal"]
    first = fekr(*arguments)
    second = subprocess.run([sys.executable, "-m", "fekr", *arguments], capture_output=True, encoding="utf-8")
    assert (second.returncode, second.stdout, second.stderr) == (0, first.out, "")


@pytest.mark.parametrize(
    "tamper",
    [
        lambda answer: answer.update(total=20),
        lambda answer: answer.update(worst=2),
        lambda answer: answer.update(possible=False),
        lambda answer: answer.update(possible=False, question=answer["question"] | {"max_guesses": 9}),
        lambda answer: answer.update(mean=2.0),
        lambda answer: answer.update(lower_bound=22),
        lambda answer: answer["lengths"].update({"1": 2}),
        lambda answer: answer["question"].update(first="11"),
        lambda answer: answer["question"].update(max_guesses=2),
        lambda answer: answer["question"].update(colors=4, symbols="1234"),
        lambda answer: answer["tree"].update(guess="14"),
        lambda answer: answer["tree"]["replies"].pop("0,2"),
        lambda answer: answer["tree"]["replies"]["0,2"].update(guess="12"),
    ],
)
def test_the_check_refutes_a_tampered_answer(fekr, tamper):
    answer = small_answer()
    tamper(answer)
    assert fekr("check", "-", stdin=json.dumps(answer)).code == 1


def test_the_check_does_not_follow_an_endless_tree():
    answer = small_answer()
    answer["tree"]["replies"] = dict.fromkeys(answer["tree"]["replies"], answer["tree"])
    with pytest.raises(InputError):
        check(answer)


@given(
    st.sampled_from(["tree", "total", "worst", "mean", "optimal", "lower_bound", "lengths", "possible"]),
    st.recursive(
        st.none() | st.booleans() | st.integers() | st.sampled_from(["12", "", "1,0"]),
        lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["guess", "replies", "1,0"]), inner),
    ),
)
def test_any_value_in_an_answer_gives_a_report_or_a_refusal(key, value):
    try:
        report = check(small_answer() | {key: value})
    except InputError:
        return
    assert report.verified or report.refuted or report.unchecked
