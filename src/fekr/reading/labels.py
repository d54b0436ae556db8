"""Takes the numbers or letters of rows and columns off a grid, where they cannot be cells.

>>> drawn = [Line(1, "   a b c"), Line(2, "1 |x . x"), Line(3, "2 |. . x")]
>>> [row.text for row in without_labels(drawn, highest=1).rows]
['  |x . x', '  |. . x']
"""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fekr.core.messages import msg
from fekr.core.notices import doubt, notify
from fekr.reading.cells import bare, is_line_art, tokens, width
from fekr.reading.sources import Line

Ruler: TypeAlias = Sequence[re.Match[str]]
"""The labels of the columns, each where it stands in its line."""

_ROW_LABEL = re.compile(
    r"""[\s|"]*(?:r(?:ow)? ?(?=[0-9]))?\[?(?P<label>[0-9]{1,4}|[a-z])"?(?P<gap>\.\s+|\s*[|:)\]>,;]|\s+|$)""",
    re.IGNORECASE,
)
_RULER_MARK = re.compile(r"[0-9]+|[A-Za-z]")
_LONGEST_RULER = 20_000
_MANY = 4
"""So many cells in a row seldom count up by chance."""


class Unlabelled(NamedTuple):
    rows: list[Line]
    """With spaces for the labels, so that every cell stays in its place."""
    columns: Sequence[int] = ()
    """Where the label of each column stood in its line."""


def without_labels(text: Sequence[Line], highest: int) -> Unlabelled:
    """`highest` is the largest digit that a cell in a corner of the grid can hold."""
    drawn = [line for line in text if not is_line_art(line.text)]
    if len(drawn) > 2 and re.match(r"\s+[aA]", drawn[-1].text) and is_ruler(drawn[-1].text):
        drawn = [drawn[-1], *drawn[is_ruler(drawn[0].text) : -1]]  # As on a chessboard.
    for height in (1, 2, 0):  # The lines that the column labels take.
        ruler, below = _ruler(drawn[:height]), drawn[height:]
        if not below or (height and not ruler):
            continue
        if ruler and below[-1].text[:1].isspace() and below[-1].text.rstrip() == ruler[0].string.rstrip():
            below = below[:-1] or below  # The column labels are repeated under the grid.
        rows = _without_row_labels(below, ruler, highest)
        if not rows and ruler and _is_ruler_alone(drawn[height - 1], ruler, below, highest):
            rows = sorted([*below, *(line for line in text if is_line_art(line.text))])
        if rows:
            could_be_cells = bool(ruler) and ruler[0][0].isdecimal() and _highest(ruler) <= highest
            (doubt if could_be_cells else notify)(msg("The labels of the rows or the columns were left out."))
            return Unlabelled(rows, [mark.end() - 1 for mark in ruler])
    return Unlabelled(list(text))


def is_ruler(text: str) -> bool:
    return len(_ruler([Line(0, text)])) > 1


def _ruler(lines: Sequence[Line]) -> Ruler:
    """The column labels on one line, or on two if the upper has the tens. Empty if they are no labels."""
    if not lines or len(lines[-1].text) > _LONGEST_RULER:
        return []
    *tens, text = (line.text for line in lines)
    for pattern in (_RULER_MARK, re.compile(r"\w")):
        marks = list(pattern.finditer(text))
        for ruler in (marks, marks[1:]):  # The first may be in the corner.
            corner, rest = text[: (start := ruler[0].start() if ruler else 0)], text[start:].replace("+", " ")
            is_corner = len(tokens(bare(corner))) < 2 and not re.search("[1-9]", corner)
            is_clean = is_corner and width(rest) == sum(len(mark[0]) for mark in ruler)
            if is_clean and _counts_up([mark[0] for mark in ruler]) and _are_tens(tens, ruler):
                return ruler
    return []


def _are_tens(above: Sequence[str], ruler: Ruler) -> bool:
    first = _value(ruler[0][0])
    tens = "".join(str(number // 10 % 10) for number in range(10, first + len(ruler)))
    return not above or (bool(tens) and "".join(above[0].split()).lstrip("0") == tens)


def _is_ruler_alone(line: Line, ruler: Ruler, rows: Sequence[Line], highest: int) -> bool:
    """Whether a line labels the columns of rows that have no labels. `0 1 2` could be a row of cells."""
    if len(ruler) != width(rows[0].text) or len(ruler) != len(tokens(line.text)):
        return False
    if ruler[0][0].isalpha():
        return len(ruler) > 2 or not re.search("[A-Za-z]", rows[0].text)
    is_set_apart = len(ruler) >= _MANY or not re.search("[0-9]", "".join(row.text for row in rows))
    if len(ruler) >= _MANY and _highest(ruler) <= highest:
        doubt(msg("Line {line} could be the labels of the columns, and was read as a row.", line=line.number))
    return is_set_apart and _highest(ruler) > highest


def _without_row_labels(rows: Sequence[Line], ruler: Ruler, highest: int) -> list[Line] | None:
    """None unless every row starts with a label, and the labels count up or down."""
    found = [label for row in rows if (label := _ROW_LABEL.match(row.text))]
    names = [label["label"] for label in found]
    if len(found) < len(rows) or not (_counts_up(names) or _counts_up(names[::-1])):
        return None
    ends = [label.end() - label["gap"].endswith("|") for label in found]  # A bar is a cell's wall.
    texts = [" " * end + label.string[end:] for end, label in zip(ends, found, strict=True)]
    if ruler and all(width(text) > len(ruler) for text in texts):  # The labels may stand on both sides.
        texts = [text.rstrip(" |").removesuffix(name) for text, name in zip(texts, names, strict=True)]
    if ruler and max(map(width, texts)) < len(ruler) and _is_under_a_column(found[0], ruler):
        return None
    if not (_fit_under(texts, ruler, highest) if ruler else _are_set_apart(found, texts, highest)):
        return None
    return [Line(row.number, text) for row, text in zip(rows, texts, strict=True)]


def _is_under_a_column(label: re.Match[str], ruler: Ruler) -> bool:
    """Whether a row's label is really its first cell. A 0 above the label 1 is a corner, and no column."""
    return label.end("label") > ruler[0].start() and (ruler[0][0], label["label"]) != ("0", "1")


def _fit_under(texts: Sequence[str], ruler: Ruler, highest: int) -> bool:
    """Whether the rows fit under the ruler. If its corner is filled too, small labels may all be cells."""
    has_a_corner = len(tokens(ruler[0].string)) == 1 + len(tokens(texts[0]))
    could_be_cells = has_a_corner and ruler[0][0].isdecimal() and _highest(ruler) <= max(highest, 2)
    return 0 < max(map(width, texts)) <= len(ruler) and not could_be_cells


def _are_set_apart(labels: Sequence[re.Match[str]], texts: Sequence[str], highest: int) -> bool:
    """Whether the first column is labels: it has a separator of its own, or what no cell could hold."""
    if len(labels) < 2 or not all(map(width, texts)):
        return False
    gap, cells = labels[0]["gap"], texts[0].strip().removeprefix("|").strip()
    if len(tokens(cells)) == 1:
        return width(cells) > 1 or gap.strip() in (":", ")")
    if gap.strip() and gap.strip() not in cells:
        return True
    is_further = gap.isspace() and len(gap) > 1 and "  " not in cells and len(labels) > 2
    is_no_cell = labels[0]["label"].isalpha() or (len(labels) >= _MANY and len(labels) - 1 > highest)
    return is_further or is_no_cell


def _counts_up(names: Sequence[str]) -> bool:
    """From 0, 1 or A. A narrow label may show only its last digit."""
    if not names or len({name.isalpha() for name in names}) > 1 or _value(names[0]) > 1:
        return False
    return all(_value(name) in (at, at % 10) for at, name in enumerate(names, start=_value(names[0])))


def _highest(ruler: Ruler) -> int:
    return max(_value(mark[0]) for mark in ruler)


def _value(name: str) -> int:
    return int(name[:9]) if name.isdecimal() else abs(ord(name.lower()[0]) - ord("a")) + 1
