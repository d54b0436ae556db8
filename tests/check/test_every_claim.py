"""No change to an answer passes for verified: it is refuted, refused, or named as unverified."""

import json
import re
from functools import reduce
from importlib import import_module
from operator import getitem
from pathlib import Path

import pytest

from fekr import mines
from fekr.check import check
from fekr.check.report import MAX_NAMED_KEYS
from fekr.core.errors import InputError
from tests.check.answers import QUESTIONS, saved

NEED_NUMBA = ("mastermind optimal", "mastermind no strategy")
NAMES = [pytest.param(name, marks=[pytest.mark.slow] * (name in NEED_NUMBA)) for name in QUESTIONS]
RELEASED = (Path(__file__).parent / "fixtures" / "1.jsonl").read_text(encoding="utf-8").splitlines()

# These ask the question, or say where it came from. Changed, they ask another one.
ASKED = r"(^|\.)question\.(?!size$|all$)|^levels\[\]\.(title|line)$|^(complete|number)$"

# These say nothing of the board.
HOW_FOUND = r"(levels\[\]\.)?(method|search)"

# Null in their place claims nothing.
OFFERED = r"(levels\[\]\.)?repair|min_presses"

# Changes that give another true answer.
STILL_TRUE = {
    "lights by a table": [(("weights", 2), 3), (("weights", 2), 1), (("weights", 5), 1)],  # No press reaches.
    "mastermind strategy": [(("optimal",), True), (("lower_bound",), 1)],  # Its tree happens to be optimal.
    "mines conflict of the total": [(("conflict", 0, 1), 2)],  # Either 1 touches both cells.
    "mines blank": [(("guess", "why", "proven"), True)],  # A corner happens to be best.
    "mines hint by the total": [(("cell", 0), 2), (("cell", 1), 4)],  # All cells away from the 1 are safe.
}

# With null here, a guess claims less.
MAY_GO_UNSAID = r"guess\.why(\.win_chance)?$"


def places(value, path=()):
    yield path, value
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from places(inner, (*path, key))


def name_of(path):
    return "".join("[]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")


def forgeries(value):
    """Near misses of the same type, which no reader can refuse for their looks, and other types."""
    match value:
        case bool():
            near = [not value]
        case int():
            near = [value + 1, value - 1]
        case float():
            near = [value + 0.01, value - 0.01]
        case str():
            near = [value[:-1] + last for last in "012?"] + ["safe", "mine", "guess", "safest", "exactly"]
        case list():
            near = [[[1, 1]], [1]] if not value else []
        case dict():
            near = []
        case _:
            near = [True, 1, [1, 1]]
    return [other for other in [*near, None, "forged"] if other != value]


def unverified_keys(report):
    last = str(report.unchecked[-1]) if report.unchecked else ""
    return re.findall(r"'(.*?)'", last) if last.startswith("These keys") else []


def is_caught(text, path, forged):
    answer = json.loads(text)
    reduce(getitem, path[:-1], answer)[path[-1]] = forged
    try:
        report = check(answer)
    except InputError:
        return True
    within = {name_of(path[:length]) for length in range(1, len(path) + 1)}
    return bool(report.refuted or within.intersection(unverified_keys(report)))


@pytest.mark.parametrize("name", NAMES)
def test_no_doctored_value_passes(name):
    text = saved(name)
    assert not check(text).refuted
    passed = [
        (path, forged)
        for path, value in places(json.loads(text))
        if path and not re.search(ASKED, name_of(path))
        if not (name.startswith("lights") and re.fullmatch(HOW_FOUND, name_of(path)))
        for forged in forgeries(value)
        if forged is not None or not re.fullmatch(OFFERED, name_of(path))
        if not is_caught(text, path, forged)
        if not (forged is None and re.search(MAY_GO_UNSAID, name_of(path)))
    ]
    assert passed == STILL_TRUE.get(name, [])


@pytest.mark.parametrize("name", NAMES)
def test_no_unknown_key_passes_at_any_depth(name):
    text = saved(name)
    objects = [path for path, value in places(json.loads(text)) if isinstance(value, dict)]
    for extra in (None, True, {}):
        assert [path for path in objects if not is_caught(text, (*path, "extra"), extra)] == []


def test_every_format_is_among_the_answers():
    puzzles = ("lights", "mastermind", "mines")
    formats = {name for puzzle in puzzles for name in import_module(f"fekr.check.{puzzle}").CHECKERS}
    assert {json.loads(saved(name))["format"] for name in QUESTIONS if name not in NEED_NUMBA} == formats


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("lights solved", ""),
        ("lights impossible", ""),
        ("lights hint", ""),
        ("lights duplicates", ""),
        ("lights level", ""),
        ("mastermind rival", ""),
        ("mastermind conflict", ""),
        ("mastermind strategy", ""),
        ("mastermind riddle", ""),
        ("mines solved", ""),
        ("mines guess", ""),
        ("mines conflict", ""),
        ("mines hint", ""),
        ("mines cell", ""),
        ("mines uncertain cell", ""),
        ("mines outlook", ""),
        ("mines walkthrough", ""),
    ],
)
def test_an_honest_answer_has_little_left_unverified(name, listed):
    assert unverified_keys(check(saved(name))) == listed.split()


def test_a_reason_that_the_chances_contradict_is_refuted():
    answer = mines.hint("??/11", mines=1).to_json()
    for why in ({"kind": "safest"}, {"kind": "corner"}, {"kind": "worth-the-risk", "cells": [[1, 2]]}):
        assert check(answer | {"guess": answer["guess"] | {"why": why}}).refuted


def test_the_list_of_keys_is_bounded_and_has_no_escapes():
    unknown = {f"\x1b[{number}m": 0 for number in range(2 * MAX_NAMED_KEYS)}
    report = check(json.loads(saved("mines solved")) | unknown)
    assert len(unverified_keys(report)) == MAX_NAMED_KEYS
    assert "\x1b" not in str(report.unchecked[-1])
    assert list(report.to_json()) == ["format", "verified", "refuted", "unchecked"]


@pytest.mark.parametrize("text", RELEASED, ids=lambda text: json.loads(text)["format"])
def test_answers_saved_by_the_first_release_still_check(text):
    report = check(text)
    assert report.verified or report.unchecked
    assert not report.refuted
