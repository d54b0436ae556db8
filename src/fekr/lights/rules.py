"""What each button does, and a position: a board, its target and its rules.

A press adds 1, modulo the number of states, to each cell that it reaches. Presses commute, so any sequence
of them comes down to a vector with a count for each button.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isqrt

import numpy as np

from fekr.core.errors import IllegalMoveError, InputError, on_line
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Cell, Json, Size, size_text
from fekr.lights.board import Board, Digits
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph

PATTERNS = {
    "classic": ((0, 0), (-1, 0), (0, -1), (0, 1), (1, 0)),
    "diagonal": ((0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)),
    "king": ((0, 0), (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)),
    "knight": ((0, 0), (-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
}
"""The offsets of the cells that a press changes. Each is symmetric: if a reaches b, then b reaches a."""

MERLIN = """
1: 1 2 4 5
2: 1 2 3
3: 2 3 5 6
4: 1 4 7
5: 2 4 5 6 8
6: 3 6 9
7: 4 5 7 8
8: 7 8 9
9: 5 6 8 9
"""

CLASSIC = "classic"
HEX, LINKED = "hex", "graph"
"""Under these, a press changes its cell and that cell's neighbours in the layout."""
CUSTOM, MACHINE = "custom", "machine"
"""Each has a table. A machine's buttons always stand beside its lights."""

SAME = "same"
"""The target that any board meets if its cells are all alike."""


@dataclass(frozen=True)
class Rules:
    """A named pattern, or a `table` from each button to the cells that it changes (both from 0)."""

    name: str = CLASSIC
    states: int = 2
    wrap: bool = False
    table: Mapping[int, tuple[int, ...]] | None = field(default=None, hash=False, repr=False)
    line_numbers: Mapping[int, int] = field(default_factory=dict, compare=False, repr=False)
    """Where each button stood in a rules file, for errors that show only once there is a board."""

    def check_fits(self, size: Size) -> None:
        if self.name == "merlin" and size != (3, 3):
            raise InputError(msg("Merlin's rules need a 3x3 board, not {size}.", size=size_text(size)))
        for button, cells in (self.table or {}).items():
            if cells and cells[-1] >= size[0] * size[1]:
                problem = msg(
                    "The rules name cell {cell}, but a {size} board ends at cell {last}.",
                    cell=cells[-1] + 1,
                    size=size_text(size),
                    last=size[0] * size[1],
                )
                raise InputError(on_line(self.line_numbers[button], problem))

    @property
    def natural_size(self) -> Size | None:
        """The smallest board that a table fits: a square if it can be, else one row."""
        if self.table is None:
            return None
        count = 1 + max(max(cells, default=0) for cells in self.table.values())
        side = isqrt(count)
        return (side, side) if side * side == count and self.name != MACHINE else (1, count)

    @cached_property
    def text(self) -> str:
        """The name, with a machine's buttons. For custom rules, it is the lines of a rules file."""
        if self.name == MACHINE and self.table:
            return " ".join([MACHINE, *map(self.machine_button, self.table)])
        if self.name != CUSTOM or self.table is None:
            return self.name
        return "\n".join(
            " ".join([f"{button + 1}:", *(str(cell + 1) for cell in cells)])
            for button, cells in self.table.items()
        )

    def machine_button(self, button: int) -> str:
        """As a machine's line has it, with its cells from 0."""
        assert self.table
        return f"({','.join(map(str, self.table[button]))})"


@dataclass(frozen=True)
class Wiring:
    """Rules laid on a layout: which buttons there are, and which cells each of them reaches."""

    rules: Rules
    layout: Layout
    holes: frozenset[int] = frozenset()
    locked: frozenset[int] = frozenset()
    any_state_wins: bool = False
    """The target is `SAME`. To the algebra, adding 1 to every cell then counts as no change."""

    @property
    def size(self) -> Size:
        return self.layout.size

    @property
    def cell_count(self) -> int:
        return self.layout.cell_count

    @cached_property
    def lights(self) -> Sequence[int]:
        """The cells that are not holes."""
        cells = range(self.cell_count)
        return [cell for cell in cells if cell not in self.holes] if self.holes else cells

    @cached_property
    def rules_cover_the_board(self) -> bool:
        """Whether the rules have a button for each cell, or for each light, and no other."""
        table = self.rules.table
        return table is None or (
            self.rules.name != MACHINE and table.keys() in (set(range(self.cell_count)), set(self.lights))
        )

    @cached_property
    def buttons_are_cells(self) -> bool:
        """Whether each button sits on the cell that has its number. If not, they all stand beside the board.

        A table with fewer buttons than lights could mean either. Its buttons are taken to be cells if each
        changes the cell of its own number, or if their numbers skip a light, as 1, 3 and 7 would.
        """
        table = self.rules.table
        if table is None or self.rules_cover_the_board:
            return True
        if self.rules.name == MACHINE or not table.keys() <= set(self.lights):
            return False
        return (
            all(button in cells for button, cells in table.items())
            or max(table) > self.lights[len(table) - 1]
        )

    @cached_property
    def buttons(self) -> Sequence[int]:
        listed = self.lights if self.rules_cover_the_board else sorted(self.rules.table or ())
        return [button for button in listed if button not in self.locked] if self.locked else listed

    @cached_property
    def unpressable(self) -> frozenset[int]:
        """The lights that are shown as locked: those that are, and those that the rules give no button."""
        if self.rules_cover_the_board or not self.buttons_are_cells:
            return self.locked
        return frozenset(self.lights).difference(self.buttons)

    @cached_property
    def slots(self) -> int:
        """The length of a vector of presses. A number with no button, such as a hole's, has the entry 0."""
        return self.cell_count if self.rules_cover_the_board else max(self.rules.table or ()) + 1

    @property
    def grid_width(self) -> int | None:
        """The length of a row of buttons, if they stand in rows of squares."""
        return self.size[1] if self.rules_cover_the_board and self.layout.tile == "square" else None

    @property
    def is_plain_classic(self) -> bool:
        return self.rules == Rules() and not (self.holes or self.locked or self.any_state_wins)

    def place(self, cell: int) -> Cell:
        return self.layout.place(cell)

    def places_of(self, buttons: Sequence[int]) -> list[Cell]:
        """Where these buttons are on the board, if they are on it."""
        return [self.place(button) for button in buttons] if self.buttons_are_cells else []

    def reach(self, button: int) -> list[int]:
        """The lights that a press changes, in reading order."""
        return sorted(self._aimed_at(button) - self.holes)

    def _aimed_at(self, button: int) -> set[int]:
        if self.rules.table is not None:
            return set(self.rules.table[button])
        if self.rules.name in (HEX, LINKED):
            return {button} | self.layout.neighbours(button, wrap=self.rules.wrap)
        rows, columns = self.size
        row, column = divmod(button, columns)
        if self.rules.name == "row-column":
            return {*range(row * columns, (row + 1) * columns), *range(column, rows * columns, columns)}
        steps = PATTERNS[self.rules.name]
        if self.rules.wrap:
            return {(row + down) % rows * columns + (column + right) % columns for down, right in steps}
        return {
            button + down * columns + right
            for down, right in steps
            if 0 <= row + down < rows and 0 <= column + right < columns
        }

    @cached_property
    def widest_reach(self) -> int:
        """No press changes more cells than this."""
        if self.rules.table is not None:
            return max(map(len, self.rules.table.values()))
        if self.rules.name in (HEX, LINKED):
            return max((len(self.reach(button)) for button in self.buttons), default=0)
        return len(PATTERNS[self.rules.name]) if self.rules.name in PATTERNS else sum(self.size) - 1

    def in_slots(self, counts: Digits) -> Digits:
        """A vector of presses, from a count for each of `buttons`."""
        if len(counts) == self.slots:
            return counts
        presses = np.zeros(self.slots, np.uint8)
        presses[self.buttons] = counts
        return presses

    def matrix(self) -> Digits:
        """A row for each button, with a 1 for each cell that it changes. Only for few buttons."""
        rows = np.zeros((len(self.buttons), self.cell_count), np.uint8)
        for row, button in zip(rows, self.buttons, strict=True):
            row[self.reach(button)] = 1
        return rows

    def free_changes(self) -> Digits:
        """Rows that span the changes which keep a board solvable.

        They are `matrix`, and if any state wins, a last row for an imagined button that changes every light.
        """
        every_light = np.isin(np.arange(self.cell_count), self.lights)
        return np.vstack([self.matrix(), every_light]) if self.any_state_wins else self.matrix()

    def effect(self, presses: Digits) -> Digits:
        """What a vector of presses adds to each cell. Entries at holes mean nothing."""
        if self.rules.table is not None or self.rules.name in (HEX, LINKED):
            added = np.zeros(self.cell_count, np.int32)
            for button in np.flatnonzero(presses).tolist():
                added[self.reach(button)] += presses[button]
        elif self.rules.name == "row-column":
            grid = presses.reshape(self.size)
            added = grid.sum(0, np.int32) + grid.sum(1, np.int32)[:, None] - grid
        else:
            return self._pattern_effect(presses.reshape(self.size)).ravel() % self.rules.states
        return (added.ravel() % self.rules.states).astype(np.uint8)

    def _pattern_effect(self, grid: Digits) -> Digits:
        rows, columns = self.size
        # `roll` always wraps. For a board that does not, two spare rows and columns catch the overflow.
        # The steps are a set, since a cell that two offsets reach on a narrow torus changes only once.
        padded = grid if self.rules.wrap else np.pad(grid, (0, 2))
        steps = {(down % len(padded), right % padded.shape[1]) for down, right in PATTERNS[self.rules.name]}
        added = np.zeros_like(padded)
        for step in steps:
            added += np.roll(padded, step, axis=(0, 1))
        return added[:rows, :columns]


@dataclass(frozen=True)
class Position(Shown, brief=("board",)):
    """Everything about a game. Nothing is hidden, so this is the player's view too."""

    board: Board
    target: Board
    """All 0 if any state wins."""
    wiring: Wiring
    own_board: bool = field(default=False, compare=False)
    """A game starts here on a board that the player brought, so statistics keep it apart."""

    @property
    def rules(self) -> Rules:
        return self.wiring.rules

    @cached_property
    def solved(self) -> bool:
        return (
            self.board.shared_state is not None if self.wiring.any_state_wins else self.board == self.target
        )

    @property
    def has_target(self) -> bool:
        """Whether the goal is one board, and that is not all 0."""
        return int(np.count_nonzero(self.target.cells)) > len(self.wiring.holes)

    @property
    def target_word(self) -> str | None:
        """`SAME`, or "on" if the target has every cell at its highest state."""
        if self.wiring.any_state_wins:
            return SAME
        return "on" if self.has_target and self.target.shared_state == self.rules.states - 1 else None

    @property
    def need(self) -> Digits:
        """What must be added to each cell to reach the target; 0 at holes."""
        board, target, states = self.board.cells.ravel(), self.target.cells.ravel(), self.rules.states
        return board ^ target if states == 2 else (target + states - board) % states

    def press(self, button: int) -> "Position":
        if button not in self.wiring.buttons:
            if button in self.wiring.holes and self.wiring.buttons_are_cells:
                raise IllegalMoveError(msg("Cell {cell} is a hole, and has no button.", cell=button + 1))
            if button in self.wiring.unpressable:
                name = self.wiring.layout.label(button)
                raise IllegalMoveError(msg("Cell {cell} is locked: only other presses change it.", cell=name))
            raise IllegalMoveError(msg("There is no button {button}.", button=button + 1))
        cells = self.board.cells.flatten()
        values, states = cells.data, self.rules.states  # For a few cells, a view is quicker than NumPy.
        for cell in self.wiring.reach(button):
            values[cell] = (values[cell] + 1) % states
        return Position(Board(cells.reshape(self.board.size), self.board.layout), self.target, self.wiring)

    def solved_by(self, presses: Digits) -> "Position":
        """The position, with this target and these rules, that a vector of presses solves."""
        states = self.rules.states
        cells = (self.target.cells.ravel() + states - self.wiring.effect(presses)) % states
        return replace(self, board=self.target.filled(cells))

    def to_json(self) -> Json:
        """Keyword arguments that `solve` and `read_position` take."""
        layout, locked = self.wiring.layout, self.wiring.locked
        question: Json = {
            "board": self.board.rows,
            "size": layout.written_size,
            "target": SAME if self.wiring.any_state_wins else self.target.rows if self.has_target else None,
            "rules": self.rules.text,
            "states": self.rules.states,
            "wrap": self.rules.wrap,
        }
        if isinstance(layout, Graph):
            question["graph"] = layout.text
        if locked:
            question["locked"] = [cell + 1 for cell in sorted(locked)]
        return question

    def names_json(self) -> Json:
        """For an answer about a graph, its `names`. Nothing for any other."""
        return self.wiring.layout.names_json()

    def picture(self) -> str | None:
        return self.board.svg(self.rules.states, locked=self.wiring.unpressable)
