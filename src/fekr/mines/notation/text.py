"""Reads fields, positions, cells and moves, over the shared clean-up of text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from fekr.core.errors import InputError, check_limit, on_line
from fekr.core.messages import msg, quoted
from fekr.core.notices import warn
from fekr.core.text import MAX_TEXT_BYTES
from fekr.core.values import Size, size_text
from fekr.mines.cells import EMPTY, FLAG, HIDDEN
from fekr.mines.limits import MAX_CHARACTERS, MAX_NUMBERED_CELLS
from fekr.mines.notation.formats import check_start, is_game_id, looks_like_mbf, read_game_id, read_mbf
from fekr.mines.notation.moves import read_cell
from fekr.mines.options import TRUST_FLAGS, read_total
from fekr.mines.rules import Field, Position, check_size
from fekr.reading.grid import grid_from_lines, is_blank, is_title
from fekr.reading.sources import MAX_LINES, Line, Source, decode, lines, read_bytes, read_text, report_title

FieldSource: TypeAlias = Source | bytes | Field
PositionSource: TypeAlias = Source | bytes | Position
Dialect: TypeAlias = Literal["plain", "uva", "exercism"]

_FIELD_SYMBOLS = "*.0"
_POSITION_SYMBOLS = "012345678?h#f."
_ANY_CELL = _POSITION_SYMBOLS + "*9"
_PADDING = " \t,;\"'"
_SIZE_LINE = re.compile(r"([0-9]{1,9})[\s,;|x\"']+([0-9]{1,9})")
_MINE_FILE_HEADER = re.compile(r"([0-9]{1,9})\s*x\s*([0-9]{1,9})\s*x\s*([0-9]{1,9})")
_WRITTEN_POSITION = re.compile(r"[0-8?F/\n]+")
_SPACED_ROW = re.compile(r"""([ *]*)|[\s\[(]*(["'|])([ *]+)\2[\s,\])]*""")
_FRAME_EDGE = re.compile(r"\s*(?:\+[-=]+\+|[\[\]])\s*")
_QUOTED_ROW = re.compile(r"""["']([-+|* ]+)["']""")
_EMPTIED_LIST = re.compile(r"\s*(?:\w+\s*=\s*)?[\[(][\s,]*[\])][\s,;]*")


class WrittenFields(NamedTuple):
    """The fields of a text, and the way that it wrote them."""

    fields: list[Field]
    dialect: Dialect = "plain"

    def only(self) -> Field:
        if len(self.fields) > 1:
            raise InputError(msg("This holds {fields} fields. Give one at a time.", fields=len(self.fields)))
        return self.fields[0]


def read_fields(source: FieldSource, longest: int = MAX_TEXT_BYTES) -> WrittenFields:
    if isinstance(source, Field):
        return WrittenFields([replace(source, rows=_field(_lines_of(source.rows, longest)).rows)])
    data = read_bytes(source) if isinstance(source, Path) else source
    named_mbf = isinstance(source, Path) and source.suffix.lower() == ".mbf"
    if isinstance(data, bytes) and (named_mbf or looks_like_mbf(data)):
        return WrittenFields([read_mbf(data)])
    text = _from_first_row(_lines_of(data, longest))
    first = text[0].text.strip(_PADDING) if text else ""
    if is_game_id(first):
        return WrittenFields([_game_id(line) for line in text if not is_blank(line.text)])
    if _promised_size(first):
        return WrittenFields(list(_uva_fields(text)), "uva")
    if rows := _exercism_rows(text):
        return WrittenFields([_field(rows)], "exercism")
    return WrittenFields([_field(text)])


def read_field(source: FieldSource, *, start: str | Sequence[int] | None = None) -> Field:
    """One field to play on. `start` replaces the first click that a game ID brings."""
    field = read_fields(source, MAX_CHARACTERS).only()
    check_size(field.size)
    click = field.start if start is None else start
    if click is None:
        return field
    check_start(field, cell := read_cell(click))
    return replace(field, start=cell)


def read_position(source: PositionSource, *, mines: int | None = None, trust_flags: bool = False) -> Position:
    """A player's view. `mines` replaces the total that a `.mine` file or a `Position` brings."""
    if isinstance(source, Position):  # Anyone may have built it, so it is read like any other.
        position = replace(source, rows=read_position(source.rows, mines=source.mines).rows)
    else:
        position = _as_written(source) or _position(_lines_of(source, MAX_CHARACTERS))
    check_size(position.size)
    total = position.mines if mines is None else read_total(mines, position.size)
    if position.mines not in (None, total):
        warn(
            msg(
                "The position says {own} mines, but {given} is used.",
                own=str(position.mines),
                given=str(total),
            )
        )
    return replace(position, mines=total, trust_flags=TRUST_FLAGS.read(trust_flags) or position.trust_flags)


def _lines_of(source: Source | bytes, longest: int) -> list[Line]:
    """The lines of a text. One that starts with a header or holds spaces for cells may be typed with `/`."""
    content = read_text(decode(source) if isinstance(source, bytes) else source)
    check_limit(len(content), longest, msg("characters in a field"))
    text = lines(content)
    return [Line(1, row) for row in text[0].text.rstrip("/").split("/")] if _needs_splitting(text) else text


def _needs_splitting(text: Sequence[Line]) -> bool:
    if len(text) != 1:
        return False
    head = text[0].text.partition("/")[0].strip()
    return bool(_promised_size(head) or _MINE_FILE_HEADER.fullmatch(head)) or not text[0].text.strip("*/ ")


def _from_first_row(text: list[Line]) -> list[Line]:
    """Without the empty lines and the titles above the first row, header or game ID."""
    for index, line in enumerate(text):
        content = line.text.strip(_PADDING)
        if line.text and (is_game_id(content) or not is_title(line.text, _ANY_CELL)):
            for title in text[:index]:
                if title.text:
                    report_title(title)
            return text[index:] if content or _is_bare(text[index:]) else _from_first_filled(text[index:])
    return text


def _from_first_filled(text: list[Line]) -> list[Line]:
    """A line of separators is a row of empty cells only in a field that has no other symbol for them."""
    return _from_first_row([line for line in text if line.text.strip(_PADDING)])


def _is_bare(text: Sequence[Line]) -> bool:
    return not any(line.text.strip(_PADDING + "*[]()") for line in text)


def _game_id(line: Line) -> Field:
    text = line.text.strip(_PADDING)
    if not is_game_id(text):
        raise InputError(on_line(line.number, msg("Expected a game ID, not {text}.", text=quoted(text))))
    return read_game_id(text)


def _field(text: Sequence[Line]) -> Field:
    if text and is_title(text[0].text, _FIELD_SYMBOLS):
        text = text[:1]  # Titles are gone by now, so this is a mistyped row. Alone, it gets its error.
    grid = grid_from_lines(text, _FIELD_SYMBOLS, blank=EMPTY if _is_bare(text) else None)
    check_limit(grid.size[0] * grid.size[1], MAX_NUMBERED_CELLS, msg("cells in a field"))
    return Field(tuple(row.replace("0", EMPTY) for row in grid.rows))


def _exercism_rows(text: Sequence[Line]) -> list[Line] | None:
    """The rows with dots for their spaces, if the text holds nothing but spaces and mines.

    The rows may be quoted, in a list, or in a frame.
    """
    rows = []
    for line in _out_of_list(text):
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
    return filled


def _out_of_list(text: Sequence[Line]) -> Sequence[Line]:
    """A line for each row, if the text is one list of quoted rows."""
    rest, count = _QUOTED_ROW.subn("", "\n".join(line.text for line in text))
    if not _EMPTIED_LIST.fullmatch(rest):
        return text
    check_limit(count, MAX_LINES, msg("rows in a grid"))
    return [Line(line.number, row) for line in text for row in _QUOTED_ROW.findall(line.text)]


def _promised_size(text: str) -> Size | None:
    """The size on a header line. `0 0` is none: it ends the input, or is a row of two empty cells."""
    found = _SIZE_LINE.fullmatch(text.strip(_PADDING).lower())
    size = (int(found[1]), int(found[2])) if found else (0, 0)
    return size if any(size) else None


def _uva_fields(text: Sequence[Line]) -> Iterator[Field]:
    filled = [line for line in text if not is_blank(line.text)]
    headers = [(index, size) for index, line in enumerate(filled) if (size := _promised_size(line.text))]
    ends = [index for index, _ in headers[1:]] + [len(filled)]
    for (index, size), end in zip(headers, ends, strict=True):
        body = filled[index + 1 : end]
        last = _closing_line(body, size)
        if not body[:last]:
            _check_promise(filled[index], size, (0, 0))
        field = _field(body[:last])
        _check_promise(filled[index], size, field.size)
        yield field
        if last is not None:
            _report_ignored(filled[index + last + 2 :])
            return


def _closing_line(body: Sequence[Line], size: Size) -> int | None:
    """Where `0 0` ends the input. Within a field that writes its empty cells as zeros, it is a row."""
    has_dots = any(EMPTY in line.text for line in body)
    for index, line in enumerate(body):
        if (has_dots or index >= size[0]) and _SIZE_LINE.fullmatch(line.text.strip(_PADDING)):
            return index
    return None


def _as_written(source: Source | bytes) -> Position | None:
    """A position exactly as Fekr writes it needs no clean-up, which would take a fifth as long as solving."""
    text = (
        source if isinstance(source, str) else read_text(source) if isinstance(source, tuple | list) else ""
    )
    if len(text) > MAX_CHARACTERS or not _WRITTEN_POSITION.fullmatch(text):
        return None
    rows = text.replace("/", "\n").split()
    return Position(tuple(rows)) if len(set(map(len, rows))) == 1 else None


def _position(text: list[Line]) -> Position:
    text = _from_first_row(text)
    header = _MINE_FILE_HEADER.fullmatch(text[0].text.strip(_PADDING).lower()) if text else None
    if not header:
        return Position(_position_rows(text))
    columns, rows, mines = map(int, header.groups())
    body = [line for line in text[1:] if not is_blank(line.text)]
    if all(is_title(line.text, _ANY_CELL) for line in body[rows:]):
        _report_ignored(body[rows:])
        body = body[:rows]
    position = Position(_position_rows(body))
    _check_promise(text[0], (rows, columns), position.size)
    return replace(position, mines=read_total(mines, position.size))


def _position_rows(text: Sequence[Line]) -> tuple[str, ...]:
    if text and is_title(text[0].text, _POSITION_SYMBOLS):
        text = text[:1]
    cells = "/".join(grid_from_lines(text, _POSITION_SYMBOLS).rows)
    dot = "0" if any(symbol in cells for symbol in "?h#") else HIDDEN
    return tuple(cells.translate(str.maketrans("h#f.", HIDDEN + HIDDEN + FLAG + dot)).split("/"))


def _check_promise(header: Line, promised: Size, found: Size) -> None:
    if promised != found:
        problem = msg(
            "The header promises {promised} (rows x columns), but the rows under it make {found}.",
            promised=size_text(promised),
            found=size_text(found),
        )
        raise InputError(on_line(header.number, problem))


def _report_ignored(text: Sequence[Line]) -> None:
    if text:
        warn(msg("The text from line {line} on comes after the end, and was left out.", line=text[0].number))
