"""Everything but a searched strategy gives the same answer where Numba cannot be imported."""

import json

import pytest

from fekr import mastermind
from fekr.core.budget import Budget
from fekr.mastermind.guessing.choice import best_guess, quick
from fekr.mastermind.position import read_position
from tests.without_numba import without_numba

pytestmark = pytest.mark.slow

TOO_LARGE_FOR_A_TABLE = "--pegs 4 --colors 9"


@pytest.mark.parametrize(
    "command",
    [
        "mastermind solve 1122=1,0 1344=0,1 --json",
        "mastermind solve 11223=1,1 --preset super --json",
        "mastermind solve 1122=1,0 1122=0,1 --json",
        "mastermind generate --seed 1 --difficulty hard --json",
        "mastermind explain 1122=1,0 1344=0,1 --json",
        "worksheet mastermind --seed 1 --count 3 --output -",
        "mastermind strategy --json",
        *(
            f"mastermind strategy --method {method} {TOO_LARGE_FOR_A_TABLE} --json"
            for method in ("simple", "parts")
        ),
    ],
)
def test_the_same_answer(assert_same_without_numba, command):
    assert_same_without_numba(command)


def test_hints_and_ratings(fekr):
    command, moves = "mastermind play --secret 3632 --json", "1122\nhint\n1111\n3632\n"
    plain = without_numba(command, moves)
    assert (plain.returncode, plain.stderr) == (0, "")
    assert "mastermind.solve/1" in plain.stdout
    review = without_numba("review last --json")
    assert (review.returncode, review.stdout) == (0, fekr("review", "last", "--json").out)
    assert "guesses_lost" in review.stdout


def test_a_long_time_limit_is_spent_on_the_plain_search():
    assert not best_guess(read_position("1123=1,0", colors=7), quick(Budget())).optimal
    plain = json.loads(without_numba("mastermind solve 1123=1,0 --colors 7 --time-limit 600 --json").stdout)
    compiled = mastermind.solve("1123=1,0", colors=7, time_limit=600).to_json()
    assert (plain["optimal"], plain["expected_guesses"]) == (True, compiled["expected_guesses"])


@pytest.mark.parametrize("method", ["optimal", "search"])
def test_a_searched_strategy_says_that_it_needs_numba(method):
    result = without_numba(f"mastermind strategy --method {method}")
    assert (result.returncode, result.stdout) == (2, "")
    assert "needs Numba" in result.stderr
    assert "Traceback" not in result.stderr
