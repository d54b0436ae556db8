"""Presses the buttons of a board.

Example: both buttons of a 1x2 board change both cells, so pressing one does not clear the board 10.

>>> from fekr.check.lights.question import read_question
>>> question = read_question({"question": {"board": ["10"], "rules": "classic", "states": 2, "wrap": False}})
>>> print(first_fault(question, question.board, [[1]]))
Cell 2 ends wrong.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from fekr.check.effort import TooHardError
from fekr.check.lights.question import Numbers, Question
from fekr.core.messages import Message, msg

MAX_WORK = 500_000_000
"""Pairs of a button and a cell that it reaches, times the lists of presses to try."""


def first_fault(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Message | None:
    """What is wrong, unless each list of presses takes the board to the target."""
    if strays := question.strays(chain(*solutions)):
        return msg("There is no button {button}.", button=min(strays))
    ends, is_light = boards_after(question, board, solutions), board.ravel() >= 0
    wanted = ends[:, [is_light.argmax()]] if question.target is None else question.target.ravel()
    wrong = (ends != wanted).any(axis=0) & is_light
    return msg("Cell {cell} ends wrong.", cell=int(wrong.argmax()) + 1) if wrong.any() else None


def boards_after(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each list of presses, and a column for each cell."""
    counts = press_counts(question, solutions)
    ends = np.tile(board.ravel(), (len(solutions), 1))
    for buttons, cells in question.links() if solutions else ():
        for end, presses in zip(ends, counts, strict=True):
            np.add.at(end, cells, presses[buttons])
    ends %= question.states
    return ends


def press_counts(question: Question, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each list of presses, and a column for each button."""
    counts = np.zeros((len(solutions), len(question.is_button)), np.int32)
    for row, presses in zip(counts, solutions, strict=True):
        row[:] = np.bincount(np.array(presses, int) - 1, minlength=len(row))
    counts %= question.states
    return counts


def work_to_press(question: Question, lists: int) -> int:
    return max(question.link_count, 5 * len(question.is_button), 5 * question.board.size) * lists


def require_pressable(work: int) -> None:
    if work > MAX_WORK:
        raise TooHardError
