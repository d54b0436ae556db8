from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from fekr import mines
from fekr.mines.deduction.argument import Claim
from tests.mines.plain import CASES, around, cells_of, layouts, settles, small_position


def hints_until_stuck(rows, total):
    """Flags each mine that is hinted, so that the harder deductions come up."""
    position = mines.read_position(rows, mines=total)
    while True:
        hint = mines.hint(position)
        yield hint
        if hint.kind != "mine":
            return
        position = position.showing({hint.cell: "F"})


def holds(step, layout):
    held = len(layout & set(step.cells))
    return held >= step.count if step.at_least else held <= step.count


@pytest.fixture(scope="module")
def hints():
    """Deductions from three clues are rare in small positions, so more are searched for those."""
    found = [hint for seed in range(2500) for hint in hints_until_stuck(*small_position(seed, flags=0.3))]
    return found[:700] + [hint for hint in found[700:] if hint.deduction and len(hint.deduction.clues) > 2]


@pytest.mark.slow
def test_the_clues_prove_each_hint_and_none_is_spare(hints):
    seen = Counter()
    for hint in hints:
        if not (proof := hint.deduction):
            continue
        rows, is_mine = hint.position.rows, hint.kind == "mine"
        total, clues = hint.position.mines if proof.uses_total else None, set(proof.clues)
        assert settles(layouts(rows, total, clues, proof.known), hint.cell, is_mine)
        for clue in clues:
            assert not settles(layouts(rows, total, clues - {clue}, proof.known), hint.cell, is_mine)
        everything = layouts(rows, hint.position.mines)
        assert all(hint.position[mine] == "F" and settles(everything, mine, True) for mine in proof.known)
        assert not (is_mine and hint.position[hint.cell] == "F")
        seen["total" if proof.uses_total else min(len(clues), 3)] += 1
    assert min(seen[kind] for kind in (1, 2, 3, "total")) >= 3


@pytest.mark.slow
def test_no_easier_deduction_is_passed_over(hints):
    for hint in hints:
        proof, rows = hint.deduction, hint.position.rows
        if proof and proof.difficulty == "easy":
            continue
        everything = layouts(rows, hint.position.mines)
        known = [cell for cell in cells_of(rows, "F") if settles(everything, cell, True)]
        if proof is None:
            easier = [everything]
        elif proof.uses_total:
            easier = [layouts(rows, known=known)]
        else:
            groups = combinations(cells_of(rows, "012345678"), min(len(proof.clues) - 1, 2))
            easier = (layouts(rows, None, clues, known) for clues in groups)
        for found in easier:
            assert not any(
                settles(found, cell, cell in found[0]) for cell in {*cells_of(rows, "?F")} - {*known}
            )


@pytest.mark.slow
def test_every_step_of_an_argument_is_true(hints):
    walks = (
        mines.walkthrough(made.field)
        for made in mines.generate(size="5x6", mines=9, difficulty="hard", count=120, seed=1)
    )
    walked = [
        (position, proof)
        for walk in walks
        for position, proof in zip(walk.positions(), walk.deductions, strict=True)
        if proof.difficulty == "hard"
    ]
    claims = set()
    for position, proof in walked + [(hint.position, hint.deduction) for hint in hints if hint.deduction]:
        near = set().union(*map(around, proof.clues), proof.known, [proof.cell])
        far = [] if proof.uses_total else [cell for cell in position.cells("?F") if cell not in near]
        rows = position.showing(dict.fromkeys(far, "-")).rows
        if len(cells_of(rows, "?F")) - len(proof.known) <= 13:
            assert_follows(proof, rows, position.mines)
            claims |= {step.claim for step in proof.argument}
    assert claims >= set(Claim) - {Claim.EVERY_CASE}


def assert_follows(proof, rows, total):
    """A bound must follow from the clues and the steps before it, and a clash must leave no layout."""
    possible, before_supposing = layouts(rows, None, (), proof.known), None
    for step in proof.argument:
        fitting = [
            each
            for each in possible
            if all(len(each & around(c)) == int(rows[c[0]][c[1]]) for c in step.clues)
        ]
        if step.claim is Claim.SUPPOSE:
            before_supposing, possible = possible, [each for each in possible if holds(step, each)]
        elif step.claim is Claim.NEED:
            assert all(len(each & set(step.cells)) == step.count for each in fitting)
            possible = fitting
        elif step.claim is Claim.LEFT:
            assert step.count == total - len(proof.known)
        elif step.claim in (Claim.BOUND, Claim.GROUP):
            assert all(holds(step, each) for each in fitting)
            possible = [each for each in possible if holds(step, each)]
        elif step.claim is Claim.CLASH:
            assert not [each for each in fitting if step.clues or len(each) == total]
            possible = before_supposing
        elif step.claim is Claim.THEREFORE:
            possible = [each for each in possible if holds(step, each)]
    last = proof.argument[-1]
    assert proof.cell in last.cells
    assert last.count == len(last.cells) * (proof.kind == "mine")
    assert all(
        holds(last, each)
        for each in layouts(rows, total if proof.uses_total else None, proof.clues, proof.known)
    )


def test_every_sentence_of_a_deduction_is_tagged_with_cells(hints):
    for hint in hints:
        sentences = mines.describe(hint)
        assert sentences
        assert not hint.deduction or all(sentence.cells for sentence in sentences)


@pytest.mark.parametrize(
    ("position", "names"),
    [
        ("????/1111", ["1-1"]),
        ("?????/11211", ["1-1", "1-2-1"]),
        ("????/1221", ["1-2", "1-2-2-1"]),
        ("?1/?1/?2/?1/?1", ["1-1", "1-2-1"]),
    ],
)
def test_patterns_are_named(position, names):
    hint = mines.hint(position)
    assert [pattern.name for pattern in hint.deduction.patterns] == names
    assert all(name in " ".join(map(str, mines.describe(hint))) for name in names)


def test_a_pattern_goes_by_the_mines_still_needed():
    hint = mines.hint("????/F56F/FFFF", trust_flags=True)
    assert [pattern.name for pattern in hint.deduction.patterns] == ["1-2"]


def test_a_guess_comes_with_its_odds(fekr):
    assert "50%" in fekr("mines", "hint", "??/11", "--mines", 1).out
    assert fekr("mines", "hint", "??/11", "--json").json["cell"] is None


@pytest.mark.parametrize(
    ("position", "total", "must"),
    [("??/11", 1, True), ("1???/????", 1, False), ("1?1??", 2, False), ("?1??", 2, True)],
)
def test_no_spoiler_names_no_cell(fekr, position, total, must):
    arguments = ("mines", "hint", position, "--mines", total, "--no-spoiler")
    answer = fekr(*arguments, "--json").json
    assert (answer["must_guess"], "cell" in answer) == (must, False)
    assert len(fekr(*arguments).out.splitlines()) == 1


def test_a_finished_position_has_nothing_to_open():
    assert mines.hint("1F", mines=1).finished
    assert mines.solve("1?", mines=1).best is None


@pytest.mark.parametrize("case", CASES["game_ids"], ids=lambda case: case["id"][:12])
def test_walkthroughs_clear_tathams_fields(case):
    walk = mines.walkthrough(case["id"])
    assert walk.no_guess
    assert walk.end.cells("?F") == cells_of(case["rows"], "*")


def test_a_walkthrough_ends_at_the_forced_guess(fekr):
    answer = fekr("mines", "walkthrough", "../../*.", "--start", "1,1", "--json").json
    assert (answer["no_guess"], [step["kind"] for step in answer["steps"]]) == (False, ["guess"])
    assert "50%" in fekr("mines", "walkthrough", "../../*.", "--start", "1,1").out


def test_answers_draw_themselves():
    drawn = [
        mines.read_field("*./.."),
        mines.read_position("1F/??"),
        mines.solve("1?/??", mines=1),
        mines.hint("1?/11"),
    ]
    for thing in drawn:
        assert len(ElementTree.fromstring(thing._repr_svg_())) == 4
    assert "33%" in drawn[2]._repr_svg_()
