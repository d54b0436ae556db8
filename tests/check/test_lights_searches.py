"""The checker's count, fewest presses and smallest repair: against exhaustive search, and faulty solvers."""

import json
import random
from dataclasses import replace
from itertools import combinations, permutations, product

import numpy as np
import pytest

from fekr import Budget, lights
from fekr.check import check
from fekr.check.lights import repairs
from fekr.check.lights.rows import arithmetic
from fekr.check.lights.spans import span_of
from fekr.lights import solving
from fekr.lights.assembly import read_position
from fekr.lights.design import catalogue
from fekr.lights.hints import hint
from fekr.lights.proofs import repair
from fekr.lights.search import exhaustive, information_sets, lightest, parity_classes
from tests.lights import plain

SHORTER, FEWER = "No solution is shorter.", "No fewer cells will do."


def refuted(answer):
    return " ".join(map(str, check(answer).refuted))


def numbers_after(text, words):
    listing = text.partition(words)[2].partition(".")[0]
    return [int(word) for word in listing.replace(",", "").split() if word.isdigit()]


@pytest.mark.parametrize("states", range(2, 11))
def test_a_span_lists_each_sum_once(states):
    chance, digits = np.random.default_rng(states), arithmetic(states)
    for _ in range(8):
        rows = chance.integers(states, size=(3, 11)) * chance.choice([0, 1, 2, 3, 4], (3, 11)) % states
        rows[0] = rows[0] * chance.choice([2, 3, 4, 5]) % states
        sums = np.array(list(product(range(states), repeat=3))) @ rows % states
        span = span_of(digits.pack(rows), digits, Budget())
        listed = np.concatenate(list(span._sums(digits.pack([[0] * 11]), span.basis)))
        assert sorted(map(tuple, digits.unpack(listed, 11).tolist())) == sorted(
            set(map(tuple, sums.tolist()))
        )


def small_puzzles(states):
    """The options of each, its cells, holes and winning boards, and the cells that each button changes."""
    chance = random.Random(states)
    rows, columns = (3, 3) if states == 2 else (2, 3) if states == 3 else (2, 2) if states < 7 else (1, 3)
    cells = range(rows * columns)
    for rules, goal in product([*plain.NEAR, "table", "graph", "hex"], ["fixed", "same"]):
        holes, wrap = [], False
        if rules == "table":
            effect = {cell + 1: set(chance.sample(cells, 2)) for cell in cells}
            lines = (f"{at}: {' '.join(str(cell + 1) for cell in reach)}" for at, reach in effect.items())
            options = {"rules": "\n".join(lines)}
        elif rules == "graph":
            links = [
                link for link in combinations(cells, 2) if link[1] == link[0] + 1 or chance.random() < 0.6
            ]
            effect = {cell + 1: {end for link in links if cell in link for end in link} for cell in cells}
            options = {"graph": ", ".join(f"L{one}-L{other}" for one, other in links)}
        elif rules == "hex":
            options = {"rules": "hex"}
            wiring = read_position(plain.text([0] * len(cells), columns), **options).wiring
            effect = {cell + 1: set(wiring.reach(cell)) for cell in cells}
        else:
            holes, wrap = chance.sample(cells, chance.randrange(2)), chance.random() < 0.5
            options, effect = {"rules": rules, "wrap": wrap}, plain.effects(rows, columns, rules, wrap, holes)
        if locked := chance.sample(sorted(effect), chance.randrange(min(3, len(effect)))):
            options["locked"] = [f"L{at - 1}" for at in locked] if rules == "graph" else locked
        effect = {button: reach for button, reach in effect.items() if button not in locked}

        def drawn(holes=holes, alike=None):
            return tuple(
                0 if at in holes else chance.randrange(states) if alike is None else alike for at in cells
            )

        def written(board, holes=holes, rules=rules):
            return plain.text(board, len(cells) if rules == "graph" else columns, holes)

        targets = [drawn(alike=state) for state in range(states)] if goal == "same" else [drawn()]
        options |= {"states": states, "target": "same" if goal == "same" else written(targets[0])}
        scramble = chance.choices(sorted(effect), k=2 * states)
        for board in (drawn(), plain.pressed(targets[0], scramble, effect, states)):
            yield lights.solve(written(board), **options).to_json(), board, targets, effect


@pytest.mark.parametrize("states", range(2, 11))
def test_it_agrees_with_exhaustive_search(states, monkeypatch):
    for answer, board, targets, effect in small_puzzles(states):
        report = check(answer)
        assert (report.refuted, report.unchecked) == ([], [])
        if answer["solvable"]:
            every = [each for target in targets for each in plain.solutions(board, target, effect, states)]
            longest, fewest = max(every, key=len), min(map(len, every))
            forged = answer | {"presses": longest, "lower_bound": len(longest), "solution_count": "9999999"}
            faults = refuted(forged)
            assert f"The check counts {len(every):,}." in faults
            assert (SHORTER in faults) == (fewest < len(longest))
            if SHORTER in faults:
                assert len(shown := numbers_after(faults, "enough:")) == fewest
                assert shown in every
            continue
        solvable = [each for target in targets for each in plain.distances(target, effect, states)]
        apart = {each: [at + 1 for at, cell in enumerate(board) if cell != each[at]] for each in solvable}
        farthest, fewest = max(apart, key=lambda each: len(apart[each])), min(map(len, apart.values()))
        for few_boards in (0, repairs.FEW_BOARDS):
            with monkeypatch.context() as patch:
                patch.setattr(repairs, "FEW_BOARDS", few_boards)
                faults = refuted(repaired_to(answer, farthest, apart[farthest]))
            assert (FEWER in faults) == bool(faults) == (fewest < len(apart[farthest]))
            if faults:
                assert len(shown := numbers_after(faults, "enough:")) == fewest
                assert shown in apart.values()


def repaired_to(answer, board, cells):
    rows, digits = answer["question"]["board"], iter(board)
    rows = [
        "".join("_" if old == "_" else str(new) for old, new in zip(row, digits, strict=False))
        for row in rows
    ]
    presses = list(lights.solve(**answer["question"] | {"board": rows}).presses)
    return answer | {"repair": {"board": rows, "cells": cells, "optimal": True, "presses": presses}}


def test_four_presses_called_optimal_exit_with_1(fekr):
    answer = lights.solve("001/110").to_json()
    assert fekr("check", "-", "--strict", stdin=json.dumps(answer)).code == 0
    result = fekr("check", "-", stdin=json.dumps(answer | {"presses": [2, 3, 4, 6], "lower_bound": 4}))
    assert result.code == 1
    assert "“No solution is shorter.” These 2 presses are enough: 1 and 2." in result.out


@pytest.mark.parametrize(
    "command",
    [
        "solve --size 30x30 --seed 1",
        "solve --size 20x20 --states 6 --rules knight --seed 1",
        "solve --size 19x19 --seed 1 --any",
        "solve 1000/0100/0010/0110",
        "generate --size 4x4 --presses 2-4 --count 12 --distinct --seed 1",
        "generate --size 2x2 --presses 1 --count 6 --seed 1",
        "quiet --size 4x4 --states 4 --target same",
    ],
)
def test_an_honest_answer_passes_a_strict_check(fekr, command):
    answer = fekr("lights", *command.split(), "--json").out
    assert fekr("check", "-", "--strict", stdin=answer).code == 0


def test_what_is_out_of_reach_is_not_begun(fekr):
    """No progress is reported, so no solution was weighed."""
    answer, heard = lights.solve(size="79x79", seed=1, minimal=False).to_json(), []
    answer |= {"optimal": True, "lower_bound": len(answer["presses"])}
    report = check(answer, budget=Budget(on_progress=heard.append))
    assert (heard, report.refuted) == ([], [])
    assert str(report.unchecked[0]) == f"Unconfirmed claim: “{SHORTER}” Checking that would take too long."
    assert "The number of solutions is right." in map(str, report.verified)
    small = json.dumps(lights.solve("001/110").to_json())
    assert fekr("check", "-", "--strict", "--time-limit", 0, stdin=small).code == 3


def test_ctrl_c_hands_in_the_lines_so_far(fekr, ctrl_c_at, monkeypatch):
    monkeypatch.setattr("fekr.core.budget.GRACE_SECONDS", 0)
    lines = "\n".join([json.dumps(lights.solve("110/100/000").to_json())] * 9)
    ctrl_c_at(2)
    result = fekr("check", "-", stdin=lines)
    assert result.code == 130
    assert "on are right.” The check was stopped first." in result.out


def answers_to(options, seeds=range(12)):
    return [lights.solve(seed=seed, **options).to_json() for seed in seeds]


def skip_the_last_batch(patch):
    plain_batches = exhaustive._plain_batches
    patch.setattr(exhaustive, "_BATCH_ENTRIES", 100)

    def batches(coset):
        *others, (_, count) = plain_batches(coset)
        return [*others, (coset.start, count)]

    patch.setattr(exhaustive, "_plain_batches", batches)


def lose_half_the_transform(patch):
    all_weights = exhaustive.walsh.all_weights
    patch.setattr(exhaustive.walsh, "all_weights", lambda *given: all_weights(*given)[: 1 << given[2] - 1])


def overrate_the_levels(patch):
    level = parity_classes._Listing.level.fget
    patch.setattr(lightest, "_A_MOMENT", 0)
    patch.setattr(parity_classes._Listing, "level", property(lambda listing: level(listing) + 6))


def overrate_the_information_sets(patch):
    patch.setattr(lightest, "_search", lambda coset, budget, floor, width: sets(coset, floor, budget))
    sets, list_one = information_sets.search_information_sets, information_sets._Search._list

    def listing(search, chosen, limit):
        listings = list_one(search, chosen, limit)
        chosen.listed += 20
        return listings

    patch.setattr(information_sets._Search, "_list", listing)
    patch.setattr(information_sets._Search, "_descend", lambda search, rounds: None)


def overrate_the_counting_bound(patch):
    patch.setattr(solving, "counting_bound", lambda wiring, need: int(need.sum()))


def drop_a_quiet_pattern(patch):
    search = solving.lightest
    patch.setattr(
        solving, "lightest", lambda coset, *a, **k: search(replace(coset, span=coset.span[1:]), *a, **k)
    )


@pytest.mark.parametrize(
    ("plant", "options"),
    [
        (skip_the_last_batch, {"size": "4x4", "states": 3}),
        (lose_half_the_transform, {"size": "9x9"}),
        (overrate_the_levels, {"size": "19x19"}),
        (overrate_the_information_sets, {"size": "19x19"}),
        (overrate_the_counting_bound, {"size": "5x5"}),
        (drop_a_quiet_pattern, {"size": "4x4", "states": 6}),
    ],
)
def test_a_fault_in_a_search_is_caught_whenever_it_matters(monkeypatch, plant, options):
    honest = answers_to(options)
    plant(monkeypatch)
    faulty = answers_to(options)
    misled = [bad["lower_bound"] > len(good["presses"]) for good, bad in zip(honest, faulty, strict=True)]
    assert any(misled)
    assert [bool(refuted(answer)) for answer in faulty] == misled


def test_a_faulty_search_is_caught_in_a_hint_an_audit_and_a_pack(monkeypatch):
    boards = ["/".join(answer["question"]["board"]) for answer in answers_to({"size": "4x4"})]
    lose_half_the_transform(monkeypatch)
    assert any(SHORTER in refuted(hint(read_position(board)).to_json()) for board in boards)
    assert SHORTER in refuted(lights.audit("\n".join(boards)).to_json())
    pack = lights.generate("4x4", presses=6, count=12, seed=1)
    assert SHORTER in refuted("\n".join(json.dumps(level.to_json()) for level in pack))


def never_meet_in_the_middle(patch):
    meet = repair._meet
    patch.setattr(
        repair,
        "_meet",
        lambda halves, middles, *rest: [] if middles.changes.size else meet(halves, middles, *rest),
    )


@pytest.mark.parametrize(("plant", "side"), [(never_meet_in_the_middle, 19), (lose_half_the_transform, 4)])
def test_a_fault_in_the_search_for_a_repair_is_caught(monkeypatch, plant, side):
    boards = np.random.default_rng(1).integers(2, size=(10, side, side))
    boards = [board for board in boards if not lights.solve(board).solvable]
    honest = [len(lights.solve(board).repair.cells) for board in boards]
    plant(monkeypatch)
    faulty = [lights.solve(board) for board in boards]
    misled = [len(bad.repair.cells) > good for good, bad in zip(honest, faulty, strict=True)]
    assert any(misled)
    assert [bool(refuted(answer.to_json())) for answer in faulty] == misled


def test_a_missed_symmetry_is_caught_in_an_audit_and_a_distinct_pack(monkeypatch):
    monkeypatch.setattr(catalogue, "find_symmetry", lambda *given: None)
    assert "Levels 1 and 3 are alike." in refuted(lights.audit("100/000\n010/000\n000/001").to_json())
    pack = lights.generate("3x3", presses=1, count=4, distinct=True, seed=1)
    assert "No two levels of the pack" in refuted("\n".join(json.dumps(level.to_json()) for level in pack))


@pytest.mark.parametrize(
    "options",
    [
        {"wrap": True},
        {"rules": "knight", "target": "same"},
        {"rules": "row-column", "locked": [1]},
        {"rules": "1: 2 3 / 2: 1 3 / 3: 1 2 / 4: 5 / 5: 6 / 6: 4"},
    ],
)
def test_levels_are_alike_just_when_some_renumbering_shows_it(options):
    boards = random.Random(1).sample(list(product(range(2), repeat=6)), 12)
    levels = [lights.solve(plain.text(board, 3), **options) for board in boards]
    wiring = levels[0].position.wiring
    is_seated = all(button in wiring.reach(button) for button in wiring.buttons)

    def wired(image):
        return sorted(
            (image[at] * is_seated, sorted(image[cell] for cell in wiring.reach(at))) for at in wiring.buttons
        )

    symmetries = [image for image in permutations(range(6)) if wired(image) == wired(range(6))]
    shifts = range(1 + ("target" in options))
    forms = [
        min([board[at] ^ shift for at in image] for image in symmetries for shift in shifts)
        for board in boards
    ]
    for one, other in combinations(range(len(boards)), 2):
        pair = [levels[one].to_json(), levels[other].to_json()]
        audit = {"format": "lights.audit/1", "levels": pair, "symmetries": [], "duplicates": []}
        assert bool(refuted(audit)) == (forms[one] == forms[other])


def test_graphs_that_colours_cannot_tell_apart_are_searched():
    """Every lamp of a ring of six, and of two triangles, has two neighbours."""
    graphs = ["A-B-C-D-E-F-A", "A-B-C-A, D-E-F-D", "A-C-E-B-F-D-A"]
    levels = [lights.solve("111111", graph=graph).to_json() for graph in graphs]
    audit = {"format": "lights.audit/1", "symmetries": [], "duplicates": []}
    assert not refuted(audit | {"levels": levels[:2]})
    assert "Levels 1 and 3 are alike." in refuted(audit | {"levels": levels})


def test_a_repeat_is_compared_with_the_level_that_it_names():
    *earlier, last = (level.to_json() for level in lights.generate("2x2", presses=1, count=5, seed=1))
    assert "not among the answers" in str(check(last).unchecked[0])
    forged = last | {"repeats": last["repeats"] % 4 + 1}
    assert "Level 5 repeats" in refuted("\n".join(map(json.dumps, [*earlier, forged])))
