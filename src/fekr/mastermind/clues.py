"""Reads clues as people type them and as spreadsheets save them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice, takewhile
from pathlib import Path

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import Message, msg, quoted
from fekr.core.text import Line, Source, clean, lines, read_text, report_title
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation import read_code
from fekr.mastermind.replies import GAP, checked_reply, cut_reply, puts_white_first
from fekr.mastermind.rules import SEPARATORS, Clue, Rules

_MOST_TITLES = 20
_GAPS = re.compile(GAP + "+")
_LIST_NUMBER = re.compile(r"^[0-9]+[.)]\s+")
_STANDARD_REPLY = re.compile(r"= ?[0-9]{1,2} ?, ?[0-9]{1,2}\b")
_DECORATION = re.compile(r"#.*|sep|[-+=|:_\s]*")  # A comment, Excel's `sep=;`, a drawn line, or nothing.


def read_clue(rules: Rules, text: str, *, white_first: bool = False) -> Clue:
    """`white_first` is the order of a table's columns, so a clue written with `=` is not bound by it."""
    is_table_row = "=" not in text
    before, reply = cut_reply(clean(text), white_first=white_first and is_table_row)
    guess = _code_in_row(rules, before) if is_table_row else before
    if reply is None or not guess or "=" in guess:
        raise InputError(msg("A clue is GUESS=BLACK,WHITE, such as 1122=1,0."))
    return Clue(read_code(rules, guess), checked_reply(rules, reply))


def read_clues(rules: Rules, source: Source) -> tuple[Clue, ...]:
    """Skips blank lines and comments. A text or a file may have a title and a header; a list may not."""
    rows = [row for row in lines(read_text(source)) if not _DECORATION.fullmatch(row.text.strip(SEPARATORS))]
    titles = _titles(rules, rows) if isinstance(source, str | Path) else []
    for title in titles:
        report_title(title)
    white_first = any(puts_white_first(title.text) for title in titles)
    check_limit(len(rows) - len(titles), MAX_CLUES, msg("clues"))
    written = (Line(row.number, text) for row in rows[len(titles) :] for text in _clue_texts(row.text))
    clues = []
    for number, line in enumerate(written, start=1):
        check_limit(number, MAX_CLUES, msg("clues"))
        try:
            clues.append(read_clue(rules, line.text, white_first=white_first))
        except InputError as error:
            raise type(error)(_placed(error.message, number, line)) from None
    return tuple(clues)


def _placed(problem: Message, number: int, line: Line) -> Message:
    """Names the clue, and its line too where that says more."""
    named = msg("Clue {number} ({text}): {problem}", number=number, text=quoted(line.text), problem=problem)
    return named if line.number in (1, number) else on_line(line.number, named)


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


def _code_in_row(rules: Rules, text: str) -> str | None:
    """In a table, the pegs are all apart, or all together and perhaps after the number of the row."""
    fields = [field.removesuffix(".0") for field in _GAPS.split(text)]
    if len(fields) == 2 and fields[0].isdecimal() and len(fields[0]) < len(fields[1]) == rules.pegs:
        return fields[1]
    return "".join(fields) if len(fields) == 1 or max(map(len, fields)) == 1 else None


def _titles(rules: Rules, rows: list[Line]) -> list[Line]:
    """With nothing under it, a line is no title, and gets the error of a clue."""
    titles = list(takewhile(partial(_is_title, rules), islice(rows, _MOST_TITLES)))
    return titles if len(titles) < len(rows) else []


def _is_title(rules: Rules, row: Line) -> bool:
    """A mistyped clue must never pass for one, so a title needs words that cannot be a code and a reply."""
    text, symbols = row.text.strip(SEPARATORS).lower()[:MAX_CLUE_LENGTH], rules.symbols.lower()
    first_word = _GAPS.split(text)[0]
    if "=" in text or (len(first_word) == rules.pegs and set(first_word) <= set(symbols)):
        return False
    before, reply = cut_reply(text)
    strange_letters = sum(char.isalpha() and char not in symbols for char in before)
    return strange_letters > (rules.pegs if reply else 1)
