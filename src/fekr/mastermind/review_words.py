"""The sentences that say why a move got its verdict."""

from collections.abc import Iterator

from fekr.core.messages import Message, Value, mark, msg
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.clues import clue_names
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.rating import Reason
from fekr.mastermind.words import splitting


def describe_reason(reason: Reason) -> list[Message]:
    return in_terms_of(reason.played.rules, _sentences(reason))


def _sentences(reason: Reason) -> Iterator[Message]:
    clue = reason.ignored_clue
    yield msg("Codes left: {before} before, {after} after.", before=reason.played.total, after=reason.left)
    if reason.comparison:
        if clue is not None:
            yield msg(
                "This guess could not be the secret: it ignored {clue}, and gained nothing by it.",
                clue=clue_names([clue]),
            ).about(clues=[clue])
        yield from _compared(reason.comparison, reason.loss)
    elif reason.kind == "reply":
        yield msg("This reply agrees with all the earlier ones.")
    elif reason.played.may_win:
        yield msg("On the last attempt, every code that fits has the same chance.")
    elif clue is None:
        yield msg("This last attempt could not win: it is a legal guess, but not one of the secrets.")
    else:
        yield msg("This last attempt could not win: it ignored {clue}.", clue=clue_names([clue]))


def _compared(comparison: Comparison, loss: float) -> list[Message]:
    played, expected, best, least, exact = comparison
    code = write_code(best.rules, best.guess)
    if not loss:
        return [msg("No guess was better.") if exact else msg("No better guess was found.")]
    if played.total == 1:
        return [msg("The clues had already shown that the secret is {code}.", code=code)]
    lost = (
        mark(
            "It lost {loss:.3f} guesses on average: {expected:.3f} to the end, "
            "against {least:.3f} with {best}."
        )
        if exact
        else mark("By estimate, it lost about {loss:.2f} guesses on average against {best}.")
    )
    values: dict[str, Value] = {"loss": loss, "expected": expected, "least": least, "best": code}
    return [Message(lost, values), splitting(played), splitting(best)]
