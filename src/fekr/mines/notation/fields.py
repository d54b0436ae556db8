"""Reads whole fields, where every mine is known. Each form is one small reader in `_FORMS`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import dropwhile, groupby, pairwise
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from fekr.core.errors import InputError, at_line, counted_from_zero, on_line
from fekr.core.messages import msg
from fekr.core.notices import warn
from fekr.core.text import MAX_TEXT_BYTES
from fekr.core.values import Size
from fekr.mines.cells import EMPTY, MINE
from fekr.mines.limits import MAX_CHARACTERS
from fekr.mines.notation.field_marks import EMPTIES, MINES, SURE_MINES, drawn_field, is_bare, is_numbered
from fekr.mines.notation.formats import check_start, is_game_id, looks_like_mbf, read_game_id, read_mbf
from fekr.mines.notation.moves import read_cell
from fekr.mines.notation.pasted import (
    ALPHABET,
    PADDING,
    SETTINGS,
    SIZE_LINE,
    Pasted,
    check_promise,
    pasted_text,
    promised_size,
    sheets_of,
)
from fekr.mines.rules import Field, check_size
from fekr.reading.captions import has_word, is_title, report_ignored, report_title
from fekr.reading.cells import is_blank, tokens
from fekr.reading.grid import NO_GRID
from fekr.reading.readings import Reading
from fekr.reading.sheets import Sheet, settings_and_rows
from fekr.reading.sources import Line, read_bytes
from fekr.reading.tatham import read_save_file

FieldSource: TypeAlias = Pasted | Field
Dialect: TypeAlias = Literal["plain", "uva", "exercism"]

_SPACED_ROW = re.compile(r"""([ *1-8]*)|[\s\[(]*(["'|])([ *1-8]+)\2[\s,\])]*""")
_FRAME_EDGE = re.compile(r"\s*(?:\+[-=]+\+|[\[\]])\s*")
_FIELD_HEADING = re.compile(r"\s*Field #[0-9]+:\s*")


class WrittenFields(NamedTuple):
    """The fields of a text, and the way that it wrote them."""

    fields: list[Field]
    dialect: Dialect = "plain"

    def only(self) -> Field:
        if len(self.fields) > 1:
            raise InputError(msg("This holds {fields} fields. Give one at a time.", fields=len(self.fields)))
        if not (self.fields and self.fields[0].rows and self.fields[0].rows[0]):
            raise InputError(NO_GRID)
        return self.fields[0]


def read_field(source: FieldSource, *, start: str | Sequence[int] | None = None) -> Field:
    """One field to play on. `start` replaces the first click that the text brings."""
    field = read_fields(source, MAX_CHARACTERS).only()
    check_size(field.size)
    with counted_from_zero(start):
        return _starting_at(field, field.start if start is None else start)


def read_fields(source: FieldSource, longest: int = MAX_TEXT_BYTES, mines: str = MINES) -> WrittenFields:
    """`mines` are the marks that may be one."""
    if isinstance(source, Field):
        return WrittenFields([replace(source, rows=read_fields(source.rows, longest).only().rows)])
    data = read_bytes(source) if isinstance(source, Path) else source
    named_mbf = isinstance(source, Path) and source.suffix.lower() == ".mbf"
    if isinstance(data, bytes) and (named_mbf or looks_like_mbf(data)):
        return WrittenFields([read_mbf(data)])
    text = pasted_text(data, longest)
    if saved := read_save_file(text, "Mines"):
        return WrittenFields([read_game_id(saved.id)])
    written = [_on_sheet(sheet, mines) for sheet in sheets_of(text)]
    return WrittenFields([field for each in written for field in each.fields], written[0].dialect)


def whole_fields(text: str) -> WrittenFields | None:
    """The fields in a text that was given as a position: game IDs, or mines that all its numbers fit."""
    if any(is_game_id(line.strip(PADDING)) for line in text[:10_000].split("\n")):
        return read_fields(text)
    if not any(mine in text for mine in SURE_MINES):
        return None
    try:
        return Reading.of(lambda: read_fields(text, mines=SURE_MINES)).accepted()
    except InputError:
        below_a_header = text.split("\n")[1:] or [text]
        if any(re.search("[1-8?F]", line) for line in below_a_header if not has_word(line)):
            return None
        raise  # With no clue, it is no position either.


def _on_sheet(written: Sheet, mines: str) -> WrittenFields:
    settings, rows = settings_and_rows(written, SETTINGS)
    text = _from_first_row(rows)
    found = next(filter(None, (read(text, mines) for read in _FORMS)))
    started = [_starting_at(field, field.start or settings.get("start")) for field in found.fields]
    return found._replace(fields=started)


def _starting_at(field: Field, click: str | Sequence[int] | None) -> Field:
    if click is None:
        return field
    check_start(field, cell := read_cell(click))
    return replace(field, start=cell)


def _from_first_row(text: list[Line]) -> list[Line]:
    """Without the empty lines and the titles above the first row, header or game ID."""
    body = list(dropwhile(lambda line: not line.text or _is_a_title(line.text), text))
    if not is_bare(body):
        body = list(dropwhile(lambda line: is_blank(line.text) or _is_a_title(line.text), body))
    for title in text[: len(text) - len(body)] if body else ():
        if not is_blank(title.text):
            report_title(title)
    return body or text


def _is_a_title(line: str) -> bool:
    is_worded = has_word(line, ALPHABET.usual) or (
        re.fullmatch(r"[A-Za-z]:?", line) and line.lower() not in MINES + EMPTIES
    )
    return bool(is_worded) and is_title(line, ALPHABET.usual) and not _starts_a_form(line.strip(PADDING))


def _starts_a_form(line: str) -> bool:
    return is_game_id(line) or bool(_FIELD_HEADING.fullmatch(line))


def _nothing(text: list[Line], mines: str) -> WrittenFields | None:
    """The empty inputs of UVa, `0 0`, and of Exercism: no rows, or a row with no cells."""
    filled = [line.text.split() for line in text if line.text]
    if filled not in ([], [["0", "0"]]):
        return None
    warn(msg("The text has no cells."))
    return WrittenFields([], "uva") if filled else WrittenFields([Field(("",) * len(text))], "exercism")


def _game_ids(text: list[Line], mines: str) -> WrittenFields | None:
    ids = [Line(line.number, line.text.strip(PADDING)) for line in text if not is_blank(line.text)]
    if not (ids and is_game_id(ids[0].text)):
        return None
    fields = []
    for number, line in ids:
        with at_line(number) if len(ids) > 1 else nullcontext():
            fields.append(read_game_id(line))
    return WrittenFields(fields)


def _uva_input(text: list[Line], mines: str) -> WrittenFields | None:
    """UVa problem 10189: each field is under its size. In a field of two columns, `1 1` may be a row."""
    is_a_row = (
        len(text) > 1
        and all(len(tokens(line.text)) == 2 for line in text)
        and any(MINE in line.text and is_numbered([line]) for line in text)
    )
    if not text or not promised_size(text[0].text) or is_a_row:
        return None
    return WrittenFields(list(_uva_fields(text, mines)), "uva")


def _uva_output(text: list[Line], mines: str) -> WrittenFields | None:
    if not (text and _FIELD_HEADING.fullmatch(text[0].text)):
        return None
    runs = groupby(text, lambda line: bool(_FIELD_HEADING.fullmatch(line.text)))
    return WrittenFields(
        [drawn_field(list(rows), mines) for is_heading, rows in runs if not is_heading], "uva"
    )


def _exercism(text: list[Line], mines: str) -> WrittenFields | None:
    """Every space is a cell. The rows may be quoted, in a list, or in a frame."""
    rows = []
    for line in text:
        if found := _SPACED_ROW.fullmatch(line.text):
            rows.append(Line(line.number, (found[3] or found[1]).replace(" ", EMPTY)))
        elif not _FRAME_EDGE.fullmatch(line.text):
            return None
    if not any(EMPTY in row.text for row in rows):
        return None
    gaps = [row.number for before, row in pairwise(rows) if before.text and not row.text]
    filled = [row for row in rows if row.text]
    if 0 < sum(number < filled[-1].number for number in gaps) < len(filled) - 1:
        problem = msg("This line is empty. Where spaces are cells, a row with no mines is a row of spaces.")
        raise InputError(on_line(gaps[0], problem))
    try:
        return WrittenFields([drawn_field(filled, mines)], "exercism")
    except InputError:
        if is_numbered(filled):
            return None  # The spaces only stand between the cells.
        raise


def _drawn(text: list[Line], mines: str) -> WrittenFields:
    return WrittenFields([drawn_field(text, mines)])


_FORMS = (_nothing, _game_ids, _uva_input, _uva_output, _exercism, _drawn)


def _uva_fields(text: Sequence[Line], mines: str) -> Iterator[Field]:
    filled = [line for line in text if not is_blank(line.text)]
    headers = [(index, size) for index, line in enumerate(filled) if (size := promised_size(line.text))]
    ends = [index for index, _ in headers[1:]] + [len(filled)]
    for (index, size), end in zip(headers, ends, strict=True):
        body = filled[index + 1 : end]
        last = _closing_line(body, size)
        if not body[:last]:
            check_promise(filled[index], size, (0, 0))
        field = drawn_field(body[:last], mines)
        check_promise(filled[index], size, field.size)
        yield field
        if last is not None:
            report_ignored(filled[index + last + 2 :])
            return


def _closing_line(body: Sequence[Line], size: Size) -> int | None:
    """Where `0 0` ends the input. Within a field that writes its empty cells as zeros, it is a row."""
    has_dots = any(EMPTY in line.text for line in body)
    for index, line in enumerate(body):
        if (has_dots or index >= size[0]) and SIZE_LINE.fullmatch(line.text.strip(PADDING)):
            return index
    return None
