"""Worksheet exercises: solve in so many presses, and solve it or prove that you can't."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, Unpack

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import InputError, check_limit
from fekr.core.exercise import Exercise, ExerciseSet, check_count, rising
from fekr.core.lesson import Block, Figure, Figures
from fekr.core.messages import Message, msg, plural
from fekr.lights import limits, words
from fekr.lights.algebra.solutions import find_solutions
from fekr.lights.answers import Impossible, Solution
from fekr.lights.assembly import BoardOptions, read_position, read_rules, target_word
from fekr.lights.board import Board
from fekr.lights.dealing import random_source
from fekr.lights.design.generation import BoardMaker
from fekr.lights.layout.base import Layout, Squares
from fekr.lights.layout.graphs import Graph
from fekr.lights.layout.hexagons import Hexagons
from fekr.lights.lessons.names import PADLOCK, Names
from fekr.lights.lessons.proof_steps import why_impossible
from fekr.lights.lessons.steps import the_solution, what_presses_do
from fekr.lights.options import PRESSES, WORKSHEET_SIZE
from fekr.lights.position import Position
from fekr.lights.reader import Pack
from fekr.lights.rules import CUSTOM, HEX, MACHINE, Rules
from fekr.lights.solving import solve_position
from fekr.lights.wiring import Wiring

_BOARDS_SAMPLED = 24
_MOST_PRESSES_DRAWN = 9
_EXAMPLE_SIDE = 5
_STEPS_A_BOARD = 2 * limits.STEPS_PER_SECOND


class _Shared(NamedTuple):
    """What a sheet says once, at its top. Each exercise says the rest for itself."""

    goal: bool
    buttons: bool


_ALL_SHARED = _Shared(goal=True, buttons=True)


def make_exercises(
    count: int, seed: int, budget: Budget, *, presses: int | None = None, **options: Unpack[BoardOptions]
) -> ExerciseSet:
    """Where the rules allow impossible boards, every third exercise may be one."""
    if not _has_a_shape(options):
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
        position = makers[length].another().position
        is_open = bool(fragile) and number % 3 == 0
        if is_open and next(is_spoiled):
            position = _spoiled(position, int(random.choice(fragile)))
        exercises.append(_exercise(_solved(position, budget), "", _ALL_SHARED, is_open=is_open))
    return ExerciseSet(list(_rules([goal], _ALL_SHARED)), exercises)


def read_exercises(puzzles: str, budget: Budget, **options: Unpack[BoardOptions]) -> ExerciseSet:
    """If one board is impossible, no exercise says how many presses it needs, which would give that away."""
    levels = list(budget.paced(Pack(puzzles, **options)))
    check_count(len(levels))
    positions = [level.position for level in levels]
    if len({_kind(each.rules) for each in positions}) > 1:
        raise InputError(msg("The boards on one worksheet must share their rules."))
    answers = [_solved(_printable(level.position), budget) for level in levels]
    is_open = not all(answer.solvable for answer in answers)
    shared = _Shared(
        goal=len({(words.goal(each).template, each.has_target and each.target) for each in positions}) == 1,
        buttons=len({each.rules.text for each in positions}) == 1,
    )
    exercises = [
        _exercise(answer, level.title, shared, is_open=is_open)
        for answer, level in zip(answers, levels, strict=True)
    ]
    return ExerciseSet(list(_rules(positions, shared)), exercises)


def _kind(rules: Rules) -> Rules:
    """Machines can share a sheet, since each is printed with its own buttons."""
    return replace(rules, table=None) if rules.name == MACHINE else rules


def _has_a_shape(options: BoardOptions) -> bool:
    rules, target = read_rules(options.get("rules")), options.get("target")
    has_a_board = target is not None and not target_word(target)
    return has_a_board or bool({"size", "graph"} & options.keys() or rules.natural_size or rules.name == HEX)


def _printable(position: Position) -> Position:
    layout = position.wiring.layout
    if isinstance(layout, Graph):
        check_limit(layout.cell_count, limits.MAX_PRINTED_LAMPS, msg("lamps"))
    else:
        check_limit(layout.longest_side, limits.MAX_PRINTED_SIDE, msg("cells along a side"))
    check_limit(len(position.wiring.buttons), limits.MAX_PRINTED_BUTTONS, msg("buttons"))
    return position


def _solved(position: Position, budget: Budget) -> Solution | Impossible:
    budget.require(0)
    answer = solve_position(position, budget.share(steps=_STEPS_A_BOARD))
    budget.require(0)  # An answer cut short by the clock would not be the same next time.
    return answer


def _lengths(goal: Position, seed: int, budget: Budget) -> Sequence[int]:
    """The numbers of presses to ask for, up to the most that some sampled boards need.

    Any fewer are possible too: each press of a shortest solution leaves a board that needs one less.
    """
    maker = BoardMaker(goal, None, seed, budget)
    enough, longest = 2 * max(goal.board.size), 1
    for _ in range(_BOARDS_SAMPLED):
        if longest < enough:
            longest = max(longest, min(enough, maker.another().min_presses or enough))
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


def _rules(positions: Sequence[Position], shared: _Shared) -> Iterator[Block]:
    first = positions[0]
    names = Names(first.wiring)
    if shared.goal:
        yield words.goal(first)
    yield from {str(rule): rule for each in positions for rule in words.how_presses_work(each)}.values()
    yield msg("A shaded cell is lit.")
    if any(each.wiring.unpressable for each in positions):
        yield PADLOCK
    if first.rules.name not in (CUSTOM, MACHINE):
        yield msg("Here is what a press on the marked cell does to an empty board:")
        yield Figures(list(_example_presses(first.wiring)))
    elif shared.buttons:
        yield what_presses_do(names)
    if shared.goal and first.has_target:
        yield Figures([names.figure(first.target, msg("Target"))])


def _example_presses(wiring: Wiring) -> Iterator[Figure]:
    layout, buttons = _examples(wiring)
    if layout == wiring.layout:  # The example looks like the sheet's board, so it presses no locked cell.
        buttons = [button for button in buttons if button not in wiring.locked] or wiring.buttons[:1]
    small, empty = Wiring(wiring.rules, layout), Board(np.zeros(layout.size, np.uint8), layout)
    alone = np.eye(small.cell_count, dtype=np.uint8)
    for button in buttons:
        yield Names(small).pressing(Position(empty, empty, small).press(button).board, alone[button])


def _examples(wiring: Wiring) -> tuple[Layout, Sequence[int]]:
    """Every button of a few squares. For more, a corner, an edge and the middle of a small board."""
    layout = wiring.layout
    if isinstance(layout, Graph):
        return layout, wiring.buttons[:1]
    if isinstance(layout, Hexagons):
        return (Hexagons((4,) * 4), [0, 5]) if wiring.rules.wrap else (Hexagons.with_side(3), [0, 1, 9])
    rows, columns = (min(side, _EXAMPLE_SIDE) for side in wiring.size)
    samples = sorted({0, columns // 2, rows // 2 * columns + columns // 2})
    return Squares(rows, columns), range(rows * columns) if rows * columns <= _MOST_PRESSES_DRAWN else samples


def _exercise(answer: Solution | Impossible, title: str, shared: _Shared, *, is_open: bool) -> Exercise:
    """One that `is_open` says neither how many presses it needs nor whether it can be solved."""
    names = Names(answer.position.wiring)
    given = list(_given(names, answer.position, shared))
    if isinstance(answer, Impossible):
        return Exercise([_task(None), *given], list(why_impossible(names, answer)), title)
    return Exercise(
        [_task(None if is_open else len(answer.presses)), *given],
        [*the_solution(names, answer), *_check(names, answer)],
        title,
    )


def _given(names: Names, position: Position, shared: _Shared) -> Iterator[Block]:
    if not shared.goal:
        yield words.goal(position)
    if position.has_target and not shared.goal:
        yield Figures(
            [names.figure(position.board, msg("Board")), names.figure(position.target, msg("Target"))]
        )
    else:
        yield Figures([names.figure(position.board)])
    if not shared.buttons:
        yield what_presses_do(names)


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
        changed = position.wiring.effect(solution.presses.counts)
        odd = [cell for cell in position.wiring.lights if changed[cell]]
        yield plural(
            "They change {cells} an odd number of times, and every other cell an even number.",
            "They change {cells} an odd number of times, and every other cell an even number.",
            len(odd),
            cells=names.cells(odd),
        )
    yield words.solution_count(solution)
