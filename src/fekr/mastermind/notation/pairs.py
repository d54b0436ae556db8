"""Clues as Python gives them: `(guess, reply)` pairs, with the replies of `score` or plain values."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, quoted
from fekr.core.shown import short
from fekr.core.text import clean
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_CLUE_LINES
from fekr.mastermind.notation.codes import GivenCode, code_text
from fekr.mastermind.replies import Marks, Replies
from fekr.reading.sources import Line, Source

GivenReply: TypeAlias = str | int | Sequence[int]
ClueSource: TypeAlias = Source | Iterable[str | tuple[GivenCode, GivenReply]] | Mapping[Any, GivenReply]

_BY_COUNTS = {1: Replies.BLACK, 2: Replies.PEGS}


class Pairs(NamedTuple):
    """Pairs, written as lines of clues. Unlike free text, these are not searched for settings or markup."""

    lines: list[Line]
    replies: Replies | None
    """The kind of replies, if their type tells it."""


def text_or_pairs(source: ClueSource | Pairs) -> Source | Pairs:
    """Lines of text alone are left as they are.

    >>> text_or_pairs([("1122", (1, 0))])
    Pairs(lines=[Line(number=1, text='1122=1,0')], replies=<Replies.PEGS: 'pegs'>)
    """
    if isinstance(source, str | bytes | bytearray | Path | Pairs) or not isinstance(source, Iterable):
        return source  # If it is not text either, `read_text` refuses it.
    given = list(islice(source.items() if isinstance(source, Mapping) else source, MAX_CLUE_LINES + 1))
    check_limit(len(given), MAX_CLUE_LINES, msg("lines in a text"))
    texts = [clue for clue in given if isinstance(clue, str)]
    if len(texts) == len(given):
        return texts
    clues = [_written(clue, number) for number, clue in enumerate(given, start=1)]
    lines = [Line(number, clean(text, MAX_CLUE_LENGTH)) for number, (text, _) in enumerate(clues, start=1)]
    return Pairs(lines, next((kind for _, kind in clues if kind), None))


def _written(clue: object, number: int) -> tuple[str, Replies | None]:
    match clue:
        case str():
            return clue, None
        case [str(guess), str(reply)]:
            return f"{guess}={reply}", Replies.BY_PEG if isinstance(reply, Marks) else None
        case [code, reply] if not (isinstance(code, str) or _are_counts(clue)) and (text := code_text(code)):
            return _written((text, reply), number)  # Two small numbers are a reply that lacks its guess.
        case [str(guess), Integral() as count]:
            return _written((guess, [count]), number)
        case [str(guess), [*counts]] if _are_counts(counts):
            return f"{guess}={','.join(map(str, counts))}", _BY_COUNTS[len(counts)]
    problem = msg(
        "Clue {number} is {given}. Give a list of clues, each as text or as a pair of a guess and its reply, "
        "such as {example}.",
        number=number,
        given=quoted(short(clue), longest=60),
        example='[("1122", (1, 0))]',
    )
    raise InputError(problem)


def _are_counts(counts: Sequence[object]) -> bool:
    return len(counts) in _BY_COUNTS and all(
        isinstance(count, Integral) and not isinstance(count, bool) and 0 <= int(count) < 100
        for count in counts
    )
