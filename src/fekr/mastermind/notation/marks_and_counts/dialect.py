"""How one kind of reply is written. Marks and counts each have a dialect, and share one reader."""

import re
from collections.abc import Callable
from typing import NamedTuple

from fekr.core.messages import Message, msg, paragraph, quoted
from fekr.mastermind.notation.replies import WrittenReply

SQUARE_FORMS = ("squares", "contrast")


class Dialect(NamedTuple):
    pattern: Callable[[int], str]
    """Gives the pattern of a reply to a code of that length. It is matched in either case."""
    mistyped: str
    """The pattern of a reply of any length, so that an error can say that it is too long or too short."""
    read: Callable[[str, int], WrittenReply]
    """Makes a reply of what either pattern matched, given the length of a code."""
    tidied: Callable[[str], str]
    """A line without what the game, a chat or a keyboard added to it."""
    has_a_trace: Callable[[str], bool]
    """Whether a text may hold a mistyped reply, so that it is neither a title nor a remark."""
    may_lead: bool
    """Whether a reply may come before its guess. A count may not, since it would look like a row's number."""
    advice: Message
    stray_in: Callable[[str], str | None] = lambda line: None
    """The sign that spoils what a line seems to give as its reply."""

    def advice_on(self, line: str) -> Message:
        if stray := self.stray_in(line):
            return paragraph([msg("{sign} is not a mark.", sign=quoted(stray)), self.advice])
        return self.advice

    def whole(self, text: str, length: int) -> WrittenReply | None:
        """The reply, if the text is one reply and no more."""
        text = self.tidied(text).strip(" \t\n\"'`[]()<>|!*=:,")
        found = re.fullmatch(rf"({self.pattern(length)})\.?|({self.mistyped})", text, re.IGNORECASE)
        return found and self.read(found[1] or found[2], length)
