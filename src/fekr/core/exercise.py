"""Exercises as data, and what the puzzles share in making them or in reading a teacher's own."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from fekr.core.errors import InputError, check_limit
from fekr.core.grid import is_blank
from fekr.core.lesson import Block
from fekr.core.messages import msg
from fekr.core.text import Line, lines

Level = TypeVar("Level")

MAX_EXERCISES = 200


@dataclass(frozen=True)
class Exercise:
    """A puzzle on a worksheet, and its entry in the answer key."""

    question: Sequence[Block]
    answer: Sequence[Block]


@dataclass(frozen=True)
class ExerciseSet:
    """The rules in a few lines, and the exercises in the order in which they are printed."""

    rules: Sequence[Block]
    exercises: Sequence[Exercise]


def check_count(exercises: int) -> None:
    check_limit(exercises, MAX_EXERCISES, msg("puzzles on a worksheet"))


def rising(levels: Sequence[Level], count: int) -> list[Level]:
    """A level for each of `count` exercises, spread evenly from the first level to the last."""
    if count < len(levels):
        return [levels[place * (len(levels) - 1) // max(1, count - 1)] for place in range(count)]
    return [levels[place * len(levels) // count] for place in range(count)]


def split_puzzles(text: str, is_content: Callable[[str], bool]) -> list[list[Line]]:
    """The lines of each puzzle. A blank line ends one; lines with no content are a title for the next."""
    puzzles: list[list[Line]] = [[]]
    for run in _filled_runs(text):
        puzzles[-1] += run
        if any(is_content(line.text) for line in run):
            puzzles.append([])
    *puzzles, afterword = puzzles
    if not puzzles:
        raise InputError(msg("There is no puzzle in this text."))
    check_count(len(puzzles))
    puzzles[-1] += afterword
    return puzzles


def in_place(puzzle: Sequence[Line]) -> str:
    """The text of one puzzle with the rest of its file left blank, so that an error names the right line."""
    by_number = dict(puzzle)
    return "\n".join(by_number.get(number, "") for number in range(1, puzzle[-1].number + 1))


def _filled_runs(text: str) -> Iterator[list[Line]]:
    def is_filled(line: Line) -> bool:
        # Spaces and commas may be a row of empty cells, if the text has no other symbol for those.
        return bool(line.text) if is_bare else not is_blank(line.text)

    is_bare = not text.translate(str.maketrans("", "", " ,*\n"))
    return (list(run) for filled, run in groupby(lines(text), is_filled) if filled)
