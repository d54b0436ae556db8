"""The facts about the secret that the clues make certain."""

from collections.abc import Iterator
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.mastermind.facts import Claim, Fact
from fekr.mastermind.position import Position, clues_excluding, code_set
from fekr.mastermind.rules import all_codes
from fekr.mastermind.scoring import color_counts


class Certainty(NamedTuple):
    fact: Fact
    clues: tuple[int, ...]  # A minimal set of clues that proves it.


def certainties(position: Position, budget: Budget) -> tuple[Certainty, ...]:
    """The facts that hold in every remaining code but not by the rules alone, shortest proofs first.

    Example: after 5555=0,0 and 1111=2,0, the first clue alone proves that colour 4 (the 5) occurs 0 times,
    and the second that colour 0 occurs twice.
    >>> from fekr.mastermind.position import read_position
    >>> found = certainties(read_position("5555=0,0 1111=2,0"), Budget())
    >>> [(fact.color, fact.claim.value, fact.number, clues) for fact, clues in found]
    [(4, 'exactly', 0, (0,)), (0, 'exactly', 2, (1,))]
    """
    fits, codes = position.fits(budget), all_codes(position.rules)
    found = []
    for fact in budget.paced(_shared_facts(position)):
        if clues := clues_excluding(fits, code_set(~fact.holds_in(codes))):
            found.append(Certainty(fact, clues))
    return tuple(sorted(found, key=lambda certainty: (len(certainty.clues), certainty.clues)))


def _shared_facts(position: Position) -> Iterator[Fact]:
    secrets = position.secrets
    placed = {peg: int(column[0]) for peg, column in enumerate(secrets.T) if (column == column[0]).all()}
    yield from (Fact(color, Claim.AT, peg) for peg, color in placed.items())
    if position.remaining == 1:
        return
    # That none of a few words has some letter is no news, unless that letter was tried.
    tried = sorted({color for guess in position.played for color in guess})
    for color in tried if position.rules.words else range(position.rules.colors):
        counts = color_counts(secrets, color)
        least, most = int(counts.min()), int(counts.max())
        if least == most and (position.rules.repeats or least == 0):
            yield Fact(color, Claim.EXACTLY, least)
        elif least > list(placed.values()).count(color):
            yield Fact(color, Claim.AT_LEAST, least)
