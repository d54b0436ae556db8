"""Mastermind for the shared game loop, saved games and review."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError
from fekr.core.messages import Message, msg, plural
from fekr.core.options import check_record, missing_line, read_choice, read_count, read_seed, read_yes_or_no
from fekr.core.puzzle import Advice, Puzzle, Rating, Status
from fekr.core.text import read_number
from fekr.core.values import Answer, Json
from fekr.mastermind import words
from fekr.mastermind.conflict import diagnose
from fekr.mastermind.guessing.book import book_guess
from fekr.mastermind.guessing.choice import best_guess, quick
from fekr.mastermind.limits import MAX_ATTEMPTS
from fekr.mastermind.notation.clues import read_clue
from fekr.mastermind.notation.codes import read_code, write_clue, write_code
from fekr.mastermind.notation.replies import read_reply
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.position import Position
from fekr.mastermind.rating import rate_guess, rate_last_guess, rate_reply
from fekr.mastermind.rules import Clue, CodeList, reply_to
from fekr.mastermind.scoring import split_by
from fekr.mastermind.solving import Analysis, analyse
from fekr.mastermind.state import Move, Role, State, View

_DEFAULT_ATTEMPTS = 10
_MOST_CODES_FOR_PAR = 256


class Mastermind:
    name = "mastermind"
    title = msg("Mastermind")
    measure = msg("codes left")

    def deal(self, options: Mapping[str, Any], budget: Budget) -> State:
        """A maker may name a secret too, and then every reply is checked against it."""
        rules = make_rules(**{name: options.get(name) for name in RuleOptions.__annotations__})
        attempts = read_count(options.get("attempts", _DEFAULT_ATTEMPTS), MAX_ATTEMPTS, msg("attempts"))
        view = View(
            Position(rules), attempts, read_choice(options.get("role", Role.BREAKER), list(Role), "role")
        )
        if options.get("secret") is not None:
            return State(view, read_code(rules, options["secret"]))
        if view.role is Role.MAKER:
            return State(view, None)
        return State(view, random.Random(read_seed(options.get("seed"))).choice(CodeList(rules)))

    def read_move(self, state: State, text: str) -> Move:
        if state.view.role is Role.BREAKER:
            return read_code(state.rules, text)
        if text.count("=") == 1:
            return read_clue(state.rules, text)
        return Clue(state.view.next_guess, read_reply(state.rules, text))

    def write_move(self, state: State, move: Move) -> str:
        return write_clue(state.rules, move) if isinstance(move, Clue) else write_code(state.rules, move)

    def apply(self, state: State, move: Move) -> State:
        if state.view.status is not Status.PLAYING:
            raise IllegalMoveError(msg("The game is over."))
        if isinstance(move, Clue):
            return _after_reply(state, move)
        assert state.secret is not None, "a breaker's game always has a secret"
        return state.after(Clue(move, reply_to(state.secret, move)))

    def legal_moves(self, state: State) -> Sequence[Move]:
        if state.view.status is not Status.PLAYING:
            return []
        if state.view.role is Role.BREAKER:
            return CodeList(state.rules)
        guess = state.view.next_guess
        if state.secret:
            return [Clue(guess, reply_to(state.secret, guess))]
        return [Clue(guess, reply) for reply in split_by(guess, state.view.position.secrets)]

    def status(self, state: State) -> Status:
        return state.view.status

    def settle(self, start: State, state: State) -> State:
        return start

    def write_start(self, start: State) -> dict[str, str]:
        rules = start.rules
        fields = {
            "pegs": str(rules.pegs),
            "symbols": rules.symbols,
            "repeats": "yes" if rules.repeats else "no",
            "attempts": str(start.view.attempts),
            "role": start.view.role.value,
        }
        return fields | ({"secret": write_code(rules, start.secret)} if start.secret else {})

    def read_start(self, fields: Mapping[str, str]) -> State:
        role = read_choice(fields.get("role", Role.BREAKER), list(Role), "role")
        check_record(fields, needed=["pegs", "symbols", "repeats", "attempts"], optional=["role", "secret"])
        if role is Role.BREAKER and "secret" not in fields:
            raise missing_line("secret")
        options = {
            "pegs": read_number(fields["pegs"], msg("pegs in a code")),
            "attempts": read_number(fields["attempts"], msg("attempts")),
            "repeats": read_yes_or_no(fields["repeats"], "repeats"),
        }
        return self.deal(
            {**options, "role": role, "symbols": fields["symbols"], "secret": fields.get("secret")}, Budget()
        )

    def variant(self, start: State) -> str:
        rules = start.rules
        marks = ([] if rules.repeats else ["no-repeats"]) + (
            ["maker"] if start.view.role is Role.MAKER else []
        )
        return " ".join([f"{rules.pegs}x{rules.colors}", *marks])

    def par(self, start: State) -> float | None:
        position = start.view.position
        is_quick = start.rules.code_count <= _MOST_CODES_FOR_PAR or book_guess(position)
        if start.view.role is Role.MAKER or not is_quick:
            return None
        best = best_guess(position, quick(Budget()))
        return best.expected if best.optimal else None

    def view(self, state: State) -> View:
        return state.view

    def show(self, state: State) -> Json:
        rules, view = state.rules, state.view
        shown = rules.to_json() | {
            "role": view.role.value,
            "attempts": view.attempts,
            "attempts_left": view.attempts_left,
            "history": [
                {"guess": write_code(rules, guess), **reply._asdict()} for guess, reply in state.clues
            ],
        }
        if state.clues:
            shown |= state.clues[-1].reply._asdict()
        if view.role is Role.MAKER and view.status is Status.PLAYING:
            shown["guess"] = write_code(rules, view.next_guess)
        if state.revealed:
            shown["secret"] = write_code(rules, state.revealed)
        return shown

    def hint(self, view: View, budget: Budget) -> Analysis:
        analysis = analyse(view.position, quick(budget), last_attempt=view.attempts_left == 1)
        return replace(analysis, for_maker=view.role is Role.MAKER)

    def solve(self, view: View, budget: Budget) -> Analysis:
        """The rest of the game hangs on replies still to come, so the next guess is all there is to give."""
        return self.hint(view, budget)

    def rate(self, before: View, move: Move, after: View, budget: Budget) -> Rating:
        clue = after.position.clues[-1]
        if before.role is Role.MAKER:
            return rate_reply(before.position, clue)
        if before.attempts_left == 1:
            return rate_last_guess(before.position, clue)
        return rate_guess(before.position, clue, budget)

    def advise(self, hint: Answer) -> Advice:
        assert isinstance(hint, Analysis)
        reason = [*words.certain(hint), *words.why_guess(hint)]
        return Advice(
            words.codes_left(hint.position), words.focus(hint), reason, None if hint.for_maker else hint.guess
        )

    def describe(self, answer: Answer) -> Sequence[Message]:
        return words.describe(answer)

    def instructions(self, state: State) -> Sequence[Message]:
        attempts = state.view.attempts
        if state.view.role is Role.MAKER:
            goal = plural(
                "Think of a code. Fekr has {count} attempt to break it.",
                "Think of a code. Fekr has {count} attempts to break it.",
                attempts,
            )
        else:
            goal = plural(
                "You have {count} attempt to break the code.",
                "You have {count} attempts to break the code.",
                attempts,
            )
        return [goal, *words.instructions(state.rules)]


def _after_reply(state: State, clue: Clue) -> State:
    """A reply that cannot be true is refused, so that some code always fits a game's clues."""
    if state.secret and (true_reply := reply_to(state.secret, clue.guess)) != clue.reply:
        guess = write_code(state.rules, clue.guess)
        raise IllegalMoveError(
            msg("Your secret gives {guess} the reply {reply}.", guess=guess, reply=str(true_reply))
        )
    after = state.after(clue)
    if not after.view.position.remaining:
        raise IllegalMoveError(words.mistaken_reply(diagnose(after.view.position, Budget())))
    return after


PUZZLE: Puzzle[State, Move, View] = Mastermind()
