"""Depth-first branch and bound on sets of secrets. `guessing.search` is its twin in NumPy."""

import numpy as np

from fekr.core.kernels import kernel
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.compiled.cache import key_of, remember
from fekr.mastermind.strategies.compiled.classes import (
    CLASS,
    ROUNDS,
    bound_classes,
    demand,
    known_total,
    split,
)
from fekr.mastermind.strategies.compiled.shortlist import guess_of, shortlist
from fekr.mastermind.strategies.compiled.workspace import ALLOWED, TAKEN, UNKNOWN, Numbers, Workspace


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
    bound, best = known_total(work, secrets, left, branching)
    if best != UNKNOWN or bound >= limit or work.steps[TAKEN] > work.steps[ALLOWED]:
        return bound, best

    count, branching, lowest = shortlist(work, secrets, depth, left, limit)
    grouped, room = np.empty_like(secrets), np.empty(work.table.win, CLASS)
    tries_left = work.width
    for rank in np.sort(work.ranks[:count]):
        guess = work.played[depth] = guess_of(rank)
        steps_before = work.steps[TAKEN]
        classes = room[: split(work, secrets, guess, grouped, room)]
        # Invariant: `total` is the number of secrets plus the bounds of the classes.
        total = len(secrets) + bound_classes(work, grouped, classes, left - 1, branching)
        for turn in range(ROUNDS * len(classes)):
            if total >= limit:
                break
            rise = demand(classes, turn, limit - total)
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
    remember(work.cache, key_of(work.cache, secrets, left), len(secrets), lowest, best)
    return lowest, best
