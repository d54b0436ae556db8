"""Cuts one line into a label, a guess, a reply and a remark, before the rules are known.

A line may be cut in several places, and the number of pegs then chooses:

>>> [("".join(cut.pegs), str(cut.reply.reply)) for cut in cuts_of("Guess 2: 1 1 2 2 black")]
[('112', '2,0'), ('1122', '1,0')]
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.mastermind.colours import letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_PEGS
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.replies import WrittenReply, find_reply
from fekr.mastermind.notation.wording import read_worded_reply
from fekr.mastermind.replies import Marks, Reply
from fekr.mastermind.rules import SEPARATORS
from fekr.reading.sources import Line

_LABEL_WORD = (
    "(?:guess|try|turn|attempt|round|row|move|clue|hint|step|code"
    "|حدس|تلاش|سرنخ|راهنما|ردیف|(?:ال)?(?:تخمين|محاولة|دليل))"
)
NUMBERED_LABEL = rf"(?:{_LABEL_WORD}|#) ?#?[0-9]{{1,3}}"
_LABELS = (
    rf"{NUMBERED_LABEL}(?:[.):-]|\s)(?: *{_LABEL_WORD}\b)?",  # Guess 1:
    rf"(?:[0-9]{{1,3}}(?:st|nd|rd|th) |[0-9]{{1,3}}[.)]? )?{_LABEL_WORD}(?:ed)?\b(?! ?#?[0-9]+[.):])",
    r"[^\W\d][^:=0-9]{0,30}[0-9]{0,3}:",  # Anything with a colon
    r"\(?[0-9]{1,3}[.):]\s|[•*]\s",
)
_ROW_NUMBER = re.compile(r"[\s|\"]*[0-9]{1,3}\"?([\s,;|]+)")
_TOKEN = re.compile(rf"[^{re.escape(SEPARATORS)}+&→⇒]+")
_GUESS_LAST = re.compile(r"([^\W\d].*?)[\s:=-]+([0-9]{3,})")
_STANDARD = re.compile(r"([^\s=:]+)=([0-9]{1,2}),([0-9]{1,2})")


class Cut(NamedTuple):
    pegs: tuple[str, ...]
    """Symbols, or names of colours."""
    reply: WrittenReply


class Row(NamedTuple):
    """One clue, with every way to cut it."""

    line: Line
    cuts: list[Cut]


def cuts_of(line: str) -> list[Cut]:
    """Every way to read a line as a clue. Those that take nothing for a label come first."""
    check_limit(len(line), MAX_CLUE_LENGTH, msg("characters in a clue"))
    if standard := _STANDARD.fullmatch(line):
        return [Cut(pegs_in(standard[1]), WrittenReply(Reply(int(standard[2]), int(standard[3]))))]
    if turned := _GUESS_LAST.fullmatch(line):
        line = f"{turned[2]} {turned[1]}" if read_worded_reply(turned[1]) else line
    return [cut for text in (*without_label(line), *_without_row_number(line)) for cut in _cuts(text)]


def is_possible(cut: Cut) -> bool:
    """Whether the reply has no more pegs than the guess."""
    reply = cut.reply.reply
    return (len(reply) if isinstance(reply, Marks) else sum(reply)) <= len(cut.pegs)


def without_label(line: str) -> list[str]:
    """The line, and what follows anything in it that may be a label."""
    labels = (re.match(rf"\s*(?:{label})", line, re.IGNORECASE) for label in _LABELS)
    return [line, *dict.fromkeys(line[label.end() :] for label in labels if label)]


def _without_row_number(line: str) -> list[str]:
    """A bare number could be a peg, unless it stands apart, or the guess after it is in whole words."""
    if not (number := _ROW_NUMBER.match(line)):
        return []
    gap, rest = number[1], line[number.end() :]
    first = "".join(_TOKEN.findall(rest)[:1]).removesuffix(".0")
    stands_apart = len(gap) > 1 and gap != ", " and re.match(r"\S \S", rest)
    return [rest] if stands_apart or len(first) > 1 or letter_of(first) else []


def _cuts(text: str) -> Iterator[Cut]:
    """With no `=` to end it, a guess is one word, or has one peg a word."""
    guess, equals, rest = text.partition("=")
    if equals and pegs_in(guess) and (reply := find_reply(rest)):
        yield Cut(pegs_in(guess), reply)
    words: list[str] = []
    for token in list(_TOKEN.finditer(text))[:MAX_PEGS]:
        words.append(token[0].removesuffix(".0"))
        is_a_guess = len(words) == 1 or max(map(len, words)) == 1 or all(map(letter_of, words))
        if not is_a_guess or "=" in text[: token.start()]:
            return
        if reply := find_reply(text[token.end() :]):
            yield Cut(pegs_in(" ".join(words)), reply)
