"""Clues that no code fits: which of them clash, and which one reply was probably mistaken."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.mastermind.limits import MAX_CODES
from fekr.mastermind.position import CodeSet, Position, clues_excluding, codes_in, every_code, fitting_from
from fekr.mastermind.replies import AnyReply, slips_between
from fekr.mastermind.scoring import split_by


class Repair(NamedTuple):
    """If this clue (from 0) had this reply, `remaining` codes would fit all the clues."""

    clue: int
    reply: AnyReply
    remaining: int


@dataclass(frozen=True)
class Contradiction(Shown, brief=("consistent", "conflict")):
    """No code fits the clues."""

    position: Position
    conflict: tuple[int, ...]  # A minimal set of clues (from 0) that cannot all be true.
    repairs: tuple[Repair, ...]  # Every correction of a single reply that would fit, likeliest first.
    with_repeats: int | None  # The codes that would fit with repeats. None if allowed already, or too large.

    consistent = False
    remaining = 0

    @property
    def codes(self) -> list[str]:
        return []

    candidates = codes

    def to_json(self) -> Json:
        return {
            "format": "mastermind.solve/1",
            "question": self.position.to_json(),
            "consistent": False,
            "conflict": [clue + 1 for clue in self.conflict],
            "repairs": [
                {"clue": clue + 1, **reply.to_json(), "remaining": remaining}
                for clue, reply, remaining in self.repairs
            ],
            "with_repeats": self.with_repeats,
        }


def diagnose(position: Position, budget: Budget) -> Contradiction:
    """Explains why no code fits a position.

    Example: 1111 cannot earn three whites. The likeliest slip is that 3,0 was written the wrong way round.
    >>> from fekr.mastermind.position import read_position
    >>> diagnose(read_position("1111=0,3"), Budget()).repairs[0]
    Repair(clue=0, reply=Reply(black=3, white=0), remaining=20)
    """

    def unlikeliness(repair: Repair) -> tuple[int, int]:
        return slips_between(position.clues[repair.clue].reply, repair.reply), -repair.remaining

    fits = position.fits(budget)
    conflict = clues_excluding(fits, every_code(position.rules))
    repairs = sorted(_repairs(position, fits), key=unlikeliness)
    if not repairs and (wider := position.widened):
        return diagnose(wider, budget)
    return Contradiction(position, conflict, tuple(repairs), _remaining_with_repeats(position, budget))


def _repairs(position: Position, fits: Sequence[CodeSet]) -> Iterator[Repair]:
    """The codes that fit every other clue show which replies a clue could have had."""
    earlier = every_code(position.rules)
    later = fitting_from(fits, earlier)
    for index, clue in enumerate(position.clues):
        if others := earlier & later[index + 1]:
            for reply, remaining in split_by(
                position.rules, clue.guess, codes_in(position.rules, others)
            ).items():
                yield Repair(index, reply, remaining)
        earlier &= fits[index]


def _remaining_with_repeats(position: Position, budget: Budget) -> int | None:
    rules = replace(position.rules, repeats=True)
    if position.rules.repeats or rules.words or rules.code_count > MAX_CODES:
        return None
    return Position(rules, position.clues).sifted(budget).remaining
