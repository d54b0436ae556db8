"""The tasks of the drills, and the reasons for their marks. None depends on the secret."""

from collections.abc import Iterator

from fekr.core.messages import Message, Value, all_of, mark, msg, paragraph
from fekr.mastermind.guessing.choice import Comparison
from fekr.mastermind.notation.codes import write_code
from fekr.mastermind.phrasing.clues import clue_names, in_prose
from fekr.mastermind.position import Position, Split
from fekr.mastermind.rating import Reason
from fekr.mastermind.replies import AnyReply, Blacks, Marks, Reply
from fekr.mastermind.rules import Code, reply_to
from fekr.mastermind.words import codes_by_reply, codes_left, splitting, why_not_the_secret

MOST_CODES_LISTED = 8

FIND_A_FIT = msg("Play a code that could still be the secret.")


def find_the_best(position: Position, *, list_codes: bool) -> Message:
    task = msg("Play the guess that splits them best, so that the game ends soonest on average.")
    if not list_codes:
        return paragraph([codes_left(position), task])
    codes = all_of(write_code(position.rules, code) for code in position.secrets.tolist())
    left = msg("The codes left are {codes}.", codes=codes)
    return paragraph([left, task, msg("It need not be one of them.")])


def fits(position: Position, code: str) -> Message:
    if position.remaining == 1:
        return msg("Only {code} fits every clue.", code=code)
    return msg("{code} fits every clue. It is one of {count} that do.", code=code, count=position.remaining)


def not_a_secret(word: str) -> Message:
    return msg("{word} fits every clue, but is not one of the secrets. Try another word.", word=word)


def ruled_out(position: Position, guess: Code, clue: int) -> Message:
    asked, given = position.clues[clue]
    return msg(
        "If {guess} were the secret, {asked} would earn {reply}. But in {clue} it earns {given}.",
        guess=write_code(position.rules, guess),
        asked=write_code(position.rules, asked),
        reply=_in_words(reply_to(position.rules, guess, asked)),
        clue=clue_names([clue]),
        given=_in_words(given),
    ).about(clues=[clue])


def good_guess(position: Position, reason: Reason) -> Iterator[Message]:
    assert reason.comparison
    yield _groups(position, reason.played)
    if reason.loss:
        yield msg("That is close enough to the best.")
        yield _averages(reason.comparison)
    else:
        yield msg("No guess is better.") if reason.comparison.exact else msg("No better guess was found.")


def poor_guess(position: Position, reason: Reason) -> Iterator[Message]:
    assert reason.comparison
    played, best = reason.played, reason.comparison.best
    if reason.ignored_clue is not None:
        yield msg("{guess} cannot win at once.", guess=write_code(position.rules, played.guess))
        yield ruled_out(position, played.guess, reason.ignored_clue)
    yield _groups(position, played)
    yield _groups(position, best)
    if not best.may_win:
        yield why_not_the_secret(best)
    yield _averages(reason.comparison)


def _groups(position: Position, split: Split) -> Message:
    """Among few codes, it names those that the guess fails to tell apart."""
    if split.total > MOST_CODES_LISTED or split.largest in (1, split.total):
        return splitting(split)
    return paragraph(
        msg(
            "{codes} give {guess} the same reply, {reply}.",
            codes=all_of(codes),
            guess=write_code(position.rules, split.guess),
            reply=_in_words(reply),
        )
        for reply, codes in codes_by_reply(position, split.guess).items()
        if len(codes) > 1
    )


def _averages(comparison: Comparison) -> Message:
    played, expected, best, least, exact = comparison
    template = (
        mark("Guesses to the end, on average: {expected:.2f} with {guess}, and {least:.2f} with {best}.")
        if exact
        else mark(
            "Guesses to the end, by estimate: {expected:.2f} with {guess}, and {least:.2f} with {best}."
        )
    )
    guess, better = (write_code(split.rules, split.guess) for split in (played, best))
    values: dict[str, Value] = {"expected": expected, "guess": guess, "least": least, "best": better}
    return Message(template, values)


def _in_words(reply: AnyReply) -> Value:
    match reply:
        case Reply(black, white):
            return msg("{black} black and {white} white", black=black, white=white)
        case Blacks(black):
            return msg("{black} in the right place", black=black)
        case Marks():
            return in_prose(reply)
