"""Each search against a plain list of all the vectors, and against the others."""

from math import inf

import numpy as np
import pytest

from fekr.core.budget import Budget
from fekr.lights.algebra.linear import echelon
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.assembly import read_position
from fekr.lights.search import exhaustive, large_classes, parity_classes
from fekr.lights.search import lightest as chooser
from fekr.lights.search.coset import Coset
from fekr.lights.search.information_sets import search_information_sets


def random_coset(seed):
    random = np.random.default_rng(seed)
    modulus = int(random.choice([2, 2, 3, 4, 6, 8, 9]))
    shape = random.integers(1, {2: 11, 3: 7}.get(modulus, 5)), random.integers(4, 30)
    rows = random.integers(modulus, size=shape, dtype=np.uint8) * (random.random(shape) < random.random())
    rows[0, 0] = 1
    start = random.integers(modulus, size=shape[1], dtype=np.uint8)
    multipliers = np.indices([modulus] * shape[0]).reshape(shape[0], -1).T
    vectors = {tuple(vector) for vector in ((start + multipliers @ rows) % modulus).tolist()}
    return Coset(start, echelon(rows, modulus, Budget()), 1 if seed % 3 == 0 else modulus - 1), vectors


def classic_coset(size, seed):
    goal = read_position(size=size)
    start = np.random.default_rng(seed).integers(2, size=goal.wiring.slots, dtype=np.uint8)
    return Coset(start, find_solutions(goal.wiring, goal.need, Budget()).quiet(), 1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(80))
def test_searches_find_the_lightest_vector(seed, monkeypatch):
    monkeypatch.setattr(exhaustive, "_WALSH_ROWS", 4)
    monkeypatch.setattr(exhaustive, "_BATCH_ENTRIES", 20_000)
    monkeypatch.setattr(chooser, "_A_MOMENT", 0)
    coset, vectors = random_coset(seed)
    least = min(sum(min(entry, coset.heaviest) for entry in vector) for vector in vectors)
    assert coset.span.count == len(vectors)
    for found in (
        exhaustive.weigh_all(coset, Budget()),
        search_information_sets(coset, 0, Budget()),
        chooser.lightest(coset, Budget()),
    ):
        assert (found.weight, found.bound, coset.weight(found.vector)) == (least, least, least)
        assert tuple(found.vector.tolist()) in vectors
    for steps in (0, 3e5, 1e6, 3e6):
        stopped = chooser.lightest(coset, Budget().share(steps=steps))
        assert stopped.bound <= least <= stopped.weight == coset.weight(stopped.vector)


@pytest.mark.slow
@pytest.mark.parametrize("compiled", [False, True])
@pytest.mark.parametrize(
    "size", [(4, 4), (5, 5), (9, 9), (16, 16), (19, 19), (23, 23), (30, 30), (9, 19), (14, 9)]
)
def test_parity_classes_agree_with_weighing_every_solution(size, compiled, monkeypatch):
    monkeypatch.setattr(parity_classes, "LARGEST_TABLE_RANK", -1 if compiled else 24)
    for seed in range(3):
        coset = classic_coset(size, seed)
        least = exhaustive.weigh_all(coset, Budget()).weight
        colours = parity_classes.split_by_colour(coset, size[1], Budget())
        found = parity_classes.search_parity_classes(coset, colours, Budget())
        assert (found.weight, found.bound, coset.weight(found.vector)) == (least, least, least)
        stopped = parity_classes.search_parity_classes(coset, colours, Budget().share(steps=5e5))
        assert stopped.bound <= least <= stopped.weight


@pytest.mark.slow
@pytest.mark.parametrize("length", [50, 20_000])
def test_short_tails_never_claim_too_much(length, monkeypatch):
    coset = classic_coset((39, 39), seed=1)
    colours = parity_classes.split_by_colour(coset, 39, Budget())
    least = parity_classes.search_parity_classes(coset, colours, Budget()).weight
    monkeypatch.setattr(parity_classes, "LARGEST_TABLE_RANK", -1)
    monkeypatch.setattr(large_classes, "TAIL_LENGTH", length)
    found = parity_classes.search_parity_classes(coset, colours, Budget())
    assert found.bound <= least <= found.weight
    assert found.proven == (length == 20_000)


@pytest.mark.slow
def test_the_compiled_tail_is_the_light_end_of_the_whole_table(monkeypatch):
    monkeypatch.setattr(large_classes, "TAIL_LENGTH", 5000)
    monkeypatch.setattr(large_classes, "_BLOCKS_A_CALL", 2)
    coset = classic_coset((61, 61), seed=0)
    parity_class = parity_classes.split_by_colour(coset, 61, Budget())[0][0]
    whole, tail = (
        parity_class.whole_table(coset.start, Budget()),
        large_classes.light_tail(parity_class, coset.start, Budget()),
    )
    assert min(whole.counts) < tail.ceiling < inf
    assert tail.counts == {weight: count for weight, count in whole.counts.items() if weight <= tail.ceiling}
    assert all(sorted(tail.at(weight)) == sorted(whole.at(weight)) for weight in tail.counts)
