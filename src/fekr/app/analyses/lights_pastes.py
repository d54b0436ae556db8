"""Reads what is pasted into Lights Out's editor: a board, a pack of levels, a graph or a rules file.

The fields hold the editor's present position. Its rules, locks and target are kept if they fit the paste.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from fekr.app.fields import Fields
from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.text import clean
from fekr.lights.assembly import read_position
from fekr.lights.notation.flip import is_flip_id
from fekr.lights.notation.graphs.graphviz import is_graphviz
from fekr.lights.options import BOARD, GRAPH, LIT, LOCKED, RULES, SIZE, STATES, TARGET, WRAP
from fekr.lights.position import Position
from fekr.lights.reader import read_levels
from fekr.lights.rules import Rules
from fekr.reading.readings import Reading, first_reading

# `2: 1 3`
_RULE_LINE = re.compile(r"^[ \"]{0,9}[0-9]{1,9} ?:", re.MULTILINE)
# `1 3 4`: a digit above 2 is more likely a cell's number than its state.
_LIST_OF_CELLS = re.compile(r"[0-9][ ,;\t]+[3-9]|[3-9][ ,;\t]+[0-9]")
# `[(0, 1), (1, 2)]`, or a pair a line: the links of a graph.
_PAIRS_OF_NUMBERS = re.compile(r"(?:\W*+[0-9]++[ ,;\t-]++[0-9]++[^\w\n)\]]*+(?:[\n)\]]|$)){2,}+\W*+")
# `A-B`, `A -> B`
_DASHED_LINK = re.compile(r"\w ?(?:<?-{1,3}>?|[→↔]) ?\w")
# Any letter but x and o, with which boards are drawn, as in `x-o`.
_LETTER_OF_A_NAME = re.compile(r"[^\W\d_xo]", re.IGNORECASE)
_TWO_WORDS = re.compile(r"\w[^\w\n/]+\w")


def read_paste(text: str, fields: Fields) -> Position:
    return first_reading(*(partial(reader, text, fields) for reader in _likely_readers(clean(text))))


def _likely_readers(text: str) -> list[Callable[[str, Fields], Position | None]]:
    """In order of likelihood. If all fail, the first one's error is shown, so by default that is a board."""
    if is_graphviz(text):
        return [_as_graph, as_board]
    if _RULE_LINE.search(text) and not is_flip_id(text):
        return [_as_rules, as_board]
    is_dashed = all(_DASHED_LINK.search(line) for line in text.splitlines() if line.strip())
    if is_dashed and _LETTER_OF_A_NAME.search(text) and ":" not in text:
        return [_as_graph, as_board]
    if _LIST_OF_CELLS.search(text) and not _PAIRS_OF_NUMBERS.fullmatch(text):
        return [as_board, _as_rules, _as_graph]
    return [as_board, _as_graph] if _TWO_WORDS.search(text) else [as_board]


def _as_graph(text: str, fields: Fields) -> Position | None:
    """With its lamps off. Any two words would pass for a link, so a graph needs three lamps or a dash."""
    position = read_position(graph=text, **fields.options(STATES))
    layout = position.wiring.layout
    is_meant = layout.links and (layout.cell_count > 2 or _DASHED_LINK.search(text))
    return _with_target(position, fields) if is_meant else None


def _as_rules(text: str, fields: Fields) -> Position:
    with_rules = partial(read_position, rules=text, **fields.options(STATES))
    return first_reading(partial(with_rules, **fields.options(BOARD, SIZE)), with_rules)


def as_board(text: str, fields: Fields) -> Position:
    def with_options(**options: Any) -> Position:
        options |= fields.options(LIT)
        return first_reading(partial(read_position, text, **options), partial(_first_level, text, **options))

    def with_other_rules() -> Position:
        notify(msg("This board did not fit the rules that were set, so they were changed."))
        return with_options()

    # A text that names its own rules, as an Advent of Code line does, takes none of the editor's.
    with suppress(InputError):
        if (alone := Reading.of(with_options)).value.rules.name != Rules().name:
            return alone.accepted()

    # The editor's settings are given up one by one: its locks, its size, and then its rules.
    as_set = partial(with_options, **fields.options(SIZE, RULES, GRAPH, STATES, WRAP))
    as_locked = partial(as_set, **fields.options(LOCKED))
    position = first_reading(as_locked, as_set, partial(as_set, size=None), with_other_rules)
    return _with_target(position, fields)


def _with_target(position: Position, fields: Fields) -> Position:
    if position.has_target or position.target_word or "target" not in fields:
        return position
    try:
        return read_position(**position.to_json() | fields.options(TARGET))
    except InputError:
        notify(msg("The target did not fit this board, so it was cleared."))
        return position


def _first_level(text: str, **options: Any) -> Position:
    first, *others = read_levels(text, **options)
    if others:
        notify(msg("This holds several boards, and the first one is shown."))
    return first.position
