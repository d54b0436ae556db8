"""A game, a hint and a review in a notebook."""

from collections.abc import Iterator

from fekr.core.lesson import Table
from fekr.core.markup.cards import Heading, Part, card
from fekr.core.messages import literal, msg, paragraph
from fekr.core.puzzle import Status
from fekr.games import game as logged
from fekr.games.library import Game, Hint
from fekr.games.reviewing import Review
from fekr.games.words import (
    STATUS_NAMES,
    conclusion,
    game_name,
    judgement,
    move_heading,
    particulars,
)


def to_html(value: Game | Hint | Review) -> str:
    match value:
        case Game():
            return card(_game(value._game))
        case Hint():
            return card(value.sentences)
        case Review():
            return card(_review(value))


def _game(game: logged.Game) -> Iterator[Part]:
    yield _title(game)
    yield from game.puzzle.draw(game.state)
    if game.status is Status.PLAYING:
        yield from game.puzzle.instructions(game.state)


def _review(review: Review) -> Iterator[Part]:
    game = review.game
    yield _title(game)
    yield paragraph([*conclusion(review), *particulars(review)])
    for move in review.moments:
        yield Heading(move_heading(move))
        yield from game.puzzle.draw(game.state_before(move.number), game.turns[move.number - 1].move)
        yield from review.reason(move)
    if rows := [(move.number, literal(move.move), judgement(move)) for move in review.decisions]:
        yield Table((literal("#"), msg("Move"), msg("Verdict")), rows)


def _title(game: logged.Game) -> Heading:
    name = game_name(game.puzzle.name, game.puzzle.variant(game.start))
    return Heading(paragraph([name, STATUS_NAMES[game.status]], " · "))
