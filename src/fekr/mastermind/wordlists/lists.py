"""A list of words as the codes of a game, and how its words are spelled."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from fekr.core.direction import is_right_to_left
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.mastermind.limits import MAX_WORDS
from fekr.reading.english import COMMON, EVERY, english_words

_VOWEL_SIGNS = re.compile("[\u05b0-\u05bd\u05c1\u05c2\u064b-\u0652\u0640\ufe0f]")
"""Hebrew and Arabic vowel signs, the Arabic stretch and the emoji selector: none counts as a letter."""
_SHAPED_LETTERS = re.compile("[\ufb00-\ufdff\ufe70-\ufefc]+")  # Ligatures, and Arabic copied from a PDF.
_TWINS = ("یي", "کك", "σς", "כך", "מם", "נן", "פף", "צץ")
"""One letter, as Persian and Arabic keyboards type it, or within a Greek or Hebrew word and at its end."""
_TURKISH_CASES = ("iİ", "ıI")


class Spelling(NamedTuple):
    """One case, and one form of each letter."""

    is_upper: bool
    is_turkish: bool
    twins: dict[int, str]

    @classmethod
    def of(cls, text: str) -> "Spelling":
        """Capitals only if the text has nothing else, and of two twins the one that it uses more."""
        twins = {ord(letter): max(pair, key=text.count) for pair in _TWINS for letter in pair}
        return cls(text.isupper(), "İ" in text or "ı" in text, twins)

    def spelled(self, text: str) -> str:
        cased = text.translate({ord(letter): self._cased(letter) for letter in set(text)})
        return plain_letters(cased).translate(self.twins)

    def _cased(self, letter: str) -> str:
        """No word may change its length, as ß would by becoming SS."""
        for pair in _TURKISH_CASES if self.is_turkish else ():
            if letter in pair:
                return pair[self.is_upper]
        cased = letter.upper() if self.is_upper else letter.lower()[0]
        return cased if len(cased) == 1 else letter


@dataclass(frozen=True)
class WordList:
    """Each part is sorted. A game's rows are the secrets, and then the other guesses."""

    secrets: tuple[str, ...] = field(repr=False, hash=False)
    others: tuple[str, ...] = field(default=(), repr=False, hash=False)
    name: str | None = None
    """Only a bundled list has one. Answers and records give it in place of the words."""
    added: tuple[str, ...] = field(default=(), repr=False, hash=False)
    """The legal guesses that were added to the bundled list, or to the user's own secrets."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.secrets + self.others)}

    @cached_property
    def letters(self) -> str:
        return "".join(sorted(set("".join(self.rows))))

    @cached_property
    def runs_right_to_left(self) -> bool:
        return is_right_to_left(self.secrets[0])

    @property
    def length(self) -> int:
        return len(self.secrets[0])

    def spelled(self, text: str) -> str:
        """In this list's case, and with its form of each letter."""
        return self._spelling.spelled(plain_letters(text))

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling.of("".join(self.secrets))

    def allowing(self, guesses: Iterable[str]) -> "WordList":
        new = set(self.spelled(" ".join(guesses)).split()) - self.rows.keys()
        check_limit(len(self.rows) + len(new), MAX_WORDS, msg("words"))
        if not new:
            return self
        others, added = (tuple(sorted({*part, *new})) for part in (self.others, self.added))
        return replace(self, others=others, added=added)

    def with_secret(self, word: str) -> "WordList":
        """With one of the legal guesses among the secrets."""
        return WordList(tuple(sorted({*self.secrets, word}))).allowing(self.others)

    def without_repeats(self) -> "WordList":
        secrets, others = ([w for w in part if len(set(w)) == len(w)] for part in (self.secrets, self.others))
        if not secrets:
            raise InputError(msg("Every word of the list repeats a letter."))
        return WordList(tuple(secrets)).allowing(others)

    @property
    def wider(self) -> "WordList | None":
        """The list to try when no common word fits."""
        return bundled(EVERY).allowing(self.added) if self.name == COMMON else None

    def to_json(self) -> Json:
        return {"words": self.name or list(self.secrets), "guesses": list(self.added)}


@cache
def bundled(name: str) -> WordList:
    secrets, others = english_words(name)
    return WordList(tuple(secrets), tuple(others), name)


def is_a_word(text: str) -> bool:
    """Only letters, accents, digits and emoji, since punctuation parts the words of a clue or a list."""
    return text.isalnum() or all(
        (kind := unicodedata.category(char))[0] in "LMN" or kind == "So" for char in text
    )


def plain_letters(text: str) -> str:
    """An accent is part of its letter, however it was typed."""
    if text.isascii():
        return text
    text = _SHAPED_LETTERS.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]), text)
    return unicodedata.normalize("NFC", _VOWEL_SIGNS.sub("", text))
