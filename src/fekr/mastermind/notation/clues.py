"""Reads clues as people type them, as riddles word them, and as programs and spreadsheets save them."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from fekr.core.errors import InputError, at_line, check_limit, on_line
from fekr.core.messages import msg, quoted
from fekr.core.notices import doubt, notify
from fekr.core.text import clean
from fekr.mastermind.colours import letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUE_LINES, MAX_CLUES, MAX_LINE_LENGTH
from fekr.mastermind.notation.codes import CodeError, admitting, code_of, read_code, write_clue
from fekr.mastermind.notation.columns import Columns, looks_like_header, read_header
from fekr.mastermind.notation.inferring import inferred_rules, with_settings
from fekr.mastermind.notation.listed import listed_clues
from fekr.mastermind.notation.printed import SETTINGS, facts_in, history_in
from fekr.mastermind.notation.replies import GAP, checked_reply, find_reply, read_reply
from fekr.mastermind.notation.rows import Cut, cuts_of
from fekr.mastermind.notation.titles import has_a_code, is_bare_guess, is_title
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.rules import SEPARATORS, Clue, Rules
from fekr.reading.captions import report_title
from fekr.reading.markup import unmarked
from fekr.reading.sheets import Sheet, take_settings
from fekr.reading.sources import Line, Source, lines, read_text

_MOST_TITLES = 20
_STANDARD_REPLY = re.compile(r"= ?[0-9]{1,2} ?, ?[0-9]{1,2}\b")
_BARE_REPLY = re.compile(rf"[0-9]{GAP}+[0-9.]+{GAP}*$")
_DECORATION = re.compile(r"sep|[-+=|:_\s]*")  # Excel's `sep=;`, a drawn line, or nothing.
_COMMENT = re.compile(
    r"\s*#([\s#].*|[^0-9].*=.*)?"
)  # But not a spreadsheet's `#N/A`, or a row numbered `#1`.
_BOLD = re.compile(r"\*\*([^*\n=]{2,80})\*\*")
_BULLS = re.compile(r"bull|[0-9] ?a ?[0-9] ?b", re.IGNORECASE)
_NEXT_IN_WORDS = re.compile(r"(?<=[^\W\d]{3})[.,;]? (?=[0-9]{3,6} ?[-:] ?[^\W\d])")
_NO_CLUE = msg("A clue is GUESS=BLACK,WHITE, such as 1122=1,0.")


class _Row(NamedTuple):
    line: Line
    cuts: list[Cut]


def read_clue(rules: Rules, text: str) -> Clue:
    if not rules.is_plain:
        guess, _, reply = text.partition("=")
        return Clue(read_code(rules, guess), read_reply(rules, reply))
    return _clue(rules, _chosen(rules, cuts_of(unmarked(clean(text)).strip()), signs=False), ())


def read_clues(source: Source, options: RuleOptions) -> tuple[Rules, tuple[Clue, ...]]:
    """Skips blank lines and comments. A text or a file may have titles and a header; a list may not."""
    text = _BOLD.sub(r"\1", unmarked(read_text(source)))
    settings, sheet = take_settings(_sheet(text), SETTINGS)
    if (riddles := sheet.facts.count("riddle: 1")) > 1:
        raise InputError(msg("This holds {count} riddles. Give one at a time.", count=riddles))
    options = with_settings(options, settings)
    for title in sheet.titles:
        report_title(title)
    if not (rules := make_rules(**options)).is_plain:
        written = [clue for row in sheet.rows for clue in row.text.split()]
        rules = admitting(rules, [clue.partition("=")[0] for clue in written])
        return rules, tuple(read_clue(rules, clue) for clue in written)
    is_a_text = isinstance(source, str | Path)
    rows = _without_their_numbers(list(_rows(rules, sheet.rows, has_titles=is_a_text)))
    rules = inferred_rules(options, [row.cuts for row in rows], has_bulls=bool(_BULLS.search(text)))
    return rules, _clues(rules, rows, has_lines=is_a_text and len(sheet.rows) > 1)


def _sheet(text: str) -> Sheet:
    check_limit(text.count("\n"), MAX_CLUE_LINES, msg("lines in a text"))
    drawn = lines(text)
    check_limit(max(len(row.text) for row in drawn), MAX_LINE_LENGTH, msg("characters in a line"))
    if listed := listed_clues(text):
        return listed
    drawn = history_in(drawn) or drawn
    filled = [
        (row, facts_in(row.text)) for row in drawn if not _DECORATION.fullmatch(row.text.strip(SEPARATORS))
    ]
    facts = [fact for _, said in filled for fact in said or ()]
    return Sheet([row for row, said in filled if said is None], facts=facts)


def _rows(rules: Rules, text: Sequence[Line], has_titles: bool) -> Iterator[_Row]:
    """Words that cannot be a clue are a title, unless they are all that there is, or stand in a table."""
    columns: Columns | None = None
    count = titles = 0
    for line, below in pairwise([*_with_their_replies(rules, text), None]):
        assert line is not None
        is_comment = _COMMENT.fullmatch(line.text)
        may_be_title = has_titles and not columns and titles < _MOST_TITLES and (below or count)
        if is_comment or (may_be_title and is_title(rules, line.text)):
            if not is_comment:
                titles += 1
                report_title(line)
            if may_be_title and below and not count:
                columns = _columns(line, below)
            continue
        for clue in _clue_texts(line, columns):
            check_limit(count := count + 1, MAX_CLUES, msg("clues"))
            yield _Row(Line(line.number, clue), cuts_of(clue))


def _without_their_numbers(rows: list[_Row]) -> list[_Row]:
    """Where the lines count up from 1, the first figure of each may be no peg."""
    rests = [re.match(rf"{number}[\s,;]+(.*)", row.line.text) for number, row in enumerate(rows, start=1)]
    if len(rows) < 3 or not all(rests):
        return rows
    return [
        _Row(line, cuts + cuts_of(rest[1])) for (line, cuts), rest in zip(rows, rests, strict=True) if rest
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


def _clues(rules: Rules, rows: Sequence[_Row], has_lines: bool) -> tuple[Clue, ...]:
    signs = any(cut.reply.form == "signs" and cut.reply.reply != (0, 1) for row in rows for cut in row.cuts)
    named = {letter for row in rows for cut in row.cuts[:1] for peg in cut.pegs if (letter := letter_of(peg))}
    clues: list[Clue] = []
    for line, cuts in rows:
        try:
            cut = _chosen(rules, cuts, signs)
            clues.append(_clue(rules, cut, named))
        except InputError as error:
            problem = msg(
                "Clue {number} ({text}): {problem}",
                number=len(clues) + 1,
                text=quoted(line.text, longest=100),
                problem=error.message,
            )
            raise type(error)(on_line(line.number, problem) if has_lines else problem) from None
        if cut.reply.form == "signs":
            notify(msg("Each + was taken for a black peg, and each - for a white one."))
        if cut.reply.form == "words":
            notify(
                msg("Line {line} was read as {clue}.", line=line.number, clue=write_clue(rules, clues[-1]))
            )
        if remark := cut.reply.remark:
            notify(
                msg("On line {line}, {text} was taken for a remark.", line=line.number, text=quoted(remark))
            )
    return tuple(clues)


def _chosen(rules: Rules, cuts: Sequence[Cut], signs: bool) -> Cut:
    """The cut that fits the rules, or else the one that gives the best error.

    A lone dash is a white peg only among other `signs`. Elsewhere it may mean no pegs at all.
    """

    def misfit(cut: Cut) -> tuple[bool, int, bool]:
        try:
            code_of(rules, cut.pegs)
        except CodeError:
            return True, abs(len(cut.pegs) - rules.pegs), bool(cut.reply.remark)
        except InputError:
            pass  # It is the right cut, of a guess that is not allowed.
        return False, 0, bool(cut.reply.remark)

    clear = (cut for cut in cuts if signs or cut.reply.form != "signs" or cut.reply.reply != (0, 1))
    whole = [cut for cut in clear if not has_a_code(rules, cut.reply.remark)]
    if not whole:
        raise InputError(_NO_CLUE)
    return min(whole, key=misfit)


def _clue(rules: Rules, cut: Cut, named: Collection[str]) -> Clue:
    return Clue(code_of(rules, cut.pegs, named), checked_reply(rules, cut.reply.reply))
