import re
from itertools import product
from random import Random

import numpy as np
import pytest

from fekr import lights, teach
from fekr.core.errors import InputError
from fekr.core.lesson import Figures
from fekr.lights.lessons.equations import eliminate
from tests.lights import plain
from tests.teach.reading import blocks, formulas, step_named, tables

KINDS = [
    ("classic", (2, 3), 2), ("classic", (3, 3), 2), ("classic", (2, 3), 3), ("classic", (2, 2), 6),
    ("merlin", (3, 3), 2), ("merlin", (3, 3), 4), ("king", (2, 3), 4), ("knight", (3, 3), 2),
    ("row-column", (2, 3), 6), ("row-column", (2, 2), 9), ("diagonal", (3, 4), 2),
    ("1: 1 2 / 2: 2 3 / 3: 1 3 / 7: 1 2 3", (1, 3), 8), ("1: 1 2 / 2: 2 3 / 3: 1 3", (1, 3), 10),
]  # fmt: skip


def random_board(random, size, states):
    return ["".join(str(random.randrange(states)) for _ in range(size[1])) for _ in range(size[0])]


def replayed(elimination, states):
    """Redoes the operations of a lesson's JSON, checking each. Returns the equations at the end."""
    rows = [np.array([*each["coefficients"], each["total"]]) for each in elimination["equations"]]
    for step in elimination["operations"]:
        target, added = step["target"] - 1, step["factor"] * rows[step["source"] - 1]
        result = (added if step["replaces"] else rows[target] + added) % states
        assert result.tolist() == [*step["result"]["coefficients"], step["result"]["total"]]
        rows[target : target + 1] = [result]
    return rows


def holds(formula, values, states):
    """Evaluates a formula as it is printed."""
    python = re.sub(r"(\d)([a-z(])", r"\1*\2", formula).replace("⊕", "+")
    left, right = (eval(side, {}, values) for side in re.split(" [=≡] ", python))
    return (left - right) % states == 0


def algebra(lesson):
    titles = ["The equations", "Substitute", "The equations that remain", "Free variables and formulas"]
    return [formula for title in titles for formula in formulas(step_named(lesson, title))]


def frames(lesson, title):
    (shown,) = blocks(step_named(lesson, title), Figures)
    return [re.sub("[ ()]", "", "/".join(figure.text)) for figure in shown.figures]


def is_cleared(position, presses):
    for button in presses:
        position = position.press(button - 1)
    return position.solved


def test_the_textbook_board():
    lesson = lights.explain("001/110")
    assert frames(lesson, "Play first") == ["001/110", "111/010", "000/000"]
    assert "More lights can be progress" in teach.markdown(lesson)
    assert algebra(lesson)[:2] == ["a ⊕ b ⊕ d = 0", "a ⊕ b ⊕ c ⊕ e = 0"]
    assert algebra(lesson)[-4:] == ["a = 1 ⊕ e ⊕ f", "b = 1 ⊕ e", "c = e ⊕ f", "d = f"]
    (table,) = tables(step_named(lesson, "All the solutions"))
    assert {row[2]: row[3] for row in table[1:]} == {"1 2": "2", "3 5": "2", "2 3 4 6": "4", "1 4 5 6": "4"}
    assert "64 / (2 × 2) = 16" in formulas(lesson)
    assert lesson.complete


def test_the_textbook_impossible_board():
    lesson = lights.explain("100/000")
    assert algebra(lesson)[-1] == "0 = 1"
    assert lesson.to_json()["weights"] == [1, 1, 1, 0, 1, 0]
    (table,) = tables(step_named(lesson, "Why it cannot be done"))
    assert [row[1:] for row in table] == [list("123456"), list("242222")]


def test_elimination_agrees_with_trying_everything():
    random = Random(1)
    for _ in range(400):
        states, unknowns, cells = random.randint(2, 10), random.randint(1, 3), random.randint(1, 4)
        effects = np.array([[random.randrange(states) for _ in range(cells)] for _ in range(unknowns)])
        vectors = np.array(list(product(range(states), repeat=unknowns)))
        totals = (random.choice(vectors) @ effects + (random.random() < 0.3)) % states
        found = eliminate([tuple(row) for row in effects.tolist()], tuple(totals.tolist()), states)
        expected = vectors[(vectors @ effects % states == totals).all(axis=1)].tolist()
        assert sorted(map(list, found.solutions())) == expected
        assert found.solution_count == len(expected)
        replayed(found.to_json(), states)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "size", "states"), KINDS)
def test_each_equation_follows_and_the_result_is_the_solvers(rules, size, states):
    random = Random(rules)
    dealt = [
        lights.solve(size=size, rules=rules, states=states, seed=seed).position.board for seed in range(3)
    ]
    for board in [*dealt, *(random_board(random, size, states) for _ in range(4))]:
        lesson = lights.explain(board, rules=rules, states=states)
        told, answer = lesson.to_json(), lights.solve(board, rules=rules, states=states, all=True)
        final = replayed(told["elimination"], states)
        assert lesson.working.elimination.solution_count == answer.solution_count
        if not answer.solvable:
            given = np.array(
                [[*row["coefficients"], row["total"]] for row in told["elimination"]["equations"]]
            )
            *left, right = told["weights"] @ given % states
            assert not any(left)
            assert right
            assert [*left, right] in [row.tolist() for row in final]
            continue
        assert told["solutions"] is None or sorted(told["solutions"]) == sorted(map(list, answer.solutions))
        assert len(told["presses"]) == len(answer.presses)
        for presses in answer.solutions[:8]:
            counts = dict(enumerate(presses.counts.tolist()))
            values = {chr(ord("a") + button): times for button, times in counts.items()}
            assert all(holds(formula, values, states) for formula in algebra(lesson))


@pytest.mark.parametrize("seed", range(60))
def test_a_lesson_on_any_rules_agrees_with_trying_everything(seed):
    random = Random(seed)
    states, cells = random.choice([2, 2, 3, 4, 4, 6, 8, 9]), random.randint(2, 4)
    effect = {
        n + 1: random.sample(range(cells), random.randint(1, cells)) for n in range(random.randint(1, 4))
    }
    rules = "/".join(f"{n}: {' '.join(str(cell + 1) for cell in reach)}" for n, reach in effect.items())
    target = tuple(random.randrange(states) for _ in range(cells))
    solvable = plain.distances(target, effect, states)
    board = random.choice(sorted(solvable))
    options = {"rules": rules, "states": states, "size": (1, cells), "target": plain.text(target, cells)}
    lesson = lights.explain(plain.text(board, cells), **options)

    gathered = formulas(step_named(lesson, "Free variables and formulas"))
    for counts in random.sample(
        list(product(range(states), repeat=len(effect))), min(64, states ** len(effect))
    ):
        presses = [button for button, times in zip(effect, counts, strict=True) for _ in range(times)]
        fits = all(holds(each, dict(zip("abcd", counts, strict=False)), states) for each in gathered)
        assert fits == (plain.pressed(board, presses, effect, states) == target)
    for presses in plain.solutions(board, target, effect, states)[:8]:
        values = {"abcd"[button - 1]: presses.count(button) for button in effect}
        assert all(holds(formula, values, states) for formula in algebra(lesson))

    assert all(tuple(map(int, frame)) in solvable for frame in frames(lesson, "Make your own puzzle"))
    for count in formulas(step_named(lesson, "Which boards can be solved")):
        assert eval(count.replace(",", "").replace("×", "*").replace("=", "==") + f" == {len(solvable)}")
    check_basis(lesson.to_json()["invariants"], effect, cells, states)


def check_basis(invariants, effect, cells, states):
    """Each weighting that no press changes is a sum of multiples of the invariants, in just one way."""
    unchanged = [
        weights
        for weights in product(range(states), repeat=cells)
        if all(sum(weights[cell] for cell in reach) % states == 0 for reach in effect.values())
    ]
    multiples = [{tuple(times * np.array(row) % states) for times in range(states)} for row in invariants]
    sums = [tuple(np.sum([(0,) * cells, *terms], axis=0) % states) for terms in product(*multiples)]
    assert all(map(any, invariants))
    assert sorted(sums) == unchanged


@pytest.mark.parametrize(
    ("rules", "size", "states"), [("classic", (2, 3), 2), ("king", (2, 3), 4), ("row-column", (2, 3), 4)]
)
def test_the_invariants_of_named_rules_are_a_basis(rules, size, states):
    told = lights.explain(["1" * size[1]] * size[0], rules=rules, states=states).to_json()
    check_basis(told["invariants"], plain.effects(*size, rules), size[0] * size[1], states)


def test_holes_wrapping_and_a_target():
    options = {"wrap": True, "target": "100/000/001"}
    lesson = lights.explain("1_0/011/_00", **options)
    answer = lights.solve("1_0/011/_00", **options)
    assert len(lesson.to_json()["elimination"]["equations"]) == 7
    assert lesson.working.elimination.solution_count == answer.solution_count


@pytest.mark.parametrize(
    ("size", "states"), [((4, 4), 2), ((5, 5), 2), ((3, 8), 2), ((11, 11), 2), ((5, 5), 3), ((4, 4), 4)]
)
def test_chasing_finds_every_solution(size, states):
    random = Random(str(size))
    target = random_board(random, size, states)
    dealt = lights.solve(size=size, states=states, target=target, seed=1).position.board
    for board in (dealt, random_board(random, size, states)):
        told = lights.explain(board, states=states, target=target).to_json()
        answer = lights.solve(board, states=states, target=target, all=True)
        assert told["question"]["method"] == "chasing"
        replayed(told["elimination"], states)
        assert sorted(told["solutions"]) == sorted(map(list, answer.solutions if answer.solvable else []))
        assert all(is_cleared(answer.position, presses) for presses in told["solutions"][:4])


def test_the_bottom_row_table_of_5x5_clears_each_row_that_it_lists():
    lookup = dict(tables(lights.explain("00000/00000/00000/00000/10001"))[1][1:])
    assert set(lookup) == {"00000", "00111", "01010", "01101", "10001", "10110", "11011", "11100"}
    for bottom, top in list(lookup.items())[1:]:
        solutions = lights.solve(["00000"] * 4 + [bottom], all=True).solutions
        assert top.split() in [[str(n) for n in presses if n <= 5] for presses in solutions]


def test_both_methods_give_the_same_solutions():
    chased, eliminated = (
        lights.explain(["11111"] * 5, method=way).to_json() for way in ("chasing", "equations")
    )
    assert sorted(chased["solutions"]) == sorted(eliminated["solutions"])
    assert {len(presses) for presses in chased["solutions"]} == {15}


@pytest.mark.parametrize(("side", "rules"), [(19, "classic"), (40, "classic"), (7, "knight")])
def test_a_large_board_says_what_was_left_out(side, rules):
    lesson = lights.explain(["1" * side] * side, rules=rules)
    assert not lesson.complete
    assert is_cleared(lesson.working.position, lesson.to_json()["presses"])


@pytest.mark.parametrize(
    "options", [{"method": "magic"}, {"method": []}, {"method": "chasing", "wrap": True}]
)
def test_a_method_that_does_not_apply_is_refused(options):
    with pytest.raises(InputError):
        lights.explain("001/110", **options)
