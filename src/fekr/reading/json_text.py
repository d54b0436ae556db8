"""Reads JSON that came from outside."""

import json
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any

from fekr.core.errors import InputError, LimitError, check_limit, on_line
from fekr.core.messages import msg
from fekr.core.text import MAX_DIGITS
from fekr.reading.sources import Source, read_text

MAX_JSON_BYTES = 512 * 2**20
"""The longest answer for the largest board that `check` takes: its weights, and the presses of its repair."""
MAX_JSON_VALUES = 2**26
"""A value can take twenty times more memory than text, so the bytes alone are too loose a bound."""
MAX_JSON_LINES = 100_000
MAX_JSON_DEPTH = 200
TOO_DEEP = msg("The JSON is nested more than {limit} deep, the limit.", limit=MAX_JSON_DEPTH)

_NO_SPACE = re.compile(r"\S")


def read_json_values(source: Source) -> list[tuple[int, Any]]:
    """One value or several, as in JSON lines, each after the number of its first line.

    They are shallow enough for recursive code, and have no integer too long to print.
    """
    text = read_text(source, MAX_JSON_BYTES)
    check_limit(sum(map(text.count, ",:[{")), MAX_JSON_VALUES, msg("values in JSON"))
    try:
        values = list(islice(_values(text), MAX_JSON_LINES + 1))
    except json.JSONDecodeError as error:
        problem = msg("This is not JSON, at column {column}: {cause}.", column=error.colno, cause=error.msg)
        raise InputError(on_line(error.lineno, problem)) from None
    except RecursionError:
        raise LimitError(TOO_DEEP) from None
    check_limit(len(values), MAX_JSON_LINES, msg("lines in a text"))
    if any(_depth(value) > MAX_JSON_DEPTH for _, value in values):
        raise LimitError(TOO_DEEP)
    return values


def _values(text: str) -> Iterator[tuple[int, Any]]:
    decoder, line, counted = json.JSONDecoder(parse_int=_short_integer), 1, 0
    found = _NO_SPACE.search(text)
    while True:
        start = found.start() if found else len(text)
        line, counted = line + text.count("\n", counted, start), start
        value, end = decoder.raw_decode(text, start)
        yield line, value
        if not (found := _NO_SPACE.search(text, end)):
            return


def _short_integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        check_limit(len(digits.lstrip("-")), MAX_DIGITS, msg("digits in a number"))
    return int(digits)


def _depth(value: Any) -> int:
    depth, level = 0, _nested([value])
    while level:
        depth += 1
        level = [child for item in level for child in _nested(item.values() if type(item) is dict else item)]
    return depth


def _nested(values: Collection[Any]) -> list[Any]:
    """The lists and objects among some values. A long list of numbers is passed over in one quick look."""
    if {list, dict}.isdisjoint(map(type, values)):
        return []
    return [value for value in values if isinstance(value, list | dict)]
