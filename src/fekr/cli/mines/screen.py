"""Minesweeper in a terminal. Every mark is a character as well as a colour, so that it survives a pipe."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import TypeAlias

from fekr.cli.terminal.output import Parts, console
from fekr.cli.terminal.pictures import Painted
from fekr.core.messages import Message, cell_name, msg, one_of
from fekr.core.puzzle import Status
from fekr.core.values import Answer, Cell
from fekr.mines import Contradiction, Hint, Odds, Solution, Walkthrough, describe
from fekr.mines.cells import FLAG, HIDDEN, MINE
from fekr.mines.draw import whole_percent
from fekr.mines.rules import Game, Move

Face: TypeAlias = tuple[str, str]
"""A cell's text and style."""

_NUMBER_STYLES = ("dim", "bright_blue", "green", "bright_red", "magenta", "yellow", "cyan", "bold", "bold")
_FACES: dict[str, Face] = {str(number): (str(number), style) for number, style in enumerate(_NUMBER_STYLES)}
_FACES |= {
    HIDDEN: (HIDDEN, "grey62 on grey30"),
    FLAG: (FLAG, "bold bright_yellow on grey30"),
    MINE: (MINE, "bold red"),
}
_SAFE, _MINE, _CLUE, _GUESS = (
    "bold black on green3",
    "bold white on red3",
    "bold reverse",
    "bold black on yellow3",
)
HINT_FACES = {"safe": ("<S>", _SAFE), "mine": ("<*>", _MINE), "guess": ("<?>", _GUESS)}
_HEAT = ("color(193)", "color(229)", "color(222)", "color(216)", "color(209)")
_WIDE, _COMPACT = 3, 2  # Columns of the terminal for a cell.


def board(rows: Sequence[str], marks: Mapping[Cell, Face] | None = None, width: int = _WIDE) -> Painted:
    """Rows under their column numbers. `marks` replace the faces of some cells.

    A board too wide for the terminal is made compact if its faces allow, and then cut into bands that fit.
    """
    faces = [
        [marks[r, c] if marks and (r, c) in marks else _FACES[symbol] for c, symbol in enumerate(row)]
        for r, row in enumerate(rows)
    ]
    columns, screen = range(len(rows[0])), console()
    room = (screen.width if screen.is_terminal else sys.maxsize) - len(f"{len(rows)} ")
    roomy = max(width, len(str(len(columns))) + 1)
    if roomy * len(columns) <= room:
        return Painted(_band(faces, columns, roomy))
    width = _COMPACT if width == _WIDE else roomy
    most = max(1, (room - 1) // width)
    bands = (_band(faces, columns[at : at + most], width) for at in columns[::most])
    return Painted([run for band in bands for run in (("\n\n", ""), *band)][1:])


def _band(faces: Sequence[Sequence[Face]], columns: range, width: int) -> Iterator[Face]:
    margin = len(str(len(faces)))
    yield "\n".join(" " * (margin + 1) + line for line in _ruler(columns, width)), "dim"
    fit = cache(lambda face: (_fitted(face[0], width), face[1]))
    for number, row in enumerate(faces, start=1):
        yield f"\n{number:>{margin}} ", "dim"
        shown = row[columns.start : columns.stop]
        yield from _squeezed(shown) if width == _COMPACT else map(fit, shown)


def _ruler(columns: range, width: int) -> list[str]:
    """Over compact cells, the numbers read downwards."""
    if width != _COMPACT:
        return ["".join(_fitted(str(column + 1), width) for column in columns)]
    numbers = [str(column + 1).rjust(len(str(columns.stop))) for column in columns]
    return [" " + " ".join(digits) for digits in zip(*numbers, strict=True)]


def _squeezed(faces: Sequence[Face]) -> Iterator[Face]:
    """Two columns a cell. A bracket goes in the gap between cells, where an opening one beats a closing."""
    closing: Face | None = None
    for face, style in faces:
        before, symbol, after = tuple(face.center(_WIDE))
        yield closing if closing and before == " " else (before, style)
        yield symbol, style
        closing = None if after == " " else (after, style)
    if closing:
        yield closing


def present(answer: Answer) -> Parts:
    """A board that shows the answer, where there is one to show, and then its sentences."""
    match answer:
        case Odds():
            picture = _heat_map(answer)
        case Hint():
            picture = board(answer.position.rows, _hint_marks(answer))
        case Contradiction():
            picture = board(
                answer.position.rows, _bracketed(answer.position.rows, answer.clues + answer.flags, _MINE)
            )
        case Walkthrough():
            picture = board(answer.end.rows, _hint_marks(answer.stuck) if answer.stuck else None)
        case _:
            return describe(answer)
    return [picture, "", *describe(answer)]


def _fitted(face: str, width: int) -> str:
    """Right-aligns a cell's text, keeping the last column free for a closing bracket or a sign."""
    return (face if face[-1] in "]>%" else face + " ").rjust(width)


def _bracketed(rows: Sequence[str], cells: Sequence[Cell], style: str) -> dict[Cell, Face]:
    return {(r, c): (f"[{rows[r][c]}]", style) for r, c in cells}


def _hint_marks(hint: Hint) -> dict[Cell, Face]:
    marks = _bracketed(hint.position.rows, hint.clues, _CLUE)
    return marks | ({hint.cell: HINT_FACES[hint.kind]} if hint.cell else {})


def _heat_map(odds: Odds) -> Painted:
    marks = {
        (r, c): _heat(whole_percent(chance), int(chance**0.5 * len(_HEAT)))
        for r, row in enumerate(odds.probabilities or ())
        for c, chance in enumerate(row)
        if chance is not None
    }
    is_wide = any(0 < (chance or 0) < 1 for row in odds.probabilities or () for chance in row)
    marks |= dict.fromkeys(odds.safe_cells, ("S", _SAFE)) | dict.fromkeys(odds.mine_cells, (MINE, _MINE))
    if isinstance(odds, Solution) and odds.guess:
        marks[odds.guess.cell] = f">{marks[odds.guess.cell][0]}", "bold white on blue"
    return board(odds.position.rows, marks, width=len(">50%") if is_wide else _WIDE)


@cache
def _heat(percent: int, shade: int) -> Face:
    return f"{percent}%", f"black on {_HEAT[min(shade, len(_HEAT) - 1)]}"


class MinesScreen:
    def board(self, state: Game, move: Move | None = None) -> Parts:
        position = state.position
        mines = state.field.cells(MINE) if state.field else []
        if state.status is Status.WON:
            return [
                board(position.rows, dict.fromkeys(mines, _FACES[FLAG])),
                "",
                msg("The field is clear. You win!"),
            ]
        if state.status is Status.LOST:
            marks = dict.fromkeys(position.cells(FLAG), ("X", _GUESS))
            marks |= {cell: _FACES[FLAG if position[cell] == FLAG else MINE] for cell in mines}
            marks |= _bracketed(position.rows, state.exploded, _MINE)
            return [
                board(position.rows, marks),
                "",
                msg("{cell} was a mine. You lose.", cell=cell_name(state.exploded[0])),
            ]
        left = (position.mines or 0) - position.count(FLAG)
        marks = _bracketed(position.rows, [move.cell] if move else [], _CLUE)
        return [board(position.rows, marks), "", msg("Mines left to flag: {left}", left=left)]

    def answer(self, state: Game, answer: Answer) -> Parts:
        return present(answer)

    def how_to_move(self, state: Game) -> Message:
        return msg(
            "Type {moves} with a row and a column, as in {example}. The first letter is enough.",
            moves=one_of(["open", "flag", "chord"]),
            example="open 3 4",
        )


SCREEN = MinesScreen()
