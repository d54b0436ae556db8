"""Not every code may be the secret, and in hard mode not every code may be the next guess."""

import numpy as np

from fekr.core.errors import IllegalMoveError, InputError
from fekr.core.messages import msg, quoted
from fekr.mastermind.notation.codes import GivenCode, read_code, write_code
from fekr.mastermind.phrasing.statements import statement
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, Rules, index_of


def read_secret(rules: Rules, text: GivenCode) -> tuple[Rules, Code]:
    """The code, and rules under which it may be the secret. For a rare word they have the wider list."""
    code = read_code(rules, text)
    if index_of(rules, code) < rules.code_count:
        return rules, code
    if (wider := Position(rules).widened) is None:
        raise InputError(
            msg("{word} is a legal guess, but not one of the secrets.", word=quoted(write_code(rules, code)))
        )
    return read_secret(wider.rules, text)


def require_legal(position: Position, guess: Code) -> Code:
    rules, as_row = position.rules, np.array([guess])
    if broken := sorted(fact for fact in position.demands if not fact.holds_in(as_row)[0]):
        problem = msg(
            "Hard mode does not allow {guess}: the clues show that {facts}.",
            guess=write_code(rules, guess),
            facts=statement(rules, broken),
        )
        raise IllegalMoveError(problem)
    return guess
