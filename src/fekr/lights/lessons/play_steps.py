"""The steps of a lesson that press buttons: playing before any algebra, and making a puzzle after it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from fekr.core.lesson import Block, Figures, Formula, Formulas
from fekr.core.messages import Message, msg
from fekr.core.values import readable
from fekr.lights.answers import Impossible, Solution
from fekr.lights.lessons.invariants import Invariants
from fekr.lights.lessons.names import Names
from fekr.lights.position import Position

_LONGEST_GAME_SHOWN = 7
_OPENING_PRESSES = 3


def playing(names: Names, answer: Solution | Impossible) -> Iterator[Block]:
    start = answer.position
    buttons = _part_of(answer) if isinstance(answer, Solution) else _attempt(start)
    positions = list(accumulate(buttons, Position.press, initial=start))
    counts = list(map(_wrong_cells, positions))
    yield msg("Before any algebra, try some presses and see what they do.")
    yield _frames(names, positions, buttons, msg("At the start"))
    yield _what_is_counted(start)
    yield Formulas([Formula(" → ".join(map(str, counts)))])
    if isinstance(answer, Impossible):
        yield msg("It has not come to 0. Would other presses do better? Trying a few cannot tell us.")
        return
    rises = (button for button, (old, new) in zip(buttons, pairwise(counts), strict=True) if new > old)
    if (rise := next(rises, None)) is not None:
        yield msg(
            "Pressing {button} made the count rise, and yet it is part of a solution. "
            "More lights can be progress, so the count is a poor guide.",
            button=names.buttons([rise]),
        )
    if positions[-1].solved:
        yield msg("The board is solved. But how would you find such presses, and could fewer do?")
    else:
        yield msg("These presses begin a solution, but trial and error would be slow to find the rest.")


def making(names: Names, position: Position, invariants: Invariants | None) -> Iterator[Block]:
    if invariants and invariants.basis.count > 1:
        yield msg(
            "Do not set the cells at random: only one such board in {share} can be solved.",
            share=readable(invariants.basis.count),
        )
    yield msg(
        "Start from the goal, and press any buttons that you like. "
        "Every press can be undone, so the board that you reach can be solved."
    )
    goal = replace(position, board=position.target)
    if not (names.is_drawn and (buttons := _scramble(goal))):
        return
    yield _frames(names, list(accumulate(buttons, Position.press, initial=goal)), buttons, msg("Goal"))
    undoing = names.buttons(sorted(buttons * (names.states - 1)))
    if names.states == 2:
        yield msg("The last board is your puzzle. The same presses solve it: {buttons}", buttons=undoing)
    else:
        yield msg(
            "The last board is your puzzle. "
            "To solve it, press the same buttons until each has had {states} presses: {buttons}",
            states=names.states,
            buttons=undoing,
        )


def _frames(names: Names, positions: Sequence[Position], buttons: Sequence[int], first: Message) -> Figures:
    captions = [first, *(msg("After {button}", button=names.buttons([button])) for button in buttons)]
    return Figures([names.figure(each.board, text) for each, text in zip(positions, captions, strict=True)])


def _what_is_counted(start: Position) -> Message:
    if start.wiring.any_state_wins:
        return msg("Count the cells that are not in the commonest state:")
    if start.has_target:
        return msg("Count the cells that differ from the target:")
    return msg("Count the lights that are on:")


def _wrong_cells(position: Position) -> int:
    if position.wiring.any_state_wins:
        states = position.board.cells.ravel()[position.wiring.lights]
        return len(states) - int(np.bincount(states).max())
    return int(np.count_nonzero(position.need))


def _part_of(solution: Solution) -> list[int]:
    """A short solution, or the opening of a long one. A press that looks like a step back comes first."""
    start, buttons = solution.position, [number - 1 for number in solution.presses]
    first = next((one for one in buttons if _wrong_cells(start.press(one)) > _wrong_cells(start)), buttons[0])
    buttons.remove(first)
    return [first, *buttons][: None if len(buttons) < _LONGEST_GAME_SHOWN else _OPENING_PRESSES]


def _attempt(position: Position) -> list[int]:
    """As a beginner plays: each press is a new one, and leaves as few wrong cells as it can."""
    buttons: list[int] = []
    for _ in position.wiring.buttons[:_OPENING_PRESSES]:
        after = {one: position.press(one) for one in position.wiring.buttons if one not in buttons}
        buttons.append(min(after, key=lambda one: _wrong_cells(after[one])))
        position = after[buttons[-1]]
    return buttons


def _scramble(goal: Position) -> list[int]:
    """Two buttons that do not undo each other, or else one. There is none if no button does anything."""
    working = [button for button in goal.wiring.buttons if not goal.press(button).solved]
    if not working:
        return []
    first, last = working[0], working[-1]
    return [first] if first == last or goal.press(first).press(last).solved else [first, last]
