"""Follows the argument of a deduction, as its reader would.

Each step says that some cells hold at least, or at most, so many mines. It must follow by adding up the
bounds before it, and only a step that says "however they are met" or "try every way" may count layouts.
"""

from collections.abc import Iterable
from typing import NamedTuple

from fekr.check.fields import get, get_list, malformed
from fekr.check.mines.claims import Proof
from fekr.check.mines.layouts import Rule
from fekr.check.mines.view import View, around, read_cells
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json

KEYS = ("claim", "clues", "cells", "others", "count", "at_least", "given")
_BLANK = {
    "need": ("at_least", "given"),
    "left": ("clues", "at_least", "given"),
    "bound": (),
    "suppose": ("clues", "others", "given"),
    "clash": (),
    "therefore": ("clues", "others", "given"),
    "group": ("others", "given"),
    "used_up": ("clues", "others"),
    "every_case": ("others", "given"),
}
"""For each kind of step, the keys that it has no use for."""


class _Bound(NamedTuple):
    cells: frozenset[Cell]
    mines: int
    at_least: bool

    @property
    def opposite(self) -> "_Bound":
        return _Bound(self.cells, self.mines + (-1 if self.at_least else 1), not self.at_least)

    def settles(self, is_mine: bool) -> bool:
        return (self.mines, self.at_least) == (len(self.cells) * is_mine, is_mine)


def flaw(deduction: Json, proof: Proof, view: View) -> Message | None:
    """For a proof that holds."""
    reader = _Reader(proof, view)
    for number, step in enumerate(get_list(deduction, "argument", dict), start=1):
        if not reader.accepts(step):
            return msg("Its statement {number} does not follow.", number=number)
    return None if reader.is_convinced else msg("It does not reach its conclusion.")


class _Reader:
    def __init__(self, proof: Proof, view: View) -> None:
        self._proof, self._view, self._known = proof, view, frozenset(proof.known)
        self._shown: list[_Bound] = []
        self._supposed: list[_Bound] = []  # A supposition, and what has followed from it.
        self._has_clashed = False

    @property
    def is_convinced(self) -> bool:
        if self._supposed or not self._shown:
            return False
        return self._proof.cell in self._shown[-1].cells and self._shown[-1].settles(self._proof.is_mine)

    def accepts(self, step: Json) -> bool:
        if (kind := get(step, "claim", str)) not in _BLANK:
            raise malformed("claim")
        listed = [read_cells(step, key) for key in ("clues", "cells", "others")]
        clues, (cells, others), given = listed[0], map(frozenset, listed[1:]), get(step, "given", int)
        said = _Bound(cells, get(step, "count", int), get(step, "at_least", bool))
        self._view.counting.spend(len(self._shown) + len(self._supposed) + len(clues))
        is_well_formed = (
            not any(step[key] for key in _BLANK[kind])
            and all(len(set(each)) == len(each) for each in listed)
            and set(clues) <= set(self._proof.clues)
            and cells <= self._view.hidden
            and cells.isdisjoint(self._known)
        )
        if not (is_well_formed and self._follows(kind, said, clues, others, given)):
            return False
        self._learn(kind, said)
        return True

    def _follows(
        self, kind: str, said: _Bound, clues: list[Cell], others: frozenset[Cell], given: int
    ) -> bool:
        cells, mines, at_least = said
        match kind, clues:
            case "need", [clue]:
                return (cells, mines) == self._rule(clue) and others == self._known.intersection(around(clue))
            case "left", []:
                return (cells, mines) == self._rule(None) and others == self._known
            case "bound", [clue]:
                rest = _Bound(others, given, not at_least)
                return self._is_shown(rest) and _leaves(self._view.rule(clue, self._known), said, rest)
            case "suppose", []:
                return not self._supposed
            case "clash", [clue]:
                return not (others or given) and self._breaks(self._rule(clue), said)
            case "clash", [] if rule := self._rule(None):
                grouped = (bound.cells for bound in self._supposed)
                spare = frozenset() if at_least else rule[0].difference(*grouped)
                is_as_told = (cells, others, given) == (frozenset(), spare, rule[1])
                return is_as_told and self._breaks(rule, said._replace(cells=rule[0]))
            case "therefore", [] if self._supposed:
                return self._has_clashed and said == self._supposed[0].opposite
            case "therefore", [] if rule := self._rule(None):
                return self._is_shown(_Bound(rule[0] - cells, rule[1] - mines, not at_least))
            case "used_up", [] if rule := self._rule(None):
                spare_mines = 0 if at_least else len(cells)
                is_all = given == rule[1] == mines + spare_mines
                return is_all and self._is_shown(said._replace(cells=rule[0] - cells))
            case "group", [_, *_]:
                return self._is_the_extreme(said, clues)
            case "every_case", _ if said.settles(at_least):
                proofs = (self._proof._replace(clues=clues, cell=cell, is_mine=at_least) for cell in cells)
                return all(proof.holds(self._view) for proof in proofs)
        return False

    def _learn(self, kind: str, said: _Bound) -> None:
        match kind:
            case "need":  # It holds whatever is supposed.
                self._shown += [said._replace(at_least=True), said]
            case "suppose":
                self._supposed, self._has_clashed = [said], False
            case "clash":
                self._has_clashed = True
            case "therefore":
                self._supposed = []
                self._shown.append(said)
            case "bound" | "group" | "every_case":
                (self._supposed or self._shown).append(said)

    def _rule(self, clue: Cell | None) -> Rule | None:
        """The cells that a clue can still use, and the mines that it needs. With no clue, the total's."""
        view = self._view
        if clue:
            return view.rule(clue, self._known)
        if view.total is None or not self._proof.uses_total:
            return None
        return frozenset(view.hidden - self._known), view.total - len(self._known)

    def _is_shown(self, bound: _Bound) -> bool:
        """Adds up the earlier bounds on separate parts of its cells. Any other cell holds 0 or 1."""
        sign = 1 if bound.at_least else -1
        earlier = (each for each in self._shown + self._supposed if each.at_least == bound.at_least)
        rest, mines = set(bound.cells), 0
        for part in sorted(earlier, key=lambda each: (len(each.cells), -sign * each.mines)):
            if part.cells <= rest:
                rest -= part.cells
                mines += part.mines
        return mines >= bound.mines if bound.at_least else mines + len(rest) <= bound.mines

    def _breaks(self, rule: Rule | None, said: _Bound) -> bool:
        if not (rule and self._supposed and self._is_shown(said)):
            return False
        is_off = said.mines > rule[1] if said.at_least else said.mines < rule[1]
        return is_off and _speaks_for(rule[0], said.cells, said.at_least)

    def _is_the_extreme(self, said: _Bound, clues: Iterable[Cell]) -> bool:
        """Whether the clues take no fewer (or more) mines, beside any cells that are supposed settled."""
        mined, safe = (
            {cell for bound in self._supposed[:1] if bound.settles(is_mine) for cell in bound.cells}
            for is_mine in (True, False)
        )
        mines = self._known | mined
        rules = [(cells - safe, need) for cells, need in (self._view.rule(clue, mines) for clue in clues)]
        totals = self._view.counting.tally(rules) or [said.mines]  # If they cannot be met, any bound holds.
        is_theirs = said.cells == frozenset().union(*(cells for cells, _ in rules))
        return is_theirs and said.mines == (min if said.at_least else max)(totals)


def _leaves(rule: Rule, said: _Bound, rest: _Bound) -> bool:
    """Whether a rule leaves this bound, given the opposite one on others of its cells."""
    adds_up = said.cells.isdisjoint(rest.cells) and said.mines + rest.mines == rule[1]
    return adds_up and _speaks_for(rule[0], said.cells | rest.cells, rest.at_least)


def _speaks_for(cells: frozenset[Cell], named: frozenset[Cell], at_least: bool) -> bool:
    """A lower bound on some cells is one on all of them. An upper bound must name them all."""
    return named <= cells if at_least else named == cells
