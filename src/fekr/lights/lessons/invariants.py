"""All that no press can change: a basis of the weightings of cells whose sum stays the same.

Example: on a 2x3 board, every press changes an even number of the cells in each of two sets. Each rules out
half of the boards, so 16 of the 64 are left.

>>> from fekr.lights.assembly import read_position
>>> found = invariants_of(read_position("001/110"), Budget())
>>> found.basis.rows.tolist(), found.solvable_boards
([[1, 1, 1, 0, 1, 0], [1, 0, 1, 1, 0, 1]], 16)
"""

from collections.abc import Iterator
from itertools import permutations, product
from math import gcd
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.lights.algebra.linear import Span
from fekr.lights.algebra.solutions import find_invariants, find_solutions
from fekr.lights.board import Digits
from fekr.lights.position import Position

_MOST_ROWS_THINNED = 32


class Invariants(NamedTuple):
    basis: Span
    """Independent rows: the sum of each takes as many values as its order, whatever the other sums are."""
    boards: int
    quiet_patterns: int
    """The choices of presses that change nothing, the empty one included."""

    @property
    def solvable_boards(self) -> int:
        return self.boards // self.basis.count

    def scaled_to(self, weights: Digits) -> "Invariants":
        """If these weights are a row of the basis times a unit, they replace that row."""
        rows, states = self.basis.rows.copy(), self.basis.modulus
        for row, factor in product(rows, range(2, states)):
            if gcd(factor, states) == 1 and np.array_equal(factor * row % states, weights):
                row[:] = weights
        return self._replace(basis=Span(rows, self.basis.orders, states))


def invariants_of(position: Position, budget: Budget) -> Invariants:
    wiring, states = position.wiring, position.rules.states
    solutions = find_solutions(wiring, position.need, budget)
    span = find_invariants(wiring, solutions, budget).quiet()
    rows = list(span.rows if set(span.orders) <= {states} else _independent(span.rows, states, budget))
    if len(rows) <= _MOST_ROWS_THINNED:
        _thin_out(rows, states)
    rows.sort(key=lambda row: (np.count_nonzero(row), np.flatnonzero(row).tolist()))
    matrix = np.array(rows, np.uint8).reshape(len(rows), wiring.cell_count)
    basis = Span(matrix, tuple(_order(row, states) for row in rows), states)
    return Invariants(basis, states ** len(wiring.lights), solutions.count)


def _order(row: Digits, states: int) -> int:
    """How many different multiples a row has."""
    return states // gcd(states, int(np.gcd.reduce(row)))


def _independent(rows: Digits, states: int, budget: Budget) -> Iterator[Digits]:
    """Rows with the same span, of which no multiple but 0 is a sum of the others.

    A Howell form lacks that: modulo 4, it lists (0, 2) beside (2, 1), which doubles to it. As for the Smith
    form, a copy is made diagonal by row and column operations, and the rows repeat the row operations.
    """
    basis, copy = rows.astype(int), rows.astype(int)
    while copy.any():
        budget.require(copy.size)
        row, column = np.unravel_index(np.where(copy, copy, states).argmin(), copy.shape)
        down, across = copy[:, column] // copy[row, column], copy[row] // copy[row, column]
        down[row] = across[column] = 0
        basis = (basis - np.outer(down, basis[row])) % states
        copy = (copy - np.outer(down, copy[row])) % states
        copy = (copy - np.outer(copy[:, column], across)) % states
        if np.count_nonzero(copy[row]) == np.count_nonzero(copy[:, column]) == 1:
            yield basis[row].astype(np.uint8)
            copy[row] = 0


def _thin_out(rows: list[Digits], states: int) -> None:
    """Adds multiples of rows to one another while that leaves fewer cells to watch, or earlier ones."""

    def cost(row: Digits) -> tuple[int, bytes]:
        return int(np.count_nonzero(row)), (row == 0).tobytes()

    is_changed = True
    while is_changed:
        is_changed = False
        for (one, other), times in product(permutations(range(len(rows)), 2), range(1, states)):
            row = (rows[one] + times * rows[other]) % states
            # A row that keeps its order stays independent of the others.
            if cost(row) < cost(rows[one]) and _order(row, states) == _order(rows[one], states):
                rows[one], is_changed = row, True
