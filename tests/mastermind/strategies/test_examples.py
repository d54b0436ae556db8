"""The worked examples of the compiled kernels, which take too long to compile for doctests."""

import numpy as np
import pytest

from fekr.core.budget import Budget
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.rules import Rules
from fekr.mastermind.strategies.compiled import bounds, symmetry
from fekr.mastermind.strategies.compiled.cache import known_total
from fekr.mastermind.strategies.compiled.classes import CLASS, ROUNDS, rise_asked, split
from fekr.mastermind.strategies.compiled.scorer import CompiledScorer
from fekr.mastermind.strategies.compiled.search import guess_of, shortlist
from fekr.mastermind.strategies.openings import Branch, Opening
from fekr.mastermind.strategies.solver import Problem, Solver

pytestmark = pytest.mark.slow

RULES = Rules(2, 3, True, "123")
CODES = ["11", "12", "13", "21", "22", "23", "31", "32", "33"]
ALL = np.arange(len(CODES))


def rows(text):
    return np.array([CODES.index(code) for code in text.split()])


def solver():
    return Solver(Problem(RULES, ALL.tolist(), ()), Budget())


def test_bounds():
    work = solver().work
    assert [bounds.size_bound(work.bounds, 4, 2, left) for left in (2, 3)] == [NEVER, 8]
    assert bounds.member_bound(work.table, work.bounds.stamps, rows("11 13 22 32"), 9) == (
        7,
        CODES.index("13"),
    )
    assert bounds.count_merits(work.table, work.demands, work.bounds, ALL, ALL[:0]) == (4, 6)
    assert work.bounds.merits[rows("11 12")].tolist() == [4, 6]
    bounds.prepare_rating(work.bounds, 9, 4, 9)
    assert bounds.rate(work.table, work.bounds, ALL, CODES.index("11"))[0] == 23


def test_split():
    grouped, classes = np.empty_like(ALL), np.empty(5, CLASS)
    count = split(solver().work, ALL, CODES.index("12"), grouped, classes)
    assert grouped.tolist() == rows("33 23 31 11 13 22 32 21 12").tolist()
    assert classes[:count][["start", "size"]].tolist() == [(0, 1), (7, 1), (1, 2), (3, 4)]


def test_known_total():
    work, secrets = solver().work, rows("11 13 22 32")
    assert known_total(work, secrets, 0, 9, 4) == (7, CODES.index("13"))
    assert known_total(work, secrets, 0, 1, 4)[0] == NEVER


def test_rise_asked():
    classes = np.array([(0, 10, 0, False), (10, 200, 0, False)], CLASS)
    assert [rise_asked(classes, turn, 30) for turn in range(2 * ROUNDS)] == [1, 0, 3, 30, 30, 30]


def test_score():
    assert CompiledScorer(RULES).replies(rows("12"), rows("13")).tolist() == [[2]]


def test_symmetry():
    work = solver().work
    count = symmetry.find_symmetries(work.symmetry, work.table, rows("11 13 22 32"), rows("12"))
    skipped = [CODES[guess] for guess in ALL if not symmetry.is_distinct(work.symmetry, count, guess)]
    assert skipped == ["22", "31", "32"]


def test_shortlist_and_search():
    work = solver().work
    for limit, listed in [(22, ["12"]), (NEVER, ["12", "11"])]:
        count, _, _ = shortlist(work, ALL, 0, 9, limit)
        assert [CODES[guess_of(rank)] for rank in sorted(work.ranks[:count])] == listed
    assert solver().least_total() == (21, CODES.index("12"))


def test_limits_to_reach():
    branches = {0: Branch((0,), [], 10, 12), 1: Branch((0,), [], 20, 26)}
    opening = Opening(RULES, 0, branches, estimate=0)
    assert [limit for _, limit in opening.limits_to_reach(opening.bound + 4)] == [11, 23]
