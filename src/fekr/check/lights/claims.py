"""Checks what a Lights Out answer says of one board: its presses, its weights and its repair."""

import re
from functools import partial

import numpy as np

from fekr.check.effort import TOO_HARD, TooHardError
from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.pressing import boards_after, first_fault, press_counts
from fekr.check.lights.question import Numbers, Question, read_board, read_question, same_shape
from fekr.check.lights.repairs import smaller_repair
from fekr.check.lights.solutions import other_count, shorter
from fekr.check.report import Report, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Json

MAX_WORK = 500_000_000
"""Pairs of a button and a cell that it reaches, times the lists of presses to try."""

_ASKED = ("board", "target", "rules", "graph", "locked", "states", "wrap", "minimal")
_REACHES = msg("The presses take the board to the target.")
_SHORTEST = msg("No solution is shorter.")
_COUNT = msg("The number of solutions is right.")


def check_solve(answer: Json, report: Report, budget: Budget) -> None:
    _check_level(read_question(answer), answer, report, budget)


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
        budget.require_wanted()
        budget.report(msg("Checking the levels"), number - 1, len(levels))
        question, own = read_question(level), Report(settled=report.settled)
        work += _work(question, len(get_optional(level, "solutions", list) or [level]))
        _afford(work)
        _check_level(question, level, own, budget.quietly())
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
        report.judge(msg("There are no more such levels."), None, msg("That rests on the solver's search."))
        return
    question = read_generated(level)
    _check_question(question, level, report)
    report.settle(keys(level, "board", "number") + keys(asked, "presses", "count", "seed"))
    report.settle(keys(level, "repeats") + keys(asked, "distinct"))  # `check_pack` judges these.
    presses = get_list(level, "presses", int)
    fault = first_fault(question, question.board, [presses])
    report.judge(_REACHES, fault is None, fault, of=keys(level, "presses"))
    fewest = get_optional(level, "min_presses", int)
    report.confirm(level, "min_presses", fewest in (None, len(presses)))
    if not fault and (fewest is not None or asked.get("presses") is not None):
        solution = press_counts(question, [presses])[:, 0]
        report.search(_SHORTEST, partial(shorter, question, solution, len(presses), budget))
    if asked.get("presses") is not None:
        if not (span := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", str(asked["presses"]))):
            raise malformed("presses")
        if not int(span[1]) <= len(presses) <= int(span[2] or span[1]):
            report.judge(msg("The level has as many presses as were asked for."), False)


def read_generated(level: Json) -> Question:
    return read_question({"question": level["question"] | {"board": get_list(level, "board", str)}})


def _of_level(number: int, claim: Message) -> Message:
    return msg("Level {level}: {claim}", level=number, claim=claim)


def _check_question(question: Question, answer: Json, report: Report) -> None:
    asked = answer["question"]
    report.settle(keys(answer, "question") + keys(asked, *_ASKED))
    report.confirm(asked, "size", asked.get("size") == question.size)
    report.confirm(answer, "names", answer.get("names") == question.names)
    _afford(question.link_count)


def _check_level(question: Question, answer: Json, report: Report, budget: Budget) -> None:
    _check_question(question, answer, report)
    if get(answer, "solvable", bool):
        asked = answer["question"]
        report.confirm(asked, "all", asked.get("all") is (answer.get("solutions") is not None))
        _check_solution(question, answer, report, budget)
    else:
        _check_proof(question, answer, report, budget)


def _check_solution(question: Question, answer: Json, report: Report, budget: Budget) -> None:
    presses = get_list(answer, "presses", int)
    fault = first_fault(question, question.board, [presses])
    report.judge(_REACHES, fault is None, fault, of=keys(answer, "solvable", "presses"))
    report.settle(keys(answer, "method", "search"))  # How a solution was found says nothing of the board.
    if question.target is None and not fault:
        ends = boards_after(question, question.board, [presses])[question.board.ravel() >= 0]
        report.confirm(
            answer, "final_state", get_optional(answer, "final_state", int) in ends[:1, 0].tolist()
        )
    listed = [] if answer.get("solutions") is None else _check_listing(question, answer, report)
    if not re.fullmatch("[0-9]+", count := get(answer, "solution_count", str)):
        raise malformed("solution_count")
    if fault:  # The other claims are judged by way of a solution.
        return
    if not count.strip("0") or (listed and count != str(len(listed))):
        report.judge(_COUNT, False, of=keys(answer, "solution_count"))
    else:
        report.search(
            _COUNT, partial(other_count, question, count, budget), of=keys(answer, "solution_count")
        )
    solution = press_counts(question, [presses])[:, 0]
    _check_length(question, solution, min(map(len, [presses, *listed])), answer, report, budget)


def _check_length(
    question: Question, solution: Numbers, shortest: int, answer: Json, report: Report, budget: Budget
) -> None:
    """`shortest` is the length of the shortest solution that the answer lists."""
    length = len(answer["presses"])
    bound, optimal = get(answer, "lower_bound", int), get(answer, "optimal", bool)
    claim = _SHORTEST if optimal else msg("The lower bound of {bound} holds.", bound=bound)
    claimed, of = length if optimal else bound, keys(answer, "optimal", "lower_bound")
    # A button pressed as often as there are states does nothing, so the rest of the presses are a solution.
    if min(shortest, int(solution.sum())) < claimed:
        report.judge(claim, False, msg("The answer itself shows a shorter solution."), of=of)
        return
    report.search(claim, partial(shorter, question, solution, claimed, budget), of=of)
    if optimal != (bound == length):
        claim = msg("The answer is called optimal exactly when its presses meet its lower bound.")
        report.judge(
            claim, False, msg("Presses: {length}. Lower bound: {bound}.", length=length, bound=bound)
        )


def _check_listing(question: Question, answer: Json, report: Report) -> list[list[int]]:
    """The listed solutions, if they are right."""
    solutions = get_list(answer, "solutions", list)
    if not solutions or not all(set(map(type, presses)) <= {int} for presses in solutions):
        raise malformed("solutions")
    claim = msg("Every listed solution reaches the target.")
    if _work(question, len(solutions)) > MAX_WORK:
        report.judge(claim, None, TOO_HARD)
        return []
    fault = first_fault(question, question.board, solutions)
    report.judge(claim, fault is None, fault, of=keys(answer, "solutions"))
    if fault:
        return []
    counts = press_counts(question, solutions)
    are_distinct = len({column.tobytes() for column in counts.T}) == len(solutions)
    report.judge(msg("No solution is listed twice."), are_distinct)
    lengths = list(map(len, solutions))
    report.judge(msg("The solutions are listed shortest first."), lengths == sorted(lengths))
    return solutions


def _check_proof(question: Question, answer: Json, report: Report, budget: Budget) -> None:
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
    if "solution_count" in answer:
        holds = get(answer, "solution_count", str) == "0" and not report.refuted
        report.judge(_COUNT, holds, of=keys(answer, "solution_count"))
    report.settle(keys(answer, "repair"))
    if (repair := get_optional(answer, "repair", dict)) is not None:
        _check_repair(question, repair, report, budget)


def _check_gap(question: Question, weights: Numbers, answer: Json, report: Report) -> None:
    if question.target is None:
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


def _work(question: Question, lists: int) -> int:
    return max(question.link_count, 5 * len(question.is_button), 5 * question.board.size) * lists


def _afford(work: int) -> None:
    if work > MAX_WORK:
        raise TooHardError
