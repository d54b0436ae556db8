"""Minesweeper in a terminal. Every mark is a character as well as a colour, so that it survives a pipe."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from rich.text import Text

from fekr.cli.output import Parts
from fekr.core.messages import Message, msg, one_of
from fekr.core.puzzle import Status
from fekr.core.values import Answer, Cell
from fekr.mines import Contradiction, Hint, Odds, Solution, Walkthrough, describe
from fekr.mines.draw import whole_percent
from fekr.mines.rules import FLAG, HIDDEN, MINE, Game, cell_name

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


def board(rows: Sequence[str], marks: Mapping[Cell, Face] | None = None, width: int = 3) -> Text:
    """Rows under their column numbers. `marks` replace the faces of some cells."""
    width, margin = max(width, len(str(len(rows[0]))) + 1), len(str(len(rows)))
    text = Text(" " * (margin + 1))
    text.append("".join(_fitted(str(column + 1), width) for column in range(len(rows[0]))), "dim")
    for r, row in enumerate(rows):
        text.append(f"\n{r + 1:>{margin}} ", "dim")
        for c, symbol in enumerate(row):
            face, style = marks[r, c] if marks and (r, c) in marks else _FACES[symbol]
            text.append(_fitted(face, width), style)
    return text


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
    """A face ends one short of its cell's right edge, unless it has a bracket or a sign to put there."""
    return (face if face[-1] in "]>%" else face + " ").rjust(width)


def _bracketed(rows: Sequence[str], cells: Sequence[Cell], style: str) -> dict[Cell, Face]:
    return {(r, c): (f"[{rows[r][c]}]", style) for r, c in cells}


def _hint_marks(hint: Hint) -> dict[Cell, Face]:
    marks = _bracketed(hint.position.rows, hint.deduction.clues if hint.deduction else (), _CLUE)
    return marks | ({hint.cell: HINT_FACES[hint.kind]} if hint.cell else {})


def _heat_map(odds: Odds) -> Text:
    marks: dict[Cell, Face] = {}
    for r, row in enumerate(odds.probabilities or ()):
        for c, chance in enumerate(row):
            if chance is not None:
                heat = _HEAT[min(int(chance**0.5 * len(_HEAT)), len(_HEAT) - 1)]
                marks[r, c] = f"{whole_percent(chance)}%", f"black on {heat}"
    is_wide = any(0 < (chance or 0) < 1 for row in odds.probabilities or () for chance in row)
    marks |= dict.fromkeys(odds.safe_cells, ("S", _SAFE)) | dict.fromkeys(odds.mine_cells, (MINE, _MINE))
    if isinstance(odds, Solution) and odds.guess:
        marks[odds.guess.cell] = f">{marks[odds.guess.cell][0]}", "bold white on blue"
    return board(odds.position.rows, marks, width=4 if is_wide else 3)


class MinesScreen:
    def board(self, state: Game) -> Parts:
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
        return [board(position.rows), "", msg("Mines left to flag: {left}", left=left)]

    def answer(self, state: Game, answer: Answer) -> Parts:
        return present(answer)

    def how_to_move(self, state: Game) -> Message:
        return msg(
            "Type {moves} with a row and a column, as in {example}. The first letter is enough.",
            moves=one_of(["open", "flag", "chord"]),
            example="open 3 4",
        )


SCREEN = MinesScreen()
