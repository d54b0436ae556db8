"""Tells from the first lines of a text whether its replies are marks or counts, and how long a code is."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from string import ascii_letters
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.mastermind.colours import LETTERS, letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_PEGS
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.marks_and_counts.counts import COUNTED
from fekr.mastermind.notation.marks_and_counts.dialect import SQUARE_FORMS
from fekr.mastermind.notation.marks_and_counts.marks import MARKED, SQUARES
from fekr.mastermind.notation.marks_and_counts.pairing import Found, found_in
from fekr.mastermind.notation.marks_and_counts.scanner import Scanner
from fekr.mastermind.notation.replies import WrittenReply
from fekr.mastermind.notation.rows import cuts_of, is_possible
from fekr.mastermind.replies import ABSENT, Replies
from fekr.reading.sources import Line

DIALECTS = {Replies.BY_PEG: MARKED, Replies.BLACK: COUNTED}

_LINES = 40
_USUAL_LENGTHS = (5, 4)
_RUN = re.compile(rf"[{SQUARES}]+|[^\s,;:=|/\"'<>!*()\[\]{SQUARES}]+")
_WORD_AND_MARKS = re.compile(
    r"\W*([A-Za-z]{5})(?:[\s=:,>-]+(?=\S{0,4}[GY🟩🟨🟢🟡])|=(?=\S{0,4}[gy]))\S{4,6}\s*$"
)
"""Five letters, and then about five signs with a green or a yellow among them."""
_FIGURES = ("counts", "digits")


class Glance(NamedTuple):
    replies: Replies
    length: int
    guesses: list[str]

    @property
    def is_latin(self) -> bool:
        return self._mostly(lambda pegs: set(pegs) <= set(ascii_letters))

    @property
    def has_words(self) -> bool:
        """Whether the guesses have letters that are not the initials of colours."""
        return self._mostly(lambda pegs: any(peg.isalpha() and not _is_a_colour(peg) for peg in pegs))

    def _mostly(self, holds: Callable[[Sequence[str]], bool]) -> bool:
        return 2 * sum(holds(pegs_in(guess)) for guess in self.guesses) > len(self.guesses)


def glance(text: Sequence[Line], kinds: Sequence[Replies] = tuple(DIALECTS)) -> Glance | None:
    """The kind of reply and the length under which the lines read best. None if they read badly under all."""
    sample = [Line(number, line[:MAX_CLUE_LENGTH]) for number, line in text[:_LINES]]
    runs = [len(run) for line in sample for run in _RUN.findall(line.text) if 1 < len(run) <= MAX_PEGS]
    lengths = dict.fromkeys([*_USUAL_LENGTHS, *sorted(set(runs), key=runs.count, reverse=True)[:2]])
    tried: list[tuple[float, Glance]] = []
    for kind in kinds:
        for length in lengths:
            with suppress(InputError):
                found = list(found_in(Scanner(DIALECTS[kind], length), sample))
                guesses = [half for each in found for half in each.halves or () if isinstance(half, str)]
                tried.append((_support(found, guesses), Glance(kind, length, guesses)))
    support, best = max(tried, key=lambda each: each[0], default=(0, None))
    if support > 0:
        return best
    return _garbled(sample) if Replies.BY_PEG in kinds else None


def _garbled(sample: Sequence[Line]) -> Glance | None:
    """Finds Wordle clues whose marks are all mistyped, so that the error speaks of marks, not key pegs."""
    words = [found[1] for line in sample if (found := _WORD_AND_MARKS.match(line.text))]
    return Glance(Replies.BY_PEG, len(words[0]), words) if words and 2 * len(words) >= len(sample) else None


def _is_a_colour(peg: str) -> bool:
    return bool(letter_of(peg)) or peg.upper() in set(LETTERS)


def _support(found: Sequence[Found], guesses: Sequence[str]) -> float:
    """How well the lines read. Replies with no green or yellow count only if each has a guess."""
    replies = [reply for each in found for reply in each.replies]
    if not any(map(_is_coloured, replies)):
        # Beside a number, `2100` may be a second guess, and `bbww` key pegs.
        has_letters = any(re.search(r"[^\W\d]", guess) for guess in guesses)
        are_counts = all(reply.form == "counts" for reply in replies)
        if not (replies and len(replies) <= len(guesses) <= len(replies) + 1 and (has_letters or are_counts)):
            return 0
    return sum(map(_weight, found))


def _is_coloured(written: WrittenReply) -> bool:
    return written.form not in _FIGURES and (
        written.form in SQUARE_FORMS or bool(str(written.reply).strip(ABSENT))
    )


def _weight(found: Found) -> float:
    """One line's vote: from 1 for a clean clue to -1 for one that reads better with black and white pegs."""
    if found.is_title:
        return 0
    is_clean = not found.is_mistyped and not any(reply.remark for reply in found.replies)
    has_figures = any(reply.form in _FIGURES for reply in found.replies)
    guesses = _guesses_with_key_pegs(found.line.text) if has_figures or not is_clean else ()
    if any(not is_clean or all(peg.isdecimal() or _is_a_colour(peg) for peg in pegs) for pegs in guesses):
        return -1
    if found.halves is None or (has_figures and not is_clean and not _starts_with_a_word(found)):
        return -0.25
    if not found.replies:
        return 1 / _LINES  # Any word may look like a guess, so this only breaks a tie between lengths.
    return 1 if is_clean else 0.5


def _starts_with_a_word(found: Found) -> bool:
    return not found.is_mistyped and isinstance(first := (found.halves or [""])[0], str) and first.isalpha()


@lru_cache(maxsize=_LINES)
def _guesses_with_key_pegs(line: str) -> tuple[tuple[str, ...], ...]:
    return tuple(cut.pegs for cut in cuts_of(line) if len(cut.pegs) > 2 and is_possible(cut))
