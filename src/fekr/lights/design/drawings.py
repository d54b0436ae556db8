"""Draws several boards on one sheet of SVG: a pack of levels, or the quiet patterns."""

from collections.abc import Iterable, Sequence
from math import ceil, isqrt
from textwrap import wrap
from typing import NamedTuple

from fekr.core.errors import check_limit, wrong_type
from fekr.core.markup import svg
from fekr.core.messages import Message, msg
from fekr.core.shown import Document
from fekr.lights import limits
from fekr.lights.answers import Presses
from fekr.lights.design.packs import Generated
from fekr.lights.notation.printed import level_title, setting_lines
from fekr.lights.options import GRAPH, LOCKED, RULES
from fekr.lights.position import Position

_GAP = 16
_TEXT_SIZE = 12
_LETTER_WIDTH = 0.62 * _TEXT_SIZE
_FEWEST_LETTERS_A_LINE = 40
_MOST_CELLS_OF_PATTERNS = 2_500


class _Block(NamedTuple):
    markup: str
    width: float
    height: float


class LevelSheet(Document):
    """A file of SVG."""

    def picture(self) -> str:
        return str(self)


def draw_levels(levels: Iterable[Generated]) -> LevelSheet:
    """An SVG file with a card for each level: its board, its solution and its rules.

    The levels are numbered afresh, so that those of several packs can be drawn as one.
    """
    taken, cells = [], 0
    for level in levels if isinstance(levels, Iterable) else [levels]:
        if not isinstance(level, Generated):
            raise wrong_type(msg("levels from {function}", function="generate"), level)
        cells += level.position.wiring.cell_count
        check_limit(cells, limits.MAX_SHEET_CELLS, msg("cells in a drawing"))
        taken.append(level)
    cards = [_card(number, level) for number, level in enumerate(taken, start=1)]
    return LevelSheet(_sheet(cards, msg("Levels")))


def draw_patterns(goal: Position, patterns: Sequence[Presses]) -> str | None:
    """None if there is nothing to draw, or too much."""
    if not 0 < len(patterns) * goal.wiring.cell_count <= _MOST_CELLS_OF_PATTERNS:
        return None
    empty = Position(goal.board.cleared(), goal.target, goal.wiring)
    if goal.wiring.buttons_are_cells:
        cards = [_board(empty, pattern) for pattern in patterns]
    else:
        cards = [_text(" ".join(map(str, pattern))) for pattern in patterns]
    return _sheet(cards, msg("Quiet patterns"))


def _card(number: int, level: Generated) -> _Block:
    position = level.position
    panels = [(msg("Board"), _board(position))]
    if position.has_target:
        panels.append((msg("Target"), _board(Position(position.target, position.target, position.wiring))))
    if position.wiring.buttons_are_cells:
        panels.append((msg("Press"), _board(position, level.presses)))
    boards = _table([_table([_text(str(name)), board], 1, 0) for name, board in panels], len(panels), _GAP)
    letters = max(_FEWEST_LETTERS_A_LINE, int(boards.width / _LETTER_WIDTH))
    buttons = " ".join(position.wiring.layout.label(button - 1) for button in level.presses)
    facts = [*_rules(position), f"presses: {buttons}"]
    title = _text(str(level_title(number, level.min_presses)), bold=True)
    notes = _table([_text(line) for fact in facts for line in wrap(fact, letters)], 1, 0)
    card = _table([title, boards, notes], 1, _GAP / 4)
    return card._replace(markup=svg.element("g", card.markup, id=f"level-{number}"))


def _rules(position: Position) -> list[str]:
    """A level's settings. The rules are named even if they are the usual ones, and a graph is only drawn."""
    lines = [line for line in setting_lines(position) if not line.startswith((GRAPH.key, LOCKED.key))]
    if locked := sorted(position.wiring.locked):  # Called as the presses are.
        lines.append(f"{LOCKED.key}: {position.wiring.layout.labels(locked)}")
    is_named = any(line.startswith(RULES.key) for line in lines)
    return lines if is_named else [f"{RULES.key}: {position.rules.name}", *lines]


def _board(position: Position, presses: Presses | None = None) -> _Block:
    from fekr.lights import draw  # Imported late, as in `Board.svg`.

    wiring = position.wiring
    picture = draw.board(
        wiring.layout,
        "".join(position.board.rows),
        states=wiring.rules.states,
        presses=() if presses is None else presses.counts.tolist(),
        locked=wiring.unpressable,
    )
    width, height = draw.board_size(wiring.layout)
    return _Block(picture, width + 2 * svg.BORDER, height + 2 * svg.BORDER)


def _text(text: str, *, bold: bool = False) -> _Block:
    width, height = _LETTER_WIDTH * len(text), 1.5 * _TEXT_SIZE
    return _Block(svg.label(text, width / 2, height / 2, size=_TEXT_SIZE, bold=bold), width, height)


def _table(blocks: Sequence[_Block], columns: int, gap: float) -> _Block:
    """In rows of equal columns. Each block is centred at the top of its place."""
    pitch, top, shapes = max((block.width for block in blocks), default=0) + gap, 0.0, []
    for first in range(0, len(blocks), columns):
        row = blocks[first : first + columns]
        for column, block in enumerate(row):
            shapes.append(_moved(block, column * pitch + (pitch - gap - block.width) / 2, top))
        top += max(block.height for block in row) + gap
    return _Block("".join(shapes), columns * pitch - gap, max(top - gap, 0))


def _sheet(cards: Sequence[_Block], title: Message) -> str:
    table = _table(cards, ceil(len(cards) / isqrt(2 * len(cards))) if cards else 1, 2 * _GAP)
    width, height = table.width + 2 * _GAP, table.height + 2 * _GAP
    paper = svg.element("rect", width=width, height=height, fill=svg.PAPER)  # A viewer may be dark.
    return svg.picture(width, height, [paper, _moved(table, _GAP, _GAP)], title=str(title))


def _moved(block: _Block, right: float, down: float) -> str:
    return svg.element("g", block.markup, transform=f"translate({right:g} {down:g})")
