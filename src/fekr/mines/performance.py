"""The statistics of a game that Minesweeper's players use: 3BV, clicks, efficiency and forced guesses."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from math import prod

from fekr.core.puzzle import Effort, Rating
from fekr.core.values import Json
from fekr.mines.cells import FLAG, HIDDEN, MINE, mine_array, needed_clicks
from fekr.mines.rating import Finding, Judgement
from fekr.mines.rules import Field, Position


@dataclass(frozen=True)
class Performance:
    bbbv: int
    """3BV: the fewest left clicks that clear the field."""
    bbbv_solved: int
    seconds: float
    clicks: int
    wasted_clicks: int
    """Those that changed nothing, were undone, or set a flag and took it off again."""
    forced_guesses: int
    survival_chance: float
    """Of all the forced guesses, as they were played."""

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks if self.clicks else None

    @property
    def bbbv_per_second(self) -> float | None:
        return self.bbbv_solved / self.seconds if self.seconds else None

    def to_json(self) -> Json:
        return asdict(self) | {"efficiency": self.efficiency, "bbbv_per_second": self.bbbv_per_second}


def performance(field: Field, end: Position, ratings: Sequence[Rating], effort: Effort) -> Performance:
    judgements = [rating.reason for rating in ratings if isinstance(rating.reason, Judgement)]
    risks = [each.risk for each in judgements if each.guess and each.risk < 1]
    unflagged = sum(each.finding in (Finding.FLAG_REMOVED, Finding.RIGHT_FLAG_REMOVED) for each in judgements)
    needed = needed_clicks(field.rows)
    covered = mine_array([row.replace(HIDDEN, MINE).replace(FLAG, MINE) for row in end.rows])
    return Performance(
        bbbv=int(needed.sum()),
        bbbv_solved=int((needed & ~covered).sum()),
        seconds=effort.seconds,
        clicks=effort.clicks,
        wasted_clicks=effort.clicks - effort.moves + 2 * unflagged,
        forced_guesses=len(risks),
        survival_chance=prod((1 - risk for risk in risks), start=1.0),
    )
