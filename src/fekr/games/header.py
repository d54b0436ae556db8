"""The start of a game as named lines of text, which is how records and the store both keep it."""

import re
from collections.abc import Mapping
from typing import Any

from fekr.core.errors import InputError
from fekr.core.messages import msg, one_of, quoted
from fekr.core.origin import Origin
from fekr.core.text import clean, read_number
from fekr.games.puzzles import AnyPuzzle

_LONGEST_NAME = 100


def write_header(puzzle: AnyPuzzle, start: Any) -> dict[str, str]:
    chosen = puzzle.write_start(start)
    return {option.key: option.write(value) for option, value in chosen.items() if value is not None}


def read_header(puzzle: AnyPuzzle, header: Mapping[str, str]) -> Any:
    """An unknown line is refused, since to pass over it might give another game than the one meant."""
    known = {option.key: option for option in puzzle.options.record}
    for key in header:
        if key not in known:
            raise InputError(msg("Expected {choices}, not {text}.", choices=one_of(known), text=quoted(key)))
    return puzzle.read_start({known[key].name: known[key].parse(text) for key, text in header.items()})


def write_origin(origin: Origin | None) -> dict[str, str]:
    if origin is None:
        return {}
    lines = {"imported": origin.form, "player": plain_name(origin.player), "clicks": str(origin.clicks or "")}
    return {key: text for key, text in lines.items() if text}


def take_origin(header: dict[str, str]) -> Origin | None:
    """Removes the origin's lines from `header`, which leaves those of the puzzle's start."""
    if "imported" not in header:
        return None
    clicks = read_number(header.pop("clicks"), msg("clicks")) if "clicks" in header else None
    return Origin(plain_name(header.pop("imported")), plain_name(header.pop("player", "")), clicks)


def plain_name(name: str) -> str:
    r"""A name on one line, with no control characters and nothing that reading a record would strip.

    >>> plain_name('"Ann"\nmoves:\x1b[0m;')
    'Ann moves: [0m'
    """
    shown = "".join(char if char.isprintable() else " " for char in clean(name[:_LONGEST_NAME]))
    return re.sub(r'[\s"]+', " ", shown).strip(" ,;`'")
