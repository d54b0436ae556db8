"""The sentences that open and close a game."""

from fekr.core.messages import Message, msg, plural
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.rules import Role
from fekr.mastermind.state import State


def goal(state: State) -> list[Message]:
    """With the attempts that are left."""
    attempts = state.view.attempts_left
    if state.view.role is Role.MAKER:
        said = plural(
            "Think of a code. Fekr has {count} attempt to break it.",
            "Think of a code. Fekr has {count} attempts to break it.",
            attempts,
        )
    else:
        said = plural(
            "You have {count} attempt to break the code.",
            "You have {count} attempts to break the code.",
            attempts,
        )
    return in_terms_of(state.rules, [said])


def ending(state: State) -> list[Message]:
    """Who won, and the secret if it is known."""
    guesses = len(state.clues)
    if state.view.role is Role.MAKER:
        broken = plural(
            "Fekr wins: it broke your code in {count} guess.",
            "Fekr wins: it broke your code in {count} guesses.",
            guesses,
        )
        held = msg("You win: Fekr has no attempts left.")
    else:
        broken = plural(
            "You win: you broke the code in {count} guess.",
            "You win: you broke the code in {count} guesses.",
            guesses,
        )
        held = msg("The codemaker wins: you have no attempts left.")
    secret = (
        [msg("The secret was {code}.", code=write_code(state.rules, state.revealed))]
        if state.revealed
        else []
    )
    return in_terms_of(state.rules, [broken if state.view.broken else held, *secret])
