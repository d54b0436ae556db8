"""Makes a worksheet from plain options. Each puzzle's `exercises` module supplies the content."""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from inspect import Parameter, signature
from typing import Any

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, check_limit
from fekr.core.exercise import ExerciseSet, check_count
from fekr.core.messages import msg, one_of, quoted
from fekr.core.options import read_seed, read_whole
from fekr.games.puzzles import puzzle_named
from fekr.reading.sources import Source, read_text
from fekr.teach.html import page

DEFAULT_COUNT = 12
MAX_TITLE_LENGTH = 200
MAX_PUZZLE_BYTES = 2**20
MAX_PUZZLE_LINES = 10_000
WORKSHEET_SECONDS = 120


def worksheet(
    puzzle: str,
    options: Mapping[str, Any] | None = None,
    *,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> str:
    """A printable HTML page of puzzles and their answer key, in the language in force.

    The options are `title`; either `puzzles` (a teacher's own, as text or a path) or `count` and `seed`; and
    those of the puzzle's `generate`. One that is None was not given. Out of time, there is no worksheet.
    """
    name = puzzle_named(puzzle).title
    given = {option: value for option, value in (options or {}).items() if value is not None}
    title = _title(given.pop("title", "")) or str(name)
    budget = search_budget(budget, time_limit, seconds=WORKSHEET_SECONDS)
    folder = "lessons." if find_spec(f"fekr.{puzzle}.lessons") else ""
    exercises = import_module(f"fekr.{puzzle}.{folder}exercises")
    if "puzzles" in given:
        text = _own_puzzles(given.pop("puzzles"))
        given.pop("seed", None)  # Nothing here is left to chance.
        return page(title, _call(exercises.read_exercises, text, budget, options=given), None)
    count = read_whole(given.pop("count", DEFAULT_COUNT), "count", least=1)
    check_count(count)
    seed = read_seed(given.pop("seed", None))
    sheet = _call(exercises.make_exercises, count, seed, budget, options=given)
    return page(title, sheet, msg("To make these puzzles again, use the seed {seed}.", seed=str(seed)))


def _call(
    function: Callable[..., ExerciseSet], *arguments: object, options: Mapping[str, Any]
) -> ExerciseSet:
    parameters = signature(function).parameters.values()
    known = [parameter.name for parameter in parameters if parameter.kind is Parameter.KEYWORD_ONLY]
    for option in options:
        if option not in known:
            raise InputError(
                msg(
                    "The option {option} does not apply to this worksheet. It takes {known}.",
                    option=quoted(str(option)),
                    known=one_of(known),
                )
            )
    return function(*arguments, **options)


def _title(title: object) -> str:
    """Not cleaned as other text is, since Persian needs its own digits and joiners."""
    if not isinstance(title, str):
        raise InputError(msg("A title is text."))
    check_limit(len(title), MAX_TITLE_LENGTH, msg("characters in a title"))
    return " ".join(title.split())


def _own_puzzles(source: Source) -> str:
    text = read_text(source)
    check_limit(len(text), MAX_PUZZLE_BYTES, msg("bytes in a text"))
    check_limit(text.count("\n"), MAX_PUZZLE_LINES, msg("lines in a text"))
    return text
