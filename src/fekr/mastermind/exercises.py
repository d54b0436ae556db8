"""Worksheet exercises: padlock riddles."""

from collections.abc import Iterator
from itertools import groupby

from fekr.core.budget import Budget
from fekr.core.errors import InputError, OutOfBudgetError, check_limit, on_line
from fekr.core.lesson import Exercise, ExerciseSet, check_count, rising
from fekr.core.messages import msg, plural
from fekr.core.text import Line, lines
from fekr.mastermind import words
from fekr.mastermind.clues import read_clue, read_clues
from fekr.mastermind.deduce import Difficulty, deductions
from fekr.mastermind.explain.steps import clues_figure, code_figure
from fekr.mastermind.generate import Riddle, generate
from fekr.mastermind.notation import read_choice
from fekr.mastermind.position import Position
from fekr.mastermind.riddle_words import DIFFICULTY_NAMES, describe_steps
from fekr.mastermind.rules import SEPARATORS, Rules, make_rules

MAX_PRINTED_CLUES = 20


def make_exercises(
    count: int,
    seed: int,
    budget: Budget,
    *,
    pegs: int | None = None,
    colors: int | None = None,
    repeats: bool | None = None,
    symbols: str | None = None,
    preset: str | None = None,
    difficulty: str | None = None,
) -> ExerciseSet:
    """With no difficulty, they run from easy to hard, as far as these rules have such riddles."""
    rules = make_rules(pegs=pegs, colors=colors, repeats=repeats, symbols=symbols, preset=preset)
    levels = list(Difficulty) if difficulty is None else [read_choice(difficulty, Difficulty)]
    riddles: list[Riddle] = []
    for level, places in groupby(rising(levels, count)):
        wanted = len(list(places))
        try:
            riddles += list(
                generate(count=wanted, difficulty=level, seed=seed, budget=budget, **rules.to_json())
            )
        except OutOfBudgetError:
            if difficulty is not None or budget.exhausted:
                raise
            riddles += generate(count=wanted, seed=seed + len(riddles) + 1, budget=budget, **rules.to_json())
    riddles.sort(key=lambda riddle: (list(Difficulty).index(riddle.difficulty), _length(riddle)))
    return _exercise_set(rules, riddles)


def read_exercises(
    puzzles: str,
    budget: Budget,
    *,
    pegs: int | None = None,
    colors: int | None = None,
    repeats: bool | None = None,
    symbols: str | None = None,
    preset: str | None = None,
) -> ExerciseSet:
    """A blank line ends a riddle. Each must have exactly one answer."""
    rules = make_rules(pegs=pegs, colors=colors, repeats=repeats, symbols=symbols, preset=preset)
    blocks = list(_blocks(rules, lines(puzzles)))
    check_count(len(blocks))
    if not blocks:
        raise InputError(msg("There is no puzzle in this text."))
    return _exercise_set(rules, [_read_riddle(rules, block, budget) for block in blocks])


def _length(riddle: Riddle) -> int:
    return sum(1 + len(step.chain) for step in riddle.steps)


def _blocks(rules: Rules, text: list[Line]) -> Iterator[list[Line]]:
    """A lone line that is no clue stays with the riddle under it, as its title."""
    block: list[Line] = []
    for is_filled, run in groupby(text, lambda line: bool(line.text.strip(SEPARATORS))):
        if is_filled:
            block += run
            if any(_has_clue(rules, line) for line in block):
                yield block
                block = []
    if block:
        yield block


def _has_clue(rules: Rules, line: Line) -> bool:
    try:
        read_clue(rules, line.text)
    except InputError:
        return "=" in line.text
    return True


def _read_riddle(rules: Rules, block: list[Line], budget: Budget) -> Riddle:
    budget.require(0)
    by_number = dict(block)
    in_place = "\n".join(by_number.get(number, "") for number in range(1, block[-1].number + 1))
    position = Position(rules, read_clues(rules, in_place))
    if position.remaining != 1:
        problem = plural(
            "{count} code fits the riddle that starts here, but it needs exactly one answer. A blank line ends a riddle.",
            "{count} codes fit the riddle that starts here, but it needs exactly one answer. A blank line ends a riddle.",
            position.remaining,
        )
        raise InputError(on_line(block[0].number, problem))
    check_limit(len(position.clues), MAX_PRINTED_CLUES, msg("clues"))
    return Riddle(position, deductions(position, budget))


def _exercise_set(rules: Rules, riddles: list[Riddle]) -> ExerciseSet:
    task = msg(
        "Each row is a guess, with the pegs that it earned. Exactly one code fits all the rows: write it in the empty circles."
    )
    return ExerciseSet([*words.instructions(rules), task], [_exercise(riddle) for riddle in riddles])


def _exercise(riddle: Riddle) -> Exercise:
    position = riddle.position
    task = msg("Find the code ({difficulty}).", difficulty=DIFFICULTY_NAMES[riddle.difficulty])
    return Exercise(
        [task, clues_figure(position), code_figure(position.rules, None)],
        [
            code_figure(position.rules, tuple(position.secrets[0].tolist())),
            msg("The secret is {code}.", code=riddle.secret),
            *describe_steps(position, riddle.steps),
        ],
    )
