"""The start of a game as named lines of text, which is how records and the store both keep it."""

from collections.abc import Mapping
from typing import Any

from fekr.core.errors import InputError
from fekr.core.messages import msg, one_of, quoted
from fekr.games.puzzles import AnyPuzzle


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
