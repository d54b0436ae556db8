"""Judges how deductions that hold are explained: their arguments, their patterns, and that none is easier."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from fekr.check.effort import TOO_HARD, TooHardError
from fekr.check.fields import get, get_list
from fekr.check.mines import arguments
from fekr.check.mines.claims import Proof
from fekr.check.mines.easiest import easier_than
from fekr.check.mines.layouts import Counting
from fekr.check.mines.view import View, around, read_cells
from fekr.check.report import Key, Report, keys
from fekr.core.messages import Message, mark, msg, quoted
from fekr.core.values import Cell, Json

_ARGUED = mark("Each statement of the argument follows from those before it.")
_NAMED = mark("The clues make the patterns that are named.")
_EASIEST = mark("No easier deduction exists.")

_PATTERNS = {"1-1": [1, 1], "1-2": [1, 2], "1-2-1": [1, 2, 1], "1-2-2-1": [1, 2, 2, 1]}


class Explanations:
    """Files each claim once, however many deductions are added."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._counting = Counting()  # Its own, so that the proofs lose none of their allowance.
        self._verdicts: dict[str, tuple[bool | None, Message | None]] = {}

    def add(
        self, deduction: Json, proof: Proof, view: View, *, is_easiest: bool, step: int | None = None
    ) -> None:
        view = replace(view, counting=self._counting)
        if "argument" in deduction:
            of = _keys(deduction, "argument", arguments.KEYS)
            self._test(_ARGUED, partial(arguments.flaw, deduction, proof, view), of, step)
        of = _keys(deduction, "patterns", ("name", "clues"))
        if deduction.get("patterns", []) == []:
            self._report.settle(of)
        else:
            self._test(_NAMED, partial(_misnamed, deduction, proof, view), of, step)
        if is_easiest:
            self._test(_EASIEST, partial(easier_than, proof, view), [], step)

    def judge(self) -> None:
        for claim, (holds, why_not) in self._verdicts.items():
            self._report.judge(Message(claim), holds, why_not)

    def _test(
        self, claim: str, refute: Callable[[], Message | None], of: list[Key], step: int | None
    ) -> None:
        if self._verdicts.setdefault(claim, (True, None))[0]:
            try:
                if fault := refute():
                    placed = msg("Step {step}: {fault}", step=step, fault=fault) if step else fault
                    self._verdicts[claim] = False, placed
            except TooHardError:
                self._verdicts[claim] = None, TOO_HARD
        if self._verdicts[claim][0] is not None:
            self._report.settle(of)


def _keys(deduction: Json, name: str, of_each: Iterable[str]) -> list[Key]:
    items = get_list(deduction, name, dict) if name in deduction else []
    return keys(deduction, name) + [key for item in items for key in keys(item, *of_each)]


def _misnamed(deduction: Json, proof: Proof, view: View) -> Message | None:
    """A long pattern reaches past the proof's own clues, and may count on a right flag there."""
    mines = view.right_flags().difference(*map(around, proof.clues)).union(proof.known)
    for pattern in deduction["patterns"]:
        name, clues = get(pattern, "name", str), read_cells(pattern, "clues")
        if not (set(clues) & set(proof.clues) and _is_pattern(name, clues, view, mines)):
            return msg("They do not make {name}.", name=quoted(name))
    return None


def _is_pattern(name: str, clues: list[Cell], view: View, mines: Collection[Cell]) -> bool:
    """Clues in a row that still need these mines. Three or more must have all their cells on one side."""
    strides = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(clues)}
    if strides not in ({(0, 1)}, {(1, 0)}) or not view.numbers.keys() >= set(clues):
        return False
    rules = [view.rule(clue, mines) for clue in clues]
    needs, across = [need for _, need in rules], int(strides == {(1, 0)})
    sides = {cell[across] - clues[0][across] for cells, _ in rules for cell in cells}
    return _PATTERNS.get(name) in (needs, needs[::-1]) and (len(clues) == 2 or sides in ({-1}, {1}))
