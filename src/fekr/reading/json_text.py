"""Reads JSON that came from outside."""

import json
from typing import Any

from fekr.core.errors import InputError, LimitError, check_limit, on_line
from fekr.core.messages import msg
from fekr.core.text import MAX_DIGITS
from fekr.reading.sources import Source, read_text

MAX_JSON_DEPTH = 200


def read_json(source: Source) -> Any:
    """A value shallow enough for recursive code, with no integer too long to print."""
    too_deep = LimitError(msg("The JSON is nested more than {limit} deep, the limit.", limit=MAX_JSON_DEPTH))
    try:
        value = json.loads(read_text(source), parse_int=_short_integer)
    except json.JSONDecodeError as error:
        problem = msg("This is not JSON, at column {column}: {cause}.", column=error.colno, cause=error.msg)
        raise InputError(on_line(error.lineno, problem)) from None
    except RecursionError:
        raise too_deep from None
    if _depth(value) > MAX_JSON_DEPTH:
        raise too_deep
    return value


def _short_integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        check_limit(len(digits.lstrip("-")), MAX_DIGITS, msg("digits in a number"))
    return int(digits)


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = [child for item in level for child in (item.values() if isinstance(item, dict) else item)]
    return depth
