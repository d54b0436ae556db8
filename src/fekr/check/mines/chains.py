"""Checks the steps that lead to the cell that a hint was asked about."""

from collections.abc import Sequence
from dataclasses import replace

from fekr.check.fields import get_list, get_or, malformed
from fekr.check.mines.claims import STEP, Proof, read_step
from fekr.check.mines.explanations import Explanations
from fekr.check.mines.recount import Recount
from fekr.check.mines.view import View, read_cells
from fekr.check.report import Report, keys
from fekr.core.messages import msg
from fekr.core.values import Cell, Json


def judge_chain(whole: Proof | None, recount: Recount, explanations: Explanations) -> None:
    """`whole` is the hint's own proof, if it has one."""
    answer, report = recount.answer, recount.report
    steps = get_list(answer, "steps", dict)
    if whole is None or not steps:
        report.confirm(answer, "steps", not steps)
        return
    claim = msg(
        "Each step follows from its clues and from the steps before it, and the last one ends at the cell."
    )
    report.test(claim, lambda: _leads_to(whole, steps, recount, explanations), of=keys(answer, "steps"))


def _leads_to(whole: Proof, steps: Sequence[Json], recount: Recount, explanations: Explanations) -> bool:
    """A step may also build on a flag, if that is certainly right."""
    view, settled = recount.view, dict[Cell, bool]()

    def is_known_mine(cell: Cell) -> bool:
        return settled.get(cell) or (cell in view.flags and recount.layouts.settles(cell, True))

    for number, step in enumerate(steps, start=1):
        if (proof := read_step(step)) is None:
            raise malformed("steps")
        cells, safe = read_cells(step, "cells"), read_cells(step, "known_safe")
        is_founded = all(map(is_known_mine, proof.known)) and all(settled.get(cell) is False for cell in safe)
        so_far = replace(view, hidden=view.hidden - {*safe})
        if not (is_founded and _settles(step, proof, cells, so_far, recount.report)):
            return False
        explanations.add(step, proof, so_far, is_easiest=False, step=number)
        settled |= dict.fromkeys(cells, proof.is_mine)
    return proof is not None and (proof.cell, proof.is_mine) == (whole.cell, whole.is_mine)


def _settles(step: Json, proof: Proof, cells: Sequence[Cell], view: View, report: Report) -> bool:
    if proof.cell not in cells or not all(proof._replace(cell=cell).holds(view) for cell in cells):
        return False
    report.settle(keys(step, *STEP, "cells", "known_safe"))
    if get_or(step, "minimal", True):
        report.confirm(step, "minimal", proof.is_minimal(view))
    if proof.needs_its_total(view):
        report.settle(keys(step, "uses_total"))
    return True
