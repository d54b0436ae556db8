"""Finds the board in a text or an array, in whichever form it comes."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import prod
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, first_few, msg, paragraph, quoted
from fekr.core.values import Size
from fekr.lights import limits
from fekr.lights.board import HOLE, Board
from fekr.lights.layout.base import Layout
from fekr.lights.layout.graphs import Graph
from fekr.lights.notation.flip import is_flip_id, saved_sheets
from fekr.lights.notation.machines import machine_sheets
from fekr.lights.notation.marks import OFF, ON, SYMBOLS
from fekr.lights.notation.printed import printed_sheets
from fekr.lights.options import RULES
from fekr.lights.rules import HEX, Rules
from fekr.reading.captions import has_word
from fekr.reading.cells import BLANK, has_empty_boxes
from fekr.reading.grid import Alphabet, Grid, grid_from_lines
from fekr.reading.listed import listed_sheets
from fekr.reading.markup import unmarked
from fekr.reading.pictures.kinds import Picture, is_picture
from fekr.reading.readings import first_reading
from fekr.reading.sheets import Sheet, only
from fekr.reading.sources import Line, Source, decode, lines, read_bytes, read_text
from fekr.reading.tatham import without_links

BoardSource: TypeAlias = Source | Picture | Board | Sequence[Sequence[int]]
SizeSource: TypeAlias = str | Sequence[int]

NEEDS_HEX = msg("Rows of unequal length need {option} {hex}.", option=RULES, hex=HEX)

_FORMATS = (saved_sheets, machine_sheets, printed_sheets, listed_sheets)
"""Each gives the boards of a text in its own format, and none for any other."""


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


def pasted_text(source: Source) -> str:
    return without_links(unmarked(read_text(source)), "Flip")


def formatted_sheets(text: str) -> list[Sheet]:
    return next(filter(None, (read(text) for read in _FORMATS)), [])


def open_board(source: BoardSource) -> Sheet | Picture:
    """The one board of a text, a picture, or an array for anything that holds numbers."""
    source = read_bytes(source) if isinstance(source, Path) else source
    if isinstance(source, Board):
        return source.cells if len(set(source.layout.lengths)) == 1 else Sheet(lines("\n".join(source.rows)))
    if isinstance(source, np.ndarray) or is_picture(source):
        return cast(Picture, source)
    if isinstance(source, list | tuple) and source and not isinstance(source[0], str):
        try:
            return np.array(source)
        except ValueError:
            return _unequal_rows(source)
    text = pasted_text(decode(source) if isinstance(source, bytes) else cast(Source, source))
    if sheets := formatted_sheets(text):
        return only(sheets, msg("To solve them all, use {command}.", command="fekr lights audit"))
    check_limit(text.count("\n") + text.count("/"), limits.MAX_BOARD_LINES, msg("rows in a grid"))
    return Sheet(lines(text))


def _unequal_rows(rows: Sequence[Any]) -> Sheet:
    """Hexagons may have them. Under other rules, the reader of the text says which row differs."""
    try:
        return Sheet(lines("\n".join("".join(str(int(cell)) for cell in row) for row in rows)))
    except (TypeError, ValueError, OverflowError):
        raise InputError(msg("The rows of a board must be equally long.")) from None


def from_array(array: NDArray[Any], rules: Rules) -> Board:
    """Numbers or booleans. A hole is `HOLE`, as in `Board.cells`, or a masked entry."""
    if array.ndim not in (1, 2) or array.size == 0 or array.dtype.kind not in "biuf":
        raise InputError(msg("A board is an array of numbers, with one or two dimensions and some cells."))
    check_limit(array.size, limits.MAX_CLASSIC_CELLS, msg("cells on a board"))
    # Asking for `np.ma` would import it, which takes longer than most boards do.
    values = np.atleast_2d(np.where(array.mask, HOLE, array) if hasattr(array, "mask") else array)
    with np.errstate(invalid="ignore"):
        cells = np.array(values, np.uint8, order="C")
    if cells.max() >= rules.states or (values.dtype not in (np.uint8, np.bool_) and (cells != values).any()):
        wrong = (cells != values) | ((cells >= rules.states) & (cells != HOLE))
        if wrong.any():
            row, column = divmod(int(wrong.argmax()), cells.shape[1])
            raise InputError(
                msg(
                    "Row {row}, column {column} holds {value}, but a cell is one of 0 to {last}.",
                    row=row + 1,
                    column=column + 1,
                    value=str(values[row, column]),
                    last=rules.states - 1,
                )
            )
    return Board(cells)


def not_one_for_each_lamp(board: Board, graph: Layout) -> Message:
    return msg(
        "Give one state for each lamp, in this order: {names}. That is {count}, and not {found}.",
        names=first_few([quoted(graph.name(lamp)) for lamp in range(min(graph.cell_count, 13))], 12),
        count=graph.cell_count,
        found=board.cells.size,
    )


def fit_target(board: Board, target: Board, grid: Grid | None) -> Board:
    """The target in the board's shape. It may leave out the board's holes, but may not add any."""
    lengths, is_on_a_graph = target.layout.lengths, isinstance(board.layout, Graph)
    if target.cells.size != board.cells.size or not (
        lengths == board.layout.lengths or len(lengths) == 1 or is_on_a_graph
    ):
        found, size = target.layout.rows_text, board.layout.rows_text
        problem = msg("It is {found}, but the board is {size}.", found=found, size=size)
        if is_on_a_graph:
            problem = not_one_for_each_lamp(target, board.layout)
        first_extra = min(board.size[0], target.size[0] - 1) if target.size[1] == board.size[1] else 0
        raise InputError(on_line(grid.line_numbers[first_extra], problem) if grid else problem)
    if target.has_holes and (extra := (target.cells.ravel() == HOLE) & (board.cells.ravel() != HOLE)).any():
        cell = int(extra.argmax())
        problem = msg("Cell {cell} is a hole here, but not on the board.", cell=cell + 1)
        raise grid.error_at(*grid.place(cell), problem) if grid else InputError(problem)
    return board.filled(target.cells)
