"""Cuts the hidden cells next to clues into boxes, and the boxes into independent components."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.mines.counting.bitboard import Spot
from fekr.mines.counting.knowledge import Constraint

_SMALL = 40  # Boxes in a component whose order is not worth a search.
_STARTS = 24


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
    """The components, smallest first. The boxes of each come in the order of a walk along it."""
    boxes = _by_clue(boxes_of(constraints))
    needs = {clue: need for clue, _, need in constraints}
    components = []
    for clue in boxes:
        if clue in needs:
            walk, clues = _walk(clue, boxes)
            components.append(Component(walk, {clue: needs.pop(clue) for clue in clues}))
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


def _by_clue(boxes: Iterable[Box]) -> BoxesByClue:
    by_clue = defaultdict(list)
    for box in boxes:
        for clue in box.clues:
            by_clue[clue].append(box)
    return by_clue


def _walk(start: Spot, boxes: BoxesByClue) -> tuple[list[Box], list[Spot]]:
    """The boxes and the clues that can be reached from a clue, nearest first."""
    clues, found = [start], {}
    seen = {start}
    for clue in clues:
        for box in boxes[clue]:
            if box.clues not in found:
                found[box.clues] = box
                for other in box.clues:
                    if other not in seen:
                        seen.add(other)
                        clues.append(other)
    return list(found.values()), clues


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
    """A bound on the states of a sweep: in each layer, the product of what each open clue may still need."""
    room = {clue: sum(len(box.cells) for box in boxes) for clue, boxes in _by_clue(order).items()}
    passed = dict.fromkeys(needs, 0)
    choices = dict.fromkeys(needs, 1)
    work, states = 0, 1
    for box in order:
        for clue in box.clues:
            passed[clue] += len(box.cells)
            states //= choices[clue]
            choices[clue] = 1 + min(
                passed[clue], room[clue] - passed[clue], needs[clue], room[clue] - needs[clue]
            )
            states *= choices[clue]
        work += states
    return work
