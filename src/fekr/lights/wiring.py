"""Which cells each button of a board changes.

A press adds 1, modulo the number of states, to each cell that it reaches. Presses commute, so any sequence
of them comes down to a vector with a count for each button.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fekr.core.values import Cell, Size
from fekr.lights.board import Digits
from fekr.lights.layout.base import Layout
from fekr.lights.rules import HEX, LINKED, MACHINE, PATTERNS, Rules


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

    def one_press(self, button: int) -> Digits:
        """A vector of presses, with an entry for each cell. It is for buttons that sit on cells."""
        presses = np.zeros(self.cell_count, np.uint8)
        presses[button] = 1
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
