"""Judges the choice of a guess: its reason, whether it is the best, and its chance of winning."""

from functools import cached_property

from fekr.check.fields import get_optional, get_or
from fekr.check.mines.endgame import Endgame
from fekr.check.mines.layouts import Layouts
from fekr.check.mines.reasons import KINDS, fits, has_twins
from fekr.check.mines.view import View, around, cell_name, is_share, read_cells, read_chance
from fekr.check.report import Key, Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json


class Choice:
    """A guess at a cell that may be safe and may be a mine, in a position with a total."""

    def __init__(self, cell: Cell, view: View, layouts: Layouts, budget: Budget) -> None:
        self._cell, self._view, self._layouts, self._budget = cell, view, layouts, budget

    def judge(self, guess: Json, report: Report, of: list[Key]) -> None:
        """`of` is where the answer recommends the cell."""
        why, name = get_optional(guess, "why", dict) or {}, cell_name(self._cell)
        kind, cells = get_optional(why, "kind", str), read_cells(why, "cells") if "cells" in why else []
        report.settle(keys(guess, "why"))
        is_known = kind in KINDS or not why
        if is_known:
            report.test(
                msg("The reason for the guess fits the position."),
                lambda: fits(kind, self._cell, cells, self._view, self._layouts),
                of=keys(why, "cells") + keys(why, "kind") * (kind != "endgame"),
            )
        has_chance = self._judge_win_chance(why, report)
        # These call the guess the best, whether or not the answer is new enough to have the key "proven".
        implies_best = has_chance or kind == "endgame" or (kind == "fifty-fifty" and len(cells) == 2)
        is_called_proven = get_or(why, "proven", implies_best)
        if not is_called_proven:
            report.confirm(why, "proven", not implies_best)
        if is_called_proven or implies_best:
            of = of + keys(why, "proven") + keys(why, "kind") * (kind == "endgame")
            claim = msg("No cell wins more often than {cell}.", cell=name)
            report.search(claim, lambda: self._better(cells), of=of)
        elif is_known:
            claim = msg(
                "{cell} may be safe. The answer does not claim to prove it the best guess.", cell=name
            )
            report.judge(claim, True, of=of)

    def _judge_win_chance(self, why: Json, report: Report) -> bool:
        """Says whether there is one."""
        if why.get("win_chance") is None:
            report.confirm(why, "win_chance", why.get("kind") != "endgame")
            return False
        chance, name = read_chance(why["win_chance"], "win_chance"), cell_name(self._cell)
        claim = msg("With perfect play from {cell} on, the chance of winning is as given.", cell=name)
        report.search(claim, lambda: self._other_chance(chance), of=keys(why, "win_chance"))
        return True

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
        """Whether the guess is a 50/50 whose two sides tell the same. Then it is best, with no search.

        If every layout has a twin, any player must at last pick a side blindly, and loses half the layouts
        there. If the side makes no difference to what is learnt, picking now is as good as any other play.
        So it is for two cells, whose neighbours differ only by mines, and for more amid certain cells.
        """
        layouts = self._layouts
        nearby = self._view.hidden.intersection(near for cell in cells for near in around(cell)) - set(cells)
        tell_the_same = len(cells) == 2 or not any(map(layouts.leaves_open, nearby))
        is_even = 2 * layouts.with_mine_at(self._cell) == layouts.count
        return is_even and tell_the_same and has_twins(self._cell, cells, self._view)

    def _other_chance(self, chance: float) -> Message | None:
        wins, layouts = self._endgame.wins_with(self._cell), self._endgame.layouts
        if is_share(chance, wins, layouts):
            return None
        return msg("Perfect play wins {wins} of the {layouts} layouts.", wins=wins, layouts=layouts)
