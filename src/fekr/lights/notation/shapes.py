"""Gives a board its layout, from its rows, its rules, its graph and the size that was asked for.

A target then takes the layout of its board.
"""

import re
from collections.abc import Mapping
from itertools import pairwise

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, first_few, msg, quoted
from fekr.core.notices import doubt, notify
from fekr.core.text import clean
from fekr.lights import limits
from fekr.lights.board import HOLE, Board
from fekr.lights.layout.base import Layout, Squares
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.hexagons import Hexagons
from fekr.lights.notation.boards import SizeSource
from fekr.lights.notation.syntax import NEEDS_HEX
from fekr.lights.options import DEFAULT_SIDE, DEFAULT_SIZE, SIZE, WRAP, row_lengths
from fekr.lights.rules import HEX, Rules
from fekr.reading.grid import Grid


class Shaper:
    """Checks the size once, and then lays out any number of boards."""

    def __init__(self, rules: Rules, size: SizeSource | None, graph: Graph | None) -> None:
        self._rules, self._graph = rules, graph
        self._asked = [] if size is None else self._layouts(size)
        self._natural = [Squares(*rules.natural_size)] if rules.natural_size else []
        if graph and self._asked and self._asked[0].cell_count != graph.cell_count:
            raise InputError(msg("A graph brings its own shape. Leave out {option}.", option=SIZE))

    @property
    def expected(self) -> Layout | None:
        """What the options say before there is a board."""
        return self._graph or next(iter(self._asked + self._natural), None)

    @property
    def default(self) -> Layout:
        usual = Hexagons.with_side(DEFAULT_SIDE) if self._rules.name == HEX else Squares(*DEFAULT_SIZE)
        return self._checked(self.expected or usual)

    def shaped(self, board: Board, settings: Mapping[str, str]) -> Board:
        layout = self._on_graph(board, self._graph) if self._graph else self._in_rows(board, settings)
        return Board(board.cells.reshape(layout.size), self._checked(layout))

    def _on_graph(self, board: Board, graph: Graph) -> Graph:
        if board.cells.size != graph.cell_count:
            raise InputError(_not_one_for_each_lamp(board, graph))
        return graph

    def _in_rows(self, board: Board, settings: Mapping[str, str]) -> Layout:
        """One line of cells takes its shape from `size`, its settings or the rules, or else is one row."""
        lengths, count = tuple(board.layout.lengths), board.cells.size
        written = Hexagons(lengths) if self._rules.name == HEX else Squares(*board.size)
        stated = self._stated(settings, count)
        for layout in self._asked or stated + self._natural:
            if layout == written or (len(lengths) == 1 and layout.cell_count == count):
                break
        else:
            if self._asked:
                problem = msg(
                    "The board is {found}, but {option} says {size}.",
                    option=SIZE,
                    found=written.rows_text,
                    size=self._asked[0].rows_text,
                )
                raise InputError(problem)
            layout = written
        if stated and len(lengths) > 1 and all(sorted(own.size) != sorted(board.size) for own in stated):
            sizes = {"size": stated[0].rows_text, "found": written.rows_text}
            doubt(msg("The text gives the size {size}, but its grid is {found}.", **sizes))
        is_told = any(each.cell_count == count for each in self._asked + stated + self._natural)
        if len(lengths) == 1 and count > 1 and not is_told:
            notify(
                msg(
                    "The board was read as one row. Put / between rows, or give {size}, for another shape.",
                    size=SIZE,
                )
            )
        return layout

    def _stated(self, settings: Mapping[str, str], cells: int) -> list[Layout]:
        if "width" in settings:
            return [self._rectangle(cells // int(settings["width"]), int(settings["width"]))]
        return self._layouts(settings["size"]) if "size" in settings else []

    def _layouts(self, size: SizeSource) -> list[Layout]:
        """Those that a size may mean, likeliest first. For hexagons, one number is a large one's side."""
        (rows, columns), lengths = SIZE.read(size), row_lengths(size)
        if self._rules.name != HEX:
            if len(set(lengths)) > 1:
                raise InputError(NEEDS_HEX)
            return [Squares(rows, columns)]
        check_limit(max(rows, columns), limits.MAX_SIDE, msg("cells along a side"))
        if re.fullmatch(r"[0-9]+", clean(str(size)).strip()):
            return [Hexagons.with_side(rows), self._rectangle(rows, rows)]
        return [Hexagons(lengths) if lengths else self._rectangle(rows, columns)]

    def _rectangle(self, rows: int, columns: int) -> Layout:
        return Hexagons((columns,) * max(rows, 1)) if self._rules.name == HEX else Squares(rows, columns)

    def _checked(self, layout: Layout) -> Layout:
        if not isinstance(layout, Hexagons):
            return layout
        if self._rules.wrap and not layout.can_wrap:
            raise InputError(msg("On hexagons, {wrap} needs an even number of equal rows.", wrap=WRAP))
        steps = enumerate(pairwise(layout.lengths), start=2)
        if row := next((row for row, (above, own) in steps if above != own and (above - own) % 2 == 0), None):
            doubt(
                msg(
                    "Row {row} cannot be centred under the row above, so it lies half a cell to one side.",
                    row=row,
                )
            )
        return layout


def fit_target(board: Board, target: Board, grid: Grid | None) -> Board:
    """The target in the board's shape. It may leave out the board's holes, but may not add any."""
    lengths, is_on_a_graph = target.layout.lengths, isinstance(board.layout, Graph)
    if target.cells.size != board.cells.size or not (
        lengths == board.layout.lengths or len(lengths) == 1 or is_on_a_graph
    ):
        found, size = target.layout.rows_text, board.layout.rows_text
        problem = msg("It is {found}, but the board is {size}.", found=found, size=size)
        if is_on_a_graph:
            problem = _not_one_for_each_lamp(target, board.layout)
        first_extra = min(board.size[0], target.size[0] - 1) if target.size[1] == board.size[1] else 0
        raise InputError(on_line(grid.line_numbers[first_extra], problem) if grid else problem)
    if target.has_holes and (extra := (target.cells.ravel() == HOLE) & (board.cells.ravel() != HOLE)).any():
        cell = int(extra.argmax())
        problem = msg("Cell {cell} is a hole here, but not on the board.", cell=cell + 1)
        raise grid.error_at(*grid.place(cell), problem) if grid else InputError(problem)
    return board.filled(target.cells)


def _not_one_for_each_lamp(board: Board, graph: Layout) -> Message:
    return msg(
        "Give one state for each lamp, in this order: {names}. That is {count}, and not {found}.",
        names=first_few([quoted(graph.name(lamp)) for lamp in range(min(graph.cell_count, 13))], 12),
        count=graph.cell_count,
        found=board.cells.size,
    )
