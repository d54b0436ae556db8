"""Tells from the first lines of a text whether its replies are marks or counts, and how long a code is."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from string import ascii_letters
from typing import NamedTuple

from fekr.core.errors import InputError
from fekr.mastermind.colours import LETTERS, letter_of
from fekr.mastermind.limits import MAX_CLUE_LENGTH, MAX_PEGS
from fekr.mastermind.notation.codes import pegs_in
from fekr.mastermind.notation.dialect import WrittenReply
from fekr.mastermind.notation.halves import Scanner
from fekr.mastermind.notation.marks import SQUARES
from fekr.mastermind.notation.pairing import Found, found_in
from fekr.mastermind.notation.replies import DIALECTS
from fekr.mastermind.notation.rows import cuts_of
from fekr.mastermind.replies import ABSENT, Replies
from fekr.reading.sources import Line

_LINES = 40
_USUAL_LENGTHS = (5, 4)
_RUN = re.compile(rf"[{SQUARES}]+|[^\s,;:=|/\"'<>!*()\[\]{SQUARES}]+")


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
    """The kind and the length that explain most lines. None unless those outnumber the rest."""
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
    return best if support > 0 else None


def _is_a_colour(peg: str) -> bool:
    return bool(letter_of(peg)) or peg.upper() in set(LETTERS)


def _support(found: Sequence[Found], guesses: Sequence[str]) -> float:
    has_letters = any(re.search(r"[^\W\d]", guess) for guess in guesses)
    replies = [half for each in found for half in each.halves or () if not isinstance(half, str)]
    return sum(map(_weight, found)) if replies and (has_letters or any(map(_is_telling, replies))) else 0


def _weight(found: Found) -> float:
    """A mistyped line speaks for the kind of its reply, unless it reads well with black and white pegs."""
    if found.is_title:
        return 0
    if found.halves is None or (found.is_mistyped and cuts_of(found.line.text)):
        return -1
    if all(isinstance(half, str) for half in found.halves):
        return 1 / _LINES  # Any word may look like a guess, so this only breaks a tie between lengths.
    return 0.5 if found.is_mistyped else 1


def _is_telling(written: WrittenReply) -> bool:
    """Beside a number, `2100` may be a second guess, and `bbww` or `----` key pegs."""
    return written.form != "digits" and (written.form != "marks" or set(str(written.reply)) != {ABSENT})
