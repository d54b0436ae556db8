"""Splits a file of levels into boards. Blank lines, titles or lines of dashes stand between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, takewhile
from math import isqrt, prod

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, first_few, msg, plural
from fekr.core.notices import doubt, notify
from fekr.lights import limits
from fekr.lights.notation.boards import formatted_sheets
from fekr.lights.notation.flip import is_flip_id
from fekr.lights.notation.marks import SYMBOLS
from fekr.lights.notation.printed import SETTINGS
from fekr.lights.notation.syntax import Syntax
from fekr.lights.options import SIZE
from fekr.reading.captions import has_word, is_title
from fekr.reading.cells import is_blank, tokens
from fekr.reading.labels import is_ruler
from fekr.reading.packs import bare_title
from fekr.reading.sheets import Sheet, setting_in
from fekr.reading.sources import Line, lines

_SPREADSHEET_ROW = re.compile(r"[,;\t|/].*[,;\t|/]")
_NUMBERED = re.compile(r"#\s*[0-9]{1,9}|[0-9]{1,9}[.):]")
_JSON_LEVEL = re.compile(r'^\{"format":', re.MULTILINE)
_TEXT_ROW = re.compile(r"^[0-9_]+$", re.MULTILINE)
_DASHES = re.compile(r"\s*--+\s*")


def split_levels(text: str, syntax: Syntax) -> list[Sheet]:
    if _JSON_LEVEL.search(text) and _TEXT_ROW.search(text):
        raise InputError(msg("This joins levels in text to levels in JSON. Join only packs of one format."))
    formatted = [level for sheet in formatted_sheets(text) for level in _unstacked(sheet, syntax)]
    sheets = formatted or _drawn_sheets(lines(text), syntax)
    levels = list(islice(sheets, limits.MAX_LEVELS + 1))
    check_limit(len(levels), limits.MAX_LEVELS, msg("levels in a file"))
    return levels


def title_of(sheet: Sheet) -> str:
    return sheet.name or (bare_title(sheet.titles[-1].text) if sheet.titles else "")


def marks_of(sheets: Sequence[Sheet]) -> str:
    """The pack's own marks. They say what a board with only one of them is."""
    used = {mark for sheet in sheets[:1000] for row in sheet.rows[:20] for mark in row.text[:100]}
    return "".join(sorted(mark for mark in used - set(SYMBOLS + "+=/") if not is_blank(mark)))


def _unstacked(sheet: Sheet, syntax: Syntax) -> list[Sheet]:
    """Splits a sheet whose every row is a whole level. Only a known size tells it from one wide board."""
    cells = len(sheet.rows[0].text) if len(sheet.rows) > 1 else 0
    if syntax.shape and cells == prod(syntax.shape):
        return [sheet._replace(rows=[row], titles=()) for row in sheet.rows]
    if not syntax.shape and cells > max(8, len(sheet.rows)) and isqrt(cells) ** 2 == cells:
        doubt(msg("Each row here could be a whole level. If it is, give {size}.", size=SIZE))
    return [sheet]


def _drawn_sheets(text: list[Line], syntax: Syntax) -> Iterator[Sheet]:
    """A setting under a title is that level's own. Any other holds for all the levels after it."""
    facts: list[str] = []
    for titles, rows in _blocks(text, syntax._replace(own_marks=syntax.own_marks + _own_letters(text))):
        shared = list(takewhile(lambda title: setting_in(title.text, SETTINGS), titles))
        facts = [title.text for title in shared] or facts
        yield Sheet(rows, titles[len(shared) :], facts)


def _own_letters(text: list[Line]) -> str:
    """The letters of a pack that is drawn in them, as with Y and N. Its rows would pass for titles."""
    rows = (row for line in text[:1000] if len(row := "".join(tokens(line.text.lower()))) > 1)
    letters = {letter for row in rows if row.isalpha() and not has_word(row) for letter in row}
    is_drawn = any(
        len(a.text) == len(b.text) > 1 and {*a.text.lower(), *b.text.lower()} <= letters | set(" ,")
        for a, b in pairwise(text[:1000])
    )
    return "".join(letters) if is_drawn and len(letters) <= 2 else ""


def _blocks(text: list[Line], syntax: Syntax) -> Iterator[tuple[list[Line], list[Line]]]:
    """The titles and the rows of each level."""
    numbered, dividers = _numbered_titles(text, syntax), set(_dividers(text, syntax))
    titles, rows, symbols = list[Line](), list[Line](), syntax.symbols
    for line, following in pairwise([*text, Line(0, "")]):
        is_gap = is_blank(line.text) or not line.text.strip("= ") or line in dividers
        is_heading = line in numbered or (
            not is_gap and _is_heading(line.text, None if rows else following.text, symbols)
        )
        is_whole = not is_gap and not is_heading and syntax.is_whole_board(line.text)
        if rows and (is_gap or is_heading or is_whole):
            yield titles, rows
            titles, rows = [], []
        if not is_gap:
            (titles if is_heading else rows).append(line)
        if is_whole:
            yield titles, rows
            titles, rows = [], []
    if titles or rows:
        yield titles, rows


def _numbered_titles(text: list[Line], syntax: Syntax) -> set[Line]:
    """Lines such as `#1` and `1.`, which are made of cell symbols, if they are meant as titles.

    They count as titles if all differ, no row comes before the first, and at least one could not be a row.
    """

    def fits_a_neighbour(index: int) -> bool:
        own = text[index].text.strip()
        return any(
            len(own) == len(row.text.strip()) and syntax.could_be_cells(set(own), set(row.text.lower()))
            for row in text[max(index - 1, 0) : index] + text[index + 1 : index + 2]
        )

    found = [index for index, line in enumerate(text) if _NUMBERED.fullmatch(line.text.strip())]
    if all(map(fits_a_neighbour, found)) or len({text[index].text.strip() for index in found}) < len(found):
        return set()
    if any(_is_row(line, syntax) for line in text[: found[0]]):
        return set()
    return {text[index] for index in found}


def _dividers(text: list[Line], syntax: Syntax) -> Iterator[Line]:
    """The lines of dashes that divide levels. Others are unlit rows, or a frame drawn between all rows."""
    for _, group in groupby(text, key=lambda line: is_blank(line.text)):
        run = list(group)
        dashed = [line for line in run if _DASHES.fullmatch(line.text)]
        if not dashed:
            continue
        rows = [line for line in run if not _DASHES.fullmatch(line.text) and _is_row(line, syntax)]
        if any(above.number + 1 == below.number for above, below in pairwise(rows)):
            widths = {sum(map(row.text.lower().count, syntax.symbols)) for row in rows}
            are_cells = syntax.could_be_cells({"-"}, set("".join(row.text for row in rows).lower()))
            yield from (line for line in dashed if not (are_cells and line.text.count("-") in widths))


def _is_row(line: Line, syntax: Syntax) -> bool:
    return not is_blank(line.text) and not _is_heading(line.text, "", syntax.symbols)


def _is_heading(text: str, next_text: str | None, symbols: str) -> bool:
    """Whether a line is a title. `next_text` is the line below, or None in the middle of a board."""
    if not text.lower().strip(symbols + " ,"):
        return False
    letters = [char for char in "".join(tokens(text[:200].lower())) if char.isalpha() and char not in symbols]
    if not letters or is_flip_id(text) or is_ruler(text):
        return False
    if setting_in(text, SETTINGS):
        return True
    if not has_word(text, symbols) and len(text) == len(next_text or text) and text[0] in symbols:
        return False  # A mistyped row, such as `1qqq`.
    # `Room 10` is mostly symbols, but it has words and is not as long as the row under it.
    has_words = len(letters) > 1 and not _SPREADSHEET_ROW.search(text)
    return is_title(text, symbols) or (has_words and next_text is not None and len(text) != len(next_text))


def doubts(block: Sheet) -> Iterator[Message]:
    """For an error message: names the first row that may have been meant as a title or a divider."""
    for row in block.rows:
        if _NUMBERED.fullmatch(row.text.strip()) or _DASHES.fullmatch(row.text):
            yield msg(
                "Line {line} could be a row, and was read as one. "
                "To divide levels, use a blank line or a title with a word in it.",
                line=row.number,
            )
            return


def report_titles(numbers: list[int]) -> None:
    if numbers:
        notify(
            plural(
                "{count} line was taken for a title: line {lines}",
                "{count} lines were taken for titles: lines {lines}",
                len(numbers),
                lines=first_few(numbers),
            )
        )
