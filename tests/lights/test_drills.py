"""The drills, against the plain solver."""

from functools import cache
from itertools import product
from random import Random

import pytest

from fekr.core.budget import Budget
from fekr.core.drill import LEVELS, Marking
from fekr.core.errors import IllegalMoveError, InputError
from fekr.lights.assembly import read_position
from fekr.lights.drills.coach import COACH
from fekr.lights.puzzle import PUZZLE
from tests.lights import plain

GAMES = [
    {"size": "5x5"},
    {"size": "3x4"},
    {"rules": "merlin"},
    {"rules": "merlin", "target": "111/101/111"},
    {"size": "3x4", "wrap": True},
    {"size": "3x3", "states": 3},
    {"size": "4x4", "rules": "knight"},
    {"size": "3x3", "rules": "row-column"},
    {"target": "100/000/000"},
    {"target": "0_0/000/000"},
    {"rules": "1: 1 2\n2: 2 4\n3: 4 3\n4: 3 1"},
    {"rules": "1: 1 2 3\n2: 4\n3: 2\n4: 3\n5: 2 3"},
]


def invented(theme, level, count=40):
    return [COACH.invent(theme, level, Random(seed), Budget()) for seed in range(count)]


def told(marking):
    return " ".join(map(str, marking.reason))


def tagged(message):
    return {span.cells for span in message.spans() if span.cells}


def rating(position, button):
    return PUZZLE.rate(position, button, position.press(button), Budget())


def chased(board, top):
    """The presses of a chase that begins with these in the top row, if it clears the board."""
    effect, width = effects(*board.size), board.size[1]
    cells, presses = plain.pressed(plain.cells_of(board), top, effect), list(top)
    for cell in range(len(cells) - width):
        if cells[cell]:
            presses.append(cell + width + 1)
            cells = plain.pressed(cells, presses[-1:], effect)
    return None if any(cells) else presses


effects = cache(plain.effects)


def solutions(board):
    """Every solution is a chase from its own top row."""
    choices = product([False, True], repeat=board.size[1])
    tops = ([button for button, is_in in enumerate(each, start=1) if is_in] for each in choices)
    return sorted((presses for top in tops if (presses := chased(board, top)) is not None), key=len)


@pytest.mark.parametrize(("theme", "level"), list(product(COACH.course, LEVELS)))
def test_a_seed_gives_one_question_and_seeds_differ(theme, level):
    questions = invented(theme, level)
    assert theme in COACH.themes
    assert [each.state for each in questions] == [each.state for each in invented(theme, level)]
    assert len({question.state for question in questions}) >= 15


@pytest.mark.parametrize(("level", "lengths"), [(1, {2, 3}), (2, {4, 5}), (3, {7, 8})])
def test_the_chase_is_the_only_shortest_solution(level, lengths):
    for question in invented("chasing", level):
        shortest, *others = solutions(question.state.board)
        assert shortest == chased(question.state.board, [])
        assert len(shortest) in lengths
        assert all(len(other) > len(shortest) for other in others)


@pytest.mark.parametrize("level", LEVELS)
def test_a_chase_takes_its_presses_in_any_order_and_ends_at_any_other(level):
    for seed, question in enumerate(invented("chasing", level, 6)):
        left = solutions(question.state.board)[0]
        for press in Random(seed).sample(left, len(left)):
            assert f"in {len(left)} press" in str(question.task)
            for wasted in set(range(1, question.state.wiring.cell_count + 1)) - set(left):
                marking = question.answer(str(wasted), Budget())
                assert (marking.is_right, marking.played, marking.better) == (
                    False,
                    str(wasted),
                    str(left[0]),
                )
                assert "the chase" in told(marking)
            question = question.answer(str(press), Budget())
            left.remove(press)
        assert isinstance(question, Marking)
        assert question.is_right


@pytest.mark.parametrize("level", LEVELS)
def test_about_half_are_impossible_and_the_reason_can_be_checked(level):
    solvable = 0
    for question in invented("impossible", level, 60):
        board = question.state.board
        cells, effect, width = plain.cells_of(board), effects(*board.size), board.size[1]
        truth, lie = ("yes", "no") if solutions(board) else ("no", "yes")
        right, wrong = (question.answer(key, Budget()) for key in (truth, lie))
        assert (right.is_right, right.better, wrong.is_right, wrong.better) == (True, None, False, truth)
        [last_named] = tagged(wrong.reason[-1])
        marked = {row * width + column for row, column in last_named}
        if truth == "yes":
            solvable += 1
            assert not any(plain.pressed(cells, [cell + 1 for cell in marked], effect))
        else:
            assert all(len(reach & marked) % 2 == 0 for reach in effect.values())
            assert sum(cells[cell] for cell in marked) % 2
    assert 20 <= solvable <= 40


@pytest.mark.parametrize(("level", "rows_and_columns"), [(1, ["12 135"]), (2, ["135 1245", "1245 135"])])
def test_the_patterns_that_a_task_names_decide_it(level, rows_and_columns):
    patterns = {
        tuple((int(row) - 1, int(column) - 1) for row, column in product(*each.split()))
        for each in rows_and_columns
    }
    for question in invented("impossible", level):
        board = question.state.board
        assert tagged(question.task) == patterns
        assert "whose column is 1, 3 or 5" in str(question.task)
        all_even = all(sum(board.cells[cell] for cell in pattern) % 2 == 0 for pattern in patterns)
        assert all_even == bool(solutions(board))


def test_yes_and_no_are_read_in_three_languages():
    [question] = invented("impossible", 1, 1)
    typed = {"yes": ["Y", " Yes. ", "بله", "آره", "نَعَم", "أجل"], "no": ["n", "NO", "خير", "\u200fنه", "لا"]}
    assert list(question.choices) == list(typed)
    for key, words in typed.items():
        assert {question.answer(word, Budget()).played for word in words} == {key}
    for text in ["", "1", "maybe", "yes no"]:
        with pytest.raises(InputError, match="yes or no"):
            question.answer(text, Budget())


def test_what_is_no_press_is_refused_and_not_marked():
    for question in (invented("chasing", 1, 1)[0], COACH.recall(read_position("110/000/001"), Random(0))):
        with pytest.raises(InputError):
            question.answer("what", Budget())
        with pytest.raises(IllegalMoveError):
            question.answer("10", Budget())


@pytest.mark.parametrize("options", GAMES)
def test_recall_keeps_the_game_and_every_verdict(options):
    changed = 0
    for seed in range(8):
        position = PUZZLE.deal(options | {"seed": seed}, Budget())
        question = COACH.recall(position, Random(seed))
        recalled, buttons = question.state, position.wiring.buttons
        assert (recalled.wiring, recalled.target) == (position.wiring, position.target)
        was, now = ([rating(each, button) for button in buttons] for each in (position, recalled))
        assert sorted((each.before, each.after) for each in was) == sorted(
            (each.before, each.after) for each in now
        )
        for button, rated in zip(buttons, now, strict=True):
            marking = question.answer(str(button + 1), Budget())
            assert marking.is_right == (rated.after < rated.before) == (marking.better is None)
            assert marking.is_right or question.answer(marking.better, Budget()).is_right
            assert COACH.theme(recalled, rated, Budget()) == COACH.theme(position, was[0], Budget())
        changed += recalled != position
    assert changed


@pytest.mark.parametrize(
    ("board", "options", "disguises"),
    [
        ("100/000/000", {}, {"001/000/000", "000/000/100", "000/000/001"}),
        ("110/100", {}, {"011/001", "100/110", "001/011"}),
        ("010/111/010", {}, {"010/111/010"}),
        ("1_0/000/000", {}, {"0_1/000/000"}),
        ("010/000/000", {"target": "100/000/000"}, {"000/100/000"}),
        ("10/00", {"rules": "1: 1\n2: 1 2\n3: 1 2 3\n4: 4"}, {"10/00"}),
    ],
)
def test_recall_uses_each_symmetry_that_changes_the_board(board, options, disguises):
    position = read_position(board, **options)
    assert {str(COACH.recall(position, Random(seed)).state.board) for seed in range(40)} == disguises


@pytest.mark.parametrize(
    ("presses", "theme"),
    [
        ([1, 25], "finishing"),
        ([7, 13, 20], "chasing"),
        ([1, 3, 12, 21], "chasing"),
        ([1, 13, 25], "shortest"),
    ],
)
def test_the_theme_of_a_real_position(presses, theme):
    position = read_position(plain.text(plain.pressed([0] * 25, presses, effects(5, 5)), 5))
    assert COACH.theme(position, rating(position, 1), Budget()) == theme
    question = COACH.recall(position, Random(0))
    markings = (question.answer(str(button), Budget()) for button in range(1, 26))
    assert ("chase" in told(next(each for each in markings if not each.is_right))) == (theme == "chasing")


def test_an_impossible_board_comes_back_as_a_question_of_whether_it_can_be_solved():
    position = read_position("100/000")
    assert COACH.theme(position, rating(position, 0), Budget()) == "impossible"
    assert COACH.recall(position, Random(0)).answer("no", Budget()).is_right
