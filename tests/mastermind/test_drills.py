"""The drills, against Mastermind done the slow and obvious way."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from fekr.core.budget import Budget
from fekr.core.drill import LEVELS
from fekr.core.errors import InputError
from fekr.mastermind.drills.coach import COACH
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.puzzle import PUZZLE
from fekr.mastermind.rules import Role
from tests.mastermind import plain, relatives

CLASSIC = plain.codes()


def invented(theme, level, count):
    return [COACH.invent(theme, level, Random(seed), Budget()) for seed in range(count)]


def answer(question, code):
    return question.answer(write_code(question.state.rules, code), Budget())


def told(marking):
    return " ".join(map(str, marking.reason))


def played(moves, **options):
    state = PUZZLE.deal(options, Budget())
    for text in moves.split():
        state = PUZZLE.apply(state, PUZZLE.read_move(state, text), Budget())
    return state


def rating(state, move):
    return PUZZLE.rate(state.view, move, PUZZLE.apply(state, move, Budget()).view, Budget())


def least_total(secrets, guess):
    """A lower bound on the guesses for all the secrets, exact unless three of them give one reply."""
    replies = [plain.score(secret, guess) for secret in secrets if secret != guess]
    return len(secrets) + 2 * len(replies) - len(set(replies))


@pytest.mark.parametrize(("theme", "level"), list(product(COACH.course, LEVELS)))
def test_a_seed_gives_one_question_and_seeds_differ(theme, level):
    states = [question.state for question in invented(theme, level, 6)]
    assert theme in COACH.themes
    assert states == [question.state for question in invented(theme, level, 6)]
    assert len(set(states)) == len(states)
    assert not any("secret" in PUZZLE.show(state) for state in states)


@pytest.mark.parametrize("level", LEVELS)
def test_just_the_codes_that_fit_are_right_and_they_are_few(level):
    for seed, question in enumerate(invented("ruled-out", level, 20)):
        clues = question.state.clues
        fitting = plain.fitting(CLASSIC, clues)
        assert len(clues) == level
        assert 2 <= len(fitting) <= len(CLASSIC) / 10
        for clue in clues:
            assert len(plain.fitting(CLASSIC, set(clues) - {clue})) > len(fitting)
        for code in fitting + Random(seed).sample(CLASSIC, 20):
            marking = answer(question, code)
            assert marking.is_right == (code in fitting)
            if not marking.is_right:
                [index] = marking.reason[0].clues
                black, white = plain.score(code, clues[index].guess)
                assert (black, white) != clues[index].reply
                assert f"would earn {black} black and {white} white" in told(marking)
                assert question.answer(marking.better, Budget()).is_right


@pytest.mark.parametrize(("level", "counts"), [(1, {3, 4}), (2, {5, 6}), (3, {7, 8})])
def test_just_the_best_splits_are_right_and_a_careless_code_is_worse(level, counts):
    best_is_an_outsider = []
    for seed, question in enumerate(invented("splitting", level, 15)):
        secrets = plain.fitting(CLASSIC, question.state.clues)
        totals = {guess: least_total(secrets, guess) for guess in CLASSIC}
        least = min(totals.values())
        best = [guess for guess in CLASSIC if totals[guess] == least]
        assert len(secrets) in counts
        assert least <= 2 * len(secrets), "no three codes share a reply, so the bound is exact"
        assert len(set(secrets) - set(best)) >= len(secrets) // 2
        assert all(write_code(question.state.rules, code) in str(question.task) for code in secrets)
        for guess in secrets + best[:2] + Random(seed).sample(CLASSIC, 2):
            marking = answer(question, guess)
            assert marking.is_right == (guess in best) == (marking.better is None)
            assert marking.is_right or marking.better in {
                write_code(question.state.rules, each) for each in best
            }
        best_is_an_outsider.append(not set(best) & set(secrets))
    assert any(best_is_an_outsider) == (level == 3)


@pytest.mark.parametrize(
    ("moves", "options"),
    [
        ("", {"pegs": 3, "colors": 3, "secret": "123"}),
        ("112", {"pegs": 3, "colors": 4, "secret": "134"}),
        ("112 113", {"pegs": 3, "colors": 4, "secret": "114"}),
        ("112", {"pegs": 3, "colors": 4, "secret": "134", "attempts": 2}),
        ("RGB", {"pegs": 3, "symbols": "RGBY", "repeats": False, "secret": "GYB"}),
    ],
)
def test_recall_keeps_the_game_and_every_verdict(moves, options):
    state = played(moves, **options)
    guesses = list(PUZZLE.legal_moves(state))
    verdicts = sorted(rating(state, guess).verdict for guess in guesses)
    for seed in range(2):
        question = COACH.recall(state, Random(seed))
        recalled = question.state
        assert (recalled.rules, recalled.view.attempts_left) == (state.rules, state.view.attempts_left)
        assert recalled.clues != state.clues or not moves
        now = [rating(recalled, guess).verdict for guess in guesses]
        assert sorted(now) == verdicts
        assert [answer(question, guess).is_right for guess in guesses] == [each.is_sound for each in now]


def test_no_mark_or_reason_depends_on_the_secret():
    question = COACH.recall(played("1122 1344", secret="3526"), Random(0))
    secrets = plain.fitting(CLASSIC, question.state.clues)
    for guess in (secrets[0], secrets[-1], (0, 0, 0, 0)):
        askings = (
            replace(question, state=replace(question.state, secret=each))
            for each in (secrets[0], secrets[-1])
        )
        first, second = (answer(each, guess) for each in askings)
        assert (first.is_right, first.better, told(first)) == (second.is_right, second.better, told(second))


@pytest.mark.parametrize(
    ("moves", "is_listed"), [("1235", False), ("1235 1236", True), ("1122 3344 1324", False)]
)
def test_recall_lists_the_codes_only_where_the_choice_among_few_matters(moves, is_listed):
    question = COACH.recall(played(moves, secret="1234"), Random(0))
    assert ("The codes left are" in str(question.task)) == is_listed


@pytest.mark.parametrize(
    ("moves", "move", "options", "theme"),
    [
        ("", "1111", {}, "splitting"),
        ("1122 3344", "1122", {}, "ruled-out"),
        ("1235 1236 1231 1232 1233", "1234", {}, "ruled-out"),
        ("1122", "1345", {"attempts": 2}, "ruled-out"),
        ("", "1,0", {"role": "maker", "secret": None}, "splitting"),
    ],
)
def test_the_theme_of_a_real_position(moves, move, options, theme):
    state = played(moves, **{"secret": "1234"} | options)
    assert COACH.theme(state, rating(state, PUZZLE.read_move(state, move)), Budget()) == theme


def test_a_maker_practises_as_the_breaker():
    question = COACH.recall(played("1,0 1,1", role="maker"), Random(0))
    assert question.state.view.role is Role.BREAKER
    assert question.answer(question.answer("1111", Budget()).better, Budget()).is_right


@pytest.mark.parametrize("theme", COACH.course)
def test_what_is_no_code_is_refused_and_not_marked(theme):
    for text in ["", "123", "1237"]:
        with pytest.raises(InputError):
            invented(theme, 1, 1)[0].answer(text, Budget())


@pytest.mark.parametrize(("theme", "level"), list(product(COACH.course, LEVELS)))
def test_the_move_of_a_hint_is_right(theme, level):
    for question in invented(theme, level, 10):
        assert question.answer(PUZZLE.advise(question.hint(Budget())).move, Budget()).is_right


RELATIVES = {
    "black": relatives.every_code(3, "abc", replies="black"),
    "hard": relatives.every_code(3, "abcd", hard=True),
    "words": relatives.word_game(1, replies="pegs"),
    "hard words": relatives.word_game(3, hard=True),
}


@pytest.mark.parametrize(("name", "seed"), list(product(RELATIVES, range(4))))
def test_a_disguise_keeps_a_position_as_it_was_under_every_rule(name, seed):
    game, random = RELATIVES[name], Random(seed)
    secret, guess = random.sample(game.secrets, 2)
    question = COACH.recall(played(guess, secret=secret, **game.options), random)
    clues = [clue.split("=") for clue in question.state.view.position.to_json()["clues"]]
    (left, legal), original = game.after(clues), [(guess, relatives.reply(game.replies, secret, guess))]
    assert list(map(len, (left, legal))) == list(map(len, game.after(original)))
    assert "words" not in name or clues[0][0] == guess
    assert question.answer(question.hint(Budget()).guess, Budget()).is_right
    wrong = question.answer(clues[0][0], Budget())
    assert not wrong.is_right
    assert wrong.better in legal
    assert "words" not in name or "code" not in f"{question.task} {told(wrong)}"


def test_marks_are_not_reordered_in_a_disguise():
    state = played("aab", secret="bca", pegs=3, symbols="abc", replies="by-peg")
    guesses = {COACH.recall(state, Random(seed)).state.clues[0].guess for seed in range(20)}
    assert {(first == second, second == third) for first, second, third in guesses} == {(True, False)}


def test_a_fitting_word_that_is_no_secret_is_not_held_against_the_player():
    state = played("bat", secret="cat", words=["bat", "cat", "hat"], guesses=["vat"], replies="by-peg")
    with pytest.raises(InputError, match="not one of the secrets"):
        COACH.recall(state, Random(0)).answer("vat", Budget())
