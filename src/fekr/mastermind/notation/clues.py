"""Reads clues as people type them, as riddles word them, and as games and spreadsheets save them."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias, cast

from fekr.core.errors import InputError, LimitError, check_limit, on_line
from fekr.core.messages import Message, msg, paragraph, quoted
from fekr.core.notices import Note, hearing, notify, tell
from fekr.core.options import without_aliases
from fekr.core.text import clean
from fekr.mastermind.colours import letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH
from fekr.mastermind.notation.codes import CodeError, admitting, code_of, write_clue
from fekr.mastermind.notation.inferring import (
    inferred_rules,
    stated_replies,
    with_settings,
    with_what_is_seen,
)
from fekr.mastermind.notation.key_pegs import key_peg_rows
from fekr.mastermind.notation.marks_and_counts.detection import DIALECTS, glance
from fekr.mastermind.notation.marks_and_counts.dialect import SQUARE_FORMS
from fekr.mastermind.notation.marks_and_counts.pairing import paired_rows
from fekr.mastermind.notation.marks_and_counts.right_to_left import in_reading_order
from fekr.mastermind.notation.marks_and_counts.scanner import Scanner
from fekr.mastermind.notation.pairs import ClueSource, Pairs, text_or_pairs
from fekr.mastermind.notation.replies import checked_reply, find_reply
from fekr.mastermind.notation.rows import Cut, Row, cuts_of
from fekr.mastermind.notation.sheet import clue_sheet
from fekr.mastermind.notation.titles import has_a_code, is_ruled_line
from fekr.mastermind.notation.wording import says_no_places
from fekr.mastermind.options import REPLIES, RULE_OPTIONS, RuleOptions, make_rules
from fekr.mastermind.replies import AnyReply, Replies
from fekr.mastermind.rules import Clue, Rules
from fekr.reading.markup import unmarked
from fekr.reading.sources import Line, read_text

_Read: TypeAlias = tuple[Rules, tuple[Clue, ...]]

_BOLD = re.compile(r"\*\*([^*\n=]{2,80})\*\*")
_BULLS = re.compile(r"bull|[0-9] ?a ?[0-9] ?b", re.IGNORECASE)
_NO_CLUE = {
    Replies.PEGS: msg("A clue is GUESS=BLACK,WHITE, such as 1122=1,0."),
    Replies.BLACK: msg("A clue is a guess and the number of its right places, such as TRIED=2."),
    Replies.BY_PEG: msg("A clue is a guess and its marks, such as crane=G.Y.. or crane 🟩⬛🟨⬛⬛"),
}
_KEYS = {
    "signs": msg("Each + was taken for a black peg, and each - for a white one."),
    "cased": msg("Both G and g were taken for green. Write grey as a dot."),
    "digits": msg("Each 2 was taken for green, each 1 for yellow, and each 0 for grey."),
    "contrast": msg("Each orange square was taken for green, and each blue one for yellow."),
}


class _Paste(NamedTuple):
    rows: list[Line]
    settings: dict[str, str]
    is_a_text: bool
    """A text or a file may have titles and a header; a list may not."""
    has_bulls: bool


def read_reply(rules: Rules, text: str) -> AnyReply:
    check_limit(len(text), MAX_CLUE_LENGTH, msg("characters in a clue"))
    typed, shown = unmarked(clean(text)), quoted(text.strip())
    if dialect := DIALECTS.get(rules.replies):
        if not (found := dialect.whole(typed, rules.pegs)):
            raise InputError(msg("{text} is not a reply. {advice}", text=shown, advice=dialect.advice))
    elif not (found := find_reply(typed)) or found.remark or found.is_lone_dash:
        raise InputError(msg("A reply is BLACK,WHITE, such as 1,0, not {text}.", text=shown))
    return checked_reply(rules, found.reply)


def is_named_reply(rules: Rules, text: str) -> bool:
    """Whether a text with an equals sign is only a reply, as `Likeness=2` is, and not a whole clue."""
    dialect = DIALECTS.get(rules.replies)
    return bool(dialect and dialect.whole(unmarked(clean(text[:MAX_CLUE_LENGTH])), rules.pegs))


def read_clue(rules: Rules, text: str) -> Clue:
    text = unmarked(clean(text)).strip()
    if dialect := DIALECTS.get(rules.replies):
        rows = paired_rows(Scanner(dialect, rules.pegs, rules.symbols), [Line(1, text)], has_titles=False)
        cuts = rows[0].cuts if len(rows) == 1 else []
    else:
        cuts = cuts_of(text)
    return _clue(rules, _chosen(rules, Row(Line(1, text), cuts), signs=False), ())


def read_clues(clues: ClueSource | Pairs, options: RuleOptions) -> _Read:
    """Whatever the options leave open is taken from the text's settings, or else from the clues."""
    source, options = text_or_pairs(clues), cast(RuleOptions, without_aliases(options, RULE_OPTIONS))
    if isinstance(source, Pairs):
        options = options | RuleOptions(replies=options.get("replies") or source.replies)
        paste = _Paste(source.lines, {}, is_a_text=False, has_bulls=False)
    else:
        text = _BOLD.sub(r"\1", unmarked(read_text(source)))
        settings, rows = clue_sheet(text)
        paste = _Paste(rows, settings, isinstance(source, str | Path), bool(_BULLS.search(text)))
    options = with_settings(options, paste.settings)
    replies = stated_replies(options)
    if replies is None and "words" in options and (seen := glance(paste.rows)):
        replies = seen.replies
    return _as_expected(paste, options, replies)


def _as_expected(paste: _Paste, options: RuleOptions, expected: Replies | None) -> _Read:
    """Reads the `expected` kind of reply. If that fails, tries or suggests the kind that the text looks like.

    With none expected, black and white pegs come first, since `GGYY` or a row of squares may be their guess.
    """
    notes: list[Note] = []
    try:
        with hearing(notes.append):
            return _read(paste, options, expected or Replies.PEGS)
    except InputError as error:
        seen = glance(paste.rows)
        needs_a_list = seen and seen.has_words and not {"symbols", "colors"} & options.keys()
        if not expected and seen and (seen.replies is Replies.BY_PEG or needs_a_list):
            notes.clear()
            return _read(paste, options, seen.replies)
        meant = seen.replies if seen else Replies.PEGS if _has_key_pegs(paste.rows) else None
        if meant in (None, expected or Replies.PEGS) or isinstance(error, LimitError):
            raise
        advice = msg(
            "If these replies are meant as they stand, choose {kind} with {option}.",
            option=REPLIES,
            kind=quoted(str(meant)),
        )
        raise InputError(paragraph([error.message, advice], joint="\n")) from None
    finally:
        for note in notes:
            tell(note)


def _has_key_pegs(text: Sequence[Line]) -> bool:
    return any(re.search(r"=\s*[0-9]+ ?, ?[0-9]", line.text) for line in text)


def _read(paste: _Paste, options: RuleOptions, replies: Replies) -> _Read:
    if dialect := DIALECTS.get(replies):
        seen = glance(paste.rows, [replies]) if not {"words", "preset"} & options.keys() else None
        options = with_what_is_seen(options, replies, seen, paste.settings, paste.rows)
        usual, text = make_rules(**options), paste.rows
        length = seen.length if seen and "pegs" not in options else usual.pegs
        rows = paired_rows(Scanner(dialect, length, usual.symbols), text, paste.is_a_text)
    else:
        usual, text = make_rules(**options), [line for line in paste.rows if not is_ruled_line(line.text)]
        rows = key_peg_rows(usual, text, paste.is_a_text)
    if usual.words:
        rules = admitting(usual, ("".join(cut.pegs) for row in rows for cut in row.cuts))
    else:
        rules = inferred_rules(usual, options, [row.cuts for row in rows], paste.has_bulls)
    return rules, _clues(rules, rows, has_lines=paste.is_a_text and len(text) > 1)


def _clues(rules: Rules, rows: Sequence[Row], has_lines: bool) -> tuple[Clue, ...]:
    signs = any(cut.reply.form == "signs" and not cut.reply.is_lone_dash for row in rows for cut in row.cuts)
    named = {letter for row in rows for cut in row.cuts[:1] for peg in cut.pegs if (letter := letter_of(peg))}
    clues: list[Clue] = []
    for line, cuts in rows:
        try:
            cut = _chosen(rules, Row(line, cuts), signs)
            clues.append(_clue(rules, cut, named))
        except InputError as error:
            problem = msg(
                "Clue {number} ({text}): {problem}",
                number=len(clues) + 1,
                text=quoted(line.text, longest=100),
                problem=error.message,
            )
            raise type(error)(on_line(line.number, problem) if has_lines else problem) from None
        if key := _KEYS.get(cut.reply.form):
            notify(key)
        if cut.reply.form == "words":
            notify(
                msg("Line {line} was read as {clue}.", line=line.number, clue=write_clue(rules, clues[-1]))
            )
        if remark := cut.reply.remark:
            notify(
                msg("On line {line}, {text} was taken for a remark.", line=line.number, text=quoted(remark))
            )
    if rules.replies is not Replies.BY_PEG:
        return tuple(clues)
    return in_reading_order(rules, clues, [row.cuts[0].reply.form in SQUARE_FORMS for row in rows])


def _chosen(rules: Rules, row: Row, signs: bool) -> Cut:
    """The cut that fits the rules, or else the one that gives the best error.

    `signs` tells whether some other reply of the text is written in + and -.
    """

    def misfit(cut: Cut) -> tuple[bool, int, bool]:
        """Whether the guess is no code, how far its length is out, and whether text is left over."""
        if rules.words:
            return False, abs(len(cut.pegs) - rules.pegs), bool(cut.reply.remark)
        try:
            code_of(rules, cut.pegs)
        except CodeError:
            return True, abs(len(cut.pegs) - rules.pegs), bool(cut.reply.remark)
        except InputError:
            pass  # It is the right cut, of a guess that is not allowed.
        return False, 0, bool(cut.reply.remark)

    clear = (cut for cut in row.cuts if signs or not cut.reply.is_lone_dash)
    whole = [cut for cut in clear if not (rules.is_plain and has_a_code(rules, cut.reply.remark))]
    if not whole:
        raise InputError(_why_no_clue(rules, row.line.text))
    return min(whole, key=misfit)


def _why_no_clue(rules: Rules, text: str) -> Message:
    dialect = DIALECTS.get(rules.replies)
    if rules.replies is Replies.PEGS and says_no_places(text):
        return msg(
            "These words do not say whether the right ones are in their places. "
            "Add that, or write the reply as BLACK,WHITE, such as 1,0."
        )
    return dialect.advice_on(text) if dialect and dialect.stray_in(text) else _NO_CLUE[rules.replies]


def _clue(rules: Rules, cut: Cut, named: Collection[str]) -> Clue:
    return Clue(code_of(rules, cut.pegs, named), checked_reply(rules, cut.reply.reply))
