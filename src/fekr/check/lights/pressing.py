"""Presses the buttons of a board.

Example: both buttons of a 1x2 board change both cells, so pressing one does not clear the board 10.

>>> from fekr.check.lights.question import read_question
>>> question = read_question({"question": {"board": ["10"], "rules": "classic", "states": 2, "wrap": False}})
>>> print(first_fault(question, question.board, [[1]]))
Cell 2 ends wrong.
"""

from collections.abc import Sequence

import numpy as np

from fekr.check.lights.question import Numbers, Question
from fekr.core.messages import Message, msg


def first_fault(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Message | None:
    """What is wrong with the first of the lists of presses that does not reach the target."""
    is_button, slots = question.is_button, len(question.is_button)
    for presses in solutions:
        if strays := [press for press in presses if not (0 < press <= slots and is_button[press - 1])]:
            return msg("There is no button {button}.", button=min(strays))
    ends, is_light = boards_after(question, board, solutions), board.reshape(-1, 1) >= 0
    wanted = ends[is_light.argmax()] if question.target is None else question.target.reshape(-1, 1)
    wrong = ((ends != wanted) & is_light).any(axis=1)
    return msg("Cell {cell} ends wrong.", cell=int(wrong.argmax()) + 1) if wrong.any() else None


def boards_after(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each cell, and a column for each list of presses."""
    counts = press_counts(question, solutions)
    ends = np.repeat(board.reshape(-1, 1), len(solutions), axis=1)
    for buttons, cells in question.links():
        np.add.at(ends, cells, counts[buttons])
    ends %= question.states
    return ends


def press_counts(question: Question, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each button, and a column for each list of presses."""
    counts = np.zeros((len(question.is_button), len(solutions)), np.int32)
    for column, presses in zip(counts.T, solutions, strict=True):
        column[:] = np.bincount(np.array(presses, int) - 1, minlength=len(column))
    counts %= question.states
    return counts
