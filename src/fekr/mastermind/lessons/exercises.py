"""Worksheet exercises: padlock riddles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from random import Random
from typing import Unpack

from fekr.core.budget import Budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit, on_line
from fekr.core.exercise import Exercise, ExerciseSet, rising
from fekr.core.lesson import Block, Figures
from fekr.core.messages import msg, plural
from fekr.core.options import DIFFICULTY
from fekr.core.values import DIFFICULTIES
from fekr.mastermind import words
from fekr.mastermind.lessons.figures import (
    COPIES,
    SHAPES,
    blocks_in_terms_of,
    clues_figure,
    code_figure,
    listed,
)
from fekr.mastermind.limits import MAX_PRINTED_CLUES
from fekr.mastermind.notation.clues import read_clues
from fekr.mastermind.notation.columns import read_header
from fekr.mastermind.notation.printed import SETTINGS, facts_in
from fekr.mastermind.notation.titles import is_title
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.phrasing.terms import in_terms_of
from fekr.mastermind.position import read_position
from fekr.mastermind.replies import Replies
from fekr.mastermind.riddles.generation import Riddle, generate
from fekr.mastermind.riddles.grading import has_unprinted_list
from fekr.mastermind.riddles.walkthrough import deductions
from fekr.mastermind.riddles.words import (
    DIFFICULTY_NAMES,
    describe_riddle,
)
from fekr.mastermind.rules import Rules
from fekr.reading.packs import in_place, split_puzzles, title_above
from fekr.reading.sheets import setting_in
from fekr.reading.sources import Line


def make_exercises(
    count: int, seed: int, budget: Budget, *, difficulty: str | None = None, **options: Unpack[RuleOptions]
) -> ExerciseSet:
    """With no difficulty, they run from easy to hard. Any riddle stands in for a level the rules lack."""
    rules = make_rules(**options)
    if has_unprinted_list(rules) and not options.get("replies"):
        rules = replace(rules, replies=Replies.BY_PEG)  # Counts would lead nobody to the word.
    wanted = DIFFICULTY.read_if_given(difficulty)
    chance, riddles = Random(str(seed)), list[Riddle]()
    for level, places in groupby(rising([wanted] if wanted else DIFFICULTIES, count)):
        make = partial(
            generate, count=len(list(places)), seed=chance.getrandbits(64), budget=budget, **rules.to_json()
        )
        try:
            riddles += list(make(difficulty=level))
        except OutOfBudgetError:
            if wanted or budget.exhausted:
                raise
            riddles += make()
    riddles.sort(key=lambda riddle: (DIFFICULTIES.index(riddle.difficulty), _length(riddle)))
    return _exercise_set(rules, [_exercise(riddle) for riddle in riddles])


def read_exercises(puzzles: str, budget: Budget, **options: Unpack[RuleOptions]) -> ExerciseSet:
    """A blank line ends a riddle. Each must have exactly one answer."""
    has_clue = partial(_has_clue, make_rules(**options))
    blocks = split_puzzles(puzzles, has_clue)
    rules = read_clues(in_place(blocks[0]), options)[0]  # The first riddle may bring the rules of them all.
    exercises = [
        _exercise(_read_riddle(rules, block, budget), title_above(block, has_clue, _names_a_riddle))
        for block in blocks
    ]
    return _exercise_set(rules, exercises)


def _length(riddle: Riddle) -> int:
    return sum(1 + len(step.chain) for step in riddle.steps)


def _has_clue(rules: Rules, line: str) -> bool:
    return not (_is_a_setting(line) or is_title(rules, line) or line.startswith("# "))


def _is_a_setting(line: str) -> bool:
    return facts_in(line) is not None or bool(setting_in(line, SETTINGS))


def _names_a_riddle(line: str) -> bool:
    return not (_is_a_setting(line) or read_header(line.removeprefix("# ")))


def _read_riddle(rules: Rules, block: list[Line], budget: Budget) -> Riddle:
    budget.require(0)
    position = read_position(in_place(block), **rules.to_json()).settled(budget)
    if position.remaining != 1:
        problem = plural(
            "{count} code fits the riddle that starts here, but it needs exactly one answer. "
            "A blank line ends a riddle.",
            "{count} codes fit the riddle that starts here, but it needs exactly one answer. "
            "A blank line ends a riddle.",
            position.remaining,
        )
        raise InputError(on_line(block[0].number, *in_terms_of(rules, [problem])))
    check_limit(len(position.clues), MAX_PRINTED_CLUES, msg("clues"))
    return Riddle(position, deductions(position, budget))


def _exercise_set(rules: Rules, exercises: list[Exercise]) -> ExerciseSet:
    title = msg("Word riddles") if rules.words else None
    return ExerciseSet(blocks_in_terms_of(rules, _rules(rules)), exercises, title)


def _rules(rules: Rules) -> Iterator[Block]:
    yield from words.instructions(rules)
    if rules.replies is Replies.BY_PEG:
        yield from (COPIES, SHAPES)
        yield msg(
            "Each row is a guess, with its marks. "
            "Exactly one code fits all the rows: write it in the empty squares."
        )
    else:
        yield msg(
            "Each row is a guess, with the pegs that it earned. "
            "Exactly one code fits all the rows: write it in the empty circles."
        )
    if rules.short_list:
        yield from (msg("These are the words:"), listed(rules, rules.short_list))


def _exercise(riddle: Riddle, title: str = "") -> Exercise:
    position, rules = riddle.position, riddle.position.rules
    task = msg("Find the code ({difficulty}).", difficulty=DIFFICULTY_NAMES[riddle.difficulty])
    question: list[Block] = [
        task,
        Figures([clues_figure(rules, position.clues)]),
        Figures([code_figure(rules, None)]),
    ]
    answer: list[Block] = [
        Figures([code_figure(rules, tuple(position.secrets[0].tolist()))]),
        *describe_riddle(riddle),
    ]
    return Exercise(blocks_in_terms_of(rules, question), blocks_in_terms_of(rules, answer), title)
