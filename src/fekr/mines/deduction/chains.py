"""Finds an easy chain of deductions that ends at a chosen cell.

Each step settles some cells, and may build on cells that earlier steps settled. A chain costs the effort of
all its steps, and cells are settled in order of that cost, as in Dijkstra's algorithm. Steps of one or two
clues are all weighed. A harder one is looked for only when those run out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.counting.bitboard import Bits, Spot, bits_of, spots
from fekr.mines.counting.conflict import shrink
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Constraint, Knowledge
from fekr.mines.deduction.easiest import Deduction, Proof, argued, easiest_proof, overlapping

_NEARBY = 16  # On a large field, the clues within this many cells are tried first.


class Link(NamedTuple):
    """A step of a chain. It builds on the mines that its deduction names, and on the cells `known_safe`."""

    deduction: Deduction
    cells: tuple[Cell, ...]
    """The deduction's cell, and those that the same argument settles."""
    known_safe: tuple[Cell, ...]

    def to_json(self) -> Json:
        cells = {"cells": cells_to_json(self.cells), "known_safe": cells_to_json(self.known_safe)}
        return self.deduction.to_json() | cells


Chain: TypeAlias = tuple[Link, ...]


def chain_to(known: Knowledge, wanted: Bits, budget: Budget) -> Chain:
    """The steps to whichever `wanted` cell is the easiest to reach; none if no such cell is certain.

    Example:
        The left 1 has only one cell for its mine. That satisfies the right 1, so the last cell is safe.

        >>> from fekr.mines import read_position
        >>> chain = chain_to(Knowledge.of(read_position("1?1?")), 0b1000, Budget())
        >>> [(link.deduction.kind, link.deduction.cell, link.deduction.clues) for link in chain]
        [('mine', (0, 1), ((0, 0),)), ('safe', (0, 3), ((0, 2),))]
    """
    if known.is_large and (chain := _Search(_around(known, wanted), budget).chain_to(wanted)):
        return chain
    return _Search(known, budget).chain_to(wanted)


def _around(known: Knowledge, cells: Bits) -> Knowledge:
    for _ in range(_NEARBY):
        cells = known.grid.spread(cells) & known.grid.everything
    return known.without_total().heeding(known.clues & cells)


def _effort(clues: int) -> int:
    """A step of two clues is harder to follow than two steps of one clue, and easier than three."""
    return 3 * clues - 1


@dataclass(eq=False, slots=True)
class _Step:
    """A link before it is argued, since most of those that are weighed are never told."""

    clues: tuple[Spot, ...]
    cells: Sequence[Spot]
    is_mine: bool
    premises: Sequence[Spot]
    uses_total: bool = False
    minimal: bool = True

    @property
    def effort(self) -> int:
        return _effort(len(self.clues) + self.uses_total)


@dataclass(slots=True)
class _Rule:
    """What one clue says, or the difference of two, in a form that fires by counting.

    The cells in `full` are mines and those in `empty` are safe, apart from exactly `exceptions` of them. Once
    that many are `found`, the others are settled. A 2 with three cells gives two rules: all are mines but
    one, and all are safe but two.
    """

    clues: tuple[Spot, ...]
    full: Sequence[Spot]
    empty: Sequence[Spot]
    exceptions: int
    found: list[Spot] = field(default_factory=list)


def _single_rules(constraints: Sequence[Constraint]) -> Iterator[_Rule]:
    for clue, cells, need in constraints:
        yield _Rule((clue,), cells, (), len(cells) - need)
        yield _Rule((clue,), (), cells, need)


def _pair_rules(constraints: Sequence[Constraint]) -> Iterator[_Rule]:
    for one, other in overlapping(constraints):
        full = [cell for cell in one.cells if cell not in other.cells]
        empty = [cell for cell in other.cells if cell not in one.cells]
        yield _Rule((one.clue, other.clue), full, empty, len(full) - (one.need - other.need))


class _Search:
    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self._known, self._budget = known, budget
        self._chains: dict[Spot, list[_Step]] = {}
        """For each cell settled so far, the steps that lead to it."""
        self._offers: list[tuple[int, int, list[_Step]]] = []
        """A heap of chains by effort, and then by order of arrival."""
        self._arrivals = count()
        self._waiting: dict[tuple[Spot, bool], list[_Rule]] = defaultdict(list)
        """For a cell and whether it is a mine, the rules to which that would be an exception."""

    def chain_to(self, wanted: Bits) -> Chain:
        """Pairs of clues are many, so they are left out until a chain could afford one."""
        goals, constraints = set(spots(wanted)), self._known.constraints(self._budget)
        self._add(_single_rules(constraints))
        if chain := self._reach(goals, below=_effort(2)):
            return chain
        self._add(_pair_rules(constraints))
        while not (chain := self._reach(goals)) and self._offer_harder_step(wanted):
            pass
        return chain

    def _reach(self, goals: set[Spot], below: float = inf) -> Chain:
        """Takes the offers that cost less than `below`, the cheapest first, until one settles a goal."""
        while self._offers and self._offers[0][0] < below:
            self._budget.require_in_time()
            *earlier, last = steps = heappop(self._offers)[-1]
            if reached := goals.intersection(last.cells):
                links = [self._link(step, step.cells[0]) for step in earlier]
                return (*links, self._link(last, min(reached)))
            for cell in last.cells:
                self._settle(cell, steps)
        return ()

    def _add(self, rules: Iterable[_Rule]) -> None:
        for rule in self._budget.paced(rules) if self._known.is_large else rules:
            for is_mine, cells in ((False, rule.full), (True, rule.empty)):
                for cell in cells:
                    if cell not in self._chains:
                        self._waiting[cell, is_mine].append(rule)
                    elif self._chains[cell][-1].is_mine == is_mine:
                        rule.found.append(cell)
            self._apply(rule)

    def _settle(self, cell: Spot, steps: list[_Step]) -> None:
        if cell not in self._chains:
            self._chains[cell] = steps
            for rule in self._waiting[cell, steps[-1].is_mine]:
                rule.found.append(cell)
                self._apply(rule)

    def _apply(self, rule: _Rule) -> None:
        if len(rule.found) == rule.exceptions:
            for is_mine, side in ((False, rule.empty), (True, rule.full)):
                cells = [cell for cell in side if cell not in rule.found]
                if any(cell not in self._chains for cell in cells):
                    self._offer(_Step(rule.clues, cells, is_mine, tuple(rule.found)))

    def _offer(self, step: _Step) -> None:
        steps = [*dict.fromkeys(earlier for cell in step.premises for earlier in self._chains[cell]), step]
        heappush(self._offers, (sum(each.effort for each in steps), next(self._arrivals), steps))

    def _offer_harder_step(self, wanted: Bits) -> bool:
        """Offers a step that needs more clues, or the total. False if no wanted cell is certain.

        If the clues that prove a wanted cell settle another more easily, that one is offered instead, so
        that one long proof becomes several short ones.
        """
        so_far = self._given(self._known, list(self._chains))
        if not (proof := easiest_proof(so_far, self._budget, wanted)):
            return False
        nearer = easiest_proof(proof.premises(so_far), self._budget) or proof
        proof = min(proof, nearer, key=lambda each: (each.uses_total, each.clues.bit_count()))
        premises = self._premises_of(proof)
        cells = argued(self._given(self._known, premises), proof, self._budget).argument[-1].cells
        clues, settled = tuple(spots(proof.clues)), list(map(self._known.grid.spot, cells))
        self._offer(_Step(clues, settled, proof.is_mine, premises, proof.uses_total, proof.minimal))
        return True

    def _premises_of(self, proof: Proof) -> list[Spot]:
        """The settled cells that a proof cannot do without. Those that cost the most are dropped first."""
        opposite = proof.opposite(self._known)

        def suffice(kept: Bits) -> bool:
            return not fits(self._given(opposite, spots(kept)), self._budget)

        return spots(shrink(list(reversed(self._chains)), suffice, self._budget).members)

    def _given(self, known: Knowledge, settled: Sequence[Spot]) -> Knowledge:
        mines = bits_of(cell for cell in settled if self._chains[cell][-1].is_mine)
        return known.assuming(safe=bits_of(settled) ^ mines, mines=mines)

    def _link(self, step: _Step, spot: Spot) -> Link:
        known = self._given(self._known, step.premises)
        proof = Proof(spot, step.is_mine, bits_of(step.clues), step.uses_total, step.minimal)
        cells, safe = known.grid.cells, bits_of(step.premises) & ~known.mines
        return Link(argued(known, proof, self._budget), cells(bits_of(step.cells)), cells(safe))
