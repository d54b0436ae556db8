"""Reads a list of words as people save one: as lines, as a table with other columns, or as JSON."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, plural, quoted
from fekr.core.notices import notify, warn
from fekr.core.options import AnyOption
from fekr.mastermind.limits import MAX_LINE_LENGTH, MAX_WORD_BYTES, MAX_WORDS
from fekr.mastermind.wordlists import Spelling, WordList, bundled, is_a_word, plain_letters
from fekr.reading.captions import report_title
from fekr.reading.english import BUNDLED, EVERY
from fekr.reading.markup import unmarked
from fekr.reading.nested import Flat, Node, parse_nested
from fekr.reading.sources import Line, Source, lines, read_text

_MOST_TITLES = 4
_BETWEEN_WORDS = re.compile(r"""(?:[\s,;|/"`()\[\]{}、。]|(?<!\w)'|'(?!\w)|[:.](?!\S))+""")
_COMMENT = re.compile(r"^\s*(?:#|//|sep=).*|\s#\s.*")
_AFFIX_FLAGS = re.compile(r"(?<=\w)/\w+$", re.MULTILINE)
_FIGURE = re.compile(r"[-*•=+:]+|[-+]?\.?[0-9][0-9.:e%+-]*")  # A row number, a frequency, a bullet or a rule.
_WORDS = re.compile(
    r"words?|word ?list|answers?|solutions?|secrets?|passwords?|lemma|term|کلمه|واژه|(?:ال)?كلمة",
    re.IGNORECASE,
)
"""The name of a column or of a key."""
_CELL_GAP = re.compile(r"[,;\t|]")
_GARBLED = re.compile("[a-zà-ÿ][\u0621-\u0652]|[\u0621-\u0652][a-zà-ÿ]", re.IGNORECASE)
"""Text that is not Unicode is decoded as Arabic, which puts Arabic letters among Latin ones."""


def read_secrets(source: Source, length: int | None, usual: int | None, option: AnyOption) -> WordList:
    """Words of mixed lengths need a `length`, which is the `option`'s to give, or else a `usual` one."""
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
    return WordList(
        tuple(sorted(set(_of_length(spelled, length, option))))
    )  # A small letter may join its accent.


def read_guesses(source: Source, length: int, option: AnyOption) -> Sequence[str]:
    found = bundled(EVERY).secrets if _bundled_name(source, length) else _words_in(source)
    return _of_length(found, length, option) if found else ()


def _bundled_name(source: Source, length: int | None) -> str | None:
    """Among words of seven letters, `english` is one of them."""
    name = source.strip().lower() if isinstance(source, str) else ""
    return name if name in BUNDLED and len(name) != length else None


def _words_in(source: Source) -> list[str]:
    text = unmarked(read_text(source, MAX_WORD_BYTES))
    if not text.isascii() and (garbled := _GARBLED.search(text)):
        line = text.count("\n", 0, garbled.start()) + 1
        warn(msg("Line {line} of the word list looks garbled. Save the list as UTF-8.", line=line))
    text = plain_letters(text)
    found = _in_a_bare_list(text) or _in_json(text) or _in_a_named_column(text) or _on_lines(text)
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


def _in_a_bare_list(text: str) -> list[str]:
    """Words of one length, in a row or in a column. Fekr writes a list so, and must get it back unchanged."""
    found, rows = text.split(), text.strip().count("\n") + 1
    if not found or not _are_alike(found) or not is_a_word("".join(set(text) - set(" \t\n"))):
        return []
    has_figures = rows not in (1, len(found)) and any(map(str.isdecimal, found))
    has_header = rows > 2 and _WORDS.fullmatch(found[0]) and found[0].lower() > found[1].lower()
    return [] if has_figures or has_header else found


def _in_json(text: str) -> list[str]:
    """Or in a list from code. Only quoted text can be told from the numbers that stand beside it."""
    words = [word for _, value in parse_nested(text) for word in _strings(value)]
    return [plain_letters(word).strip() for word in words if word.strip() and not _FIGURE.fullmatch(word)]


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
    """Under a key that names them; else in its lists; else the keys are the words, as in `{"apple": 512}`."""
    lists = {key: value for key, value in fields.items() if not isinstance(value, Line)}
    named = [value for key, value in (lists or fields).items() if _WORDS.fullmatch(key)]
    words = [word for value in named or lists.values() for word in _strings(value)]
    is_keyed = not words or (not lists and len(fields) > 1 and all(map(_FIGURE.fullmatch, words)))
    return iter(fields if is_keyed else words)


def _in_a_named_column(text: str) -> list[str]:
    """The header is among the first lines, under any titles. Among words like it, `answer` is just a word."""
    rows = [line for line in lines(text) if line.text.strip(" \t,;")]
    for at, (header, below) in enumerate(pairwise(rows[: _MOST_TITLES + 1])):
        delimiter = (_CELL_GAP.findall(header.text) or [""])[0]
        names = _cells(header.text, delimiter)
        column = next((index for index, name in enumerate(names) if _WORDS.fullmatch(name)), None)
        if column is None:
            continue
        if delimiter:
            is_a_header = not _are_alike(list(filter(None, [*names, *_cells(below.text, delimiter)])))
        else:
            is_a_header = all(" " in title.text for title in rows[:at])
        if is_a_header:
            for title in rows[: at + 1]:
                report_title(title)
            cells = (_cells(line.text, delimiter)[column : column + 1] for line in rows[at + 1 :])
            return [word for cell in chain.from_iterable(cells) for word in _words_on(cell)]
    return []


def _cells(row: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([row[:MAX_LINE_LENGTH]], delimiter=delimiter)) if delimiter else [row]
    return [cell.strip(' "') for cell in cells]


def _on_lines(text: str) -> list[str]:
    if re.match(r"[0-9]+\n[^0-9]", text):  # A spelling checker's dictionary starts with its size.
        text = _AFFIX_FLAGS.sub("", text.lstrip("0123456789"))
    rows = [(line, words) for line in lines(text) if (words := _words_on(line.text))]
    for line, _ in rows[: (titles := _count_titles(rows))]:
        report_title(line)
    return [word for _, words in rows[titles:] for word in words]


def _words_on(line: str) -> list[str]:
    """Figures are words only where they stand alone, as in a list of numbers."""
    tokens = [line] if line.isalpha() else list(filter(None, _BETWEEN_WORDS.split(_COMMENT.sub("", line))))
    return [token for token in tokens if not _FIGURE.fullmatch(token)] or list(filter(str.isdecimal, tokens))


def _count_titles(rows: Sequence[tuple[Line, list[str]]]) -> int:
    """The first lines are titles if their words are unlike all the rest, or are several above a column."""
    for count in range(min(_MOST_TITLES, (len(rows) - 1) // 2), 0, -1):
        rest = [word for _, words in rows[count:] for word in words]
        unlike = [not _are_alike([*words, rest[0]]) for _, words in rows[:count]]
        (last, words), (below, _) = rows[count - 1 : count + 1]
        stands_apart = all(unlike) or (unlike[0] and below.number > last.number + 1)
        is_a_phrase = unlike[-1] and len(words) > 1 and len(rest) == len(rows) - count
        if is_a_phrase or (stands_apart and _are_alike(rest)):
            return count
    return 0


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
