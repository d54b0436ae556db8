"""Minesweeper's analysis and lessons."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fekr import mines
from fekr.app.analyses.readings import first_reading
from fekr.app.fields import Fields
from fekr.app.limits import check_size
from fekr.app.prose import sentences
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.text import read_size
from fekr.core.values import Json
from fekr.mines.cells import EMPTY, HIDDEN
from fekr.mines.notation.text import read_field, read_position
from fekr.mines.options import MINES, TRUST_FLAGS
from fekr.mines.rules import Field, Position, blank_position, reveal


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    if "field" in fields:
        return mines.explain_numbering(fields.text("field"))
    return mines.explain(_position(fields), budget=budget)


def read(fields: Fields, budget: Budget) -> Json:
    """The position in the editor, cut or padded with hidden cells if it is given another `size`."""
    if "field" in fields:
        return _after_first_click(read_field(fields.text("field"))).to_json()
    position = _position(fields)
    if "size" not in fields:
        return position.to_json()
    check_size(size := read_size(fields.text("size")))
    rows = [row[: size[1]].ljust(size[1], HIDDEN) for row in [*position.rows, *[""] * size[0]][: size[0]]]
    return position.to_json() | {"position": rows}


def load(fields: Fields, budget: Budget) -> Json:
    """A pasted or dropped position, or a field as it looks after its first click."""
    data = fields.file()
    as_position = partial(read_position, data, **fields.options(TRUST_FLAGS))
    readings: list[Callable[[], Position]] = [as_position, lambda: _after_first_click(read_field(data))]
    position = first_reading(*(readings[::-1] if b"*" in data else readings))  # The likelier cause first.
    check_size(position.size)
    return position.to_json()


def solve(fields: Fields, budget: Budget) -> Json:
    position = _position(fields)
    answer = mines.solve(position, budget=budget)
    return {"answer": answer.to_json(), "words": sentences(mines.describe(answer))}


def hint(fields: Fields, budget: Budget) -> Json:
    answer = mines.hint(_position(fields), budget=budget)
    return {"answer": answer.to_json(), "words": sentences(mines.describe(answer))}


ANALYSES = {"read": read, "load": load, "solve": solve, "hint": hint}


def _position(fields: Fields) -> Position:
    position = read_position(fields.text("position"), **fields.options(MINES, TRUST_FLAGS))
    check_size(position.size)
    return position


def _after_first_click(field: Field) -> Position:
    check_size(field.size)
    notify(msg("This is a whole field, so it is shown as a player would see it after the first click."))
    openings = [(row, text.index("0")) for row, text in enumerate(field.numbers) if "0" in text]
    first = [field.start] if field.start else (openings or field.cells(EMPTY))[:1]
    return reveal(blank_position(field.size, field.mines), field, first)
