"""Lists the ways to meet some clues, as a person would: a case says how many mines each box holds."""

from collections.abc import Sequence
from math import comb, prod
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.core.values import Cell, Json, cells_to_json, decimal
from fekr.mines.counting.bitboard import bits_of
from fekr.mines.counting.exact import count_layouts
from fekr.mines.counting.frontier import Box, Component
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.counting.sweep import Allowance, Sweep

Loads: TypeAlias = tuple[int, ...]
"""The mines in each box."""

_MOST_BOXES = 24
_MOST_CASES = 16


class Case(NamedTuple):
    loads: Loads
    ways: int
    """To choose those mines within the boxes."""
    elsewhere: int | None
    """The ways to lay all the other mines. None if the total is not known."""

    @property
    def layouts(self) -> int:
        return self.ways * (self.elsewhere or 0)

    def to_json(self) -> Json:
        elsewhere = None if self.elsewhere is None else decimal(self.elsewhere)
        return {"mines": list(self.loads), "ways": self.ways, "elsewhere": elsewhere}


class Cases(NamedTuple):
    boxes: list[tuple[Cell, ...]]
    cases: list[Case]

    def to_json(self) -> Json:
        return {"boxes": list(map(cells_to_json, self.boxes)), "cases": list(map(Case.to_json, self.cases))}


def list_cases(known: Knowledge, components: Sequence[Component], budget: Budget) -> Cases | None:
    """The cases of these components taken together; None if they would not fit in a table.

    Example:
        Two 1s share a cell. Either it holds the mine of both, or each has a mine of its own.

        >>> from fekr.mines import read_position
        >>> from fekr.mines.counting.frontier import components_of
        >>> known = Knowledge.of(read_position("?1?1?"))
        >>> [case.loads for case in list_cases(known, components_of(known.constraints()), Budget()).cases]
        [(0, 1, 0), (1, 0, 1)]
    """
    joined = [box for component in components for box in component.boxes]
    needs = {clue: need for component in components for clue, need in component.needs.items()}
    if len(joined) > _MOST_BOXES:
        return None
    sweep = Sweep(Component(joined, needs), Allowance(budget))
    if (paths := sweep.paths(_MOST_CASES)) is None:
        return None
    boxes = sorted(joined, key=lambda box: min(box.cells))
    found = sorted(tuple(path[sweep.boxes.index(box)] for box in boxes) for path in paths)
    cells = [known.grid.cells(bits_of(box.cells)) for box in boxes]
    return Cases(cells, [_case(known, boxes, loads, budget) for loads in sorted(found, key=sum)])


def _case(known: Knowledge, boxes: Sequence[Box], loads: Loads, budget: Budget) -> Case:
    loaded = list(zip(boxes, loads, strict=True))
    ways = prod(comb(len(box.cells), load) for box, load in loaded)
    if known.total is None:
        return Case(loads, ways, None)
    # Whichever cells of a box hold its mines, the rest of the field has the same choices.
    one_way = known.assuming(
        mines=bits_of(cell for box, load in loaded for cell in box.cells[:load]),
        safe=bits_of(cell for box, load in loaded for cell in box.cells[load:]),
    )
    count = count_layouts(one_way, budget)
    return Case(loads, ways, count.layouts if count else 0)
