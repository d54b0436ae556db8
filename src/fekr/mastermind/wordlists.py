"""A list of words as the codes of a game, read from a file as people save them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, plural, quoted
from fekr.core.notices import notify
from fekr.core.options import AnyOption
from fekr.core.values import Json
from fekr.mastermind.limits import MAX_WORD_BYTES, MAX_WORDS
from fekr.reading.captions import report_title
from fekr.reading.english import BUNDLED, COMMON, EVERY, english_words
from fekr.reading.markup import unmarked
from fekr.reading.sources import Line, Source, lines, read_text

_BETWEEN_WORDS = re.compile(r"""(?:[\s,;|/"`()\[\]{}]|(?<!\w)'|'(?!\w))+""")
_NOT_IN_A_WORD = re.compile(r"[:=<>'#@.-]")
_COMMENT = re.compile(r"^\s*#.*|\s#\s.*")
_FIGURE = re.compile(r"[-*•]|[0-9][0-9.e%-]*")  # A row number, a frequency or a bullet.
_VOWEL_SIGNS = re.compile("[\u064b-\u0652\u0640\ufe0f]")  # With the Arabic stretch, they are no letters.
_TWINS = ("یي", "کك", "σς")
"""One letter, as Persian and Arabic keyboards type it, or in two places of a Greek word."""


@dataclass(frozen=True)
class WordList:
    """Each part is sorted. A game's rows are the secrets, and then the other guesses."""

    secrets: tuple[str, ...] = field(repr=False, hash=False)
    others: tuple[str, ...] = field(default=(), repr=False, hash=False)
    name: str | None = None
    """Of a bundled list, which answers and records name in place of its words."""
    added: tuple[str, ...] = field(default=(), repr=False, hash=False)
    """The legal guesses that `name`, or else `secrets`, does not bring."""

    @cached_property
    def rows(self) -> dict[str, int]:
        return {word: row for row, word in enumerate(self.secrets + self.others)}

    @cached_property
    def letters(self) -> str:
        return "".join(sorted(set("".join(self.rows))))

    @property
    def length(self) -> int:
        return len(self.secrets[0])

    def spelled(self, text: str) -> str:
        """In this list's case, and with its form of each letter."""
        return _in_case(text, upper=self.letters.isupper()).translate(self._twins)

    @cached_property
    def _twins(self) -> dict[int, str]:
        return _twins_in(self.letters)

    def allowing(self, guesses: Iterable[str]) -> "WordList":
        new = set(self.spelled(" ".join(guesses)).split()) - self.rows.keys()
        check_limit(len(self.rows) + len(new), MAX_WORDS, msg("words"))
        others, added = (tuple(sorted({*part, *new})) for part in (self.others, self.added))
        return replace(self, others=others, added=added) if new else self

    def without_repeats(self) -> "WordList":
        secrets, others = ([w for w in part if len(set(w)) == len(w)] for part in (self.secrets, self.others))
        if not secrets:
            raise InputError(msg("Every word of the list repeats a letter."))
        return WordList(tuple(secrets)).allowing(others)

    @property
    def wider(self) -> "WordList | None":
        """The list to try when no common word fits."""
        return _bundled(EVERY).allowing(self.added) if self.name == COMMON else None

    def to_json(self) -> Json:
        return {"words": self.name or list(self.secrets), "guesses": list(self.added)}


def is_bundled(source: object) -> bool:
    return isinstance(source, str) and source.strip().lower() in BUNDLED


def read_secrets(source: Source, length: int | None, usual: int | None, option: AnyOption) -> WordList:
    """Words of mixed lengths need a `length`, which is the `option`'s to give, or else a `usual` one."""
    if is_bundled(source):
        words = _bundled(str(source).strip().lower())
        _of_length(words.secrets, length or words.length, option)
        return words
    found = _words_in(source)
    if not found:
        raise InputError(msg("The word list has no words."))
    lengths = Counter(map(len, found))
    length = length or (usual if len(lengths) > 1 else len(found[0]))
    if length is None:
        raise _mixed_lengths(found, lengths.most_common(1)[0][0], option)
    text = " ".join(_of_length(found, length, option))
    text = _in_case(text, upper=text.isupper())
    return WordList(tuple(sorted(set(text.translate(_twins_in(text)).split()))))


def read_guesses(source: Source, length: int, option: AnyOption) -> Sequence[str]:
    found = _bundled(EVERY).secrets if is_bundled(source) else _words_in(source)
    return _of_length(found, length, option) if found else ()


def is_a_word(text: str) -> bool:
    return text.isprintable() and not _NOT_IN_A_WORD.search(text)


def plain_letters(text: str) -> str:
    """An accent is part of its letter, however it was typed."""
    return text if text.isascii() else _VOWEL_SIGNS.sub("", unicodedata.normalize("NFC", text))


@cache
def _bundled(name: str) -> WordList:
    secrets, others = english_words(name)
    return WordList(tuple(secrets), tuple(others), name)


def _words_in(source: Source) -> list[str]:
    text = plain_letters(unmarked(read_text(source, MAX_WORD_BYTES)))
    found, is_one_line = text.split(), "\n" not in text.strip()
    letters = "".join(found)
    if not found or (_are_alike(found) and (letters.isalpha() or (is_one_line and letters.isalnum()))):
        return found
    rows = [(line, words) for line in lines(text) if (words := list(_words_on(line)))]
    if len(rows) > 2 and _is_a_title(rows):
        report_title(rows.pop(0)[0])
    found = [word for _, words in rows for word in words]
    plain = [word for word in found if is_a_word(word)]
    if skipped := len(found) - len(plain):
        notify(
            plural(
                "{count} word with punctuation was left out.",
                "{count} words with punctuation were left out.",
                skipped,
            )
        )
    return plain


def _words_on(line: Line) -> Iterator[str]:
    """Figures are words only where they stand alone, as in a list of numbers."""
    tokens = list(filter(None, _BETWEEN_WORDS.split(_COMMENT.sub("", line.text))))
    has_letters = not all(map(_FIGURE.fullmatch, tokens))
    return (token for token in tokens if not (has_letters and _FIGURE.fullmatch(token)))


def _is_a_title(rows: Sequence[tuple[Line, list[str]]]) -> bool:
    """A first line that is unlike the rest, or that has more words, as over a column of frequencies."""
    first, *rest = (words for _, words in rows)
    others = [word for words in rest for word in words]
    is_a_header = len(first) > 1 and len(others) == len(rest)
    return is_a_header or (_are_alike(others) and not _are_alike([*first, others[0]]))


def _are_alike(words: Sequence[str]) -> bool:
    return len(set(map(len, words))) == 1


def _of_length(words: Sequence[str], length: int, option: AnyOption) -> list[str]:
    kept = [word for word in words if len(word) == length]
    if not kept:
        raise InputError(
            msg("No word of the list is {length} letters long. See {option}.", length=length, option=option)
        )
    check_limit(len(kept), MAX_WORDS, msg("words"))
    if skipped := len(words) - len(kept):
        notify(
            plural(
                "{count} word that is not {length} letters long was left out.",
                "{count} words that are not {length} letters long were left out.",
                skipped,
                length=length,
            )
        )
    return kept


def _mixed_lengths(words: Sequence[str], usual: int, option: AnyOption) -> InputError:
    odd = next(word for word in words if len(word) != usual)
    problem = msg(
        "The words differ in length: most have {usual} letters, but {word} has {length}. "
        "Correct it, or give {option} to keep one length.",
        usual=usual,
        word=quoted(odd),
        length=len(odd),
        option=option,
    )
    return InputError(problem)


def _in_case(text: str, upper: bool) -> str:
    """Letter by letter, so that no word changes its length, as ß would by becoming SS."""
    changed = {letter: letter.upper() if upper else letter.lower()[0] for letter in set(text)}
    return text.translate({ord(old): new for old, new in changed.items() if len(new) == 1})


def _twins_in(text: str) -> dict[int, str]:
    """Each twin, and the one of its pair that the text uses more."""
    return {ord(letter): max(pair, key=text.count) for pair in _TWINS for letter in pair}
