"""Hexagons, graphs, locked cells, machines and the goals `on` and `same`, against exhaustive search."""

import json
from itertools import product
from random import Random

import pytest

from fekr import lights
from fekr.check import check
from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.puzzle import Verdict
from fekr.lights.assembly import read_position
from fekr.lights.drills.coach import COACH
from fekr.lights.puzzle import PUZZLE
from tests.lights import plain
from tests.lights.shapes import MACHINE, SHAPES, touching

each_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def every_board(shape):
    return product(*(range(1 if cell in shape.holes else shape.states) for cell in range(sum(shape.lengths))))


def some(boards, count):
    boards = sorted(boards)
    return Random(1).sample(boards, min(count, len(boards)))


def differences(one, other):
    return sum(own != its for own, its in zip(one, other, strict=True))


@each_shape
def test_every_board_has_its_fewest_presses_or_a_proof_and_its_nearest_repair(shape):
    fewest = shape.fewest()
    for board in every_board(shape):
        answer = lights.solve(shape.text(board), **shape.options)
        assert answer.solvable == (board in fewest)
        assert not check(answer.to_json()).refuted
        if answer.solvable:
            assert (len(answer.presses), answer.optimal) == (fewest[board], True)
            assert plain.pressed(board, answer.presses, shape.effect, shape.states) in shape.goals
        else:
            repaired, nearest = (
                plain.cells_of(answer.repair.board),
                min(differences(board, b) for b in fewest),
            )
            assert (repaired in fewest, differences(board, repaired)) == (True, nearest)


@each_shape
def test_every_solution_is_listed_and_a_lesson_finds_the_same(shape):
    for board in some(every_board(shape), 3) + some(shape.fewest(), 2):
        expected = [
            each for goal in shape.goals for each in plain.solutions(board, goal, shape.effect, shape.states)
        ]
        answer = lights.solve(shape.text(board), **shape.options, all=True).to_json()
        lesson = lights.explain(shape.text(board), **shape.options).to_json()
        assert sorted(answer.get("solutions", [])) == sorted(lesson["solutions"]) == sorted(expected)


@each_shape
def test_a_lessons_invariants_pass_just_the_solvable_boards(shape):
    goal = shape.goals[0]
    invariants = lights.explain(shape.text(goal), **shape.options).to_json()["invariants"]

    def sums(board):
        return [sum(map(int.__mul__, weights, board)) % shape.states for weights in invariants]

    assert {board for board in every_board(shape) if sums(board) == sums(goal)} == shape.fewest().keys()


@each_shape
def test_a_press_is_best_and_passes_its_drill_just_when_it_brings_a_goal_nearer(shape):
    fewest = shape.fewest()
    for board in some(fewest.keys() - shape.goals, 2):
        position = read_position(shape.text(board), **shape.options)
        drill = COACH.recall(position, Random(1))
        disguise = plain.cells_of(drill.state.board)
        assert fewest[disguise] == fewest[board]
        for button in shape.effect:
            helps = fewest[plain.pressed(disguise, [button], shape.effect, shape.states)] < fewest[board]
            rating = PUZZLE.rate(drill.state, button - 1, drill.state.press(button - 1), Budget())
            assert (rating.verdict is Verdict.BEST) == drill.answer(str(button), Budget()).is_right == helps


@each_shape
def test_an_impossible_board_is_drilled_as_one(shape):
    for board in some(set(every_board(shape)) - shape.fewest().keys(), 1):
        drill = COACH.recall(read_position(shape.text(board), **shape.options), Random(1))
        assert [drill.answer(said, Budget()).is_right for said in ("yes", "no")] == [False, True]


@each_shape
def test_an_answer_can_be_asked_again_and_pasted_back(shape):
    answer = lights.solve(shape.text(max(shape.fewest())), **shape.options)
    assert lights.solve(**answer.to_json()["question"]) == answer
    assert lights.solve(json.dumps(answer.to_json())) == answer


@pytest.mark.parametrize(
    ("lengths", "wrap"),
    [((3, 4, 5, 4, 3), False), ((4, 3, 4, 3), False), ((5,) * 5, False), ((4,) * 4, True)],
)
def test_a_hexagon_changes_those_that_it_touches(lengths, wrap):
    position = read_position("/".join("0" * length for length in lengths), rules="hex", wrap=wrap)
    assert {button + 1: set(position.wiring.reach(button)) for button in position.wiring.buttons} == touching(
        lengths, wrap
    )


def test_the_machines_of_advent_of_code_need_their_published_presses():
    others = [
        "[...#.] (0,2,3,4) (2,3) (0,4) (0,1,2) (1,2,3,4) {7,5,12,7,2}",
        "[.###.#] (0,1,2,3,4) (0,3,4) (0,1,2,4,5) (1,2) {10,11,11,5,10,5}",
    ]
    audit = lights.audit("\n".join([MACHINE, *others])).to_json()
    assert [len(level["presses"]) for level in audit["levels"]] == [2, 3, 2]
    assert not check(audit).refuted


def test_a_locked_cell_keeps_its_number_and_cannot_be_pressed():
    position = read_position("110/100/000", locked=[1, 5])
    assert [button + 1 for button in PUZZLE.legal_moves(position)] == [2, 3, 4, 6, 7, 8, 9]
    with pytest.raises(IllegalMoveError, match="Cell 5 is locked"):
        position.press(PUZZLE.read_move(position, "2,2"))


def test_a_table_that_leaves_out_a_button_keeps_the_others_on_the_board():
    position = read_position("11/10", rules="1: 1 2 3 / 2: 1 2 4 / 4: 2 3 4")
    assert PUZZLE.read_move(position, "2,2") == 3
    assert [cell["locked"] for cell in PUZZLE.show(position)["layout"]["cells"]] == [
        False,
        False,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("11/111/11", {}, "Row 2 is 3 wide"),
        (None, {"size": "2/3/2"}, "need rules= hex"),
        ("11/111/11", {"rules": "hex", "wrap": True}, "even number of equal rows"),
        ("11/111/11", {"rules": "hex", "target": "111/11/11"}, "It is 3/2/2, but the board is 2/3/2"),
        ("10", {"graph": "A-B-C"}, "in this order: 'A', 'B'.* and 'C'. That is 3, and not 2"),
        ("101", {"graph": "A-B-C", "rules": "king"}, "graph=.*rules="),
        ("101", {"graph": "A-B-C", "locked": "D"}, "no lamp named 'D'"),
        ("101", {"rules": "graph"}, "Give graph="),
        ("10/01", {"locked": "5"}, "no cell 5"),
        ("1_/01", {"locked": "2"}, "is a hole"),
        ("10/01", {"locked": "1 2 3 4"}, "Every cell is locked"),
        (MACHINE, {"locked": "1"}, "beside the board"),
        ("[.#] (0,2)", {}, "Line 1.*names light 2"),
        ("[.#] (0,0)", {}, "names a light twice"),
        ("[.#] (0) (1", {}, "a list such as"),
        (None, {"graph": "A-B", "target": "same"}, "no board to deal"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_cause(board, options, cause):
    with pytest.raises(InputError, match=cause):
        lights.solve(board, **options)
