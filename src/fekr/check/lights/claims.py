"""Checks Lights Out answers by pressing the buttons and adding up the weights.

Example: both buttons of a 1x2 board change both cells, so pressing one does not clear the board 10.

>>> question = read_question({"question": {"board": ["10"], "rules": "classic", "states": 2, "wrap": False}})
>>> print(_fault(question, question.board, [[1]]))
Cell 2 ends wrong.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from fekr.check.fields import get, get_list, get_optional, is_right, malformed, typed
from fekr.check.lights.question import Numbers, Question, read_board, read_question, same_shape
from fekr.check.report import Report
from fekr.core.errors import check_limit
from fekr.core.messages import Message, msg
from fekr.core.values import Json

MAX_WORK = 500_000_000
"""Pairs of a button and a cell that it reaches, times the lists of presses to try."""

_COUNT = msg("The number of solutions is right.")


def check_solve(answer: Json, report: Report) -> None:
    question = read_question(answer)
    _afford(question.link_count)
    if get(answer, "solvable", bool):
        _check_solution(question, answer, report)
    else:
        _check_proof(question, answer, report)
        if "solution_count" in answer:
            report.judge(_COUNT, get(answer, "solution_count", str) == "0" and not report.refuted)


def check_hint(answer: Json, report: Report) -> None:
    check_solve(answer, report)
    if (press := get_optional(answer, "press", int)) is not None:
        is_used = answer["solvable"] and press in answer["presses"]
        report.judge(msg("Button {button} is one of those presses.", button=press), is_used)
    elif answer["solvable"]:
        report.judge(is_right("press"), not answer["presses"])


def check_audit(answer: Json, report: Report) -> None:
    levels = get_list(answer, "levels", dict)
    if not levels:
        raise malformed("levels")
    _afford(sum(read_question(level).link_count for level in levels))
    for number, level in enumerate(levels, start=1):
        own = Report()
        check_solve(level, own)
        for holds, claims in ((True, own.verified), (False, own.refuted), (None, own.unchecked)):
            for claim in claims:
                report.judge(msg("Level {level}: {claim}", level=number, claim=claim), holds)
    if (question := get_optional(answer, "question", dict)) is not None:
        report.judge(is_right("question"), question.get("levels") == [level["question"] for level in levels])
    if "unsolvable" in answer:
        unsolvable = [number for number, level in enumerate(levels, start=1) if not level["solvable"]]
        report.judge(msg("The list of unsolvable levels is complete."), answer["unsolvable"] == unsolvable)


def _check_solution(question: Question, answer: Json, report: Report) -> None:
    presses = get_list(answer, "presses", int)
    fault = _fault(question, question.board, [presses])
    report.judge(msg("The presses take the board to the target."), fault is None, fault)
    listed = [] if answer.get("solutions") is None else _check_listing(question, answer, report)
    # A button pressed as often as there are states does nothing, so the rest of the presses are a solution.
    useful = sum(times % question.states for times in Counter(presses).values())
    shortest = min([useful, *map(len, listed)])
    bound, optimal = get(answer, "lower_bound", int), get(answer, "optimal", bool)
    claim = (
        msg("No solution is shorter.") if optimal else msg("The lower bound of {bound} holds.", bound=bound)
    )
    if shortest < bound or (optimal and shortest < len(presses)):
        report.judge(claim, False, msg("The answer itself shows a shorter solution."))
    elif optimal and bound != len(presses):
        report.judge(claim, False, msg("The lower bound is not the number of presses."))
    else:
        report.judge(claim, None, msg("That rests on the solver's search."))
    count = get(answer, "solution_count", str)
    if not (count.isascii() and count.isdigit()):
        raise malformed("solution_count")
    is_contradicted = not count.strip("0") or (bool(listed) and count != str(len(listed)))
    report.judge_unproven(_COUNT, not is_contradicted, msg("That rests on the solver's algebra."))


def _check_listing(question: Question, answer: Json, report: Report) -> list[list[int]]:
    """The listed solutions, if they are right."""
    lists = get_list(answer, "solutions", list)
    solutions = [[typed(button, int, "solutions") for button in presses] for presses in lists]
    if not solutions:
        raise malformed("solutions")
    fault = _fault(question, question.board, solutions)
    report.judge(msg("Every listed solution reaches the target."), fault is None, fault)
    if fault:
        return []
    counts = _press_counts(question, solutions)
    are_distinct = len({column.tobytes() for column in counts.T}) == len(solutions)
    report.judge(msg("No solution is listed twice."), are_distinct)
    return solutions


def _check_proof(question: Question, answer: Json, report: Report) -> None:
    given = get_list(answer, "weights", int)
    claim = msg("Each cell has a weight below the number of states, and each hole has 0.")
    fits = len(given) == question.board.size and all(0 <= weight < question.states for weight in given)
    if not fits or np.array(given)[question.board.ravel() < 0].any():
        report.judge(claim, False)
        return
    weights = np.array(given, np.int32)
    changes = np.zeros(len(question.is_button), np.int32)
    for buttons, cells in question.links():
        np.add.at(changes, buttons, weights[cells])
    disturbing = changes % question.states != 0
    culprit = msg("Button {button} does.", button=int(disturbing.argmax()) + 1)
    report.judge(msg("No press changes the weighted sum."), not disturbing.any(), culprit)
    gap = int((weights * (question.board - question.target).ravel()).sum()) % question.states
    report.judge(msg("The board and the target differ in the weighted sum."), gap != 0)
    if (repair := get_optional(answer, "repair", dict)) is not None:
        _check_repair(question, repair, report)


def _check_repair(question: Question, repair: Json, report: Report) -> None:
    board, cells = read_board(repair, "board", question.states), get_list(repair, "cells", int)
    if not same_shape(board, question.board):
        raise malformed("repair")
    fault = _fault(question, board, [get_list(repair, "presses", int)])
    holds = not fault and cells == (np.flatnonzero(board != question.board) + 1).tolist()
    report.judge(msg("Changing the suggested cells makes the board solvable."), holds, fault)
    if get(repair, "optimal", bool) and len(cells) > 1:
        report.judge(msg("No fewer cells will do."), None, msg("That rests on the solver's search."))


def _fault(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Message | None:
    """What is wrong with the first of the lists of presses that does not reach the target."""
    is_button = question.is_button
    _afford(max(question.link_count, 5 * len(is_button), 5 * board.size) * len(solutions))
    for button in sorted({button for presses in solutions for button in presses}):
        if not (1 <= button <= len(is_button) and is_button[button - 1]):
            return msg("There is no button {button}.", button=button)
    counts = _press_counts(question, solutions)
    ends = np.repeat(board.reshape(-1, 1), len(solutions), axis=1)
    for buttons, cells in question.links():
        np.add.at(ends, cells, counts[buttons])
    wrong = ((ends - question.target.reshape(-1, 1)) % question.states).any(axis=1)
    return msg("Cell {cell} ends wrong.", cell=int(wrong.argmax()) + 1) if wrong.any() else None


def _press_counts(question: Question, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each button, and a column for each list of presses."""
    counts = np.zeros((len(question.is_button), len(solutions)), np.int32)
    for column, presses in zip(counts.T, solutions, strict=True):
        column[:] = np.bincount(np.array(presses, int) - 1, minlength=len(column))
    return counts % question.states


def _afford(work: int) -> None:
    check_limit(work, MAX_WORK, msg("steps in a check"))
