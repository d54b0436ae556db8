"""Cuts the rows of a drawn grid into cells of one symbol each."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import gcd

from fekr.core.errors import InputError, on_line
from fekr.core.messages import msg, quoted
from fekr.reading.sources import Line

SEPARATORS = ",;\t|"
WRAPPING = "[](){}\"'`"
BLANK = "␣"
"""Stands for a cell that was left empty."""
MINUS_ONE = "−"
"""Stands for the -1 of a list from code. The clean-up of text leaves no such sign."""

_NO_WRAPPING = str.maketrans("", "", WRAPPING)
_ASSIGNMENT = re.compile(r"^\s*(?:\w+\s*=\s*)?(?:(?:np\.|numpy\.)?array)?(?=\(?\[)")
_NEXT_LIST = re.compile(r"[\])}][ ,]*[\[({]")
_DECIMAL = re.compile(r"([0-9])(?:\.0*|(?:\.0*)?e[+-]?0+)")
_SPELLED = dict.fromkeys(["true", "on", "yes", "روشن"], "1")
_SPELLED |= dict.fromkeys(["false", "off", "no", "خاموش"], "0")
_SPELLED |= {"null": BLANK, "none": BLANK, "-1": MINUS_ONE}


def is_blank(text: str) -> bool:
    """Whether a line holds nothing but spacing, brackets and quotes."""
    return not text.strip(SEPARATORS + WRAPPING + " \f\v")


def is_line_art(text: str) -> bool:
    return not text.strip("-+=|: \t") or ("|___" in text and not text.strip("|_ "))


def bare(text: str) -> str:
    """A line with its brackets and quotes removed, and a `/` between lists."""
    if "[" in text or "(" in text or "{" in text:
        text = _NEXT_LIST.sub("/", _ASSIGNMENT.sub("", text))
    return text.translate(_NO_WRAPPING)


def tokens(text: str) -> list[str]:
    """What stands between separators. Among several, `1.0` and `TRUE` are how programs spell a digit."""
    for separator in SEPARATORS:
        text = text.replace(separator, " ")
    found = text.split()
    has_a_long_token = len(found) < len(text) - text.count(" ")
    return list(map(spelled, found)) if len(found) > 1 and has_a_long_token else found


@lru_cache(maxsize=256)
def spelled(token: str) -> str:
    """The one symbol that `1.0`, `TRUE` or `null` stands for. Any other token stays as it is."""
    decimal = _DECIMAL.fullmatch(token.lower())
    return decimal[1] if decimal else _SPELLED.get(token.lower(), token)


def width(text: str) -> int:
    """How many cells a line would have as a row."""
    return len("".join(tokens(bare(text))))


def rows_on_one_line(text: str) -> list[str]:
    """The strongest separator divides rows, unless it stands between single cells: `00|11`, not `0|0`."""
    text = bare(text).removesuffix("/")
    for separator in "/|;,\t ":
        if separator in text and len(parts := [part for part in text.split(separator) if part.strip()]) > 1:
            if separator == "/" or any(len("".join(map(spelled, tokens(part)))) > 1 for part in parts):
                return parts
            break
    return [text]


def cut(rows: Sequence[Line]) -> list[str]:
    """For rows that write every cell."""
    _check_no_gaps(rows)
    return list(map(_cells, rows))


def cut_with_blanks(rows: Sequence[Line], columns: Sequence[int] = ()) -> list[str]:
    """For rows that leave some cells empty: between separators, or under `columns`, or in line with others.

    >>> cut_with_blanks([Line(1, "  1 ?"), Line(2, "1 2"), Line(3, "?   ?")])
    ['␣1?', '12␣', '?␣?']
    """
    if any(len(_fields(row.text)) > 1 for row in rows):
        return [
            _cells(Line(row.number, " ".join(field or BLANK for field in _fields(row.text)) or row.text))
            for row in rows
        ]
    texts = [row.text.strip()[1:-1] if row.text.count("|") == 2 and not columns else row.text for row in rows]
    taken = {at for text in texts for at, symbol in enumerate(text) if symbol not in " |"}
    if taken and not taken <= set(columns):
        first = min(taken)
        stride = gcd(*(at - first for at in taken))
        is_padded = stride == 1 and len(set(map(len, texts))) == 1  # Then the edges are cells too.
        columns = range(len(texts[0])) if is_padded else range(first, max(taken) + 1, stride or 1)
    return ["".join(text[at : at + 1].strip() or BLANK for at in columns) for text in texts]


def has_empty_boxes(rows: Sequence[Line]) -> bool:
    """Whether blanks are surely cells: `| |`, or a row of spaces that is as long as all the others."""
    filled = [row.text for row in rows if row.text]
    is_padded = len(set(map(len, filled))) == 1 and any(not text.strip(" ") for text in filled)
    return is_padded or any(re.search(r"\| +\|", text) for text in filled)


def _fields(text: str) -> list[str]:
    """A row as a spreadsheet would divide it, empty cells included."""
    separator = next((separator for separator in SEPARATORS if separator in text), None)
    if separator is None:
        return []
    unframed = text.strip().strip("|") if separator == "|" else text
    return [field.strip() for field in unframed.split(separator)]


def _check_no_gaps(rows: Sequence[Line]) -> None:
    """Refuses an empty cell, as in `1,,0`, unless it is in a margin that all the rows share."""
    margin = None
    for row in rows:
        shape = "".join(["#" if field else " " for field in _fields(row.text)]).rstrip()
        indent = shape.find("#")
        if shape and (" " in shape.strip() or margin not in (None, indent)):
            raise InputError(on_line(row.number, msg("A cell between two separators is empty.")))
        margin = indent if shape else margin


def _cells(row: Line) -> str:
    found = tokens(row.text)
    cells = "".join(found)
    if len(cells) > len(found) > 1:
        wide = quoted(next(token for token in found if len(token) > 1))
        problem = msg("{text} is not one cell. Separate every cell of a row, or none.", text=wide)
        raise InputError(on_line(row.number, problem))
    return cells
