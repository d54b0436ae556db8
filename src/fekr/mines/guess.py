"""Chooses the cell to open when none is safe, for `solve`, `hint` and review alike."""

from dataclasses import dataclass

from fekr.core.budget import Budget
from fekr.core.values import Cell, Json, cell_to_json
from fekr.mines.counting import Count
from fekr.mines.player.advice import reasoned_guess
from fekr.mines.player.reasons import Reason
from fekr.mines.rules import Position, neighbours
from fekr.mines.survey import Chances


@dataclass(frozen=True)
class Guess:
    cell: Cell
    risk: float
    """The chance of a mine there."""
    why: Reason | None = None
    """Why this cell, unless the position was too hard to do more than find a safest one."""

    def to_json(self) -> Json:
        return {"cell": cell_to_json(self.cell), "risk": self.risk, "why": self.why and self.why.to_json()}


def choose_guess(position: Position, chances: Chances, count: Count | None, budget: Budget) -> Guess | None:
    """None if every hidden cell is a mine."""
    safest = safest_cell(chances)
    if safest and position.start and position.is_blank:
        return Guess(position.start, 0.0)
    if not (safest and safest.risk and count):
        return safest
    (row, column), why = reasoned_guess(position, count, budget)
    return Guess((row, column), chances[row][column] or 0.0, why)


def safest_cell(chances: Chances) -> Guess | None:
    """Of the safest cells, one with the fewest hidden neighbours, since it is the likeliest to open more."""
    risks = {(r, c): risk for r, row in enumerate(chances) for c, risk in enumerate(row) if risk is not None}
    least = min(risks.values(), default=1.0)
    if least == 1:
        return None
    size = len(chances), len(chances[0])
    safest = (cell for cell, risk in risks.items() if risk == least)
    return Guess(
        min(safest, key=lambda cell: sum(risks.get(near, 1) < 1 for near in neighbours(cell, size))), least
    )
