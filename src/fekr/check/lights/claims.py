"""Checks an answer about one board: its presses, its count of solutions, and that none is shorter."""

import re
from functools import partial

from fekr.check.fields import get, get_list, get_optional, malformed
from fekr.check.lights.impossibility import check_impossible
from fekr.check.lights.pressing import (
    boards_after,
    first_fault,
    press_counts,
    require_pressable,
    work_to_press,
)
from fekr.check.lights.question import Numbers, Question, read_question
from fekr.check.lights.solutions import COUNT, other_count, shorter
from fekr.check.report import Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Json

ASKED = ("board", "target", "rules", "graph", "locked", "states", "wrap", "minimal")
REACHES = msg("The presses take the board to the target.")
SHORTEST = msg("No solution is shorter.")


def check_solve(answer: Json, report: Report, budget: Budget) -> None:
    check_level(read_question(answer), answer, report, budget)


def check_hint(answer: Json, report: Report, budget: Budget) -> None:
    check_solve(answer, report, budget)
    presses = answer["presses"] if answer["solvable"] else []
    if (press := get_optional(answer, "press", int)) is None:
        report.confirm(answer, "press", not presses)
    else:
        claim = msg("Button {button} is one of those presses.", button=press)
        report.judge(claim, press in presses, of=keys(answer, "press"))


def check_question(question: Question, answer: Json, report: Report) -> None:
    asked = answer["question"]
    report.settle(keys(answer, "question") + keys(asked, *ASKED))
    report.confirm(asked, "size", asked.get("size") == question.size)
    report.confirm(answer, "names", answer.get("names") == question.names)
    require_pressable(question.link_count)


def check_level(question: Question, answer: Json, report: Report, budget: Budget) -> None:
    check_question(question, answer, report)
    if get(answer, "solvable", bool):
        asked = answer["question"]
        report.confirm(asked, "all", asked.get("all") is (answer.get("solutions") is not None))
        _check_solution(question, answer, report, budget)
    else:
        check_impossible(question, answer, report, budget)


def _check_solution(question: Question, answer: Json, report: Report, budget: Budget) -> None:
    presses = get_list(answer, "presses", int)
    fault = first_fault(question, question.board, [presses])
    report.judge(REACHES, fault is None, fault, of=keys(answer, "solvable", "presses"))
    report.settle(keys(answer, "method", "search"))  # How a solution was found says nothing of the board.
    if question.target is None and not fault:
        ends = boards_after(question, question.board, [presses])[0, question.board.ravel() >= 0]
        report.confirm(answer, "final_state", get_optional(answer, "final_state", int) in ends[:1].tolist())
    listed = [] if answer.get("solutions") is None else _check_listing(question, answer, report)
    if not re.fullmatch("[0-9]+", count := get(answer, "solution_count", str)):
        raise malformed("solution_count")
    if fault:  # The other claims are judged by way of a solution.
        return
    if listed and count != str(len(listed)):
        claim = msg("The list has every solution that the answer counts.")
        report.judge(claim, False, msg("Solutions listed: {listed}.", listed=len(listed)))
    if count.strip("0"):
        report.search(COUNT, partial(other_count, question, count, budget), of=keys(answer, "solution_count"))
    else:
        report.judge(COUNT, False, REACHES, of=keys(answer, "solution_count"))
    solution = press_counts(question, [presses])[0]
    _check_length(question, solution, min(map(len, [presses, *listed])), answer, report, budget)


def _check_length(
    question: Question, solution: Numbers, shortest: int, answer: Json, report: Report, budget: Budget
) -> None:
    """`shortest` is the length of the shortest solution that the answer lists."""
    length = len(answer["presses"])
    bound, optimal = get(answer, "lower_bound", int), get(answer, "optimal", bool)
    claim = SHORTEST if optimal else msg("The lower bound of {bound} holds.", bound=bound)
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

    def fault() -> Message | None:
        require_pressable(work_to_press(question, len(solutions)))
        return first_fault(question, question.board, solutions)

    claim = msg("Every listed solution reaches the target.")
    if not report.search(claim, fault, of=keys(answer, "solutions")):
        return []
    counts = press_counts(question, solutions)
    are_distinct = len({row.tobytes() for row in counts}) == len(solutions)
    report.judge(msg("No solution is listed twice."), are_distinct)
    lengths = list(map(len, solutions))
    report.judge(msg("The solutions are listed shortest first."), lengths == sorted(lengths))
    return solutions
