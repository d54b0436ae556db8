"""The vocabulary and the lower bounds shared by the two exact searches: `search`, and `strategies.compiled`.

class      The secrets that give one reply to a guess.
total      The fewest guesses that find every secret of a set, summed over its secrets. For n secrets, that
           is n for the next guess, plus the totals of that guess's classes other than the win.
bound      A lower bound on a total.
limit      The total to beat. A search returns the exact total if it is lower, or else a bound >= the limit.
branching  The branching factor: no guess makes more classes, the win aside. Removing secrets never adds a
           class, so it holds for subsets too.
merit      The number of classes that a guess makes, the win counting twice. After that guess n secrets total
           at least 3n - merit: the win takes one guess, one secret of each class two, and the rest three.
"""

import numpy as np
from numpy.typing import NDArray

NEVER = 10**9
"""Above any real total. It is the total of secrets that cannot all be found in the guesses left."""


def size_bounds(most: int, branching: int) -> NDArray[np.int64]:
    """A bound for each number of secrets from 0 to `most`, found by filling a tree level by level.

    Each node of a strategy wins at most one secret, and has at most `branching` children.

    Example: with two branches, one secret is found in 1 guess, two in 2 guesses, and four in 3.
    >>> size_bounds(8, branching=2).tolist()
    [0, 1, 3, 5, 8, 11, 14, 17, 21]
    """
    depths, width = [0], 1
    while len(depths) <= most:
        depths += [depths[-1] + 1] * min(width, most + 1 - len(depths))
        width *= max(branching, 1)
    return np.cumsum(depths, dtype=np.int64)
