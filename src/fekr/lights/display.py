"""The cards of Lights Out's values in a notebook."""

from collections.abc import Iterator
from decimal import Decimal
from functools import partial

from fekr.core.lesson import Block, Table
from fekr.core.markup import charts
from fekr.core.markup.cards import Draw, Heading, Part, attributes, card, drawing, drawings
from fekr.core.messages import Message, Value, first_few, msg, paragraph
from fekr.core.values import readable
from fekr.lights import words
from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import Board
from fekr.lights.design.audit import Audit, AuditedLevel
from fekr.lights.design.census import Census
from fekr.lights.design.drawings import LevelSheet
from fekr.lights.design.packs import Generated
from fekr.lights.design.patterns import Quiet
from fekr.lights.design.sizes import Nullities, Nullity
from fekr.lights.notation.printed import level_title
from fekr.lights.position import Position
from fekr.lights.reader import Reading
from fekr.lights.rules import CUSTOM, MACHINE
from fekr.lights.wiring import Wiring


def to_html(value: object) -> str:
    return card(_parts(value))


def game_blocks(position: Position, button: int | None) -> list[Block]:
    """The numbered board, its target and its buttons. `button` is ringed, if it is on the board."""
    wiring, rings, caption = position.wiring, None, msg("Board") if position.has_target else None
    if button is not None and wiring.buttons_are_cells:
        rings, caption = wiring.one_press(button), msg("Pressed")
    board = partial(
        position.board.svg, position.rules.states, rings, locked=wiring.unpressable, numbered=True
    )
    return [drawings([(board, caption), *_target(position)]), *_buttons(wiring)]


def _parts(value: object) -> list[Part]:
    match value:
        case Board() | LevelSheet():
            return [drawing(value.picture)]
        case Position():
            return _position(value)
        case Reading(position):
            return [*_position(position), *value.notes]
        case Generated():
            return [Heading(level_title(value.number, value.min_presses)), *_position(value.position)]
        case Solution() | Impossible():
            return [
                words.heading(value.position),
                _answer(value),
                *_buttons(value.position.wiring),
                *words.describe(value),
            ]
        case AuditedLevel():
            return _parts(value.answer)
        case Audit():
            return [*words.describe(value), _levels(value)]
        case Quiet():
            return [words.heading(value.goal), *words.describe(value), *_patterns(value)]
        case Census():
            return [words.heading(value.goal), *words.describe(value), *_census_chart(value)]
        case Nullities():
            rules = msg("Rules: {rules}", rules=words.rules_label(value.largest))
            return [rules, *words.describe(value), *_nullity_chart(value)]
        case Nullity(size, nullity, solutions):
            row: list[Value] = [size, "" if nullity is None else nullity, readable(solutions)]
            return [Table([msg("Size"), msg("Nullity"), msg("Solutions")], [row])]
    return [attributes(value)]


def _position(position: Position) -> list[Part]:
    boards = [(position.picture, msg("Board") if position.has_target else None), *_target(position)]
    return [words.heading(position), drawings(boards), *_buttons(position.wiring)]


def _buttons(wiring: Wiring) -> Iterator[Table]:
    """What each button does, where neither a sentence nor the drawing says it."""
    if wiring.rules.name in (CUSTOM, MACHINE):
        rows: list[list[Value]] = [
            [str(button + 1), " ".join(map(wiring.layout.word, wiring.reach(button)))]
            for button in wiring.buttons
        ]
        yield Table([msg("Button"), msg("Cells that it changes")], rows)


def _answer(answer: Solution | Impossible) -> Part:
    position = answer.position
    if isinstance(answer, Solution):
        has_rings = answer.presses and position.wiring.buttons_are_cells
        return drawings([(answer.picture, msg("Press") if has_rings else None), *_target(position)])
    caption = msg("Watch") if position.rules.states == 2 else msg("Weights")
    boards: list[tuple[Draw, Message]] = [(answer.picture, caption), *_target(position)]
    if answer.repair:
        boards.append((partial(answer.repair.board.svg, position.rules.states), msg("Solvable")))
    return drawings(boards)


def _target(position: Position) -> Iterator[tuple[Draw, Message]]:
    if position.has_target:
        yield partial(position.target.svg, position.rules.states), msg("Target")


def _patterns(quiet: Quiet) -> Iterator[Part]:
    wiring, empty = quiet.goal.wiring, quiet.goal.board.cleared()
    if not wiring.buttons_are_cells:
        yield from (paragraph([first_few(list(pattern), words.LONGEST_LIST)]) for pattern in quiet.patterns)
    elif quiet.patterns:
        draw = partial(empty.svg, wiring.rules.states, locked=wiring.unpressable)
        yield drawings((partial(draw, rings=pattern.counts), None) for pattern in quiet.patterns)


def _levels(audit: Audit) -> Table:
    rows: list[list[Value]] = [
        [number, level.line, _presses(level.answer), readable(level.answer.solution_count), level.title]
        for number, level in enumerate(audit.levels, start=1)
    ]
    return Table([msg("Level"), msg("Line"), msg("Presses"), msg("Solutions"), msg("Title")], rows)


def _presses(answer: Solution | Impossible) -> Value:
    if isinstance(answer, Impossible):
        return msg("impossible")
    return len(answer.presses) if answer.optimal else f"{answer.lower_bound}-{len(answer.presses)}"


def _census_chart(census: Census) -> Iterator[Part]:
    if counts := census.boards_by_presses:
        title = msg("How many boards need each number of presses")
        yield drawing(partial(charts.columns, list(map(str, range(len(counts)))), counts, title), title)
    elif census.has_short_counts:
        title, share = msg("The share of boards that can be solved"), census.solvable_boards / census.boards
        bar = charts.Bar(str(msg("Solvable")), share, f"{100 * share:.3g}%")
        yield drawing(partial(charts.bars, [bar], title, most=1), title)


def _nullity_chart(answer: Nullities) -> Iterator[Part]:
    if not answer.sizes:
        return
    if answer.sizes[0].nullity is None:
        title = msg("The digits in the number of solutions, for each size")
        heights = [Decimal(each.solutions_per_board).adjusted() + 1 for each in answer.sizes]
    else:
        title, heights = msg("The nullity of each size"), [each.nullity or 0 for each in answer.sizes]
    yield drawing(partial(charts.columns, [each.size for each in answer.sizes], heights, title), title)
