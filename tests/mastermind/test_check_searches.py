"""The checker's proofs of an optimum: against exhaustive search, published totals and faulty solvers."""

import json
import random

import numpy as np
import pytest

from fekr import Budget, mastermind
from fekr.check import check
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import Game
from fekr.check.mastermind.proof import search as proof
from fekr.check.mastermind.proof.bounds import NEVER
from fekr.mastermind.guessing import search
from fekr.mastermind.guessing.bounds import size_bounds
from fekr.mastermind.strategies import one_step
from tests.mastermind import plain, relatives
from tests.mastermind.test_check import strategy_of, tree_for

GAMES = relatives.ONE_OF_EACH | {
    "pegs": relatives.every_code(3, "abc", replies="pegs"),
    "two pegs": relatives.every_code(2, "abcd", replies="pegs"),
    "one peg": relatives.every_code(1, "abcde", replies="pegs"),
    "no repeats": relatives.Game(
        [a + b for a in "abcd" for b in "abcd" if a != b],
        replies="pegs",
        pegs=2,
        symbols="abcd",
        repeats=False,
    ),
    "marked words": relatives.word_game(4),
    "hard rhymes": relatives.Game(
        ["bat", "cat", "hat", "mat", "pat", "cob"], ["chm", "hmp", "act"], hard=True
    ),
}
METHODS = ["simple", "knuth", "expected", "entropy", "parts"]


def prover(options, clues=(), most=None):
    game = Game(mastermind.read(**options).value.rules.to_json())
    return proof.Prover(Clues(game, clues), Budget(), most)


def refuted(answer):
    return " ".join(map(str, check(answer).refuted))


def is_confirmed(answer):
    report = check(answer)
    return not report.refuted + report.unchecked


@pytest.fixture
def eager_symmetry(monkeypatch):
    monkeypatch.setattr(proof, "_SYMMETRY_PAYS_FROM", 0)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.usefixtures("eager_symmetry")
def test_every_guess_has_the_total_of_an_exhaustive_search(name):
    game, chance = GAMES[name], random.Random(0)
    openings = [(guess, chance.choice(game.secrets)) for guess in chance.sample(game.guesses, 4)]
    histories = [[(guess, relatives.reply(game.replies, secret, guess))] for guess, secret in openings]
    for clues in histories + [[]] * (len(game.secrets) < 20):
        secrets, legal = game.after(clues)
        texts = list(map("=".join, clues))
        totals = {guess: game.total_with(secrets, legal, guess) for guess in legal}
        shared = prover(game.options, texts)
        best, least = shared.best_below(NEVER)
        assert totals[best] == least == min(totals.values())
        assert prover(game.options, texts).best_below(least) is None
        assert {guess: shared.total_after(guess) for guess in legal} == totals


def least_within(game, secrets, legal, left):
    if left <= 1 or len(secrets) == 1:
        return 1 if len(secrets) == 1 <= left else NEVER
    splits = {tuple(game.parts(secrets, legal, guess).items()): guess for guess in legal}
    return min(
        len(secrets) + sum(least_within(game, *part, left - 1) for _, part in split if part[0] != (guess,))
        for split, guess in splits.items()
        if len(split) > 1
    )


@pytest.mark.parametrize("name", ["one peg", "no repeats", "black words", "hard words", "hard rhymes"])
def test_a_limit_on_the_guesses_agrees_with_an_exhaustive_search(name):
    game = GAMES[name]
    for most in range(5 if len(game.secrets) < 10 else 4):
        _, found = prover(game.options, most=most).best_below(NEVER) or (None, NEVER)
        assert found == min(NEVER, least_within(game, game.secrets, game.guesses, most))


def published(case):
    size = len(plain.codes(**plain.rules_of(case)))
    is_quick = size <= 64 or (case["pegs"] == 4 and size <= 625 and case["repeats"])
    return pytest.param(case, marks=[pytest.mark.thorough] * (not is_quick), id=str(case["total"]))


@pytest.mark.parametrize(
    "case",
    [published(case) for case in plain.CASES["optimal"] if case["total"] <= 2463 or case["total"] == 5625],
)
def test_published_totals_are_reached_and_not_beaten(case):
    assert prover(plain.rules_of(case)).best_below(case["total"] + 1)[1] == case["total"]


def test_forgetting_everything_changes_no_total(monkeypatch):
    monkeypatch.setattr(proof, "MAX_REMEMBERED_BYTES", 2000)
    assert prover({"colors": 4}).best_below(NEVER)[1] == 905


@pytest.mark.parametrize("name", GAMES)
def test_honest_answers_are_confirmed_in_full_under_every_rule(name):
    game = GAMES[name]
    assert is_confirmed(mastermind.solve(guess=game.guesses[-1], **game.options).to_json())
    for method in METHODS:
        assert is_confirmed(mastermind.strategy(method, **game.options).to_json())
    assert is_confirmed(mastermind.strategy("entropy", first=game.guesses[-1], **game.options).to_json())


@pytest.mark.parametrize(
    "command",
    [
        "solve 2222=1,0 6666=1,0 3333=1,0 --guess 1111",
        "solve --preset wordle --hard slate=.Y..Y",
        "solve --pegs 6 --colors 10 112233=6,0",
        "strategy --method entropy",
        "generate --count 6 --seed 1",
        "generate --count 3 --seed 1 --replies by-peg",
        "score 1234 1122",
    ],
)
def test_an_ordinary_answer_passes_a_strict_check(fekr, command):
    answer = fekr("mastermind", *command.split(), "--json").out
    assert fekr("check", "-", "--strict", stdin=answer).code == 0


@pytest.mark.parametrize(
    "options", [{"pegs": 3, "colors": 5}, {"pegs": 3, "colors": 4, "replies": "black"}, {"replies": "by-peg"}]
)
def test_a_riddle_is_not_confirmed_at_an_easier_grade(options):
    for riddle in mastermind.generate(count=6, seed=1, **options):
        answer = riddle.to_json()
        assert is_confirmed(answer)
        assert refuted(answer | {"difficulty": "medium" if riddle.difficulty == "easy" else "easy"})


def test_a_refutation_shows_the_better_guess_and_the_true_mean():
    answer = mastermind.solve(pegs=2, colors=3, guess="11").to_json()
    worse = {key: answer["own_guess"][key] for key in ("guess", "split", "expected_guesses")}
    assert "'12' needs 2.333333 on average, against 2.666667." in refuted(answer | worse)
    assert "The check counts 2.333333." in refuted(answer | {"expected_guesses": round(22 / 9, 6)})


def test_a_bound_holds_only_for_the_conditions_asked():
    answer = mastermind.strategy("knuth", pegs=2, colors=3, first="11").to_json()
    answer |= {"optimal": True, "lower_bound": 24}
    assert is_confirmed(answer)
    answer["question"] |= {"first": None, "method": "custom"}
    assert refuted(answer).endswith("below 24.” One that opens with 12 has a total of 21.")
    assert is_confirmed(answer | {"optimal": False, "lower_bound": 21})
    assert refuted(answer | {"optimal": False, "lower_bound": 22})


def test_a_tree_may_be_optimal_only_in_hard_mode():
    game = relatives.Game(["bat", "cat", "hat", "mat", "pat"], ["chm"], hard=True)
    answer = strategy_of(game, tree_for(game, game.secrets)) | {"optimal": True}
    answer["question"]["first"] = "bat"
    assert is_confirmed(answer)
    answer["question"]["hard"] = False
    assert "has a total of 13" in refuted(answer)


def no_strategy(options, **conditions):
    question = mastermind.read(**options).value.rules.to_json() | conditions
    return {"format": "mastermind.strategy/1", "question": question, "possible": False, "optimal": False}


def test_that_no_strategy_exists_is_confirmed_or_refuted():
    small = {"pegs": 2, "colors": 3}
    assert is_confirmed(no_strategy({}, max_guesses=4))
    assert is_confirmed(no_strategy(small, max_guesses=2, first="12"))
    assert "One that opens with 12 has a total of 21." in refuted(no_strategy(small, max_guesses=3))


def test_a_tree_follows_no_method_but_its_own():
    trees = {method: mastermind.strategy(method, colors=4).to_json() for method in METHODS}
    for answer in trees.values():
        for method in METHODS:
            renamed = answer | {"question": answer["question"] | {"method": method}}
            assert bool(refuted(renamed)) == (answer["tree"] != trees[method]["tree"])
    unknown = trees["knuth"] | {"question": trees["knuth"]["question"] | {"method": "wishful"}}
    assert "question.method" in str(check(unknown).unchecked[-1])


def test_a_wrong_tie_break_is_caught(monkeypatch):
    monkeypatch.setattr(
        one_step, "_tells_all_apart", lambda rules, secrets: secrets[-1] if len(secrets) == 3 else None
    )
    assert "it plays" in refuted(mastermind.strategy("knuth", colors=4).to_json())


@pytest.mark.parametrize(
    ("options", "why"), [({"colors": 7}, "time"), ({"preset": "bulls-and-cows"}, "too long")], ids=str
)
def test_what_is_out_of_reach_is_not_begun(options, why):
    heard = []
    report = check(no_strategy(options, max_guesses=6), budget=Budget(on_progress=heard.append))
    assert (heard, report.refuted) == ([], [])
    assert why in str(report.unchecked[0])


def test_a_proof_reports_progress_and_can_be_stopped(fekr):
    answer = mastermind.solve(["1123=0,1"]).to_json()
    budget = Budget(on_progress=lambda progress: budget.cancel())
    report = check(answer, budget=budget)
    assert (len(report.unchecked), report.refuted) == (3, [])
    assert fekr("check", "-", "--strict", "--time-limit", 0, stdin=json.dumps(answer)).code == 3


def overrate_the_size_bounds(patch):
    patch.setattr(search, "_size_bounds", lambda most, branching: size_bounds(most, 2))


def see_too_much_symmetry(patch):
    distinct = search.distinct_guesses
    patch.setattr(search, "distinct_guesses", lambda rules, played, *rest: distinct(rules, (), *rest))


@pytest.mark.parametrize("plant", [overrate_the_size_bounds, see_too_much_symmetry])
def test_a_fault_in_the_search_for_a_guess_is_caught_whenever_it_matters(monkeypatch, plant):
    clues = [
        f"{guess}={reply}" for guess in ("1123", "1234") for reply in ("0,1", "0,2", "1,1", "1,2", "2,0")
    ]
    honest = [mastermind.solve([clue], colors=5).to_json() for clue in clues]
    plant(monkeypatch)
    faulty = [mastermind.solve([clue], colors=5).to_json() for clue in clues]
    misled = [
        bad["expected_guesses"] != good["expected_guesses"] for good, bad in zip(honest, faulty, strict=True)
    ]
    assert any(misled) and all(answer["optimal"] for answer in faulty)
    assert [bool(refuted(answer)) for answer in faulty] == misled


@pytest.mark.slow
def test_a_fault_in_the_bounds_of_the_compiled_search_is_caught(monkeypatch):
    from fekr.mastermind.strategies.compiled import bounds

    table = bounds._size_table
    assert is_confirmed(mastermind.strategy("optimal", colors=4, max_guesses=4).to_json())

    monkeypatch.setattr(
        bounds, "_size_table", lambda most, win: table(most, win) + (np.arange(most + 1) == 2)
    )
    overrating_pairs = mastermind.strategy("optimal", colors=4)
    assert overrating_pairs.optimal
    assert refuted(overrating_pairs.to_json()).endswith("has a total of 905.")

    monkeypatch.setattr(bounds, "_size_table", lambda most, win: table(most, win)[np.arange(win + 1) // 2])
    halving_the_branching = mastermind.strategy("optimal", colors=4, max_guesses=4)
    assert not halving_the_branching.possible
    assert refuted(halving_the_branching.to_json()).endswith("has a total of 905.")
