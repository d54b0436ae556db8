from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import lights
from fekr.check import check
from fekr.core.errors import InputError
from fekr.lights.assembly import read_position
from fekr.lights.hints import hint

SOLVED = lights.solve("001/110").to_json()
LISTED = lights.solve("001/110", all=True).to_json()
IMPOSSIBLE = lights.solve("100/000").to_json()
HOLED = lights.solve("1_1/000", rules="1: 1 2 / 2: 4 5", states=4).to_json()
HINT = hint(read_position("001/110")).to_json()
AUDIT = lights.audit("001/110\n100/000").to_json()
ANSWERS = [SOLVED, LISTED, IMPOSSIBLE, HOLED, HINT, AUDIT]


@pytest.mark.parametrize("answer", ANSWERS)
def test_true_answers_pass(answer):
    report = check(answer)
    assert report.verified
    assert not report.refuted


def test_it_says_what_it_had_no_time_to_check():
    assert any("shorter" in str(claim) for claim in check(SOLVED, time_limit=0).unchecked)


@pytest.mark.parametrize(
    ("answer", "doctored"),
    [
        (SOLVED, {"presses": [1, 3]}),
        (SOLVED, {"presses": []}),
        (SOLVED, {"presses": [1, 2, 0]}),
        (SOLVED, {"presses": [1, -4]}),
        (SOLVED, {"presses": [1, 10**40]}),
        (SOLVED, {"presses": [1, 2, 3, 3], "lower_bound": 4}),
        (SOLVED, {"presses": [2, 3, 4, 6]}),
        (SOLVED, {"lower_bound": 3, "optimal": False}),
        (SOLVED, {"solution_count": "0"}),
        (SOLVED, {"question": SOLVED["question"] | {"wrap": True}}),
        (SOLVED, {"question": SOLVED["question"] | {"target": ["100", "000"]}}),
        (LISTED, {"presses": [2, 3, 4, 6], "lower_bound": 4}),
        (LISTED, {"solutions": [[1, 2], [3, 5], [2, 1], [1, 4, 5, 6]]}),
        (LISTED, {"solutions": [[1, 2], [3, 5], [1], [1, 4, 5, 6]]}),
        (LISTED, {"solutions": [[1, 2]]}),
        (IMPOSSIBLE, {"weights": [1, 0, 0, 0, 0, 0]}),
        (IMPOSSIBLE, {"weights": [0, 1, 0, 1, 1, 1]}),
        (IMPOSSIBLE, {"weights": [0] * 6}),
        (IMPOSSIBLE, {"weights": [1, 0, 1, 1, 0]}),
        (IMPOSSIBLE, {"repair": IMPOSSIBLE["repair"] | {"board": ["110", "000"], "cells": [2]}}),
        (IMPOSSIBLE, {"repair": IMPOSSIBLE["repair"] | {"cells": [6]}}),
        (HOLED, {"weights": [0, 1, 1, 0, 0, 0]}),
        (IMPOSSIBLE, {"solution_count": "7"}),
        (HINT, {"press": 6}),
        (HINT, {"press": None}),
        (AUDIT, {"question": {"levels": []}}),
        (AUDIT, {"levels": [SOLVED | {"presses": [1]}, IMPOSSIBLE]}),
        (AUDIT, {"unsolvable": []}),
    ],
)
def test_doctored_answers_are_refuted(answer, doctored):
    assert check(answer | doctored).refuted


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("01_: \n29", max_size=6),
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=8,
)


@given(st.sampled_from(ANSWERS), st.data(), JUNK)
def test_any_value_anywhere_gives_a_report_or_our_own_error(answer, data, junk):
    def damaged(value):
        if not isinstance(value, dict):
            return junk
        key = data.draw(st.sampled_from(sorted(value)))
        return value | {key: damaged(value[key])}

    with suppress(InputError):
        assert check(damaged(answer)).to_json()
