"""Reads a reply, in any of the ways that people write black and white pegs."""

import re

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CLUE_LENGTH
from fekr.mastermind.rules import SEPARATORS, Reply, Rules

GAP = r"""[\s,;|/+&"'-]"""
BLACK = "(?:blacks?|bulls?|b|●|⚫|سیاه|أسود|سوداء)"
WHITE = "(?:whites?|cows?|w|c|○|⚪|سفید|أبيض|بيضاء)"
_BLACKS, _WHITES = (rf"(?P<{name}>[0-9]{{1,2}})(?:\.0+)?" for name in ("black", "white"))
_AND = rf"{GAP}*(?:and\s+)?"
_FORMS = (
    rf"{_BLACKS}(?:{GAP}+|\.){_WHITES}",  # 1,2
    rf"{_BLACKS}a{_WHITES}b",  # 1A2B, as Bulls and Cows is often scored
    rf"{_BLACKS}\s*{BLACK}{_AND}{_WHITES}\s*{WHITE}",  # 1b 2w
    rf"{_WHITES}\s*{WHITE}{_AND}{_BLACKS}\s*{BLACK}",
    rf"{BLACK}[\s:=]*{_BLACKS}{_AND}{WHITE}[\s:=]*{_WHITES}",  # black: 1, white: 2
    rf"{WHITE}[\s:=]*{_WHITES}{_AND}{BLACK}[\s:=]*{_BLACKS}",
    rf"{_BLACKS}\s*{BLACK}",  # 1 black
    rf"{_WHITES}\s*{WHITE}",
    "(?P<pegs>[bw●○⚫⚪]+)",  # BWW
)
_WORD_START = rf"(?<![^{re.escape(SEPARATORS)}])"
_NEGATIVE = r"(?<![^\s=,;:(])-[0-9]"


def read_reply(rules: Rules, text: str) -> Reply:
    before, reply = cut_reply(clean(text))
    if reply is None or before:
        raise InputError(msg("A reply is BLACK,WHITE, such as 1,0, not {text}.", text=quoted(text.strip())))
    return checked_reply(rules, reply)


def cut_reply(text: str) -> tuple[str, Reply | None]:
    """Splits a text into what precedes its final reply, and that reply (None if there is none)."""
    check_limit(len(text), MAX_CLUE_LENGTH, msg("characters in a clue"))
    if re.search(_NEGATIVE, text):
        return text, None
    text = text.replace("\N{VARIATION SELECTOR-16}", "").strip(SEPARATORS).removesuffix(".")
    for form in _FORMS:
        if found := re.search(f"{_WORD_START}{form}$", text, re.IGNORECASE):
            return text[: found.start()].strip(SEPARATORS), _reply(found.groupdict())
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


def _reply(parts: dict[str, str]) -> Reply:
    if pegs := parts.get("pegs"):
        black = sum(peg in "bB●⚫" for peg in pegs)
        return Reply(black, len(pegs) - black)
    return Reply(int(parts.get("black", 0)), int(parts.get("white", 0)))
