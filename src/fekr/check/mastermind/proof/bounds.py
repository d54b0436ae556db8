"""Lower bounds on a total, each with its argument. `search` defines the terms."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from fekr.check.effort import batches
from fekr.check.mastermind.proof.positions import Position, Positions
from fekr.check.mastermind.replies import Numbers
from fekr.check.mastermind.splits import class_sizes
from fekr.core.budget import Budget

NEVER = 10**12
"""Stands for the total of secrets that cannot all be found in the guesses left."""

_MOST_TRIED_AS_GUESSES = 40  # Among more secrets, one hardly ever tells the others apart.


class Bound(NamedTuple):
    total: int
    is_exact: bool = False


def quick_bound(positions: Positions, position: Position) -> Bound:
    """Looks at no guess but the secrets themselves, which are always legal.

    The next guess wins at most one secret, and the others take two or more: 2n - 1 in all. Only a secret
    that tells all the others apart reaches that. Without one the bound is 2n, which a secret reaches if it
    leaves just one pair together, and there is a third guess for the second of the pair.
    """
    count = len(position.secrets)
    if position.left < min(count, 2):
        return Bound(NEVER)
    if not 2 < count <= _MOST_TRIED_AS_GUESSES:
        return Bound(2 * count - 1, is_exact=count <= 2)
    theirs = itemgetter(*position.secrets)
    most = max(len(set(theirs(positions.replies_to(guess)))) for guess in theirs(positions.as_guess))
    if most == count:
        return Bound(2 * count - 1, is_exact=True)
    return Bound(2 * count, is_exact=most == count - 1 and position.left >= 3)


class GuessBounds(NamedTuple):
    """For each guess, a bound on the total with that guess next."""

    totals: Numbers
    unevenness: Numbers  # The sum of its squared class sizes. It orders the search, and proves nothing.


def guess_bounds(positions: Positions, position: Position, budget: Budget) -> GuessBounds:
    """Each class totals at least a full tree of its size, branching as widely as any guess does here.

    No later guess branches more widely: fewer secrets give no new reply, and no guess ever becomes legal.
    For the same reason a guess that tells nothing can be left out of any strategy, so it gets `NEVER`.
    """
    count, legal = len(position.secrets), positions.legal(position)
    table = positions.table.take(position.secrets, axis=0).compress(legal, axis=1)
    sizes = [class_sizes(table[:, batch].T) for batch in batches(table.shape[1], count, budget)]
    may_win = (table == positions.win).any(axis=0)
    branches = np.concatenate([np.count_nonzero(rows, axis=1) for rows in sizes]) - may_win
    by_size = full_tree_totals(count, max(1, int(branches.max())), position.left - 1)
    rest = np.concatenate([by_size.take(rows).sum(axis=1) for rows in sizes]) - may_win * by_size[1]
    totals, unevenness = np.full((2, len(legal)), NEVER)
    totals[legal] = np.where(may_win | (branches > 1), count + rest, NEVER)
    unevenness[legal] = np.concatenate([np.einsum("gc,gc->g", rows, rows) for rows in sizes])
    return GuessBounds(totals, unevenness)


@lru_cache(1024)
def full_tree_totals(most: int, branching: int, depth: int) -> Numbers:
    """A bound for 0 to `most` secrets. Each node of a tree wins at most one, so fill it level by level.

    >>> full_tree_totals(7, branching=2, depth=3).tolist()
    [0, 1, 3, 5, 8, 11, 14, 17]
    """
    guesses, level = [0], 1
    while len(guesses) <= most:
        guesses += [level if level <= depth else NEVER] * min(branching ** (level - 1), most)
        level += 1
    return np.cumsum(guesses[: most + 1], dtype=np.int64)
