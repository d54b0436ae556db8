"""Hands an answer to the checker for its format.

The first word of a format names a subpackage: `CHECKERS` in `check/mines/` has the function for
`mines.hint/1`. So a new puzzle adds a folder here, and edits no list. If lines of one format make claims
about each other, the subpackage's `TOGETHER` has the function that gets them all.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from fekr.check.fields import get, typed
from fekr.check.report import Report, TooHardError, keys, why_unfinished
from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, at_line, on_line
from fekr.core.messages import msg, one_of, quoted
from fekr.core.values import Json
from fekr.reading.json_text import read_json_values
from fekr.reading.sources import Source

SEARCH_SECONDS = 10


def check(answer: Json | Source, *, time_limit: float | None = None, budget: Budget | None = None) -> Report:
    """Check an answer's JSON, given as an object, as text or as a path. It may be JSON lines.

    Claims that take a search get 10 seconds in all. A `time_limit` takes the place of that, and bounds the
    rest of a long file too. Whatever is cut short is listed as unchecked.
    """
    answers = [(1, answer)] if isinstance(answer, dict) else read_json_values(answer)
    budget = search_budget(budget, time_limit, seconds=SEARCH_SECONDS)
    report, by_format = Report(), defaultdict[str, list[Json]](list)
    try:
        for done, (line, value) in enumerate(answers):
            if len(answers) == 1:
                report = _check_one(value, budget)
            else:
                budget.require_wanted()
                budget.report(msg("Checking the answers"), done, len(answers))
                with at_line(line):
                    report.include(_check_one(value, budget.quietly()), partial(on_line, line))
            saved = typed(value, dict, "format")
            by_format[saved["format"]].append(saved)
    except OutOfBudgetError as error:
        claim = msg("The answers from line {line} on are right.", line=line)
        report.judge(claim, None, why_unfinished(error))
    for name, lines in by_format.items():
        if together := getattr(_package(name.partition(".")[0]), "TOGETHER", {}).get(name):
            together(lines, report, budget)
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
    except (TooHardError, OutOfBudgetError) as error:
        report.judge(msg("The rest of the answer is right."), None, why_unfinished(error))
    report.list_the_rest(saved)
    return report


def _checkers(puzzle: str) -> dict[str, Callable[[Json, Report, Budget], None]]:
    return dict(_package(puzzle).CHECKERS)


def _package(puzzle: str) -> ModuleType:
    return import_module(f"fekr.check.{puzzle}")
