"""Lessons and worksheets."""

from fekr import teach
from fekr.app.fields import Fields
from fekr.app.puzzles import analyses_of
from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.messages import msg
from fekr.core.options import COUNT, SEED, TITLE
from fekr.core.values import Json
from fekr.games.puzzles import puzzle_named
from fekr.reading.sources import decode

# The form keeps these when a file is chosen, but a teacher's own puzzles settle them.
_FOR_NEW_PUZZLES = {"count", "size", "presses", "difficulty"}


def lesson(fields: Fields, budget: Budget) -> Json:
    puzzle = puzzle_named(fields.text("puzzle"))
    if not (own := analyses_of(puzzle.name)):
        raise InputError(msg("{puzzle} has no lessons.", puzzle=puzzle.title))
    taught = own.lesson(fields, budget)
    return {**taught.to_page(), "markdown": teach.markdown(taught)}


def worksheet(fields: Fields, budget: Budget) -> Json:
    puzzle = puzzle_named(fields.text("puzzle"))
    given = fields.options(*puzzle.options.worksheet, TITLE, COUNT, SEED)
    unused = _FOR_NEW_PUZZLES if fields.has_file else {option.name for option in puzzle.options.only_own}
    options = {name: value for name, value in given.items() if name not in unused}
    if fields.has_file:
        options["puzzles"] = decode(fields.file())
    return {"html": teach.worksheet(puzzle.name, options, budget=budget)}
