"""Positions as other programs save them: Simon Tatham's Mines, and JSMinesweeper."""

import re
from itertools import dropwhile

from fekr.core.messages import msg
from fekr.core.notices import doubt, warn
from fekr.core.text import read_size
from fekr.mines import rules
from fekr.mines.cells import EMPTY, FLAG, HIDDEN, neighbours
from fekr.mines.notation.formats import read_game_id
from fekr.mines.notation.pasted import ALPHABET, MINE_FILE_HEADER, PADDING, check_promise
from fekr.mines.options import read_total
from fekr.mines.rules import Position, blank_position, check_size, reveal
from fekr.reading.captions import is_title, report_ignored, report_title
from fekr.reading.cells import bare, is_blank, tokens
from fekr.reading.sources import Line
from fekr.reading.tatham import SavedGame


def played(saved: SavedGame) -> Position:
    """The game of a save file, up to any move that lost it."""
    field = read_game_id(saved.id)
    position = reveal(blank_position(field.size, field.mines), field, [field.start] if field.start else [])
    for kind, cell in saved.clicks:
        rules.check_inside(cell, field.size)
        if kind == "F" and position[cell] in HIDDEN + FLAG:
            position = position.showing({cell: HIDDEN if position[cell] == FLAG else FLAG})
        elif kind in "OC":
            around = [near for near in neighbours(cell, field.size) if position[near] == HIDDEN]
            cells = [cell] if kind == "O" else around
            if any(field[each] != EMPTY for each in cells):
                warn(msg("This game was lost, so it is shown just before the move that lost it."))
                break
            position = reveal(position, field, cells)
    return position


def read_mine_file(text: list[Line]) -> Position | None:
    """JSMinesweeper's file, under `COLUMNSxROWSxMINES`. F, M and O are flags; other letters are hidden."""
    first, *below = list(dropwhile(_is_a_caption, text)) or [Line(0, "")]
    if not (header := MINE_FILE_HEADER.fullmatch(first.text.strip(PADDING).lower())):
        return None
    for title in (line for line in text if line.number < first.number and not is_blank(line.text)):
        report_title(title)
    columns, height, mines = map(int, header.groups())
    check_size(size := read_size((height, columns)))
    body = [line for line in below if not is_blank(line.text) or line.text == " " * columns]
    if all(map(_is_a_caption, body[height:])):
        report_ignored(body[height:])
        body = body[:height]
    rows = [_mine_file_row(line, columns) for line in body]
    check_promise(first, size, (len(rows), max(map(len, rows), default=0)))
    return Position(tuple(rows), read_total(mines, size))


def _is_a_caption(line: Line) -> bool:
    return is_blank(line.text) or is_title(line.text, ALPHABET.usual)


def _mine_file_row(line: Line, columns: int) -> str:
    cells = line.text if len(line.text) <= columns else "".join(tokens(bare(line.text)))
    if len(cells) < columns:
        doubt(msg("Line {line} is short, so the rest of its row was taken for hidden.", line=line.number))
    return re.sub("[^0-8F]", HIDDEN, re.sub("[MO]", FLAG, cells.upper())).ljust(columns, HIDDEN)
