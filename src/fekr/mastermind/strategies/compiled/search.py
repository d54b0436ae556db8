"""Depth-first branch and bound on sets of secrets. `guessing.search` is its twin in NumPy."""

import numpy as np

from fekr.core.compiling.kernels import kernel, lean
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.compiled.bounds import count_merits, prepare_rating, rate, size_bound
from fekr.mastermind.strategies.compiled.cache import key_of, known_total, remember
from fekr.mastermind.strategies.compiled.classes import CLASS, ROUNDS, bound_classes, rise_asked, split
from fekr.mastermind.strategies.compiled.symmetry import find_symmetries, is_distinct
from fekr.mastermind.strategies.compiled.workspace import (
    ALLOWED,
    TAKEN,
    UNKNOWN,
    Numbers,
    Workspace,
    keep_merits,
)

EVERY_GUESS = 10**9  # The width of a search that proves its answer.

_GUESS_BITS = 20
_MOST_MERIT_LOST = 4  # A narrow search gains little from guesses further than this behind the best.
_STEPS_TO_RATE = 30  # A step is one pair of codes in the vectorised loop; a pair in `rate` costs this many.


@kernel
def least_total(
    work: Workspace, secrets: Numbers, depth: int, left: int, branching: int, limit: int
) -> tuple[int, int]:
    """The least total of the secrets and a guess that reaches it, if that total is below the limit.

    Otherwise a bound that reaches the limit, and `UNKNOWN`; or the exact answer, if it is known anyway.
    `depth` guesses have been played, `left` remain, and `branching` is that of an earlier position.

    A narrow search tries only `work.width` guesses a position: its totals are real, but its bounds prove
    nothing. Once the steps run out, neither the answer nor the cache is valid.

    Its recursive call must have the same types as the call from Python, or Numba cannot load it from disk.

    Example: for the nine codes of 2 pegs and 3 colours, the shortlist is 12 and then 11. The classes of 12
    total 1, 1, 3 and 7, so the limit falls to 9 + 12 = 21. The bounds of 11 already pass that, so 12 is best.
    """
    bound, best = known_total(work, secrets, depth, left, branching)
    if best != UNKNOWN or bound >= limit or work.steps[TAKEN] > work.steps[ALLOWED]:
        return bound, best

    # `lowest` is the least total or bound of any guess so far, starting with those that are not listed.
    count, branching, lowest = shortlist(work, secrets, depth, left, limit)
    grouped, room = np.empty_like(secrets), np.empty(work.table.win, CLASS)
    tries_left = work.width
    for rank in np.sort(work.ranks[:count]):
        guess = work.played[depth] = guess_of(rank)
        steps_before = work.steps[TAKEN]
        classes = room[: split(work, secrets, guess, grouped, room)]
        # Invariant: `total` is the number of secrets plus the bounds of the classes.
        total = len(secrets) + bound_classes(work, grouped, classes, depth + 1, left - 1, branching)
        for turn in range(ROUNDS * len(classes)):
            if total >= limit:
                break
            rise = rise_asked(classes, turn, limit - total)
            if rise > 0:
                part = classes[turn % len(classes)]
                members = grouped[part["start"] : part["start"] + part["size"]]
                found, then = least_total(work, members, depth + 1, left - 1, branching, part["bound"] + rise)
                total += found - part["bound"]
                part["bound"], part["exact"] = found, then != UNKNOWN
        if total < limit:
            limit, best = total, guess
        lowest = min(lowest, total)
        tries_left -= work.steps[TAKEN] > steps_before  # A guess settled by the cache is free.
        if limit <= bound or tries_left == 0 or work.steps[TAKEN] > work.steps[ALLOWED]:
            break

    lowest = min(lowest, NEVER)
    remember(
        work.cache,
        key_of(work.cache, work.demands, secrets, work.played[:depth], left),
        len(secrets),
        lowest,
        best,
    )
    return lowest, best


@lean
def shortlist(work: Workspace, secrets: Numbers, depth: int, left: int, limit: int) -> tuple[int, int, int]:
    """Puts the guesses worth trying in `work.ranks`, filtered by merit, then symmetry, then class sizes.

    Returns their number, the position's branching, and a bound for all other guesses.

    Example: for the nine codes of 2 pegs and 3 colours to total less than 22, a guess needs a merit of 6.
    That leaves the six guesses with two colours, and symmetry leaves only 12 of those.
    """
    table, bounds, size = work.table, work.bounds, len(secrets)
    branching, top_merit = count_merits(table, work.demands, bounds, secrets, work.played[:depth])
    work.steps[TAKEN] += size * len(bounds.merits)
    bound = max(3 * size - top_merit, size_bound(bounds, size, branching, left))
    if bound >= limit:
        return 0, branching, bound

    merit_needed = max(3 * size - limit + 1, 1)
    others = limit if merit_needed > 1 else NEVER  # A guess dropped for its merit totals at least the limit.
    if work.width != EVERY_GUESS:
        merit_needed = max(merit_needed, top_merit - min(work.width, _MOST_MERIT_LOST))
    if depth == 0:
        keep_merits(bounds.merits, work.openings)
    symmetries = find_symmetries(work.symmetry, table, secrets, work.played[:depth])
    prepare_rating(bounds, size, branching, left)
    count = 0
    for guess in range(table.guesses):
        if bounds.merits[guess] >= merit_needed and is_distinct(work.symmetry, symmetries, guess):
            work.steps[TAKEN] += _STEPS_TO_RATE * (size + table.win)
            bound, estimate = rate(table, bounds, secrets, guess)
            if bound < limit:
                work.ranks[count] = estimate << _GUESS_BITS | guess
                count += 1
            else:
                others = min(others, bound)
    return count, branching, others


@lean
def guess_of(rank: int) -> int:
    """A rank holds a guess in its low bits and its estimate above them, so one sort orders the guesses."""
    return rank & ((1 << _GUESS_BITS) - 1)
