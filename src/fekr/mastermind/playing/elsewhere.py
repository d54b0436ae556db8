"""A game that was played somewhere else, from its list of clues."""

from collections.abc import Mapping
from typing import Any

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import msg, paragraph
from fekr.core.notices import notify
from fekr.core.origin import Origin, Played, TimedMove
from fekr.core.text import clean
from fekr.mastermind import words
from fekr.mastermind.inference.conflict import diagnose
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.notation.marks_and_counts.detection import glance
from fekr.mastermind.notation.pairs import Pairs
from fekr.mastermind.notation.titles import has_a_code
from fekr.mastermind.options import ATTEMPTS, RULE_OPTIONS, fixed_attempts, make_rules
from fekr.mastermind.position import Position, read_position
from fekr.mastermind.rules import Role
from fekr.mastermind.state import State, View
from fekr.reading.markup import unmarked
from fekr.reading.sources import lines

OPTIONS = (*RULE_OPTIONS, ATTEMPTS)

_SAMPLE = 2000


def looks_like_clues(text: str) -> bool:
    """Whether a text that could not be read was meant as clues, so that their error is the one to show."""
    sample = unmarked(clean(text[:_SAMPLE]))
    rows = [row for row in sample.splitlines() if row.strip()]
    has_codes = 2 * sum("=" in row or has_a_code(make_rules(), row) for row in rows) > len(rows)
    return has_codes or bool(glance(lines(sample)))


def read_played(clues: str | Pairs, options: Mapping[str, Any], budget: Budget) -> Played:
    """A review judges only what the player saw, so any code that fits the clues serves as the secret."""
    position = read_position(clues, **{each.name: options.get(each.name) for each in RULE_OPTIONS})
    position = _with_its_secret(position.settled(budget))
    rules, guesses = position.rules, position.played
    if not guesses:
        raise InputError(msg("There are no moves to review."))
    if not position.remaining:
        raise InputError(paragraph(words.describe(diagnose(position, budget)), joint="\n"))
    if position.has_widened:
        notify(words.WIDENED)
    secret = tuple(position.secrets[0].tolist())
    if secret in guesses[:-1]:
        number = guesses.index(secret) + 1
        raise InputError(msg("Clue {number} breaks the code, but more clues follow.", number=number))
    if position.remaining > 1:
        code = write_code(rules, secret)
        notify(msg("The clues do not tell the secret. {code} fits them, and stands in for it.", code=code))
    attempts = ATTEMPTS.read(options.get("attempts") or _enough_attempts(position, options))
    if attempts < len(guesses):
        raise InputError(msg("There are more clues than {attempts} allows.", attempts=ATTEMPTS))
    start = State(View(Position(rules), attempts, Role.BREAKER), secret)
    return Played(Origin("clues"), start, [TimedMove(write_code(rules, guess)) for guess in guesses])


def _with_its_secret(position: Position) -> Position:
    """A game that was won has shown its secret, whether the word list has it or not."""
    rules, last = position.rules, position.clues[-1:]
    if position.remaining or not rules.words or not last or last[0].reply != rules.win:
        return position
    word = write_code(rules, last[0].guess)
    dealt = Position(rules.with_words(rules.words.with_secret(word)), position.clues)
    if not dealt.remaining:
        return position
    notify(msg("{word} won the game, so it was added to the secrets.", word=word))
    return dealt


def _enough_attempts(position: Position, options: Mapping[str, Any]) -> int:
    """One to spare, since a last attempt is judged in another way, unless the game's rules fix them."""
    played, fixed = len(position.clues), fixed_attempts(options, position.rules)
    return fixed if fixed and played <= fixed else max(ATTEMPTS.read(None), played + 1)
