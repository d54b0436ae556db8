import pytest

from fekr.core.budget import Budget
from fekr.mastermind.puzzle import PUZZLE
from tests.mastermind import plain
from tests.mastermind.positions import secrets_of


def states(moves, **options):
    state = PUZZLE.deal(options, Budget())
    for text in moves.split():
        move = PUZZLE.read_move(state, text)
        before, state = state, PUZZLE.apply(state, move, Budget())
        yield before, move, state


def ratings(moves, **options):
    return [
        PUZZLE.rate(before.view, move, after.view, Budget())
        for before, move, after in states(moves, **options)
    ]


def told(rating):
    return " ".join(map(str, PUZZLE.describe(rating.reason)))


@pytest.mark.parametrize(
    ("opening", "verdict"),
    [("6352", "good"), ("5354", "best"), ("1122", "good"), ("2212", "inaccuracy"), ("4444", "mistake")],
)
def test_openings(opening, verdict):
    (rating,) = ratings(opening, secret="3632")
    assert (rating.verdict, rating.proven, rating.before) == (verdict, True, 1296)
    assert rating.better == (None if verdict == "best" else "1123")


def test_the_loss_is_what_exhaustive_search_says_whatever_the_secret():
    options = {"pegs": 3, "colors": 3}
    exhaustive = plain.Exhaustive(plain.codes(**options))
    for guess in exhaustive.guesses:
        moves = "111 " + "".join(str(color + 1) for color in guess)
        before = list(states(moves, secret="123", **options))[1][0]
        secrets = secrets_of(before.view.position)
        loss = (exhaustive.cost_with(secrets, guess) - exhaustive.cost(secrets)) / len(secrets)
        rating, other = (ratings(moves, secret=secret, **options)[1] for secret in ("123", "331"))
        assert rating.cost == other.cost == pytest.approx(loss)
        assert (rating.verdict == "best") == (loss == 0)


def test_a_guess_that_ignores_a_clue_for_nothing_names_it():
    rating = ratings("3456 1111 1134", secret="3632")[2]
    assert rating.verdict != "best"
    assert "ignored clue 1" in told(rating)


def test_a_guess_that_ignores_a_clue_for_gain_is_not_scolded():
    rating = ratings("1111 1112 3445", secret="1116")[2]
    assert rating.verdict == "best"
    assert "ignored" not in told(rating)


@pytest.mark.slow
def test_a_repeated_guess_wastes_exactly_one():
    rating = ratings("1111 1111", secret="3632")[1]
    assert (rating.verdict, rating.cost, rating.proven) == ("blunder", pytest.approx(1), True)


def test_luck_is_told_apart_from_skill():
    lucky, unlucky = (ratings("1", pegs=1, colors=2, secret=secret)[0] for secret in "12")
    assert (lucky.verdict, lucky.luck) == ("best", "lucky")
    assert (unlucky.verdict, unlucky.luck) == ("best", "unlucky")


def test_on_the_last_attempt_only_a_possible_code_will_do():
    game = {"secret": "1116", "attempts": 3}
    assert ratings("1111 1112 3445", **game)[2].verdict == "blunder"
    assert ratings("1111 1112 1113", **game)[2].verdict == "best"
    *_, (_, _, state) = states("1111 1112", **game)
    hint = PUZZLE.hint(state.view, Budget())
    assert hint.guess in hint.candidates
    assert not hint.optimal


def test_a_large_game_is_rated_by_estimate():
    (rating,) = ratings("11111", preset="super", secret="12345")
    assert not rating.proven
    assert rating.verdict in ("mistake", "blunder")


def test_a_makers_replies_are_rated():
    (rating,) = ratings("1123=3,0", role="maker")
    assert (rating.verdict, rating.luck, rating.before, rating.after) == ("best", "unlucky", 1296, 20)
