"""A Minesweeper position as the checker sees it, read from JSON that anyone may have edited."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from fekr.check.fields import get, get_list, get_optional, malformed, typed
from fekr.check.mines.layouts import Counting, Layouts, Rule
from fekr.check.report import Report, keys
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.values import Cell, Json

MAX_CELLS = 250_000
_ROUNDING = 1e-9


@dataclass
class View:
    hidden: set[Cell]
    numbers: dict[Cell, int]
    total: int | None
    flags: frozenset[Cell] = frozenset()
    given: set[Cell] = field(default_factory=set)
    """The hidden cells that may be taken for mines without a proof."""
    counting: Counting = field(default_factory=Counting)

    def layouts(self, clues: Iterable[Cell], mines: Collection[Cell], uses_total: bool) -> Layouts:
        """The layouts that fit these clues, with mines on these cells."""
        rules = [(frozenset(self.hidden.intersection(around(clue))), self.numbers[clue]) for clue in clues]
        rules += [(frozenset([mine]), 1) for mine in mines]
        return Layouts(rules, len(self.hidden), self.total if uses_total else None, self.counting)

    def all_layouts(self) -> Layouts:
        self.counting.allow(4 * (len(self.numbers) + len(self.hidden)))
        return self.layouts(self.numbers, self.given, uses_total=True)

    def rule(self, clue: Cell, mines: Collection[Cell]) -> Rule:
        """The cells that a clue can use beside these mines, and how many more it needs."""
        near = self.hidden.intersection(around(clue))
        cells = frozenset(cell for cell in near if cell not in mines)
        return cells, self.numbers[clue] - len(near - cells)

    def right_flags(self) -> set[Cell]:
        """The mines that are given, and the flags that are certain to be right."""
        if not (doubted := (self.flags & self.hidden) - self.given):
            return self.given
        layouts = self.layouts(self.numbers, self.given, uses_total=True)
        return self.given | {flag for flag in doubted if layouts.settles(flag, is_mine=True)}

    def showing(self, cell: Cell, number: int) -> "View":
        return replace(self, hidden=self.hidden - {cell}, numbers=self.numbers | {cell: number})


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + down, cell[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def cell_name(cell: Cell | None) -> str:
    return f"({cell[0]},{cell[1]})" if cell else ""


def read_view(answer: Json, report: Report) -> View:
    question = get(answer, "question", dict)
    report.settle(keys(answer, "question") + keys(question, "position", "mines", "trust_flags"))
    symbols = read_rows(question, "position", "012345678?F")
    total = get_optional(question, "mines", int)
    if total is not None and not 0 <= total <= len(symbols):
        raise malformed("mines")
    flags = frozenset(cell for cell, symbol in symbols.items() if symbol == "F")
    numbers = {cell: int(symbol) for cell, symbol in symbols.items() if symbol.isdigit()}
    given = set(flags) if get_optional(question, "trust_flags", bool) else set()
    return View(symbols.keys() - numbers.keys(), numbers, total, flags, given)


def read_rows(parent: Json, key: str, alphabet: str) -> dict[Cell, str]:
    """Each cell's symbol, in reading order. Cells count from 1 here, as they do in the JSON."""
    rows = get_list(parent, key, str)
    if not rows or not rows[0] or any(len(row) != len(rows[0]) or row.strip(alphabet) for row in rows):
        raise malformed(key)
    check_limit(len(rows) * len(rows[0]), MAX_CELLS, msg("cells in a field"))
    return {(r, c): symbol for r, row in enumerate(rows, start=1) for c, symbol in enumerate(row, start=1)}


def read_cell(value: Any, key: str) -> Cell:
    pair = [typed(index, int, key) for index in typed(value, list, key)]
    if len(pair) != 2 or not all(abs(index) <= MAX_CELLS + 1 for index in pair):
        raise malformed(key)
    return pair[0], pair[1]


def read_chance(value: object, key: str) -> float:
    return float(value) if type(value) is int and value in (0, 1) else typed(value, float, key)


def is_share(chance: float, part: int, whole: int) -> bool:
    return whole > 0 and abs(part / whole - chance) <= _ROUNDING


def read_cells(parent: Json, key: str) -> list[Cell]:
    return [read_cell(value, key) for value in get(parent, key, list)]
