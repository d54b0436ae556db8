"""Whole strategies against published totals and plain methods. Every tree is replayed."""

import math
from collections import Counter

import numpy as np
import pytest

from fekr import mastermind
from fekr.check import check
from fekr.core.budget import Budget
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.options import make_rules
from fekr.mastermind.strategies.compiled.scorer import CompiledScorer
from fekr.mastermind.strategies.scorers import Scorer
from tests.mastermind import plain
from tests.mastermind.strategies.exhaustive import game

pytestmark = pytest.mark.slow

TINY = [(1, 1, True), (1, 4, True), (2, 4, True), (3, 3, True), (4, 2, True), (3, 4, False)]


def replayed(*arguments, **options):
    answer = mastermind.strategy(*arguments, **options)
    report = check(answer.to_json(), time_limit=0)
    assert not report.refuted
    assert report.verified or not answer.possible
    return answer


def name(case):
    return "-".join(str(value) for value in case.values())


def size(case):
    return make_rules(**plain.rules_of(case)).code_count


@pytest.mark.parametrize("case", [case for case in plain.CASES["optimal"] if size(case) < 2500], ids=name)
def test_published_optimal_totals(case):
    answer = replayed("optimal", **plain.rules_of(case))
    assert (answer.total, answer.lower_bound, answer.optimal) == (case["total"], case["total"], True)


def test_the_classic_game_within_five_guesses_and_not_within_four():
    answer = replayed("optimal", max_guesses=5)
    assert (answer.total, answer.worst, answer.optimal) == (
        plain.CASES["optimal_4x6_within_5_guesses"],
        5,
        True,
    )
    assert not replayed("optimal", max_guesses=4).possible


@pytest.mark.parametrize(
    "case",
    [case for case in plain.CASES["one_step"] if case["pegs"] == 4 or case["total"] == 183775],
    ids=name,
)
def test_published_one_step_totals(case):
    first = case["first"] if case["first_forced"] else None
    answer = replayed(case["method"], first=first, **plain.rules_of(case))
    assert (answer.tree.guess, answer.total, answer.worst) == (case["first"], case["total"], case["worst"])
    assert not answer.optimal


@pytest.mark.parametrize("method", ["optimal", "search"])
@pytest.mark.parametrize("rules", TINY, ids=str)
def test_every_limit_on_the_guesses_agrees_with_exhaustive_search(method, rules):
    tiny = game(*rules)
    for most in range(1, 6):
        answer = replayed(method, max_guesses=most, **tiny.options)
        assert (answer.total if answer.possible else NEVER) == tiny.total(tiny.everything, most)


@pytest.mark.parametrize("rules", TINY, ids=str)
def test_every_first_guess_agrees_with_exhaustive_search(rules):
    tiny = game(*rules)
    for guess, code in enumerate(tiny.codes):
        answer = replayed("optimal", first="".join(str(color + 1) for color in code), **tiny.options)
        assert answer.total == tiny.total_after(tiny.everything, guess)


PLAIN_RATINGS = {
    "knuth": max,
    "expected": lambda sizes: sum(size * size for size in sizes),
    "entropy": lambda sizes: math.prod(size**size for size in sizes),
    "parts": lambda sizes: -len(sizes),
}


def plain_tree(chosen, rating, secrets):
    def merit(guess):
        return rating(
            Counter(chosen.replies[guess][secret] for secret in secrets).values()
        ), guess not in secrets

    guess = min(chosen.everything, key=merit)
    replies = {
        "{},{}".format(*chosen.replies[guess][part[0]]): plain_tree(chosen, rating, part)
        for part in chosen.classes(secrets, guess)
    }
    return {"guess": "".join(str(color + 1) for color in chosen.codes[guess]), "replies": replies}


@pytest.mark.parametrize("method", PLAIN_RATINGS)
@pytest.mark.parametrize("rules", [(3, 6, True), (3, 7, False), (7, 2, True)], ids=str)
def test_one_step_trees_follow_their_definition(method, rules):
    chosen = game(*rules)
    tree = mastermind.strategy(method, **chosen.options).tree
    assert tree.to_json() == plain_tree(chosen, PLAIN_RATINGS[method], chosen.everything)


@pytest.mark.parametrize("rules", [(5, 5, True), (4, 9, False), (17, 2, True)], ids=str)
@pytest.mark.parametrize(("secrets", "guesses"), [(1, 1), (7, 2100), (300, 30)])
@pytest.mark.parametrize("kind", [Scorer, CompiledScorer])
def test_scorers_on_demand_agree_with_plain_scoring(kind, rules, secrets, guesses):
    pegs, colors, repeats = rules
    codes, chance = plain.codes(*rules), np.random.default_rng(secrets)
    secrets, guesses = chance.integers(len(codes), size=secrets), chance.integers(len(codes), size=guesses)
    scores = [[plain.score(codes[secret], codes[guess]) for guess in guesses] for secret in secrets]
    table = np.array([[mastermind.Reply(*score).number for score in row] for row in scores])
    scorer = kind(make_rules(pegs=pegs, colors=colors, repeats=repeats))
    assert (scorer.replies(secrets, guesses) == table).all()
    assert (scorer.replies_to(guesses[0], secrets) == table[:, 0]).all()
    sizes = scorer.ratings(lambda sizes: sizes, secrets, guesses, Budget())
    assert [sorted(filter(None, column)) for column in sizes.T.tolist()] == [
        sorted(Counter(column).values()) for column in table.T.tolist()
    ]
