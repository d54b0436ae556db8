"""Cuts the frontier, the unknown cells next to clues, into boxes and independent components."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.mines.counting.bitboard import Spot
from fekr.mines.counting.knowledge import Constraint

_SMALL = 40  # A component with no more boxes than this is swept in the order in which it was found.
_STARTS = 24  # The most clues from which a better order is tried.


class Box(NamedTuple):
    """Cells that touch the same clues. Nothing tells them apart, so only their number of mines matters."""

    cells: list[Spot]
    clues: tuple[Spot, ...]


class Component(NamedTuple):
    """Boxes linked by clues, and the mines that each clue needs. Only the total ties it to another."""

    boxes: list[Box]
    needs: dict[Spot, int]


BoxesByClue: TypeAlias = dict[Spot, list[Box]]


def boxes_of(constraints: Iterable[Constraint]) -> list[Box]:
    clues_by_cell: dict[Spot, tuple[Spot, ...]] = defaultdict(tuple)
    for clue, cells, _ in constraints:
        for cell in cells:
            clues_by_cell[cell] += (clue,)
    cells_by_clues = defaultdict(list)
    for cell, clues in clues_by_cell.items():
        cells_by_clues[clues].append(cell)
    return [Box(cells, clues) for clues, cells in cells_by_clues.items()]


def components_of(constraints: Sequence[Constraint]) -> list[Component]:
    """The components, smallest first. The boxes of each come in breadth-first order.

    Example:
        Clues 1 and 2 share cell 12, which splits their cells into three boxes. Clue 3 stands apart.

        >>> clues = [Constraint(1, (10, 11, 12), 1), Constraint(2, (12, 13), 1), Constraint(3, (20, 21), 1)]
        >>> [[box.cells for box in component.boxes] for component in components_of(clues)]
        [[[20, 21]], [[10, 11], [12], [13]]]
    """
    boxes = _by_clue(boxes_of(constraints))
    needs = {clue: need for clue, _, need in constraints}
    components = [_take_component(clue, boxes, needs) for clue in boxes if clue in needs]
    return sorted(components, key=lambda component: len(component.boxes))


def sweep_order(component: Component, budget: Budget) -> list[Box]:
    """An order of the boxes that keeps few clues open at once, as a sweep's work is exponential in that."""
    if len(component.boxes) <= _SMALL:
        return component.boxes
    boxes = _by_clue(component.boxes)
    clues = list(reversed(component.needs))
    best, least = component.boxes, _work(component.boxes, component.needs)
    for tried, start in enumerate(clues[:: len(clues) // _STARTS + 1]):
        if least < 30 * len(best) * (tried + 1):  # Looking further would cost more than it could save.
            break
        order = list(_greedy_order(start, boxes, budget))
        if (work := _work(order, component.needs)) < least:
            best, least = order, work
    return best


def room_of(boxes: Iterable[Box]) -> dict[Spot, int]:
    """How many cells each clue has in these boxes."""
    room: dict[Spot, int] = defaultdict(int)
    for cells, clues in boxes:
        for clue in clues:
            room[clue] += len(cells)
    return room


def _by_clue(boxes: Iterable[Box]) -> BoxesByClue:
    by_clue = defaultdict(list)
    for box in boxes:
        for clue in box.clues:
            by_clue[clue].append(box)
    return by_clue


def _take_component(start: Spot, boxes: BoxesByClue, needs: dict[Spot, int]) -> Component:
    """A breadth-first search from one clue. It takes each clue that it reaches out of `needs`."""
    clues, found, taken = [start], {}, {start: needs.pop(start)}
    for clue in clues:
        for box in boxes[clue]:
            if box.clues not in found:
                found[box.clues] = box
                for other in box.clues:
                    if other in needs:
                        taken[other] = needs.pop(other)
                        clues.append(other)
    return Component(list(found.values()), taken)


def _greedy_order(start: Spot, boxes: BoxesByClue, budget: Budget) -> Iterator[Box]:
    """Keeps closing the open clue that opens the fewest others, the oldest first among equals."""
    waiting = {start: list(boxes[start])}

    def newly_opened(some: Iterable[Box]) -> int:
        return len({clue for box in some for clue in box.clues if clue not in waiting})

    while waiting:
        budget.require(0)
        closing = min(waiting.values(), key=newly_opened)
        for box in sorted(closing, key=lambda box: newly_opened([box])):
            yield box
            for clue in box.clues:
                waiting.setdefault(clue, list(boxes[clue])).remove(box)
                if not waiting[clue]:
                    del waiting[clue]


def _work(order: Sequence[Box], needs: dict[Spot, int]) -> int:
    """An upper bound on the nodes of a sweep in this order.

    A layer has at most one node for each combination of what its open clues may still need.
    """
    whole, room, choices = room_of(order), room_of(order), dict.fromkeys(needs, 1)
    work, nodes = 0, 1
    for cells, clues in order:
        for clue in clues:
            room[clue] -= len(cells)
            nodes //= choices[clue]
            choices[clue] = 1 + min(room[clue], needs[clue], whole[clue] - max(room[clue], needs[clue]))
            nodes *= choices[clue]
        work += nodes
    return work
