"""Builds rules and positions from the options of `solve`, using the readers in `notation`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import dropwhile
from typing import Any, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import NDArray

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import all_of, first_few, msg, one_of, paragraph, plural, quoted
from fekr.core.notices import echo, warn
from fekr.core.options import BOX, Box, not_both, only_for_pictures, refuse_unknown
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.board import Board
from fekr.lights.layout.base import Layout
from fekr.lights.notation import boards
from fekr.lights.notation.boards import BoardSource, SizeSource
from fekr.lights.notation.cell_lists import read_lit_lamps, read_locked
from fekr.lights.notation.flip import find_flip_id, read_flip_id
from fekr.lights.notation.graphs.forms import GraphSource, read_graph
from fekr.lights.notation.machines import read_buttons
from fekr.lights.notation.marks import board_from, read_lit_symbol
from fekr.lights.notation.printed import SETTINGS, is_own_title, loose_settings
from fekr.lights.notation.shapes import Shaper, fit_target
from fekr.lights.notation.syntax import Syntax
from fekr.lights.notation.tables import read_table
from fekr.lights.options import GRAPH, INVERT, LIT, LOCKED, RULE_NAMES, RULES, STATES, TARGET, WRAP
from fekr.lights.position import Position
from fekr.lights.rules import CLASSIC, CUSTOM, HEX, LINKED, MACHINE, MERLIN, SAME, Rules
from fekr.lights.wiring import Wiring
from fekr.reading.grid import Grid
from fekr.reading.pictures.kinds import Picture, is_picture
from fekr.reading.readings import first_reading
from fekr.reading.sheets import Sheet, report_overruled, settings_and_rows
from fekr.reading.sources import Source, read_text

TARGET_WORDS = ("off", "on", SAME)


class GoalOptions(TypedDict, total=False):
    """The keyword arguments that say what the buttons do, and what wins."""

    rules: Source | None
    graph: GraphSource | None
    locked: str | Iterable[object] | None
    states: int
    wrap: bool
    target: BoardSource | None


class BoardOptions(GoalOptions, total=False):
    """With those that say how a board is read."""

    size: SizeSource | None
    on: str | None
    box: str | Sequence[int] | None
    invert: bool


def read_rules(source: Source | None, *, states: int = 2, wrap: bool = False) -> Rules:
    states, wrap = STATES.read(states), WRAP.read(wrap)
    text = CLASSIC if source is None else read_text(source)
    name = re.sub(r"[_ ]", "-", text[:80].strip().lower())
    if name in (*RULE_NAMES, LINKED) and name != "merlin":
        return Rules(name, states, wrap)
    if name != "merlin" and isinstance(source, str) and re.fullmatch(r"[^\d:#\n]+", name):
        problem = msg(
            "There are no rules named {name}. Use {names}.", name=quoted(text), names=one_of(RULE_NAMES)
        )
        advice = msg("For a ring, or lamps that are linked in any other way, give {graph}.", graph=GRAPH)
        raise InputError(paragraph([problem, advice]))
    if wrap:
        raise InputError(
            msg("These rules list the cells of each button, so {wrap} cannot change them.", wrap=WRAP)
        )
    if name.startswith(f"{MACHINE}-("):
        table = read_buttons(text.strip()[len(MACHINE) :])
        return Rules(MACHINE, states, table=table, line_numbers=dict.fromkeys(table, 1))
    table, line_numbers = read_table(MERLIN if name == "merlin" else text)
    return Rules("merlin" if name == "merlin" else CUSTOM, states, table=table, line_numbers=line_numbers)


def read_position(board: BoardSource | None = None, **options: Unpack[BoardOptions]) -> Position:
    """A position from the options of `solve`. With no board, it is already solved."""
    if board is None:
        return PositionReader(**options).at_target()
    source, settings = boards.open_board(board), dict[str, str]()
    if isinstance(source, Sheet):
        settings, rows = settings_and_rows(source, SETTINGS)
        settings |= loose_settings(source)
        source = Sheet(list(dropwhile(lambda line: is_own_title(line.text), rows)))
    return PositionReader(**with_settings(options, settings)).read(source, settings)


def with_settings(options: BoardOptions, settings: Mapping[str, str]) -> BoardOptions:
    """A board's own lines, such as `rules: king`, set the options that were left at their defaults."""
    chosen: Json = dict(options)
    for option in (
        each for each in (RULES, GRAPH, LOCKED, STATES, WRAP, TARGET, LIT) if each.name in settings
    ):
        own, given = option.parse(settings[option.name]), chosen.get(option.name)
        if given is None or (option.default is not None and given == option.default):
            chosen[option.name] = own
        elif isinstance(given, str | int):
            # A last / only marks a target as one row.
            report_overruled(option, own.removesuffix("/") if isinstance(own, str) else own, given)
    return cast(BoardOptions, chosen)


class PositionReader:
    """Checks the options once, and then reads any number of boards with them."""

    def __init__(
        self,
        *,
        rules: Source | None = None,
        graph: GraphSource | None = None,
        locked: str | Iterable[object] | None = None,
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
        self._rules = _with_graph(read_rules(rules, states=states, wrap=wrap), has_graph=graph is not None)
        self._graph = None if graph is None else read_graph(graph)
        self._shaper = Shaper(self._rules, size, self._graph)
        self._locked, self._on = locked, read_lit_symbol(on)
        self._box, self._invert = BOX.read_if_given(box), INVERT.read(invert)
        expected, is_ragged = self._shaper.expected, self._rules.name in (HEX, LINKED)
        self.syntax = Syntax(self._rules.states, self._on, expected.size if expected else None, is_ragged)
        self._target_word = target_word(target)
        self._target = None if target is None or self._target_word else boards.open_board(target)
        words = target.split() if isinstance(target, str) and is_in_words(target) else []
        lamps = self._graph.names if self._graph else ()
        self._is_target_unknown_word = bool(words) and set(words).isdisjoint(lamps)
        if expected and size is not None:
            _check_size(expected, self._rules)

    def at_target(self) -> Position:
        if self._target is not None:
            return self.read(self._target, {})
        self._check_picture_options(None)
        layout = self._shaper.default
        _check_size(layout, self._rules)
        position = self._position(Board(np.zeros(layout.size, np.uint8), layout), self._rules)
        return replace(position, board=position.target)

    def read(self, source: Sheet | Picture, settings: Mapping[str, str], beside: str = "") -> Position:
        """`beside` has the symbols of the other boards in the same pack, which help to tell lit from dark."""
        self._check_picture_options(source)
        if isinstance(source, Sheet) and (flip_id := find_flip_id(source.rows, self.syntax.symbols)):
            board, rules = read_flip_id(flip_id)
            if self._rules not in (Rules(), rules):
                others = all_of([RULES, STATES, WRAP])
                raise InputError(msg("A Flip ID brings its own rules. Leave out {options}.", options=others))
            return self._position(self._shaper.shaped(board, {}), rules)
        board, _ = self._board(source, beside, self._box)
        return self._position(self._shaper.shaped(board, settings), self._rules)

    def _check_picture_options(self, board: object) -> None:
        """`box` needs the board to be a picture. For `invert`, either the board or the target may be."""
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
        rows, graph, states = source.rows, self._graph, self._rules.states

        def by_names() -> tuple[Board, Grid | None] | None:
            board = read_lit_lamps(graph, rows, self.syntax.symbols, states) if graph else None
            return None if board is None else (board, None)

        def by_states() -> tuple[Board, Grid | None]:
            grid = self.syntax.grid(rows)
            return board_from(grid, states, self._on, beside), grid

        return first_reading(by_names, by_states) if graph else by_states()

    def _position(self, board: Board, rules: Rules) -> Position:
        is_special = board.has_holes or self._locked is not None or self._target_word == SAME
        _check_size(board.layout, rules, is_plain=not is_special)
        rules.check_fits(board.size)
        wiring = Wiring(rules, board.layout, board.holes, any_state_wins=self._target_word == SAME)
        if not wiring.lights:
            raise InputError(msg("The board has nothing but holes."))
        if self._locked is not None:
            wiring = replace(wiring, locked=read_locked(wiring, self._locked))
        if not wiring.buttons:
            raise InputError(msg("Every cell is locked, so there is nothing to press."))
        _report_lost_buttons(wiring)
        return Position(board, self._target_for(board), wiring)

    def _target_for(self, board: Board) -> Board:
        if self._target is None:
            return board.all_at(self._rules.states - 1) if self._target_word == "on" else board.cleared()
        try:
            return fit_target(board, *self._board(self._target))
        except InputError as error:
            problem = msg("In the target: {problem}", problem=error.message)
            if self._is_target_unknown_word:
                words = one_of(TARGET_WORDS)
                problem = msg("{option} is a board, or one word: {words}.", option=TARGET, words=words)
            raise type(error)(problem) from None


def target_word(target: object) -> str | None:
    """One of `TARGET_WORDS`, if that is what the target is."""
    word = target[:20].strip().lower() if isinstance(target, str) else None
    return word if word in TARGET_WORDS else None


def is_in_words(text: str) -> bool:
    """Whether this looks like words (`all-on`), and not like a board (`xoo`) or a file (`goal.txt`)."""
    return bool(
        re.fullmatch(r"[^\W\d_]{3,20}(?:[ _-][^\W_]{1,20}){0,3}", text) and text.lower().strip("xo _-")
    )


def _with_graph(rules: Rules, *, has_graph: bool) -> Rules:
    """With a graph, the default rules become `LINKED`, and any others are refused."""
    if not has_graph:
        if rules.name == LINKED:
            raise InputError(msg("These rules need the lamps and their links. Give {graph}.", graph=GRAPH))
        return rules
    if rules.name not in (CLASSIC, LINKED) or rules.wrap:
        raise not_both(GRAPH, WRAP if rules.wrap else RULES)
    return Rules(LINKED, rules.states)


def _report_lost_buttons(wiring: Wiring) -> None:
    if wiring.rules.name != CUSTOM or not wiring.rules_cover_the_board:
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


def _check_size(layout: Layout, rules: Rules, *, is_plain: bool = True) -> None:
    """The polynomial method takes far larger boards. It needs the default rules, and a board that `is_plain`.

    That is one with no hole, no locked cell, and not the target "same".
    """
    is_plain = is_plain and rules == Rules()
    most_cells = limits.MAX_CLASSIC_CELLS if is_plain else limits.MAX_CELLS
    check_limit(layout.cell_count, most_cells, msg("cells on a board"))
    if rules.table is None and rules.name != LINKED:
        longest = limits.MAX_CLASSIC_SIDE if is_plain else limits.MAX_SIDE
        check_limit(layout.longest_side, longest, msg("cells along a side"))
