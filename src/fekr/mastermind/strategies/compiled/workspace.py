"""What the kernels of the search share. Each part is built, and explained, in the file that uses it.

A secret is a row of the table of replies, and a guess is a column: its index among all codes.
The total of a set of secrets is the number of guesses that find them, summed over the secrets.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Bytes: TypeAlias = NDArray[np.uint8]
Numbers: TypeAlias = NDArray[np.int64]
Words: TypeAlias = NDArray[np.unsignedinteger[Any]]
Records: TypeAlias = NDArray[Any]

NEVER = 10**9
"""The total of secrets that cannot all be found in the guesses left."""

UNKNOWN = -1
"""Stands for the best guess when a total is only a lower bound."""

EVERY_GUESS = 10**9
"""The width of a search that proves its answer."""

TAKEN, ALLOWED = range(2)


class Table(NamedTuple):
    replies: Bytes  # The reply number for [secret, guess].
    as_guess: Numbers  # The guess that wins each secret.
    win: int  # The last reply number.


class Bounds(NamedTuple):
    floors: Numbers  # The least conceivable total for [fan, number of secrets].
    estimates: Numbers  # The likely total for each number of secrets.
    seen: Words  # For each guess, a bit for each reply that it can get.
    merits: Bytes
    class_floors: Numbers  # The floor of a class of each size, in the position in hand.
    sizes: Numbers  # For one guess, how many secrets give each reply.


class Symmetry(NamedTuple):
    codes: Bytes  # The colour of [guess, peg].
    orders: Bytes  # The orders of the pegs that are tried.
    repeats: bool
    kept_orders: Bytes  # Those that keep the position as it is...
    renamings: Bytes  # ...when the played colours are renamed thus.
    kinds: Bytes  # Whether each colour is played, unplayed or absent.


class Cache(NamedTuple):
    secret_keys: Numbers
    depth_keys: Numbers
    entries: Records


class Workspace(NamedTuple):
    table: Table
    bounds: Bounds
    symmetry: Symmetry
    cache: Cache
    played: Numbers  # The guesses on the way to the position in hand.
    ranks: Numbers  # The guesses worth trying there.
    width: int  # How many of them are tried.
    meter: Numbers  # The steps `TAKEN` and `ALLOWED`. Another thread stops the search by allowing none.
