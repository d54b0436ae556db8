"""Worksheet exercises: solve in so many presses, and solve it or prove that you can't."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import Unpack

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import InputError, check_limit
from fekr.core.exercise import Exercise, ExerciseSet, check_count, rising
from fekr.core.lesson import Block, Figure, Figures
from fekr.core.messages import Message, msg, plural
from fekr.lights import limits, words
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.answers import Impossible, Solution
from fekr.lights.board import Board
from fekr.lights.dealing import random_source
from fekr.lights.design.generation import BoardMaker
from fekr.lights.layout.base import Squares
from fekr.lights.lessons.names import Names
from fekr.lights.lessons.proof_steps import why_impossible
from fekr.lights.lessons.steps import the_solution, what_presses_do
from fekr.lights.options import PRESSES, WORKSHEET_SIZE
from fekr.lights.positions import BoardOptions, read_position, read_rules
from fekr.lights.reader import Pack
from fekr.lights.rules import CUSTOM, Position, Wiring
from fekr.lights.solving import solve_position

_BOARDS_SAMPLED = 24
_MOST_PRESSES_DRAWN = 9
_EXAMPLE_SIDE = 5
_STEPS_A_BOARD = 2 * limits.STEPS_PER_SECOND


def make_exercises(
    count: int, seed: int, budget: Budget, *, presses: int | None = None, **options: Unpack[BoardOptions]
) -> ExerciseSet:
    """Where the rules allow impossible boards, every third exercise may be one."""
    if not {"size", "target"} & options.keys() and read_rules(options.get("rules")).natural_size is None:
        options["size"] = WORKSHEET_SIZE
    goal = _printable(read_position(**options))
    levels = _lengths(goal, seed, budget) if presses is None else [PRESSES.read(presses)]
    lengths = rising(levels, count)
    makers = {length: BoardMaker(goal, length, seed, budget) for length in budget.paced(set(lengths))}
    random, fragile = random_source(seed), _fragile_cells(goal.wiring, budget)
    is_spoiled = cycle([True, *random.permutation([False, True, False]).tolist()])
    exercises = []
    for number, length in enumerate(lengths, start=1):
        budget.report(msg("Making boards"), number, count)
        position, _ = makers[length].another()
        is_open = bool(fragile) and number % 3 == 0
        if is_open and next(is_spoiled):
            position = _spoiled(position, int(random.choice(fragile)))
        exercises.append(_exercise(_solved(position, budget), is_open=is_open))
    return ExerciseSet(list(_rules(goal)), exercises)


def read_exercises(puzzles: str, budget: Budget, **options: Unpack[BoardOptions]) -> ExerciseSet:
    """If one board is impossible, no exercise says how many presses it needs, which would give that away."""
    levels = list(budget.paced(Pack(puzzles, **options)))
    check_count(len(levels))
    if len({level.position.rules for level in levels}) > 1:
        raise InputError(msg("The boards on one worksheet must share their rules."))
    answers = [_solved(_printable(level.position), budget) for level in levels]
    is_open = not all(answer.solvable for answer in answers)
    exercises = [
        _exercise(answer, level.title, is_open=is_open) for answer, level in zip(answers, levels, strict=True)
    ]
    fullest = max(levels, key=lambda level: bool(level.position.wiring.holes))  # Holes add a rule.
    return ExerciseSet(list(_rules(fullest.position)), exercises)


def _printable(position: Position) -> Position:
    check_limit(max(position.board.size), limits.MAX_PRINTED_SIDE, msg("cells along a side"))
    check_limit(len(position.wiring.buttons), limits.MAX_PRINTED_BUTTONS, msg("buttons"))
    return position


def _solved(position: Position, budget: Budget) -> Solution | Impossible:
    budget.require(0)
    answer = solve_position(position, budget.share(steps=_STEPS_A_BOARD))
    budget.require(0)  # An answer cut short by the clock would not be the same next time.
    return answer


def _lengths(goal: Position, seed: int, budget: Budget) -> Sequence[int]:
    """Up to one that a sampled board needs. Each shorter one is needed by a board on the way to its goal."""
    maker = BoardMaker(goal, None, seed, budget)
    enough, longest = 2 * max(goal.board.size), 1
    for _ in range(_BOARDS_SAMPLED):
        if longest < enough:
            longest = max(longest, min(enough, maker.another()[1] or enough))
    return range(1 if longest <= 4 else 2, longest + 1)


def _fragile_cells(wiring: Wiring, budget: Budget) -> list[int]:
    """The cells that no presses can change alone. Changing one makes a solvable board impossible."""
    alone = np.eye(wiring.cell_count, dtype=np.uint8)
    lights = budget.paced(wiring.lights)
    return [cell for cell in lights if find_solutions(wiring, alone[cell], budget).first is None]


def _spoiled(position: Position, cell: int) -> Position:
    cells = position.board.cells.flatten()
    cells[cell] = (cells[cell] + 1) % position.rules.states
    return replace(position, board=position.board.filled(cells))


def _rules(position: Position) -> Iterator[Block]:
    names = Names(position.wiring)
    yield from words.instructions(position)
    yield msg("A shaded cell is lit.")
    if position.rules.name == CUSTOM:
        yield what_presses_do(names)
    else:
        yield msg("Here is what a press on the marked cell does to an empty board:")
        yield Figures(list(_example_presses(position.wiring)))
    if position.has_target:
        yield Figures([names.figure(position.target, msg("Target"))])


def _example_presses(wiring: Wiring) -> Iterator[Figure]:
    """Every button of a small board. For a larger one, a corner, an edge and the middle of a 5x5 at most."""
    rows, columns = (min(side, _EXAMPLE_SIDE) for side in wiring.size)
    small, empty = Wiring(wiring.rules, Squares(rows, columns)), Board(np.zeros((rows, columns), np.uint8))
    samples = sorted({0, columns // 2, rows // 2 * columns + columns // 2})
    alone = np.eye(small.cell_count, dtype=np.uint8)
    for button in small.buttons if small.cell_count <= _MOST_PRESSES_DRAWN else samples:
        yield Names(small).pressing(Position(empty, empty, small).press(button).board, alone[button])


def _exercise(answer: Solution | Impossible, title: str = "", *, is_open: bool) -> Exercise:
    names = Names(answer.position.wiring)
    board = Figures([names.figure(answer.position.board)])
    if isinstance(answer, Impossible):
        return Exercise([_task(None), board], list(why_impossible(names, answer)), title)
    return Exercise(
        [_task(None if is_open else len(answer.presses)), board],
        [*the_solution(names, answer), *_check(names, answer)],
        title,
    )


def _task(presses: int | None) -> Message:
    if presses is None:
        return msg("Solve it, or prove that you can't.")
    return plural("Solve it in {count} press.", "Solve it in {count} presses.", presses)


def _check(names: Names, solution: Solution) -> Iterator[Message]:
    """Why the presses work, in a form that a teacher can check by counting."""
    position = solution.position
    if position.rules.states > 2:
        yield msg(
            "Together they add to each cell just what it needs, where {states} changes count as none.",
            states=position.rules.states,
        )
    elif solution.presses:
        odd = np.flatnonzero(position.need).tolist()
        yield plural(
            "They change {cells} an odd number of times, and every other cell an even number.",
            "They change {cells} an odd number of times, and every other cell an even number.",
            len(odd),
            cells=names.cells(odd),
        )
    yield words.solution_count(solution)
