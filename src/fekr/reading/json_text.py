"""Reads JSON that came from outside."""

import json
import re
from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple

from fekr.core.errors import InputError, LimitError, check_limit, on_line
from fekr.core.messages import Message, msg, quoted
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
_PART_OF_A_TOKEN = re.compile(r"[\w.+\\-]*+")


class Damage(NamedTuple):
    line: int
    """Where the value that cannot be read begins."""
    problem: Message


def read_json_values(source: Source) -> list[tuple[int, Any]]:
    """One value or several, as in JSON lines, each after the number of its first line.

    They are shallow enough for recursive code, and have no integer too long to print.
    """
    values, damage = read_up_to_damage(source)
    if damage:
        raise InputError(damage.problem)
    return values


def read_up_to_damage(source: Source) -> tuple[list[tuple[int, Any]], Damage | None]:
    """As `read_json_values`, but a damaged value only ends the list, unless it is the first."""
    text = read_text(source, MAX_JSON_BYTES)
    check_limit(sum(map(text.count, ",:[{")), MAX_JSON_VALUES, msg("values in JSON"))
    try:
        values, damage = _values(text.rstrip())
    except RecursionError:
        raise LimitError(TOO_DEEP) from None
    if not values:
        raise InputError(damage.problem if damage else msg("There is no JSON to read: the input is empty."))
    if any(_depth(value) > MAX_JSON_DEPTH for _, value in values):
        raise LimitError(TOO_DEEP)
    return values, damage


def _values(text: str) -> tuple[list[tuple[int, Any]], Damage | None]:
    decoder = json.JSONDecoder(parse_int=_short_integer, object_pairs_hook=_object)
    values, line, start, end = list[tuple[int, Any]](), 1, 0, 0
    while found := _NO_SPACE.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            return values, Damage(line, on_line(error.lineno, _problem(error, start)))
        except _RepeatedKeyError as error:
            problem = msg("An object has the key {key} twice.", key=quoted(error.args[0]))
            return values, Damage(line, on_line(line, problem))
        values.append((line, value))
        check_limit(len(values), MAX_JSON_LINES, msg("lines in a text"))
    return values, None


def _problem(error: json.JSONDecodeError, start: int) -> Message:
    """Python's own message is in English, and speaks of its parser. `start` is where the value begins."""
    text, at = error.doc, error.pos
    if error.msg.startswith("Unterminated") or (at > start and _PART_OF_A_TOKEN.fullmatch(text, at)):
        return msg("The JSON is cut short.")
    found = quoted(text[at : at + 21], longest=20)
    return msg("This is not JSON, from column {column}: {text}.", column=error.colno, text=found)


class _RepeatedKeyError(Exception):
    """Programs differ on which of the two values counts, so another one may not read what was checked."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(read := dict(pairs)) < len(pairs):
        raise _RepeatedKeyError(Counter(key for key, _ in pairs).most_common(1)[0][0])
    return read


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
