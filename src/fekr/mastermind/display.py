"""The cards of Mastermind's values in a notebook."""

from collections.abc import Iterator
from functools import partial

from fekr.core.lesson import Block, Table
from fekr.core.markup import charts
from fekr.core.markup.cards import MAX_ROWS, Draw, Part, attributes, card, drawing, drawings
from fekr.core.messages import Message, all_of, msg, paragraph
from fekr.core.puzzle import Status
from fekr.mastermind.draw import draw_clues, draw_code, draw_reply
from fekr.mastermind.inference.conflict import Contradiction
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.playing.words import ending
from fekr.mastermind.position import Position, Reading
from fekr.mastermind.replies import Blacks, Marks, Reply
from fekr.mastermind.riddles.generation import Riddle
from fekr.mastermind.riddles.words import DIFFICULTY_NAMES, reply_in_words
from fekr.mastermind.rules import Clue, Role
from fekr.mastermind.solving import Analysis
from fekr.mastermind.state import Move, State
from fekr.mastermind.strategies.answers import NoStrategy, Strategy
from fekr.mastermind.strategies.custom import Situation
from fekr.mastermind.strategies.tree import Node
from fekr.mastermind.words import codes_left, describe, instructions

_MOST_CODES_NAMED = 24


def to_html(value: object) -> str:
    return card(_parts(value))


def game_blocks(state: State, move: Move | None) -> Iterator[Block]:
    """The clues, and beside them the move that was played, the guess to answer, or the secret."""
    view, rules = state.view, state.rules
    shown: list[tuple[Draw, Message | None]] = []
    if state.clues:
        shown.append((partial(_clue_rows, view.position), msg("Clues")))
    if isinstance(move, Clue):
        shown.append((partial(draw_clues, rules, [move], len(state.clues) + 1), msg("Played")))
    elif move:
        shown.append((partial(draw_code, rules, move), msg("Played")))
    elif view.status is Status.PLAYING and view.role is Role.MAKER:
        shown.append((partial(draw_code, rules, view.next_guess), msg("Fekr's guess")))
    elif state.revealed and not view.broken:
        shown.append((partial(draw_code, rules, state.revealed), msg("The secret")))
    yield drawings(shown or [(partial(draw_code, rules, None), None)])
    if view.status is not Status.PLAYING:
        yield from ending(state)
    elif rules.short_list and move is None:
        yield paragraph([msg("These are the words:"), all_of(rules.short_list)])


def _parts(value: object) -> list[Part]:
    match value:
        case Reply() | Blacks():
            return [drawing(partial(draw_reply, value)), reply_in_words(value)]
        case Marks():
            return [drawing(partial(draw_reply, value))]
        case Reading(position):
            return [*_clues(position), *describe(value)]
        case Situation(position):
            return [*_clues(position), *in_terms_of(position.rules, [codes_left(position), _named(position)])]
        case Analysis():
            return list(_analysis(value))
        case Contradiction(position):
            return [*_clues(position), *describe(value)]
        case Riddle(position):  # Its answer is left out, so that it can be tried.
            task = msg("Find the code ({difficulty}).", difficulty=DIFFICULTY_NAMES[value.difficulty])
            return [*in_terms_of(position.rules, [task]), *_clues(position), *instructions(position.rules)]
        case Strategy():
            return [*describe(value), _charts(value)]
        case NoStrategy():
            return [*describe(value)]
        case Node():
            return [msg("First guess: {guess}", guess=value.guess), *_next_guesses(value)]
    return [attributes(value)]


def _clues(position: Position) -> list[Part]:
    return [drawing(partial(_clue_rows, position))] if position.clues else []


def _clue_rows(position: Position) -> str | None:
    return draw_clues(position.rules, position.clues) if len(position.clues) <= MAX_ROWS else None


def _analysis(analysis: Analysis) -> Iterator[Part]:
    position, rules = analysis.position, analysis.position.rules
    clues = [(partial(_clue_rows, position), msg("Clues"))] if position.clues else []
    yield drawings([*clues, (partial(draw_code, rules, analysis.choice.guess), msg("Next guess"))])
    how_many, *advice = describe(analysis)
    yield how_many
    if analysis.remaining > 1:
        yield from in_terms_of(rules, [_named(position)])
    yield from advice


def _named(position: Position) -> Message:
    codes = position.written(_MOST_CODES_NAMED)
    if len(codes) < position.remaining:
        return msg("The first of those left are {codes}.", codes=all_of(codes))
    return msg("The codes left are {codes}.", codes=all_of(codes))


def _charts(strategy: Strategy) -> Part:
    title, lengths = msg("How many secrets take each number of guesses"), range(1, strategy.worst + 1)
    secrets = [strategy.lengths.get(length, 0) for length in lengths]
    shown = [(partial(charts.columns, list(map(str, lengths)), secrets, title), title)]
    if strategy.lower_bound is not None and not strategy.optimal:
        least = msg("Proven lower bound") if strategy.optimum is None else msg("Proven optimum")
        totals = [(msg("This strategy"), strategy.total), (least, strategy.lower_bound)]
        rows = [charts.Bar(str(name), total, f"{total:,}") for name, total in totals]
        shown.append((partial(charts.bars, rows, msg("Guesses in all")), msg("Guesses in all")))
    return drawings(shown)


def _next_guesses(node: Node) -> Iterator[Table]:
    if node.replies:
        yield Table(
            [msg("Reply"), msg("Codes"), msg("Next guess")],
            [[str(reply), after.lengths().total(), after.guess] for reply, after in node.replies.items()],
        )
