"""Checks a Minesweeper walkthrough by playing its steps on the field."""

from collections.abc import Sequence

from fekr.check.effort import TOO_HARD, TooHardError
from fekr.check.fields import get, get_list, get_or, malformed
from fekr.check.mines.claims import NO_SPARE, STEP, Proof, read_step
from fekr.check.mines.explanations import Explanations
from fekr.check.mines.layouts import MAX_WORK
from fekr.check.mines.recount import Recount
from fekr.check.mines.view import View, around, read_cell, read_rows
from fekr.check.report import Report, is_right, keys
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import DIFFICULTIES, Cell, Json


def check_walkthrough(answer: Json, report: Report, budget: Budget) -> None:
    question = get(answer, "question", dict)
    field = read_rows(question, "field", "*.")
    mines = {cell for cell, symbol in field.items() if symbol == "*"}
    view = View(set(field), {}, len(mines))
    start = read_cell(question.get("start"), "start")
    steps = get_list(answer, "steps", dict)
    proofs = [proof for proof in map(read_step, steps) if proof]
    if len(steps) > len(field) or any(step["kind"] == "guess" for step in steps[:-1]):
        raise malformed("steps")
    report.settle(keys(answer, "question", "steps") + keys(question, "field", "start"))
    report.judge(msg("The first click is safe."), start in view.hidden - mines)
    report.judge(
        is_right("start"), read_cell(answer.get("start"), "start") == start, of=keys(answer, "start")
    )
    if report.refuted:
        return
    _open(view, mines, start)
    no_guess = get(answer, "no_guess", bool)
    hardest = max((proof.difficulty for proof in proofs), key=DIFFICULTIES.index, default=DIFFICULTIES[0])
    is_graded = answer.get("difficulty") == (hardest if no_guess else None)
    explanations = Explanations(report)
    is_played = _check_steps(steps, proofs, view, mines, report, explanations)
    explanations.judge()
    if not is_played:
        return
    report.judge(is_right("difficulty"), is_graded, of=keys(answer, "difficulty"))
    shown = {cell: "F" if cell in view.given else str(view.numbers.get(cell, "?")) for cell in field}
    report.judge(is_right("view"), read_rows(answer, "view", "012345678?F") == shown, of=keys(answer, "view"))
    if no_guess:
        is_cleared = view.hidden == mines and len(steps) == len(proofs)
        report.judge(msg("The steps open every safe cell."), is_cleared, of=keys(answer, "no_guess"))
    else:
        report.judge(
            msg("The steps leave a safe cell hidden."), view.hidden != mines, of=keys(answer, "no_guess")
        )
        Recount(steps[-1] if len(steps) > len(proofs) else {}, view, report, budget).judge_guess()


def _check_steps(
    steps: Sequence[Json],
    proofs: Sequence[Proof],
    view: View,
    mines: set[Cell],
    report: Report,
    explanations: Explanations,
) -> bool:
    """Plays the steps on the field, and says whether it got to the end."""
    claim = msg("Each step follows from its clues and from the mines proven before it.")
    spare = None
    view.counting.allow(MAX_WORK + 100 * len(proofs))
    for number, (step, proof) in enumerate(zip(steps, proofs, strict=False), start=1):
        assert proof.cell is not None
        try:
            if not (view.given.issuperset(proof.known) and proof.holds(view)):
                report.judge(claim, False, msg("Step {step} does not.", step=number))
                return False
            report.settle(keys(step, *STEP))
            if get_or(step, "minimal", True):
                if proof.is_minimal(view):
                    report.settle(keys(step, "minimal"))
                else:
                    spare = spare or number
        except TooHardError:
            report.judge(claim, None, TOO_HARD)
            return False
        if proof.needs_its_total(view):
            report.settle(keys(step, "uses_total"))
        explanations.add(step, proof, view, is_easiest=True, step=number)
        if proof.is_mine:
            view.given.add(proof.cell)
        else:
            _open(view, mines, proof.cell)
    report.judge(claim, True)
    report.judge(NO_SPARE, spare is None, msg("Step {step} has a clue to spare.", step=spare or 0))
    return True


def _open(view: View, mines: set[Cell], cell: Cell) -> None:
    waiting = [cell]
    while waiting:
        if (cell := waiting.pop()) in view.hidden:
            view.hidden.remove(cell)
            view.numbers[cell] = len(mines.intersection(around(cell)))
            waiting += [] if view.numbers[cell] else around(cell)
