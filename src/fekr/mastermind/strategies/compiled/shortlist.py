"""The guesses worth trying in a position: each test is dearer than the last, and sees fewer guesses."""

from fekr.core.kernels import lean
from fekr.mastermind.strategies.compiled.bounds import count_merits, price_classes, rate, size_floor
from fekr.mastermind.strategies.compiled.symmetry import find_symmetries, is_first_of_its_kind
from fekr.mastermind.strategies.compiled.workspace import EVERY_GUESS, NEVER, TAKEN, Numbers, Workspace

_GUESS_BITS = 20
_MOST_MERIT_LOST = 4  # A narrow search gains little from guesses further than this behind the best.
_STEPS_TO_RATE = 30  # A step is one pair of codes in the vectorised loop; a pair in `rate` costs this many.


@lean
def shortlist(work: Workspace, secrets: Numbers, depth: int, left: int, limit: int) -> tuple[int, int, int]:
    """Put the guesses that may beat the limit in `work.ranks`.

    Returns their number, the position's fan, and a floor for all the other guesses.
    """
    table, bounds, size = work.table, work.bounds, len(secrets)
    fan, top_merit = count_merits(table, bounds, secrets)
    work.meter[TAKEN] += size * len(bounds.merits)
    floor = max(3 * size - top_merit, size_floor(bounds, size, fan, left))
    if floor >= limit:
        return 0, fan, floor

    merit_needed = 3 * size - limit + 1
    others = limit if merit_needed > 1 else NEVER
    if work.width != EVERY_GUESS:
        merit_needed = max(merit_needed, top_merit - min(work.width, _MOST_MERIT_LOST))
    symmetries = find_symmetries(work.symmetry, table, secrets, work.played[:depth])
    price_classes(bounds, size, fan, left)
    count = 0
    for guess in range(len(work.symmetry.codes)):
        if bounds.merits[guess] >= merit_needed and is_first_of_its_kind(work.symmetry, symmetries, guess):
            work.meter[TAKEN] += _STEPS_TO_RATE * (size + table.win)
            floor, estimate = rate(table, bounds, secrets, guess)
            if floor < limit:
                work.ranks[count] = estimate << _GUESS_BITS | guess
                count += 1
            else:
                others = min(others, floor)
    return count, fan, others


@lean
def guess_of(rank: int) -> int:
    """Ranks sort by the estimate, and then by the guess, which is in their low bits."""
    return rank & ((1 << _GUESS_BITS) - 1)
