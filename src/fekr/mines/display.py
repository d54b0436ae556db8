"""The cards of Minesweeper's values in a notebook."""

from functools import partial

from fekr.core import charts
from fekr.core.cards import Part, attributes, card, drawing
from fekr.core.messages import Message, msg
from fekr.core.values import size_text
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.draw import Marks, marked_position
from fekr.mines.generation.fields import Generated
from fekr.mines.hints import Hint, Outlook
from fekr.mines.notation.positions import Reading
from fekr.mines.rules import Field, Position
from fekr.mines.series.results import Series
from fekr.mines.solving import Odds
from fekr.mines.walkthroughs import Walkthrough
from fekr.mines.words import DIFFICULTY_NAMES, describe


def to_html(value: object) -> str:
    return card(_parts(value))


def _parts(value: object) -> list[Part]:
    match value:
        case Field() | Position():
            return [drawing(value.picture), _outline(value)]
        case Reading(position):
            return [*_parts(position), *value.notes]
        case Generated(field, difficulty):
            return [*_parts(field), *([DIFFICULTY_NAMES[difficulty]] if difficulty else [])]
        case Odds() | Hint():
            return [_ruled(value.position, value.marks()), *describe(value)]
        case Outlook(position):
            return [_ruled(position, {}), *describe(value)]
        case Contradiction(position, clues, flags):
            return [_ruled(position, {"ringed": clues + flags}), *describe(value)]
        case Walkthrough():
            marks = value.stuck.marks() if value.stuck else Marks(ringed=[value.start])
            return [_ruled(value.end, marks), *describe(value)]
        case Series():
            return [_win_rates(value), *describe(value)]
    return [attributes(value)]


def _outline(cells: Field | Position) -> Message:
    if cells.mines is None:
        return msg("A {size} Minesweeper position", size=size_text(cells.size))
    return msg("Size: {size}. Mines: {mines}.", size=size_text(cells.size), mines=cells.mines)


def _ruled(position: Position, marks: Marks) -> Part:
    """With its rows and columns numbered, since the sentences name cells by them."""
    return drawing(partial(marked_position, position.rows, marks, ruled=True))


def _win_rates(series: Series) -> Part:
    scores = [(series.strategy, series.score)]
    if other := series.comparison:
        scores.append((other.strategy, other.score))
    rows = [charts.Bar(name, score.rate, f"{score.rate:.2%}", score.interval) for name, score in scores]
    title = msg("The share of games won, with its 95% interval")
    return drawing(partial(charts.bars, rows, title, most=1), title)
