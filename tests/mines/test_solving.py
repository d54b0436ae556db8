from random import Random
from statistics import fmean

import ms_toollib
import pytest

from fekr import mines
from fekr.core.budget import Budget
from fekr.mines.counting import sweep
from tests.mines.plain import CASES, cells_of, from_json, lattice, layouts, settles, small_position


def flat(rows):
    return [value for row in rows for value in row]


@pytest.mark.parametrize("trust_flags", [False, True])
def test_chances_agree_with_listing_every_layout(trust_flags):
    for seed in range(300):
        rows, total = small_position(seed, flags=0.4)
        found = layouts(rows, total, known=cells_of(rows, "F") if trust_flags else ())
        odds = mines.probabilities(rows, mines=total, trust_flags=trust_flags)
        assert odds.consistent == bool(found)
        if found:
            assert (odds.exact, odds.layouts) == (True, len(found))
            for r, c in cells_of(rows, "?F"):
                assert odds.probabilities[r][c] == sum((r, c) in each for each in found) / len(found)
            assert all(odds.probabilities[r][c] is None for r, c in cells_of(rows, "012345678"))


@pytest.mark.parametrize("with_total", [False, True])
def test_certain_cells_agree_with_listing_every_layout(with_total):
    for seed in range(300):
        rows, total = small_position(seed, hidden=9)
        total = total if with_total else None
        found, answer = layouts(rows, total), mines.solve(rows, mines=total)
        assert list(answer.safe_cells) == [
            cell for cell in cells_of(rows, "?") if settles(found, cell, False)
        ]
        assert list(answer.mine_cells) == [cell for cell in cells_of(rows, "?") if settles(found, cell, True)]
        if not with_total:
            assert answer.layouts is answer.probabilities is answer.best is None
        elif answer.safe_cells:
            assert answer.best in answer.safe_cells


@pytest.mark.parametrize("case", CASES["small"], ids=lambda case: case["why"])
def test_small_cases(fekr, case):
    result = fekr("mines", "solve", case["position"], "--mines", case["mines"], "--json")
    assert (result.code, result.json["consistent"]) == ((0, True) if case["layouts"] else (1, False))
    if case["layouts"]:
        assert (result.json["layouts"], result.json["safe_cells"]) == (str(case["layouts"]), case["safe"])


@pytest.mark.parametrize("case", CASES["positions"], ids=lambda case: case["kind"])
def test_large_cases_are_exact(case):
    odds = mines.probabilities(case["rows"], mines=case["mines"])
    assert odds.exact
    assert flat(odds.probabilities) == pytest.approx(flat(case["probabilities"]), abs=1e-9)


@pytest.mark.slow
def test_expert_positions_agree_with_ms_toollib():
    walks = (mines.walkthrough(made.field) for made in mines.generate(preset="expert", count=6, seed=2))
    for walk in walks:
        rows = [row.replace("F", "?") for row in walk.end.rows]
        theirs, _ = ms_toollib.cal_probability_onboard(
            [[int(s.replace("?", "10")) for s in r] for r in rows], 99
        )
        ours = mines.probabilities(rows, mines=99).probabilities
        assert all(ours[r][c] == pytest.approx(theirs[r][c], abs=1e-6) for r, c in cells_of(rows, "?"))


def test_a_count_of_more_digits_than_str_allows():
    assert len(mines.probabilities(["?" * 150] * 150, mines=10_000).to_json()["layouts"]) > 4300


def test_conflicts_have_no_clue_to_spare():
    conflicts = 0
    for seed in range(500):
        random = Random(seed)
        rows, total = small_position(seed, hidden=8, flags=0.5)
        if seed % 3 == 0 and (clues := cells_of(rows, "012345678")):
            r, c = random.choice(clues)
            rows[r] = rows[r][:c] + str(abs(int(rows[r][c]) + random.choice((-1, 1)))) + rows[r][c + 1 :]
        total = min(abs(total + random.choice((-1, 0, 1))), len(rows) * len(rows[0]))
        answer = mines.solve(rows, mines=total, trust_flags=seed % 2 == 0)
        if answer.consistent:
            continue
        conflicts += 1
        assert mines.describe(answer)
        total, clues, flags = total if answer.uses_total else None, set(answer.clues), set(answer.flags)
        assert not layouts(rows, total, clues, flags)
        assert all(layouts(rows, total, clues - {clue}, flags) for clue in clues)
        assert all(layouts(rows, total, clues, flags - {flag}) for flag in flags)
        assert not answer.uses_total or layouts(rows, None, clues, flags)
    assert conflicts > 150


def test_a_wrong_flag_is_named_only_when_flags_are_trusted(fekr):
    assert fekr("mines", "solve", "?FF??/11211").code == 0
    result = fekr("mines", "solve", "?FF??/11211", "--trust-flags")
    assert result.code == 1
    assert "The flag at (1,3) is wrong." in result.out


@pytest.mark.parametrize("limit", ["time", "memory", "cancelled"])
def test_past_its_budget_an_answer_is_an_estimate_but_its_certain_cells_are_proven(limit, monkeypatch):
    rows, truth = lattice(11)
    exact = mines.solve(rows, mines=len(truth))
    budget = Budget(0 if limit == "time" else None)
    if limit == "memory":
        monkeypatch.setattr(sweep, "MAX_SWEEP_ENTRIES", 100)
    if limit == "cancelled":
        budget.cancel()
    rough = mines.solve(rows, mines=len(truth), budget=budget)
    assert (exact.exact, rough.exact, rough.layouts) == (True, False, None)
    assert set(rough.safe_cells) <= set(exact.safe_cells)
    hidden = cells_of(rows, "?")
    assert fmean(abs(rough.probabilities[r][c] - exact.probabilities[r][c]) for r, c in hidden) < 0.03
    assert [(r, c) for r, c in hidden if rough.probabilities[r][c] == 0] == list(rough.safe_cells)


def test_json_asks_its_question_again():
    answer = mines.solve("1F?/???", mines=2, trust_flags=True).to_json()
    assert mines.solve(**answer["question"]).to_json() == answer
    assert from_json(answer["mine_cells"]) == [(0, 1)]
    assert "best" not in mines.probabilities("1??/???", mines=2).to_json()


@pytest.mark.parametrize(("position", "would_help"), [("?1/11", False), ("121/???", False), ("1?/??", True)])
def test_the_total_is_asked_for_only_while_a_cell_is_in_doubt(fekr, position, would_help):
    assert ("--mines" in fekr("mines", "solve", position).out) == would_help
