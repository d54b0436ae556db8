"""Builds rules and positions from the options of `solve`, using the readers in `notation`."""

import re
from dataclasses import dataclass, field
from math import prod
from typing import Any, NamedTuple, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, all_of, msg, one_of, paragraph, quoted
from fekr.core.notices import notify, warn
from fekr.core.options import read_switch, read_whole, refuse_unknown
from fekr.core.text import read_size
from fekr.core.values import Size, size_text
from fekr.lights import limits
from fekr.lights.board import Board
from fekr.lights.notation.boards import (
    OFF,
    ON,
    BoardSource,
    SizeSource,
    Syntax,
    fit_target,
    from_array,
    open_board,
)
from fekr.lights.notation.flip import is_flip_id, read_flip_id
from fekr.lights.notation.levels import Block, doubts, report_titles, split_levels
from fekr.lights.notation.tables import read_table
from fekr.lights.rules import CUSTOM, MERLIN, RULE_NAMES, Position, Rules, Wiring
from fekr.reading.grid import Grid, grid_from_lines, is_title
from fekr.reading.sources import Line, Source, read_text, report_title

DEFAULT_SIZE = (5, 5)


class BoardOptions(TypedDict, total=False):
    """The keywords with which every public function says how its boards are read."""

    rules: Source | None
    states: int
    wrap: bool
    target: BoardSource | None
    size: SizeSource | None
    on: str | None


@dataclass(frozen=True)
class Rulebook:
    """Rules, and the line that each button stood on, for errors that show only once there is a board."""

    rules: Rules
    line_numbers: dict[int, int] = field(default_factory=dict)

    def check_fits(self, size: Size) -> None:
        if self.rules.name == "merlin" and size != (3, 3):
            raise InputError(msg("Merlin's rules need a 3x3 board, not {size}.", size=size_text(size)))
        for button, cells in (self.rules.table or {}).items():
            if cells and cells[-1] >= size[0] * size[1]:
                problem = msg(
                    "The rules name cell {cell}, but a {size} board ends at cell {last}.",
                    cell=cells[-1] + 1,
                    size=size_text(size),
                    last=size[0] * size[1],
                )
                raise InputError(on_line(self.line_numbers[button], problem))


class Level(NamedTuple):
    title: str
    """Empty if the level has none."""
    line: int
    position: Position


def read_rules(source: Source | None, *, states: int = 2, wrap: bool = False) -> Rulebook:
    states = read_whole(states, "states", least=2)
    check_limit(states, limits.MAX_STATES, msg("states"))
    wrap = read_switch(wrap, "wrap")
    text = "classic" if source is None else read_text(source)
    name = re.sub(r"[_ ]", "-", text[:80].strip().lower())
    if name in RULE_NAMES and name != "merlin":
        return Rulebook(Rules(name, states, wrap))
    if name != "merlin" and isinstance(source, str) and re.fullmatch(r"[^\d:\n]*", name):
        raise InputError(
            msg("There are no rules named {name}. Use {names}.", name=quoted(text), names=one_of(RULE_NAMES))
        )
    if wrap:
        raise InputError(msg("These rules list the cells of each button, so --wrap cannot change them."))
    table, line_numbers = read_table(MERLIN if name == "merlin" else text)
    return Rulebook(Rules("merlin" if name == "merlin" else CUSTOM, states, table=table), line_numbers)


def read_position(board: BoardSource | None = None, **options: Unpack[BoardOptions]) -> Position:
    """A position from the options of `solve`. With no board, it stands at its target."""
    reader = PositionReader(**options)
    return reader.at_target() if board is None else reader.read(open_board(board))


def read_levels(source: Source, **options: Unpack[BoardOptions]) -> list[Level]:
    reader = PositionReader(**options)
    blocks = split_levels(read_text(source), reader.syntax)
    levels = [_level(number, block, reader) for number, block in enumerate(blocks, start=1) if block.rows]
    if not levels:
        raise InputError(msg("There is no board in this text."))
    report_titles([title.number for block in blocks for title in block.titles])
    return levels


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
        self.syntax = Syntax(self._rules.states, _read_on(on), self._size or self._rules.natural_size)
        self._target = None if target is None else open_board(target)
        if self._size:
            _check_size(self._size, self._rules)

    def at_target(self) -> Position:
        if self._target is not None:
            return self.read(self._target)
        size = self.syntax.shape or DEFAULT_SIZE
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
        if start is None or not all(is_title(line.text, self.syntax.symbols) for line in filled[:start]):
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
            return from_array(source, self._rules), None
        grid = grid_from_lines(source, self.syntax.symbols)
        check_limit(grid.size[0] * grid.size[1], limits.MAX_CLASSIC_CELLS, msg("cells on a board"))
        return _from_grid(grid, self._rules.states, self.syntax.on), grid

    def _shaped(self, board: Board) -> Board:
        """One line of cells takes its shape from `size`, else from the rules, else it is one row."""
        rows, columns = board.size
        if self.syntax.shape and rows == 1 and columns == prod(self.syntax.shape):
            return Board(board.cells.reshape(self.syntax.shape))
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
            return Position(board, fit_target(board, *self._board(self._target)), wiring)
        except InputError as error:
            raise type(error)(msg("In the target: {problem}", problem=error.message)) from None


def _level(number: int, block: Block, reader: PositionReader) -> Level:
    title = block.titles[-1].text.strip(" \t,;#*\"'") if block.titles else ""
    line = block.rows[0].number
    try:
        return Level(title, line, reader.read(block.rows))
    except InputError as error:
        problem = msg(
            "Level {level}, from line {line}: {problem}", level=number, line=line, problem=error.message
        )
        raise type(error)(paragraph([problem, *doubts(block)])) from None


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
