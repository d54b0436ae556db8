"""What each clue rules out, of the codes that the earlier ones left."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.core.values import Json
from fekr.mastermind.facts import Fact, satisfying
from fekr.mastermind.inference.certainty import certainties
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Blacks, Marks, Reply
from fekr.mastermind.riddles.deduction import Deduction, Why
from fekr.mastermind.riddles.tiles import shown_by
from fekr.mastermind.rules import Clue, Code, code_at

_MOST_CLUES_SIFTED = 12


class Cause(StrEnum):
    """Why a code is ruled out. Of several causes, the first counts."""

    COLORS = "wrong_colors"  # It would give another number of key pegs.
    PLACES = "wrong_places"  # It would give another number of blacks.
    GREENS = "by_greens"
    YELLOWS = "by_yellows"
    GREYS = "by_greys"
    ORDER = "by_order"  # The marks have a grey copy before a yellow one, which no code gives.


_CAUSES = {
    Why.GREENS: Cause.GREENS,
    Why.YELLOW: Cause.YELLOWS,
    Why.COPIES: Cause.YELLOWS,
    Why.GREYS: Cause.GREYS,
    Why.SPARE_COPY: Cause.GREYS,
}


class Sieve(NamedTuple):
    after: Position
    before: int
    ruled_out: dict[Cause, int]
    shown: list[Deduction]  # What the clue's marks say outright.
    example: Code | None  # A code that is ruled out.
    news: tuple[Fact, ...]  # What has become certain.

    def to_json(self) -> Json:
        return {
            "before": self.before,
            **{cause.value: count for cause, count in self.ruled_out.items()},
            "remaining": self.after.remaining,
            "certain": [fact.to_json(self.after.rules) for fact in self.news],
        }


def sieves(position: Position, budget: Budget) -> Iterator[Sieve]:
    before, known = Position(position.rules), set[Fact]()
    for index, clue in enumerate(position.clues[:_MOST_CLUES_SIFTED]):
        after, shown = before.after(clue), shown_by(index, clue)
        gone = np.setdiff1d(before.rows, after.rows, assume_unique=True)
        example = code_at(position.rules, gone[len(gone) // 2]) if len(gone) else None
        certain = certainties(after, budget) if after.remaining > 1 else ()
        news = tuple(fact for fact, _ in certain if fact not in known)
        yield Sieve(after, before.remaining, _causes(before, clue, shown, len(gone)), shown, example, news)
        if not after.remaining:
            return
        before, known = after, {*known, *news}


def _causes(before: Position, clue: Clue, shown: list[Deduction], gone: int) -> dict[Cause, int]:
    match clue.reply:
        case Reply() as given:
            sizes = before.split(clue.guess).sizes.items()
            by_colors = sum(
                size for reply, size in sizes if isinstance(reply, Reply) and sum(reply) != sum(given)
            )
            return {Cause.COLORS: by_colors, Cause.PLACES: gone - by_colors}
        case Blacks():
            return {Cause.PLACES: gone}
        case Marks():
            left, counts = before.secrets, dict.fromkeys(_CAUSES.values(), 0)
            for step in shown:
                kept = left[satisfying(step.facts, left)]
                counts[_CAUSES[step.why]] += len(left) - len(kept)
                left = kept
            return counts | {Cause.ORDER: gone - sum(counts.values())}
