"""Each pruning rule, on its own, against the true totals of small positions."""

import numpy as np
import pytest

from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.strategies.compiled import bounds, cache, symmetry
from fekr.mastermind.strategies.compiled.classes import CLASS, ROUNDS, rise_asked
from fekr.mastermind.strategies.compiled.search import guess_of, shortlist
from fekr.mastermind.strategies.compiled.workspace import UNKNOWN
from fekr.mastermind.strategies.solver import UnfinishedError
from tests.mastermind.strategies.exhaustive import UNLIMITED, Position, game, positions

pytestmark = pytest.mark.slow

guesses_left = pytest.mark.parametrize("left", [2, 3, 4, UNLIMITED])


def widest_split(position, secrets):
    return max(len(position.game.classes(secrets, guess)) for guess in position.game.everything)


@guesses_left
def test_the_size_bound_is_never_above_the_total(left):
    for position in positions():
        branching = widest_split(position, position.secrets)
        bound = bounds.size_bound(position.solver().work.bounds, len(position.secrets), branching, left)
        assert bound <= position.total(left)


def test_the_size_bound_fills_a_tree_level_by_level():
    assert size_bounds(8, branching=2).tolist() == [0, 1, 3, 5, 8, 11, 14, 17, 21]


@guesses_left
def test_a_member_settles_a_position_only_with_its_true_total(left):
    settled = 0
    for position in positions():
        work = position.solver().work
        bound, guess = bounds.member_bound(work.table, work.bounds.stamps, position.rows, left)
        assert bound <= position.total(left)
        if guess != UNKNOWN:
            assert bound == position.total(left) == position.total_after(guess, left)
            settled += 1
    assert settled


def test_merits_count_classes_and_bound_each_guess():
    for position in positions():
        work, secrets = position.solver().work, position.secrets
        branching, top = bounds.count_merits(
            work.table, work.demands, work.bounds, position.rows, work.played[:0]
        )
        merits = work.bounds.merits[: len(position.game.codes)].tolist()
        assert branching == widest_split(position, secrets)
        assert top == max(merits)
        for guess, merit in enumerate(merits):
            assert 3 * len(secrets) - merit <= position.total_after(guess)
            assert merit == len(position.game.classes(secrets, guess)) + 2 * (guess in secrets)


@guesses_left
def test_the_bound_of_a_guess_is_never_above_its_total(left):
    for position in positions():
        work = position.solver().work
        bounds.prepare_rating(
            work.bounds, len(position.secrets), widest_split(position, position.secrets), left
        )
        for guess in position.useful_guesses():
            bound, _ = bounds.rate(work.table, work.bounds, position.rows, guess)
            assert min(bound, NEVER) <= position.total_after(guess, left)


def kept_by_symmetry(position):
    work, played = position.solver().work, np.array(position.played, np.int64)
    count = symmetry.find_symmetries(work.symmetry, work.table, position.rows, played)
    return [one for one in position.game.everything if symmetry.is_distinct(work.symmetry, count, one)]


def test_symmetry_keeps_the_first_guess_of_every_total_and_shape():
    def firsts(position, guesses):
        shapes = (sorted(map(len, position.game.classes(position.secrets, one))) for one in guesses)
        kinds = [(position.total_after(one), *shape) for one, shape in zip(guesses, shapes, strict=True)]
        return {kind: guesses[kinds.index(kind)] for kind in kinds}

    for position in positions():
        assert firsts(position, kept_by_symmetry(position)) == firsts(position, position.game.everything)


def test_symmetry_leaves_one_opening_of_each_kind():
    small = game(4, 4, True)
    kept = kept_by_symmetry(Position(small, (), small.everything))
    assert ["".join(map(str, small.codes[guess])) for guess in kept] == [
        "0000",
        "0001",
        "0011",
        "0012",
        "0123",
    ]


@guesses_left
def test_the_shortlist_keeps_a_best_guess_or_returns_a_true_bound(left):
    for position in positions():
        solver, total = position.solver(), position.total(left)
        work, depth = solver.work, len(position.played)
        work.played[:depth] = position.played
        for limit in (total - 1, total, min(total + 1, NEVER)):
            count, _, others = shortlist(work, position.rows, depth, left, limit)
            listed = [position.total_after(guess_of(rank), left) for rank in work.ranks[:count]]
            assert others >= limit
            assert min(others, NEVER, *listed) <= total


@guesses_left
@pytest.mark.parametrize("buckets", [1, 4, 4096])
def test_the_size_of_the_cache_changes_no_total(left, buckets):
    for position in positions():
        solver = position.solver(left)
        entries = np.zeros((buckets, 2), solver.work.cache.entries.dtype)
        solver.work = solver.work._replace(cache=solver.work.cache._replace(entries=entries))
        total, guess = solver.least_total()
        assert total == position.total(left)
        if total < NEVER:
            assert position.total_after(guess, left) == solver.tree().total() == total


def test_the_cache_tells_sets_and_guesses_left_apart():
    work, secrets = positions()[1].solver().work, np.array([1, 2, 3, 4])
    store = work.cache

    def key(secrets, left):
        return cache.key_of(store, work.demands, secrets, work.played[:0], left)

    cache.remember(store, key(secrets, 4), 4, 9, 7)
    assert cache.recall(store, key(secrets, UNLIMITED)) == (9, 7)
    assert cache.recall(store, key(secrets, 3)) == (0, UNKNOWN)
    assert cache.recall(store, key(np.array([1, 2, 3, 5]), 4)) == (0, UNKNOWN)
    low, high = key(secrets, 4)
    assert cache.recall(store, (low, high ^ 1)) == (0, UNKNOWN)


@guesses_left
def test_rising_limits_give_true_bounds_and_then_the_total(left):
    """One solver answers them all, so each answer builds on the bounds that the earlier ones cached."""
    for position in positions():
        solver, total = position.solver(left), position.total(left)
        for limit in range(2 * len(position.secrets), 4 * len(position.secrets) + 2):
            found, _ = solver.least_total(limit)
            assert found == total if total < limit else limit <= found <= total


def test_sharing_a_gap_ends_by_asking_each_open_class_for_all_of_it():
    classes = np.array([(0, 3, 5, True), (3, 10, 20, False), (13, 200, 500, False)], CLASS)
    demands = [rise_asked(classes, turn, 30) for turn in range(ROUNDS * len(classes))]
    assert demands == [0, 1, 0, 0, 3, 30, 0, 30, 30]


def test_the_total_of_a_given_guess():
    for position in positions()[::3]:
        solver = position.solver()
        for guess in position.game.everything[::7]:
            assert solver.total_after(guess) == position.total_after(guess)


@pytest.mark.parametrize("width", [1, 3])
def test_a_narrow_search_gives_the_total_of_a_real_tree(width):
    for position in positions():
        solver = position.solver(width=width)
        assert solver.least_total()[0] == solver.tree().total() >= position.total()


def test_a_search_out_of_steps_gives_no_answer():
    with pytest.raises(UnfinishedError):
        positions()[2].solver(steps=100).least_total()
