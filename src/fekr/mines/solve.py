"""Every hidden cell's chance of a mine, the certain cells and the best move."""

from dataclasses import dataclass, replace

from fekr.core.budget import Budget, search_budget
from fekr.core.values import Cell, Json, cell_to_json, cells_to_json, decimal
from fekr.mines.conflict import Contradiction, find_conflict
from fekr.mines.guess import Guess, choose_guess
from fekr.mines.knowledge import Knowledge
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation import PositionSource, read_position
from fekr.mines.rules import Position
from fekr.mines.survey import Chances, Survey, survey


@dataclass(frozen=True)
class Odds:
    """What the clues say of a position. Without its total, they give only the certain cells."""

    position: Position
    exact: bool
    """False if the chances are estimates. The certain cells are still proven, but some may be missing."""
    layouts: int | None
    probabilities: Chances | None
    safe_cells: tuple[Cell, ...]
    mine_cells: tuple[Cell, ...]
    consistent = True

    def to_json(self) -> Json:
        return {
            "format": "mines.solve/1",
            "question": self.position.to_json(),
            "consistent": True,
            "layouts": None if self.layouts is None else decimal(self.layouts),
            "exact": self.exact,
            "probabilities": self.probabilities and [list(row) for row in self.probabilities],
            "safe_cells": cells_to_json(self.safe_cells),
            "mine_cells": cells_to_json(self.mine_cells),
        }

    def _repr_svg_(self) -> str:
        from fekr.mines.draw import draw_position

        return draw_position(
            self.position, chances=self.probabilities, safe=self.safe_cells, mines=self.mine_cells
        )


@dataclass(frozen=True)
class Solution(Odds):
    best: Cell | None = None
    """The cell to open next. None without a total, or when there is nothing left to open."""
    guess: Guess | None = None
    """More about `best`, when it is not certain to be safe."""

    def to_json(self) -> Json:
        best = self.best and cell_to_json(self.best)
        return super().to_json() | {"best": best, "guess": self.guess and self.guess.to_json()}


def probabilities(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Odds | Contradiction:
    """As `solve`, without the best move."""
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags)
    found = survey(Knowledge.of(view), budget)
    return _odds(view, found) if found else find_conflict(view, budget)


def solve(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Solution | Contradiction:
    """The chances, the certain cells and the best move; or, if no layout fits, the clues that conflict."""
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags)
    found = survey(Knowledge.of(view), budget)
    if not found:
        return find_conflict(view, budget)
    solution = Solution(**vars(_odds(view, found)))
    if solution.probabilities is None:
        return solution
    if solution.safe_cells:
        return replace(solution, best=solution.safe_cells[0])
    guess = choose_guess(view, solution.probabilities, found.count, budget)
    return replace(solution, best=guess.cell, guess=guess) if guess else solution


def _odds(position: Position, found: Survey) -> Odds:
    cells = found.known.layout.cells
    layouts = found.count.layouts if found.count else None
    safe, mines = cells(found.certain.safe), cells(found.certain.mines | found.known.mines)
    return Odds(position, found.exact, layouts, found.chances(), safe, mines)
