"""Minesweeper's analysis and lessons."""

from contextlib import suppress
from dataclasses import replace
from math import prod
from typing import Any

from fekr import mines
from fekr.app.fields import Fields
from fekr.app.limits import check_size
from fekr.app.pictures import overlay, placing
from fekr.app.prose import sentences
from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.options import BOX
from fekr.core.text import read_size
from fekr.core.values import Json
from fekr.mines.cells import HIDDEN
from fekr.mines.counting.conflict import Contradiction
from fekr.mines.notation.fields import read_field
from fekr.mines.notation.positions import after_first_click, read_position
from fekr.mines.options import CELL, MINES, SIZE, SYMBOLS, TRUST_FLAGS
from fekr.mines.rules import Position
from fekr.reading.readings import Reading


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    if "field" in fields:
        return mines.explain_numbering(fields.text("field"))
    return mines.explain(_position(fields), budget=budget)


def read(fields: Fields, budget: Budget) -> Json:
    """The position in the editor, cut or padded with hidden cells if it is given another `size`."""
    if "field" in fields:
        check_size((field := read_field(fields.text("field"))).size)
        return after_first_click(field).to_json()
    if "size" not in fields:
        return _position(fields).to_json()
    check_size(size := read_size(fields.text("size")))
    old = read_position(fields.text("position"), **fields.options(*SYMBOLS)).rows
    rows = [row[: size[1]].ljust(size[1], HIDDEN) for row in [*old, *[""] * size[0]][: size[0]]]
    return read_position(rows, **fields.options(MINES, TRUST_FLAGS)).to_json()


def load(fields: Fields, budget: Budget) -> Json:
    """A pasted or dropped position, or a field as it looks after its first click."""
    if fields.has_picture:
        return load_picture(fields, budget)
    position = read_position(fields.file(), **fields.options(TRUST_FLAGS, *SYMBOLS))
    check_size(position.size)
    if position.mines is None and (total := fields.options(MINES).get("mines")) is not None:
        position = _with_the_editors_total(position, total, budget)
    return position.to_json()


def load_picture(fields: Fields, budget: Budget) -> Json:
    from fekr.mines.notation.pictures.positions import see

    reading = Reading.of(lambda: see(fields.file(), **placing(fields, SIZE)))
    seen = reading.accepted()
    # With a box, the same picture is being read again, so a count of mines that was typed for it stays.
    given = fields.options(TRUST_FLAGS, MINES) if BOX.key in fields else fields.options(TRUST_FLAGS)
    position = read_position(seen.position(has_total=MINES.name in given), **given)
    if position.mines is None:
        notify(msg("For every cell's chance, give the count of mines."))
    return position.to_json() | {"picture": overlay(seen.sighting, reading)}


def solve(fields: Fields, budget: Budget) -> Json:
    position = _position(fields)
    answer = mines.solve(position, budget=budget)
    return {"answer": answer.to_json(), "words": sentences(mines.describe(answer))}


def hint(fields: Fields, budget: Budget) -> Json:
    answer = mines.hint(_position(fields), **fields.options(CELL), budget=budget)
    return {"answer": answer.to_json(), "words": sentences(mines.describe(answer))}


ANALYSES = {"read": read, "load": load, "solve": solve, "hint": hint}


def _position(fields: Fields) -> Position:
    position = read_position(fields.text("position"), **fields.options(MINES, TRUST_FLAGS, *SYMBOLS))
    check_size(position.size)
    return position


def _with_the_editors_total(position: Position, total: int, budget: Budget) -> Position:
    """For a paste with no count of mines: the editor's count is kept, unless it causes a contradiction."""

    def is_possible(tried: Position) -> bool:
        with suppress(OutOfBudgetError):
            return not isinstance(mines.solve(tried, budget=budget.share(seconds=1)), Contradiction)
        return True

    counted = replace(position, mines=total)
    if total <= prod(position.size) and (is_possible(counted) or not is_possible(position)):
        notify(msg("The count of mines stays at {mines}. Change it if this field has another.", mines=total))
        return counted
    notify(msg("This position does not fit the count of mines, {mines}, so that was cleared.", mines=total))
    return position
