"""A transposition table: the totals and bounds of sets of secrets that the search has met before.

A set's key is the XOR of a random 128-bit key for each secret (Zobrist hashing). Two given sets collide with
probability 2**-128, and a proof of optimality assumes that none do. Dropping an entry only costs time.
A total also depends on the guesses left and on what hard mode demands, so those have keys too.

Example: a total stored for four secrets with 4 guesses left is found again with 9 left, but not with 3.
"""

from typing import TypeAlias

import numpy as np

from fekr.core.compiling.kernels import lean
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.compiled.bounds import member_bound, size_bound
from fekr.mastermind.strategies.compiled.demands import is_demanded
from fekr.mastermind.strategies.compiled.workspace import UNKNOWN, Cache, Demands, Numbers, Workspace

Key: TypeAlias = tuple[int, int]

_ENTRY = np.dtype([("low", "i8"), ("high", "i8"), ("total", "i4"), ("guess", "i4"), ("count", "i8")])
_PAIRS_AN_ENTRY = 16  # Clearing a larger cache would cost small positions more than it saves them.
_MOST_BITS = 22


def make_cache(secrets: int, guesses: int, facts: int) -> Cache:
    keys = np.random.default_rng(0).integers(-(2**63), 2**63, (2 * (secrets + 1) + facts, 2))
    secret_keys, depth_keys, fact_keys = np.split(keys, [secrets + 1, 2 * (secrets + 1)])
    bits = min((secrets * guesses // _PAIRS_AN_ENTRY + 1).bit_length(), _MOST_BITS)
    return Cache(secret_keys, depth_keys, fact_keys, entries=np.zeros((2**bits // 2, 2), _ENTRY))


@lean
def key_of(cache: Cache, demands: Demands, secrets: Numbers, played: Numbers, left: int) -> Key:
    """Of the guesses left, n secrets never need more than n."""
    usable = min(left, len(secrets))
    low, high = cache.depth_keys[usable, 0], cache.depth_keys[usable, 1]
    for secret in secrets:
        low ^= cache.secret_keys[secret, 0]
        high ^= cache.secret_keys[secret, 1]
    for fact in demands.facts[secrets[0]]:
        if is_demanded(demands.holds, fact, played):
            low ^= cache.fact_keys[fact, 0]
            high ^= cache.fact_keys[fact, 1]
    return low, high


@lean
def recall(cache: Cache, key: Key) -> tuple[int, int]:
    """The total and its guess, or a bound and `UNKNOWN`."""
    bucket = cache.entries[key[0] & (len(cache.entries) - 1)]
    for slot in range(2):
        entry = bucket[slot]
        if entry["low"] == key[0] and entry["high"] == key[1]:
            return int(entry["total"]), int(entry["guess"])
    return 0, UNKNOWN


@lean
def remember(cache: Cache, key: Key, count: int, total: int, guess: int) -> None:
    """A bucket has two slots: one for its largest set, the slowest to solve again, and one for its latest."""
    bucket = cache.entries[key[0] & (len(cache.entries) - 1)]
    entry = bucket[0 if count >= bucket[0]["count"] else 1]
    entry["low"], entry["high"] = key
    entry["total"], entry["guess"], entry["count"] = total, guess, count


@lean
def known_total(work: Workspace, secrets: Numbers, depth: int, left: int, branching: int) -> tuple[int, int]:
    """What is known without scanning every guess: the total and its guess, or a bound and `UNKNOWN`.

    Example: 11, 13, 22 and 32 total 7 with the guess 13, by `member_bound`. With one guess left, `NEVER`.
    """
    count = len(secrets)
    bound = size_bound(work.bounds, count, branching, left)
    if bound == NEVER:
        return NEVER, UNKNOWN
    if count <= 2:
        return bound, work.table.as_guess[secrets[0]]
    if bound <= 2 * count:
        bound, guess = member_bound(work.table, work.bounds.stamps, secrets, left)
        if guess != UNKNOWN:
            return bound, guess
    total, guess = recall(work.cache, key_of(work.cache, work.demands, secrets, work.played[:depth], left))
    return (max(bound, total) if guess == UNKNOWN else total), guess
