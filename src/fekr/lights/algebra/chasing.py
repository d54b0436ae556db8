"""Shrinks a board's equations to a few, by writing every press in terms of a few free ones.

Example: on the classic board 100, with presses a, b and c, the cells give a + b = 1, a + b + c = 0 and
b + c = 0. Leave a free. The first cell forces b = a + 1, the second c = 1, and the third leaves a = 0.

>>> cells = Equations([[0, 1], [0, 1, 2], [1, 2]], np.array([1, 0, 0], np.uint8), range(3), 3, 2)
>>> [part.tolist() for part in chase(cells, Budget())]
[[[1, 0], [1, 1], [0, 1]], [[1, 0]]]
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.lights.algebra.linear import negated, zeros
from fekr.lights.board import Digits
from fekr.lights.wiring import Wiring

_EQUATIONS_BETWEEN_CHECKS = 1024


class Equations(NamedTuple):
    """Equation i says that the unknowns in `terms[i]` add up to `wanted[i]`.

    An unknown is an index into a vector of length `slots`, whose other entries are always 0.
    """

    terms: Sequence[list[int]]
    wanted: Digits
    unknowns: Sequence[int]
    slots: int
    modulus: int


class Reduction(NamedTuple):
    """Each row is a formula: a coefficient for each free value, then a constant."""

    formulas: Digits | None
    """One for each slot, or None if too few presses were forced, and all the unknowns stay free."""
    leftovers: Digits
    """Formulas that must come to 0."""


def chase(equations: Equations, budget: Budget) -> Reduction:
    """Chasing the lights, for any rules: the last unsettled button that reaches a cell is forced by it.

    A forced press has coefficient 1, so nothing is divided, and any number of states will do.
    """
    free, forced = _plan(equations)
    if 2 * len(free) > len(equations.unknowns):
        return _unreduced(equations)
    formulas = zeros(equations.slots, len(free) + 1)
    formulas[free, range(len(free))] = 1
    leftovers = zeros(forced.count(None), len(free) + 1)
    unfilled = iter(leftovers)
    for index, (terms, wanted) in enumerate(zip(equations.terms, equations.wanted.tolist(), strict=True)):
        missing = -formulas.take(terms, axis=0).sum(0, np.int32)
        missing[-1] += wanted
        row = next(unfilled) if (unknown := forced[index]) is None else formulas[unknown]
        row[:] = missing & 1 if equations.modulus == 2 else missing % equations.modulus
        if (index + 1) % _EQUATIONS_BETWEEN_CHECKS == 0:
            budget.report(msg("Solving the equations"), index, len(forced))
            budget.require(_EQUATIONS_BETWEEN_CHECKS * len(terms) * len(free))
    return Reduction(formulas, leftovers[leftovers.any(axis=1)])


def line_sums(wiring: Wiring, need: Digits) -> Reduction:
    """For row-column rules, with the presses in each row and each column as the free values.

    A cell changes by its row's total plus its column's, less its own press, which both include. So the totals
    give every press, and the leftover equations say that the presses add up to those totals.

    Example: on a 1x2 board with five states, a first cell that needs 1 has the presses row + column - 1.

    >>> from fekr.lights.assembly import read_position
    >>> wiring = read_position(size="1x2", rules="row-column", states=5).wiring
    >>> line_sums(wiring, np.array([1, 0], np.uint8)).formulas[0].tolist()
    [1, 1, 0, 4]
    """
    (rows, columns), modulus = wiring.size, wiring.rules.states
    lights = np.array(wiring.lights)
    formulas = zeros(wiring.cell_count, rows + columns + 1)
    formulas[lights, lights // columns] = formulas[lights, rows + lights % columns] = 1
    formulas[lights, -1] = (modulus - need[lights]) % modulus
    grid = formulas.reshape(rows, columns, -1)
    totals = np.vstack([grid.sum(1, np.int32), grid.sum(0, np.int32)])
    surplus = totals - np.eye(*totals.shape, dtype=np.int32)
    never_pressed = formulas[sorted(wiring.locked)]
    return Reduction(formulas, np.vstack([(surplus % modulus).astype(np.uint8), never_pressed]))


def _plan(equations: Equations) -> tuple[list[int], list[int | None]]:
    """The unknowns that are left free, and the one that each equation forces."""
    unsettled = set(equations.unknowns)
    free: list[int] = []
    forced: list[int | None] = []
    for terms in equations.terms:
        new = [unknown for unknown in terms if unknown in unsettled]
        unsettled.difference_update(new)
        forced.append(new.pop() if new else None)
        free += new
    return free + sorted(unsettled), forced


def _unreduced(equations: Equations) -> Reduction:
    column_of = np.zeros(equations.slots, int)
    column_of[equations.unknowns] = range(len(equations.unknowns))
    rows = zeros(len(equations.terms), len(equations.unknowns) + 1)
    for row, terms in zip(rows, equations.terms, strict=True):
        row[column_of[terms]] = 1
    rows[:, -1] = negated(equations.wanted, equations.modulus)
    return Reduction(None, rows)
