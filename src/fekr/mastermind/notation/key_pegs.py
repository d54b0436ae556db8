"""Finds the clues in lines whose replies are black and white pegs, among titles, headers and comments."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fekr.core.errors import at_line, check_limit
from fekr.core.messages import msg
from fekr.core.notices import doubt
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation.columns import Columns, looks_like_header, read_header
from fekr.mastermind.notation.replies import GAP, find_reply
from fekr.mastermind.notation.rows import Row, cuts_of
from fekr.mastermind.notation.titles import (
    MOST_TITLES,
    has_a_code,
    is_bare_guess,
    is_comment,
    is_title,
)
from fekr.mastermind.rules import SEPARATORS, Rules
from fekr.reading.captions import report_header, report_title
from fekr.reading.sources import Line

_STANDARD_REPLY = re.compile(r"= ?[0-9]{1,2} ?, ?[0-9]{1,2}\b")
_BARE_REPLY = re.compile(rf"[0-9]{GAP}+[0-9.]+{GAP}*$")
_NEXT_IN_WORDS = re.compile(r"(?<=[^\W\d]{3})[.,;]? (?=[0-9]{3,6} ?[-:] ?[^\W\d])")


def key_peg_rows(rules: Rules, text: Sequence[Line], has_titles: bool) -> list[Row]:
    return _without_their_numbers(list(_rows(rules, text, has_titles)))


def _rows(rules: Rules, text: Sequence[Line], has_titles: bool) -> Iterator[Row]:
    """Words that cannot be a clue are a title, unless they are all that there is, or stand in a table."""
    columns: Columns | None = None
    count = titles = 0
    joined = list(_with_their_replies(rules, text))
    first_rows = [line.text for line in joined if not is_comment(line.text)][:MOST_TITLES]
    for line, below in pairwise([*joined, None]):
        assert line is not None
        is_remark = is_comment(line.text)
        may_be_title = has_titles and not columns and titles < MOST_TITLES and (below or count)
        if is_remark or (may_be_title and is_title(rules, line.text)):
            may_be_header = may_be_title and not count
            if not is_remark:
                titles += 1
                is_header = may_be_header and read_header(line.text)
                (report_header if is_header else report_title)(line)
            if may_be_header and below:
                columns = _columns(line, below)
                if is_remark and columns and not any(map(columns.fits, first_rows)):
                    columns = None  # The comment only speaks of black and white pegs.
            continue
        for clue in _clue_texts(line, columns):
            check_limit(count := count + 1, MAX_CLUES, msg("clues"))
            yield Row(Line(line.number, clue), cuts_of(clue))


def _without_their_numbers(rows: list[Row]) -> list[Row]:
    """If the lines start with 1, 2, 3 and so on, adds the cuts that take those for row numbers."""
    rests = [re.match(rf"{number}[\s,;]+(.*)", row.line.text) for number, row in enumerate(rows, start=1)]
    if len(rows) < 3 or not all(rests):
        return rows
    return [
        Row(line, cuts + cuts_of(rest[1])) for (line, cuts), rest in zip(rows, rests, strict=True) if rest
    ]


def _with_their_replies(rules: Rules, text: Sequence[Line]) -> Iterator[Line]:
    """A riddle may give each reply on the line under its guess."""
    joined = 0
    for line, below in pairwise([*text, Line(0, "")]):
        if line.number == joined:
            continue
        reply = is_bare_guess(line.text) and len(below.text) < MAX_CLUE_LENGTH and find_reply(below.text)
        is_pair = reply and not reply.remark and not has_a_code(rules, below.text) and not cuts_of(line.text)
        joined = below.number if is_pair else 0
        yield Line(line.number, f"{line.text.strip()} {below.text.strip()}") if is_pair else line


def _columns(title: Line, below: Line) -> Columns | None:
    """Under a header that is not understood, two bare numbers may have been meant either way round."""
    columns, row = read_header(title.text.removeprefix("# ")), below.text[:MAX_CLUE_LENGTH]
    if not columns and looks_like_header(title.text) and "=" not in row and _BARE_REPLY.search(row):
        doubt(
            msg(
                "Line {line} does not name a black and a white column, so replies were read as BLACK,WHITE.",
                line=title.number,
            )
        )
    return columns


def _clue_texts(line: Line, columns: Columns | None) -> Iterator[str]:
    """A line holds one clue, or several in the standard form."""
    with at_line(line.number):
        row = columns.clue(line.text) if columns else line.text
    row, start = row.partition(" # ")[0].removesuffix("<-").strip(), 0
    if row.count("=") > 1:
        for reply in _STANDARD_REPLY.finditer(row):
            yield row[start : reply.end()].strip(SEPARATORS)
            start = reply.end()
    if row[start:].strip(SEPARATORS):
        rest = _NEXT_IN_WORDS.split(row[start:].lstrip(SEPARATORS))  # A riddle may be run together.
        yield from rest if rest[0][:1].isdecimal() else [row[start:].lstrip(SEPARATORS)]
