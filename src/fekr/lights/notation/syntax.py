"""Tells which text could be a board's cells, and cuts drawn rows into a grid."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import prod
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.core.messages import msg, paragraph
from fekr.core.values import Size
from fekr.lights.notation.flip import is_flip_id
from fekr.lights.notation.marks import OFF, ON, SYMBOLS
from fekr.lights.options import RULES
from fekr.lights.rules import HEX
from fekr.reading.captions import has_word
from fekr.reading.cells import BLANK, has_empty_boxes
from fekr.reading.grid import Alphabet, Grid, grid_from_lines
from fekr.reading.readings import first_reading
from fekr.reading.sources import Line

NEEDS_HEX = msg("Rows of unequal length need {option} {hex}.", option=RULES, hex=HEX)


class Syntax(NamedTuple):
    """What is known of the boards in a text before it is read."""

    states: int
    own_marks: str
    """Those that the user has named, or that the text seems to use."""
    shape: Size | None
    is_ragged: bool = False

    @property
    def symbols(self) -> str:
        return SYMBOLS + "".join(mark for mark in self.own_marks.lower() if mark not in SYMBOLS)

    def is_whole_board(self, line: str) -> bool:
        """Whether one line of a longer text is a board by itself."""
        is_nested_list = line.lstrip().startswith("[[") and line.rstrip(", ").endswith("]]")
        if is_flip_id(line) or is_nested_list or "/" in line.strip("/ "):
            return True
        return self.shape is not None and sum(map(line.lower().count, self.symbols)) == prod(self.shape)

    def could_be_cells(self, symbols: set[str], beside: set[str]) -> bool:
        """Whether `symbols` could be cells on a board that uses `beside`, with one symbol for each state."""
        if symbols - set(self.symbols) or symbols & set("0123456789"[self.states :]):
            return False
        used = (symbols | beside) - set(self.own_marks.lower())
        return not any(len(used & alike) > 1 and symbols & used & alike for alike in (set(ON), set(OFF)))

    def grid(self, rows: Sequence[Line]) -> Grid:
        alphabet = Alphabet(self.symbols, self.states - 1, self.is_ragged)

        def lit_cells_in_boxes() -> Grid | None:
            grid = grid_from_lines(rows, alphabet, blanks=True) if has_empty_boxes(rows) else None
            return grid if grid and BLANK in grid.marks and len(grid.marks) == 2 else None

        def under_its_size() -> Grid | None:
            header, *below = [row for row in rows if row.text.strip()] or [Line(1, "")]
            if not re.fullmatch(r"[0-9]{1,4}(?:[ x,]+[0-9]{1,4})?", header.text.strip()):
                return None
            grid, sides = grid_from_lines(below, alphabet), re.findall("[0-9]+", header.text)
            return grid if set(map(int, sides)) == set(grid.size) else None

        def as_drawn() -> Grid:
            return grid_from_lines(rows, alphabet)

        boxed = [lit_cells_in_boxes] if any("|" in row.text for row in rows) else []
        try:
            return first_reading(*boxed, as_drawn, under_its_size)
        except InputError as error:
            if self.is_ragged or not _could_be_hexagons(rows):
                raise
            raise type(error)(paragraph([error.message, NEEDS_HEX])) from None


def _could_be_hexagons(rows: Sequence[Line]) -> bool:
    """Each row is one cell longer or shorter than the last, which no slip of the hand explains."""
    parts = (part for row in rows[:100] for part in row.text[:10_000].lower().split("/"))
    lengths = [length for part in parts if (length := sum(map(part.count, SYMBOLS))) and not has_word(part)]
    return len(lengths) > 2 and all(abs(above - below) == 1 for above, below in pairwise(lengths))
