"""Builds rules and positions from the options of `solve`, using the readers in `notation`."""

import re
from collections.abc import Mapping, Sequence
from itertools import dropwhile
from math import prod
from typing import Any, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import all_of, first_few, msg, one_of, plural, quoted
from fekr.core.notices import doubt, echo, notify, warn
from fekr.core.options import BOX, Box, only_for_pictures, refuse_unknown
from fekr.core.values import Json, Size, size_text
from fekr.lights import limits
from fekr.lights.board import Board
from fekr.lights.notation import boards
from fekr.lights.notation.boards import BoardSource, SizeSource, Syntax
from fekr.lights.notation.flip import find_flip_id, read_flip_id
from fekr.lights.notation.marks import board_from, read_lit_symbol
from fekr.lights.notation.printed import SETTINGS, is_own_title, shape_in
from fekr.lights.notation.tables import read_table
from fekr.lights.options import DEFAULT_SIZE, INVERT, LIT, RULE_NAMES, RULES, SIZE, STATES, TARGET, WRAP
from fekr.lights.rules import CUSTOM, MERLIN, Position, Rules, Wiring
from fekr.reading.grid import Grid
from fekr.reading.pictures.kinds import Picture, is_picture
from fekr.reading.sheets import Sheet, report_overruled, settings_and_rows
from fekr.reading.sources import Source, read_text


class BoardOptions(TypedDict, total=False):
    """The keyword arguments that say how a board is read."""

    rules: Source | None
    states: int
    wrap: bool
    target: BoardSource | None
    size: SizeSource | None
    on: str | None
    box: str | Sequence[int] | None
    invert: bool


def read_rules(source: Source | None, *, states: int = 2, wrap: bool = False) -> Rules:
    states, wrap = STATES.read(states), WRAP.read(wrap)
    text = "classic" if source is None else read_text(source)
    name = re.sub(r"[_ ]", "-", text[:80].strip().lower())
    if name in RULE_NAMES and name != "merlin":
        return Rules(name, states, wrap)
    if name != "merlin" and isinstance(source, str) and re.fullmatch(r"[^\d:#\n]+", name):
        raise InputError(
            msg("There are no rules named {name}. Use {names}.", name=quoted(text), names=one_of(RULE_NAMES))
        )
    if wrap:
        raise InputError(
            msg("These rules list the cells of each button, so {wrap} cannot change them.", wrap=WRAP)
        )
    table, line_numbers = read_table(MERLIN if name == "merlin" else text)
    return Rules("merlin" if name == "merlin" else CUSTOM, states, table=table, line_numbers=line_numbers)


def read_position(board: BoardSource | None = None, **options: Unpack[BoardOptions]) -> Position:
    """A position from the options of `solve`. With no board, it is already solved."""
    if board is None:
        return PositionReader(**options).at_target()
    source, settings = boards.open_board(board), dict[str, str]()
    if isinstance(source, Sheet):
        settings, rows = settings_and_rows(source, SETTINGS)
        source = Sheet(list(dropwhile(lambda line: is_own_title(line.text), rows)))
    return PositionReader(**with_settings(options, settings)).read(source, settings)


def with_settings(options: BoardOptions, settings: Mapping[str, str]) -> BoardOptions:
    """The options, and what a board says of itself wherever they leave that open."""
    chosen: Json = dict(options)
    for option in (each for each in (RULES, STATES, WRAP, TARGET, LIT) if each.name in settings):
        own, given = option.parse(settings[option.name]), chosen.get(option.name)
        if given is None or (option.default is not None and given == option.default):
            chosen[option.name] = own
        elif isinstance(given, str | int):
            report_overruled(option, own, given)
    return cast(BoardOptions, chosen)


class PositionReader:
    """Checks the options once, and then reads any number of boards with them."""

    def __init__(
        self,
        *,
        rules: Source | None = None,
        states: int = 2,
        wrap: bool = False,
        target: BoardSource | None = None,
        size: SizeSource | None = None,
        on: str | None = None,
        box: str | Sequence[int] | None = None,
        invert: bool = False,
        **unknown: object,
    ) -> None:
        refuse_unknown(unknown)
        self._rules = read_rules(rules, states=states, wrap=wrap)
        self._size, self._on = SIZE.read_if_given(size), read_lit_symbol(on)
        self._box, self._invert = BOX.read_if_given(box), INVERT.read(invert)
        self.syntax = Syntax(self._rules.states, self._on, self._size or self._rules.natural_size)
        self._target = None if target is None else boards.open_board(target)
        if self._size:
            _check_size(self._size, self._rules)

    def at_target(self) -> Position:
        if self._target is not None:
            return self.read(self._target, {})
        self._check_picture_options(None)
        size = self.syntax.shape or DEFAULT_SIZE
        _check_size(size, self._rules)
        return self._position(Board(np.zeros(size, np.uint8)), self._rules)

    def read(self, source: Sheet | Picture, settings: Mapping[str, str], beside: str = "") -> Position:
        """`beside` has the marks of the other boards in the same pack."""
        self._check_picture_options(source)
        if isinstance(source, Sheet) and (flip_id := find_flip_id(source.rows, self.syntax.symbols)):
            board, rules = read_flip_id(flip_id)
            if self._rules not in (Rules(), rules):
                others = all_of([RULES, STATES, WRAP])
                raise InputError(msg("A Flip ID brings its own rules. Leave out {options}.", options=others))
            return self._position(self._shaped(board, {}), rules)
        return self._position(self._shaped(self._board(source, beside, self._box)[0], settings), self._rules)

    def _check_picture_options(self, board: object) -> None:
        """The box is the board's alone, while a target is inverted with it."""
        if self._box and not is_picture(board):
            raise only_for_pictures(BOX)
        if self._invert and not (is_picture(board) or is_picture(self._target)):
            raise only_for_pictures(INVERT)

    def _board(
        self, source: Sheet | Picture, beside: str = "", box: Box | None = None
    ) -> tuple[Board, Grid | None]:
        if is_picture(source):
            from fekr.lights.notation.pictures import see

            seen = see(cast(Picture, source), self._rules.states, box, self.syntax.shape, invert=self._invert)
            echo(seen.board.rows)
            return seen.board, None
        if not isinstance(source, Sheet):
            return boards.from_array(cast(NDArray[Any], source), self._rules), None
        grid = self.syntax.grid(source.rows)
        return board_from(grid, self._rules.states, self._on, beside), grid

    def _shaped(self, board: Board, settings: Mapping[str, str]) -> Board:
        """One line of cells takes its shape from `size`, its settings or the rules, or else is one row."""
        rows, columns = board.size
        for shape in (self._size, shape_in(settings, columns), self.syntax.shape) if rows == 1 else ():
            if shape and columns == prod(shape) and self._size in (None, shape):
                return Board(board.cells.reshape(shape))
        if self._size and board.size != self._size:
            raise InputError(
                msg(
                    "The board is {found}, but {option} says {size}.",
                    option=SIZE,
                    found=size_text(board.size),
                    size=size_text(self._size),
                )
            )
        if (own := shape_in(settings, rows * columns)) and rows > 1 and sorted(own) != sorted(board.size):
            doubt(
                msg(
                    "The text gives the size {size}, but its grid is {found}.",
                    size=size_text(own),
                    found=size_text(board.size),
                )
            )
        if rows == 1 < columns and not self._size:
            notify(
                msg(
                    "The board was read as one row. Put / between rows, or give {size}, for another shape.",
                    size=SIZE,
                )
            )
        return board

    def _position(self, board: Board, rules: Rules) -> Position:
        _check_size(board.size, rules, holes=board.has_holes)
        rules.check_fits(board.size)
        wiring = Wiring(rules, board.size, board.holes)
        if not wiring.lights:
            raise InputError(msg("The board has nothing but holes."))
        _report_lost_buttons(wiring)
        if self._target is None:
            return Position(board, board.cleared(), wiring)
        try:
            return Position(board, boards.fit_target(board, *self._board(self._target)), wiring)
        except InputError as error:
            raise type(error)(msg("In the target: {problem}", problem=error.message)) from None


def _report_lost_buttons(wiring: Wiring) -> None:
    if wiring.rules.name != CUSTOM or not wiring.buttons_are_cells:
        return
    if lost := sorted(wiring.holes.intersection(wiring.rules.table or ())):
        warn(
            plural(
                "The rules have a button for each cell, so the one on a hole is left out: {buttons}.",
                "The rules have a button for each cell, so those on holes are left out: {buttons}.",
                len(lost),
                buttons=first_few([button + 1 for button in lost]),
            )
        )


def _check_size(size: Size, rules: Rules, *, holes: bool = False) -> None:
    is_plain = rules == Rules() and not holes
    most_cells = limits.MAX_CLASSIC_CELLS if is_plain else limits.MAX_CELLS
    check_limit(size[0] * size[1], most_cells, msg("cells on a board"))
    if rules.table is None:
        longest = limits.MAX_CLASSIC_SIDE if is_plain else limits.MAX_SIDE
        check_limit(max(size), longest, msg("cells along a side"))
