"""The single steps that a person takes in a riddle: each looks at one clue, one colour or one peg."""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import NamedTuple, TypeAlias

from fekr.mastermind.certainty import Claim, Fact
from fekr.mastermind.position import Position
from fekr.mastermind.riddles.pencil_marks import Notes
from fekr.mastermind.rules import Clue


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


class Step(NamedTuple):
    """What follows, and why. A step with no facts is an absurdity, which ends a supposition."""

    why: Why
    subject: int = 0
    facts: tuple[Fact, ...] = ()
    supposed: Fact | None = None
    chain: tuple["Step", ...] = ()
    """How the supposed fact leads to an absurdity."""


Look: TypeAlias = Callable[[Notes], Step | None]
"""Somewhere to look for a step."""


def direct_looks(position: Position) -> list[Look]:
    """In the order a person would try them: the plainest first."""
    rules = position.rules
    clues = sorted(enumerate(position.clues), key=lambda numbered: sum(numbered[1].reply))
    return [
        *(partial(_count_colors, index, Counter(clue.guess), sum(clue.reply)) for index, clue in clues),
        *(partial(_count_blacks, index, clue) for index, clue in clues),
        *(partial(_fill_peg, peg) for peg in range(rules.pegs)),
        _count_pegs,
        *(partial(_place_color, color) for color in range(rules.colors)),
    ]


def _count_blacks(index: int, clue: Clue, notes: Notes) -> Step | None:
    matches = [(peg, color) for peg, color in enumerate(clue.guess) if peg in notes.places[color]]
    unsure = [(peg, color) for peg, color in matches if notes.placed[peg] is None]
    missing = clue.reply.black - (len(matches) - len(unsure))
    if not 0 <= missing <= len(unsure):
        return Step(Why.TOO_MANY_BLACKS if missing < 0 else Why.TOO_FEW_BLACKS, index)
    if not unsure or 0 < missing < len(unsure):
        return None
    why, claim = (Why.BLACKS_NEEDED, Claim.AT) if missing else (Why.NO_MORE_BLACKS, Claim.NOT_AT)
    return Step(why, index, tuple(Fact(color, claim, peg) for peg, color in unsure))


def _count_colors(index: int, guessed: Counter[int], key_pegs: int, notes: Notes) -> Step | None:
    """A colour earns as many key pegs as it occurs in the guess or in the code, whichever is fewer."""
    low = {color: min(count, notes.least[color]) for color, count in guessed.items()}
    high = {color: min(count, notes.most[color]) for color, count in guessed.items()}
    missing, spare = key_pegs - sum(low.values()), sum(high.values()) - key_pegs
    if missing < 0 or spare < 0:
        return Step(Why.TOO_MANY_COLORS if missing < 0 else Why.TOO_FEW_COLORS, index)
    if capped := [color for color in guessed if high[color] - low[color] > missing]:
        return Step(
            Why.NO_MORE_COLORS,
            index,
            tuple(Fact(color, Claim.AT_MOST, low[color] + missing) for color in capped),
        )
    if needed := [color for color in guessed if high[color] - low[color] > spare]:
        return Step(
            Why.COLORS_NEEDED,
            index,
            tuple(Fact(color, Claim.AT_LEAST, high[color] - spare) for color in needed),
        )
    return None


def _fill_peg(peg: int, notes: Notes) -> Step | None:
    if notes.placed[peg] is not None:
        return None
    colors = [color for color, pegs in enumerate(notes.places) if peg in pegs]
    if len(colors) > 1:
        return None
    return Step(Why.ONLY_COLOR, peg, (Fact(colors[0], Claim.AT, peg),)) if colors else Step(Why.NO_COLOR, peg)


def _count_pegs(notes: Notes) -> Step | None:
    free = len(notes.placed) - sum(notes.least)
    if free:
        return Step(Why.CODE_OVERFULL) if free < 0 else None
    facts = tuple(
        Fact(color, Claim.AT_MOST, least)
        for color, least in enumerate(notes.least)
        if notes.most[color] > least
    )
    return Step(Why.CODE_FULL, facts=facts) if facts else None


def _place_color(color: int, notes: Notes) -> Step | None:
    room, least, most = len(notes.places[color]), notes.least[color], notes.most[color]
    if least > min(room, most):
        return Step(Why.NO_ROOM, color)
    placed = notes.placed.count(color)
    if placed < room == least:
        return Step(
            Why.ONLY_PLACES, color, tuple(Fact(color, Claim.AT, peg) for peg in notes.open_places(color))
        )
    if most == placed < room:
        return Step(
            Why.USED_UP, color, tuple(Fact(color, Claim.NOT_AT, peg) for peg in notes.open_places(color))
        )
    if room < min(most, 3):  # A larger ceiling hardly ever helps, and would clutter every chain.
        return Step(Why.FEW_PLACES, color, (Fact(color, Claim.AT_MOST, room),))
    return None
