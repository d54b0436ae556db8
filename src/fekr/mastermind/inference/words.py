"""The sentences for clues that no code fits, and for the ways to correct them."""

from collections.abc import Iterator, Sequence

from fekr.core.messages import Message, msg, paragraph, plural
from fekr.mastermind.inference.conflict import Contradiction, Repair
from fekr.mastermind.phrasing.clues import clue_names, in_prose, reply_list
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import Position
from fekr.mastermind.replies import Replies, is_unearnable

_MOST_REPAIRS_TOLD_SINGLY = 12
_MOST_MARKINGS_TOLD = 5


def describe_conflict(contradiction: Contradiction) -> Iterator[Message]:
    yield from diagnosis(contradiction)
    if len(contradiction.repairs) <= _MOST_REPAIRS_TOLD_SINGLY:
        yield from (repaired(contradiction.position, repair) for repair in contradiction.repairs)
    else:
        yield from _repairs_in_brief(contradiction)
    yield from mistyped_guess(contradiction)


def _conflict(contradiction: Contradiction) -> Message:
    clues = contradiction.conflict
    if len(clues) == 1:
        reply = in_prose(contradiction.position.clues[clues[0]].reply)
        sentence = msg(
            "No code fits: no secret can give the reply {reply} in {clue}.",
            reply=reply,
            clue=clue_names(clues),
        )
    else:
        sentence = msg("No code fits: {clues} contradict each other.", clues=clue_names(clues))
    return sentence.about(clues=clues)


def _repairs_in_brief(contradiction: Contradiction) -> Iterator[Message]:
    """Hundreds of rows of marks may fit, and only those that change a mark or two are worth reading."""
    position, repairs = contradiction.position, contradiction.repairs
    if position.rules.replies is not Replies.BY_PEG:
        yield from _repairs_by_clue(repairs)
        return
    yield from (repaired(position, repair) for repair in repairs[:_MOST_MARKINGS_TOLD])
    if rest := len(repairs[_MOST_MARKINGS_TOLD:]):
        yield plural(
            "{count} other correction would also fit.", "{count} other corrections would also fit.", rest
        )


def diagnosis(contradiction: Contradiction) -> Iterator[Message]:
    """What is wrong, short of the corrections."""
    yield _conflict(contradiction)
    if count := contradiction.with_repeats:
        yield plural(
            "With repeats allowed, {count} code would fit.",
            "With repeats allowed, {count} codes would fit.",
            count,
        )
    if not contradiction.repairs:
        yield msg("Correcting one reply is not enough: at least two clues are wrong.")


def _repairs_by_clue(repairs: Sequence[Repair]) -> Iterator[Message]:
    for clue in dict.fromkeys(repair.clue for repair in repairs):
        yield msg(
            "Replies that would fit in {clue}, the likeliest first: {replies}.",
            clue=clue_names([clue]),
            replies=reply_list([repair.reply for repair in repairs if repair.clue == clue]),
        ).about(clues=[clue])


def mistyped_guess(contradiction: Contradiction) -> Iterator[Message]:
    """A single slip lies in a clue without which the others fit, and just those clues have repairs."""
    position = contradiction.position
    suspects = sorted({repair.clue for repair in contradiction.repairs}) or contradiction.conflict
    if not any(is_unearnable(position.clues[clue].reply, position.rules.pegs) for clue in suspects):
        yield msg(
            "A guess may also have been mistyped or misread: check {clues}.", clues=clue_names(suspects)
        ).about(clues=suspects)


def repaired(position: Position, repair: Repair) -> Message:
    return plural(
        "If the reply in {clue} were {meant} and not {given}, {count} code would fit.",
        "If the reply in {clue} were {meant} and not {given}, {count} codes would fit.",
        repair.remaining,
        clue=clue_names([repair.clue]),
        meant=in_prose(repair.reply),
        given=in_prose(position.clues[repair.clue].reply),
    ).about(clues=[repair.clue])


def mistaken_reply(contradiction: Contradiction) -> Message:
    """For a maker whose newest reply cannot be true."""
    way_out = msg("Give this reply again, or undo to correct an earlier one.")
    offers = _repairs_in_brief(contradiction)
    said = [*diagnosis(contradiction), *offers, *mistyped_guess(contradiction), way_out]
    return paragraph(in_terms_of(contradiction.position.rules, said))
