"""The guesses worth trying in a position. They are filtered by merit, then symmetry, then class sizes."""

from fekr.core.kernels import lean
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.compiled.bounds import count_merits, prepare_rating, rate, size_bound
from fekr.mastermind.strategies.compiled.symmetry import find_symmetries, is_distinct
from fekr.mastermind.strategies.compiled.workspace import EVERY_GUESS, TAKEN, Numbers, Workspace

_GUESS_BITS = 20
_MOST_MERIT_LOST = 4  # A narrow search gains little from guesses further than this behind the best.
_STEPS_TO_RATE = 30  # A step is one pair of codes in the vectorised loop; a pair in `rate` costs this many.


@lean
def shortlist(work: Workspace, secrets: Numbers, depth: int, left: int, limit: int) -> tuple[int, int, int]:
    """Fills `work.ranks`. Returns its length, the position's branching, and a bound for all other guesses.

    Example: for the nine codes of 2 pegs and 3 colours to total less than 22, a guess needs a merit of 6.
    That leaves the six guesses with two colours, and symmetry leaves only 12 of those.
    """
    table, bounds, size = work.table, work.bounds, len(secrets)
    branching, top_merit = count_merits(table, bounds, secrets)
    work.steps[TAKEN] += size * len(bounds.merits)
    bound = max(3 * size - top_merit, size_bound(bounds, size, branching, left))
    if bound >= limit:
        return 0, branching, bound

    merit_needed = 3 * size - limit + 1
    others = limit if merit_needed > 1 else NEVER
    if work.width != EVERY_GUESS:
        merit_needed = max(merit_needed, top_merit - min(work.width, _MOST_MERIT_LOST))
    symmetries = find_symmetries(work.symmetry, table, secrets, work.played[:depth])
    prepare_rating(bounds, size, branching, left)
    count = 0
    for guess in range(len(work.symmetry.codes)):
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
    """A rank is an estimate above a guess's bits, so that one sort orders the guesses."""
    return rank & ((1 << _GUESS_BITS) - 1)
