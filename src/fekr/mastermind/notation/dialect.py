"""What a reader must know of a kind of reply that may stand apart from its guess."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from fekr.core.messages import Message
from fekr.mastermind.replies import AnyReply

Form = Literal["counts", "signs", "words", "marks", "cased", "digits", "squares", "contrast"]
SQUARE_FORMS = ("squares", "contrast")


class WrittenReply(NamedTuple):
    reply: AnyReply
    form: Form = "counts"
    remark: str = ""
    """What came after it."""


class Dialect(NamedTuple):
    pattern: Callable[[int], str]
    """Of a reply to a code of that length. It is matched in either case."""
    mistyped: str
    """The pattern of a reply that may be wrong for the length, and that then gets its own error."""
    read: Callable[[str, int], WrittenReply]
    """From what either pattern matched, and the length of a code."""
    tidied: Callable[[str], str]
    """A line without what the game, a chat or a keyboard added to it."""
    has_a_trace: Callable[[str], bool]
    """Whether a text may hold a mistyped reply, so that it is neither a title nor a remark."""
    may_lead: bool
    """Whether a reply may come before its guess. A count there is the number of the row."""
    advice: Message

    def whole(self, text: str, length: int) -> WrittenReply | None:
        """For a text that is one reply and no more."""
        text = self.tidied(text).strip(" \t\n\"'`[]()<>|!*=:,")
        found = re.fullmatch(rf"({self.pattern(length)})\.?|({self.mistyped})", text, re.IGNORECASE)
        return found and self.read(found[1] or found[2], length)
