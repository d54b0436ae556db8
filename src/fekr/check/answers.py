"""Hands an answer to the checker for its format.

The first word of a format names a subpackage: `CHECKERS` in `check/mines/` has the function for
`mines.hint/1`. So a new puzzle adds a folder here, and edits no list.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

from fekr.check.fields import get, typed
from fekr.check.report import TOO_HARD, Report, TooHardError, keys
from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, at_line, on_line
from fekr.core.messages import msg, one_of, quoted
from fekr.core.values import Json
from fekr.reading.json_text import read_json_values
from fekr.reading.sources import Source

SEARCH_SECONDS = 10


def check(answer: Json | Source, *, time_limit: float | None = None, budget: Budget | None = None) -> Report:
    """Check an answer's JSON, given as an object, as text or as a path. JSON lines are checked one by one.

    The time limit is for the claims that take a search. Those that it cuts short are listed as unchecked.
    """
    answers = [(1, answer)] if isinstance(answer, dict) else read_json_values(answer)
    budget = search_budget(budget, time_limit, seconds=SEARCH_SECONDS)
    if len(answers) == 1:
        return _check_one(answers[0][1], budget)
    report = Report()
    for line, saved in answers:
        with at_line(line):
            report.include(_check_one(saved, budget), partial(on_line, line))
    return report


def _check_one(answer: object, budget: Budget) -> Report:
    saved = typed(answer, dict, "format")
    format_name = get(saved, "format", str)
    puzzles = [module.name for module in iter_modules(import_module("fekr.check").__path__) if module.ispkg]
    puzzle = format_name.partition(".")[0]
    if puzzle not in puzzles or format_name not in _checkers(puzzle):
        raise InputError(
            msg(
                "Cannot check an answer of format {name}. This version checks {known}.",
                name=quoted(format_name),
                known=one_of(name for each in puzzles for name in _checkers(each)),
            )
        )
    report = Report()
    report.settle(keys(saved, "format"))
    try:
        _checkers(puzzle)[format_name](saved, report, budget)
    except TooHardError:
        report.judge(msg("The rest of the answer is right."), None, TOO_HARD)
    report.list_the_rest(saved)
    return report


def _checkers(puzzle: str) -> dict[str, Callable[[Json, Report, Budget], None]]:
    return dict(import_module(f"fekr.check.{puzzle}").CHECKERS)
