"""Reads a reply, in any of the ways that people write black and white pegs."""

import re

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CLUE_LENGTH
from fekr.mastermind.rules import SEPARATORS, Reply, Rules

GAP = r"""[\s,;|/+&"'-]"""
_BLACK = "(?:blacks?|bulls?|b|●|⚫|سیاه|أسود|سوداء)"
_WHITE = "(?:whites?|cows?|w|c|○|⚪|سفید|أبيض|بيضاء)"
_BLACKS, _WHITES = (rf"(?P<{name}>[0-9]{{1,2}})(?:\.0+)?" for name in ("black", "white"))
_AND = rf"{GAP}*(?:and\s+)?"
_TWO_NUMBERS = rf"{_BLACKS}(?:{GAP}+|\.){_WHITES}"
_FORMS = (
    _TWO_NUMBERS,  # 1,2
    rf"{_BLACKS}a{_WHITES}b",  # 1A2B, as Bulls and Cows is often scored
    rf"{_BLACKS}\s*{_BLACK}{_AND}{_WHITES}\s*{_WHITE}",  # 1b 2w
    rf"{_WHITES}\s*{_WHITE}{_AND}{_BLACKS}\s*{_BLACK}",
    rf"{_BLACK}[\s:=]*{_BLACKS}{_AND}{_WHITE}[\s:=]*{_WHITES}",  # black: 1, white: 2
    rf"{_WHITE}[\s:=]*{_WHITES}{_AND}{_BLACK}[\s:=]*{_BLACKS}",
    rf"{_BLACKS}\s*{_BLACK}",  # 1 black
    rf"{_WHITES}\s*{_WHITE}",
    "(?P<pegs>[bw●○⚫⚪]+)",  # BWW
)
_WORD_START = rf"(?<![^{re.escape(SEPARATORS)}])"
_NEGATIVE = r"(?<![^\s=,;:(])-[0-9]"
_WHITE_THEN_BLACK = rf"(?:\b|_){_WHITE}(?:[ _]\w+)?{GAP}+(?!and\b)(?:\w+[ _])?{_BLACK}(?:\b|_)"


def read_reply(rules: Rules, text: str) -> Reply:
    before, reply = cut_reply(clean(text))
    if reply is None or before:
        raise InputError(msg("A reply is BLACK,WHITE, such as 1,0, not {text}.", text=quoted(text.strip())))
    return checked_reply(rules, reply)


def cut_reply(text: str, *, white_first: bool = False) -> tuple[str, Reply | None]:
    """What stands before the reply that a text ends with, and that reply. Two bare numbers may be swapped."""
    check_limit(len(text), MAX_CLUE_LENGTH, msg("characters in a clue"))
    if re.search(_NEGATIVE, text):
        return text, None
    text = text.replace("\N{VARIATION SELECTOR-16}", "").strip(SEPARATORS).removesuffix(".")
    for form in _FORMS:
        if found := re.search(f"{_WORD_START}{form}$", text, re.IGNORECASE):
            black, white = _counts(found.groupdict())
            reply = Reply(white, black) if white_first and form is _TWO_NUMBERS else Reply(black, white)
            return text[: found.start()].strip(SEPARATORS), reply
    return text, None


def checked_reply(rules: Rules, reply: Reply) -> Reply:
    if sum(reply) > rules.pegs:
        problem = msg(
            "The reply {reply} has more key pegs than a code has pegs ({pegs}).",
            reply=str(reply),
            pegs=rules.pegs,
        )
        raise InputError(problem)
    return reply


def puts_white_first(header: str) -> bool:
    return bool(re.search(_WHITE_THEN_BLACK, header[:MAX_CLUE_LENGTH], re.IGNORECASE))


def _counts(parts: dict[str, str]) -> tuple[int, int]:
    if pegs := parts.get("pegs"):
        black = sum(peg in "bB●⚫" for peg in pegs)
        return black, len(pegs) - black
    return int(parts.get("black", 0)), int(parts.get("white", 0))
