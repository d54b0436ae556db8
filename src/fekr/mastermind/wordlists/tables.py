"""Finds the words of a list in lines or in a table, without its titles, other columns and totals."""

import csv
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fekr.core.messages import msg, quoted
from fekr.core.notices import doubt
from fekr.mastermind.limits import MAX_LINE_LENGTH
from fekr.reading.captions import report_ignored, report_title
from fekr.reading.sources import Line, lines

HEADING = re.compile(
    "words?|word ?list|answers?|solutions?|secrets?|passwords?|lemma|term"
    "|کلمه|کلمات|واژه|(?:ال)?كلمة|(?:ال)?كلمات|wort|wörter|mots?|palabras?|palavras?|parol[ae]|woord(?:en)?"
    "|ord|sana|słowo|slovo|szó|kelime|sözcük|слов[оа]|λέξη|מילה|单词|単語|단어",
    re.IGNORECASE,
)
"""The name of a column of words, or of their key in JSON."""
FIGURE = re.compile(r"[-*•=+:]+|[-+]?\.?[0-9][0-9.:e%+-]*")
"""A row number, a frequency, a bullet or a rule."""

_MOST_TITLES = 4
_BETWEEN_WORDS = re.compile(r"""(?:[\s,;|/"`()\[\]{}、。]|(?<!\w)'|'(?!\w)|[:.](?!\S))+""")
_BETWEEN_CELLS = re.compile(r"[,;\t|]")
_COMMENT = re.compile(r"^\s*(?:#|//|sep=).*|\s#\s.*")
_AFFIX_FLAGS = re.compile(r"(?<=\w)/\w+$", re.MULTILINE)
_TOTAL = re.compile(
    r"\W*+(?:(?:grand |sub)?total[es]?|sum(?:me|a)?|somme|average|mean|count|gesamt|ergebnis|totaal|razem"
    r"|toplam|итого?|всего|сумма|جمع(?: [کك]ل)?|(?:ال)?مجموع|الإجمالي)\W++[0-9]",
    re.IGNORECASE,
)
"""A row that a spreadsheet adds under a table. Without its figure, `total` is a word like any other."""


class _Row(NamedTuple):
    line: Line
    words: list[str]


def words_in_lines(text: str) -> list[str]:
    if re.match(r"[0-9]+\n[^0-9]", text):  # A spelling checker's dictionary starts with its size.
        text = _AFFIX_FLAGS.sub("", text.lstrip("0123456789"))
    filled = _without_totals([line for line in lines(text) if line.text.strip(" \t,;")])
    return _in_a_named_column(filled) or _under_any_titles(filled)


def are_alike(words: Sequence[str]) -> bool:
    return len(set(map(len, words))) == 1


def _without_totals(text: list[Line]) -> list[Line]:
    end = len(text)
    while end > 1 and _TOTAL.match(text[end - 1].text):
        end -= 1
    report_ignored(text[end:])
    return text[:end]


def _in_a_named_column(text: Sequence[Line]) -> list[str]:
    """The header is among the first lines, under any titles. Among words like it, `answer` is just a word."""
    for at, (header, below) in enumerate(pairwise(text[: _MOST_TITLES + 1])):
        delimiter = _delimiter(header)
        names = _cells(header, delimiter)
        column = next((index for index, name in enumerate(names) if HEADING.fullmatch(name)), None)
        if column is None:
            continue
        if delimiter:
            is_a_header = not are_alike(list(filter(None, [*names, *_cells(below, delimiter)])))
        else:
            is_a_header = all(" " in title.text for title in text[:at])
        if is_a_header:
            for title in text[: at + 1]:
                report_title(title)
            return _in_column(text[at + 1 :], delimiter, column)
    return []


def _under_any_titles(text: Sequence[Line]) -> list[str]:
    """Columns under headings hold different things. With no headings, they may all be one list."""
    rows = [_Row(line, words) for line in text if (words := _words_on(line.text))]
    count = _count_titles(rows)
    titles, body = [row.line for row in rows[:count]], [row.line for row in rows[count:]]
    for title in titles:
        report_title(title)
    delimiter = (_delimiter(body[0]) or " ") if body else ""
    if len(columns := _columns_of_words(body, delimiter)) > 1:
        headings = _cells(titles[-1], delimiter) if titles and delimiter != " " else []
        if len(headings) == len(_cells(body[0], delimiter)):
            doubt(
                msg(
                    "The words were taken from the column {heading}. To choose another, head it 'word'.",
                    heading=quoted(headings[columns[0]]),
                )
            )
            return _in_column(body, delimiter, columns[0])
        doubt(msg("The words of every column were taken. To choose one column, head it 'word'."))
    return [word for row in rows[count:] for word in row.words]


def _count_titles(rows: Sequence[_Row]) -> int:
    """The first lines are titles if they are unlike all the rest: in their words, or in having no figure."""
    for count in range(min(_MOST_TITLES, (len(rows) - 1) // 2), 0, -1):
        titles, body = rows[:count], rows[count:]
        words = [word for row in body for word in row.words]
        unlike = [not are_alike([*title.words, words[0]]) for title in titles]
        has_a_gap = body[0].line.number > titles[-1].line.number + 1
        stands_apart = are_alike(words) and (all(unlike) or (unlike[0] and has_a_gap))
        are_several = len(titles[-1].words) > 1
        is_a_phrase = are_several and unlike[-1] and len(words) == len(body)
        heads_figures = are_several and not any(map(_has_a_figure, titles)) and all(map(_has_a_figure, body))
        if stands_apart or is_a_phrase or heads_figures:
            return count
    return 0


def _has_a_figure(row: _Row) -> bool:
    return bool(re.search(r"\b[0-9]", row.line.text))


def _columns_of_words(text: Sequence[Line], delimiter: str) -> list[int]:
    """There are none unless the lines make a table, with as many cells in each."""
    if len(text) < 2 or len(first := _cells(text[0], delimiter)) < 2:
        return []
    if any(len(_cells(line, delimiter)) != len(first) for line in text):
        return []
    return [column for column, cell in enumerate(first) if not all(map(str.isdecimal, _words_on(cell)))]


def _in_column(text: Sequence[Line], delimiter: str, column: int) -> list[str]:
    cells = (cell for line in text for cell in _cells(line, delimiter)[column : column + 1])
    return [word for cell in cells for word in _words_on(cell)]


def _delimiter(line: Line) -> str:
    """The first one, or nothing."""
    found = _BETWEEN_CELLS.search(line.text)
    return found[0] if found else ""


def _cells(line: Line, delimiter: str) -> list[str]:
    row = line.text[:MAX_LINE_LENGTH]
    cells = next(csv.reader([row], delimiter=delimiter, skipinitialspace=True)) if delimiter else [line.text]
    return [cell.strip(' "') for cell in cells]


def _words_on(line: str) -> list[str]:
    """Figures are words only where they stand alone, as in a list of numbers."""
    tokens = [line] if line.isalpha() else list(filter(None, _BETWEEN_WORDS.split(_COMMENT.sub("", line))))
    return [token for token in tokens if not FIGURE.fullmatch(token)] or list(filter(str.isdecimal, tokens))
