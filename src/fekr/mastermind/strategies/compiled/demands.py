"""What hard mode demands of the next guess. Under other rules codes have no facts, so nothing is demanded.

A code has two facts for each peg: that the peg has its colour, and that the code has at least so many copies
of that colour. A reply marks just the facts that its guess shares with the secret. So the demands of a
position are those facts of any one of its secrets that some played guess has too.

Example: 112 and 131 share a 1 on the first peg, at least one 1, and at least two. The reply is GY.
"""

from functools import lru_cache

import numpy as np

from fekr.core.compiling.kernels import lean
from fekr.mastermind.rules import Rules, all_guesses
from fekr.mastermind.strategies.compiled.workspace import Bytes, Counts, Demands, Numbers, keep_merits


def make_demands(rules: Rules, secrets: Numbers, guesses: Numbers) -> Demands:
    """Only a fact of some secret can be demanded, so all the others share one last row of `holds`."""
    if not rules.hard:
        return Demands(np.zeros((len(secrets), 0), np.int64), np.zeros((0, len(guesses)), np.uint8))
    facts = _facts_of_codes(rules)
    wanted = np.unique(facts[secrets])
    row_of = np.full(2 * rules.pegs * rules.colors, len(wanted), np.int64)
    row_of[wanted] = np.arange(len(wanted))
    holds = np.zeros((len(wanted) + 1, len(guesses)), np.uint8)
    holds[row_of[facts[guesses]], np.arange(len(guesses))[:, None]] = 1
    return Demands(row_of[facts[secrets]], holds)


@lru_cache(maxsize=1)
def _facts_of_codes(rules: Rules) -> Numbers:
    """The numbers of each guess's facts."""
    codes, pegs = all_guesses(rules).astype(np.int64), rules.pegs
    copies_before = np.tril(codes[:, :, None] == codes[:, None, :], -1).sum(axis=2)
    return np.hstack([2 * pegs * codes + np.arange(pegs), 2 * pegs * codes + pegs + copies_before])


@lean
def is_demanded(holds: Bytes, fact: int, played: Numbers) -> bool:
    """`fact` is one that a secret of the position has."""
    holders = 0
    for guess in played:
        holders += holds[fact, guess]
    return holders > 0


@lean
def clear_illegal(demands: Demands, secret: int, played: Numbers, merits: Counts) -> None:
    """Leaves no merit to a guess that fails a demand. `secret` is any one of the position's."""
    for fact in demands.facts[secret]:
        if is_demanded(demands.holds, fact, played):
            keep_merits(merits, demands.holds[fact])
