"""Tells a grid's captions, the lines above and below it, from its rows.

A line that may be a row is kept. If it is mistyped, the user then gets an error, and not a smaller grid.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, filterfalse
from string import ascii_lowercase

from fekr.core.messages import msg, quoted
from fekr.core.notices import warn
from fekr.reading.cells import SEPARATORS, bare, is_line_art, spelled, tokens, width
from fekr.reading.labels import is_ruler
from fekr.reading.sources import Line

_LOOKED_AT = 200
"""Characters at the start of a line."""
_NEAR_AN_END = 200
"""Lines at the top and at the bottom, among which captions are looked for."""
_NO_WORDS = {"row", *accumulate(ascii_lowercase)}  # Labels: `row`, and the columns `abc`, `abcd`, ...
_LETTERS = re.compile(r"[^\W\d_]{3,}")


def has_word(text: str, symbols: str = "") -> bool:
    """Whether there is a run of three different letters that cannot be cells: `Map 1`, and not `YNNY`."""
    runs = (
        run
        for run in _LETTERS.findall(bare(text[:_LOOKED_AT]).lower())
        if spelled(run) == run and run not in _NO_WORDS
    )
    return any(len(set(run)) > 2 and not set(run) <= set(symbols) for run in runs)


def is_title(text: str, symbols: str) -> bool:
    """Only a line that is not mostly symbols is a title; any other is a row, perhaps a mistyped one."""
    found = tokens(bare(text[: 10 * _LOOKED_AT])[:_LOOKED_AT].lower().replace("/", " "))
    # In a spreadsheet, a bad cell counts once however long it is: `0,NaN,1` is a row.
    cells = sum(len(token) == 1 and token in symbols for token in found)
    if 2 * cells > len(found) > 2 and any(separator in text for separator in SEPARATORS):
        return False
    content = "".join(found).strip("+=")
    if len(content) > 1 and len(set(content)) == 1:
        return False  # One mark over and over, such as `xxx`, is a row in some other alphabet.
    return 2 * sum(char in symbols + "+=" for char in content) < len(content) and not is_line_art(text)


def without_captions(text: Sequence[Line], symbols: str) -> list[Line]:
    """Drops the captions, with a warning. A text in which no line looks like a row is returned whole."""
    if len(text) > 2 * _NEAR_AN_END:  # The middle of a large grid need not be looked at.
        ends = without_captions([*text[:_NEAR_AN_END], *text[-_NEAR_AN_END:]], symbols)
        return [line for line in text if ends[0].number <= line.number <= ends[-1].number]
    wordless = [index for index, line in enumerate(text) if not has_word(line.text, symbols)]
    rows = wordless or [index for index, line in enumerate(text) if not is_title(line.text, symbols)]
    if not rows:
        return list(text)
    rows = [index for index in rows if not is_line_art(text[index].text)] or rows
    model = text[rows[len(rows) // 2]].text.partition("/")[0]
    last_row = next((at for at in reversed(rows) if width(text[at].text) >= width(model)), rows[-1])

    def is_caption(index: int) -> bool:
        return _is_caption(text[index].text, model, symbols)

    first = next(filterfalse(is_caption, range(last_row)), last_row)
    end = next(
        (at for at in range(last_row + 1, len(text)) if has_word(text[at].text, symbols) and is_caption(at)),
        len(text),
    )
    for title in text[:first]:
        report_title(title)
    report_ignored(text[end:])
    return list(text[first:end])


def report_title(line: Line) -> None:
    warn(msg("Line {line} was taken for a title: {title}", line=line.number, title=quoted(line.text.strip())))


def report_header(line: Line) -> None:
    names = quoted(line.text.strip())
    warn(msg("Line {line} was read as the header of a table: {names}", line=line.number, names=names))


def report_ignored(text: Sequence[Line]) -> None:
    if text:
        warn(msg("The text from line {line} on comes after the end, and was left out.", line=text[0].number))


def _is_caption(text: str, model: str, symbols: str) -> bool:
    """Judges a line by comparing it with `model`, a row from the middle of the grid.

    A line with a word in it is a caption unless it has the shape of a row. One with no word is a caption only
    if it has marks that the grid does not use, and is of another width or shares no symbol with the grid.
    """
    cells, model_cells = (bare(each[:_LOOKED_AT]).lower().strip(SEPARATORS + " ") for each in (text, model))
    starts_as_a_row = bool(cells) and cells[0] in symbols + model_cells and not cells[0].isalpha()
    is_as_wide = width(text) == width(model)
    if has_word(text, symbols):
        is_a_row = is_as_wide and starts_as_a_row and len(tokens(cells)) == len(tokens(model_cells))
        is_a_phrase = " " in cells and cells.removeprefix("# ")[0].isalpha() and not is_as_wide
        ends_as_a_row = len(tokens(model_cells)) > 1 and _ends_in_cells(
            cells, len(tokens(model_cells)), symbols
        )
        return not is_a_row and not ends_as_a_row and (is_title(text, symbols) or is_a_phrase)
    usual = set(symbols + SEPARATORS + " ")
    is_foreign = set(model_cells) <= usual and usual.isdisjoint(cells) and any(map(str.isalpha, cells))
    is_a_row = starts_as_a_row or set(cells) <= usual | set(model_cells) or (is_as_wide and not is_foreign)
    return not is_a_row and is_title(text, symbols) and not is_ruler(text)


def _ends_in_cells(text: str, count: int, symbols: str) -> bool:
    """Whether the line ends in all but one of a row's `count` cells, as `top 0 1 1` and `NaN,1,0` do."""
    last = tokens(text)[-max(2, count - 1) :]
    return all(len(token) == 1 and token in symbols for token in last)
