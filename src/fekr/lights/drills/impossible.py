"""Drills in spotting an impossible board, by counting the lit cells of its quiet patterns."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from fekr.core.budget import Budget
from fekr.core.drill import Marking, Question
from fekr.core.errors import InputError
from fekr.core.messages import msg, quoted
from fekr.core.text import folded
from fekr.lights.answers import Solution
from fekr.lights.assembly import read_position
from fekr.lights.board import Board, Digits
from fekr.lights.drills import words
from fekr.lights.hints import hint
from fekr.lights.lessons.invariants import invariants_of
from fekr.lights.position import Position
from fekr.lights.puzzle import PUZZLE

_SIZES = {1: (2, 5), 2: (5, 5), 3: (5, 5)}
"""One quiet pattern decides a 2x5 board, and two a 5x5. Each is the cells where some rows cross some columns,
so a sentence can name it. The classic rules are symmetric, so their quiet patterns are their invariants."""
_LAST_LEVEL_WITH_PATTERNS_NAMED = 2

_CHOICES = {"yes": msg("yes"), "no": msg("no")}
# No digits, since a click on a cell sends its number.
_SPELLINGS = {"yes": "yes y بله بلی آره آری نعم أجل", "no": "no n خیر نه نخیر لا كلا"}


@dataclass(frozen=True)
class SolvableQuestion(Question[Position]):
    def answer(self, text: str, budget: Budget) -> Marking:
        said, advice = _read_choice(text), hint(self.state, budget)
        if isinstance(advice.answer, Solution):
            truth, reason = "yes", words.solvable(advice.answer, _quiet_patterns(self.state, budget))
        else:
            truth, reason = "no", list(PUZZLE.describe(advice))
        return Marking(said == truth, reason, said, None if said == truth else truth)


def ask(position: Position, named_patterns: tuple[Digits, ...] = ()) -> SolvableQuestion:
    return SolvableQuestion(PUZZLE, position, words.is_it_solvable(named_patterns), _CHOICES)


def invent(level: int, random: Random, budget: Budget) -> SolvableQuestion:
    """Both kinds of board are lit at random, so nothing but the patterns tells them apart."""
    goal, is_solvable = read_position(size=_SIZES[level]), random.random() < 0.5
    patterns = _quiet_patterns(goal, budget)
    while True:
        budget.require()
        cells = np.array([random.getrandbits(1) for _ in goal.wiring.lights], np.uint8)
        board = Board(cells.reshape(goal.board.size))
        if cells.any() and is_solvable == all(board.weighted_sum(each.ravel()) % 2 == 0 for each in patterns):
            named = patterns if level <= _LAST_LEVEL_WITH_PATTERNS_NAMED else ()
            return ask(replace(goal, board=board), named)


def _quiet_patterns(position: Position, budget: Budget) -> tuple[Digits, ...]:
    return tuple(row.reshape(position.board.size) for row in invariants_of(position, budget).basis.rows)


def _read_choice(text: str) -> str:
    word = folded(text).strip().rstrip(".!")
    for key, spellings in _SPELLINGS.items():
        if word in folded(spellings).split():
            return key
    raise InputError(msg("The answer is yes or no, not {text}.", text=quoted(text.strip())))
