"""Reads a list of words as people save one: as lines, as a table with other columns, or as JSON."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from pathlib import Path

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, plural, quoted
from fekr.core.notices import Note, hearing, notify, tell
from fekr.core.options import AnyOption
from fekr.mastermind.limits import MAX_WORD_BYTES, MAX_WORDS
from fekr.mastermind.wordlists.lists import Spelling, WordList, bundled, is_a_word, plain_letters
from fekr.mastermind.wordlists.tables import FIGURE, HEADING, are_alike, words_in_lines
from fekr.mastermind.wordlists.terminal import words_on_a_terminal
from fekr.reading.english import BUNDLED, EVERY
from fekr.reading.markup import unmarked
from fekr.reading.nested import Flat, Node, parse_nested
from fekr.reading.readings import Reading
from fekr.reading.sources import Line, Source, decode_words, read_bytes, read_text

_FILE_NAME = re.compile(r"[^\n,]*\w\.[A-Za-z]{2,4}|(?:[.~]*/|[A-Za-z]:\\)\w[^\n,]*")
_LONGEST_FILE_NAME = 500


def read_list(
    secrets: Source, guesses: Source | None, length: int | None, usual: int | None, option: AnyOption
) -> WordList:
    """Of words of mixed lengths, keeps those of `length`, else of `usual`. Errors point to `option`."""
    if isinstance(secrets, str) and isinstance(guesses, str | None):
        return _remembered(secrets, guesses, length, usual, option).accepted()
    return _read(secrets, guesses, length, usual, option)


@lru_cache(maxsize=2)
def _remembered(
    secrets: str, guesses: str | None, length: int | None, usual: int | None, option: AnyOption
) -> Reading[WordList]:
    """A page sends its list with every request, and a long one is slow to read."""
    told: list[Note] = []
    try:
        with hearing(told.append):
            return Reading(_read(secrets, guesses, length, usual, option), tuple(told))
    except InputError:
        for note in told:  # What was left out may be the cause.
            tell(note)
        raise


def _read(
    secrets: Source, guesses: Source | None, length: int | None, usual: int | None, option: AnyOption
) -> WordList:
    words = _secrets(secrets, length, usual, option)
    option.read(words.length)
    return words if guesses is None else words.allowing(_guesses(guesses, words.length, option))


def _secrets(source: Source, length: int | None, usual: int | None, option: AnyOption) -> WordList:
    if name := _bundled_name(source, length):
        words = bundled(name)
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
    spelled = Spelling.of(text).spelled(text).split()
    # A small letter may have joined its accent, so the lengths are checked again.
    return WordList(tuple(sorted(set(_of_length(spelled, length, option)))))


def _guesses(source: Source, length: int, option: AnyOption) -> Sequence[str]:
    found = bundled(EVERY).secrets if _bundled_name(source, length) else _words_in(source)
    return _of_length(found, length, option) if found else ()


def _bundled_name(source: Source, length: int | None) -> str | None:
    """Where words have seven letters, `english` is a word, and not the name of a list."""
    name = source.strip().lower() if isinstance(source, str) else ""
    return name if name in BUNDLED and len(name) != length else None


def _words_in(source: Source) -> list[str]:
    given = _text_of(source)
    if shown := words_on_a_terminal(given):  # First, since its punctuation would pass for markup.
        return shown
    text = plain_letters(unmarked(given))
    found = _in_a_bare_list(text, isinstance(source, str | Path)) or _in_json(text) or words_in_lines(text)
    words = list(filter(is_a_word, found))
    if skipped := len(found) - len(words):
        notify(
            plural(
                "{count} word with punctuation was left out.",
                "{count} words with punctuation were left out.",
                skipped,
            )
        )
    return words


def _text_of(source: Source) -> str:
    """Text is never opened as a path, since it may have come to a server from anyone."""
    if isinstance(source, Path):
        source = decode_words(read_bytes(source, MAX_WORD_BYTES))
    elif isinstance(source, Set):
        source = sorted(source, key=str)
    elif isinstance(source, str) and len(source) <= _LONGEST_FILE_NAME and _FILE_NAME.fullmatch(source):
        problem = msg(
            "{text} looks like a file's name, but text is taken for the words themselves. "
            "In Python, give a file as a pathlib.Path.",
            text=quoted(source, longest=200),
        )
        raise InputError(problem)
    return read_text(source, MAX_WORD_BYTES)


def _in_a_bare_list(text: str, may_have_a_heading: bool) -> list[str]:
    """Words of one length, in a row or in a column. Fekr writes a list so, and must get it back unchanged."""
    found, rows = text.split(), text.strip().count("\n") + 1
    if not found or not are_alike(found) or not is_a_word("".join(set(text) - set(" \t\n"))):
        return []
    if rows not in (1, len(found)):
        return []  # It may be a table.
    if may_have_a_heading and rows > 2:
        # A sorted list may just start with such a word.
        if HEADING.fullmatch(found[0]) and found != sorted(found, key=str.lower):
            return []
        _tell_of_odd_ends(found)
    return found


def _tell_of_odd_ends(column: Sequence[str]) -> None:
    """The first word may yet be a heading, and the last a total."""
    first, *middle, last = column
    are_small = "".join(middle).islower()
    for word, is_named in ((first, HEADING.fullmatch(first)), (last, False)):
        if is_named or (are_small and not word.islower()):
            notify(msg("{word} was taken for one of the words. If it is none, delete it.", word=quoted(word)))


def _in_json(text: str) -> list[str]:
    """The quoted strings of JSON, or of a list in a program. Bare numbers are ranks or frequencies."""
    words = [word for _, value in parse_nested(text) for word in _strings(value)]
    return [plain_letters(word).strip() for word in words if word.strip() and not FIGURE.fullmatch(word)]


def _strings(node: Node) -> Iterator[str]:
    match node:
        case Line():
            yield node.text
        case Flat():
            yield from (item.text for item in node.items() if node.is_quoted)
        case list():
            yield from (word for item in node for word in _strings(item))
        case dict():
            yield from _in_object(node)


def _in_object(fields: dict[str, Node]) -> Iterator[str]:
    """The words under a key such as `words`; else those of any lists; else the keys, as in `{"ant": 5}`."""
    lists = {key: value for key, value in fields.items() if not isinstance(value, Line)}
    named = [value for key, value in (lists or fields).items() if HEADING.fullmatch(key)]
    words = [word for value in named or lists.values() for word in _strings(value)]
    is_keyed = not words or (not lists and len(fields) > 1 and all(map(FIGURE.fullmatch, words)))
    return iter(fields if is_keyed else words)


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
        "Correct it, or set {option} to {usual} to leave out the other words.",
        usual=usual,
        word=quoted(odd),
        length=len(odd),
        option=option,
    )
    return InputError(problem)
