"""Minesweeper in the app."""

from collections.abc import Callable
from functools import partial
from typing import Any

from fekr import mines
from fekr.core.budget import Budget
from fekr.core.lesson import Lesson
from fekr.core.messages import msg
from fekr.core.notices import notify
from fekr.core.text import read_size
from fekr.core.values import Json, size_text
from fekr.mines.cells import EMPTY, HIDDEN
from fekr.mines.notation.text import read_field, read_position
from fekr.mines.rules import Field, Game, Position, blank_position, reveal
from fekr.web.fields import Fields
from fekr.web.limits import check_size
from fekr.web.prose import sentences
from fekr.web.routes.readings import first_reading


def deal_options(fields: Fields) -> Json:
    return _field_options(fields) | {"no_guess": fields.switch("no-guess")}


def options_of(start: Game) -> Json:
    return {
        "size": size_text(start.position.size),
        "mines": str(start.position.mines),
        "no-guess": "1" if start.no_guess else "",
        "difficulty": start.difficulty or "",
    }


def check_drawable(start: Game) -> None:
    check_size(start.position.size)


def lesson(fields: Fields, budget: Budget) -> Lesson[Any]:
    if "field" in fields:
        return mines.explain_numbering(fields.text("field"))
    return mines.explain(_position(fields), budget=budget)


def worksheet_options(fields: Fields) -> Json:
    return _field_options(fields) | fields.given(texts=["kind"])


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
    as_position = partial(read_position, data, trust_flags=fields.switch("trust-flags"))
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


def _field_options(fields: Fields) -> Json:
    if "size" in fields:
        check_size(read_size(fields.text("size")))
    return fields.given(texts=["preset", "size", "difficulty"], numbers=["mines"])


def _position(fields: Fields) -> Position:
    options = fields.given(numbers=["mines"]) | {"trust_flags": fields.switch("trust-flags")}
    position = read_position(fields.text("position"), **options)
    check_size(position.size)
    return position


def _after_first_click(field: Field) -> Position:
    check_size(field.size)
    notify(msg("This is a whole field, so it is shown as a player would see it after the first click."))
    openings = [(row, text.index("0")) for row, text in enumerate(field.numbers) if "0" in text]
    first = [field.start] if field.start else (openings or field.cells(EMPTY))[:1]
    return reveal(blank_position(field.size, field.mines), field, first)
