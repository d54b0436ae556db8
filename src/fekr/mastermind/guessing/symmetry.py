"""Guesses that are bound to do equally well, so that only the first of them need be tried.

Reordering the pegs and renaming the colours, in a secret and a guess alike, changes no reply. If it also
leaves every played guess as it is, it maps the remaining secrets onto themselves. Colours never played can
be renamed freely among themselves, and so can colours that are absent from all the secrets.

Marks by peg move with their pegs, so only the colours are renamed. A word list has neither symmetry.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from fekr.mastermind.rules import Code, Codes, Rules

# A missed symmetry only costs time. Past these sizes, looking for one costs more than it saves.
_MOST_ORDERS = 120
_MOST_REORDERED = 50_000


def distinct_guesses(
    rules: Rules, played: Sequence[Code], secrets: Codes, guesses: Codes
) -> NDArray[np.intp]:
    """The rows of `guesses` that no symmetry turns into an earlier code. `played` has left `secrets`.

    Example: before any clue, every guess of 2 pegs and 3 colours is like 11 or like 12.
    >>> from fekr.mastermind.rules import all_codes
    >>> rules = Rules(2, 3, True, "123")
    >>> distinct_guesses(rules, [], all_codes(rules), all_codes(rules)).tolist()
    [0, 1]
    """
    if not rules.renames_colors:
        return np.arange(len(guesses))
    colors = set(range(rules.colors))
    unplayed = colors - {color for guess in played for color in guess}
    absent = colors - set(secrets.ravel().tolist())
    rows = np.flatnonzero(_appear_in_order(guesses, unplayed) & _appear_in_order(guesses, absent))
    if len(rows) > _MOST_REORDERED or not rules.reorders_pegs:
        return rows
    place_values = rules.colors ** np.arange(rules.pegs, dtype=np.int64)[::-1]
    for order, renaming in _symmetries(rules, played):
        codes = guesses[rows]
        rows = rows[renaming[codes[:, order]] @ place_values >= codes @ place_values]
    return rows


def _appear_in_order(codes: Codes, interchangeable: set[int]) -> NDArray[np.bool_]:
    """Whether each code first uses these colours in rising order."""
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
