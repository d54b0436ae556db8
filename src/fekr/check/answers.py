"""Hands an answer to the checker for its format.

The first word of a format names a subpackage: `CHECKERS` in `check/mines/` has the function for
`mines.hint/1`. So a new puzzle adds a folder here, and edits no list. If lines of one format make claims
about each other, the subpackage's `TOGETHER` has the function that gets them all.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType

from fekr.check.effort import TooHardError, why_unfinished
from fekr.check.fields import get, typed
from fekr.check.report import Report, keys
from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, OutOfBudgetError, at_line, on_line
from fekr.core.messages import Message, msg, one_of, quoted
from fekr.core.values import Json
from fekr.reading.json_text import Damage, read_up_to_damage
from fekr.reading.sources import Source

SEARCH_SECONDS = 10
_PUZZLES = [module.name for module in iter_modules([str(Path(__file__).parent)]) if module.ispkg]


class BadLineError(InputError):
    """One of several answers cannot be read. The `report` has the verdicts on those before it."""

    def __init__(self, message: Message, report: Report) -> None:
        super().__init__(message)
        self.report = report

    def __reduce__(self) -> tuple[type["BadLineError"], tuple[Message, Report]]:
        return BadLineError, (self.message, self.report)  # So that it can leave a worker process.


def check(answer: Json | Source, *, time_limit: float | None = None, budget: Budget | None = None) -> Report:
    """Check an answer's JSON, given as an object, as text or as a path. It may be JSON lines.

    Claims that take a search get 10 seconds in all. A `time_limit` takes the place of that, and bounds the
    rest of a long file too. Whatever is cut short is listed as unchecked. If a line after the first is no
    answer, the `InputError` has a `report` on those before it.
    """
    answers, damage = ([(1, answer)], None) if isinstance(answer, dict) else read_up_to_damage(answer)
    report, bad = _check_all(answers, damage, search_budget(budget, time_limit, seconds=SEARCH_SECONDS))
    if bad:
        raise BadLineError(bad.problem, report)
    return report


def _check_all(
    answers: Sequence[tuple[int, object]], damage: Damage | None, budget: Budget
) -> tuple[Report, Damage | None]:
    """`damage` is what follows the answers. An answer that is malformed takes its place."""
    if len(answers) == 1 and not damage:
        report, checked = _check_one(answers[0][1], budget), 1
    else:
        report, checked = Report(), 0
        try:
            for line, value in answers:
                budget.require_wanted()
                budget.report(msg("Checking the answers"), checked, len(answers))
                with at_line(line):
                    report.include(_check_one(value, budget.quietly()), partial(on_line, line))
                checked += 1
        except OutOfBudgetError as error:
            report.judge(_the_rest(line), None, why_unfinished(error))
        except InputError as error:
            if not checked:
                raise
            damage = Damage(line, error.message)
    _check_together([typed(value, dict, "format") for _, value in answers[:checked]], report, budget)
    if damage:
        report.judge(_the_rest(damage.line), None, damage.problem)
    return report, damage


def _the_rest(line: int) -> Message:
    return msg("The answers from line {line} on are right.", line=line)


def _check_together(answers: Sequence[Json], report: Report, budget: Budget) -> None:
    by_format = defaultdict[str, list[Json]](list)
    for answer in answers:
        by_format[answer["format"]].append(answer)
    for name, lines in by_format.items():
        if together := getattr(_package(name.partition(".")[0]), "TOGETHER", {}).get(name):
            together(lines, report, budget)


def _check_one(answer: object, budget: Budget) -> Report:
    saved = typed(answer, dict, "format")
    format_name = get(saved, "format", str)
    puzzle = format_name.partition(".")[0]
    if puzzle not in _PUZZLES or format_name not in _checkers(puzzle):
        raise InputError(
            msg(
                "Cannot check an answer of format {name}. This version checks {known}.",
                name=quoted(format_name),
                known=one_of(name for each in _PUZZLES for name in _checkers(each)),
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
