"""Exercises as data, and what the puzzles share in making them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from fekr.core.errors import check_limit
from fekr.core.lesson import Block
from fekr.core.messages import Message, msg

Level = TypeVar("Level")

MAX_EXERCISES = 200


@dataclass(frozen=True)
class Exercise:
    """A puzzle on a worksheet, and its entry in the answer key."""

    question: Sequence[Block]
    answer: Sequence[Block]
    title: str = ""
    """A teacher's own, from a file."""


@dataclass(frozen=True)
class ExerciseSet:
    """The rules in a few lines, and the exercises in the order in which they are printed."""

    rules: Sequence[Block]
    exercises: Sequence[Exercise]
    title: Message | None = None
    """Where the puzzle's own name would mislead."""


def check_count(exercises: int) -> None:
    check_limit(exercises, MAX_EXERCISES, msg("puzzles on a worksheet"))


def rising(levels: Sequence[Level], count: int) -> list[Level]:
    """A level for each of `count` exercises, spread evenly from the first level to the last."""
    if count < len(levels):
        return [levels[place * (len(levels) - 1) // max(1, count - 1)] for place in range(count)]
    return [levels[place * len(levels) // count] for place in range(count)]
