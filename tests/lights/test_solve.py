import json
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from fekr import lights
from fekr.check import check
from fekr.core.budget import Budget
from fekr.core.errors import InputError, LimitError, OutOfBudgetError
from fekr.core.notices import listening
from fekr.lights import limits
from fekr.lights.algebra.linear import solve_system
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.assembly import read_position
from fekr.lights.words import describe
from tests.lights import plain
from tests.lights.plain import CASES


def checked(answer):
    """A large board's presses are checked, but not the claims that take a search."""
    report = check(
        json.dumps(answer.to_json()), time_limit=0 if answer.position.board.cells.size > 400 else None
    )
    assert report.verified
    assert not report.refuted
    assert all(map(str, describe(answer)))
    return answer


def random_puzzle(random):
    """Options for `solve`, then the cells, the holes and the effects as plain values."""
    states = random.choice([2, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10])
    sizes = [size for size in product(range(1, 5), range(1, 6)) if states ** (size[0] * size[1]) <= 5000]
    rows, columns = random.choice(sizes)
    count = rows * columns
    holes = {cell for cell in range(1, count) if random.random() < 0.15}
    options = {"states": states, "size": (rows, columns), "rules": random.choice([*plain.NEAR, "", "", ""])}
    if options["rules"]:
        options["wrap"] = random.random() < 0.4
        effect = plain.effects(rows, columns, options["rules"], options["wrap"], holes)
    else:
        # One button is numbered past the board, so that none of them sits on a cell.
        buttons = [*range(1, random.randint(1, count)), count + 2]
        table = {button: random.sample(range(count), random.randint(0, count)) for button in buttons}
        options["rules"] = "\n".join(
            f"{b}: {' '.join(str(c + 1) for c in cells)}" for b, cells in table.items()
        )
        effect = {button: set(cells) - holes for button, cells in table.items()}
    board, target = (
        [0 if cell in holes else random.randrange(states) for cell in range(count)] for _ in "bt"
    )
    options["target"] = plain.text(target, columns, holes)
    return options, tuple(board), tuple(target), holes, effect


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200))
def test_random_small_puzzles_against_exhaustive_search(seed):
    options, board, target, holes, effect = random_puzzle(Random(seed))
    states, text = options["states"], plain.text(board, options["size"][1], holes)
    fewest = plain.distances(target, effect, states)
    answer = checked(lights.solve(text, **options))
    assert answer.solvable == (board in fewest)
    assert lights.solve(**answer.to_json()["question"]).to_json() == answer.to_json()
    if answer.solvable:
        assert (len(answer.presses), answer.optimal) == (fewest[board], True)
        listed = checked(lights.solve(text, all=True, **options)).to_json()["solutions"]
        assert sorted(listed) == sorted(plain.solutions(board, target, effect, states))
        assert answer.solution_count == len(listed)
    else:
        nearest = min(sum(a != b for a, b in zip(board, other, strict=True)) for other in fewest)
        assert (len(answer.repair.cells), answer.repair.optimal) == (nearest, True)
        assert np.count_nonzero(answer.weights) == fewest_cells_in_a_proof(board, target, effect, states)
    census = lights.census(**options)
    assert census.solvable_boards == len(fewest)
    assert dict(enumerate(census.boards_by_presses)) == Counter(fewest.values())


def fewest_cells_in_a_proof(board, target, effect, states):
    weights = np.array(list(product(range(states), repeat=len(board))))
    is_proof = weights @ np.subtract(board, target) % states != 0
    for cells in effect.values():
        is_proof &= weights[:, sorted(cells)].sum(1) % states == 0
    return np.count_nonzero(weights[is_proof], axis=1).min()


@pytest.mark.parametrize("case", CASES["boards"], ids=lambda case: case["why"])
def test_known_boards(case):
    options = {key: case[key] for key in case.keys() & {"board", "wrap", "states", "target"}}
    answer = checked(lights.solve(rules=case.get("rules_file", case.get("rules")), **options))
    assert (answer.solvable, answer.solution_count) == (case["solvable"], case["solution_count"])
    assert (len(answer.presses) if answer.solvable else None) == case["min_presses"]


@pytest.mark.parametrize("case", CASES["flip_ids"], ids=lambda case: case["id"][:20])
def test_flip_ids(case):
    for text in (case["id"], f'My game\n"{case["id"].upper()}"\n'):
        with listening(str):
            answer = checked(lights.solve(text))
        assert (len(answer.presses), answer.solution_count) == (case["min_presses"], case["solutions"])


@pytest.mark.parametrize(
    ("table", "options"),
    [("nullity_square", {}), ("nullity_torus", {"wrap": True}), ("nullity_square_mod3", {"states": 3})],
)
def test_published_nullities(table, options):
    for side, nullity in CASES[table].items():
        goal = read_position(size=side, **options)
        assert len(find_solutions(goal.wiring, goal.need, Budget()).orders) == nullity


@pytest.mark.slow
def test_published_minima_of_all_on_boards():
    for side, fewest in CASES["all_on_min_presses"].items():
        answer = checked(lights.solve(np.ones((int(side), int(side)), bool), time_limit=600))
        assert (len(answer.presses), answer.optimal) == (fewest, True)


@pytest.mark.parametrize("seed", range(60))
def test_shortcuts_agree_with_plain_elimination(seed):
    random = np.random.default_rng(seed)
    rows, columns = random.choice([1, 2, 4, 5, 8, 9, 11, 14], 2).tolist()
    rules, states = (
        ("classic", 2) if seed % 2 else (random.choice(list(plain.NEAR)), int(random.integers(2, 7)))
    )
    matrix = np.zeros((rows * columns,) * 2, np.uint8)
    for button, cells in plain.effects(rows, columns, rules).items():
        matrix[sorted(cells), button - 1] = 1
    digits = random.integers(states, size=len(matrix))
    for need in (digits.astype(np.uint8), (matrix @ digits % states).astype(np.uint8)):
        first, kernel = solve_system(matrix, need, states, Budget())
        wiring = read_position(size=(rows, columns), rules=rules, states=states).wiring
        found = find_solutions(wiring, need, Budget())
        assert (found.first is None, found.count) == (first is None, kernel.count)
        assert not (found.quiet().rows.astype(int) @ matrix.T % states).any()
        assert first is None or (matrix @ found.first.astype(int) % states == need).all()


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"size": "20", "rules": "king"},
        {"size": "20", "rules": "king", "states": 6},
        {"size": "31", "wrap": True},
        {"size": "21", "rules": "row-column", "states": 4},
        {"size": "159"},
    ],
    ids=str,
)
def test_a_huge_kernel_gets_an_honest_answer(options):
    answer = checked(lights.solve(seed=1, budget=Budget().share(steps=2e8), **options))
    assert 0 < answer.lower_bound < len(answer.presses)
    assert not answer.optimal


def test_a_nearly_solved_board_is_proven_despite_a_huge_kernel():
    position = read_position(size="20", rules="king")
    for button in (0, 1, 21, 22, 150, 151, 399):
        position = position.press(button)
    answer = lights.solve(position.board, rules="king", time_limit=600)
    assert (len(answer.presses), answer.optimal, answer.solution_count) == (7, True, 2**39)


def test_no_time_gives_a_solution_or_says_that_there_is_no_answer():
    assert not checked(lights.solve(np.ones((79, 79)), time_limit=0)).optimal
    with pytest.raises(OutOfBudgetError):
        lights.solve(size="60", rules="knight", time_limit=0)


def test_any_solution_claims_no_more_than_it_knows():
    answer = checked(lights.solve(np.ones((19, 19), bool), minimal=False))
    assert answer.lower_bound <= 141 < len(answer.presses)
    assert not answer.optimal


def test_solutions_that_are_too_long_to_list_can_still_be_compared(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LISTED_PRESSES", 1)
    one, same, mirrored = map(lights.solve, ["001/110", "001/110", "100/011"])
    assert one == same
    assert one.presses != mirrored.presses
    assert one.presses != []


def test_a_board_too_large_to_search_still_gets_its_proof(monkeypatch):
    monkeypatch.setattr(limits, "MAX_SEARCHED_BUTTONS", 10)
    for cell in range(0, 361, 7):
        answer = checked(lights.solve(np.arange(361) == cell, size="19"))
        assert answer.solvable or answer.repair is None


def test_repairs_of_several_cells_are_the_fewest():
    """On the 4x4 board, against the distance to each of its 4,096 solvable boards."""
    solvable = np.array(list(plain.distances([0] * 16, plain.effects(4, 4))))
    for board in np.random.default_rng(0).integers(2, size=(40, 16)):
        answer = checked(lights.solve(board, size="4"))
        assert (0 if answer.solvable else len(answer.repair.cells)) == (solvable != board).sum(1).min()


def test_dealt_boards_are_solvable_unsolved_and_repeatable():
    for seed in range(30):
        assert lights.solve(size="1x2", seed=seed).presses in ([1], [2])
    assert (
        lights.solve(seed=-7).to_json() == lights.solve(seed=-7).to_json() != lights.solve(seed=7).to_json()
    )
    with pytest.raises(InputError, match="No button changes"):
        lights.solve(rules="1:")


def test_too_many_solutions_are_not_listed():
    with pytest.raises(LimitError, match="65,536"):
        lights.solve(size="30", all=True)


def test_the_callers_array_is_left_alone():
    board = np.ones((3, 3), np.uint8)
    answer = lights.solve(board)
    board[0, 0] = 0
    assert str(answer.position.board) == "111/111/111"
