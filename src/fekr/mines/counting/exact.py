"""Exact counts of the layouts that fit what is known, in integers, so that "safe" means exactly zero."""

from collections.abc import Iterable, Iterator, Sequence
from math import comb, nextafter
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.mines.counting.bitboard import Bits, bits_of, first
from fekr.mines.counting.frontier import Box, components_of
from fekr.mines.counting.knowledge import Knowledge, SpotChances
from fekr.mines.counting.sweep import Allowance, Sweep, Ways

_LEAST, _MOST = nextafter(0, 1), nextafter(1, 0)


class Certain(NamedTuple):
    safe: Bits
    mines: Bits


class Count(NamedTuple):
    """How many layouts there are, and how many of them put a mine on each cell."""

    layouts: int
    settled: Knowledge
    """What single clues leave open. Its unknown cells are in `boxes`, or in its interior."""
    boxes: list[tuple[Box, int]]
    """Each box, with the layouts that put a mine on any one given cell of it."""
    interior: int
    """The same for a cell of the interior."""

    def certain(self, known: Knowledge) -> Certain:
        """The cells unknown in `known` on which every layout agrees."""

        def mined_in(layouts: int) -> Bits:
            boxed = bits_of(cell for box, mined in self.boxes if mined == layouts for cell in box.cells)
            return boxed | (self.settled.interior if self.interior == layouts else 0)

        return _gained(known, self.settled.assuming(safe=mined_in(0), mines=mined_in(self.layouts)))

    def chances(self, hidden: Bits) -> SpotChances:
        by_box = [(box.cells, self._chance(mined)) for box, mined in self.boxes]
        frontier = [(cell, chance) for cells, chance in by_box for cell in cells]
        return self.settled.chances(hidden, frontier, self._chance(self.interior))

    def _chance(self, mined: int) -> float:
        """Rounding never makes it 0 or 1."""
        ratio = mined / self.layouts
        return ratio if 0 < ratio < 1 or mined in (0, self.layouts) else _MOST if ratio else _LEAST


def count_layouts(known: Knowledge, budget: Budget) -> Count | None:
    """None if no layout fits. The total must be known.

    Each component is counted by its number of mines. Those counts are convolved, and weighted by the ways
    to put the remaining mines in the interior.

    Example:
        The 1 has three places for its mine, and the other mine has two interior cells: 3 × 2 layouts.

        >>> from fekr.mines import read_position
        >>> count = count_layouts(Knowledge.of(read_position("1??/???", mines=2)), Budget())
        >>> count.layouts, [mined for box, mined in count.boxes], count.interior
        (6, [2], 3)
    """
    settled = known.settled()
    if (sweeps := _sweeps(settled, budget)) is None:
        return None
    mines, room = settled.mines_left, settled.interior.bit_count()
    assert mines is not None
    tree = _join([_Tree(sweep.count_forwards(), sweep, ()) for sweep in sweeps], budget)
    elsewhere = _interior_ways(room, mines, tree.ways)
    layouts = sum(count * elsewhere[placed] for placed, count in tree.ways.items())
    if not layouts:
        return None
    mines_inside = sum(count * elsewhere[placed] * (mines - placed) for placed, count in tree.ways.items())
    boxes = list(_count_backwards(tree, elsewhere, budget))
    return Count(layouts, settled, boxes, mines_inside // room if room else 0)


def fits(known: Knowledge, budget: Budget) -> bool:
    """Whether any layout fits. Much cheaper than counting them."""
    settled = known.settled()
    sweeps = _sweeps(settled, budget)
    if sweeps is None or settled.mines_left is None:
        return sweeps is not None
    totals = 1  # Bit n is set if the components so far can hold n mines.
    for sweep in sweeps:
        totals = sweep.totals(before=totals)
    fewest = max(0, settled.mines_left - settled.interior.bit_count())  # The interior can hold the rest.
    return 0 <= first(totals >> fewest) <= settled.mines_left - fewest


def certain_cells(known: Knowledge, budget: Budget) -> Certain | None:
    """The unknown cells on which every layout agrees, or None if no layout fits."""
    if known.total is not None:
        count = count_layouts(known, budget)
        return count and count.certain(known)
    settled = known.settled()
    sweeps = _sweeps(settled, budget)
    return None if sweeps is None else certain_in(sweeps, known, settled)


def certain_in(sweeps: Iterable[Sweep], known: Knowledge, settled: Knowledge) -> Certain:
    """What single clues and these components prove, with no help from the total."""
    loads = [load for sweep in sweeps for load in sweep.loads()]
    safe = bits_of(cell for box, mines in loads if mines == {0} for cell in box.cells)
    full = bits_of(cell for box, mines in loads if mines == {len(box.cells)} for cell in box.cells)
    return _gained(known, settled.assuming(safe=safe, mines=full))


def each_sweep(settled: Knowledge, budget: Budget) -> Iterator[Sweep]:
    """A sweep of each component, smallest first. No clue may be broken."""
    allowance, is_large = Allowance(budget), settled.is_large
    for component in components_of(settled.constraints(budget)):
        if is_large:
            budget.require(0)
        yield Sweep(component, allowance)


class _Tree(NamedTuple):
    """The joint count of some components: one sweep, or two halves."""

    ways: Ways
    sweep: Sweep | None
    halves: tuple["_Tree", ...]


def _join(leaves: Sequence[_Tree], budget: Budget) -> _Tree:
    """Convolves the components' counts in a balanced tree, whose partial results the backward pass reuses."""
    if len(leaves) <= 1:
        return leaves[0] if leaves else _Tree({0: 1}, None, ())
    middle = len(leaves) // 2
    left, right = _join(leaves[:middle], budget), _join(leaves[middle:], budget)
    ways: Ways = {}
    for placed, count in _paced_items(left.ways, budget):
        for more, other in right.ways.items():
            ways[placed + more] = ways.get(placed + more, 0) + count * other
    return _Tree(ways, None, (left, right))


def _count_backwards(tree: _Tree, elsewhere: Ways, budget: Budget) -> Iterator[tuple[Box, int]]:
    """Goes down the tree, giving each half the ways to lay all the mines outside it."""
    if tree.sweep:
        yield from tree.sweep.count_backwards(elsewhere)
    for half, other in zip(tree.halves, reversed(tree.halves), strict=True):
        outside = {
            placed: sum([count * elsewhere[placed + more] for more, count in other.ways.items()])
            for placed, _ in _paced_items(half.ways, budget)
        }
        yield from _count_backwards(half, outside, budget)


def _paced_items(ways: Ways, budget: Budget) -> Iterator[tuple[int, int]]:
    """The items of a count. If there are many, the budget is checked before each."""
    for item in ways.items():
        if len(ways) >= 32:
            budget.require(0)
        yield item


def _interior_ways(room: int, mines: int, frontier: Ways) -> Ways:
    """For each number of mines on the frontier, the ways to put the others in `room` cells."""
    ways: Ways = {}
    for placed in sorted(frontier):
        rest = mines - placed
        if previous := ways.get(placed - 1):  # One binomial coefficient gives the next cheaply.
            ways[placed] = previous * (rest + 1) // (room - rest)
        else:
            ways[placed] = comb(room, rest) if rest >= 0 else 0
    return ways


def _sweeps(settled: Knowledge, budget: Budget) -> list[Sweep] | None:
    """A sweep of each component, or None if the clues contradict each other."""
    if settled.broken_clues():
        return None
    sweeps = []
    for sweep in each_sweep(settled, budget):
        if not sweep.is_possible:
            return None
        sweeps.append(sweep)
    return sweeps


def _gained(before: Knowledge, after: Knowledge) -> Certain:
    return Certain(before.unknown & ~(after.unknown | after.mines), before.unknown & after.mines)
