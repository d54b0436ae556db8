"""Finds the grids in JSON, or in lists from code, under any keys.

>>> pack = '{"wrap": true, "levels": [{"name": "One", "cells": ["01", "10"], "solution": [[0, 0]]}]}'
>>> [(sheet.name, [row.text for row in sheet.rows], sheet.facts[0]) for sheet in listed_sheets(pack)]
[('One', ['01', '10'], 'wrap: true')]
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from typing import NamedTuple, cast

from fekr.core.errors import InputError
from fekr.reading.captions import has_word
from fekr.reading.cells import BLANK, cut, spelled, tokens
from fekr.reading.grid import NO_GRID
from fekr.reading.markup import unmarked
from fekr.reading.nested import Flat, Node, parse_nested
from fekr.reading.sheets import Sheet
from fekr.reading.sources import Line

_GRID_KEYS = (
    "board",
    "rows",
    "field",
    "view",
    "position",
    "cells",
    "grid",
    "lights",
    "tiles",
    "layout",
    "map",
)
"""Likeliest first. Where an object has one of these, its other lists are not grids."""
_OTHER_KEYS = re.compile(
    r"sol(?:ution|ve)|answer|target|goal|hint|move|press|click|size|tags?$|^(?:start|rules|duplicates|symmetries)$"
)
"""Keys whose values can look like a grid, and are not the puzzle."""
_NAME_KEYS = ("title", "name", "id", "level")
_FEWEST_CELLS_ON_A_LINE = 4


class _Place(NamedTuple):
    """What the objects around a value say of it."""

    facts: tuple[str, ...] = ()
    name: str = ""
    is_expected: bool = True
    """Whether a grid is expected here: at the top of the text, or under one of `_GRID_KEYS`."""
    is_fekrs: bool = False
    """Fekr writes each row as one string, even if it has only one cell."""


def listed_sheets(text: str) -> list[Sheet]:
    """Empty for any other text, and for rows that are each a list on a line: those are a drawn grid."""
    parsed = parse_nested(text)
    if any(isinstance(value, list) and value and isinstance(value[0], dict) for _, value in parsed):
        parsed = [each for each in parsed if not _is_row(each.value)]  # Those belong to the code around it.
    has_a_lone_row = any(_is_row(value) and "\n" not in cast(Flat, value).text for _, value in parsed)
    if not parsed or (len(parsed) > 1 and has_a_lone_row):
        return []
    sheets = []
    for captions, value in parsed:
        found = list(_sheets(value, _Place()))
        sheets += [first._replace(titles=captions) for first in found[:1]] + found[1:]
    if not sheets:
        raise InputError(NO_GRID)
    return sheets


def with_question(fields: Mapping[str, Node]) -> dict[str, Node]:
    """An object's values by lower-case key. An answer of Fekr's keeps some of them in its question."""
    lowered = {key.lower(): value for key, value in fields.items()}
    question = lowered.pop("question") if isinstance(lowered.get("question"), dict) else {}
    assert isinstance(question, dict)
    return question | lowered


def facts_of(fields: Mapping[str, Node]) -> Iterator[str]:
    """A `key: value` line for each field, so that JSON's settings are read as those of a text are."""
    for key, value in fields.items():
        if key == "locked" and isinstance(value, Line) and value.text in ("0", "1"):
            continue  # Games lock whole levels in this way. Cell 1 is `[1]`.
        if isinstance(value, Line):
            yield f"{key}: {value.text}".replace("\n", " / ")
        elif key == "target" and (sheet := next(_sheets(value, _Place(is_fekrs=True)), None)):
            yield "target: " + "".join(f"{''.join(tokens(row.text))}/" for row in sheet.rows)
        elif key == "locked" and not isinstance(value, dict):
            yield "locked: " + " ".join(
                map(_listed_cell, value.items() if isinstance(value, Flat) else value)
            )
        elif isinstance(value, Flat) and not value.is_quoted and len(value.text) < 100:
            yield f"{key}: {','.join(tokens(value.text))}"
        else:
            yield f"{key}: [...]"


def _listed_cell(node: Node) -> str:
    """A number, a name, or a row and a column."""
    if not isinstance(node, Line):
        return f"({node.text if isinstance(node, Flat) else '...'})"
    return number if (number := node.text.removesuffix(".0")).isdigit() else f'"{node.text}"'


def _sheets(node: Node, place: _Place) -> Iterator[Sheet]:
    if isinstance(node, dict):
        yield from _in_object(with_question(node), place)
    elif (rows := _rows(node, place)) is not None:
        yield Sheet(rows, facts=place.facts, name=place.name)
    elif not isinstance(node, Line):
        for item in node.items() if isinstance(node, Flat) else node:
            is_a_list = isinstance(item, list | Flat)
            yield from _sheets(item, place._replace(name="", is_expected=place.is_expected and is_a_list))


def _in_object(fields: dict[str, Node], around: _Place) -> list[Sheet]:
    """The grid under a usual key; else whatever looks like grids; else any long plain list of digits."""
    name = next((value.text for key in _NAME_KEYS if isinstance(value := fields.get(key), Line)), "")
    facts, is_fekrs = (*around.facts, *facts_of(fields)), around.is_fekrs or "format" in fields

    def under(keys: Iterable[str], is_expected: bool) -> list[Sheet]:
        places = {
            key: _Place(facts, name or (around.name if is_expected else key), is_expected, is_fekrs)
            for key in keys
        }
        return [sheet for key, place in places.items() for sheet in _sheets(fields[key], place) if sheet.rows]

    usual = (under([key], True) for key in _GRID_KEYS if key in fields and not _is_a_count(fields[key]))
    others = [key for key in fields if not _OTHER_KEYS.search(key)]
    plain = (key for key in others if _is_one_line(fields[key]))
    return next(filter(None, usual), None) or under(others, False) or under(plain, True)


def _is_one_line(node: Node) -> bool:
    """Whether a value could be a whole grid with no breaks between its rows."""
    return (
        bool(re.fullmatch("[01]{9,}", node.text))
        if isinstance(node, Line)
        else _is_row(node) and not _is_a_count(node)
    )


def _is_a_count(node: Node) -> bool:
    """Too short to be a grid on one line, as in `"rows": 5` or `"version": [1, 2]`."""
    if isinstance(node, Line):
        return len(spelled(node.text)) < _FEWEST_CELLS_ON_A_LINE
    return (
        isinstance(node, Flat)
        and not node.is_quoted
        and len(tokens(node.text[:1000])) < _FEWEST_CELLS_ON_A_LINE
    )


def _rows(node: Line | Flat | list[Node], place: _Place) -> list[Line] | None:
    """The rows of a value that is one grid."""
    if isinstance(node, list):
        are_rows = all(_is_row(item, place.is_fekrs) for item in node)
        rows = [_row(item) for item in node if isinstance(item, Flat)] if are_rows else []
        if len(rows) > 1 and (unjoined := [row for row in rows if " " in row.text and "," not in row.text]):
            cut(unjoined)  # Refuses a cell such as `NaN` now, before its row can pass for a title.
        return rows if are_rows else None
    if isinstance(node, Line):
        parts = re.split("[/\n]", node.text.strip("/\n"))
        is_a_grid = place.is_expected or (len(parts) > 1 and len(set(map(len, parts))) == 1)
        return [Line(node.number, "/".join(parts))] if is_a_grid and not has_word(node.text) else None
    is_a_column = node.is_quoted and " " in {item.text for item in islice(node.items(), 1000)}
    if _is_row(node, place.is_fekrs) and not is_a_column:  # Exercism writes a narrow field so.
        return _lines(node) if place.is_expected else None
    rows = [Line(number, unmarked(text)) for number, text in node.items()]
    are_grids = any("/" in row.text or "\n" in row.text for row in rows)
    is_prose = not place.is_expected and any(has_word(row.text) for row in rows)
    return None if are_grids or is_prose else rows


def _is_row(node: Node, is_fekrs: bool = False) -> bool:
    """Whether a value is a list of cells."""
    if not isinstance(node, Flat) or not node.is_quoted:
        return isinstance(node, Flat)
    sample = [spelled(unmarked(item.text)) for item in islice(node.items(), 20)]
    return not is_fekrs and max(map(len, sample), default=0) == 1


def _lines(cells: Flat) -> list[Line]:
    """A list of cells keeps its lines as rows, unless they only indent it."""
    parts = (Flat(text, number) for number, text in enumerate(cells.text.split("\n"), cells.line))
    rows = [_row(part) for part in parts if part.text.strip(" \t")]
    is_indented = cells.text.lstrip(" ").startswith("\n") and all(len(spelled(row.text)) == 1 for row in rows)
    return [_row(cells)] if is_indented and len(rows) > 1 else rows


def _row(flat: Flat) -> Line:
    """A list as a row. Cells of one symbol are joined, so that the first cannot pass for a label."""
    if not flat.is_quoted and re.search(r";|^\s*,|,\s*,", flat.text):  # It has rows of its own, or gaps.
        return Line(flat.line, flat.text.replace("\n", " "))
    items = (spelled(unmarked(item.text).strip()) or BLANK for item in flat.items())
    cells = list(items) if flat.is_quoted else tokens(flat.text)
    return Line(flat.line, joined if len(joined := "".join(cells)) == len(cells) else " ".join(cells))
