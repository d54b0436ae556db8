"""Reads boards, whole positions and moves."""

import re
from collections.abc import Sequence
from math import prod
from typing import Any, TypeAlias, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import IllegalMoveError, InputError, check_limit, on_line
from fekr.core.messages import Message, all_of, msg, quoted
from fekr.core.notices import notify, warn
from fekr.core.options import refuse_unknown
from fekr.core.text import clean, read_size
from fekr.core.values import Size, size_text
from fekr.lights import limits
from fekr.lights.board import HOLE, Board
from fekr.lights.formats import is_flip_id, read_flip_id
from fekr.lights.rulebook import Rulebook, read_index, read_rules
from fekr.lights.rules import Position, Rules, Wiring
from fekr.reading.grid import Grid, grid_from_lines, is_title
from fekr.reading.sources import Line, Source, lines, read_text, report_title

BoardSource: TypeAlias = Source | Board | NDArray[Any] | Sequence[Sequence[int]]
SizeSource: TypeAlias = str | Sequence[int]

ON, OFF = "1x*#", "0o.-"
SYMBOLS = "0123456789x*#o.-_"
DEFAULT_SIZE = (5, 5)


class BoardOptions(TypedDict, total=False):
    """The keywords with which every public function says how its boards are read."""

    rules: Source | None
    states: int
    wrap: bool
    target: BoardSource | None
    size: SizeSource | None
    on: str | None


def read_position(board: BoardSource | None = None, **options: Unpack[BoardOptions]) -> Position:
    """A position from the options of `solve`. With no board, it stands at its target."""
    reader = PositionReader(**options)
    return reader.at_target() if board is None else reader.read(_opened(board))


class PositionReader:
    """The options that say how boards are read, checked once however many boards follow."""

    def __init__(
        self,
        *,
        rules: Source | None = None,
        states: int = 2,
        wrap: bool = False,
        target: BoardSource | None = None,
        size: SizeSource | None = None,
        on: str | None = None,
        **unknown: object,
    ) -> None:
        refuse_unknown(unknown)
        self._rulebook = read_rules(rules, states=states, wrap=wrap)
        self._rules = self._rulebook.rules
        self._size = None if size is None else read_size(size)
        self._shape = self._size or self._rules.natural_size
        self._on = _read_on(on)
        self._target = None if target is None else _opened(target)
        if self._size:
            _check_size(self._size, self._rules)

    @property
    def symbols(self) -> str:
        return SYMBOLS if self._on in SYMBOLS else SYMBOLS + self._on

    def is_whole_board(self, line: str) -> bool:
        """Whether one line of a longer text is a board by itself."""
        is_nested_list = line.lstrip().startswith("[[") and line.rstrip(", ").endswith("]]")
        if is_flip_id(line) or is_nested_list or "/" in line.strip("/ "):
            return True
        return self._shape is not None and sum(map(line.lower().count, self.symbols)) == prod(self._shape)

    def could_be_cells(self, symbols: set[str], beside: set[str]) -> bool:
        """Whether symbols fit on a board that has others: all are cells, and none means what another does."""
        if symbols - set(self.symbols) or symbols & set("0123456789"[self._rules.states :]):
            return False
        used = (symbols | beside) - {self._on}
        return not any(len(used & alike) > 1 and symbols & used & alike for alike in (set(ON), set(OFF)))

    def at_target(self) -> Position:
        if self._target is not None:
            return self.read(self._target)
        size = self._shape or DEFAULT_SIZE
        _check_size(size, self._rules)
        return self._position(Board(np.zeros(size, np.uint8)), self._rulebook)

    def read(self, source: list[Line] | NDArray[Any]) -> Position:
        if isinstance(source, list) and (position := self._from_flip_id(source)):
            return position
        board, _ = self._board(source)
        return self._position(self._shaped(board), self._rulebook)

    def _from_flip_id(self, text: list[Line]) -> Position | None:
        filled = [line for line in text[:100] if line.text.strip()]
        start = next((index for index, line in enumerate(filled) if is_flip_id(line.text)), None)
        if start is None or not all(is_title(line.text, self.symbols) for line in filled[:start]):
            return None
        for line in filled[:start]:
            report_title(line)
        board, rules = read_flip_id(
            "".join(line.text for line in text if line.number >= filled[start].number)
        )
        if self._rules not in (Rules(), rules):
            raise InputError(msg("A Flip ID brings its own rules. Leave out --rules, --states and --wrap."))
        return self._position(self._shaped(board), Rulebook(rules))

    def _board(self, source: list[Line] | NDArray[Any]) -> tuple[Board, Grid | None]:
        if not isinstance(source, list):
            return _from_array(source, self._rules), None
        grid = grid_from_lines(source, self.symbols)
        check_limit(grid.size[0] * grid.size[1], limits.MAX_CLASSIC_CELLS, msg("cells on a board"))
        return _from_grid(grid, self._rules.states, self._on), grid

    def _shaped(self, board: Board) -> Board:
        """One line of cells takes its shape from `size`, else from the rules, else it is one row."""
        rows, columns = board.size
        if self._shape and rows == 1 and columns == prod(self._shape):
            return Board(board.cells.reshape(self._shape))
        if self._size and board.size != self._size:
            raise InputError(
                msg(
                    "The board is {found}, but --size says {size}.",
                    found=size_text(board.size),
                    size=size_text(self._size),
                )
            )
        if rows == 1 < columns and not self._size:
            notify(
                msg("The board was read as one row. Put / between rows, or give --size, for another shape.")
            )
        return board

    def _position(self, board: Board, rulebook: Rulebook) -> Position:
        _check_size(board.size, rulebook.rules, holes=board.has_holes)
        rulebook.check_fits(board.size)
        wiring = Wiring(rulebook.rules, board.size, board.holes)
        if not wiring.lights:
            raise InputError(msg("The board has nothing but holes."))
        if self._target is None:
            return Position(board, board.cleared(), wiring)
        try:
            return Position(board, _target_for(board, *self._board(self._target)), wiring)
        except InputError as error:
            raise type(error)(msg("In the target: {problem}", problem=error.message)) from None


def read_move(wiring: Wiring, text: str) -> int:
    """A button, from its number, its letter or its `row,column`."""
    typed = clean(text).strip().removeprefix("(").removesuffix(")").strip()
    if re.fullmatch(r"[0-9]+|[A-Za-z]", typed):
        return read_index(typed)
    found = re.fullmatch(r"([0-9]{1,9})\s*[,; ]\s*([0-9]{1,9})", typed)
    if not found:
        raise InputError(
            msg("{text} is not a press. Type a number, a letter, or row,column.", text=quoted(text.strip()))
        )
    if not wiring.buttons_are_cells:
        raise IllegalMoveError(msg("These buttons are not on the board. Type the number of one."))
    row, column = int(found[1]), int(found[2])
    if not (1 <= row <= wiring.size[0] and 1 <= column <= wiring.size[1]):
        raise IllegalMoveError(
            msg(
                "Row {row}, column {column} is not on this {size} board.",
                row=row,
                column=column,
                size=size_text(wiring.size),
            )
        )
    return (row - 1) * wiring.size[1] + column - 1


def _opened(source: BoardSource) -> list[Line] | NDArray[Any]:
    """The lines of a text, or an array for anything that holds numbers."""
    if isinstance(source, Board):
        return source.cells
    if isinstance(source, np.ndarray):
        return source
    if isinstance(source, list | tuple) and source and not isinstance(source[0], str):
        try:
            return np.array(source)
        except ValueError:
            raise InputError(msg("The rows of a board must be equally long.")) from None
    text = read_text(cast(Source, source))
    check_limit(text.count("\n") + text.count("/"), limits.MAX_BOARD_LINES, msg("rows in a grid"))
    return lines(text)


def _read_on(on: str | None) -> str:
    if on is None:
        return ""
    symbol = read_text(on).strip().lower()
    if len(symbol) != 1 or symbol in "23456789_/|,;[](){}\"'`":
        raise InputError(
            msg("--on takes the one symbol that means a lit cell, not {text}.", text=quoted(symbol))
        )
    return symbol


def _check_size(size: Size, rules: Rules, *, holes: bool = False) -> None:
    is_plain = rules == Rules() and not holes
    most_cells = limits.MAX_CLASSIC_CELLS if is_plain else limits.MAX_CELLS
    check_limit(size[0] * size[1], most_cells, msg("cells on a board"))
    if rules.table is None:
        longest = limits.MAX_CLASSIC_SIDE if is_plain else limits.MAX_SIDE
        check_limit(max(size), longest, msg("cells along a side"))


def _from_grid(grid: Grid, states: int, on: str) -> Board:
    if place := grid.find("0123456789"[states:]):
        raise grid.error_at(*place, _too_large(int(grid.rows[place[0]][place[1]])))
    text = "".join(grid.rows)
    if on:
        meaning = dict.fromkeys(ON[1:] + OFF, "0") | ({"1": "0"} if on == "0" else {}) | {on: "1"}
    else:
        _check_unambiguous(
            [symbol for symbol in ON if symbol in text], [symbol for symbol in OFF if symbol in text]
        )
        meaning = dict.fromkeys(ON, "1") | dict.fromkeys(OFF, "0")
    digits = text.translate(str.maketrans(meaning)).encode()
    return Board(np.frombuffer(digits, np.uint8).reshape(grid.size) - ord("0"))


def _check_unambiguous(lit: list[str], unlit: list[str]) -> None:
    if len(unlit) > 1:
        raise InputError(
            msg(
                "{symbols} would all mean off. Say which symbol means on, with --on SYMBOL.",
                symbols=all_of(map(quoted, unlit)),
            )
        )
    if len(lit) > 1:
        warn(
            msg(
                "{symbols} were all taken to mean on. If only one does, give it with --on SYMBOL.",
                symbols=all_of(map(quoted, lit)),
            )
        )


def _too_large(digit: int) -> Message:
    return msg("A cell of {digit} needs --states {states} or more.", digit=digit, states=digit + 1)


def _from_array(array: NDArray[Any], rules: Rules) -> Board:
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


def _target_for(board: Board, target: Board, grid: Grid | None) -> Board:
    """The target in the board's shape. It may leave out the board's holes, but may not add any."""
    if target.size not in (board.size, (1, board.cells.size)):
        problem = msg(
            "It is {found}, but the board is {size}.",
            found=size_text(target.size),
            size=size_text(board.size),
        )
        first_extra = min(board.size[0], target.size[0] - 1) if target.size[1] == board.size[1] else 0
        raise InputError(on_line(grid.line_numbers[first_extra], problem) if grid else problem)
    if (
        target.has_holes
        and (extra := np.flatnonzero((target.cells.ravel() == HOLE) & (board.cells.ravel() != HOLE))).size
    ):
        problem = msg("Cell {cell} is a hole here, but not on the board.", cell=int(extra[0]) + 1)
        raise grid.error_at(*divmod(int(extra[0]), target.size[1]), problem) if grid else InputError(problem)
    return board.filled(target.cells)
