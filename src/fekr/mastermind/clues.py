"""Reads replies and clues as people type them and as spreadsheets save them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import msg, quoted
from fekr.core.text import Line, Source, clean, lines, read_text, report_title
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation import read_code
from fekr.mastermind.rules import SEPARATORS, Clue, Reply, Rules

_BLACK = "(?:blacks?|bulls?|b|●|⚫|سیاه|أسود|سوداء)"
_WHITE = "(?:whites?|cows?|w|c|○|⚪|سفید|أبيض|بيضاء)"
_GAP = r"""[\s,;|/+&"'-]"""
_BETWEEN = rf"{_GAP}*(?:and\s+)?"
_BLACKS, _WHITES = (rf"(?P<{name}>[0-9]{{1,9}})(?:\.0+)?" for name in ("black", "white"))


def _either_order(black: str, white: str) -> list[str]:
    return [black + _BETWEEN + white, white + _BETWEEN + black]


_TWO_NUMBERS = rf"{_BLACKS}(?:{_GAP}+|\.){_WHITES}"
_REPLY_FORMS = [
    _TWO_NUMBERS,
    rf"{_BLACKS}a{_WHITES}b",  # 1A2B, as Bulls and Cows is often scored
    *_either_order(rf"{_BLACKS}\s*{_BLACK}", rf"{_WHITES}\s*{_WHITE}"),  # 1b 2w
    *_either_order(rf"{_BLACK}[\s:=]*{_BLACKS}", rf"{_WHITE}[\s:=]*{_WHITES}"),  # black: 1, white: 2
    rf"{_BLACKS}\s*{_BLACK}",
    rf"{_WHITES}\s*{_WHITE}",
    "(?P<pegs>[bw●○⚫⚪]+)",  # BWW
]
_STANDARD_REPLY = re.compile(r"= ?[0-9]{1,2} ?, ?[0-9]{1,2}\b")
_WHITE_FIRST_HEADER = re.compile(rf"(?:\b|_){_WHITE}(?:\b|_).{{0,20}}(?:\b|_){_BLACK}(?:\b|_)", re.IGNORECASE)
_GAPS = re.compile(_GAP + "+")
_MOST_TITLES = 20
_LIST_NUMBER = re.compile(r"^[0-9]+[.)]\s+")
_DECORATION = re.compile(r"#.*|sep|[-+=|:_\s]*")


def read_reply(rules: Rules, text: str) -> Reply:
    before, reply = _cut_reply(clean(text))
    if reply is None or before:
        raise InputError(msg("A reply is BLACK,WHITE, such as 1,0, not {text}.", text=quoted(text.strip())))
    return _checked(rules, reply)


def read_clue(rules: Rules, text: str, *, white_first: bool = False) -> Clue:
    guess, reply = _cut_reply(clean(text), white_first=white_first)
    if reply is None or not guess:
        raise InputError(msg("A clue is GUESS=BLACK,WHITE, such as 1122=1,0."))
    return Clue(read_code(rules, guess), _checked(rules, reply))


def read_clues(rules: Rules, source: Source) -> tuple[Clue, ...]:
    """Skips blank lines and comments. A text or a file may have a title and a header; a list may not."""
    rows = [row for row in lines(read_text(source)) if not _DECORATION.fullmatch(row.text.strip(SEPARATORS))]
    check_limit(len(rows), MAX_CLUES + _MOST_TITLES, msg("clues"))
    titles = list(takewhile(partial(_is_title, rules), rows)) if isinstance(source, str | Path) else []
    if len(titles) == len(rows):
        titles = []  # With nothing under it, a line is no title, and gets the error of a clue.
    for title in titles:
        report_title(title)
    white_first = any(_WHITE_FIRST_HEADER.search(title.text) for title in titles)
    clues: list[Clue] = []
    for row in rows[len(titles) :]:
        for text in _clue_texts(row.text):
            check_limit(len(clues) + 1, MAX_CLUES, msg("clues"))
            try:
                clues.append(read_clue(rules, text, white_first=white_first))
            except InputError as error:
                problem = msg(
                    "Clue {number} ({text}): {problem}",
                    number=len(clues) + 1,
                    text=quoted(text),
                    problem=error.message,
                )
                raise type(error)(
                    problem if row.number in (1, len(clues) + 1) else on_line(row.number, problem)
                ) from None
    return tuple(clues)


def _clue_texts(row: str) -> Iterator[str]:
    """A row holds one clue, or several in the standard form."""
    row = _LIST_NUMBER.sub("", row.partition(" #")[0].strip())
    start = 0
    if row.count("=") > 1:
        for reply in _STANDARD_REPLY.finditer(row):
            yield row[start : reply.end()].strip(SEPARATORS)
            start = reply.end()
    if rest := row[start:].strip(SEPARATORS):
        yield rest


def _is_title(rules: Rules, row: Line) -> bool:
    """A mistyped clue must never pass for one, so a title needs words that cannot be a code and a reply."""
    text, symbols = row.text.strip(SEPARATORS)[:MAX_CLUE_LENGTH].lower(), rules.symbols.lower()
    before, reply = _cut_reply(text)
    first_word = _GAPS.split(text)[0]
    if "=" in text or (len(first_word) == rules.pegs and set(first_word) <= set(symbols)):
        return False
    strange = sum(char.isalpha() and char not in symbols for char in before)
    return strange > (rules.pegs if reply else 1)


def _cut_reply(text: str, *, white_first: bool = False) -> tuple[str, Reply | None]:
    """The reply that a text ends with, and what stands before it."""
    check_limit(len(text), MAX_CLUE_LENGTH, msg("characters in a clue"))
    text = text.replace("\N{VARIATION SELECTOR-16}", "").strip(SEPARATORS).removesuffix(".")
    for form in _REPLY_FORMS:
        if found := re.search(rf"(?:^|(?<=[{re.escape(SEPARATORS)}])){form}$", text, re.IGNORECASE):
            parts = found.groupdict()
            if pegs := parts.get("pegs"):
                black = sum(peg in "bB●⚫" for peg in pegs)
                reply = Reply(black, len(pegs) - black)
            else:
                reply = Reply(int(parts.get("black", 0)), int(parts.get("white", 0)))
            swapped = white_first and form is _TWO_NUMBERS
            return text[: found.start()].strip(SEPARATORS), Reply(
                reply.white, reply.black
            ) if swapped else reply
    return text, None


def _checked(rules: Rules, reply: Reply) -> Reply:
    if sum(reply) > rules.pegs:
        raise InputError(
            msg("{reply} is more key pegs than the {pegs} pegs of a code.", reply=str(reply), pegs=rules.pegs)
        )
    return reply
