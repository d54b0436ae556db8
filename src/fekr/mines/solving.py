"""Every hidden cell's chance of a mine, the certain cells and the best move."""

from dataclasses import dataclass, replace
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.compiling.compiler import has_numba
from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, cell_to_json, cells_to_json, decimal
from fekr.mines.cells import Chances
from fekr.mines.counting.conflict import Contradiction, find_conflict
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import Survey, survey
from fekr.mines.draw import Marks, marked_position
from fekr.mines.limits import SOLVE_SECONDS
from fekr.mines.notation.positions import PositionSource, ReadingOptions, read_position
from fekr.mines.options import FIRST_CLICK, NEEDS_MINES
from fekr.mines.player.board import Counter
from fekr.mines.player.choice import Guess, best_guess
from fekr.mines.player.counter import IntegerCounter, board_of, count_board, surveyed
from fekr.mines.rules import Position


@dataclass(frozen=True)
class Odds(Shown, brief=("exact", "layouts", "safe_cells", "mine_cells")):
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

    def marks(self) -> Marks:
        return Marks(chances=self.probabilities, safe=self.safe_cells, mines=self.mine_cells)

    def picture(self) -> str | None:
        return marked_position(self.position.rows, self.marks())


@dataclass(frozen=True)
class Solution(Odds, brief=("best", "exact", "layouts", "safe_cells", "mine_cells")):
    best: Cell | None = None
    """The cell to open next. None without a total, or when there is nothing left to open."""
    guess: Guess | None = None
    """More about `best`, when it is not certain to be safe."""

    def to_json(self) -> Json:
        best = self.best and cell_to_json(self.best)
        return super().to_json() | {"best": best, "guess": self.guess and self.guess.to_json()}

    def marks(self) -> Marks:
        return super().marks() | Marks(ringed=[self.best] if self.best else [])


def probabilities(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[ReadingOptions],
) -> Odds | Contradiction:
    """As `solve`, without the best move."""
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags, **options)
    found = survey(Knowledge.of(view), budget)
    return _odds(view, found) if found else find_conflict(view, budget)


def solve(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[ReadingOptions],
) -> Solution | Contradiction:
    """The chances, the certain cells and the best move; or, if no layout fits, the clues that conflict."""
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags, **options)
    found = survey(Knowledge.of(view), budget)
    if not found:
        return find_conflict(view, budget)
    odds = _odds(view, found)
    if view.mines is not None and odds.safe_cells:
        return Solution(**vars(odds), best=odds.safe_cells[0])
    guess = None if view.mines is None else best_guess(view, surveyed(view, found, budget))
    return Solution(**vars(odds), best=guess.cell if guess else None, guess=guess)


def best_move(
    position: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    first_click: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[ReadingOptions],
) -> Cell:
    """The (row, column) to open, from 0: a safe cell if there is one, and else the guess likeliest to win.

    It is the `best` of `solve`, but by the compiled counter where there is Numba, since it is often called
    in a loop. On a blank field the first click is taken to be safe, unless `first_click` is "opens".
    """
    budget = search_budget(budget, time_limit, seconds=SOLVE_SECONDS)
    view = read_position(position, mines=mines, trust_flags=trust_flags, **options)
    if first_click is not None:
        view = replace(view, first_click=FIRST_CLICK.read(first_click))
    if view.mines is None:
        raise InputError(NEEDS_MINES)
    if not (board := count_board(board_of(view), _fastest_counter(view, budget), budget)):
        raise InputError(msg("No layout of mines fits this position."))
    unknown = board.unknown
    if len(safe := unknown[board.chances[unknown] == 0]):
        return board.cell(safe[0])
    if guess := best_guess(view, board):
        return guess.cell
    raise InputError(msg("There is nothing left to open: every hidden cell is a mine."))


def _fastest_counter(position: Position, budget: Budget) -> Counter:
    if not has_numba():
        return IntegerCounter(budget)
    from fekr.mines.player.compiled.counter import CompiledCounter

    return CompiledCounter(position.size, budget)


def _odds(position: Position, found: Survey) -> Odds:
    cells = found.known.grid.cells
    layouts = found.count.layouts if found.count else None
    safe, mines = cells(found.certain.safe), cells(found.certain.mines | found.known.mines)
    return Odds(position, found.exact, layouts, None if position.mines is None else _rows(found), safe, mines)


def _rows(found: Survey) -> Chances:
    chances, stride, columns = found.chances, found.known.grid.stride, found.known.grid.size[1]
    return tuple([tuple(chances[start : start + columns]) for start in range(0, len(chances), stride)])
