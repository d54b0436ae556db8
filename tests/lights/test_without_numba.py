"""Where Numba cannot be imported, answers are the same, or else bounds that hold."""

import json

import pytest

from fekr.check import check
from tests.without_numba import python_without_numba, without_numba

pytestmark = pytest.mark.slow

ALL_ON_79 = """
import json
from fekr import Budget, lights
print(json.dumps(lights.solve(["1" * 79] * 79, budget=Budget().share(steps=1e9)).to_json()))
"""
FEWEST_FOR_ALL_ON_79 = 2629  # As the compiled search proves, in docs/lights.md.


@pytest.mark.parametrize(
    "command",
    [
        "lights solve 100/000 --json",
        "lights solve --size 39x39 --seed 1 --json",
        "lights solve --size 7x7 --rules row-column --states 3 --seed 1 --json",
        "lights census --size 4x4 --json",
        "lights generate --size 79x79 --presses 5 --seed 1 --json",
        "lights explain 001/110",
        "worksheet lights --seed 1 --count 3 --output -",
    ],
)
def test_the_same_answer(assert_same_without_numba, command):
    assert_same_without_numba(command)


def test_a_board_for_the_compiled_search_gets_a_solution_and_a_lower_bound():
    result = python_without_numba(ALL_ON_79)
    assert (result.returncode, result.stderr) == (0, "")
    answer = json.loads(result.stdout)
    assert not answer["optimal"]
    assert 0 < answer["lower_bound"] <= FEWEST_FOR_ALL_ON_79 <= len(answer["presses"])
    assert not check(answer, time_limit=0).refuted


@pytest.mark.parametrize(
    "command",
    ["lights solve 001/110", "mastermind strategy --pegs 3 --colors 3", "mines solve 1??/??? --mines 2"],
)
def test_the_same_check(fekr, command):
    answer = fekr(*command.split(), "--json").out
    plain = without_numba("check - --json", answer)
    assert (plain.returncode, plain.stdout) == (0, fekr("check", "-", "--json", stdin=answer).out)
