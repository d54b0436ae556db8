"""The one list of puzzles."""

from importlib import import_module
from typing import Any, TypeAlias

from fekr.core.errors import InputError
from fekr.core.messages import msg, one_of, quoted
from fekr.core.puzzle import Puzzle

AnyPuzzle: TypeAlias = Puzzle[Any, Any, Any]

PUZZLE_NAMES = ("lights", "mastermind", "mines")


def puzzle_named(name: str) -> AnyPuzzle:
    """Loads only the puzzle that is asked for."""
    if name not in PUZZLE_NAMES:
        raise InputError(
            msg("There is no puzzle {name}. Choose {known}.", name=quoted(name), known=one_of(PUZZLE_NAMES))
        )
    puzzle: AnyPuzzle = import_module(f"fekr.{name}.puzzle").PUZZLE
    return puzzle
