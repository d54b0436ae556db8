"""The one list of puzzles. Every front end finds what it has for a puzzle by the puzzle's name."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any, TypeAlias

from fekr.core.drill import Coach
from fekr.core.errors import InputError
from fekr.core.messages import Message, literal, msg, one_of, quoted
from fekr.core.options import SEED, without_aliases
from fekr.core.puzzle import Puzzle

AnyPuzzle: TypeAlias = Puzzle[Any, Any, Any]

# None stands for `fekr.NAME.puzzle.PUZZLE`, which is loaded only when it is asked for.
_PUZZLES: dict[str, AnyPuzzle | None] = dict.fromkeys(["lights", "mastermind", "mines"])


def register(puzzle: AnyPuzzle) -> None:
    """Add a puzzle that lives outside this package. Do it before starting a command or the app."""
    _PUZZLES[puzzle.name] = puzzle


def puzzle_names() -> list[str]:
    return list(_PUZZLES)


def puzzle_named(name: str) -> AnyPuzzle:
    if name not in _PUZZLES:
        raise InputError(
            msg("There is no puzzle {name}. Choose {known}.", name=quoted(name), known=one_of(_PUZZLES))
        )
    return _PUZZLES[name] or import_module(f"fekr.{name}.puzzle").PUZZLE


def play_options(
    puzzle: AnyPuzzle, keywords: Mapping[str, Any], others: Iterable[str] = ()
) -> dict[str, Any]:
    """A Python caller's keywords, ready for `deal`. None stands for an option that is left out.

    `others` are those that the caller has taken for itself, which an error lists too.
    """
    options = (*puzzle.options.play, SEED)
    names, keywords = [option.name for option in options], without_aliases(keywords, options)
    if unknown := keywords.keys() - names:
        problem = msg(
            "There is no option named {name}. Choose {known}.",
            name=quoted(str(min(unknown, key=str))),
            known=one_of([*names, *others]),
        )
        raise InputError(problem)
    SEED.read_if_given(keywords.get(SEED.name))  # Checked here, since a given board needs no seed.
    return {name: value for name, value in keywords.items() if value is not None}


def coach_of(name: str) -> Coach[Any] | None:
    return getattr(optional_module(f"fekr.{name}.drills.coach"), "COACH", None)


def theme_name(puzzle: str, theme: str) -> Message:
    coach = coach_of(puzzle)
    return (coach and coach.themes.get(theme)) or literal(theme)  # A newer version may have more of them.


def optional_module(name: str) -> ModuleType | None:
    """A part that a puzzle may do without, such as `fekr.cli.lights.screen`."""
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # The part is there, and something that it imports is not.
        return None
