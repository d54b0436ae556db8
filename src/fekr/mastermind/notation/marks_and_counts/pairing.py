"""Gives each guess its marks or its count: on its own line, on the next, or in a block of replies."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fekr.core.errors import InputError, at_line, check_limit, on_line
from fekr.core.messages import msg, paragraph, quoted
from fekr.core.notices import notify
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUES
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.columns import Table, read_table
from fekr.mastermind.notation.marks_and_counts.scanner import Half, Scanner
from fekr.mastermind.notation.replies import WrittenReply
from fekr.mastermind.notation.rows import Cut, Row
from fekr.mastermind.notation.titles import MOST_TITLES, is_comment, is_ruled_line
from fekr.mastermind.replies import IN_PLACE
from fekr.mastermind.wordlists.lists import plain_letters
from fekr.reading.captions import report_header, report_title
from fekr.reading.sources import Line


class MissingGuessesError(InputError):
    """A text has only replies, as a shared grid does."""


class Found(NamedTuple):
    """What one line holds."""

    line: Line
    halves: list[Half] | None
    """None if the line is not understood."""
    is_title: bool = False
    is_mistyped: bool = False

    @property
    def replies(self) -> list[WrittenReply]:
        return [half for half in self.halves or () if not isinstance(half, str)]


def paired_rows(scanner: Scanner, text: Sequence[Line], has_titles: bool) -> list[Row]:
    """The nth guess that stands alone belongs to the nth reply that does."""
    guesses, replies = deque[tuple[Line, str]](), deque[tuple[Line, WrittenReply]]()
    rows, titles = list[Row](), list[Line]()
    for line, halves, is_title, _ in found_in(scanner, text):
        if is_title and has_titles and len(titles) < MOST_TITLES:
            titles.append(line)
            continue
        if halves is None:
            rows.append(Row(line, []))  # It gets its error with the other clues, once the rules are known.
            return _titled(rows, titles)
        if len(set(map(type, halves))) > 1:
            _require_none_left(scanner, guesses, replies, rows)
        for half in halves:
            if isinstance(half, str):
                guesses.append((line, half))
            else:
                replies.append((line, half))
            if guesses and replies:
                rows.append(_row(*guesses.popleft(), *replies.popleft(), is_alone=len(halves) == 2))
        check_limit(len(rows) + len(guesses) + len(replies), MAX_CLUES, msg("clues"))
    if rows and len(replies) == 1 and replies[0][1].reply == IN_PLACE * scanner.length:
        notify(msg("The winning row has no word, and was left out."))
        replies.clear()
    _require_none_left(scanner, guesses, replies, rows)
    return _titled(rows, titles) if rows else [Row(title, []) for title in titles]


def found_in(scanner: Scanner, text: Sequence[Line]) -> Iterator[Found]:
    """Comments, ruled lines and a game's own chatter are passed over."""
    table: Table | None = None
    for line in text:
        if is_comment(line.text) or (table and is_ruled_line(line.text)):
            continue
        if not table and (table := read_table(line.text[:MAX_CLUE_LENGTH])):
            yield Found(line, None, is_title=True)
            continue
        with at_line(line.number):
            row = table.clue(line.text) if table else line.text
        row = plain_letters(scanner.dialect.tidied(row.partition(" # ")[0].strip())).removesuffix("<-")
        if halves := scanner.halves(row):
            yield Found(line, halves)
        elif not is_ruled_line(row):
            is_title = not (table or _may_be_a_clue(scanner, row[:MAX_CLUE_LENGTH]))
            yield Found(line, None if is_title else scanner.mistyped(row), is_title, is_mistyped=True)


def _may_be_a_clue(scanner: Scanner, text: str) -> bool:
    return "=" in text or scanner.dialect.has_a_trace(text) or scanner.starts_with_a_guess(text)


def _row(line: Line, guess: str, reply_line: Line, reply: WrittenReply, is_alone: bool) -> Row:
    """The row's text is what an error will quote: the line if this clue is all of it, else only the clue."""
    quote = line if is_alone else Line(reply_line.number, f"{guess}={reply.reply}")
    return Row(quote, [Cut(pegs_in(guess), reply)])


def _titled(rows: list[Row], titles: Sequence[Line]) -> list[Row]:
    for title in titles:
        (report_header if read_table(title.text[:MAX_CLUE_LENGTH]) else report_title)(title)
    return rows


def _require_none_left(
    scanner: Scanner,
    guesses: Sequence[tuple[Line, str]],
    replies: Sequence[tuple[Line, WrittenReply]],
    rows: Sequence[Row],
) -> None:
    if replies and not rows:
        problem = msg(
            "These replies come without their guesses. Type the words that were played too, "
            "each beside its row or all above the rows."
        )
        raise MissingGuessesError(problem)
    if guesses or replies:
        line = (guesses or replies)[0][0]
        problem = msg(
            "{text} is left over, since each guess needs one reply. Guesses: {guesses}. Replies: {replies}.",
            text=quoted(guesses[0][1] if guesses else line.text.strip()),
            guesses=len(rows) + len(guesses),
            replies=len(rows) + len(replies),
        )
        advice = scanner.dialect.advice_on(line.text)
        raise InputError(paragraph([on_line(line.number, problem), advice], joint="\n"))
