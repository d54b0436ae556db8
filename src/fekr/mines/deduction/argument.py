"""Turns a proof into steps that a person can follow.

Each step says that some cells hold at least, or at most, so many mines, because of one clue and the steps
before it. Where that stalls, the argument supposes something and runs into a clue that cannot be met.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import TypeAlias

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.counting.bitboard import Spot, bits_of, first
from fekr.mines.counting.frontier import boxes_of, components_of
from fekr.mines.counting.knowledge import Constraint, Knowledge
from fekr.mines.counting.sweep import Allowance, Sweep

_MOST_CLUES = 24
_MOST_STEPS = 40  # Past either limit, the argument is replaced by one `EVERY_CASE` step.


class Claim(StrEnum):
    NEED = auto()
    """The clue needs `count` more mines among `cells`, beside the known mines at `others`."""
    LEFT = auto()
    """The total leaves `count` mines for `cells`, beside the known mines at `others`."""
    BOUND = auto()
    """The clue gets at most (or least) `given` from `others`, so `cells` hold `count` or more (or fewer)."""
    SUPPOSE = auto()
    """Suppose that `cells` hold `count` or more (or fewer)."""
    CLASH = auto()
    """The clue, or with none the whole field, would then get `count` or more (or fewer), which cannot be."""
    THEREFORE = auto()
    """So `cells` hold `count` or more (or fewer)."""
    GROUP = auto()
    """However the clues are met, their `cells` hold `count` or more (or fewer)."""
    USED_UP = auto()
    """The groups take `count` or more (or fewer) of the mines left, which settles the other `cells`."""
    EVERY_CASE = auto()
    """Trying every way to meet the clues settles `cells`."""


@dataclass(frozen=True)
class Step:
    claim: Claim
    clues: tuple[Cell, ...]
    cells: tuple[Cell, ...]
    count: int
    at_least: bool = False
    """Whether `count` is a lower bound, or else an upper one."""
    others: tuple[Cell, ...] = ()
    given: int = 0

    def to_json(self) -> Json:
        cells = {name: cells_to_json(getattr(self, name)) for name in ("clues", "cells", "others")}
        bound = {"count": self.count, "at_least": self.at_least, "given": self.given}
        return {"claim": self.claim.value, **cells, **bound}


@dataclass(frozen=True, eq=False)
class _Fact:
    """A bound, and what it rests on. A trivial one, such as "at least 0", has no step."""

    count: int
    step: Step | None = None
    premises: tuple["_Fact", ...] = ()


Cells: TypeAlias = tuple[Cell, ...]
Clues: TypeAlias = dict[Cell, tuple[int, list[Cells]]]
"""The mines that each clue needs, and the boxes that it touches."""
Bounds: TypeAlias = dict[tuple[Cells, bool], _Fact]
"""For the cells of each box, the best lower bound (True) and upper bound (False) on their mines."""


def argue_from_clues(known: Knowledge, spot: Spot, is_mine: bool) -> list[Step]:
    """Why the clues that `known` uses make a cell a mine, or safe.

    Example:
        The first 1 puts at least one mine in its two cells, so the second 1 has none left for its others.

        >>> from fekr.mines import read_position
        >>> steps = argue_from_clues(Knowledge.of(read_position("???/11?")), spot=2, is_mine=False)
        >>> [(step.claim.value, step.clues, step.count) for step in steps]
        [('need', ((1, 0),), 1), ('need', ((1, 1),), 1), ('bound', ((1, 1),), 0)]
    """
    grid, constraints = known.grid, known.constraints()
    needs = {grid.cell(each.clue): _need(known, each) for each in constraints}
    boxes = {tuple(map(grid.cell, box.cells)): box.clues for box in boxes_of(constraints)}
    target = next(box for box in boxes if grid.cell(spot) in box)
    goal = None
    if len(constraints) <= _MOST_CLUES:
        clues = {
            grid.cell(clue): (need, [box for box, touched in boxes.items() if clue in touched])
            for clue, _, need in constraints
        }
        goal = _prove(clues, target, is_mine)
    steps = [fact.step for fact in _ancestry([goal]) if fact.step] if goal else []
    if not 0 < len(steps) <= _MOST_STEPS:
        return [Step(Claim.EVERY_CASE, tuple(needs), target, len(target) * is_mine, is_mine)]
    return list(_introduced(steps, needs))


def argue_from_total(known: Knowledge, spot: Spot, is_mine: bool, budget: Budget) -> list[Step]:
    """Why the count of mines left, with the clues that `known` uses, makes a cell a mine, or safe.

    An interior cell is settled directly, when the fewest (or most) mines that the clues take use up the
    total. For a frontier cell, the opposite is supposed and shown to need too many (or too few).
    """
    cells, left, bit = known.grid.cells, known.mines_left, 1 << spot
    assert left is not None
    opening = Step(Claim.LEFT, (), cells(known.unknown), left, others=cells(known.mines))
    direct = bool(known.interior & bit)
    case = known if direct else known.assuming(safe=bit) if is_mine else known.assuming(mines=bit)
    target = cells(known.interior if direct else bit)
    conclusion = Step(Claim.THEREFORE, (), target, len(target) * is_mine, is_mine)
    summary = [opening, Step(Claim.EVERY_CASE, cells(known.clues), cells(bit), int(is_mine), is_mine)]
    try:
        groups = list(_groups(case, at_least=not is_mine, budget=budget))
    except OutOfBudgetError:
        return summary
    taken = sum(group.count for group in groups)
    spare = cells(case.interior)
    placed = taken + (len(spare) if is_mine else int(not direct))
    if direct and placed == left:
        used_up = [Step(Claim.USED_UP, (), target, taken, not is_mine, given=left)] if groups else []
        return [opening, *groups, *used_up, conclusion]
    if not direct and (placed < left if is_mine else placed > left):
        supposed = Step(Claim.SUPPOSE, (), target, int(not is_mine), not is_mine)
        clash = Step(Claim.CLASH, (), (), placed, not is_mine, spare if is_mine else (), given=left)
        return [opening, supposed, *groups, clash, conclusion]
    return summary


def needs_around(known: Knowledge, spot: Spot) -> tuple[Step, ...]:
    """What the clues next to a cell still need. Of clues that share all their cells, one is enough."""
    touching = known.heeding(known.clues & known.grid.spread(1 << spot)).constraints()
    return tuple(_need(known, each) for each in {each.cells: each for each in touching}.values())


def _need(known: Knowledge, constraint: Constraint) -> Step:
    grid = known.grid
    mines = grid.cells(known.mines & grid.spread(1 << constraint.clue))
    cells = tuple(map(grid.cell, constraint.cells))
    return Step(Claim.NEED, (grid.cell(constraint.clue),), cells, constraint.need, others=mines)


def _introduced(steps: Sequence[Step], needs: dict[Cell, Step]) -> Iterator[Step]:
    """Each clue's need comes before its first use. A bound that only says the need again is left out."""
    waiting = dict(needs)
    for step in steps:
        yield from (waiting.pop(clue) for clue in step.clues if clue in waiting)
        is_repeat = step.claim is Claim.BOUND and step.cells == needs[step.clues[0]].cells
        if not is_repeat or step is steps[-1]:
            yield step


def _groups(known: Knowledge, at_least: bool, budget: Budget) -> Iterator[Step]:
    """The fewest, or the most, mines in each component."""
    cells = known.grid.cells
    for component in components_of(known.constraints()):
        totals = Sweep(component, Allowance(budget)).totals()
        count = first(totals) if at_least else totals.bit_length() - 1
        around = bits_of(cell for box in component.boxes for cell in box.cells)
        yield Step(Claim.GROUP, cells(bits_of(component.needs)), cells(around), count, at_least)


def _prove(clues: Clues, target: Cells, is_mine: bool) -> _Fact | None:
    """Bounds propagation, with one level of supposition wherever it stalls."""
    boxes = dict.fromkeys(box for _, boxes in clues.values() for box in boxes)
    bounds = {(box, low): _Fact(0 if low else len(box)) for box in boxes for low in (True, False)}
    sides = [(target, is_mine), *bounds]  # The bounds to try refuting, the goal's first.
    while True:
        _tighten(clues, bounds)
        if bounds[target, is_mine].count == len(target) * is_mine:
            return bounds[target, is_mine]
        if not any(_refute(clues, bounds, box, at_least) for box, at_least in sides):
            return None


def _refute(clues: Clues, bounds: Bounds, box: Cells, at_least: bool) -> bool:
    """Supposes that a box holds no more mines than its lower bound, or no fewer than its upper bound.

    If propagation then ends in a clash, that bound is tightened by one. Says whether it was.
    """
    count = bounds[box, at_least].count
    if count == bounds[box, not at_least].count:
        return False
    supposed = _Fact(count, Step(Claim.SUPPOSE, (), box, count, not at_least))
    clash = _tighten(clues, bounds | {(box, not at_least): supposed})
    if clash:
        count += 1 if at_least else -1
        # What does not depend on the supposition is told before it.
        outside = [fact for fact in _ancestry([clash]) if supposed not in _ancestry([fact])]
        step = Step(Claim.THEREFORE, (), box, count, at_least)
        bounds[box, at_least] = _Fact(count, step, (*outside, supposed, clash))
    return clash is not None


def _tighten(clues: Clues, bounds: Bounds) -> _Fact | None:
    """Draws every conclusion, the shortest chains first. Returns the clash, if it comes to one."""
    while True:
        news = [fact for clue in clues for fact in _conclusions(clues, clue, bounds)]
        for fact in sorted(news, key=lambda fact: len(fact.premises)):
            assert fact.step is not None
            side = fact.step.cells, fact.step.at_least
            if fact.step.claim is Claim.CLASH:
                return fact
            if _is_tighter(fact.count, bounds[side], fact.step.at_least):
                bounds[side] = fact
        if not news:
            return None


def _conclusions(clues: Clues, clue: Cell, bounds: Bounds) -> Iterator[_Fact]:
    need, boxes = clues[clue]
    for at_least in (True, False):
        given, cells, premises = _together(boxes, bounds, at_least)
        if given > need if at_least else given < need:
            yield _Fact(given, Step(Claim.CLASH, (clue,), cells, given, at_least), premises)
            return
    for box in boxes:
        for at_least in (True, False):
            given, cells, premises = _together([b for b in boxes if b != box], bounds, not at_least)
            if _is_tighter(count := need - given, bounds[box, at_least], at_least):
                step = Step(Claim.BOUND, (clue,), box, count, at_least, cells, given)
                yield _Fact(count, step, premises)


def _is_tighter(count: int, bound: _Fact, at_least: bool) -> bool:
    return count > bound.count if at_least else count < bound.count


def _together(boxes: list[Cells], bounds: Bounds, at_least: bool) -> tuple[int, Cells, tuple[_Fact, ...]]:
    """The sum of the boxes' bounds, the cells worth naming for it, and the facts that it rests on."""
    facts = {box: bounds[box, at_least] for box in boxes}
    cells = sorted(cell for box, fact in facts.items() if fact.count or not at_least for cell in box)
    premises = tuple(fact for fact in facts.values() if fact.step)
    return sum(fact.count for fact in facts.values()), tuple(cells), premises


def _ancestry(facts: Iterable[_Fact], found: dict[_Fact, None] | None = None) -> dict[_Fact, None]:
    """The facts and all that they rest on, each after its premises."""
    found = {} if found is None else found
    for fact in facts:
        if fact not in found:
            _ancestry(fact.premises, found)[fact] = None
    return found
