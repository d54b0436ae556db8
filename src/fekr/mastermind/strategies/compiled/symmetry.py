"""Guesses that are bound to do equally well, of which the search tries only the first.

Reordering the pegs and renaming the colours changes no reply. If it also leaves every played guess as it is,
it maps the secrets left onto themselves. Colours never played can be renamed freely among themselves, and
so can colours that are absent from all the secrets.
"""

from itertools import islice, permutations

import numpy as np

from fekr.core.kernels import lean
from fekr.mastermind.rules import Rules, all_codes
from fekr.mastermind.strategies.compiled.workspace import Bytes, Numbers, Symmetry, Table

_MOST_ORDERS = 720  # All the orders of six pegs. Missing a symmetry costs only time.
_PLAYED, _UNPLAYED, _ABSENT = range(3)
_NO_COLOR = 255


def make_symmetry(rules: Rules) -> Symmetry:
    orders = np.array(list(islice(permutations(range(rules.pegs)), _MOST_ORDERS)), np.uint8)
    return Symmetry(
        codes=np.array(all_codes(rules), order="C"),
        orders=orders,
        repeats=rules.repeats,
        kept_orders=np.zeros_like(orders),
        renamings=np.zeros((len(orders), rules.colors), np.uint8),
        kinds=np.zeros(rules.colors, np.uint8),
    )


@lean
def find_symmetries(symmetry: Symmetry, table: Table, secrets: Numbers, played: Numbers) -> int:
    """Prepare `is_first_of_its_kind` for a position. Returns how many orders of the pegs it keeps."""
    _sort_colors(symmetry, table, secrets, played)
    count = 0
    for order in symmetry.orders:
        if _restores(symmetry.codes, played, order, symmetry.renamings[count]):
            for peg in range(len(order)):
                symmetry.kept_orders[count, peg] = order[peg]
            count += 1
    return count


@lean
def _sort_colors(symmetry: Symmetry, table: Table, secrets: Numbers, played: Numbers) -> None:
    kinds = symmetry.kinds
    for color in range(len(kinds)):
        kinds[color] = _ABSENT
    for secret in secrets:
        for color in symmetry.codes[table.as_guess[secret]]:
            kinds[color] = _UNPLAYED
    for guess in played:
        for color in symmetry.codes[guess]:
            if kinds[color] != _ABSENT:
                kinds[color] = _PLAYED


@lean
def _restores(codes: Bytes, played: Numbers, order: Bytes, renaming: Bytes) -> bool:
    """Find the renaming that restores every played guess after reordering, if there is one."""
    for color in range(len(renaming)):
        renaming[color] = _NO_COLOR
    for guess in played:
        for peg in range(len(order)):
            color, wanted = codes[guess, order[peg]], codes[guess, peg]
            if renaming[color] != _NO_COLOR and renaming[color] != wanted:
                return False
            renaming[color] = wanted
    return True


@lean
def is_first_of_its_kind(symmetry: Symmetry, count: int, guess: int) -> bool:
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
    """The lowest name for a freely renamed colour, given that the image equals `code` before this peg."""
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
