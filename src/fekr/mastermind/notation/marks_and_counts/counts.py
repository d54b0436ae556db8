"""The count of right places, as people write it and as Fallout's terminals print it.

>>> [COUNTED.whole(text, 5).reply.black for text in ("2", ">Likeness=2", "2/5 correct.", ">Exact match!")]
[2, 2, 2, 5]
"""

import re

from fekr.core.messages import msg
from fekr.mastermind.notation.marks_and_counts.dialect import Dialect
from fekr.mastermind.notation.replies import WrittenReply
from fekr.mastermind.replies import Blacks

_COUNT = "[0-9]{1,2}"
_NAME = "(?:likeness|correct|blacks?|bulls?|match(?:es)?|right)"
_WIN = "exact match|password accepted"
_CHATTER = re.compile(
    r"entry denied\.?|dud removed\.?|tries reset\.?|allowance(?: replenished)?\.|replenished\.|please wait"
    r"|while system|is accessed\.?|^>(?:error|allowance)$|^> ?[(\[{<]\W*$",  # The last is a pair of brackets.
    re.IGNORECASE,
)
_TRACE = re.compile(
    r"(?<![\w#/.-])(?<!fallout )[0-9]{1,2}(?![\w-])|\b(?:likeness|zero|none|one|two|three|four)\b", re.I
)


def _pattern(length: int) -> str:
    count = rf"{_COUNT}(?:\.0|(?: ?/ ?| of ){length})?"
    return rf"(?:{_NAME}[\s=:]*+{count}|{count}(?: {_NAME})?|{_WIN})(?![\w]|[./][0-9])"


def _read(text: str, length: int) -> WrittenReply:
    count = re.search(_COUNT, text)
    return WrittenReply(Blacks(int(count[0]) if count else length))


COUNTED = Dialect(
    pattern=_pattern,
    mistyped=_COUNT,
    read=_read,
    tidied=lambda line: _CHATTER.sub("", line),
    has_a_trace=lambda text: bool(_TRACE.search(text)),
    may_lead=False,
    advice=msg("A reply is the number of right places, such as 2."),
)
