"""Plain statements about a code, and those that hard mode demands of a guess."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fekr.core.values import Json
from fekr.mastermind.replies import ABSENT, IN_PLACE
from fekr.mastermind.rules import Clue, Codes, Rules
from fekr.mastermind.scoring import color_counts


class Claim(StrEnum):
    AT = "at"
    NOT_AT = "not_at"
    AT_LEAST = "at_least"
    AT_MOST = "at_most"
    EXACTLY = "exactly"


class Fact(NamedTuple):
    """A colour is at a peg (from 0) or not, or it occurs at least, at most or exactly so many times."""

    color: int
    claim: Claim
    number: int

    @property
    def opposite(self) -> "Fact":
        """Not for `EXACTLY`, whose opposite is no single fact."""
        claim, change = {
            Claim.AT: (Claim.NOT_AT, 0),
            Claim.NOT_AT: (Claim.AT, 0),
            Claim.AT_LEAST: (Claim.AT_MOST, -1),
            Claim.AT_MOST: (Claim.AT_LEAST, 1),
        }[self.claim]
        return Fact(self.color, claim, self.number + change)

    def holds_in(self, codes: Codes) -> NDArray[np.bool_]:
        if self.claim in (Claim.AT, Claim.NOT_AT):
            return np.asarray((codes[:, self.number] == self.color) == (self.claim is Claim.AT))
        compare = {Claim.AT_LEAST: np.greater_equal, Claim.AT_MOST: np.less_equal}.get(self.claim, np.equal)
        return np.asarray(compare(color_counts(codes, self.color), self.number))

    def to_json(self, rules: Rules) -> Json:
        is_place = self.claim in (Claim.AT, Claim.NOT_AT)
        number = {"peg": self.number + 1} if is_place else {"count": self.number}
        return {"color": rules.symbols[self.color], "kind": self.claim.value} | number


def colors_found(clues: Iterable[Clue]) -> Counter[int]:
    """For each colour, the most copies that any one clue has in green or yellow."""
    found = Counter[int]()
    for guess, marks in clues:
        found |= Counter(color for color, mark in zip(guess, str(marks), strict=True) if mark != ABSENT)
    return found


def demands(clues: Sequence[Clue]) -> frozenset[Fact]:
    """What a guess must satisfy in hard mode: keep every green in place, and use every yellow.

    A code that fits the clues always does.

    Example: after 112=GY., peg 1 stays colour 0, which must also occur twice.
    >>> from fekr.mastermind.replies import Marks
    >>> sorted((fact.claim.value, fact.number) for fact in demands([Clue((0, 0, 1), Marks("GY."))]))
    [('at', 0), ('at_least', 2)]
    """
    placed = {
        Fact(guess[peg], Claim.AT, peg)
        for guess, marks in clues
        for peg, mark in enumerate(str(marks))
        if mark == IN_PLACE
    }
    found = colors_found(clues)
    unplaced = found - Counter(fact.color for fact in placed)
    return frozenset(placed | {Fact(color, Claim.AT_LEAST, found[color]) for color in unplaced})


def satisfying(facts: Iterable[Fact], codes: Codes) -> NDArray[np.intp]:
    """The rows of the codes in which every fact holds."""
    holds = np.ones(len(codes), bool)
    for fact in facts:
        holds &= fact.holds_in(codes)
    return np.flatnonzero(holds)
