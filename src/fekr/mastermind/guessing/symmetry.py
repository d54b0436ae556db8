"""Two guesses are alike if reordering pegs and renaming colours swaps them and changes no clue."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from fekr.mastermind.rules import Code, Codes, Rules

# Missing a symmetry costs only time, and past these sizes so does looking for it.
_MOST_ORDERS = 120
_MOST_REORDERED = 50_000


def unlike_guesses(rules: Rules, played: Sequence[Code], secrets: Codes, guesses: Codes) -> NDArray[np.intp]:
    """The rows of `guesses` worth trying on the `secrets` that the `played` guesses have left.

    A guess goes only if a symmetry turns it into an earlier code, so the first of each kind always stays.
    """
    colors = set(range(rules.colors))
    unplayed = colors - {color for guess in played for color in guess}
    absent = colors - set(secrets.ravel().tolist())
    rows = np.flatnonzero(_appear_in_order(guesses, unplayed) & _appear_in_order(guesses, absent))
    if len(rows) > _MOST_REORDERED:
        return rows
    place_values = rules.colors ** np.arange(rules.pegs)[::-1]
    for order, renaming in _symmetries(rules, played):
        codes = guesses[rows]
        rows = rows[renaming[codes[:, order]] @ place_values >= codes @ place_values]
    return rows


def _appear_in_order(codes: Codes, interchangeable: set[int]) -> NDArray[np.bool_]:
    """Whether each code brings in these colours from the lowest up."""
    in_order = np.ones(len(codes), bool)
    for lower, higher in pairwise(sorted(interchangeable)):
        seen_lower = np.zeros(len(codes), bool)
        for column in codes.T:
            in_order &= seen_lower | (column != higher)
            seen_lower |= column == lower
    return in_order


def _symmetries(rules: Rules, played: Sequence[Code]) -> Iterator[tuple[tuple[int, ...], NDArray[np.intp]]]:
    """Each other order of the pegs for which some renaming of colours restores every played guess."""
    for order in islice(permutations(range(rules.pegs)), 1, _MOST_ORDERS):
        pairs = {(guess[source], guess[peg]) for guess in played for peg, source in enumerate(order)}
        names = dict(pairs)
        if len(names) == len(pairs):
            yield order, np.array([names.get(color, color) for color in range(rules.colors)])
