"""Exact counts of the layouts that fit what is known, in integers, so that "safe" means exactly zero."""

from collections.abc import Iterable, Iterator, Sequence
from math import comb
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.mines.counting.bitboard import Bits, Spot, bits_of
from fekr.mines.counting.frontier import Box, components_of
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.sweep import Allowance, Sweep, Ways


class Certain(NamedTuple):
    safe: Bits
    mines: Bits


class Count(NamedTuple):
    """How many layouts there are, and how many of them put a mine on each cell."""

    layouts: int
    settled: Knowledge
    """What single clues leave open. Its unknown cells are in `boxes` or in the `interior`."""
    boxes: list[tuple[Box, int]]
    """Each box, with the layouts that put a mine on any one given cell of it."""
    interior: Bits
    """The unknown cells that touch no clue."""
    interior_share: int

    def certain(self, known: Knowledge) -> Certain:
        """The cells unknown in `known` on which every layout agrees."""

        def with_share(wanted: int) -> Bits:
            boxed = bits_of(cell for box, share in self.boxes if share == wanted for cell in box.cells)
            return boxed | (self.interior if self.interior_share == wanted else 0)

        return _gained(known, self.settled.assuming(safe=with_share(0), mines=with_share(self.layouts)))

    def share(self, spot: Spot) -> int:
        """The layouts with a mine on one cell."""
        if not self.settled.unknown >> spot & 1:
            return self.layouts * (self.settled.mines >> spot & 1)
        return next((share for box, share in self.boxes if spot in box.cells), self.interior_share)


def count_layouts(known: Knowledge, budget: Budget) -> Count | None:
    """None if no layout fits. The total must be known."""
    settled = known.settled()
    sweeps = _sweeps(settled, budget)
    mines = settled.mines_left
    assert mines is not None
    if sweeps is None:
        return None
    interior = settled.interior
    room = interior.bit_count()
    tree = _join([_Tree(sweep.count(), sweep, ()) for sweep in sweeps], budget)
    elsewhere = _interior_ways(room, mines, tree.ways)
    layouts = sum(count * elsewhere[used] for used, count in tree.ways.items())
    if not layouts:
        return None
    mines_inside = sum(count * elsewhere[used] * (mines - used) for used, count in tree.ways.items())
    boxes = list(_shares(tree, elsewhere, budget))
    return Count(layouts, settled, boxes, interior, mines_inside // room if room else 0)


def fits(known: Knowledge, budget: Budget) -> bool:
    """Whether any layout fits. Much cheaper than counting them."""
    settled = known.settled()
    sweeps = _sweeps(settled, budget)
    if sweeps is None or settled.mines_left is None:
        return sweeps is not None
    totals = 1
    for sweep in sweeps:
        totals = _sums(totals, sweep.totals())
    fewest = max(0, settled.mines_left - settled.interior.bit_count())
    return any(totals >> used & 1 for used in range(fewest, min(settled.mines_left + 1, totals.bit_length())))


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


class _Tree(NamedTuple):
    """The joint count of some components: one sweep, or two halves."""

    ways: Ways
    sweep: Sweep | None
    halves: tuple["_Tree", ...]


def _join(leaves: Sequence[_Tree], budget: Budget) -> _Tree:
    if len(leaves) <= 1:
        return leaves[0] if leaves else _Tree({0: 1}, None, ())
    middle = len(leaves) // 2
    left, right = _join(leaves[:middle], budget), _join(leaves[middle:], budget)
    ways: Ways = {}
    for used, count in _watched(left.ways, budget):
        for more, other in right.ways.items():
            ways[used + more] = ways.get(used + more, 0) + count * other
    return _Tree(ways, None, (left, right))


def _shares(tree: _Tree, elsewhere: Ways, budget: Budget) -> Iterator[tuple[Box, int]]:
    """Hands each component the ways to lay everything but itself."""
    if tree.sweep:
        yield from tree.sweep.shares(elsewhere)
    for half, other in zip(tree.halves, reversed(tree.halves), strict=True):
        outside = {
            used: sum([count * elsewhere[used + more] for more, count in other.ways.items()])
            for used, _ in _watched(half.ways, budget)
        }
        yield from _shares(half, outside, budget)


def _watched(ways: Ways, budget: Budget) -> Iterable[tuple[int, int]]:
    """The items of a count, with a look at the clock before each if there are many."""
    if len(ways) < 32:
        return ways.items()

    def slowly() -> Iterator[tuple[int, int]]:
        for item in ways.items():
            budget.require(0)
            yield item

    return slowly()


def _interior_ways(room: int, mines: int, frontier: Ways) -> Ways:
    """For each number of mines on the frontier, the ways to put the others in `room` cells."""
    ways: Ways = {}
    for used in sorted(frontier):
        rest = mines - used
        if previous := ways.get(used - 1):
            ways[used] = previous * (rest + 1) // (room - rest)
        else:
            ways[used] = comb(room, rest) if rest >= 0 else 0
    return ways


def _sweeps(settled: Knowledge, budget: Budget) -> list[Sweep] | None:
    """A sweep of each component, or None if the clues contradict each other."""
    if settled.broken_clues():
        return None
    sweeps, allowance = [], Allowance(budget)
    for component in components_of(settled.constraints()):
        sweeps.append(Sweep(component, allowance))
        if not sweeps[-1].is_possible:
            return None
    return sweeps


def _gained(before: Knowledge, after: Knowledge) -> Certain:
    return Certain(before.unknown & ~(after.unknown | after.mines), before.unknown & after.mines)


def _sums(these: int, those: int) -> int:
    """Every sum of a number from each of two sets, all three being sets of bits."""
    sums = 0
    for number in range(those.bit_length()):
        if those >> number & 1:
            sums |= these << number
    return sums
