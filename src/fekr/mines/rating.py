"""Rates one move, on what the player could see when making it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.puzzle import Rating, Verdict
from fekr.core.values import Cell, Json, cell_to_json, cells_to_json
from fekr.mines.cells import FLAG, HIDDEN
from fekr.mines.counting.bitboard import Bits
from fekr.mines.counting.exact import count_layouts
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import Survey, survey
from fekr.mines.deduction.easiest import Deduction, easiest_deduction
from fekr.mines.notation.moves import write_move
from fekr.mines.player.choice import Guess, best_click
from fekr.mines.player.counter import surveyed
from fekr.mines.rules import Move, Position, targets

_VERDICT_BY_EXTRA_RISK = ((0.02, Verdict.GOOD), (0.10, Verdict.INACCURACY), (0.25, Verdict.MISTAKE))
_RECKLESS = 0.5
_ROUNDING = 1e-12
_LONGEST_CHAIN = 3


class Finding(StrEnum):
    FIRST_CLICK = auto()
    SAFE = auto()
    CERTAIN_MINE = auto()
    NEEDLESS_GUESS = auto()
    FORCED_GUESS = auto()
    RISKIER_GUESS = auto()
    RIGHT_FLAG = auto()
    WRONG_FLAG = auto()
    UNPROVEN_FLAG = auto()
    FLAG_REMOVED = auto()
    RIGHT_FLAG_REMOVED = auto()


@dataclass(frozen=True)
class Judgement:
    """The reason for a move's verdict."""

    finding: Finding
    cells: tuple[Cell, ...]
    """What the move opened or flagged."""
    risk: float = 0.0
    """The chance of a mine among `cells`."""
    exploded: bool = False
    deductions: tuple[Deduction, ...] = ()
    """How the safe cell that was missed could have been found. The last one finds it."""
    guess: Guess | None = None
    """The best guess, where one was needed."""

    def to_json(self) -> Json:
        return {
            "finding": self.finding.value,
            "cells": cells_to_json(self.cells),
            "risk": self.risk,
            "exploded": self.exploded,
            "deductions": [deduction.to_json() for deduction in self.deductions],
            "best_guess": self.guess and cell_to_json(self.guess.cell),
            "best_risk": self.guess and self.guess.risk,
        }


def rate(before: Position, move: Move, after: Position, budget: Budget) -> Rating:
    return _Rater(before, move, after, budget).rating()


class _Rater:
    def __init__(self, before: Position, move: Move, after: Position, budget: Budget) -> None:
        self._before, self._move, self._after, self._budget = before, move, after, budget
        self._cells = tuple(targets(before, move))
        self._known = Knowledge.of(before)
        self._bits = self._known.grid.bits(self._cells)
        self._exploded = move.action != "flag" and any(after[cell] == HIDDEN for cell in self._cells)
        self._exact = True

    def rating(self) -> Rating:
        """Most moves follow from single clues, and are rated without counting anything."""
        settled, move = self._known.settled(), self._move
        if move.action == "flag":
            return self._flag(is_plain_mine=bool(settled.mines & self._bits))
        if self._before.is_blank:
            return self._rated(Verdict.BEST, Finding.FIRST_CLICK)
        if not self._bits & (settled.unknown | settled.mines):
            return self._rated(Verdict.BEST, Finding.SAFE)
        found = self._survey()
        if not self._bits & ~found.certain.safe:
            return self._rated(Verdict.BEST, Finding.SAFE)
        return self._needless_guess(found) if found.certain.safe else self._forced_guess(found)

    def _flag(self, is_plain_mine: bool) -> Rating:
        found = None if is_plain_mine else self._survey()
        is_mine = found is None or bool(found.certain.mines & self._bits)
        if self._before[self._move.cell] == FLAG:
            if is_mine:
                return self._rated(Verdict.GOOD, Finding.RIGHT_FLAG_REMOVED, 1.0)
            return self._rated(Verdict.BEST, Finding.FLAG_REMOVED, self._risk(found) if found else 1.0)
        if found is None or is_mine:
            return self._rated(Verdict.BEST, Finding.RIGHT_FLAG, 1.0)
        if found.certain.safe & self._bits:
            proof = self._way_to(self._bits, found)
            return self._rated(Verdict.MISTAKE, Finding.WRONG_FLAG, better=self._move.cell, proof=proof)
        return self._rated(Verdict.INACCURACY, Finding.UNPROVEN_FLAG, self._risk(found))

    def _needless_guess(self, found: Survey) -> Rating:
        risk = self._risk(found)
        flags = self._known.grid.bits(self._before.cells(FLAG))
        safe = found.certain.safe & ~flags or found.certain.safe
        proof = self._way_to(safe, found)
        return self._rated(
            Verdict.BLUNDER if risk > _RECKLESS else Verdict.MISTAKE,
            Finding.CERTAIN_MINE if risk == 1 else Finding.NEEDLESS_GUESS,
            risk,
            cost=risk,
            better=proof[-1].cell if proof else self._known.grid.cells(safe)[0],
            proof=proof,
        )

    def _forced_guess(self, found: Survey) -> Rating:
        risk, best = self._risk(found), best_click(self._before, surveyed(self._before, found, self._budget))
        assert best, "a game in progress has a safe cell somewhere"
        least = found.chances[found.chances > 0].min()
        if risk <= least + _ROUNDING or self._cells == (best.cell,):
            return self._rated(Verdict.BEST, Finding.FORCED_GUESS, risk, guess=best)
        extra = max(0.0, risk - best.risk)
        verdict = next(
            (verdict for most, verdict in _VERDICT_BY_EXTRA_RISK if extra <= most), Verdict.BLUNDER
        )
        finding = (
            Finding.CERTAIN_MINE if risk == 1 else Finding.RISKIER_GUESS if extra else Finding.FORCED_GUESS
        )
        verdict = Verdict.BLUNDER if risk == 1 else verdict
        return self._rated(verdict, finding, risk, cost=extra, better=best.cell, guess=best)

    def _survey(self) -> Survey:
        found = survey(self._known, self._budget)
        assert found is not None, "the field itself fits"
        self._exact = found.exact
        return found

    def _risk(self, found: Survey) -> float:
        """The chance of a mine among the move's cells, of which a chord has several."""
        if found.count and len(self._cells) > 1:
            try:
                clear = count_layouts(self._known.assuming(safe=self._bits), self._budget)
                return 1 - (clear.layouts if clear else 0) / found.count.layouts
            except OutOfBudgetError:
                self._exact = False
        return max(float(found.chances[self._known.grid.spot(cell)]) for cell in self._cells)

    def _way_to(self, safe: Bits, found: Survey) -> tuple[Deduction, ...]:
        """The easiest deduction of one of these cells, after those of the unflagged mines that it uses."""
        known, grid = self._known, self._known.grid
        mines: list[Deduction] = []
        try:
            while deduction := easiest_deduction(known, self._budget, wanted=safe | found.certain.mines):
                if deduction.kind == "safe":
                    needed = [
                        each
                        for each in mines
                        if each.cell in deduction.known and self._before[each.cell] != FLAG
                    ]
                    return (*needed, deduction) if len(needed) < _LONGEST_CHAIN else (deduction,)
                mines.append(deduction)
                known = known.assuming(mines=grid.bits([deduction.cell]))
        except OutOfBudgetError:
            pass
        return ()

    def _rated(
        self,
        verdict: Verdict,
        finding: Finding,
        risk: float = 0.0,
        *,
        cost: float = 0.0,
        better: Cell | None = None,
        proof: tuple[Deduction, ...] = (),
        guess: Guess | None = None,
    ) -> Rating:
        judgement = Judgement(finding, self._cells, risk, self._exploded, proof, guess)
        return Rating(
            verdict,
            self._how_to_open(better) if better else None,
            judgement,
            cost,
            _safe_cells_left(self._before),
            _safe_cells_left(self._after),
            self._luck(verdict, risk),
            self._exact,
        )

    def _how_to_open(self, cell: Cell) -> str:
        """A flag has to come off first."""
        return write_move(Move("flag" if self._before[cell] == FLAG else "open", cell))

    def _luck(self, verdict: Verdict, risk: float) -> Literal["lucky", "unlucky"] | None:
        is_sound = verdict in (Verdict.BEST, Verdict.GOOD)
        if self._exploded:
            return "unlucky" if is_sound else None
        return (
            "lucky" if self._move.action != "flag" and risk and (risk >= _RECKLESS or not is_sound) else None
        )


def _safe_cells_left(position: Position) -> int:
    return position.count(HIDDEN + FLAG) - (position.mines or 0)
