"""Depth-first branch and bound on sets of secrets."""

import numpy as np

from fekr.core.kernels import kernel
from fekr.mastermind.strategies.compiled.cache import key_of, remember
from fekr.mastermind.strategies.compiled.classes import CLASS, ROUNDS, demand, known_total, set_floors, split
from fekr.mastermind.strategies.compiled.shortlist import guess_of, shortlist
from fekr.mastermind.strategies.compiled.workspace import ALLOWED, NEVER, TAKEN, UNKNOWN, Numbers, Workspace


@kernel
def least_total(
    work: Workspace, secrets: Numbers, depth: int, left: int, fan: int, limit: int
) -> tuple[int, int]:
    """The least total of the secrets and a guess that reaches it, if that total is below the limit.

    Otherwise a floor that reaches the limit, and `UNKNOWN`; or the exact answer, if it is known anyway.
    `depth` guesses have been played, `left` remain, and `fan` is that of an earlier position.

    A narrow search speaks only of the guesses it tried: its totals are real, but its floors prove nothing.
    Once the steps run out, neither the answer nor the cache means anything.

    It must call itself with the very types that Python gives it: Numba cannot load it from disk otherwise.
    """
    floor, best = known_total(work, secrets, left, fan)
    if best != UNKNOWN or floor >= limit or work.meter[TAKEN] > work.meter[ALLOWED]:
        return floor, best

    count, fan, lowest = shortlist(work, secrets, depth, left, limit)
    grouped, room = np.empty_like(secrets), np.empty(work.table.win, CLASS)
    tries_left = work.width
    for rank in np.sort(work.ranks[:count]):
        guess = work.played[depth] = guess_of(rank)
        steps_before = work.meter[TAKEN]
        classes = room[: split(work, secrets, guess, grouped, room)]
        # The invariant: `total` is the number of secrets plus the floors of the classes.
        total = len(secrets) + set_floors(work, grouped, classes, left - 1, fan)
        for turn in range(ROUNDS * len(classes)):
            if total >= limit:
                break
            rise = demand(classes, turn, limit - total)
            if rise > 0:
                part = classes[turn % len(classes)]
                members = grouped[part["start"] : part["start"] + part["size"]]
                found, then = least_total(work, members, depth + 1, left - 1, fan, part["floor"] + rise)
                total += found - part["floor"]
                part["floor"], part["exact"] = found, then != UNKNOWN
        if total < limit:
            limit, best = total, guess
        lowest = min(lowest, total)
        tries_left -= work.meter[TAKEN] > steps_before  # A guess that repeats an earlier split is free.
        if limit <= floor or tries_left == 0 or work.meter[TAKEN] > work.meter[ALLOWED]:
            break

    lowest = min(lowest, NEVER)
    remember(work.cache, key_of(work.cache, secrets, left), len(secrets), lowest, best)
    return lowest, best
