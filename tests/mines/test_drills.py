"""Drills, against a plain count of layouts that shares no code with the solver."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import comb
from random import Random

import pytest

from fekr.core.budget import Budget
from fekr.core.drill import LEVELS, Marking
from fekr.core.errors import IllegalMoveError, InputError, StoppedError
from fekr.mines.drills.coach import COACH
from fekr.mines.drills.disguise import SYMMETRIES
from fekr.mines.drills.question import OpenACell
from fekr.mines.notation.moves import write_move
from fekr.mines.puzzle import PUZZLE
from fekr.mines.rules import Field, Game, Move, Position
from tests.mines.plain import around, cells_of

SEEDS = range(15)


def rules_of(rows):
    """Each clue's hidden cells and its number. A flag is only a hidden cell."""
    hidden = set(cells_of(rows, "?F"))
    return {(r, c): (around((r, c)) & hidden, int(rows[r][c])) for r, c in cells_of(rows, "012345678")}


def ways(rules):
    """Every set of mines, among the rules' cells, that meets them all."""
    found, seen = [set()], set()
    for cells, need in rules:
        new = cells - seen
        found = [
            mines | set(more)
            for mines in found
            if (missing := need - len(mines & cells)) >= 0
            for more in combinations(new, missing)
        ]
        seen |= cells
    return found


def risks(position):
    rules = rules_of(position.rows).values()
    hidden = set(cells_of(position.rows, "?F"))
    inside, layouts, mined = hidden.difference(*(cells for cells, _ in rules)), 0, Counter()
    for mines in ways(rules):
        if (left := position.mines - len(mines)) >= 0:
            layouts += (count := comb(len(inside), left))
            mined.update(dict.fromkeys(mines, count))
            mined.update({cell: Fraction(count * left, len(inside)) for cell in inside})
    return {cell: Fraction(mined[cell], layouts) for cell in hidden}


def deduce(rules, groups):
    """The safe cells and the mines that follow from single clues and these groups of clues, by turns."""
    safe, mines, known = set(), set(), -1
    while known < (known := len(safe | mines)):
        for group in [*([clue] for clue in rules), *groups]:
            left = [
                (cells - safe - mines, need - len(cells & mines)) for cells, need in map(rules.get, group)
            ]
            found = ways(left)
            safe |= set().union(*(cells for cells, _ in left)).difference(*found)
            mines |= set.intersection(*found)
    return safe, mines


def runs(rules, mines, name):
    """The straight runs of clues that still need the pattern's numbers."""
    needs = {clue: str(need - len(cells & mines)) for clue, (cells, need) in rules.items() if cells - mines}
    numbers = name.split("-")
    lines = (
        [(r + step * down, c + step * across) for step in range(len(numbers))]
        for (r, c), (down, across) in product(needs, [(0, 1), (1, 0), (0, -1), (-1, 0)])
    )
    return [line for line in lines if list(map(needs.get, line)) == numbers]


def answer(question, cell, action="open"):
    return question.answer(f"{action} {cell[0] + 1} {cell[1] + 1}", Budget())


def said(marking):
    return " ".join(map(str, marking.reason))


def theme_of(game, cell, action="open", budget=None):
    move = Move(action, cell)
    rating = PUZZLE.rate(game.position, move, PUZZLE.view(PUZZLE.apply(game, move, Budget())), Budget())
    return COACH.theme(game, rating, budget or Budget())


def game_on(view, field):
    laid = Field(tuple(field.split("/")))
    return Game(Position(tuple(view.split("/")), laid.mines), laid)


def invented(theme, level):
    return [COACH.invent(theme, level, Random(seed), Budget()) for seed in SEEDS]


def check_drill(question, theme, right):
    """That it is a real position, that just the `right` cells are right, and that the theme is recognised."""
    game, rows = question.state, question.state.position.rows
    assert max(game.position.size) <= 8
    assert all(game.field.numbers[r][c] == rows[r][c] for r, c in cells_of(rows, "012345678"))
    assert not any(around(zero) & set(cells_of(rows, "?F")) for zero in cells_of(rows, "0"))
    assert deduce(rules_of(rows), []) == (set(), set(cells_of(rows, "F")))
    wrong = sorted(set(cells_of(rows, "?")) - right)
    assert len(wrong) >= 2 and right
    for cell in right:
        assert answer(question, cell).is_right
        assert theme_of(game, cell) == theme
    for cell in Random(0).sample(wrong, 2):
        marking = answer(question, cell)
        assert not marking.is_right and PUZZLE.read_move(game, marking.better).cell in right
    for cell in wrong[:1]:
        assert theme_of(game, cell) == theme or risks(game.position)[cell] == 1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("theme", ["1-1", "1-2", "1-2-1", "1-2-2-1"])
def test_a_pattern_is_the_only_way_forward(theme, level):
    for question in invented(theme, level):
        position = question.state.position
        rules, flags = rules_of(position.rows), set(position.cells("F"))
        safe = {cell for cell, risk in risks(position).items() if not risk}
        check_drill(question, theme, safe)
        patterns = runs(rules, flags, theme)
        assert deduce(rules, patterns)[0] == safe
        clues = [clue for clue, (cells, _) in rules.items() if cells - flags]
        outside = [
            pair
            for pair in combinations(clues, 2)
            if rules[pair[0]][0] & rules[pair[1]][0] and not any(set(pair) <= set(run) for run in patterns)
        ]
        assert deduce(rules, outside) == (set(), flags)
        assert all(f"the {theme} pattern" in said(answer(question, cell)) for cell in safe)
        as_shown = [run for run in patterns if not any(around(clue) & flags for clue in run)]
        assert bool(flags) == (level > 1)
        assert deduce(rules, as_shown)[0] == (safe if level < 3 else set())


@pytest.mark.parametrize("level", LEVELS)
def test_counting_needs_the_total(level):
    for question in invented("counting", level):
        position = question.state.position
        rules, safe = rules_of(position.rows), {cell for cell, risk in risks(position).items() if not risk}
        check_drill(question, "counting", safe)
        assert not deduce(rules, [list(rules)])[0]
        assert "The field has" in said(answer(question, min(safe)))


@pytest.mark.parametrize("level", LEVELS)
def test_the_best_guess_is_clearly_the_best(level):
    for question in invented("best-guess", level):
        chances = risks(question.state.position)
        least, next_least, *_ = sorted(set(chances.values()))
        assert 0 < least <= next_least - Fraction(1, 10)
        check_drill(question, "best-guess", {cell for cell, risk in chances.items() if risk == least})


@pytest.mark.parametrize("theme", COACH.course)
def test_a_seed_repeats_its_drill_in_few_steps_and_others_differ(theme):
    def rows(seed):
        return COACH.invent(theme, 1, Random(seed), Budget().share(steps=5_000)).state.position.rows

    assert rows(0) == rows(0)
    assert len(set(map(rows, range(10)))) >= 6


def test_inventing_can_be_stopped():
    budget = Budget()
    budget.cancel()
    with pytest.raises(StoppedError):
        COACH.invent("1-2", 1, Random(0), budget)


def test_the_stored_keys():
    assert list(COACH.course) == ["1-1", "1-2", "1-2-1", "1-2-2-1", "counting", "best-guess"]
    assert set(COACH.themes) == {*COACH.course, "one-clue", "several-clues"}


@pytest.mark.parametrize(
    ("view", "field", "action", "cell", "theme"),
    [
        ("1?1??", ".*..*", "open", (0, 1), "one-clue"),
        ("1?1???", ".*...*", "open", (0, 4), "one-clue"),
        ("1?1??", ".*..*", "flag", (0, 3), "one-clue"),
        ("???/121", "*.*/...", "open", (0, 0), "1-2-1"),
        ("???/121", "*.*/...", "flag", (0, 1), "1-2-1"),
        ("F??/121", "*.*/...", "open", (0, 1), "one-clue"),
        ("F??/121", "*.*/...", "flag", (0, 0), "1-2-1"),
        ("?F?/121", "*.*/...", "chord", (1, 0), "1-2-1"),
        ("????/11??", "*..*/....", "open", (0, 3), "1-1"),
        ("????/?22?/????", "*..*/..../*..*", "open", (0, 1), "counting"),
        ("?????/1?1??/?????", "*..../...*./.....", "open", (0, 0), "best-guess"),
        ("1???/?1??/????", ".*../..../...*", "open", (2, 2), "several-clues"),
        ("?1??", "*...", "open", (0, 3), "counting"),
        ("???/???", "*../...", "open", (0, 0), "best-guess"),
    ],
)
def test_themes(view, field, action, cell, theme):
    game = game_on(view, field)
    assert theme_of(game, cell, action) == theme
    assert theme_of(game, cell, action, Budget(0)) in COACH.themes


def played(seed, **options):
    """The positions of a game that opens safe cells and flags cells at random."""
    random = Random(seed)
    game = PUZZLE.deal({"seed": seed, "start": "1,2", **options}, Budget())
    while game.status == "playing":
        yield game
        cell = random.choice(game.position.cells("?") or game.position.cells("F"))
        is_note = game.field[cell] == "*" or game.position[cell] == "F" or random.random() < 0.2
        game = PUZZLE.apply(game, Move("flag" if is_note else "open", cell), Budget())


@pytest.mark.parametrize(("size", "seed"), list(product(["4x4", "3x6"], range(4))))
def test_recall_keeps_every_verdict(size, seed):
    for game in list(played(seed, size=size, mines=4))[1:8:3]:
        question, position = COACH.recall(game, Random(seed)), game.position
        chances = risks(position)
        plain = replace(game, position=position.showing({c: "?" for c in chances if chances[c] < 1}))
        turn = next(turn for turn in SYMMETRIES[1:] if turn.game(plain) == question.state)
        assert question.state.position.size == position.size
        assert question.state.position.rows != position.rows
        for cell in plain.position.cells("?"):
            moved = turn.cell(cell, position.size)
            marking = answer(question, moved)
            assert question.state.field[moved] == game.field[cell]
            assert marking.is_right == answer(OpenACell.on(plain), cell).is_right
            if not min(chances.values()):
                assert marking.is_right == (not chances[cell])


@pytest.mark.parametrize("turn", SYMMETRIES)
def test_a_tie_for_the_best_guess_is_broken_as_in_the_game(turn):
    """Two guesses win equally often here, at different risks."""
    game = game_on("??????/??4F3F/FFF232/23211F/000022/00001F", "....*./.*.*.*/***.../.....*/....../.....*")
    for cell in game.position.cells("?"):
        played, turned = (
            answer(OpenACell.on(game), cell),
            answer(OpenACell.on(game, turn), turn.cell(cell, (6, 6))),
        )
        assert turned.is_right == played.is_right
        assert turned.is_right or turned.better == write_move(Move("open", turn.cell((0, 0), (6, 6))))


def test_recall_turns_the_start_and_takes_a_blank_position():
    field = Field(("*..", "..."), start=(1, 2))
    game = Game(Position(("???", "???"), 1, start=(1, 2)), field)
    turned = COACH.recall(game, Random(0)).state
    assert turned.field != field
    assert turned.position.start == turned.field.start
    assert turned.field.numbers[turned.field.start[0]][turned.field.start[1]] == "0"
    assert answer(COACH.recall(PUZZLE.deal({"seed": 1}, Budget()), Random(0)), (0, 0)).is_right


def test_wrong_flags_are_gone_and_proven_ones_stay():
    question = COACH.recall(game_on("FF?/121", "*.*/..."), Random(0))
    assert sorted(question.state.position.rows) in (["121", "F??"], ["121", "??F"])


def test_a_flag_is_a_note_and_a_chord_is_an_answer():
    question = OpenACell.on(game_on("???/121", "*.*/..."))
    right, wrong = (answer(answer(question, flag, "flag"), (1, 0), "chord") for flag in [(0, 0), (0, 1)])
    assert right == replace(right, is_right=True, played="chord 2 1", better=None)
    assert isinstance(wrong, Marking) and not wrong.is_right
    assert wrong.better == "flag 1 2" and said(wrong).endswith("Take the flag off (1,2) first.")


@pytest.mark.parametrize("view", ["?1???", "?1??"])
def test_luck_changes_nothing(view):
    rest = "*." if len(view) == 5 else "."
    one, other = (OpenACell.on(game_on(view, start + rest)) for start in ("*..", "..*"))
    assert answer(one, (0, 0)) == answer(other, (0, 0))


@pytest.mark.parametrize(("text", "error"), [("what", InputError), ("9 9", IllegalMoveError)])
def test_what_is_no_answer_is_refused(text, error):
    with pytest.raises(error):
        OpenACell.on(game_on("???/121", "*.*/...")).answer(text, Budget())
