"""Reads a position: all that a player sees. A whole field is shown as it is after its first click."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from string import ascii_lowercase
from typing import TypeAlias, TypedDict, Unpack, cast

from fekr.core.messages import msg
from fekr.core.notices import doubt, echo, notify, warn
from fekr.core.options import BOX, only_for_pictures, refuse_unknown
from fekr.core.values import Json
from fekr.mines.cells import EMPTY, FLAG, HIDDEN, Rows
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.limits import MAX_CHARACTERS
from fekr.mines.notation.arrays import Numbers, from_array, holds_numbers
from fekr.mines.notation.fields import whole_fields
from fekr.mines.notation.formats import looks_like_mbf, read_mbf
from fekr.mines.notation.marks import Symbols, position_rows
from fekr.mines.notation.pasted import (
    ALPHABET,
    PADDING,
    SETTINGS,
    Pasted,
    check_promise,
    pasted_text,
    sheets_of,
)
from fekr.mines.notation.saved import played, read_mine_file
from fekr.mines.options import SIZE, TRUST_FLAGS, read_total
from fekr.mines.rules import Field, Position, blank_position, check_size, reveal
from fekr.reading import readings
from fekr.reading.captions import has_word
from fekr.reading.cells import has_empty_boxes, is_blank
from fekr.reading.grid import grid_from_lines
from fekr.reading.pictures.kinds import Picture, is_picture
from fekr.reading.readings import first_reading
from fekr.reading.sheets import Sheet, only, settings_and_rows
from fekr.reading.sources import Line, read_bytes, read_text
from fekr.reading.tatham import read_save_file

PositionSource: TypeAlias = Pasted | Picture | Position | Numbers

_WRITTEN_POSITION = re.compile(r"[0-8?F/\n]+")
_COUNTS_LINE = re.compile(r"(?:([0-9]{1,9})[\sx,;]+([0-9]{1,9}))?(?:(?:^|[\s,;/💣]+)([0-9]{1,9}))?")
_ANSWER_MARK = re.compile(r"<[S*?]>|>?[0-9]{1,3}%|(?<= )S(?= |$)")
_CLUE_BRACKETS = re.compile(r"\[(?=[0-8F])|(?<=[0-8F])\]")


class ReadingOptions(TypedDict, total=False):
    """The keyword arguments that name the symbols of a text, or place the grid of a picture."""

    hidden: str | None
    flag: str | None
    empty: str | None
    box: str | Sequence[int] | None
    size: str | int | Sequence[int] | None


class Reading(readings.Reading[Position], brief=("rows", "mines", "sure")):
    @property
    def rows(self) -> list[str]:
        return list(self.value.rows)

    @property
    def mines(self) -> int | None:
        return self.value.mines

    def to_json(self) -> Json:
        about = {"format": "mines.read/1", "question": self.value.to_json(), "rows": self.rows}
        return about | {"mines": self.mines} | super().to_json()


def read(position: PositionSource, *, mines: int | None = None, **options: Unpack[ReadingOptions]) -> Reading:
    """The position as `solve` would read it, with the assumptions made."""
    return Reading.of(lambda: read_position(position, mines=mines, **options))


def read_position(
    source: PositionSource,
    *,
    mines: int | None = None,
    trust_flags: bool = False,
    **options: Unpack[ReadingOptions],
) -> Position:
    """A player's view. `mines` replaces any total that the text or a `Position` brings."""
    box, size = BOX.read_if_given(options.pop("box", None)), SIZE.read_if_given(options.pop("size", None))
    refuse_unknown(options.keys() - Symbols._fields)
    named = Symbols(options.get("hidden"), options.get("flag"), options.get("empty"))
    source = read_bytes(source) if isinstance(source, Path) else source
    if is_picture(source):
        from fekr.mines.notation.pictures.positions import see

        position = see(cast(Picture, source), box, size).position(has_total=mines is not None)
        echo(position.rows)
    elif box or size:
        raise only_for_pictures(BOX if box else SIZE)
    elif isinstance(source, Position):  # Anyone may have built it, so it is read like any other.
        position = replace(source, rows=read_position(source.rows, mines=source.mines).rows)
    elif holds_numbers(source):
        position = from_array(cast(Numbers, source))
    else:
        text = cast(Pasted, source)
        position = (not any(named) and _as_written(text)) or _pasted(text, named, mines)
    check_size(position.size)
    total = position.mines if mines is None else read_total(mines, position.size)
    if position.mines not in (None, total):
        warn(
            msg(
                "The position says {own} mines, but {given} is used.",
                own=position.mines or 0,
                given=total or 0,
            )
        )
    return replace(position, mines=total, trust_flags=TRUST_FLAGS.read(trust_flags) or position.trust_flags)


def after_first_click(field: Field) -> Position:
    check_size(field.size)
    warn(msg("This is a whole field, so it is shown as a player would see it after the first click."))
    openings = [(row, text.index("0")) for row, text in enumerate(field.numbers) if "0" in text]
    first = [field.start] if field.start else (openings or field.cells(EMPTY))[:1]
    return reveal(blank_position(field.size, field.mines), field, first)


def _as_written(source: Pasted) -> Position | None:
    """A position exactly as Fekr writes it needs no clean-up, which would take a fifth as long as solving."""
    text = (
        source if isinstance(source, str) else read_text(source) if isinstance(source, tuple | list) else ""
    )
    if len(text) > MAX_CHARACTERS or not _WRITTEN_POSITION.fullmatch(text):
        return None
    rows = text.replace("/", "\n").split()
    return Position(tuple(rows)) if len(set(map(len, rows))) == 1 else None


def _pasted(data: Pasted, symbols: Symbols, total: int | None) -> Position:
    if isinstance(data, bytes) and looks_like_mbf(data):
        return after_first_click(read_mbf(data))
    text = pasted_text(data, MAX_CHARACTERS)
    if saved := read_save_file(text, "Mines"):
        return played(saved)
    if not any(symbols) and (fields := whole_fields(text)):
        return after_first_click(fields.only())
    return _on_sheet(only(sheets_of(text)), symbols, total if isinstance(total, int) else None)


def _on_sheet(written: Sheet, symbols: Symbols, total: int | None) -> Position:
    settings, rows = settings_and_rows(written, SETTINGS)
    text = _without_answer_marks(rows)
    own_total = int(settings["mines"]) if "mines" in settings else None
    drawn = partial(_drawn, symbols=symbols, total=own_total if total is None else total)

    def as_rows() -> Position:
        return Position(drawn(text))

    def as_possible_rows() -> Position | None:
        """A header may be as wide as a row, as `3 3 2` is."""
        return None if Knowledge.of(found := as_rows()).settled().broken_clues() else found

    position = read_mine_file(text) or first_reading(
        as_possible_rows, partial(_under_counts, text, drawn), as_rows
    )
    if position.mines is None and ("left" in settings or own_total is not None):
        mines = int(settings["left"]) + position.count(FLAG) if own_total is None else own_total
        position = _with_total(position.rows, mines)
    return replace(position, trust_flags="trust_flags" in settings)


def _without_answer_marks(text: list[Line]) -> list[Line]:
    """Takes off what `solve` and `hint` draw over hidden cells, and around clues."""
    rows = [line for line in text if not has_word(line.text)]
    if not any(_ANSWER_MARK.search(line.text) for line in rows if line.text.lstrip()[:1].isdecimal()):
        return text
    plain = {
        line.number: _CLUE_BRACKETS.sub(" ", _ANSWER_MARK.sub(" ? ", line.text)).replace("*", "?")
        for line in rows
    }
    return [Line(number, plain.get(number, line)) for number, line in text]


def _drawn(text: Sequence[Line], symbols: Symbols, total: int | None) -> Rows:
    """Tries spaces as gaps and as cells, and prefers a reading that leaves some cell hidden."""
    alphabet = ALPHABET._replace(usual=ALPHABET.usual + "-x" + "".join(symbols.meanings).lower())

    def read(rows: Sequence[Line], blanks: bool = False) -> Rows:
        grid = grid_from_lines(rows, alphabet, blanks=blanks)
        check_size(grid.size)
        return position_rows(grid, symbols, total)

    def if_unfinished(rows: Sequence[Line] | None, blanks: bool = False) -> Rows | None:
        found = read(rows, blanks) if rows else ()
        return found if any(HIDDEN in row for row in found) else None

    ways = [
        partial(if_unfinished, text, blanks)
        for blanks in ((True, False) if has_empty_boxes(text) else (False, True))
    ]
    return first_reading(*ways, lambda: if_unfinished(_with_letters_hidden(text)), partial(read, text))


def _with_letters_hidden(text: Sequence[Line]) -> list[Line] | None:
    """An explanation names the hidden cells A, B, C and so on."""
    rows = {
        line
        for line in text
        if " " in line.text.strip() and all(len(cell) == 1 for cell in line.text.split())
    }
    letters = sorted(re.findall("[a-wyz]", " ".join(line.text for line in rows).lower()))
    if len(letters) < 2 or "".join(letters) != ascii_lowercase[: len(letters)]:
        return None
    doubt(msg("The letters were taken for the names of hidden cells."))
    return [
        Line(number, re.sub("[A-Za-z]", HIDDEN, line) if Line(number, line) in rows else line)
        for number, line in text
    ]


def _under_counts(text: list[Line], drawn: Callable[[Sequence[Line]], Rows]) -> Position | None:
    """A first line of numbers that is no row: the total, the size, or both."""
    header, *body = [line for line in text if not is_blank(line.text)] or [Line(1, "")]
    if not body or not (found := _COUNTS_LINE.fullmatch(header.text.strip(PADDING))):
        return None
    position = Position(drawn(body))
    rows, columns, total = found.groups("")
    if not rows and len(total) == position.size[1]:
        return None  # It is a row.
    if rows and (int(columns), int(rows)) != position.size:  # Some programs give the width first.
        check_promise(header, (int(rows), int(columns)), position.size)
    if total and not rows:
        doubt(msg("Line {line} is no row of this grid, so it was taken for the total.", line=header.number))
    return _with_total(position.rows, int(total)) if total else position


def _with_total(rows: Rows, mines: int) -> Position:
    notify(msg("The text gives the total: {count} mines, flagged ones included.", count=mines))
    return Position(rows, read_total(mines, (len(rows), len(rows[0]))))
