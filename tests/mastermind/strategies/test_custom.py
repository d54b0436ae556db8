"""A strategy that is the user's own function."""

from collections import Counter

import pytest

from fekr import Budget, InputError, LimitError, OutOfBudgetError, mastermind
from fekr.check import check
from fekr.core.messages import literal
from tests.mastermind.relatives import ONE_OF_EACH, every_code, reply
from tests.without_numba import python_without_numba

SMALL = {"pegs": 3, "colors": 3}
GAMES = ONE_OF_EACH | {"pegs": every_code(3, "abc", replies="pegs")}


def first_code(position):
    return position.codes[0]


def last_code(position):
    return max(position.codes)


@pytest.mark.parametrize("name", GAMES)
def test_it_plays_as_the_function_does_and_is_compared_with_the_optimum(name):
    game, lengths = GAMES[name], Counter()

    def checked(position):
        secrets, legal = game.after([(guess, str(given)) for guess, given in position.clues])
        assert (position.codes, sorted(position.guesses)) == (list(secrets), list(legal))
        return last_code(position)

    for secret in game.secrets:
        clues = []
        while (guess := max(game.after(clues)[0])) != secret:
            clues.append((guess, reply(game.replies, secret, guess)))
        lengths[len(clues) + 1] += 1
    answer, optimum = mastermind.strategy(checked, **game.options), game.total(game.secrets, game.guesses)
    assert answer.lengths == lengths
    assert (answer.optimum, answer.gap, answer.optimal) == (
        optimum,
        answer.total - optimum,
        answer.total == optimum,
    )
    assert answer.to_json()["question"]["method"] == "custom"
    assert check(answer.to_json()).refuted == []


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("is_searched", [True, False])
def test_the_bound_holds_with_any_opening_and_without_a_search(name, is_searched, monkeypatch):
    game = GAMES[name]
    monkeypatch.setattr("fekr.mastermind.strategies.optimum.is_searchable", lambda position: is_searched)
    optima = {first: game.total_with(game.secrets, game.guesses, first) for first in game.guesses[::5]}
    for first, optimum in (optima | {None: game.total(game.secrets, game.guesses)}).items():
        answer = mastermind.strategy(first_code, first=first, **game.options)
        assert first in (None, answer.tree.guess)
        assert answer.lower_bound == optimum if is_searched else answer.lower_bound <= optimum
        assert answer.optimum in (optimum, None)


def test_the_first_code_has_the_published_totals():
    answer = mastermind.strategy(method=first_code)
    assert (answer.total, answer.worst, answer.optimum, answer.gap) == (7471, 9, 5625, 1846)
    told = "The proven optimum is 5625, and this total is 1846 (32.82%) above it."
    assert told in str(mastermind.describe(answer)) and "Proven optimum" in answer._repr_html_()


def test_knuths_method_can_be_written_as_a_function():
    def knuth(position):
        return min(position.guesses, key=lambda g: (max(position.split(g).values()), g not in position.codes))

    assert mastermind.strategy(knuth, **SMALL).tree == mastermind.strategy("knuth", **SMALL).tree


def test_a_limit_on_the_guesses_makes_the_optimum_a_bound():
    answer = mastermind.strategy(first_code, max_guesses=5, **SMALL)
    assert (answer.optimum, answer.lower_bound) == (None, 73)
    assert "at most" in str(mastermind.describe(answer)[-1]) and "Proven lower bound" in answer._repr_html_()
    with pytest.raises(InputError, match=r"fails after (\d{3}=\d,\d ?){4}, .* than max_guesses= allows"):
        mastermind.strategy(first_code, max_guesses=4, **SMALL)


def test_a_fixed_opening_may_waste_guesses():
    opening = ["111", "222", "333", "112"]
    answer = mastermind.strategy(lambda at: [*opening[len(at.clues) :], *at.codes][0], **SMALL)
    assert answer.lengths[4] == 1 and check(answer.to_json()).refuted == []


@pytest.mark.parametrize(
    ("function", "options", "problem"),
    [
        (lambda at: None, SMALL, "at its first guess. It must return a guess, not None"),
        (lambda at: "114" if at.clues else "112", SMALL, "after 112=0,0, where 1 code fits. Its guess '114'"),
        (lambda at: "111", SMALL, "after 111=0,0, where 8 codes fit. It makes no progress"),
        (lambda at: "dog", {"words": ["cat", "cot"]}, "'dog' is not in the word list"),
        (
            lambda at: "dog" if at.clues else "cat",
            {"words": ["cat", "cot"], "guesses": ["dog"], "replies": "by-peg", "hard": True},
            "after cat=G.G, where 1 code fits. .* Hard mode does not allow dog",
        ),
    ],
)
def test_a_bad_function_is_told_where_it_fails(function, options, problem):
    with pytest.raises(InputError, match=problem):
        mastermind.strategy(function, **options)


def test_a_game_may_not_go_on_for_ever():
    with pytest.raises(LimitError, match="limit of 99"):
        mastermind.strategy(first_code, words=[chr(0x4E00 + index) * 2 for index in range(120)])


@pytest.mark.parametrize("own", [KeyError("mine"), InputError(literal("mine"))])
def test_the_functions_own_error_passes_through(own):
    def failing(position):
        if position.clues:
            raise own
        return first_code(position)

    with pytest.raises(type(own)) as caught:
        mastermind.strategy(failing, **SMALL)
    assert caught.value is own


@pytest.mark.parametrize("calls", [1, 5, 27])
def test_it_stops_when_its_budget_does(calls, monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    budget, asked = Budget(), []

    def cancelling(position):
        asked.append(position)
        if len(asked) == calls:
            budget.cancel()
        return first_code(position)

    if calls < 27:
        with pytest.raises(OutOfBudgetError):
            mastermind.strategy(cancelling, budget=budget, **SMALL)
    else:  # The tree is whole, and only the comparison is cut short.
        answer = mastermind.strategy(cancelling, budget=budget, **SMALL)
        assert answer.optimum is None and answer.lower_bound <= 73
    assert len(asked) == calls


@pytest.mark.slow
def test_it_needs_no_numba_and_can_be_shared_among_workers():
    program = (
        "from fekr import mastermind as m; print(m.strategy(lambda at: at.codes[0], pegs=3, jobs=2).total)"
    )
    run = python_without_numba(program)
    assert run.stdout.split() == [str(mastermind.strategy("simple", pegs=3).total)], run.stderr
