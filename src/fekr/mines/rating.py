"""Rates one move, on what the player could see when making it."""

from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Literal

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.puzzle import Rating, Verdict
from fekr.core.values import Cell, Json, cell_to_json, cells_to_json
from fekr.mines.cells import FLAG, HIDDEN, neighbours
from fekr.mines.counting.bitboard import Bits
from fekr.mines.counting.exact import count_layouts
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.survey import Survey, survey_of_game, with_proven_flags
from fekr.mines.deduction.chains import Chain, chain_to
from fekr.mines.notation.moves import move_to_open
from fekr.mines.player.choice import Guess, best_guess
from fekr.mines.player.counter import surveyed
from fekr.mines.rules import Move, Position, targets

_BY_EXTRA_RISK = {0.02: Verdict.GOOD, 0.1: Verdict.INACCURACY, 0.25: Verdict.MISTAKE, 1: Verdict.BLUNDER}
"""The verdict on a forced guess whose risk is at most so much above that of the best guess."""
_RECKLESS = 0.5
_ROUNDING = 1e-12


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
    deductions: Chain = ()
    """The steps to the certain mine that was opened, or else to the safe cell that was missed."""
    guess: Guess | None = None
    """The best guess, where one was needed."""
    wrong_flags: tuple[Cell, ...] = ()
    """For a chord that hit a mine, the flags that it trusted, of which at least one is wrong."""

    def to_json(self) -> Json:
        return {
            "finding": self.finding.value,
            "cells": cells_to_json(self.cells),
            "risk": self.risk,
            "exploded": self.exploded,
            "deductions": [deduction.to_json() for deduction in self.deductions],
            "best_guess": self.guess and cell_to_json(self.guess.cell),
            "best_risk": self.guess and self.guess.risk,
            "wrong_flags": cells_to_json(self.wrong_flags),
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
        settled = self._known.settled()
        if self._move.action == "flag":
            return self._flag(bool(self._bits & settled.mines or self._bits & self._found.certain.mines))
        if self._before.is_blank:
            return self._rated(Verdict.BEST, Finding.FIRST_CLICK, is_routine=True)
        if not self._bits & (settled.unknown | settled.mines):
            return self._rated(Verdict.BEST, Finding.SAFE, is_routine=True)
        if not self._bits & ~self._found.certain.safe:
            return self._rated(Verdict.BEST, Finding.SAFE)
        return self._needless_guess() if self._found.certain.safe else self._forced_guess()

    def _flag(self, is_mine: bool) -> Rating:
        if self._before[self._move.cell] == FLAG:
            if is_mine:
                return self._rated(Verdict.GOOD, Finding.RIGHT_FLAG_REMOVED, 1.0)
            return self._rated(Verdict.BEST, Finding.FLAG_REMOVED, self._risk())
        if is_mine:
            return self._rated(Verdict.BEST, Finding.RIGHT_FLAG, 1.0)
        if self._found.certain.safe & self._bits:
            proof = self._chain_to(self._bits)
            return self._rated(Verdict.MISTAKE, Finding.WRONG_FLAG, better=self._move.cell, proof=proof)
        return self._rated(Verdict.INACCURACY, Finding.UNPROVEN_FLAG, self._risk())

    def _needless_guess(self) -> Rating:
        risk, grid, safe = self._risk(), self._known.grid, self._found.certain.safe
        safe = safe & ~grid.bits(self._before.cells(FLAG)) or safe
        proof = self._chain_to(safe)
        verdict = Verdict.BLUNDER if risk > _RECKLESS else Verdict.MISTAKE
        finding = Finding.CERTAIN_MINE if risk == 1 else Finding.NEEDLESS_GUESS
        better = proof[-1].deduction.cell if proof else grid.cells(safe)[0]
        return self._rated(verdict, finding, risk, cost=risk, better=better, proof=self._why_fatal() or proof)

    def _forced_guess(self) -> Rating:
        risk, least = self._risk(), min(filter(None, self._found.chances))
        best = best_guess(self._before, surveyed(self._before, self._found, self._budget))
        assert best, "a game in progress has a safe cell somewhere"
        if risk <= least + _ROUNDING or self._cells == (best.cell,):
            return self._rated(Verdict.BEST, Finding.FORCED_GUESS, risk, guess=best)
        extra = max(0.0, risk - best.risk)
        verdict = next(verdict for most, verdict in _BY_EXTRA_RISK.items() if extra <= most)
        finding = Finding.RISKIER_GUESS if extra else Finding.FORCED_GUESS
        if risk == 1:
            verdict, finding = Verdict.BLUNDER, Finding.CERTAIN_MINE
        return self._rated(
            verdict, finding, risk, cost=extra, better=best.cell, proof=self._why_fatal(), guess=best
        )

    @cached_property
    def _found(self) -> Survey:
        found = survey_of_game(self._known, self._budget)
        self._exact = found.exact
        return found

    def _risk(self) -> float:
        """The chance of a mine among the move's cells, of which a chord has several."""
        if self._found.count and len(self._cells) > 1:
            try:
                clear = count_layouts(self._known.assuming(safe=self._bits), self._budget)
                return 1 - (clear.layouts if clear else 0) / self._found.count.layouts
            except OutOfBudgetError:
                self._exact = False
        return max(self._found.chances[self._known.grid.spot(cell)] or 0.0 for cell in self._cells)

    def _why_fatal(self) -> Chain:
        """The steps to a certain mine that the move opened, or else to a chord's wrong flag."""
        safe, mines = self._found.certain
        return self._chain_to(mines & self._bits or safe & self._trusted_flags())

    def _trusted_flags(self) -> Bits:
        around = neighbours(self._move.cell, self._before.size) if self._move.action == "chord" else []
        return self._known.grid.bits(cell for cell in around if self._before[cell] == FLAG)

    def _wrong_flags(self) -> tuple[Cell, ...]:
        if not self._exploded or not (flags := self._trusted_flags()):
            return ()
        safe, mines = self._found.certain
        return self._known.grid.cells(flags & safe or flags & ~mines)

    def _chain_to(self, wanted: Bits) -> Chain:
        with suppress(OutOfBudgetError):
            if wanted:
                return chain_to(with_proven_flags(self._before, self._found), wanted, self._budget)
        return ()

    def _rated(
        self,
        verdict: Verdict,
        finding: Finding,
        risk: float = 0.0,
        *,
        cost: float = 0.0,
        better: Cell | None = None,
        proof: Chain = (),
        guess: Guess | None = None,
        is_routine: bool = False,
    ) -> Rating:
        judgement = Judgement(finding, self._cells, risk, self._exploded, proof, guess, self._wrong_flags())
        move = move_to_open(self._before, better) if better else None
        before, after = _safe_cells_left(self._before), _safe_cells_left(self._after)
        luck, routine = self._luck(verdict, risk), is_routine or self._move.action == "flag"
        return Rating(
            verdict, move, judgement, cost, before, after, luck, self._exact, self._exploded, routine
        )

    def _luck(self, verdict: Verdict, risk: float) -> Literal["lucky", "unlucky"] | None:
        if self._exploded:
            return "unlucky" if verdict.is_sound else None
        is_gamble = self._move.action != "flag" and risk > 0
        return "lucky" if is_gamble and (risk >= _RECKLESS or not verdict.is_sound) else None


def _safe_cells_left(position: Position) -> int:
    return position.count(HIDDEN + FLAG) - (position.mines or 0)
