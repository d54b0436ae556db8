"""Lower bounds on a total, from the cheapest to the sharpest. `left` is the number of guesses left."""

from functools import lru_cache

import numpy as np

from fekr.core.compiling.kernels import bit_count, lean
from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.strategies.compiled.demands import clear_illegal
from fekr.mastermind.strategies.compiled.workspace import (
    UNKNOWN,
    Bounds,
    Counts,
    Demands,
    Masks,
    Numbers,
    Table,
    fill,
)

_ESTIMATE_UNIT = 64
_REPLIES_A_MASK = 31
_REPLY_BITS = 2**_REPLIES_A_MASK - 1


def make_bounds(table: Table) -> Bounds:
    secrets, guesses = table.replies.shape
    return Bounds(
        by_size=_size_table(secrets, table.win),
        estimates=size_estimates(secrets, table.win),
        seen=np.zeros(guesses, np.uint32),
        merits=np.zeros(guesses, table.replies.dtype),
        by_class=np.zeros(secrets + 1, np.int64),
        sizes=np.zeros(table.win + 1, np.int64),
        stamps=np.zeros(table.win + 2, np.int64),
    )


@lru_cache(maxsize=64)
def _size_table(most: int, win: int) -> Numbers:
    return np.array([size_bounds(most, branching) for branching in range(win + 1)])


def size_estimates(most: int, win: int) -> Numbers:
    """Likely totals in fixed point, if a good guess makes half as many classes as there are replies."""
    counts = np.arange(most + 1)
    likely = counts * (1 + np.log(np.maximum(counts, 1)) / np.log(1 + win / 2))
    return np.array(np.rint(_ESTIMATE_UNIT * np.maximum(likely, 2 * counts - 1)), np.int64)


@lean
def size_bound(bounds: Bounds, count: int, branching: int, left: int) -> int:
    """The entry of `size_bounds`, or `NEVER` if even that ideal tree is deeper than the guesses left.

    Example: with a branching of 2, four secrets total at least 1 + 2 + 2 + 3 = 8, and need three guesses.
    """
    bound: int = bounds.by_size[branching, count]
    return NEVER if count and bound - bounds.by_size[branching, count - 1] > left else bound


@lean
def member_bound(table: Table, stamps: Numbers, secrets: Numbers, left: int) -> tuple[int, int]:
    """A bound from trying only the secrets, which are always legal, and the guess if it is the exact total.

    Only a secret that tells all the others apart totals 2n - 1. Failing that, the bound is 2n, which a secret
    that leaves a single pair reaches. A reply is marked as seen by stamping it with the number of the trial,
    so that `stamps` never needs clearing.

    Example: among 11, 13, 22 and 32, the guess 13 gets 1,0, the win, 0,0 and 0,1. So the total is 7.
    """
    count, runner_up = len(secrets), UNKNOWN
    for member in secrets:
        stamps[-1] += 1
        guess, trial, clashes = np.uint64(table.as_guess[member]), stamps[-1], 0
        for secret in secrets:
            reply = table.replies[np.uint64(secret), guess]
            clashes += stamps[reply] == trial
            stamps[reply] = trial
            if clashes > 1:
                break
        if clashes == 0:
            return 2 * count - 1, table.as_guess[member]
        if clashes == 1 and left > 2:
            runner_up = table.as_guess[member]
    return 2 * count, runner_up


@lean
def count_merits(
    table: Table, demands: Demands, bounds: Bounds, secrets: Numbers, played: Numbers
) -> tuple[int, int]:
    """Fills `bounds.merits`, with 0 for an illegal guess. Returns the branching and the highest merit.

    Example: among the nine codes of 2 pegs and 3 colours, 12 makes four classes and may win. Its merit is 6,
    so it totals at least 27 - 6 = 21. The guess 11 makes two and may win, so it totals at least 23.
    """
    merits, seen = bounds.merits, bounds.seen
    fill(merits, 0)
    for lowest in range(0, table.win + 1, _REPLIES_A_MASK):
        _mark_replies(table, secrets, lowest, seen)
        for guess in range(len(merits)):
            merits[guess] += bit_count(np.uint32(seen[guess] & _REPLY_BITS))
    clear_illegal(demands, secrets[0], played, merits)
    for secret in secrets:
        merits[table.as_guess[secret]] -= 1
    branching = _highest(merits)  # The win counts for nothing here, and twice in a merit.
    for secret in secrets:
        merits[table.as_guess[secret]] += 2
    return branching, _highest(merits)


@lean
def _mark_replies(table: Table, secrets: Numbers, lowest: int, seen: Masks) -> None:
    """The hottest loop. It runs across guesses, so that it is vectorised, and takes four secrets a pass."""
    fill(seen, 0)
    last = len(secrets) - 1
    for index in range(0, len(secrets), 4):
        a, b = table.replies[secrets[index]], table.replies[secrets[min(index + 1, last)]]
        c, d = table.replies[secrets[min(index + 2, last)]], table.replies[secrets[min(index + 3, last)]]
        if table.win < _REPLIES_A_MASK:  # A third quicker.
            for guess in range(len(seen)):
                seen[guess] |= _bit(a[guess]) | _bit(b[guess]) | _bit(c[guess]) | _bit(d[guess])
        else:
            for guess in range(len(seen)):
                seen[guess] |= (
                    _bit_from(lowest, a[guess])
                    | _bit_from(lowest, b[guess])
                    | _bit_from(lowest, c[guess])
                    | _bit_from(lowest, d[guess])
                )


@lean
def _bit(reply: int) -> int:
    """The mask changes no reply, but shows the compiler that the shift stays within the word."""
    return 1 << (reply & 31)


@lean
def _bit_from(lowest: int, reply: int) -> np.uint32:
    """A mask holds the replies from `lowest` on. Those that it has no room for share its spare top bit."""
    return np.uint32(1 << min(np.uint32(reply - lowest), np.uint32(_REPLIES_A_MASK)))


@lean
def _highest(merits: Counts) -> int:
    highest = merits[0]
    for index in range(len(merits)):
        highest = max(highest, merits[index])
    return int(np.int64(highest))  # In a kernel, `int` alone would leave it a byte.


@lean
def class_sizes(table: Table, sizes: Numbers, secrets: Numbers, guess: int) -> None:
    fill(sizes, 0)
    for secret in secrets:
        sizes[table.replies[secret, guess]] += 1


@lean
def prepare_rating(bounds: Bounds, count: int, branching: int, left: int) -> None:
    """Prepares `rate` for a position. A guess that leaves all the secrets in one class is useless."""
    for size in range(count):
        bounds.by_class[size] = size_bound(bounds, size, branching, left - 1)
    bounds.by_class[count] = NEVER


@lean
def rate(table: Table, bounds: Bounds, secrets: Numbers, guess: int) -> tuple[int, int]:
    """A guess's bound and its estimate, from the sizes of its classes.

    Example: 11 splits the nine codes of 2 pegs and 3 colours into the win and two classes of four. With a
    branching of 4, each class totals at least 7, so the bound is 9 + 7 + 7 = 23.
    """
    class_sizes(table, bounds.sizes, secrets, guess)
    bound, estimate = len(secrets), 0
    for reply in range(table.win):
        size = np.uint64(bounds.sizes[reply])  # Unsigned, so that Numba does not test for a negative index.
        bound += bounds.by_class[size]
        estimate += bounds.estimates[size]
    return bound, estimate
