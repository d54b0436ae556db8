"""One step of a person's reasoning."""

from enum import StrEnum
from typing import NamedTuple

from fekr.mastermind.facts import Fact


class Why(StrEnum):
    # The subject is a clue.
    NO_MORE_BLACKS = "no_more_blacks"
    BLACKS_NEEDED = "blacks_needed"
    NO_MORE_COLORS = "no_more_colors"
    COLORS_NEEDED = "colors_needed"
    TOO_MANY_BLACKS = "too_many_blacks"
    TOO_FEW_BLACKS = "too_few_blacks"
    TOO_MANY_COLORS = "too_many_colors"
    TOO_FEW_COLORS = "too_few_colors"
    # The subject is a clue with marks.
    GREENS = "greens"
    YELLOW = "yellow"
    COPIES = "copies"
    GREYS = "greys"
    SPARE_COPY = "spare_copy"
    # The subject is a colour.
    FEW_PLACES = "few_places"
    ONLY_PLACES = "only_places"
    USED_UP = "used_up"
    NO_ROOM = "no_room"
    # The subject is a peg.
    ONLY_COLOR = "only_color"
    NO_COLOR = "no_color"
    # There is no subject.
    CODE_FULL = "code_full"
    CODE_OVERFULL = "code_overfull"
    SUPPOSITION = "supposition"
    TRY_ALL = "try_all"


class Deduction(NamedTuple):
    """What follows, and why. One with no facts is a contradiction, which refutes a supposition."""

    why: Why
    subject: int = 0
    facts: tuple[Fact, ...] = ()
    supposed: Fact | None = None
    chain: tuple["Deduction", ...] = ()  # How the supposed fact leads to a contradiction.
