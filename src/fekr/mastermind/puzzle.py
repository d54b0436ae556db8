"""Mastermind for the shared game loop, saved games and review."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import Message, msg
from fekr.core.options import Chosen, read_seed, require_lines
from fekr.core.puzzle import Advice, Puzzle, Rating, Status
from fekr.core.values import Answer, Json
from fekr.mastermind import words
from fekr.mastermind.guessing.book import book_guess
from fekr.mastermind.guessing.choice import best_guess, quick
from fekr.mastermind.inference.conflict import diagnose
from fekr.mastermind.inference.words import mistaken_reply
from fekr.mastermind.legality import read_secret, require_legal
from fekr.mastermind.notation.clues import is_named_reply, read_clue, read_reply
from fekr.mastermind.notation.codes import read_code, require_code_text, write_clue, write_code
from fekr.mastermind.options import (
    ATTEMPTS,
    COLORS,
    OPTIONS,
    OWN_SECRET,
    PEGS,
    REPEATS,
    ROLE,
    SECRET,
    SYMBOLS,
    WORDS,
    beyond_pegs,
    fixed_attempts,
    rules_in,
)
from fekr.mastermind.phrasing.clues import in_prose
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.playing.replying import ReplyHint, advise_maker, describe_reply, reply_hint
from fekr.mastermind.playing.variants import name_of, variant_of
from fekr.mastermind.playing.words import goal
from fekr.mastermind.position import Position
from fekr.mastermind.rating import Reason, rate_guess, rate_last_guess, rate_reply
from fekr.mastermind.review_words import describe_reason
from fekr.mastermind.rules import Clue, CodeList, Role, reply_to
from fekr.mastermind.solving import Analysis, analyse
from fekr.mastermind.state import Move, State, View
from fekr.mastermind.symbols import default_symbols

if TYPE_CHECKING:
    from fekr.core.lesson import Block

_MOST_GUESSES_FOR_PAR = 256


class Mastermind(Puzzle[State, Move, View]):
    name = "mastermind"
    title = msg("Mastermind")
    measure = msg("codes left")
    options = OPTIONS

    def deal(self, options: Mapping[str, Any], budget: Budget) -> State:
        """A maker may name a secret too, and then every reply is checked against it."""
        rules, secret = rules_in(options), None
        attempts = fixed_attempts(options, rules) if options.get("attempts") is None else options["attempts"]
        if options.get("secret") is not None:
            rules, secret = read_secret(rules, options["secret"])
        view = View(Position(rules), ATTEMPTS.read(attempts), ROLE.read(options.get("role")))
        if view.role is Role.MAKER:
            return State(replace(view, makers_secret=secret), secret)
        if secret is not None:
            return State(view, secret, own_secret=True)
        return State(view, random.Random(read_seed(options.get("seed"))).choice(CodeList(rules)))

    def options_of(self, start: State) -> Chosen:
        rules = start.rules
        return {
            PEGS: rules.pegs,
            COLORS: None if rules.words else rules.colors,
            SYMBOLS: None if rules.words or rules.symbols == default_symbols(rules.colors) else rules.symbols,
            REPEATS: rules.repeats,
            ATTEMPTS: start.view.attempts,
            ROLE: start.view.role,
            **beyond_pegs(rules),
        }

    def read_move(self, state: State, text: str) -> Move:
        if state.view.role is Role.BREAKER:
            return read_code(state.rules, text)
        if text.count("=") == 1:
            try:
                return read_clue(state.rules, text)  # This comes first, since `match=2` may be either.
            except InputError:
                if not is_named_reply(state.rules, text):
                    raise
        return Clue(state.view.next_guess, read_reply(state.rules, text))

    def join_move(self, parts: Sequence[object]) -> str:
        """The symbols of a code, or the numbers of a reply."""
        return require_code_text(parts)

    def write_move(self, state: State, move: Move) -> str:
        return write_clue(state.rules, move) if isinstance(move, Clue) else write_code(state.rules, move)

    def apply(self, state: State, move: Move, budget: Budget) -> State:
        if state.view.status is not Status.PLAYING:
            raise IllegalMoveError(msg("The game is over."))
        if isinstance(move, Clue):
            return _after_reply(state, move, budget)
        assert state.secret is not None, "a breaker's game always has a secret"
        require_legal(state.view.position, move)
        return state.after(Clue(move, reply_to(state.rules, state.secret, move)))

    def legal_moves(self, state: State) -> Sequence[Move]:
        if state.view.status is not Status.PLAYING:
            return []
        if state.view.role is Role.BREAKER:
            return state.view.position.legal_guesses
        guess = state.view.next_guess
        if state.secret:
            return [Clue(guess, reply_to(state.rules, state.secret, guess))]
        return [Clue(guess, reply) for reply in state.view.position.split(guess).sizes]

    def status(self, state: State) -> Status:
        return state.view.status

    def write_start(self, start: State) -> Chosen:
        rules = start.rules
        return {
            PEGS: rules.pegs,
            SYMBOLS: None if rules.words else rules.symbols,
            REPEATS: rules.repeats,
            ATTEMPTS: start.view.attempts,
            ROLE: start.view.role,
            OWN_SECRET: start.own_secret or None,
            SECRET: start.secret and write_code(rules, start.secret),
            **beyond_pegs(rules),
        }

    def read_start(self, header: Mapping[str, Any]) -> State:
        is_breaker = ROLE.read(header.get("role")) is Role.BREAKER
        require_lines(
            header,
            PEGS,
            WORDS if WORDS.name in header else SYMBOLS,
            REPEATS,
            ATTEMPTS,
            *[SECRET] * is_breaker,
        )
        own_secret = is_breaker and OWN_SECRET.read(header.get("own_secret"))
        return replace(self.deal(header, Budget()), own_secret=own_secret)

    def variant(self, start: State) -> str:
        return variant_of(start)

    def variant_name(self, variant: str) -> Message:
        return name_of(variant)

    def measure_in(self, start: State) -> Message:
        return msg("words left") if start.rules.words else self.measure

    def par(self, start: State) -> float | None:
        position = start.view.position
        is_quick = start.rules.guess_count <= _MOST_GUESSES_FOR_PAR or book_guess(position)
        if start.view.role is Role.MAKER or not is_quick:
            return None
        best = best_guess(position, quick(Budget()))
        return best.expected if best.optimal else None

    def view(self, state: State) -> View:
        return state.view

    def show(self, state: State) -> Json:
        rules, view = state.rules, state.view
        shown = rules.summary() | {
            "role": view.role.value,
            "attempts": view.attempts,
            "attempts_left": view.attempts_left,
            "history": [
                {"guess": write_code(rules, guess), **reply.to_json()} for guess, reply in state.clues
            ],
        }
        if state.clues:
            shown |= state.clues[-1].reply.to_json()
        if view.role is Role.MAKER and view.status is Status.PLAYING:
            shown["guess"] = write_code(rules, view.next_guess)
        if state.revealed:
            shown["secret"] = write_code(rules, state.revealed)
        return shown

    def draw(self, state: State, move: Move | None = None) -> "Sequence[Block]":
        from fekr.mastermind.display import game_blocks  # Imported late: only a notebook draws.

        return list(game_blocks(state, move))

    def hint(self, view: View, budget: Budget) -> Analysis | ReplyHint:
        if view.role is Role.MAKER:
            return reply_hint(view, budget)
        return analyse(view.position, quick(budget), last_attempt=view.attempts_left == 1)

    def rate(self, before: View, move: Move, after: View, budget: Budget) -> Rating:
        clue = after.position.clues[-1]
        if before.role is Role.MAKER:
            # Under the rules after the reply, since it may have brought in the wider word list.
            return rate_reply(Position(after.position.rules, before.position.clues), clue)
        if before.attempts_left == 1:
            return rate_last_guess(before.position, clue)
        return rate_guess(before.position, clue, budget)

    def advise(self, hint: Answer) -> Advice:
        if isinstance(hint, ReplyHint):
            return advise_maker(hint)
        assert isinstance(hint, Analysis)
        said = [
            words.codes_left(hint.position),
            words.focus(hint),
            *words.certain(hint),
            *words.why_guess(hint),
        ]
        left, focus, *reason = in_terms_of(hint.position.rules, said)
        return Advice(left, focus, reason, hint.guess)

    def describe(self, answer: Answer) -> Sequence[Message]:
        match answer:
            case ReplyHint():
                return describe_reply(answer)
            case Reason():
                return describe_reason(answer)
        return words.describe(answer)

    def instructions(self, state: State) -> Sequence[Message]:
        return [*goal(state), *self.drill_instructions(state)]

    def drill_instructions(self, state: State) -> Sequence[Message]:
        return words.instructions(state.rules)


def _after_reply(state: State, clue: Clue, budget: Budget) -> State:
    """A reply that cannot be true is refused, so that some code always fits a game's clues."""
    if state.secret and (true_reply := reply_to(state.rules, state.secret, clue.guess)) != clue.reply:
        guess = write_code(state.rules, clue.guess)
        raise IllegalMoveError(
            msg("Your secret gives {guess} the reply {reply}.", guess=guess, reply=in_prose(true_reply))
        )
    position = state.view.position.after(clue).settled(budget)
    if not position.remaining:
        raise IllegalMoveError(mistaken_reply(diagnose(position, budget)))
    return replace(state, view=replace(state.view, position=position))


PUZZLE = Mastermind()
