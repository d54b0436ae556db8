"""The checker's verdict on how a hint is explained."""

import json

from fekr import mines
from fekr.check import check
from fekr.mines.deduction.argument import Claim
from tests.check.test_every_claim import forgeries, is_caught, places
from tests.mines.test_cell_hints import small_position

BY_THE_TOTAL = {"position": "1112??/??2???/112F6?/0012F?/00024?/0001F?", "mines": 9, "cell": "2,2"}


def faults(answer):
    return " ".join(map(str, check(answer).refuted))


def test_honest_explanations_of_every_kind_are_confirmed_in_full():
    fields = mines.generate(size="8x8", mines=16, difficulty="hard", count=40, seed=2)
    answers = [mines.walkthrough(made.field).to_json() for made in fields]
    answers.append(mines.hint(**BY_THE_TOTAL).to_json())
    for report in map(check, answers):
        assert (report.refuted, report.unchecked) == ([], [])
    steps = [step for answer in answers for step in answer["steps"]]
    assert {said["claim"] for step in steps for said in step["argument"]} == set(Claim)
    assert len({pattern["name"] for step in steps for pattern in step["patterns"]}) == 4


def test_a_hint_passes_a_strict_check(fekr):
    assert fekr("check", "-", "--strict", stdin=fekr("mines", "hint", "?????/11211", "--json").out).code == 0


def test_an_argument_must_be_whole():
    answer = mines.hint("?????/11211").to_json()
    *premises, conclusion = answer["argument"]
    assert "does not reach" in faults(answer | {"argument": premises})
    assert "statement 1 does not follow" in faults(answer | {"argument": [conclusion]})


def test_a_supposition_proves_nothing_without_its_clash():
    answer = mines.hint(**BY_THE_TOTAL).to_json()
    assert "clash" in [step["claim"] for step in answer["argument"]]
    for dropped in ("suppose", "group", "clash", "therefore"):
        assert faults(
            answer | {"argument": [step for step in answer["argument"] if step["claim"] != dropped]}
        )


def test_no_figure_of_a_supposition_can_be_changed():
    answer = mines.hint(**BY_THE_TOTAL).to_json() | {"steps": []}
    for path, value in places(answer["argument"], ("argument",)):
        if path[-1] in ("count", "at_least", "given"):
            assert all(is_caught(json.dumps(answer), path, forged) for forged in forgeries(value)), path


def test_a_deduction_is_refuted_just_if_the_solver_has_an_easier_one():
    """The proof of each certain cell is passed off as the position's hint."""

    def grade(hint):
        return 4 if hint.deduction.uses_total else min(len(hint.clues), 3)

    beaten_by = set()
    for seed in range(150):
        rows, total = small_position(seed, hidden=9, flags=0)
        solved, easiest = mines.solve(rows, mines=total), mines.hint(rows, mines=total)
        for cell in (*solved.safe_cells, *solved.mine_cells):
            hint = mines.hint(rows, mines=total, cell=cell)
            found = faults(easiest.to_json() | hint.deduction.to_json())
            assert ("No easier" in found) == (grade(hint) > grade(easiest))
            beaten_by |= {grade(easiest)} if found else set()
    assert beaten_by == {1, 2, 3}
