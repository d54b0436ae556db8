"""Reads a file of levels: boards with blank lines or titles between them."""

import re
from collections.abc import Iterator
from itertools import groupby, islice, pairwise
from typing import NamedTuple, Unpack

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import Message, all_of, msg, paragraph, plural
from fekr.core.notices import notify
from fekr.lights import limits
from fekr.lights.formats import is_flip_id
from fekr.lights.notation import BoardOptions, PositionReader
from fekr.lights.rules import Position
from fekr.reading.grid import is_blank, is_title
from fekr.reading.sources import Line, Source, lines, read_text

_TITLES_NAMED = 8
_SPREADSHEET_ROW = re.compile(r"[,;\t|/].*[,;\t|/]")
_NUMBERED = re.compile(r"#\s*[0-9]{1,9}|[0-9]{1,9}[.):]")
_DASHES = re.compile(r"\s*--+\s*")
_LISTS = (  # How a list of boards opens, and what stands between two of them.
    (r"\[\s*\[\s*\[", r"\][\s,]*\][\s,]*(?=\[)"),  # [[[0, 1], [1, 0]], ...
    (r"""\[\s*\[\s*["'][^"']{2}""", r"\][\s,]*(?=\[)"),  # [["01", "10"], ...
    (r"""\[\s*["'][^"']*/""", r"""["']\s*,\s*(?=["'])"""),  # ["01/10", ...
)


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
    text = read_text(source)
    blocks: list[_Block] = []
    for block in _listed_blocks(text) or _blocks(lines(text), reader):
        blocks.append(block)
        check_limit(len(blocks), limits.MAX_LEVELS, msg("levels in a file"))
    levels = [_level(number, block, reader) for number, block in enumerate(blocks, start=1) if block.rows]
    if not levels:
        raise InputError(msg("There is no board in this text."))
    _report_titles([title.number for block in blocks for title in block.titles])
    return levels


def _listed_blocks(text: str) -> list[_Block]:
    """The boards of a JSON or Python list, however its lines are broken. Any other text has none."""
    between = next((gap for opening, gap in _LISTS if re.match(rf"\s*(?:\w+\s*=\s*)?{opening}", text)), None)
    if between is None:
        return []
    # One more than the limit is enough for the caller to refuse.
    ends = [found.end() for found in islice(re.finditer(between, text), limits.MAX_LEVELS)]
    blocks, line = [], 1
    for start, end in pairwise([0, *ends, len(text)]):
        blocks.append(_Block([], [Line(line, " ".join(text[start:end].split()))]))
        line += text.count("\n", start, end)
    return blocks


def _blocks(text: list[Line], reader: PositionReader) -> Iterator[_Block]:
    numbered, dividers = _numbered_titles(text, reader), set(_dividers(text, reader))
    block = _Block([], [])
    for line, following in pairwise([*text, Line(0, "")]):
        is_gap = is_blank(line.text) or not line.text.strip("= ") or line in dividers
        is_heading = line in numbered or (
            not is_gap and _is_heading(line.text, None if block.rows else following.text, reader.symbols)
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


def _numbered_titles(text: list[Line], reader: PositionReader) -> set[Line]:
    """`#1` and `1.` are made of cells, but are titles if they open the pack, differ, and are not all rows."""
    found = [index for index, line in enumerate(text) if _is_numbered(line)]
    if not found or len({text[index].text.strip() for index in found}) < len(found):
        return set()
    if any(_is_row(line, reader) for line in text[: found[0]]):
        return set()
    are_rows = all(
        any(
            _could_join(text[index], other, reader)
            for other in text[max(index - 1, 0) : index] + text[index + 1 : index + 2]
        )
        for index in found
    )
    return set() if are_rows else {text[index] for index in found}


def _could_join(line: Line, row: Line, reader: PositionReader) -> bool:
    return len(line.text.strip()) == len(row.text.strip()) and reader.could_be_cells(
        set(line.text.strip()), set(row.text.lower())
    )


def _dividers(text: list[Line], reader: PositionReader) -> Iterator[Line]:
    """Lines of dashes that are neither rows of unlit cells nor drawn between every two rows."""
    for _, group in groupby(text, key=lambda line: is_blank(line.text)):
        run = list(group)
        dashed = [line for line in run if _DASHES.fullmatch(line.text)]
        rows = (
            [line for line in run if not _DASHES.fullmatch(line.text) and _is_row(line, reader)]
            if dashed
            else []
        )
        if any(above.number + 1 == below.number for above, below in pairwise(rows)):
            widths = {sum(map(row.text.lower().count, reader.symbols)) for row in rows}
            are_cells = reader.could_be_cells({"-"}, set("".join(row.text for row in rows).lower()))
            yield from (line for line in dashed if not (are_cells and line.text.count("-") in widths))


def _is_numbered(line: Line) -> bool:
    return bool(_NUMBERED.fullmatch(line.text.strip()))


def _is_row(line: Line, reader: PositionReader) -> bool:
    return not is_blank(line.text) and not _is_heading(line.text, "", reader.symbols)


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
        raise type(error)(paragraph([problem, *_doubts(block)])) from None


def _doubts(block: _Block) -> Iterator[Message]:
    """The first row that may not have been meant as one."""
    for row in block.rows:
        if _is_numbered(row) or _DASHES.fullmatch(row.text):
            yield msg(
                "Line {line} could be a row, and was read as one. "
                "To divide levels, use a blank line or a title with a word in it.",
                line=row.number,
            )
            return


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
