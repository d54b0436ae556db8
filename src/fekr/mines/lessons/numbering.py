"""A lesson in numbering a field: pad it, let each mine add 1 around itself, and drop the padding."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.lesson import Block, Figure, Figures, Lesson, Omission, Step
from fekr.core.messages import Message, cell_name, msg
from fekr.core.values import Cell, Json, cell_to_json, size_text
from fekr.mines.cells import HIDDEN, MINE, Rows, neighbours
from fekr.mines.deduction.words import mines, named
from fekr.mines.draw import draw_field, draw_position
from fekr.mines.lessons.names import MOST_CELLS_DRAWN, WHAT_A_NUMBER_COUNTS, as_text
from fekr.mines.rules import Field, Position

Counts: TypeAlias = NDArray[np.uint8]

_MOST_MINES_DRAWN = 8


@dataclass(frozen=True)
class Numbering:
    field: Field
    tallies: list[tuple[Cell, Counts]]
    """The first few mines, each with the padded counts once it has added its ones."""
    counts: Counts | None
    """The padded counts at the end; None for a field too large to draw."""

    def to_json(self) -> Json:
        return {
            "format": "mines.explain-numbering/1",
            "question": {"field": list(self.field.rows)},
            "tallies": [{"mine": cell_to_json(at), "counts": counts.tolist()} for at, counts in self.tallies],
            "numbers": list(self.field.numbers),
        }


def work_out(field: Field) -> Numbering:
    rows, columns = field.size
    if rows * columns > MOST_CELLS_DRAWN:
        return Numbering(field, [], None)
    counts, tallies = np.zeros((rows + 2, columns + 2), np.uint8), list[tuple[Cell, Counts]]()
    for row, column in field.cells(MINE):
        counts[row : row + 3, column : column + 3] += 1
        counts[row + 1, column + 1] -= 1
        if len(tallies) < _MOST_MINES_DRAWN:
            tallies.append(((row, column), counts.copy()))
    return Numbering(field, tallies, counts)


def lesson(numbering: Numbering) -> Lesson[Numbering]:
    title = msg("Numbering a {size} field", size=size_text(numbering.field.size))
    return Lesson(title, list(_steps(numbering)), numbering)


def _steps(numbering: Numbering) -> Iterator[Step]:
    field, counts = numbering.field, numbering.counts
    task = WHAT_A_NUMBER_COUNTS
    yield Step(msg("The field"), [task] if counts is None else [task, _drawn(field.rows)])
    pad = msg(
        "A cell at an edge has fewer neighbours. "
        "So add a border one cell wide, and every cell of the field has all eight. "
        "Start every count at 0. A mine needs no count."
    )
    yield Step(msg("Pad the grid"), [pad] if counts is None else [pad, Figures([_padded(field, 0 * counts)])])
    add = msg(
        "There is no need to ask each cell about its neighbours. "
        "Let each mine add 1 to the eight cells around it."
    )
    yield Step(msg("Each mine adds 1"), [add] if counts is None else [add, *_tallies(numbering, counts)])
    drop = msg("Drop the border. Each count that is left is that cell's number.")
    too_large = Omission(
        msg("The field is too large to draw here. In a terminal, fekr mines number gives its numbers.")
    )
    result = [too_large] if counts is None else [_drawn(field.numbers), *filter(None, [busiest_cell(field)])]
    yield Step(msg("Drop the padding"), [drop, *result])


def _drawn(rows: Rows) -> Block:
    return Figures([Figure(as_text(rows, {}), partial(draw_field, rows))])


def busiest_cell(field: Field) -> Message | None:
    """The largest number, checked against the mines around it. None if no number is above 0."""
    numbers = Position(field.numbers)
    cell = max(numbers.cells("12345678"), key=numbers.__getitem__, default=None)
    if cell is None:
        return None
    mined = [near for near in neighbours(cell, field.size) if field[near] == MINE]
    parts = {"cell": cell_name(cell), "mines": mines(len(mined)), "cells": named(mined)}
    return msg("For example, {cell} touches {mines}, at {cells}.", **parts)


def _tallies(numbering: Numbering, counts: Counts) -> Iterator[Block]:
    figures = [_padded(numbering.field, tally, mine) for mine, tally in numbering.tallies]
    yield Figures(figures or [_padded(numbering.field, counts)])
    if len(figures) < numbering.field.mines:
        yield Omission(
            msg("The other mines do the same, and are left out. After the last, the counts are these:")
        )
        yield Figures([_padded(numbering.field, counts)])


def _padded(field: Field, counts: Counts, mine: Cell | None = None) -> Figure:
    """The border is drawn as hidden cells, which are shaded. The mine whose turn it is has a ring."""
    mined = {(row + 1, column + 1) for row, column in field.cells(MINE)}
    rows = [
        "".join(MINE if (r, c) in mined else str(count) for c, count in enumerate(row))
        for r, row in enumerate(counts.tolist())
    ]
    edge = HIDDEN * len(rows[0])
    frame = (edge, *(f"{HIDDEN}{row[1:-1]}{HIDDEN}" for row in rows[1:-1]), edge)
    border = {cell: str(counts[cell]) for cell in Position(frame).cells(HIDDEN)}
    ringed = [(mine[0] + 1, mine[1] + 1)] if mine else []
    caption = msg("Mine at {cell}", cell=cell_name(mine)) if mine else None
    drawing = partial(draw_position, frame, labels=border, ringed=ringed)
    return Figure(_framed(as_text(rows, {})), drawing, caption)


def _framed(rows: list[str]) -> list[str]:
    """With lines between the border and the field."""
    top, *middle, bottom = (f"{row[0]} │{row[1:-1]}│ {row[-1]}" for row in rows)
    rule = f"──┼{'─' * (len(top) - 6)}┼──"
    return [top, rule, *middle, rule, bottom]
