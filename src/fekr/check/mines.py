"""Checks Minesweeper answers by counting layouts afresh."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from fekr.check.fields import get, get_list, get_optional, malformed, typed
from fekr.check.mines_layouts import MAX_WORK, Layouts, TooHardError
from fekr.check.mines_view import View, around, read_cell, read_cells, read_rows, read_view
from fekr.check.report import Report
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json, decimal

_TOLERANCE = 1e-9
_TOO_HARD = msg("Checking that would take too long.")
_FITS = msg("Some layout of mines fits the position.")
_BEST = msg("The guess is the best one.")
_BEST_RESTS = msg("That rests on the player's search.")
_NO_SPARE = msg("No clue is there to spare.")
_NOTHING_CERTAIN = msg("No other cell is certain.")
_EASIEST = msg("No easier deduction exists, and the argument's steps are sound.")
_EASIEST_RESTS = msg("Only the cells and the clues are checked.")


class _Proof(NamedTuple):
    """A claim that some clues, known mines and perhaps the total leave no layout, or settle `cell`."""

    clues: list[Cell]
    known: list[Cell]
    uses_total: bool
    cell: Cell | None = None
    is_mine: bool = False

    def holds(self, view: View) -> bool:
        is_in_view = all(clue in view.numbers for clue in self.clues) and view.hidden.issuperset(self.known)
        if not is_in_view or (self.uses_total and view.total is None):
            return False
        layouts = view.layouts(self.clues, self.known, self.uses_total)
        if self.cell is None:
            return layouts.count == 0
        return self.cell in view.hidden and layouts.settle(self.cell, self.is_mine)

    def is_lean(self, view: View) -> bool:
        view.counting.spend(len(self.clues) ** 2 // 10)
        fewer = (self.clues[:at] + self.clues[at + 1 :] for at in range(len(self.clues)))
        return not any(self._replace(clues=clues).holds(view) for clues in fewer)


def check_solve(answer: Json, report: Report) -> None:
    view = read_view(answer)
    if not get(answer, "consistent", bool):
        _check_conflict(answer, view, report)
        return
    layouts = view.all_layouts()
    safe, mines = read_cells(answer, "safe_cells"), read_cells(answer, "mine_cells")
    _judge_cells(
        report, msg("The cells called safe are safe."), safe, partial(_is_settled, view, layouts, False)
    )
    _judge_cells(
        report, msg("The cells called mines are mines."), mines, partial(_is_settled, view, layouts, True)
    )
    _judge(report, _FITS, lambda: layouts.count > 0)
    if (count := get_optional(answer, "layouts", str)) is not None:
        _judge(
            report,
            msg("The count of layouts is right."),
            lambda: view.total is not None and decimal(layouts.count) == count,
        )
    exact = get(answer, "exact", bool)
    if exact:
        _judge_cells(
            report,
            _NOTHING_CERTAIN,
            sorted(view.hidden - {*safe, *mines}),
            partial(_is_open_question, layouts),
        )
    if answer.get("probabilities") is not None:
        _check_chances(_read_chances(answer), exact, view, layouts, report)
    if answer.get("best") is not None:
        best = read_cell(answer["best"], "best")
        if safe or best not in view.hidden or best in mines:
            report.judge(msg("The best move opens a safe cell."), best in safe)
        else:
            report.judge(_BEST, None, _BEST_RESTS)


def check_hint(answer: Json, report: Report) -> None:
    view = read_view(answer)
    layouts = view.all_layouts()
    if proof := _read_step(answer):
        claim = msg("The clues prove {cell} a mine.", cell=_name(proof.cell))
        claim = claim if proof.is_mine else msg("The clues prove {cell} safe.", cell=_name(proof.cell))
        _judge(report, claim, lambda: proof.holds(view))
        if proof.known:
            known = msg("The mines that it builds on are mines.")
            _judge_cells(report, known, proof.known, partial(_is_settled, view, layouts, True))
        if get_optional(answer, "minimal", bool) is not False:
            _judge(report, _NO_SPARE, lambda: proof.is_lean(view))
        report.judge(_EASIEST, None, _EASIEST_RESTS)
    else:
        _check_guess(answer, view, layouts, report)
    _judge(report, _FITS, lambda: layouts.count > 0)


def check_walkthrough(answer: Json, report: Report) -> None:
    question = get(answer, "question", dict)
    field = read_rows(question, "field", "*.")
    mines = {cell for cell, symbol in field.items() if symbol == "*"}
    view = View(set(field), {}, len(mines))
    start = read_cell(question.get("start"), "start")
    steps = get_list(answer, "steps", dict)
    proofs = [proof for proof in map(_read_step, steps) if proof]
    if len(steps) > len(field) or any(step["kind"] == "guess" for step in steps[:-1]):
        raise malformed("steps")
    report.judge(msg("The first click is safe."), start in view.hidden - mines)
    if report.refuted:
        return
    _open(view, mines, start)
    if not _check_steps(proofs, view, mines, report):
        return
    no_guess = get(answer, "no_guess", bool)
    if no_guess:
        report.judge(msg("The steps open every safe cell."), view.hidden == mines)
    else:
        report.judge(msg("The steps leave a safe cell hidden."), view.hidden != mines)
        _check_guess(steps[-1] if len(steps) > len(proofs) else {}, view, view.all_layouts(), report)
    report.judge(_EASIEST, None, _EASIEST_RESTS)


def _check_steps(proofs: Sequence[_Proof], view: View, mines: set[Cell], report: Report) -> bool:
    """Plays the steps on the field, and says whether it got to the end."""
    claim = msg("Each step follows from its clues and from the mines proven before it.")
    spare = None
    view.counting.allow(MAX_WORK + 100 * len(proofs))
    for number, proof in enumerate(proofs, start=1):
        assert proof.cell is not None
        try:
            if not (view.given.issuperset(proof.known) and proof.holds(view)):
                report.judge(claim, False, msg("Step {step} does not.", step=number))
                return False
            spare = spare or (None if proof.is_lean(view) else number)
        except TooHardError:
            report.judge(claim, None, _TOO_HARD)
            return False
        if proof.is_mine:
            view.given.add(proof.cell)
        else:
            _open(view, mines, proof.cell)
    report.judge(claim, True)
    report.judge(_NO_SPARE, spare is None, msg("Step {step} has one.", step=spare or 0))
    return True


def _check_conflict(answer: Json, view: View, report: Report) -> None:
    flags = read_cells(answer, "flags") if "flags" in answer else []
    proof = _Proof(read_cells(answer, "conflict"), flags, get(answer, "uses_total", bool))
    claim = msg("No layout fits what the conflict names.")
    _judge(report, claim, lambda: view.given.issuperset(flags) and proof.holds(view))
    if get_optional(answer, "minimal", bool) is not False:
        _judge(report, _NO_SPARE, lambda: proof.is_lean(view))


def _check_guess(step: Json, view: View, layouts: Layouts, report: Report) -> None:
    marked = view.flags | view.given

    def is_no_news(cell: Cell) -> bool:
        return not layouts.settle(cell, False) if cell in marked else _is_open_question(layouts, cell)

    exact = get_optional(step, "exact", bool) is not False
    if exact:
        _judge_cells(report, _NOTHING_CERTAIN, sorted(view.hidden), is_no_news)
    if step.get("cell") is None:
        return
    cell = read_cell(step["cell"], "cell")
    report.judge(_BEST, None if cell in view.hidden else False, _BEST_RESTS if cell in view.hidden else None)
    if exact and view.numbers and cell in view.hidden and (guess := get_optional(step, "guess", dict)):
        risk = _read_chance(guess.get("risk"), "risk")
        _judge(
            report, msg("The guess has the chance that is given."), lambda: _has_chance(layouts, cell, risk)
        )


def _check_chances(
    chances: dict[Cell, float], exact: bool, view: View, layouts: Layouts, report: Report
) -> None:
    claim = msg("Every chance is right.")
    if view.total is None or chances.keys() != view.hidden:
        report.judge(claim, False)
    elif exact:
        _judge_cells(report, claim, chances, lambda cell: _has_chance(layouts, cell, chances[cell]))
    else:
        report.judge(claim, None, msg("They are estimates."))


def _judge(report: Report, claim: Message, test: Callable[[], bool]) -> None:
    try:
        report.judge(claim, test())
    except TooHardError:
        report.judge(claim, None, _TOO_HARD)


def _judge_cells(report: Report, claim: Message, cells: Iterable[Cell], test: Callable[[Cell], bool]) -> None:
    try:
        wrong = next((cell for cell in cells if not test(cell)), None)
        report.judge(claim, wrong is None, msg("It fails at {cell}.", cell=_name(wrong)))
    except TooHardError:
        report.judge(claim, None, _TOO_HARD)


def _is_settled(view: View, layouts: Layouts, is_mine: bool, cell: Cell) -> bool:
    return cell in view.hidden and layouts.settle(cell, is_mine)


def _is_open_question(layouts: Layouts, cell: Cell) -> bool:
    return 0 < layouts.with_mine_at(cell) < layouts.count


def _has_chance(layouts: Layouts, cell: Cell, chance: float) -> bool:
    return layouts.count > 0 and abs(layouts.with_mine_at(cell) / layouts.count - chance) <= _TOLERANCE


def _open(view: View, mines: set[Cell], cell: Cell) -> None:
    waiting = [cell]
    while waiting:
        if (cell := waiting.pop()) in view.hidden:
            view.hidden.remove(cell)
            view.numbers[cell] = len(mines.intersection(around(cell)))
            waiting += [] if view.numbers[cell] else around(cell)


def _read_step(step: Json) -> _Proof | None:
    """None for a guess."""
    kind = get(step, "kind", str)
    if kind == "guess":
        return None
    if kind not in ("safe", "mine"):
        raise malformed("kind")
    cell = read_cell(step.get("cell"), "cell")
    return _Proof(
        read_cells(step, "clues"),
        read_cells(step, "known"),
        get(step, "uses_total", bool),
        cell,
        kind == "mine",
    )


def _read_chances(answer: Json) -> dict[Cell, float]:
    return {
        (r, c): _read_chance(chance, "probabilities")
        for r, row in enumerate(get_list(answer, "probabilities", list), start=1)
        for c, chance in enumerate(row, start=1)
        if chance is not None
    }


def _read_chance(value: object, key: str) -> float:
    return float(value) if type(value) is int and value in (0, 1) else typed(value, float, key)


def _name(cell: Cell | None) -> str:
    return f"({cell[0]},{cell[1]})" if cell else ""
