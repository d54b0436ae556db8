from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fekr import mines
from fekr.check import check
from fekr.check.mines import layouts as mines_layouts
from fekr.core.errors import InputError
from tests.mines.plain import CASES, lattice, small_position

SOLVED = mines.solve("?????/11211/00000", mines=2).to_json()
ODDS = mines.solve("1???/????", mines=2).to_json()
HINT = mines.hint("?????/11211").to_json()
COUNTED = mines.hint("1???/????", mines=1).to_json()
GUESS = mines.hint("??/11", mines=1).to_json()
GUESSED = mines.solve("1??/???", mines=2).to_json()
ESTIMATED = GUESSED | {"exact": False, "layouts": None}
OUTLOOK = mines.hint("??/11", mines=1, no_spoiler=True).to_json()
CONFLICT = mines.solve("?FF??/11211", trust_flags=True).to_json()
WALK = mines.walkthrough("7x5:3,0,maaecf608e").to_json()
STUCK = mines.walkthrough("../../*.", start="1,1").to_json()


@pytest.mark.slow
def test_true_answers_are_never_refuted():
    for seed in range(200):
        rows, total = small_position(seed, flags=0.5)
        question = {"mines": [total, None, abs(total - 1)][seed % 3], "trust_flags": seed % 4 == 0}
        hints = [mines.hint(rows, no_spoiler=no_spoiler, **question) for no_spoiler in (False, True)]
        for answer in (mines.solve(rows, **question), *hints):
            report = check(answer.to_json())
            assert report.verified
            assert not report.refuted


@pytest.mark.slow
@pytest.mark.parametrize("ask", [mines.solve, mines.hint])
def test_blank_fields_and_estimates_are_not_refuted(ask):
    rows, truth = lattice(9)
    for answer in (ask("??/??", mines=1), ask(rows, mines=len(truth), time_limit=0)):
        assert not check(answer.to_json()).refuted


@pytest.mark.parametrize(
    "case", CASES["positions"][:8] + CASES["positions"][40:43], ids=lambda case: case["kind"]
)
def test_played_positions_are_checked_in_full(case):
    report = check(mines.probabilities(case["rows"], mines=case["mines"]).to_json())
    assert (report.refuted, report.unchecked) == ([], [])
    assert "No certain cell is left out." in map(str, report.verified)


@pytest.mark.parametrize("total", [70, 400])
def test_an_expert_conflict_with_the_total(total):
    conflict = mines.solve(CASES["positions"][0]["rows"], mines=total)
    report = check(conflict.to_json())
    assert (conflict.uses_total, len(report.verified), report.unchecked) == (True, 2, [])


@pytest.mark.slow
def test_expert_walkthroughs_are_checked_to_their_ends():
    for made in mines.generate(preset="expert", count=6, seed=1):
        report = check(mines.walkthrough(made.field).to_json())
        assert (report.refuted, report.unchecked) == ([], [])


@pytest.mark.parametrize(
    ("answer", "changes"),
    [
        (SOLVED, {"safe_cells": [[1, 1], [1, 2], [1, 3], [1, 5]]}),
        (SOLVED, {"safe_cells": [[1, 1], [1, 3]]}),
        (SOLVED, {"safe_cells": [[1, 1], [1, 3], [1, 5], [9, 9]]}),
        (SOLVED, {"mine_cells": [[1, 1], [1, 2], [1, 4]]}),
        (SOLVED, {"best": [1, 2]}),
        (SOLVED, {"question": SOLVED["question"] | {"mines": 3}}),
        (ODDS, {"layouts": "13"}),
        (ODDS, {"probabilities": [[None, 0.25, 0.25, 0.25], [0.25] * 4]}),
        (HINT, {"kind": "mine"}),
        (HINT, {"cell": [1, 1]}),
        (HINT, {"clues": [[2, 2]]}),
        (HINT, {"clues": [[2, 1], [2, 2], [2, 5]]}),
        (HINT, {"clues": [[2, 2]], "known": [[1, 1]]}),
        (HINT, {"uses_total": True}),
        (HINT, {"kind": "guess"}),
        (COUNTED, {"uses_total": False}),
        (GUESS, {"guess": GUESS["guess"] | {"risk": 0.4}}),
        (GUESS, {"guess": GUESS["guess"] | {"cell": [9, 9]}}),
        (GUESS, {"guess": GUESS["guess"] | {"why": {"win_chance": 0.9}}}),
        (GUESS, {"finished": True}),
        (GUESSED, {"guess": GUESSED["guess"] | {"risk": 0.0}}),
        (GUESSED, {"guess": GUESSED["guess"] | {"cell": [9, 9]}}),
        (ESTIMATED, {"guess": GUESSED["guess"] | {"risk": 0.0}}),
        *[(ESTIMATED, {"probabilities": [[None, 0.3, bad], [0.3] * 3]}) for bad in (7.0, -1.0, 0.0, 1.0)],
        (OUTLOOK, {"must_guess": False}),
        (OUTLOOK, {"must_guess": False, "finished": True}),
        (mines.hint("?????/11211", no_spoiler=True).to_json(), {"must_guess": True}),
        (mines.hint("1?/11", no_spoiler=True).to_json(), {"finished": False}),
        (WALK, {"start": [1, 1]}),
        (WALK, {"view": STUCK["view"]}),
        (STUCK, {"difficulty": "easy"}),
        (CONFLICT, {"conflict": []}),
        (CONFLICT, {"question": CONFLICT["question"] | {"trust_flags": False}}),
        (WALK, {"steps": WALK["steps"][1:]}),
        (WALK, {"steps": WALK["steps"][:-1]}),
        (WALK, {"steps": WALK["steps"][:3], "no_guess": False}),
        (WALK, {"question": WALK["question"] | {"start": [4, 1]}}),
        (STUCK, {"no_guess": True}),
    ],
)
def test_false_claims_are_refuted(answer, changes):
    assert not check(answer).refuted
    assert check(answer | changes).refuted


def test_what_is_too_hard_is_listed_as_unchecked(monkeypatch):
    monkeypatch.setattr(mines_layouts, "MAX_WORK", 1000)
    rows, truth = lattice(9)
    report = check(mines.probabilities(rows, mines=len(truth)).to_json())
    assert not report.refuted
    assert any("Every chance" in str(claim) for claim in report.unchecked)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("1?F*"), st.lists, max_leaves=6
)


@given(st.sampled_from([SOLVED, GUESSED, ESTIMATED, OUTLOOK, HINT, GUESS, CONFLICT, WALK, STUCK]), st.data())
def test_any_edit_gives_a_report_or_an_input_error(answer, data):
    answer = deepcopy(answer)
    part = data.draw(st.sampled_from([answer, answer["question"], *answer.get("steps", [])[:1]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JUNK)
    with suppress(InputError):
        assert check(answer).to_json()
