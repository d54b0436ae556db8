"""Judges the choice of a guess: its reason, whether it is the best, and its chance of winning."""

from functools import cached_property

from fekr.check.fields import get_optional
from fekr.check.mines.claims import judge
from fekr.check.mines.endgame import Endgame
from fekr.check.mines.layouts import Layouts
from fekr.check.mines.reasons import PROVEN, UNPROVEN, fits, has_twins
from fekr.check.mines.view import View, cell_name, read_cells, read_chance
from fekr.check.report import Key, Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json

_TOLERANCE = 1e-9


class Choice:
    """A guess at a cell that may be safe and may be a mine, in a position with a total."""

    def __init__(self, cell: Cell, view: View, layouts: Layouts, budget: Budget) -> None:
        self._cell, self._view, self._layouts, self._budget = cell, view, layouts, budget

    def judge(self, guess: Json, report: Report, of: list[Key]) -> None:
        """`of` is where the answer recommends the cell."""
        why, name = get_optional(guess, "why", dict) or {}, cell_name(self._cell)
        kind, cells = get_optional(why, "kind", str), read_cells(why, "cells") if "cells" in why else []
        report.settle(keys(guess, "why"))
        if kind not in PROVEN + UNPROVEN:
            return
        judge(
            report,
            msg("The reason for the guess fits the position."),
            lambda: (
                self._view.hidden.issuperset(cells)
                and fits(kind, self._cell, cells, self._view, self._layouts)
            ),
            keys(why, "cells") + (keys(why, "kind") if kind != "endgame" else []),
        )
        if kind in UNPROVEN:
            claim = msg(
                "{cell} may be safe. The answer does not claim to prove it the best guess.", cell=name
            )
            report.judge(claim, True, of=of)
            report.confirm(why, "win_chance", why.get("win_chance") is None)
            return
        claim = msg("No cell wins more often than {cell}.", cell=name)
        report.search(claim, lambda: self._better(cells), of=of + keys(why, "kind") * (kind == "endgame"))
        if why.get("win_chance") is not None:
            chance = read_chance(why["win_chance"], "win_chance")
            claim = msg("With perfect play from {cell} on, the chance of winning is as given.", cell=name)
            report.search(claim, lambda: self._other_chance(chance), of=keys(why, "win_chance"))
        elif kind == "endgame":
            report.confirm(why, "win_chance", False)
        else:
            report.settle(keys(why, "win_chance"))

    @cached_property
    def _endgame(self) -> Endgame:
        return Endgame(self._view, self._budget)

    def _better(self, cells: list[Cell]) -> Message | None:
        if self._is_a_coin_toss(cells):
            return None
        wins = self._endgame.wins_with(self._cell)
        if (better := self._endgame.best_above(wins)) is None:
            return None
        return msg(
            "{cell} wins {more} of the {layouts} layouts, against {wins}.",
            cell=cell_name(better[0]),
            more=better[1],
            layouts=self._endgame.layouts,
            wins=wins,
        )

    def _is_a_coin_toss(self, cells: list[Cell]) -> bool:
        """Whether every layout has a twin over two cells. Then the guess is best, however many the layouts.

        Any player must open one of the two, knowing nothing of which, and loses half the layouts there. Their
        neighbours differ only by mines, so either cell tells the same, and learning it later gains nothing.
        """
        is_even = 2 * self._layouts.with_mine_at(self._cell) == self._layouts.count
        return len(cells) == 2 and is_even and has_twins(self._cell, cells, self._view)

    def _other_chance(self, chance: float) -> Message | None:
        wins, layouts = self._endgame.wins_with(self._cell), self._endgame.layouts
        if abs(wins / layouts - chance) <= _TOLERANCE:
            return None
        return msg("The check wins {wins} of the {layouts} layouts.", wins=wins, layouts=layouts)
