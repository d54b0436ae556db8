"""Lower bounds on a total, from the cheapest to the sharpest.

A position's fan is the most classes into which any guess splits the secrets that it does not win.
No later position has a wider fan, since taking secrets away never adds a class.
"""

import numpy as np

from fekr.core.kernels import bit_count, lean
from fekr.mastermind.strategies.compiled.workspace import NEVER, UNKNOWN, Bounds, Bytes, Numbers, Table, Words

_ESTIMATE_UNIT = 64


def make_bounds(table: Table) -> Bounds:
    secrets, guesses = table.replies.shape
    return Bounds(
        floors=np.array([floors(secrets, fan) for fan in range(table.win + 1)]),
        estimates=estimates(secrets, table.win),
        seen=np.zeros(guesses, np.uint32 if table.win < 32 else np.uint64),  # Narrower is twice as fast.
        merits=np.zeros(guesses, np.uint8),
        class_floors=np.zeros(secrets + 1, np.int64),
        sizes=np.zeros(table.win + 1, np.int64),
    )


def floors(most: int, fan: int) -> Numbers:
    """The totals of 0 to `most` secrets in a full tree, which wins one, then `fan`, then `fan` squared."""
    counts = np.arange(most + 1)
    floors, found, level = np.zeros_like(counts), 0, 1
    while found < most:
        floors += np.maximum(counts - found, 0)
        found, level = found + level, level * max(fan, 1)
    return floors


def estimates(most: int, win: int) -> Numbers:
    """Likely totals, in fixed point: a good guess splits about half as many ways as there are replies."""
    counts = np.arange(most + 1)
    likely = counts * (1 + np.log(np.maximum(counts, 1)) / np.log(1 + win / 2))
    return np.array(np.rint(_ESTIMATE_UNIT * np.maximum(likely, 2 * counts - 1)), np.int64)


@lean
def size_floor(bounds: Bounds, count: int, fan: int, left: int) -> int:
    """The bound that needs only the number of secrets. Its last step is the depth of the last secret."""
    floor: int = bounds.floors[fan, count]
    return NEVER if count and floor - bounds.floors[fan, count - 1] > left else floor


@lean
def member_floor(table: Table, secrets: Numbers, left: int) -> tuple[int, int]:
    """The bound from guessing one of the secrets, and the guess if it is exact.

    Only a secret that tells all the others apart reaches 2n - 1. Failing that, one that leaves a single pair
    reaches 2n, which nothing beats.
    """
    count, runner_up = len(secrets), UNKNOWN
    for member in secrets:
        seen, clashes = 0, 0
        for secret in secrets:
            reply = table.replies[member, table.as_guess[secret]]
            clashes += (seen >> reply) & 1
            seen |= 1 << reply
            if clashes > 1:
                break
        if clashes == 0:
            return 2 * count - 1, table.as_guess[member]
        if clashes == 1 and left > 2:
            runner_up = table.as_guess[member]
    return 2 * count, runner_up


@lean
def count_merits(table: Table, bounds: Bounds, secrets: Numbers) -> tuple[int, int]:
    """Give each guess a point for each class, and two for a win. Returns the fan and the highest merit.

    A guess totals at least 3n less its merit: only a win takes one guess, and one secret a class two.
    """
    merits, seen = bounds.merits, bounds.seen
    _mark_replies(table, secrets, seen)
    for guess in range(len(merits)):
        merits[guess] = bit_count(seen[guess])
    for secret in secrets:
        merits[table.as_guess[secret]] -= 1
    fan = _highest(merits)
    for secret in secrets:
        merits[table.as_guess[secret]] += 2
    return fan, _highest(merits)


@lean
def _mark_replies(table: Table, secrets: Numbers, seen: Words) -> None:
    """The hottest loop. It runs across guesses, so that it is vectorised, and takes four secrets a pass."""
    for guess in range(len(seen)):
        seen[guess] = 0
    last, bits = len(secrets) - 1, np.iinfo(seen.dtype).bits
    for index in range(0, len(secrets), 4):
        a, b = table.replies[secrets[index]], table.replies[secrets[min(index + 1, last)]]
        c, d = table.replies[secrets[min(index + 2, last)]], table.replies[secrets[min(index + 3, last)]]
        for guess in range(len(seen)):
            seen[guess] |= (
                _bit(a[guess], bits) | _bit(b[guess], bits) | _bit(c[guess], bits) | _bit(d[guess], bits)
            )


@lean
def _bit(reply: int, bits: int) -> int:
    """The mask changes no reply, but shows the compiler that the shift stays within the word."""
    return 1 << (reply & (bits - 1))


@lean
def _highest(merits: Bytes) -> int:
    highest = np.uint8(0)
    for index in range(len(merits)):
        highest = max(highest, merits[index])
    return int(np.int64(highest))  # In a kernel, `int` alone would leave it a byte.


@lean
def count_classes(table: Table, sizes: Numbers, secrets: Numbers, guess: int) -> None:
    for reply in range(len(sizes)):
        sizes[reply] = 0
    for secret in secrets:
        sizes[table.replies[secret, guess]] += 1


@lean
def price_classes(bounds: Bounds, count: int, fan: int, left: int) -> None:
    """Prepare `rate` for a position. A guess that leaves all its secrets in one class is never needed."""
    for size in range(count):
        bounds.class_floors[size] = size_floor(bounds, size, fan, left - 1)
    bounds.class_floors[count] = NEVER


@lean
def rate(table: Table, bounds: Bounds, secrets: Numbers, guess: int) -> tuple[int, int]:
    """A guess's floor and its estimate, from the sizes of its classes."""
    count_classes(table, bounds.sizes, secrets, guess)
    floor, estimate = len(secrets), 0
    for reply in range(table.win):
        size = np.uint64(bounds.sizes[reply])  # Unsigned, to spare the test for a negative index.
        floor += bounds.class_floors[size]
        estimate += bounds.estimates[size]
    return floor, estimate
