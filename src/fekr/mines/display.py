"""The cards of Minesweeper's values in a notebook."""

from functools import partial

from fekr.core.lesson import Block, Table
from fekr.core.markup import charts
from fekr.core.markup.cards import Part, attributes, card, drawing
from fekr.core.messages import Value, msg
from fekr.mines.cells import Rows
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.draw import Marks, marked_position
from fekr.mines.generation.fields import Generated
from fekr.mines.hints import Hint, Outlook
from fekr.mines.notation.positions import Reading
from fekr.mines.player.weights import DEPTHS, Weights
from fekr.mines.rules import Field, Position
from fekr.mines.series.results import Series
from fekr.mines.solving import Odds
from fekr.mines.walkthroughs import Walkthrough
from fekr.mines.words import describe


def to_html(value: object) -> str:
    return card(_parts(value))


def _parts(value: object) -> list[Part]:
    match value:
        case Field() | Position():
            return [drawing(value.picture), *describe(value)]
        case Reading(cells) | Generated(cells):
            return [drawing(cells.picture), *describe(value)]
        case Odds() | Hint():
            return [ruled(value.position.rows, value.marks()), *describe(value)]
        case Outlook(position):
            return [ruled(position.rows, {}), *describe(value)]
        case Contradiction(position, clues, flags):
            return [ruled(position.rows, {"ringed": clues + flags}), *describe(value)]
        case Walkthrough():
            marks = value.stuck.marks() if value.stuck else Marks(ringed=[value.start])
            return [ruled(value.end.rows, marks), *describe(value)]
        case Series():
            return [_win_rates(value), *describe(value)]
        case Weights():
            rows: list[list[Value]] = [[feature, *row] for feature, row in value.by_feature.items()]
            return [Table((msg("Clicks ahead"), *DEPTHS), rows)]
    return [attributes(value)]


def ruled(rows: Rows, marks: Marks) -> Block:
    """With its rows and columns numbered, since the sentences name cells by them."""
    return drawing(partial(marked_position, rows, marks, ruled=True))


def _win_rates(series: Series) -> Part:
    scores = series.scores.items()
    rows = [charts.Bar(name, score.rate, f"{score.rate:.2%}", score.interval) for name, score in scores]
    title = msg("The share of games won, with its 95% interval")
    return drawing(partial(charts.bars, rows, title, most=1), title)
