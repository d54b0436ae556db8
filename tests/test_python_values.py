"""A value that one public function takes or gives serves the others too, and a wrong one is named."""

import numpy as np
import pytest

from fekr import IllegalMoveError, InputError, games, lights, mastermind, mines, teach

SMALL = {lights: {"size": 3}, mastermind: {"pegs": 3, "colors": 4}, mines: {"size": 4, "mines": 3}}


def made(puzzle):
    return next(puzzle.generate(seed=1, **SMALL[puzzle]))


def test_a_review_takes_pairs():
    by_text = games.review("1122=1,0\n1344=0,1").to_json()["moves"]
    assert games.review([("1122", (1, 0)), (1344, mastermind.Reply(0, 1))]).to_json()["moves"] == by_text


@pytest.mark.parametrize("puzzle", SMALL)
def test_a_worksheet_takes_what_was_generated(fekr, puzzle):
    name = puzzle.__name__.removeprefix("fekr.")
    flags = [word for key, value in SMALL[puzzle].items() for word in (f"--{key}", value)]
    printed = fekr(name, "generate", *flags, "--count", 2, "--seed", 1, "--json").out
    batch, same = (puzzle.generate(count=2, seed=1, **SMALL[puzzle]) for _ in range(2))
    pages = [teach.worksheet(name, {"puzzles": puzzles}) for puzzles in (printed, batch, list(same))]
    assert pages[0] == pages[1] == pages[2]


def test_a_generated_puzzle_can_be_solved_and_played():
    level, riddle, laid = map(made, SMALL)
    assert games.new("lights", board=level).view["board"] == level.board.rows
    assert mastermind.solve(riddle).codes == [riddle.secret]
    assert "/".join(laid.field.rows) in games.new("mines", field=laid).record


@pytest.mark.parametrize("side", [3, np.int64(3)])
def test_a_size_may_be_a_number(side):
    assert list(map(len, games.new("lights", rules="hex", size=side).view["board"])) == [3, 4, 5, 4, 3]
    assert lights.census(side).to_json() == lights.census("3x3").to_json()
    assert games.new("mines", size=side, mines=1).view["view"] == ["???"] * 3


@pytest.mark.parametrize("code", [1123, (1, 1, 2, 3), ["1", "1", "2", "3"], np.array([1, 1, 2, 3])])
def test_a_code_is_taken_alike_everywhere(code):
    assert "secret: 1123" in games.new("mastermind", secret=code).record
    assert mastermind.score(code, "1231") == mastermind.score("1231", code) == (1, 3)
    assert mastermind.read([(code, (1, 0))]).clues == ["1123=1,0"]
    assert mastermind.solve("1123=3,0", guess=code).to_json()["own_guess"]["guess"] == "1123"


@pytest.mark.parametrize(
    "call",
    [
        lambda **rules: games.new("mastermind", **rules).view,
        lambda **rules: games.review("11=1,0", **rules).to_json()["moves"],
        lambda **rules: mastermind.solve("11=1,0", **rules).codes,
        lambda **rules: mastermind.strategy(**rules).total,
        lambda **rules: teach.worksheet("mastermind", {"count": 1, "seed": 1, **rules}),
    ],
)
def test_colours_is_colors_everywhere(call):
    assert call(pegs=2, colours=3) == call(pegs=2, colors=3) != call(pegs=2)
    with pytest.raises(InputError, match="colors= or colours=, not both"):
        call(colors=3, colours=4)


def test_describe_takes_what_generate_read_and_score_give():
    level, riddle, laid = map(made, SMALL)
    assert f"solvable in {level.min_presses} presses" in str(lights.describe(level))
    assert str(mastermind.describe(riddle)[0]) == f"The secret is {riddle.secret}."
    assert str(mines.describe(laid)) == "Size: 4x4. Mines: 3."
    assert "2x2" in str(lights.describe(lights.read("01/11")))
    assert "2x2" in str(mines.describe(mines.read("1?/??")))
    assert "4 pegs" in str(mastermind.describe(mastermind.read("1122=1,0")))
    assert str(mastermind.describe(mastermind.score(1122, 3344))) == "nothing is right"


def test_describe_takes_a_hint_and_a_review():
    game = games.new("lights", board="001/110")
    assert str(games.describe(game.hint())) == str(game.hint())
    game.play(6)
    review = games.review(game)
    said = str(games.describe(review))
    assert "Move 1: 6 · mistake" in said
    assert review.to_json()["moves"][0]["text"] in said.replace("\n", " ")


def test_no_code_is_left_in_a_contradiction():
    answer = mastermind.solve("1234=3,1")
    assert (answer.remaining, answer.codes, answer.candidates) == (0, [], [])


def test_a_strategy_may_give_its_guess_as_a_number():
    as_number = mastermind.strategy(lambda at: int(at.codes[0]), pegs=2, colors=3)
    assert as_number.total == mastermind.strategy("simple", pegs=2, colors=3).total


@pytest.mark.parametrize("form", [list, np.array, np.int8, np.float32])
def test_a_position_may_be_an_array(form):
    assert mines.read_position(form([[1, -1, -1], [8, 0, -1]])).rows == ("1??", "80?")


def largest_group(position):
    """Knuth's rule, without its preference for a code that fits."""
    return min(position.guesses, key=lambda guess: max(position.split(guess).values()))


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: mines.describe(lights.solve("11/10")), "an answer about Minesweeper, not lights.Solution"),
        (lambda: lights.describe(None), "an answer about Lights Out, not NoneType"),
        (lambda: mastermind.describe("1122"), "an answer about Mastermind, not str"),
        (lambda: teach.markdown(lights.solve("11/10")), "a lesson from explain, not lights.Solution"),
        (lambda: lights.draw_levels([made(mines)]), "levels from generate, not mines.Generated"),
        (lambda: mines.write_mbf("*."), "a field from read_field, not str"),
        (lambda: teach.worksheet("lights", {"puzzles": ["01", 3]}), "text for item 2 of the list, not int"),
        (lambda: teach.worksheet("lights", {"cuont": 1}), "count=, seed=, title= or puzzles=.$"),
        (lambda: mastermind.score(1.5, 1122), "A code is given as .*, not 1.5"),
        (lambda: lights.census(True), "not 'True'"),
        (lambda: mastermind.strategy(largest_group, pegs=2, colors=3), "Only 33 is left, so play that code"),
        (lambda: games.new("lights", size=3).play([1, 2, 3]), r"from 0, not \[1, 2, 3\]"),
        (lambda: games.new("lights", size=3).play((3, 3)), r"^Row 4, .* \(3, 3\) in Python counts from 0"),
        (lambda: games.new("lights", size=3).play("4,4"), "3x3 board.$"),
        (lambda: games.new("lights", board="00/00").play((0, 0)), "^The game is over.$"),
        (lambda: games.new("mines", start=(9, 9)), r"\(9, 9\) in Python counts from 0"),
        (lambda: games.describe("1. 5"), "a review or a hint, not str"),
        (lambda: mines.solve(np.array([[1, -1], [-1, 9]])), "^Row 2, column 2 holds 9. An array"),
        (lambda: mines.solve([[1, -1], [0.5, -1]]), "^Row 2, column 1 holds 0.5"),
        (lambda: mines.solve([[1, -1], [-1]]), "^An array needs equal rows"),
        (lambda: mines.solve(np.ones((2, 2), bool)), "^An array needs"),
        (lambda: mines.hint("1?/??", cell=(2, 0)), r"\(2, 0\) in Python counts from 0"),
    ],
)
def test_a_refusal_says_what_to_do(call, said):
    with pytest.raises((InputError, IllegalMoveError), match=said):
        call()
