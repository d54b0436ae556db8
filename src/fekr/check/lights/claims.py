"""Checks Lights Out answers by pressing the buttons and adding up the weights.

Example: both buttons of a 1x2 board change both cells, so pressing one does not clear the board 10.

>>> question = read_question({"question": {"board": ["10"], "rules": "classic", "states": 2, "wrap": False}})
>>> print(_fault(question, question.board, [[1]]))
Cell 2 ends wrong.
"""

import re
from collections.abc import Sequence
from functools import partial

import numpy as np

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.question import Numbers, Question, read_board, read_question, same_shape
from fekr.check.report import TOO_HARD, Report, TooHardError, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Json

MAX_WORK = 500_000_000
"""Pairs of a button and a cell that it reaches, times the lists of presses to try."""

_ASKED = ("board", "target", "rules", "graph", "locked", "states", "wrap", "minimal")
_REACHES = msg("The presses take the board to the target.")
_SHORTEST = msg("No solution is shorter.")
_SEARCHED = msg("That rests on the solver's search.")
_COUNT = msg("The number of solutions is right.")


def check_solve(answer: Json, report: Report, budget: Budget) -> None:
    _check_level(read_question(answer), answer, report)


def check_hint(answer: Json, report: Report, budget: Budget) -> None:
    check_solve(answer, report, budget)
    presses = answer["presses"] if answer["solvable"] else []
    if (press := get_optional(answer, "press", int)) is None:
        report.confirm(answer, "press", not presses)
    else:
        claim = msg("Button {button} is one of those presses.", button=press)
        report.judge(claim, press in presses, of=keys(answer, "press"))


def check_audit(answer: Json, report: Report, budget: Budget) -> None:
    levels = get_list(answer, "levels", dict)
    if not levels:
        raise malformed("levels")
    report.settle(keys(answer, "levels", "complete"))  # The rest of the file is no part of the answer.
    work = 0
    for number, level in enumerate(levels, start=1):
        question, own = read_question(level), Report(settled=report.settled)
        work += _work(question, len(get_optional(level, "solutions", list) or [level]))
        _afford(work)
        _check_level(question, level, own)
        own.confirm(level, "format", level.get("format") == "lights.solve/1")
        own.settle(keys(level, "title", "line"))  # They say where the question came from.
        report.include(own, partial(_of_level, number))
    if (asked := get_optional(answer, "question", dict)) is not None:
        copies = get_list(asked, "levels", dict)
        of = keys(answer, "question") + keys(asked, "levels")
        of += [key for copy in copies for key in keys(copy, *_ASKED, "size", "all")]
        report.judge(is_right("question"), copies == [level["question"] for level in levels], of=of)
    if "unsolvable" in answer:
        unsolvable = [number for number, level in enumerate(levels, start=1) if not level["solvable"]]
        claim = msg("The list of unsolvable levels is complete.")
        report.judge(claim, answer["unsolvable"] == unsolvable, of=keys(answer, "unsolvable"))


def check_generate(level: Json, report: Report, budget: Budget) -> None:
    """One level of a pack, or the line that says why there are no more."""
    asked = get(level, "question", dict)
    if level.get("board") is None and ("most" in level or "available" in level):
        report.settle(keys(level, "question", "board") + keys(asked, *asked))
        report.judge(msg("There are no more such levels."), None, _SEARCHED)
        return
    question = read_question({"question": asked | {"board": get_list(level, "board", str)}})
    _check_question(question, level, report)
    report.settle(keys(level, "board", "number") + keys(asked, "presses", "count", "seed"))
    presses = get_list(level, "presses", int)
    fault = _fault(question, question.board, [presses])
    report.judge(_REACHES, fault is None, fault, of=keys(level, "presses"))
    if (fewest := get_optional(level, "min_presses", int)) is not None:
        report.confirm(level, "min_presses", fewest == len(presses))
        is_possible = bool(fault) or fewest <= _press_counts(question, [presses]).sum()
        report.judge_unproven(_SHORTEST, bool(is_possible), _SEARCHED)
    if asked.get("presses") is not None:
        if not (span := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", str(asked["presses"]))):
            raise malformed("presses")
        if not int(span[1]) <= len(presses) <= int(span[2] or span[1]):
            report.judge(msg("The level has as many presses as were asked for."), False)


def _of_level(number: int, claim: Message) -> Message:
    return msg("Level {level}: {claim}", level=number, claim=claim)


def _check_question(question: Question, answer: Json, report: Report) -> None:
    asked = answer["question"]
    report.settle(keys(answer, "question") + keys(asked, *_ASKED))
    report.confirm(asked, "size", asked.get("size") == question.size)
    report.confirm(answer, "names", answer.get("names") == question.names)
    _afford(question.link_count)


def _check_level(question: Question, answer: Json, report: Report) -> None:
    _check_question(question, answer, report)
    if get(answer, "solvable", bool):
        asked = answer["question"]
        report.confirm(asked, "all", asked.get("all") is (answer.get("solutions") is not None))
        _check_solution(question, answer, report)
    else:
        _check_proof(question, answer, report)
        if "solution_count" in answer:
            holds = get(answer, "solution_count", str) == "0" and not report.refuted
            report.judge(_COUNT, holds, of=keys(answer, "solution_count"))


def _check_solution(question: Question, answer: Json, report: Report) -> None:
    presses = get_list(answer, "presses", int)
    fault = _fault(question, question.board, [presses])
    report.judge(_REACHES, fault is None, fault, of=keys(answer, "solvable", "presses"))
    if question.target is None and not fault:
        ends = _ends(question, question.board, [presses])[question.board.ravel() >= 0]
        report.confirm(
            answer, "final_state", get_optional(answer, "final_state", int) in ends[:1, 0].tolist()
        )
    listed = [] if answer.get("solutions") is None else _check_listing(question, answer, report)
    # A button pressed as often as there are states does nothing, so the rest of the presses are a solution.
    useful = len(presses) if fault else int(_press_counts(question, [presses]).sum())
    shortest = min([useful, *map(len, listed)])
    bound, optimal = get(answer, "lower_bound", int), get(answer, "optimal", bool)
    claim = _SHORTEST if optimal else msg("The lower bound of {bound} holds.", bound=bound)
    if shortest < bound or (optimal and shortest < len(presses)):
        report.judge(claim, False, msg("The answer itself shows a shorter solution."))
    elif optimal and bound != len(presses):
        report.judge(claim, False, msg("The lower bound is not the number of presses."))
    else:
        report.judge(claim, None, _SEARCHED)
    count = get(answer, "solution_count", str)
    if not (count.isascii() and count.isdigit()):
        raise malformed("solution_count")
    is_contradicted = not count.strip("0") or (bool(listed) and count != str(len(listed)))
    report.judge_unproven(_COUNT, not is_contradicted, msg("That rests on the solver's algebra."))


def _check_listing(question: Question, answer: Json, report: Report) -> list[list[int]]:
    """The listed solutions, if they are right."""
    solutions = get_list(answer, "solutions", list)
    if not solutions or not all(set(map(type, presses)) <= {int} for presses in solutions):
        raise malformed("solutions")
    claim = msg("Every listed solution reaches the target.")
    if _work(question, len(solutions)) > MAX_WORK:
        report.judge(claim, None, TOO_HARD)
        return []
    fault = _fault(question, question.board, solutions)
    report.judge(claim, fault is None, fault, of=keys(answer, "solutions"))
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
    if not fits or np.array(given, np.int8)[question.board.ravel() < 0].any():
        report.judge(claim, False, of=keys(answer, "weights"))
        return
    weights = np.array(given, np.int32)
    changes = np.zeros(len(question.is_button), np.int32)
    for buttons, cells in question.links():
        np.add.at(changes, buttons, weights[cells])
    disturbing = changes % question.states != 0
    culprit = msg("Button {button} does.", button=int(disturbing.argmax()) + 1)
    report.judge(msg("No press changes the weighted sum."), not disturbing.any(), culprit)
    _check_gap(question, weights, answer, report)
    if (repair := get_optional(answer, "repair", dict)) is not None:
        report.settle(keys(answer, "repair"))
        _check_repair(question, repair, report)


def _check_gap(question: Question, weights: Numbers, answer: Json, report: Report) -> None:
    if question.target is None:
        targets = [np.where(question.board < 0, -1, state) for state in range(question.states)]
        claim = msg("The board differs in the weighted sum from every board whose cells are all alike.")
    else:
        targets, claim = [question.target], msg("The board and the target differ in the weighted sum.")
    gaps = (int((weights * (question.board - target).ravel()).sum()) % question.states for target in targets)
    report.judge(claim, all(gaps), of=keys(answer, "solvable", "weights"))


def _check_repair(question: Question, repair: Json, report: Report) -> None:
    if list(map(len, get_list(repair, "board", str))) != question.lengths:
        raise malformed("repair")
    board = read_board(repair, "board", question.states, question.lengths)
    cells = get_list(repair, "cells", int)
    if not same_shape(board, question.board):
        raise malformed("repair")
    fault = _fault(question, board, [get_list(repair, "presses", int)])
    holds = not fault and cells == (np.flatnonzero(board != question.board) + 1).tolist()
    claim = msg("Changing the suggested cells makes the board solvable.")
    report.judge(claim, holds, fault, of=keys(repair, "board", "cells", "presses"))
    if len(cells) <= 1:  # The weights have shown that none will not do.
        report.confirm(repair, "optimal", get(repair, "optimal", bool))
    elif get(repair, "optimal", bool):
        report.judge(msg("No fewer cells will do."), None, _SEARCHED)


def _fault(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Message | None:
    """What is wrong with the first of the lists of presses that does not reach the target."""
    is_button, slots = question.is_button, len(question.is_button)
    for presses in solutions:
        if strays := [press for press in presses if not (0 < press <= slots and is_button[press - 1])]:
            return msg("There is no button {button}.", button=min(strays))
    ends, is_light = _ends(question, board, solutions), board.reshape(-1, 1) >= 0
    wanted = ends[is_light.argmax()] if question.target is None else question.target.reshape(-1, 1)
    wrong = ((ends != wanted) & is_light).any(axis=1)
    return msg("Cell {cell} ends wrong.", cell=int(wrong.argmax()) + 1) if wrong.any() else None


def _ends(question: Question, board: Numbers, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each cell, and a column for each list of presses."""
    counts = _press_counts(question, solutions)
    ends = np.repeat(board.reshape(-1, 1), len(solutions), axis=1)
    for buttons, cells in question.links():
        np.add.at(ends, cells, counts[buttons])
    ends %= question.states
    return ends


def _press_counts(question: Question, solutions: Sequence[list[int]]) -> Numbers:
    """A row for each button, and a column for each list of presses."""
    counts = np.zeros((len(question.is_button), len(solutions)), np.int32)
    for column, presses in zip(counts.T, solutions, strict=True):
        column[:] = np.bincount(np.array(presses, int) - 1, minlength=len(column))
    counts %= question.states
    return counts


def _work(question: Question, lists: int) -> int:
    return max(question.link_count, 5 * len(question.is_button), 5 * question.board.size) * lists


def _afford(work: int) -> None:
    if work > MAX_WORK:
        raise TooHardError
