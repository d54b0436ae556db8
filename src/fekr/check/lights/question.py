"""The checker's own reading of a Lights Out question: which button reaches which cell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.shapes import Table, graph_table, hexagon_rows, hexagon_table, machine_table
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.values import Json, size_text

Numbers: TypeAlias = NDArray[np.int32]

MAX_CELLS = 25_000_000
MAX_BUTTONS = 90_000
MAX_GRAPH_ITEMS = 210_000
_BATCH = 500_000  # Links made at once, so that a huge board needs no huge working arrays.

_DISTANCES = {
    "classic": [(0, 1)],
    "diagonal": [(1, 1)],
    "king": [(0, 1), (1, 1)],
    "knight": [(1, 2)],
}
"""How far a press reaches, as the shorter and the longer of its two distances."""
_MERLIN = (
    "1: 1 2 4 5\n2: 1 2 3\n3: 2 3 5 6\n4: 1 4 7\n5: 2 4 5 6 8\n6: 3 6 9\n7: 4 5 7 8\n8: 7 8 9\n9: 5 6 8 9"
)


@dataclass(frozen=True)
class Question:
    """Cells and buttons count from 0, and a hole is -1 on a board. Unequal rows are laid end to end."""

    board: Numbers
    lengths: list[int]
    target: Numbers | None
    """None if any board will do whose cells are all alike."""
    states: int
    wrap: bool
    rules: str
    table: Table
    locked: Sequence[int] = ()
    names: list[str] | None = None

    @property
    def size(self) -> str | None:
        """As a question writes it."""
        if self.names is not None:
            return None
        if len(set(self.lengths)) == 1:
            return size_text((len(self.lengths), self.lengths[0]))
        side = self.lengths[0]
        return str(side) if self.lengths == hexagon_rows(side) else "/".join(map(str, self.lengths))

    @cached_property
    def is_button(self) -> NDArray[np.bool_]:
        """For each number, whether it is a button. If every cell is listed as one, the holes lose theirs."""
        found = lights = self.board.ravel() >= 0
        if self.table:
            listed = np.zeros(max(self.board.size, max(self.table) + 1), bool)
            listed[list(self.table)] = True
            are_cells = len(listed) == len(lights) and listed.all() and not self.rules.startswith("machine")
            found = lights if are_cells else listed
        found[list(self.locked)] = False
        return found

    def strays(self, presses: Iterable[int]) -> list[int]:
        """Those that name no button. Presses count from 1, as an answer writes them."""
        is_button, slots = self.is_button, len(self.is_button)
        return [press for press in presses if not (0 < press <= slots and is_button[press - 1])]

    @property
    def link_count(self) -> int:
        """About how many pairs `links` gives."""
        if self.table:
            return sum(map(len, self.table.values()))
        return self.board.size * (sum(self.board.shape) if self.rules == "row-column" else 9)

    @property
    def widest_reach(self) -> int:
        """No press changes more lights."""
        return max(map(len, self.table.values())) if self.table else len(set(self._steps()))

    def targets(self) -> Iterator[Numbers]:
        """Each board that wins. The first is all 0 if there are several."""
        if self.target is not None:
            return iter([self.target])
        return (np.where(self.board < 0, np.int32(-1), np.int32(state)) for state in range(self.states))

    def links(self) -> Iterator[tuple[Numbers, Numbers]]:
        """Batches of buttons and of the lights that they reach, with each such pair once."""
        is_light = self.board.ravel() >= 0
        for buttons, cells in self._table_links() if self.table else self._pattern_links():
            real = self.is_button[buttons] & is_light[cells]
            yield buttons[real], cells[real]

    def _table_links(self) -> Iterator[tuple[Numbers, Numbers]]:
        lengths = [len(cells) for cells in self.table.values()]
        cells = np.fromiter(chain.from_iterable(self.table.values()), np.int32)
        yield np.repeat(np.array(list(self.table), np.int32), lengths), cells

    def _pattern_links(self) -> Iterator[tuple[Numbers, Numbers]]:
        rows, columns = self.board.shape
        wraps = self.wrap or self.rules == "row-column"
        steps = {(down % rows, right % columns) if wraps else (down, right) for down, right in self._steps()}
        downs, rights = np.array(list(steps), np.int32).T[:, :, None]
        every_button = np.arange(rows * columns, dtype=np.int32)
        for buttons in np.array_split(every_button, 1 + len(every_button) * len(steps) // _BATCH):
            row, column = buttons // columns + downs, buttons % columns + rights
            if wraps:
                row, column = row % rows, column % columns
            inside = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
            yield np.broadcast_to(buttons, inside.shape)[inside], (row * columns + column)[inside]

    def _steps(self) -> list[tuple[int, int]]:
        rows, columns = self.board.shape
        if self.rules == "row-column":
            return [(down, 0) for down in range(rows)] + [(0, right) for right in range(columns)]
        near = product(range(-2, 3), repeat=2)
        distances = [(0, 0), *_DISTANCES[self.rules]]
        return [(down, right) for down, right in near if tuple(sorted((abs(down), abs(right)))) in distances]


def read_question(answer: Json) -> Question:
    question = get(answer, "question", dict)
    states, wrap = get(question, "states", int), get(question, "wrap", bool)
    rules = get(question, "rules", str)
    if not 2 <= states <= 10:
        raise malformed("states")
    lengths = list(map(len, get_list(question, "board", str)))
    board = read_board(question, "board", states, lengths)
    if (len(set(lengths)) > 1 and rules != "hex") or (rules == "merlin" and board.shape != (3, 3)):
        raise malformed("board")
    names, table = _read_rules(question, lengths)
    if any(len(set(cells)) < len(cells) or max(cells, default=0) >= board.size for cells in table.values()):
        raise malformed("rules")
    locked = [] if question.get("locked") is None else get_list(question, "locked", int)
    if not all(1 <= cell <= board.size for cell in locked):
        raise malformed("locked")
    target = _read_target(question, board, states, lengths)
    return Question(board, lengths, target, states, wrap, rules, table, [cell - 1 for cell in locked], names)


def read_board(parent: Json, key: str, states: int, lengths: list[int]) -> Numbers:
    rows = get_list(parent, key, str)
    text = "".join(rows)
    check_limit(len(text), MAX_CELLS, msg("cells on a board"))
    if list(map(len, rows)) != lengths or not all(rows) or not re.fullmatch(f"[_0-{states - 1}]+", text):
        raise malformed(key)
    digits = np.frombuffer(text.encode(), np.uint8).astype(np.int32) - ord("0")
    return np.where(digits > 9, np.int32(-1), digits).reshape(len(rows) if len(set(lengths)) == 1 else 1, -1)


def same_shape(board: Numbers, other: Numbers) -> bool:
    return np.array_equal(board < 0, other < 0)


def _read_target(question: Json, board: Numbers, states: int, lengths: list[int]) -> Numbers | None:
    if question.get("target") is None:
        return np.minimum(board, 0)
    if question["target"] == "same":
        return None
    if not same_shape(board, target := read_board(question, "target", states, lengths)):
        raise malformed("target")
    return target


def _read_rules(question: Json, lengths: list[int]) -> tuple[list[str] | None, Table]:
    """A graph's names, and a table unless the rules are a pattern on squares."""
    rules, graph = question["rules"], get_optional(question, "graph", str)
    if (rules == "graph") != (graph is not None):
        raise malformed("graph")
    if graph is not None:
        check_limit(graph.count(" "), MAX_GRAPH_ITEMS, msg("links"))
        names, table = graph_table(graph)
        if lengths != [len(names)]:
            raise malformed("board")
        return names, table
    if rules == "hex":
        check_limit(sum(lengths), MAX_BUTTONS, msg("buttons"))
        return None, hexagon_table(lengths, wrap=question["wrap"])
    check_limit(rules.count("\n") + rules.count("("), MAX_BUTTONS, msg("buttons"))
    check_limit(rules.count(" ") + rules.count(","), MAX_CELLS, msg("cells named in rules"))
    if rules.startswith("machine"):
        return None, machine_table(rules)
    is_pattern = rules in _DISTANCES or rules == "row-column"
    return None, {} if is_pattern else _read_table(_MERLIN if rules == "merlin" else rules)


def _read_table(text: str) -> Table:
    table = {}
    for line in text.split("\n"):
        if not re.fullmatch(r"[1-9][0-9]{0,5}:(?: [1-9][0-9]{0,8})*+", line):
            raise malformed("rules")
        button, *cells = [int(number) - 1 for number in line.replace(":", "").split()]
        if button in table:
            raise malformed("rules")
        table[button] = cells
    return table
