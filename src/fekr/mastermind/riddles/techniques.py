"""The single deductions that a person makes in a riddle: each looks at one clue, one colour or one peg."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from fekr.mastermind.facts import Claim, Fact
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Marks, Reply
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.riddles.pencil_marks import PencilMarks
from fekr.mastermind.riddles.tiles import shown_by
from fekr.mastermind.rules import Code

Technique: TypeAlias = Callable[[PencilMarks], Deduction | None]
"""One way to reason, bound to its subject. It gives None if it has nothing new to tell."""


def techniques_for(position: Position) -> list[Technique]:
    """In the order in which a person would try them, the easiest first."""
    return [
        *mark_readings(position),
        *_countings(position),
        *(partial(_fill_peg, peg) for peg in range(position.rules.pegs)),
        _count_pegs,
        *(partial(_place_color, color) for color in range(position.rules.colors)),
    ]


def mark_readings(position: Position) -> list[Technique]:
    return [
        partial(_news_of, step) for index, clue in enumerate(position.clues) for step in shown_by(index, clue)
    ]


def _countings(position: Position) -> Iterator[Technique]:
    counted = sorted(
        (sum(reply), index, guess, reply)
        for index, (guess, reply) in enumerate(position.clues)
        if not isinstance(reply, Marks)
    )
    for key_pegs, index, guess, reply in counted:
        if isinstance(reply, Reply):
            yield partial(_count_colors, index, Counter(guess), key_pegs)
    yield from (partial(_count_blacks, index, guess, reply.black) for _, index, guess, reply in counted)


def _news_of(step: Deduction, marks: PencilMarks) -> Deduction | None:
    news = tuple(fact for fact in step.facts if not marks.knows(fact))
    return step._replace(facts=news) if news else None


def _count_blacks(index: int, guess: Code, blacks: int, marks: PencilMarks) -> Deduction | None:
    """Decides a clue's undecided pegs, if its blacks need all of them or none.

    Example: in 123=1,0, once peg 1 is not 1 and peg 2 is not 2, the black must be the 3 at peg 3.
    >>> from fekr.mastermind.rules import Rules
    >>> marks = PencilMarks.blank(Rules(3, 3, True, "123"))
    >>> marks.learn([Fact(0, Claim.NOT_AT, 0), Fact(1, Claim.NOT_AT, 1)])
    >>> _count_blacks(0, (0, 1, 2), 1, marks).facts
    (Fact(color=2, claim=<Claim.AT: 'at'>, number=2),)
    """
    matches = [(peg, color) for peg, color in enumerate(guess) if peg in marks.places[color]]
    unsure = [(peg, color) for peg, color in matches if marks.placed[peg] is None]
    missing = blacks - (len(matches) - len(unsure))
    if not 0 <= missing <= len(unsure):
        return Deduction(Why.TOO_MANY_BLACKS if missing < 0 else Why.TOO_FEW_BLACKS, index)
    if not unsure or 0 < missing < len(unsure):
        return None
    why, claim = (Why.BLACKS_NEEDED, Claim.AT) if missing else (Why.NO_MORE_BLACKS, Claim.NOT_AT)
    return Deduction(why, index, tuple(Fact(color, claim, peg) for peg, color in unsure))


def _count_colors(index: int, guessed: Counter[int], key_pegs: int, marks: PencilMarks) -> Deduction | None:
    """A colour earns as many key pegs as it occurs in the guess or in the code, whichever is fewer.

    Example: 112=0,1 has one key peg. Two 1s in the code would earn two, so at most one peg is 1.
    >>> from fekr.mastermind.rules import Rules
    >>> _count_colors(0, Counter((0, 0, 1)), 1, PencilMarks.blank(Rules(3, 3, True, "123"))).facts
    (Fact(color=0, claim=<Claim.AT_MOST: 'at_most'>, number=1),)
    """
    low = {color: min(count, marks.least[color]) for color, count in guessed.items()}
    high = {color: min(count, marks.most[color]) for color, count in guessed.items()}
    missing, spare = key_pegs - sum(low.values()), sum(high.values()) - key_pegs
    if missing < 0 or spare < 0:
        return Deduction(Why.TOO_MANY_COLORS if missing < 0 else Why.TOO_FEW_COLORS, index)
    if capped := [color for color in guessed if high[color] - low[color] > missing]:
        facts = tuple(Fact(color, Claim.AT_MOST, low[color] + missing) for color in capped)
        return Deduction(Why.NO_MORE_COLORS, index, facts)
    if needed := [color for color in guessed if high[color] - low[color] > spare]:
        facts = tuple(Fact(color, Claim.AT_LEAST, high[color] - spare) for color in needed)
        return Deduction(Why.COLORS_NEEDED, index, facts)
    return None


def _fill_peg(peg: int, marks: PencilMarks) -> Deduction | None:
    if marks.placed[peg] is not None:
        return None
    colors = [color for color, pegs in enumerate(marks.places) if peg in pegs]
    if len(colors) == 1:
        return Deduction(Why.ONLY_COLOR, peg, (Fact(colors[0], Claim.AT, peg),))
    return None if colors else Deduction(Why.NO_COLOR, peg)


def _count_pegs(marks: PencilMarks) -> Deduction | None:
    if free := len(marks.placed) - sum(marks.least):
        return Deduction(Why.CODE_OVERFULL) if free < 0 else None
    capped = [color for color, least in enumerate(marks.least) if marks.most[color] > least]
    facts = tuple(Fact(color, Claim.AT_MOST, marks.least[color]) for color in capped)
    return Deduction(Why.CODE_FULL, facts=facts) if facts else None


def _place_color(color: int, marks: PencilMarks) -> Deduction | None:
    room, least, most = len(marks.places[color]), marks.least[color], marks.most[color]
    if least > min(room, most):
        return Deduction(Why.NO_ROOM, color)
    if (placed := marks.placed.count(color)) < room and (room == least or placed == most):
        why, claim = (Why.ONLY_PLACES, Claim.AT) if room == least else (Why.USED_UP, Claim.NOT_AT)
        return Deduction(why, color, tuple(Fact(color, claim, peg) for peg in marks.open_places(color)))
    if room < min(most, 3):  # A higher cap hardly ever helps, and would clutter every chain.
        return Deduction(Why.FEW_PLACES, color, (Fact(color, Claim.AT_MOST, room),))
    return None
