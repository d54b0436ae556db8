"""Reads a file of levels: boards with blank lines or titles between them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, Unpack

from fekr.core.errors import InputError, check_limit
from fekr.core.grid import is_blank, is_title
from fekr.core.messages import all_of, msg, plural
from fekr.core.notices import notify
from fekr.core.text import Line, Source, lines, read_text
from fekr.lights import limits
from fekr.lights.formats import is_flip_id
from fekr.lights.notation import BoardOptions, PositionReader
from fekr.lights.rules import Position

_TITLES_NAMED = 8
_SPREADSHEET_ROW = re.compile(r"[,;\t|/].*[,;\t|/]")


class Level(NamedTuple):
    title: str
    """Empty if the level has none."""
    line: int
    position: Position


class _Block(NamedTuple):
    titles: list[Line]
    rows: list[Line]


def read_levels(source: Source, **options: Unpack[BoardOptions]) -> list[Level]:
    reader = PositionReader(**options)
    blocks: list[_Block] = []
    for block in _blocks(lines(read_text(source)), reader):
        blocks.append(block)
        check_limit(len(blocks), limits.MAX_LEVELS, msg("levels in a file"))
    levels = [_level(number, block, reader) for number, block in enumerate(blocks, start=1) if block.rows]
    if not levels:
        raise InputError(msg("There is no board in this text."))
    _report_titles([title.number for block in blocks for title in block.titles])
    return levels


def _blocks(text: list[Line], reader: PositionReader) -> Iterator[_Block]:
    block = _Block([], [])
    for line, following in pairwise([*text, Line(0, "")]):
        is_gap = is_blank(line.text) or not line.text.strip("= ")
        is_heading = not is_gap and _is_heading(
            line.text, None if block.rows else following.text, reader.symbols
        )
        is_whole = not is_gap and not is_heading and reader.is_whole_board(line.text)
        if block.rows and (is_gap or is_heading or is_whole):
            yield block
            block = _Block([], [])
        if not is_gap:
            (block.titles if is_heading else block.rows).append(line)
        if is_whole:
            yield block
            block = _Block([], [])
    if block.titles or block.rows:
        yield block


def _is_heading(text: str, next_text: str | None, symbols: str) -> bool:
    """`next_text` is the line below, if this one could open a board."""
    letters = [
        char for char in text.lower().strip(symbols + " ,")[:200] if char.isalpha() and char not in symbols
    ]
    if is_flip_id(text) or not letters:
        return False
    # `Room 10` is mostly symbols, but it has words and is not as long as the row under it.
    has_words = len(letters) > 1 and not _SPREADSHEET_ROW.search(text)
    return is_title(text, symbols) or (has_words and next_text is not None and len(text) != len(next_text))


def _level(number: int, block: _Block, reader: PositionReader) -> Level:
    title = block.titles[-1].text.strip(" \t,;#*\"'") if block.titles else ""
    line = block.rows[0].number
    try:
        return Level(title, line, reader.read(block.rows))
    except InputError as error:
        problem = msg(
            "Level {level}, from line {line}: {problem}", level=number, line=line, problem=error.message
        )
        raise type(error)(problem) from None


def _report_titles(numbers: list[int]) -> None:
    if numbers:
        shown: list[int | str] = [*numbers[:_TITLES_NAMED], *(["..."] if numbers[_TITLES_NAMED:] else [])]
        notify(
            plural(
                "{count} line was taken for a title: line {lines}",
                "{count} lines were taken for titles: lines {lines}",
                len(numbers),
                lines=all_of(shown),
            )
        )
