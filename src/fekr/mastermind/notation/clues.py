"""Reads clues as people type them and as spreadsheets save them."""

import re
from collections.abc import Iterator
from pathlib import Path

from fekr.core.errors import InputError, at_line, check_limit, on_line
from fekr.core.messages import Message, msg, quoted
from fekr.core.notices import warn
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUE_LINES, MAX_CLUES, MAX_LINE_LENGTH
from fekr.mastermind.notation.codes import read_code
from fekr.mastermind.notation.columns import Columns, looks_like_header, read_header
from fekr.mastermind.notation.replies import GAP, checked_reply, cut_reply
from fekr.mastermind.rules import SEPARATORS, Clue, Rules
from fekr.reading.sources import Line, Source, lines, read_text, report_title

_MOST_TITLES = 20
_GAPS = re.compile(GAP + "+")
_LIST_NUMBER = re.compile(r"^[0-9]+[.)]\s+")
_STANDARD_REPLY = re.compile(r"= ?[0-9]{1,2} ?, ?[0-9]{1,2}\b")
_BARE_REPLY = re.compile(rf"[0-9]{GAP}+[0-9.]+{GAP}*$")
_DECORATION = re.compile(r"sep|[-+=|:_\s]*")  # Excel's `sep=;`, a drawn line, or nothing.
_COMMENT = re.compile(r"\s*#([\s#].*|.*=.*)?")  # But not a spreadsheet's `#N/A`, or a row numbered `#1`.


def read_clue(rules: Rules, text: str) -> Clue:
    before, reply = cut_reply(clean(text))
    guess = before if "=" in text else _code_in_row(rules, before)
    if reply is None or not guess or "=" in guess:
        raise InputError(msg("A clue is GUESS=BLACK,WHITE, such as 1122=1,0."))
    return Clue(read_code(rules, guess), checked_reply(rules, reply))


def read_clues(rules: Rules, source: Source) -> tuple[Clue, ...]:
    """Skips blank lines and comments. A text or a file may have a title and a header; a list may not."""
    rows = _filled_lines(read_text(source))
    columns, rows = _take_heading(rules, rows) if isinstance(source, str | Path) else (None, rows)
    clues: list[Clue] = []
    for row in rows:
        for text in _clue_texts(row, columns):
            check_limit(len(clues) + 1, MAX_CLUES, msg("clues"))
            try:
                clues.append(read_clue(rules, text))
            except InputError as error:
                raise type(error)(_placed(error.message, len(clues) + 1, Line(row.number, text))) from None
    return tuple(clues)


def _filled_lines(text: str) -> list[Line]:
    check_limit(text.count("\n"), MAX_CLUE_LINES, msg("lines in a text"))
    rows = lines(text)
    check_limit(max(len(row.text) for row in rows), MAX_LINE_LENGTH, msg("characters in a line"))
    return [row for row in rows if not _DECORATION.fullmatch(row.text.strip(SEPARATORS))]


def _placed(problem: Message, number: int, line: Line) -> Message:
    """Names the clue in an error, and also its line if the numbers differ."""
    named = msg("Clue {number} ({text}): {problem}", number=number, text=quoted(line.text), problem=problem)
    return named if line.number in (1, number) else on_line(line.number, named)


def _clue_texts(line: Line, columns: Columns | None) -> Iterator[str]:
    """A line holds one clue, or several in the standard form."""
    if _COMMENT.fullmatch(line.text):
        return
    with at_line(line.number):
        row = columns.clue(line.text) if columns else line.text
    row = _LIST_NUMBER.sub("", row.partition(" # ")[0].strip())
    start = 0
    if row.count("=") > 1:
        for reply in _STANDARD_REPLY.finditer(row):
            yield row[start : reply.end()].strip(SEPARATORS)
            start = reply.end()
    if rest := row[start:].strip(SEPARATORS):
        yield rest


def _code_in_row(rules: Rules, text: str) -> str | None:
    """A row's guess has one peg a field, or is a single field that may follow the row's number."""
    fields = [field.removesuffix(".0") for field in _GAPS.split(text)]
    if len(fields) == 2 and fields[0].isdecimal() and len(fields[0]) < len(fields[1]) == rules.pegs:
        return fields[1]
    return "".join(fields) if len(fields) == 1 or max(map(len, fields)) == 1 else None


def _take_heading(rules: Rules, rows: list[Line]) -> tuple[Columns | None, list[Line]]:
    """The header's columns, and the rows below any titles. The last line is never taken for a title."""
    for index, row in enumerate(rows[:-1][:_MOST_TITLES]):
        is_comment = _COMMENT.fullmatch(row.text)
        if not is_comment and not _is_title(rules, row):
            return None, rows[index:]
        if not is_comment:
            report_title(row)
        if columns := read_header(row.text.removeprefix("# ")):
            return columns, rows[index + 1 :]
        _report_assumed_order(row, rows[index + 1])
    return None, rows[min(len(rows) - 1, _MOST_TITLES) :]


def _report_assumed_order(title: Line, below: Line) -> None:
    """Under a header that is not understood, two bare numbers may have been meant either way round."""
    row = below.text[:MAX_CLUE_LENGTH]
    if looks_like_header(title.text) and "=" not in row and _BARE_REPLY.search(row):
        warn(
            msg(
                "Line {line} does not name a black and a white column, so replies were read as BLACK,WHITE.",
                line=title.number,
            )
        )


def _is_title(rules: Rules, row: Line) -> bool:
    """A mistyped clue must not pass for a title, so a title needs letters that are not colours."""
    text, symbols = row.text.strip(SEPARATORS).lower()[:MAX_CLUE_LENGTH], rules.symbols.lower()
    first_word = _GAPS.split(text)[0]
    if "=" in text or (len(first_word) == rules.pegs and set(first_word) <= set(symbols)):
        return False
    before, reply = cut_reply(text)
    strange_letters = sum(char.isalpha() and char not in symbols for char in before)
    return strange_letters > (rules.pegs if reply else 1)
