"""Checks that a board has no solution, by its weights, and the repair that would give it one."""

from functools import partial

import numpy as np

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.pressing import first_fault
from fekr.check.lights.question import Numbers, Question, read_board, same_shape
from fekr.check.lights.repairs import smaller_repair
from fekr.check.lights.solutions import COUNT
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Json


def check_impossible(question: Question, answer: Json, report: Report, budget: Budget) -> None:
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
    if question.states == 2:  # As the answer puts it: the cells of weight 1 are watched.
        claim = msg("Every press changes an even number of the watched cells.")
    else:
        claim = msg("No press changes the weighted sum.")
    culprit = msg("It fails at button {button}.", button=int(disturbing.argmax()) + 1)
    report.judge(claim, not disturbing.any(), culprit)
    _check_gap(question, weights, answer, report)
    if "solution_count" in answer:
        holds = get(answer, "solution_count", str) == "0" and not report.refuted
        report.judge(COUNT, holds, of=keys(answer, "solution_count"))
    report.settle(keys(answer, "repair"))
    if (repair := get_optional(answer, "repair", dict)) is not None:
        _check_repair(question, repair, report, budget)


def _check_gap(question: Question, weights: Numbers, answer: Json, report: Report) -> None:
    if question.states == 2:
        claim = msg("To win, an odd number of the watched cells would have to change.")
    elif question.target is None:
        claim = msg("The board differs in the weighted sum from every board whose cells are all alike.")
    else:
        claim = msg("The board and the target differ in the weighted sum.")
    sums = (int((weights * (question.board - target).ravel()).sum()) for target in question.targets())
    gaps = (each % question.states for each in sums)
    report.judge(claim, all(gaps), of=keys(answer, "solvable", "weights"))


def _check_repair(question: Question, repair: Json, report: Report, budget: Budget) -> None:
    if list(map(len, get_list(repair, "board", str))) != question.lengths:
        raise malformed("repair")
    board = read_board(repair, "board", question.states, question.lengths)
    cells = get_list(repair, "cells", int)
    if not same_shape(board, question.board):
        raise malformed("repair")
    fault = first_fault(question, board, [get_list(repair, "presses", int)])
    holds = not fault and cells == (np.flatnonzero(board != question.board) + 1).tolist()
    claim = msg("Changing the suggested cells makes the board solvable.")
    report.judge(claim, holds, fault, of=keys(repair, "board", "cells", "presses"))
    if len(cells) <= 1:  # The weights have shown that none will not do.
        report.confirm(repair, "optimal", get(repair, "optimal", bool))
    elif not get(repair, "optimal", bool):
        report.settle(keys(repair, "optimal"))
    elif not report.refuted:
        refute = partial(smaller_repair, question, len(cells), budget)
        report.search(msg("No fewer cells will do."), refute, of=keys(repair, "optimal"))
