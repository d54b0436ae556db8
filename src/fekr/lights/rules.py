"""The rules by themselves: a named pattern, or a table of buttons. `wiring` lays them on a board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt

from fekr.core.errors import InputError, on_line
from fekr.core.messages import msg
from fekr.core.values import Size, size_text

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
