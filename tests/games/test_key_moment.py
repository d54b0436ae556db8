"""The moment that mattered most, and what is said of it."""

import pytest

from fekr.core.puzzle import Status
from fekr.games.reviewing import review
from fekr.games.words import conclusion
from tests.games.playing import played, played_at_random

WALL = "*.*../...../....."
FIFTY_FIFTY = "../../*."


def key_moment(puzzle, moves, **options):
    """Its number, the sentence about it, and its reason."""
    result = review(played(puzzle, moves.split(", "), **options))
    key = result.key_moment
    return key and key.number, str(conclusion(result)[-1]), key and list(map(str, result.reason(key)))


def test_a_sound_guess_that_lost_is_bad_luck_whatever_came_before():
    moves = "open 5 5, flag 4 1, flag 4 1, open 4 1, open 6 8, open 6 9, open 7 9, open 1 1"
    number, sentence, _ = key_moment("mines", moves, seed=23)
    assert (number, "bad luck" in sentence) == (8, True)


@pytest.mark.parametrize("seed", range(12))
def test_minesweeper_is_lost_by_its_last_move(seed):
    game = played_at_random("mines", seed, most_moves=200, size="5x6", mines=8)
    assert game.status is Status.LOST
    assert review(game).key_moment.number == len(game.turns)


def test_a_fatal_click_is_explained_by_the_clues_of_its_own_cell():
    _, sentence, reason = key_moment("mines", "open 3 1, open 1 3", field=WALL)
    assert sentence.endswith("which lost the game.")
    assert reason == [
        "The clues proved that opening (1,3) would hit a mine.",
        "The 1 at (1,4) needs 1 mine, and can only use (1,3).",
        "So (1,3) is a mine.",
    ]


def test_a_fatal_chord_names_the_flag_that_misled_it():
    number, _, reason = key_moment("mines", "open 3 1, flag 1 2, chord 2 1", field=WALL)
    assert (number, "The flag at (1,2) is wrong." in reason) == (3, True)
    assert "(1,1) is a mine." in reason


def test_a_chord_on_a_forced_guess_is_bad_luck():
    number, sentence, reason = key_moment("mines", "open 1 1, flag 3 2, chord 2 1", field=FIFTY_FIFTY)
    assert (number, "bad luck" in sentence, reason[-1]) == (3, True, "The flag at (3,2) is wrong.")


def test_a_needless_guess_that_lost_is_not_bad_luck():
    _, sentence, reason = key_moment("mines", "open 4 1, open 1 4", field="...*./..*.*/...../.....")
    assert "luck" not in sentence
    assert ("was a guess" in reason[0], reason[1], reason[2][-8:]) == (True, "It hit a mine.", "is safe.")


@pytest.mark.parametrize(
    "toggled", ["flag 1 2, flag 1 2", "flag 1 1, flag 1 1", "flag 1 1, flag 1 1, flag 1 1"]
)
def test_a_flag_taken_straight_off_never_matters(toggled):
    number, sentence, _ = key_moment("mines", f"open 3 1, {toggled}, open 1 2", field=WALL)
    assert (number, sentence.startswith("Apart from")) == (None, True)


def test_a_flag_that_was_a_guess_never_matters():
    number, sentence, _ = key_moment("mines", "flag 1 1, open 3 1, open 1 2", field=WALL)
    assert (number, sentence.startswith("Apart from some flags")) == (None, True)


def test_a_wrong_flag_that_stayed_can_matter():
    assert key_moment("mines", "open 3 1, flag 1 2, flag 1 1, flag 1 2, open 1 2", field=WALL)[0] == 2


@pytest.mark.parametrize(
    ("guesses", "colors", "number", "said"),
    [
        ("1, 1, 1", 2, 3, "which lost the game"),  # The last attempt threw a certain win away.
        ("1, 1, 2", 3, 2, "move 2."),  # The wasted guess left the last one to chance.
        ("1, 1, 1", 6, 2, "move 2."),  # There was little left to throw away.
        ("1, 2", 3, 2, "bad luck"),
        ("1, 2", 6, 2, "no mistake of yours"),
    ],
)
def test_lost_games_of_mastermind(guesses, colors, number, said):
    rules = {"pegs": 1, "colors": colors, "secret": str(colors), "attempts": guesses.count(",") + 1}
    found, sentence, _ = key_moment("mastermind", guesses, **rules)
    assert (found, said in sentence) == (number, True)
