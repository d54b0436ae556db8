import random
from itertools import permutations
from unittest import mock

import pytest

from fekr.core.budget import Budget
from fekr.core.errors import StoppedError
from fekr.mastermind.guessing import choice, estimate, search
from fekr.mastermind.guessing.book import BOOK, CLASSIC, book_guess, book_total
from fekr.mastermind.guessing.choice import best_guess, exact_guesses, quick
from fekr.mastermind.guessing.estimate import promising_guess
from fekr.mastermind.guessing.search import Search
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.options import make_rules
from fekr.mastermind.position import Position, read_position
from fekr.mastermind.rules import Clue, all_codes, code_at, index_of
from fekr.mastermind.scoring import split_by
from fekr.mastermind.solving import patient_guess
from tests.mastermind import plain
from tests.mastermind.positions import secrets_of, true_position

TINY = [
    {"pegs": 3, "colors": 3},
    {"pegs": 2, "colors": 5},
    {"pegs": 3, "colors": 4, "repeats": False},
    {"pegs": 5, "colors": 2},
]
QUICK = [case for case in plain.CASES["optimal"] if make_rules(**plain.rules_of(case)).code_count <= 700]


def searched(position):
    """A best guess and its cost, without the book."""
    first = index_of(position.rules, promising_guess(position))
    *_, (row, cost) = Search(position, Budget()).improvements(first)
    return code_at(position.rules, row), cost


@pytest.mark.parametrize("case", QUICK, ids=lambda case: "{pegs}x{colors}-{repeats}".format(**case))
def test_published_totals(case):
    rules = make_rules(**plain.rules_of(case))
    best = best_guess(Position(rules), Budget())
    assert best.optimal
    assert round(best.expected * rules.code_count) == case["total"]


@pytest.mark.slow
@pytest.mark.parametrize("options", TINY)
def test_every_guess_costs_what_exhaustive_search_says(options, monkeypatch):
    monkeypatch.setattr(search, "_SYMMETRY_PAYS_FROM", 3)
    exhaustive = plain.Exhaustive(plain.codes(**options))
    for seed in range(30):
        position = true_position(seed, seed % 3, **options)
        secrets, best = secrets_of(position), best_guess(position, Budget())
        costs = {guess: exhaustive.cost_with(secrets, guess) for guess in exhaustive.guesses}
        assert best.optimal
        assert costs[best.guess] == min(costs.values()) == round(best.expected * len(secrets))
        assert best.guess in secrets or all(costs[secret] > costs[best.guess] for secret in secrets)
        for guess, cost in costs.items():
            assert exact_guesses(position, guess, Budget()) == cost / len(secrets)


@pytest.mark.slow
def test_classic_endgames_agree_with_exhaustive_search():
    exhaustive = plain.Exhaustive(plain.codes())
    positions = [position for seed in range(50) if 3 <= (position := true_position(seed, 3)).remaining <= 6]
    assert len(positions) > 5
    for position in positions:
        cost = exhaustive.cost(secrets_of(position))
        assert best_guess(position, Budget()).expected == cost / position.remaining


def test_symmetry_keeps_the_first_of_every_kind_of_guess():
    options = {"pegs": 3, "colors": 4}
    symmetries = [(order, names) for order in permutations(range(3)) for names in permutations(range(4))]
    codes = plain.codes(**options)

    def image(code, order, names):
        return tuple(names[code[peg]] for peg in order)

    for seed in range(20):
        position = true_position(seed, seed % 3, **options)
        secrets = set(secrets_of(position))
        keeping = [both for both in symmetries if {image(code, *both) for code in secrets} == secrets]
        firsts = {codes.index(min(image(code, *both) for both in keeping)) for code in codes}
        kept = distinct_guesses(position.rules, position.played, position.secrets, all_codes(position.rules))
        assert firsts <= set(kept.tolist())
        assert position.clues or len(kept) <= 4


@pytest.mark.slow
def test_the_search_rebuilds_the_book():
    rebuilt = {}
    for opening in BOOK:
        guess = read_code(CLASSIC, opening)
        found = {
            reply: searched(Position(CLASSIC, (Clue(guess, reply),)))
            for reply in split_by(CLASSIC, guess, all_codes(CLASSIC))
        }
        rebuilt[opening] = {
            str(reply): (write_code(CLASSIC, best), cost) for reply, (best, cost) in found.items()
        }
    assert rebuilt == BOOK
    assert book_guess(Position(CLASSIC)) == (read_code(CLASSIC, "1123"), 5625)


def test_the_book_serves_every_opening():
    totals = {book_total(Position(CLASSIC), guess) for guess in plain.codes()}
    assert len(totals) == len(BOOK)
    for seed in range(25):
        position = true_position(seed, 1)
        guess, cost = book_guess(position)
        assert exact_guesses(position, guess, Budget()) == cost / position.remaining


def test_classic_positions_are_proven_within_the_default_budget():
    chance = random.Random(1)
    for seed in range(60):
        assert best_guess(true_position(seed, chance.choice([2, 2, 3])), quick(Budget())).optimal


def test_a_spent_budget_gives_a_good_guess_that_is_not_called_optimal():
    position = true_position(3, 2)
    assert position.remaining > 20
    hurried, best = best_guess(position, Budget(0)), best_guess(position, Budget())
    assert not hurried.optimal
    assert exact_guesses(position, hurried.guess, Budget()) - best.expected < 0.1


def test_cancelling_shortens_the_estimate_and_a_time_limit_does_not(monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    position, cancelled = true_position(0, 2, pegs=5, colors=8), Budget()
    cancelled.cancel()

    def batches_rated(budget):
        with mock.patch.object(estimate, "classes_of", wraps=estimate.classes_of) as batches:
            assert not best_guess(position, budget).optimal
        return batches.call_count

    assert batches_rated(cancelled) == 1 < batches_rated(Budget(0))


@pytest.mark.parametrize("stop", ["cancel", "time"])
def test_an_estimate_that_is_cut_short_proves_nothing(stop, monkeypatch):
    """The first word leaves one pair, and only a later one tells all the others apart."""
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    monkeypatch.setattr(estimate, "_PAIRS_AT_ONCE", 300)
    position = read_position((), words="aaaaaa bbbbbb bbbccc", replies="by-peg")
    budget = Budget(0 if stop == "time" else None)
    if stop == "cancel":
        budget.cancel()
    hurried, best = best_guess(position, budget), best_guess(position, Budget())
    assert hurried.expected > best.expected
    assert best.optimal and not hurried.optimal


def test_cancelling_stops_the_check_of_a_few_clues_and_a_time_limit_does_not(monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    position, budget = true_position(0, 2), Budget(0)
    assert len(position.fits(budget)) == 2
    budget.cancel()
    with pytest.raises(StoppedError):
        position.fits(budget)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_the_compiled_search_agrees_when_there_is_time_for_it(seed, monkeypatch):
    position = true_position(seed, 2, pegs=4, colors=7)
    expected = best_guess(position, Budget()).expected
    with monkeypatch.context() as patch:
        patch.setattr(choice, "GUESS_STEPS", 0)
        found = patient_guess(position, Budget(600))
    assert (found.expected, found.optimal) == (expected, True)
    assert exact_guesses(position, found.guess, Budget()) == expected


def test_a_padlock_is_proven_within_the_steps_that_it_has_always_taken():
    """Steps decide which guesses are proven, so charging more of them would lose proofs."""
    position = read_position("682=0,0", pegs=3, colors=10)
    assert best_guess(position, Budget().share(steps=150_000_000)).optimal
