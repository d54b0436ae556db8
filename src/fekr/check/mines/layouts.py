"""Counts layouts of mines as a #SAT solver does: propagate, split into components, branch, and memoise.

Example: of the cells a, b and c, each of the pairs ab and bc holds one mine. No rule decides a cell, so try
a. With a mine there, c has the other; with none, b is the only mine.

>>> a, b, c = (1, 1), (1, 2), (1, 3)
>>> sorted(Counting().tally([(frozenset([a, b]), 1), (frozenset([b, c]), 1)]).items())
[(1, 1), (2, 1)]
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from math import comb
from typing import TypeAlias

from fekr.check.effort import TooHardError
from fekr.core.values import Cell

Rule: TypeAlias = tuple[frozenset[Cell], int]
"""These cells hold exactly this many mines."""

Part: TypeAlias = frozenset[Rule]
"""Rules linked by the cells that they share."""

Tally: TypeAlias = Counter[int]
"""A count of layouts for each number of mines."""

MAX_WORK = 4_000_000
MAX_DEPTH = 300


class Counting:
    """Tallies rules. It remembers every part that it has met, and bounds the work of one whole check."""

    def __init__(self) -> None:
        self._tallies: dict[Part, Tally] = {}
        self._work_left = MAX_WORK

    def spend(self, work: int) -> None:
        self._work_left -= work
        if self._work_left < 0:
            raise TooHardError

    def allow(self, work: int) -> None:
        """Tops the allowance up, so that one hard claim does not leave the easy ones after it unchecked."""
        self._work_left = max(self._work_left, work)

    def forced(self, rules: Collection[Rule]) -> tuple[dict[Cell, bool], list[Part]] | None:
        """The cells that single rules decide (True for a mine), and the parts left; None if a rule breaks."""
        self.spend(3 * len(rules))
        cells, needs = [set(some) for some, _ in rules], [need for _, need in rules]
        rules_of = defaultdict(list)
        for at, some in enumerate(cells):
            for cell in some:
                rules_of[cell].append(at)
        decided: dict[Cell, bool] = {}
        waiting = list(range(len(rules)))
        while waiting:
            at = waiting.pop()
            if not 0 <= needs[at] <= len(cells[at]):
                return None
            if needs[at] in (0, len(cells[at])):
                for cell, is_mine in dict.fromkeys(cells[at], needs[at] > 0).items():
                    decided[cell] = is_mine
                    for other in rules_of[cell]:
                        cells[other].remove(cell)
                        needs[other] -= is_mine
                        waiting.append(other)
        linked = _linked(cells, rules_of)
        return decided, [frozenset((frozenset(cells[at]), needs[at]) for at in part) for part in linked]

    def tally(self, rules: Collection[Rule], depth: int = 0) -> Tally:
        """The layouts of the cells that the rules speak of."""
        if not (forced := self.forced(rules)):
            return Counter()
        decided, parts = forced
        return self.product(sum(decided.values()), [self.part(each, depth) for each in parts])

    def part(self, part: Part, depth: int = 0) -> Tally:
        """Branches on the number of mines in one group of cells that lie in just the same rules."""
        if depth > MAX_DEPTH:
            raise TooHardError
        if part not in self._tallies:
            group = _first_group(part)
            tally: Tally = Counter()
            for mines in range(len(group) + 1):
                rest = [
                    (cells - group, need - mines) if group <= cells else (cells, need) for cells, need in part
                ]
                for more, ways in self.tally(rest, depth + 1).items():
                    tally[mines + more] += comb(len(group), mines) * ways
            self._tallies[part] = tally
        return self._tallies[part]

    def product(self, certain: int, tallies: Iterable[Tally]) -> Tally:
        """The joint tally of independent parts, beside a number of `certain` mines."""
        joint = Counter({certain: 1})
        for tally in tallies:
            self.spend(len(joint) * len(tally) * (1 + len(joint) // 100) // 4)
            earlier, joint = joint, Counter()
            for mines, ways in earlier.items():
                for more, other in tally.items():
                    joint[mines + more] += ways * other
        return joint


class Layouts:
    """The layouts of `hidden` cells that obey some rules and, if it is given, hold `total` mines."""

    def __init__(self, rules: Collection[Rule], hidden: int, total: int | None, counting: Counting) -> None:
        self._counting, self._total = counting, total
        forced = counting.forced(rules)
        self._is_broken = forced is None
        self._decided, self._parts = forced or ({}, [])
        self._part_of = {cell: part for part in self._parts for cells, _ in part for cell in cells}
        self._free = hidden - len(self._decided) - len(self._part_of)
        self._others: dict[Part | None, Tally] = {}
        self._with_mine: dict[frozenset[Rule], int] = {}
        self._choices: dict[tuple[int, int], int] = {}

    @cached_property
    def count(self) -> int:
        return 0 if self._is_broken else self._completed(self._all_but(None), self._free)

    def with_mine_at(self, cell: Cell) -> int:
        if self._is_broken or cell in self._decided:
            return self.count * self._decided.get(cell, False)
        part = self._part_of.get(cell)
        alike = frozenset(rule for rule in part or () if cell in rule[0])
        if alike not in self._with_mine:
            own = self._counting.tally([*part, (frozenset([cell]), 1)]) if part else Counter({1: 1})
            joint = self._counting.product(0, [own, self._all_but(part)])
            self._with_mine[alike] = self._completed(joint, self._free - (part is None))
        return self._with_mine[alike]

    def leaves_open(self, cell: Cell) -> bool:
        """Whether the cell is a mine in some layouts, and safe in others."""
        return 0 < self.with_mine_at(cell) < self.count

    def settles(self, cell: Cell, is_mine: bool) -> bool:
        """Whether no layout says otherwise. The cell's own part is asked first, as that is usually enough."""
        if self._is_broken or self._decided.get(cell) is is_mine:
            return True
        part = self._part_of.get(cell)
        if part and not self._counting.tally([*part, (frozenset([cell]), int(not is_mine))]):
            return True
        return self.with_mine_at(cell) == self.count * is_mine

    def _all_but(self, part: Part | None) -> Tally:
        if part not in self._others:
            tallies = [self._counting.part(other) for other in self._parts if other is not part]
            self._others[part] = self._counting.product(sum(self._decided.values()), tallies)
        return self._others[part]

    def _completed(self, tally: Tally, free: int) -> int:
        """The layouts once the cells that no rule speaks of are filled in too."""
        if self._total is None:
            return tally.total() << free
        return sum(ways * self._choose(free, self._total - mines) for mines, ways in tally.items())

    def _choose(self, cells: int, mines: int) -> int:
        if (cells, mines) not in self._choices:
            self._counting.spend(1 + min(cells, max(0, mines)) ** 2 // 4000)
            self._choices[cells, mines] = comb(cells, mines) if mines >= 0 else 0
        return self._choices[cells, mines]


def _linked(cells: list[set[Cell]], rules_of: dict[Cell, list[int]]) -> Iterator[list[int]]:
    unseen = {at for at, some in enumerate(cells) if some}
    while unseen:
        part = [unseen.pop()]
        for at in part:
            found = {other for cell in cells[at] for other in rules_of[cell]} & unseen
            unseen -= found
            part += found
        yield part


def _first_group(part: Part) -> frozenset[Cell]:
    """The group at one end of a part's longer side. In that order, memoised parts recur most often."""
    cells = frozenset().union(*(some for some, _ in part))
    rows, columns = (max(axis) - min(axis) for axis in zip(*cells, strict=True))
    pivot = min(cells) if rows >= columns else min(cells, key=lambda cell: cell[::-1])
    for some, _ in part:
        cells = cells & some if pivot in some else cells - some
    return cells
