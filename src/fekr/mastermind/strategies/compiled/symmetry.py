"""Skips a guess if a symmetry of the position turns it into an earlier code. `guessing.symmetry` says why.

Example: with 2 pegs and 3 colours, swapping the pegs and swapping the colours 1 and 2 leaves the guess 12 as
it is. After 12=1,0, that turns 22 into 11, 31 into 23 and 32 into 13, so 22, 31 and 32 are skipped.
"""

from itertools import islice, permutations

import numpy as np

from fekr.core.compiling.kernels import lean
from fekr.mastermind.rules import Rules, all_guesses
from fekr.mastermind.strategies.compiled.workspace import Bytes, Numbers, Symmetry, Table, fill

_MOST_ORDERS = 720  # All the orders of six pegs. Missing a symmetry costs only time.
_PLAYED, _UNPLAYED, _ABSENT = range(3)
_NO_COLOR = 255


def make_symmetry(rules: Rules, guesses: Numbers) -> Symmetry:
    """Words have no symmetry, so they get no pegs, and no orders to try, not even the identity."""
    pegs, most = (rules.pegs, _MOST_ORDERS if rules.reorders_pegs else 1) if rules.renames_colors else (0, 0)
    orders = np.array(list(islice(permutations(range(pegs)), most)), np.uint8, ndmin=2)[:most]
    return Symmetry(
        codes=np.array(all_guesses(rules)[guesses, :pegs], np.uint8, order="C"),
        orders=orders,
        repeats=rules.repeats,
        kept_orders=np.zeros_like(orders),
        renamings=np.zeros((len(orders), rules.colors), np.uint8),
        kinds=np.zeros(rules.colors, np.uint8),
    )


@lean
def find_symmetries(symmetry: Symmetry, table: Table, secrets: Numbers, played: Numbers) -> int:
    """Prepares `is_distinct` for a position. Returns how many orders of the pegs it keeps."""
    _classify_colors(symmetry, table, secrets, played)
    count = 0
    for order in symmetry.orders:
        if _restores(symmetry.codes, played, order, symmetry.renamings[count]):
            for peg in range(len(order)):
                symmetry.kept_orders[count, peg] = order[peg]
            count += 1
    return count


@lean
def _classify_colors(symmetry: Symmetry, table: Table, secrets: Numbers, played: Numbers) -> None:
    kinds = symmetry.kinds
    fill(kinds, _ABSENT)
    for secret in secrets:
        for color in symmetry.codes[table.as_guess[secret]]:
            kinds[color] = _UNPLAYED
    for guess in played:
        for color in symmetry.codes[guess]:
            if kinds[color] != _ABSENT:
                kinds[color] = _PLAYED


@lean
def _restores(codes: Bytes, played: Numbers, order: Bytes, renaming: Bytes) -> bool:
    """Whether some renaming restores every played guess after this reordering. Fills `renaming` with it."""
    fill(renaming, _NO_COLOR)
    for guess in played:
        for peg in range(len(order)):
            color, wanted = codes[guess, order[peg]], codes[guess, peg]
            if renaming[color] != _NO_COLOR and renaming[color] != wanted:
                return False
            renaming[color] = wanted
    return True


@lean
def is_distinct(symmetry: Symmetry, count: int, guess: int) -> bool:
    """Whether none of the position's `count` symmetries turns a guess into an earlier code."""
    code, kinds = symmetry.codes[guess], symmetry.kinds
    for index in range(count):
        order, renaming = symmetry.kept_orders[index], symmetry.renamings[index]
        for peg in range(len(code)):
            color = code[order[peg]]
            image = renaming[color] if kinds[color] == _PLAYED else _lowest_name(symmetry, code, order, peg)
            if image < code[peg]:
                return False
            if image > code[peg]:
                break
    return True


@lean
def _lowest_name(symmetry: Symmetry, code: Bytes, order: Bytes, peg: int) -> int:
    """The lowest colour that a free colour can be renamed to, given that the earlier pegs map to `code`."""
    color = code[order[peg]]
    kind, name = symmetry.kinds[color], 0
    if kind == _UNPLAYED or not symmetry.repeats:  # With repeats, one absent colour stands for them all.
        for earlier in range(peg):
            if code[order[earlier]] == color:
                return int(code[earlier])
            if symmetry.kinds[code[earlier]] == kind:
                name = max(name, code[earlier] + 1)
    while symmetry.kinds[name] != kind:
        name += 1
    return name
