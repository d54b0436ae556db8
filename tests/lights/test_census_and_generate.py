import pytest

from fekr import lights
from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from tests.lights.plain import CASES


@pytest.mark.parametrize(("name", "counts"), CASES["boards_by_presses"].items())
def test_boards_by_presses(name, counts):
    census = lights.census(rules=name) if name == "merlin" else lights.census(name)
    assert list(census.boards_by_presses) == counts
    assert census.solvable_boards == sum(counts)


def test_a_large_census_has_every_digit_and_no_table():
    answer = lights.census("200x200").to_json()
    assert len(answer["boards"]) == 12042
    assert "boards_by_presses" not in answer


def test_composite_states_have_no_rank():
    answer = lights.census("4x4", states=4).to_json()
    assert answer["solutions_per_board"] == "64"
    assert "rank" not in answer


@pytest.mark.parametrize(
    ("presses", "options"),
    [
        (1, {}),
        (15, {}),
        (7, {"size": "4x4"}),
        (30, {"size": "9x9"}),
        (12, {"size": "4x4", "states": 4}),
        (5, {"size": "20x20", "rules": "king"}),
        (3, {"target": "_11_/1111/1111/_11_"}),
    ],
)
def test_generated_boards_need_the_presses_asked_for(presses, options):
    made = list(lights.generate(presses=presses, count=4, seed=3, **options))
    assert len({each.board for each in made}) == 4
    for each in made:
        answer = lights.solve(each.board, time_limit=600, **options)
        assert (len(answer.presses), answer.optimal, each.min_presses) == (presses, True, presses)
    again = lights.generate(**made[0].to_json()["question"])
    assert [each.board for each in again] == [each.board for each in made]


def test_boards_repeat_only_when_there_are_no_more():
    boards = [each.board for each in lights.generate("2x3", presses=3, count=5, seed=0)]
    assert (len(boards), len(set(boards[:2])), len(set(boards))) == (5, 2, 2)


@pytest.mark.parametrize(("size", "presses", "most"), [("5x5", 16, 15), ("4x4", 8, 7), ("3x3", 10**20, 9)])
def test_no_such_board(size, presses, most):
    with pytest.raises(lights.NoSuchBoardError) as refusal:
        next(lights.generate(size, presses=presses, seed=0))
    assert refusal.value.most == most


def test_none_found_in_time_is_not_called_none():
    with pytest.raises(OutOfBudgetError, match="may still exist"):
        next(lights.generate("9x9", presses=40, seed=0, budget=Budget().share(steps=1e7)))
