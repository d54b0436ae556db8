"""Everything but a series of `autoplay` gives the same answer where Numba cannot be imported."""

import json

import pytest

from fekr import mines
from tests.mines.player.plain import stuck_positions, wins_by_first_cell
from tests.without_numba import python_without_numba, without_numba

pytestmark = pytest.mark.slow

POSITION = "23??????/????????/3?4?212?/11211011/001?1000/001?1000 --mines 9"
FIELD = "..*../...../*...*/....."
BEST_MOVES = """
import json
from fekr import mines
mines.player.counter.GUESS_SECONDS = 600
print(json.dumps([mines.best_move(rows, mines=total) for rows, total in json.load(sys.stdin)]))
"""


def best_moves_without_numba(positions):
    result = python_without_numba(
        BEST_MOVES, stdin=json.dumps([(each.rows, each.mines) for each in positions])
    )
    assert result.stderr == ""
    return [tuple(cell) for cell in json.loads(result.stdout)]


@pytest.mark.parametrize(
    "command",
    [
        f"mines solve {POSITION} --json",
        f"mines hint {POSITION} --json",
        f"mines explain {POSITION} --json",
        "mines solve 1?/?? --mines 2 --json",
        f"mines number {FIELD}",
        f"mines walkthrough {FIELD} --json",
        "mines generate --difficulty hard --seed 1 --json",
        "mines autoplay --watch --size 5x5 --mines 5 --seed 1",
        "worksheet mines --seed 1 --count 3 --output -",
    ],
)
def test_the_same_answer(assert_same_without_numba, command):
    assert_same_without_numba(command)


def test_the_best_move_of_a_small_ending_wins_most_often():
    positions = [mines.read_position("1??/???", mines=2), *stuck_positions((3, 4), 3, games=15)]
    for position, cell in zip(positions, best_moves_without_numba(positions), strict=True):
        wins = wins_by_first_cell(position)
        assert wins[cell] == max(wins.values())


def test_the_best_move_is_the_one_that_the_kernel_finds():
    positions = [mines.read_position("?????/11211", mines=2), *stuck_positions((9, 9), 16, games=5)]
    assert best_moves_without_numba(positions) == [mines.best_move(position) for position in positions]


def test_a_game_is_played_and_reviewed(fekr):
    plain = without_numba(f"mines play --field {FIELD} --json", "open 1 1\nhint\nopen 3 1\n")
    assert "mines.hint/1" in plain.stdout
    review = without_numba("review last --json")
    assert (review.returncode, review.stdout) == (0, fekr("review", "last", "--json").out)


def test_a_series_says_that_it_needs_numba():
    result = without_numba("mines autoplay --games 1")
    assert (result.returncode, result.stdout) == (2, "")
    assert "needs Numba" in result.stderr
    assert "Traceback" not in result.stderr
