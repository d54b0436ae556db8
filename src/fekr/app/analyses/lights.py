"""Lights Out's analysis and lessons."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from fekr import lights
from fekr.app.fields import Fields
from fekr.app.limits import MAX_STEPPED_CHANGES, check_size
from fekr.app.pictures import overlay, placing
from fekr.app.prose import sentences
from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.text import clean
from fekr.core.values import Json
from fekr.lights.answers import Solution
from fekr.lights.notation.flip import is_flip_id
from fekr.lights.notation.graphviz import is_graphviz
from fekr.lights.options import BOARD, GOAL, GRAPH, INVERT, LIT, LOCKED, RULES, SIZE, STATES, TARGET, WRAP
from fekr.lights.positions import read_position
from fekr.lights.puzzle import PUZZLE
from fekr.lights.reader import read_levels
from fekr.lights.rules import Position, Rules
from fekr.reading.readings import Reading, first_reading
from fekr.reading.sources import decode

_RULE_LINE = re.compile(r"^[ \"]{0,9}[0-9]{1,9} ?:", re.MULTILINE)
_LIST_OF_CELLS = re.compile(r"[0-9][ ,;\t]+[3-9]|[3-9][ ,;\t]+[0-9]")
_PAIRS_OF_NUMBERS = re.compile(r"(?:\W*+[0-9]++[ ,;\t-]++[0-9]++[^\w\n)\]]*+(?:[\n)\]]|$)){2,}+\W*+")
_DASHED_LINK = re.compile(r"\w ?(?:<?-{1,3}>?|[→↔]) ?\w")
_LETTER_OF_A_NAME = re.compile(r"[^\W\d_xo]", re.IGNORECASE)


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    return lights.explain(**_position(fields).to_json(), budget=budget)


def read(fields: Fields, budget: Budget) -> Json:
    """The position in the editor, after a `press` if there is one."""
    position = _position(fields)
    if "press" in fields:
        position = position.press(PUZZLE.read_move(position, fields.text("press")))
    return PUZZLE.show(position)


def load(fields: Fields, budget: Budget) -> Json:
    """A board, a pack of levels, a graph or a rules file. What fits of the editor's position is kept."""
    if fields.has_picture:
        return load_picture(fields, budget)
    text = decode(fields.file())
    readers = (partial(reader, text, fields) for reader in _likely_readers(clean(text)))
    return PUZZLE.show(_drawable(first_reading(*readers)))


def load_picture(fields: Fields, budget: Budget) -> Json:
    from fekr.lights.notation.pictures import see

    given = fields.options(STATES, INVERT)
    states, invert = STATES.read(given.get("states")), INVERT.read(given.get("invert"))
    reading = Reading.of(lambda: see(fields.file(), states, invert=invert, **placing(fields, SIZE)))
    seen = reading.accepted()
    position = _as_board("\n".join(seen.board.rows), fields)
    return PUZZLE.show(position) | {"picture": overlay(seen.sighting, reading)}


def solve(fields: Fields, budget: Budget) -> Json:
    answer = PUZZLE.solve(_position(fields), budget)
    steps = _steps(answer) if isinstance(answer, Solution) else []
    return {"answer": answer.to_json(), "words": sentences(PUZZLE.describe(answer)), "steps": steps}


ANALYSES = {"read": read, "load": load, "solve": solve}


def _likely_readers(text: str) -> list[Callable[[str, Fields], Position | None]]:
    """The first one's error stands if all fail. What looks like nothing else is a board, if a mistyped one."""
    if is_graphviz(text):
        return [_as_graph, _as_board]
    if _RULE_LINE.search(text) and not is_flip_id(text):
        return [_as_rules, _as_board]
    is_dashed = all(_DASHED_LINK.search(line) for line in text.splitlines() if line.strip())
    if is_dashed and _LETTER_OF_A_NAME.search(text) and ":" not in text:
        return [_as_graph, _as_board]
    if _LIST_OF_CELLS.search(text) and not _PAIRS_OF_NUMBERS.fullmatch(text):
        return [_as_board, _as_rules, _as_graph]
    return [_as_board, _as_graph] if re.search(r"\w[^\w\n/]+\w", text) else [_as_board]


def _as_graph(text: str, fields: Fields) -> Position | None:
    """Its lamps are all off. Any words name lamps, so it takes links and a third lamp, or else a dash."""
    position = read_position(graph=text, **fields.options(STATES))
    layout = position.wiring.layout
    is_meant = layout.links and (layout.cell_count > 2 or _DASHED_LINK.search(text))
    return _with_target(position, fields) if is_meant else None


def _as_rules(text: str, fields: Fields) -> Position:
    with_rules = partial(read_position, rules=text, **fields.options(STATES))
    return first_reading(partial(with_rules, **fields.options(BOARD, SIZE)), with_rules)


def _as_board(text: str, fields: Fields) -> Position:
    def with_options(**options: Any) -> Position:
        options |= fields.options(LIT)
        return first_reading(partial(read_position, text, **options), partial(_first_level, text, **options))

    def with_other_rules() -> Position:
        notify(msg("This board did not fit the rules that were set, so they were changed."))
        return with_options()

    with suppress(
        InputError
    ):  # A text that names its own rules, as a machine does, takes none of the editor's.
        if (alone := Reading.of(with_options)).value.rules.name != Rules().name:
            return alone.accepted()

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


def _steps(solution: Solution) -> list[dict[int, int]]:
    """For each of the first presses, the cells that it changes (from 1) and their new values."""
    steps, changes = [], 0
    for button, board in solution.steps():
        reach = solution.position.wiring.reach(button - 1)
        if (changes := changes + len(reach)) > MAX_STEPPED_CHANGES:
            break
        steps.append({cell + 1: int(board.cells.flat[cell]) for cell in reach})
    return steps


def _position(fields: Fields) -> Position:
    return _drawable(read_position(**fields.options(BOARD, *GOAL)))


def _drawable(position: Position) -> Position:
    check_size(position.board.size)
    return position
