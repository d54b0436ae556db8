"""The arrays that the search's kernels share. Each part is built, and explained, in the module that uses it.

A secret is a row of the table of replies. A guess is a column.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.compiling.kernels import lean

Bytes: TypeAlias = NDArray[np.uint8]
Numbers: TypeAlias = NDArray[np.int64]
Masks: TypeAlias = NDArray[np.uint32]
Counts: TypeAlias = NDArray[np.unsignedinteger[Any]]  # Bytes, unless some guess makes over 250 classes.
Records: TypeAlias = NDArray[Any]

UNKNOWN = -1  # Stands for the best guess when a total is only a bound.
TAKEN, ALLOWED = range(2)


class Table(NamedTuple):
    replies: Counts  # The reply number for [secret, guess]. Numbers can be compared only within a column.
    as_guess: Numbers  # The guess that wins each secret.
    guesses: int  # How many there are. Further columns are padding.
    win: int  # The last reply number.


class Demands(NamedTuple):
    facts: Numbers  # For each secret, the numbers of its facts.
    holds: Bytes  # For [fact, guess], whether the fact is true of the guess.


class Bounds(NamedTuple):
    by_size: Numbers  # The bound for [branching, number of secrets].
    estimates: Numbers  # The likely total for each number of secrets.
    seen: Masks  # For each guess, a bit for each reply that it can get, 31 replies at a time.
    merits: Counts  # For each guess.
    by_class: Numbers  # The bound of a class of each size, in the current position.
    sizes: Numbers  # For one guess, how many secrets give each reply.
    stamps: Numbers  # For each reply, the last trial of a guess that met it. Then the number of trials.


class Symmetry(NamedTuple):
    codes: Bytes  # The colour of [guess, peg].
    orders: Bytes  # The orders of the pegs that are tried.
    repeats: bool
    kept_orders: Bytes  # Those that leave the current position unchanged.
    renamings: Bytes  # For each kept order, the renaming of the played colours that goes with it.
    kinds: Bytes  # Whether each colour is played, unplayed or absent.


class Cache(NamedTuple):
    secret_keys: Numbers
    depth_keys: Numbers
    fact_keys: Numbers
    entries: Records


class Workspace(NamedTuple):
    table: Table
    demands: Demands
    bounds: Bounds
    symmetry: Symmetry
    cache: Cache
    openings: Bytes  # Whether each guess is tried as the first of a game.
    played: Numbers  # The guesses that lead to the current position.
    ranks: Numbers  # The guesses worth trying there.
    width: int  # How many of them are tried.
    steps: Numbers  # How many are `TAKEN` and `ALLOWED`. Another thread stops the search by allowing -1.


@lean
def fill(array: NDArray[Any], value: int) -> None:
    """Numba's own `fill` is not vectorised."""
    for index in range(len(array)):
        array[index] = value


@lean
def keep_merits(merits: Counts, is_kept: Bytes) -> None:
    """A guess with no merit is never tried."""
    for guess in range(len(is_kept)):
        merits[guess] *= is_kept[guess]
