"""Strategies under other replies, word lists and hard mode, against plain search and plain methods."""

import math
import random
from collections import Counter
from functools import cache

import pytest

from fekr import mastermind
from fekr.check import check
from fekr.core.budget import Budget
from fekr.core.errors import LimitError
from fekr.mastermind.guessing import choice
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.options import make_rules
from fekr.mastermind.position import read_position
from fekr.mastermind.solving import patient_guess
from fekr.mastermind.strategies import openings
from fekr.mastermind.strategies.solver import Problem, Solver
from tests.mastermind.relatives import Game, every_code, reply, word_game

pytestmark = pytest.mark.slow

RULES = [{"replies": "pegs"}, {"replies": "black"}, {"replies": "by-peg"}, {"hard": True}]
RHYMES = ["bill", "fill", "hill", "mill", "pill", "will"]

every_rule = pytest.mark.parametrize("rules", RULES, ids=str)


@cache
def least(game, secrets, legal, left):
    if left <= 1 or len(secrets) == 1:
        return 1 if len(secrets) == 1 <= left else NEVER
    telling = (guess for guess in legal if len(game.parts(secrets, (), guess)) > 1)
    return min(least_with(game, secrets, legal, left, guess) for guess in telling)


def least_with(game, secrets, legal, left, guess):
    rest = (part for part in game.parts(secrets, legal, guess).values() if part[0] != (guess,))
    return min(NEVER, len(secrets) + sum(least(game, *part, left - 1) for part in rest))


def total_of(game, method="optimal", **options):
    """The total of a proven answer, whose tree the checker has played."""
    answer = mastermind.strategy(method, **game.options, **options)
    assert not check(answer.to_json(), time_limit=0).refuted
    assert not answer.possible or answer.optimal
    return answer.total if answer.possible else NEVER


@every_rule
@pytest.mark.parametrize("seed", range(3))
def test_word_lists_agree_with_exhaustive_search(rules, seed, monkeypatch):
    """With one leading word, the best opening is often found in a heat."""
    monkeypatch.setattr(openings, "_LEADING_WORDS", 1)
    monkeypatch.setattr(openings, "_WORDS_A_HEAT", 5)
    game = word_game(seed, **rules)
    for most in (2, 3, 4, 12):
        assert total_of(game, max_guesses=most) == least(game, *game.after([]), most)
    assert total_of(game, "search") == game.total(*game.after([]))
    for first in game.guesses[::4]:
        assert total_of(game, first=first) == game.total_with(*game.after([]), first)


@pytest.mark.parametrize("rules", RULES[1:], ids=str)
@pytest.mark.parametrize(("pegs", "symbols"), [(2, "abcd"), (3, "abc"), (4, "ab")])
def test_any_code_agrees_with_exhaustive_search(rules, pegs, symbols):
    game = every_code(pegs, symbols, **rules)
    for most in (3, 30):
        assert total_of(game, max_guesses=most) == least(game, *game.after([]), most)


def test_a_word_that_cannot_win_may_be_the_only_best_guess():
    game = Game(RHYMES, ["whmp"])
    answer = mastermind.strategy("optimal", **game.options)
    assert (answer.tree.guess, answer.tree.may_win, answer.lengths) == ("whmp", False, {2: 5, 3: 1})
    assert answer.total == 13 < min(game.total_with(*game.after([]), word) for word in RHYMES)


def test_hard_mode_can_cost_guesses_or_the_game():
    easy, hard = (Game(RHYMES, ["whmp"], hard=hard) for hard in (False, True))
    assert (total_of(easy, first="bill"), total_of(hard, first="bill")) == (16, 21)
    assert total_of(hard, first="bill", max_guesses=5) == NEVER


def test_the_same_secrets_under_other_demands_are_another_position():
    """Both openings leave just the rhymes, but only one lets `whmp` tell them apart. They share a cache."""
    game = Game([*RHYMES, "zzzz", "yyyy"], ["whmp", "zyqq", "zyll"], hard=True)
    rules = make_rules(**game.options)
    solver = Solver(Problem(rules, list(range(rules.code_count)), ()), Budget())
    totals = [solver.total_after(rules.words.rows[first]) for first in ("zyll", "zyqq")]
    assert totals == [game.total_with(*game.after([]), first) for first in ("zyll", "zyqq")] == [31, 23]


def searched(position):
    """The compiled search's choice, with no steps for the search in NumPy."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(choice, "GUESS_STEPS", 0)
        found = patient_guess(position, Budget(600))
    assert found.optimal
    return found


@every_rule
def test_a_patient_guess_is_the_best_after_a_clue(rules):
    game = word_game(7, secrets=16, **rules)
    for first in game.guesses[::3]:
        for given, (secrets, legal) in game.parts(*game.after([]), first).items():
            position = read_position([f"{first}={given}"], **game.options)
            found = searched(position)
            total = game.total_with(secrets, legal, write_code(position.rules, found.guess))
            assert total == game.total(secrets, legal) == round(found.expected * len(secrets))


def long_words(count, length, **rules):
    chance = random.Random(length)
    return Game(sorted({"".join(chance.choices("abcdefgh", k=length)) for _ in range(count)}), **rules)


@pytest.mark.parametrize(("count", "length"), [(70, 5), (330, 12)])
def test_more_classes_than_a_mask_or_a_byte_holds(count, length):
    """So many replies leave classes that are small enough for plain search."""
    game = long_words(count, length)
    secrets, legal = game.after([])
    merits = {guess: len(game.parts(secrets, (), guess)) + 1 for guess in legal}
    found = total_of(game)
    hopeful = [guess for guess, merit in merits.items() if 3 * len(secrets) - merit <= found]
    assert max(merits.values()) > (32 if length == 5 else 256)
    assert found == min(game.total_with(secrets, legal, guess) for guess in hopeful)


PLAIN_RATINGS = {
    "simple": lambda sizes: 0,
    "knuth": max,
    "expected": lambda sizes: sum(size * size for size in sizes),
    "entropy": lambda sizes: math.prod(size**size for size in sizes),
    "parts": lambda sizes: -len(sizes),
}


def plain_tree(game, rating, secrets, legal):
    def merit(guess):
        return rating(
            Counter(reply(game.replies, each, guess) for each in secrets).values()
        ), guess not in secrets

    guess = (
        secrets[0]
        if len(secrets) == 1
        else min(legal, key=lambda each: (merit(each), each not in game.secrets))
    )
    rest = game.parts(secrets, legal, guess).items()
    return {
        "guess": guess,
        "replies": {given: plain_tree(game, rating, *part) for given, part in rest if part[0] != (guess,)},
    }


@pytest.mark.parametrize("method", PLAIN_RATINGS)
@pytest.mark.parametrize(
    "game",
    [
        *(word_game(1, secrets=30, others=30, **rules) for rules in RULES),
        word_game(2, length=7, secrets=80, hard=True),
        every_code(3, "abcd", hard=True),
    ],
    ids=lambda game: f"{game.replies}-{game.hard}-{len(game.secrets)}",
)
def test_one_step_trees_follow_their_definition(method, game):
    tree = mastermind.strategy(method, **game.options).tree
    assert tree.to_json() == plain_tree(game, PLAIN_RATINGS[method], *game.after([]))


def test_an_opening_from_outside_the_list_is_admitted(fekr, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(RHYMES))
    flags = ("mastermind", "strategy", "--words", words, "--replies", "by-peg", "--first", "WHMP")
    result = fekr(*flags, "--method", "optimal", "--json")
    assert (result.json["total"], result.json["question"]["guesses"]) == (13, ["whmp"])
    assert "not in the word list" in result.err
    assert mastermind.strategy(**result.json["question"]).to_json() == result.json
    assert '0 [label="whmp", style=dashed]' in (dot := fekr(*flags, "--dot").out)
    assert '[label="G..."]' in dot
    assert "black" not in fekr(*flags).out


def test_wordle_allows_six_guesses_unless_told_otherwise():
    rules = {"preset": "wordle", "words": [f"{letter}ight" for letter in "eflmnrs"]}
    assert not mastermind.strategy("optimal", **rules).possible
    assert mastermind.strategy("optimal", max_guesses=7, **rules).total == 28
    told = map(str, mastermind.describe(mastermind.strategy("knuth", **rules)))
    assert "1 secret takes more guesses than the 6 that this game allows." in told


def test_a_list_gets_the_same_tree_from_a_cluster_and_a_whole_one_in_no_time(cluster):
    options = word_game(0, hard=True).options
    best = mastermind.strategy("optimal", **options)
    assert mastermind.strategy("optimal", scheduler=cluster.address, **options) == best
    hasty = mastermind.strategy("optimal", time_limit=0, **options)
    assert not check(hasty.to_json(), time_limit=0).refuted
    assert hasty.lower_bound <= best.total <= hasty.total


@pytest.mark.parametrize("method", ["knuth", "optimal"])
def test_a_tree_too_deep_to_write_is_refused(method):
    with pytest.raises(LimitError, match="guesses for one secret"):
        mastermind.strategy(method, words=[chr(0x4E00 + number) for number in range(120)], time_limit=0.5)
