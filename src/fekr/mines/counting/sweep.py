"""Counts the layouts of one component exactly, by sweeping over its boxes.

A state is what each open clue still needs, a clue being open between its first box and its last. Partial
layouts that reach the same state have the same futures, so they are counted together.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import TypeAlias

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mines.counting.bitboard import Spot
from fekr.mines.counting.frontier import Box, Component, sweep_order
from fekr.mines.limits import MAX_SWEEP_ENTRIES

State: TypeAlias = int
"""One five-bit slot for each open clue, so that a single addition updates them all."""

Edge: TypeAlias = tuple[State, int, State]
"""A state before a box, the mines put in the box, and the state after it."""

Ways: TypeAlias = dict[int, int]
"""A count of layouts for each number of mines."""

_SLOT, _GUARD = 5, 16
_CHOOSE = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]
_WIDE = 64  # Edges in a layer that is worth a look at the clock.


class Allowance:
    """The time and the memory that the sweeps of one count share."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._entries = 0

    def hold(self, entries: int) -> None:
        self._entries += entries
        if entries > _WIDE:
            self.budget.require(0)
        if self._entries > MAX_SWEEP_ENTRIES:
            raise OutOfBudgetError(msg("These clues are too tangled to work through in the memory allowed."))


class Sweep:
    """Every way through a component that satisfies its clues, as a layer of edges for each box."""

    def __init__(self, component: Component, allowance: Allowance) -> None:
        self.boxes = sweep_order(component, allowance.budget)
        self._allowance = allowance
        self._layers = _without_dead_ends(list(self._explore(component.needs)))
        self._reached: list[dict[State, Ways]] = []

    @property
    def is_possible(self) -> bool:
        return bool(self._layers[0])

    def loads(self) -> Iterator[tuple[Box, set[int]]]:
        """Each box, with the numbers of mines that some layout puts in it."""
        for box, edges in zip(self.boxes, self._layers, strict=True):
            yield box, {mines for _, mines, _ in edges}

    def totals(self) -> int:
        """The numbers of mines that the component can hold: bit n is set if it can hold n."""
        reached = {0: 1}
        for edges in self._layers:
            earlier, reached = reached, defaultdict(int)
            for before, mines, after in edges:
                reached[after] |= earlier[before] << mines
        return reached[0]

    def count(self) -> Ways:
        """The layouts of the whole component. Each layer's counts are kept for `shares`."""
        reached = {0: {0: 1}}
        self._reached = []
        for box, edges in zip(self.boxes, self._layers, strict=True):
            self._reached.append(reached)
            earlier, reached = reached, {}
            choose = _CHOOSE[len(box.cells)]
            for before, mines, after in edges:
                choices = choose[mines]
                if after in reached:
                    ways = reached[after]
                    for used, count in earlier[before].items():
                        ways[used + mines] = ways.get(used + mines, 0) + count * choices
                elif mines:
                    reached[after] = {
                        used + mines: count * choices for used, count in earlier[before].items()
                    }
                else:
                    reached[after] = earlier[before].copy()
            digits = 1 + len(self._reached) // 500  # Counts grow longer as the sweep goes on.
            self._allowance.hold(digits * sum(map(len, reached.values())))
        return reached.get(0, {})

    def shares(self, elsewhere: Ways) -> Iterator[tuple[Box, int]]:
        """For each box, the layouts of the whole field that put a mine on any one given cell of it.

        `elsewhere` counts the ways to lay the rest of the field, for each number of mines in this component.
        """
        ahead = {0: elsewhere}
        for box, edges in zip(reversed(self.boxes), reversed(self._layers), strict=True):
            reached = self._reached.pop()
            later, ahead = ahead, {}
            choose = _CHOOSE[len(box.cells)]
            mines_laid = 0
            for before, mines, after in edges:
                choices, endings = choose[mines], later[after]
                ways = ahead.setdefault(before, {})
                for used, count in reached[before].items():
                    finishes = endings[used + mines] * choices
                    ways[used] = ways.get(used, 0) + finishes
                    if mines:
                        mines_laid += mines * count * finishes
            if len(edges) > _WIDE:
                self._allowance.budget.require(0)
            yield box, mines_laid // len(box.cells)

    def _explore(self, needs: dict[Spot, int]) -> Iterator[list[Edge]]:
        """The edges that leave every clue needing at least 0 mines, and at most the cells it has left.

        Both bounds are tested in all slots at once: a slot that drops below zero borrows its guard bit.
        """
        cells_left = dict.fromkeys(needs, 0)
        for cells, clues in self.boxes:
            for clue in clues:
                cells_left[clue] += len(cells)
        slots: dict[Spot, int] = {}
        free: list[int] = []
        states, guards, room = {0}, 0, 0
        for cells, clues in self.boxes:
            opening = touched = 0
            for clue in clues:
                if clue not in slots:
                    slots[clue] = slot = free.pop() if free else 1 << _SLOT * len(slots)
                    guards |= slot * _GUARD
                    opening += slot * needs[clue]
                    room += slot * cells_left[clue]
                touched += slots[clue]
            room -= touched * len(cells)
            for clue in clues:
                cells_left[clue] -= len(cells)
                if not cells_left[clue]:
                    free.append(slots.pop(clue))
            edges = _edges(states, range(len(cells) + 1), opening, touched, room, guards)
            states = {after for _, _, after in edges}
            self._allowance.hold(len(edges))
            yield edges


def _edges(
    states: set[State], loads: range, opening: int, touched: int, room: int, guards: int
) -> list[Edge]:
    ceiling = room + guards
    return [
        (before, mines, after)
        for mines in loads
        for before in states
        if ((after := before + opening - mines * touched) + guards) & (ceiling - after) & guards == guards
    ]


def _without_dead_ends(layers: list[list[Edge]]) -> Sequence[list[Edge]]:
    alive = {0}
    for edges in reversed(layers):
        edges[:] = [edge for edge in edges if edge[2] in alive]
        alive = {before for before, _, _ in edges}
    return layers
