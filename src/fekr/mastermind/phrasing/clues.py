"""Clues and replies as parts of a sentence."""

from collections.abc import Sequence

from fekr.core.messages import Message, all_of, literal, paragraph, plural, quoted
from fekr.core.values import Quantity
from fekr.mastermind.replies import AnyReply, Marks

_MOST_REPLIES_LISTED = 20  # Five pegs have this many.


def clue_names(clues: Sequence[int]) -> Message:
    """A phrase such as "clue 2" or "clues 1 and 3", tagged with those clues."""
    numbers = all_of(literal(Quantity(clue + 1)).about(clues=[clue]) for clue in clues)
    return plural("clue {numbers}", "clues {numbers}", len(clues), numbers=numbers).about(clues=clues)


def in_prose(reply: AnyReply) -> str:
    """Marks are quoted, since their dots would run into the sentence's."""
    return quoted(reply) if isinstance(reply, Marks) else str(reply)


def reply_list(replies: Sequence[AnyReply]) -> Message:
    """Set apart by strokes, since each reply has a comma of its own."""
    listed = paragraph(map(in_prose, replies[:_MOST_REPLIES_LISTED]), " / ")
    if rest := len(replies[_MOST_REPLIES_LISTED:]):
        return plural("{replies}, and {count} more", "{replies}, and {count} more", rest, replies=listed)
    return listed
