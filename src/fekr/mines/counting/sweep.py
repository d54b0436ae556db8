"""Counts the layouts of one component exactly, by dynamic programming over its boxes.

The sweep takes one box at a time and builds a layered graph, whose paths are the ways to meet the clues. A
clue is open from its first box to its last. A node's key says what each open clue still needs, and an edge
puts some mines in a box. Partial layouts that reach the same node can be completed in the same ways, so they
are counted together. `player/compiled` has the same algorithm in floating point, under the same names.
"""

from collections import defaultdict
from collections.abc import Iterator
from math import comb
from typing import TypeAlias

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mines.counting.bitboard import Spot
from fekr.mines.counting.frontier import Box, Component, room_of, sweep_order
from fekr.mines.limits import MAX_SWEEP_ENTRIES

Key: TypeAlias = int
"""One five-bit slot for each open clue, so that a single addition updates them all."""

Edge: TypeAlias = tuple[Key, int, Key]
"""The source node, the mines put in the box, and the target node."""

Ways: TypeAlias = dict[int, int]
"""A count of layouts for each number of mines."""

_SLOT, _GUARD = 5, 16
_CHOOSE = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]
_WIDE = 64  # The budget is checked only after a layer with more entries than this.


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
    """Every way through a component that satisfies its clues, as a layer of edges for each box.

    Example:
        Two 1s share the middle cell. Either it is the only mine, or both end cells are mines. If the rest of
        the field has 10 layouts for the first case and 1 for the second, the middle is a mine in 10 of 11.

        >>> boxes = [Box([0], (1,)), Box([2], (1, 3)), Box([4], (3,))]
        >>> sweep = Sweep(Component(boxes, needs={1: 1, 3: 1}), Allowance(Budget()))
        >>> sorted(sweep.count_forwards().items())
        [(1, 1), (2, 1)]
        >>> [(box.cells, mined) for box, mined in sweep.count_backwards({1: 10, 2: 1})]
        [([4], 1), ([2], 10), ([0], 1)]
    """

    def __init__(self, component: Component, allowance: Allowance) -> None:
        self.boxes = sweep_order(component, allowance.budget)
        self._allowance = allowance
        self._ways: list[dict[Key, Ways]] = []
        self._layers = list(self._build(component.needs))
        alive = {0}
        for edges in reversed(self._layers):  # Drops the edges that lead to a dead end.
            edges[:] = [edge for edge in edges if edge[2] in alive]
            alive = {source for source, _, _ in edges}
        self.is_possible = bool(alive)

    def loads(self) -> Iterator[tuple[Box, set[int]]]:
        """Each box, with the numbers of mines that some layout puts in it."""
        for box, edges in zip(self.boxes, self._layers, strict=True):
            yield box, {mines for _, mines, _ in edges}

    def paths(self, most: int) -> list[tuple[int, ...]] | None:
        """Every way to meet the clues, as the mines in each box. None if there are more than `most`."""
        paths: list[tuple[tuple[int, ...], Key]] = [((), 0)]
        for edges in self._layers:
            paths = [((*path, mines), to) for path, end in paths for at, mines, to in edges if at == end]
            if len(paths) > most:  # There are no dead ends, so the number cannot fall again.
                return None
        return [path for path, _ in paths]

    def totals(self, before: int = 1) -> int:
        """The numbers of mines that this component can hold, as a set in which bit n stands for n.

        Given such a set `before`, it is every sum of one number from there and one from here.
        """
        layer = {0: before}
        for edges in self._layers:
            earlier, layer = layer, defaultdict(int)
            for source, mines, target in edges:
                layer[target] |= earlier[source] << mines
        return layer[0]

    def count_forwards(self) -> Ways:
        """The layouts of the whole component. The ways to reach each node are kept for the backward pass."""
        layer = {0: {0: 1}}
        for box, edges in zip(self.boxes, self._layers, strict=True):
            self._ways.append(layer)
            earlier, layer = layer, {}
            choose = _CHOOSE[len(box.cells)]
            for source, mines, target in edges:
                choices = choose[mines]
                if target in layer:
                    ways = layer[target]
                    for placed, count in earlier[source].items():
                        ways[placed + mines] = ways.get(placed + mines, 0) + count * choices
                elif mines:
                    layer[target] = {placed + mines: n * choices for placed, n in earlier[source].items()}
                else:
                    layer[target] = earlier[source].copy()
            digits = 1 + len(self._ways) // 500  # The integers grow longer as the sweep goes on.
            self._allowance.hold(digits * sum(map(len, layer.values())))
        return layer.get(0, {})

    def count_backwards(self, elsewhere: Ways) -> Iterator[tuple[Box, int]]:
        """For each box, the layouts of the whole field that put a mine on any one given cell of it.

        `elsewhere` counts the ways to lay the rest of the field, for each number of mines in this component.
        """
        completions = {0: elsewhere}
        for box, edges in zip(reversed(self.boxes), reversed(self._layers), strict=True):
            layer = self._ways.pop()
            later, completions = completions, {}
            choose = _CHOOSE[len(box.cells)]
            mined = 0
            for source, mines, target in edges:
                choices, endings = choose[mines], later[target]
                ways = completions.setdefault(source, {})
                for placed, count in layer[source].items():
                    onward = endings[placed + mines] * choices
                    ways[placed] = ways.get(placed, 0) + onward
                    if mines:
                        mined += mines * count * onward
            if len(edges) > _WIDE:
                self._allowance.budget.require(0)
            yield box, mined // len(box.cells)

    def _build(self, needs: dict[Spot, int]) -> Iterator[list[Edge]]:
        """For each box, the edges after which every clue needs from 0 mines to its room, its unswept cells.

        `rooms` packs those as a key packs the needs. A clue takes a slot at its first box, where `opening`
        adds its need, and frees it after its last. Subtracting `one_mine` lowers the needs of a box's clues.
        """
        room = room_of(self.boxes)
        slots: dict[Spot, int] = {}
        free: list[int] = []
        keys, guards, rooms = {0}, 0, 0
        for cells, clues in self.boxes:
            opening = one_mine = 0
            for clue in clues:
                if clue not in slots:
                    slots[clue] = slot = free.pop() if free else 1 << _SLOT * len(slots)
                    guards |= slot * _GUARD
                    opening += slot * needs[clue]
                    rooms += slot * room[clue]
                one_mine += slots[clue]
            rooms -= one_mine * len(cells)
            for clue in clues:
                room[clue] -= len(cells)
                if not room[clue]:
                    free.append(slots.pop(clue))
            edges = _edges(keys, range(len(cells) + 1), opening, one_mine, rooms, guards)
            keys = {target for _, _, target in edges}
            self._allowance.hold(len(edges))
            yield edges


def _edges(keys: set[Key], loads: range, opening: int, one_mine: int, rooms: int, guards: int) -> list[Edge]:
    """Tests 0 <= need <= room in all slots at once.

    The top bit of each slot is a guard. It is set before a subtraction, and is cleared by the borrow if that
    slot goes below 0. For one slot with room 2, the need 1 gives 16 + 1 and 16 + 2 - 1, which both keep the
    bit 16. The need -1 loses it in the first sum, and the need 3 in the second.
    """
    ceiling = rooms + guards
    return [
        (source, mines, target)
        for mines in loads
        for source in keys
        if ((target := source + opening - mines * one_mine) + guards) & (ceiling - target) & guards == guards
    ]
