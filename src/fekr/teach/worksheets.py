"""Makes a worksheet from plain options. Each puzzle's `exercises` module supplies the content."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, check_limit
from fekr.core.exercise import ExerciseSet, check_count
from fekr.core.language_choice import language
from fekr.core.messages import msg, one_of, quoted
from fekr.core.options import COUNT, SEED, TITLE, AnyOption, Option, read_seed, without_aliases
from fekr.core.shown import Document
from fekr.core.text import clean
from fekr.games.puzzles import optional_module, puzzle_named
from fekr.reading.packs import bare_title
from fekr.reading.sources import as_rows, decode, read_bytes
from fekr.teach.html import page

MAX_TITLE_LENGTH = 200
MAX_PUZZLE_BYTES = 2**20
MAX_PUZZLE_LINES = 10_000
WORKSHEET_SECONDS = 120

_EVERY_SHEET = (COUNT, SEED, TITLE, Option[str]("puzzles"))


class Worksheet(Document):
    """A page of HTML."""


def worksheet(
    puzzle: str,
    options: Mapping[str, Any] | None = None,
    *,
    lang: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Worksheet:
    """A printable HTML page of puzzles and their answer key, in `lang` or else the language in force.

    The options are `title`; either `puzzles` (text, a path, or what `generate` gave) or `count` and `seed`;
    and those of the puzzle's `generate`. One that is None was not given. Out of time, there is no worksheet.
    """
    with nullcontext() if lang is None else language(lang):
        budget = search_budget(budget, time_limit, seconds=WORKSHEET_SECONDS)
        return Worksheet(_page(puzzle, options or {}, budget))


def _page(puzzle: str, options: Mapping[str, Any], budget: Budget) -> str:
    name, table = puzzle_named(puzzle).title, puzzle_named(puzzle).options
    if not (exercises := optional_module(f"fekr.{puzzle}.lessons.exercises")):
        raise InputError(msg("{puzzle} has no worksheets.", puzzle=name))
    named = without_aliases(options, table.worksheet)
    given = {option: value for option, value in named.items() if value is not None}
    title = _title(given.pop("title", ""))
    if "puzzles" in given:
        typed = _as_typed(given.pop("puzzles"))
        text = _own_puzzles(typed)
        given.pop("seed", None)  # A teacher's own puzzles need no seed.
        _check_taken(given, (*table.worksheet, *_EVERY_SHEET), without=(*table.only_new, COUNT, SEED))
        with budget.blamed():
            sheet = exercises.read_exercises(text, budget, **given)
        return page(title or str(sheet.title or name), _with_titles_as_typed(sheet, typed), None)
    count = COUNT.read(given.pop("count", None))
    check_count(count)
    seed = read_seed(given.pop("seed", None))
    _check_taken(given, (*table.worksheet, *_EVERY_SHEET), without=table.only_own)
    with budget.blamed():
        sheet = exercises.make_exercises(count, seed, budget, **given)
    footnote = msg("To make these puzzles again, use the seed {seed}.", seed=str(seed))
    return page(title or str(sheet.title or name), sheet, footnote)


def _check_taken(given: Iterable[str], known: Iterable[AnyOption], without: Sequence[AnyOption]) -> None:
    """New puzzles and a teacher's own each take only some of the options."""
    options = {option.name: option for option in known}
    taken = [name for name, option in options.items() if option not in without]
    for name in given:
        if name not in taken:
            raise InputError(
                msg(
                    "The option {option} does not apply to this worksheet. It takes {known}.",
                    option=options.get(name) or quoted(str(name)),
                    known=one_of(options[each] for each in taken),
                )
            )


def _title(title: object) -> str:
    """Not cleaned as other text is, since Persian needs its own digits and joiners."""
    if not isinstance(title, str):
        raise InputError(msg("A title is text."))
    check_limit(len(title), MAX_TITLE_LENGTH, msg("characters in a title"))
    return " ".join(title.split())


def _with_titles_as_typed(sheet: ExerciseSet, typed: str) -> ExerciseSet:
    """Readers see only cleaned text, in which a Persian title has lost its digits and joiners."""
    originals = {bare_title(clean(line)): bare_title(line) for line in typed.splitlines()}
    titled = [
        replace(each, title=each.title and originals.get(each.title, each.title)) for each in sheet.exercises
    ]
    return replace(sheet, exercises=titled)


def _as_typed(source: object) -> str:
    if isinstance(source, Path):
        return decode(read_bytes(source))
    return source if isinstance(source, str) else "\n".join(as_rows(source))


def _own_puzzles(typed: str) -> str:
    text = clean(typed)
    check_limit(len(text), MAX_PUZZLE_BYTES, msg("bytes in a text"))
    check_limit(text.count("\n"), MAX_PUZZLE_LINES, msg("lines in a text"))
    return text
