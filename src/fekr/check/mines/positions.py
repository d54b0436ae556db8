"""Checks Minesweeper answers by counting layouts afresh."""

from contextlib import suppress
from functools import partial

from fekr.check.fields import get, get_list, get_optional, is_right, typed
from fekr.check.mines.claims import (
    EASIEST,
    EASIEST_RESTS,
    NO_SPARE,
    Proof,
    cell_name,
    judge,
    judge_cells,
    read_step,
)
from fekr.check.mines.layouts import Layouts, TooHardError
from fekr.check.mines.view import View, read_cell, read_cells, read_view
from fekr.check.report import Report
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json, decimal

_TOLERANCE = 1e-9
_FITS = msg("Some layout of mines fits the position.")
_BEST = msg("The guess is the best one.")
_BEST_RESTS = msg("That rests on the player's search.")
_NOTHING_CERTAIN = msg("No other cell is certain.")


def check_solve(answer: Json, report: Report) -> None:
    view = read_view(answer)
    if not get(answer, "consistent", bool):
        _check_conflict(answer, view, report)
        return
    layouts = view.all_layouts()
    safe, mines = read_cells(answer, "safe_cells"), read_cells(answer, "mine_cells")
    judge_cells(
        report, msg("The cells called safe are safe."), safe, partial(_is_settled, view, layouts, False)
    )
    judge_cells(
        report, msg("The cells called mines are mines."), mines, partial(_is_settled, view, layouts, True)
    )
    judge(report, _FITS, lambda: layouts.count > 0)
    if (count := get_optional(answer, "layouts", str)) is not None:
        judge(
            report,
            msg("The count of layouts is right."),
            lambda: view.total is not None and decimal(layouts.count) == count,
        )
    exact = get(answer, "exact", bool)
    if exact:
        judge_cells(
            report,
            _NOTHING_CERTAIN,
            sorted(view.hidden - {*safe, *mines}),
            partial(_is_open_question, layouts),
        )
    chances = None if answer.get("probabilities") is None else _read_chances(answer)
    if chances is not None:
        _check_chances(chances, exact, view, layouts, report)
    best = None if answer.get("best") is None else read_cell(answer["best"], "best")
    if best and (safe or best not in view.hidden or best in mines):
        report.judge(msg("The best move opens a safe cell."), best in safe)
    elif best:
        report.judge(_BEST, None, _BEST_RESTS)
    _check_risk(answer, best, exact, view, layouts, report)


def check_outlook(answer: Json, report: Report) -> None:
    view = read_view(answer)
    layouts = view.all_layouts()
    must_guess, finished = get_optional(answer, "must_guess", bool), get(answer, "finished", bool)

    def is_stuck() -> bool:
        return not finished and not any(layouts.settle(cell, False) for cell in sorted(view.hidden))

    if must_guess is not None:
        judge(report, is_right("must_guess"), lambda: is_stuck() == must_guess)
    _check_finished(answer, must_guess is not None, view, layouts, report)
    judge(report, _FITS, lambda: layouts.count > 0)


def check_hint(answer: Json, report: Report) -> None:
    view = read_view(answer)
    layouts = view.all_layouts()
    if proof := read_step(answer):
        claim = msg("The clues prove {cell} a mine.", cell=cell_name(proof.cell))
        claim = claim if proof.is_mine else msg("The clues prove {cell} safe.", cell=cell_name(proof.cell))
        judge(report, claim, lambda: proof.holds(view))
        if proof.known:
            known = msg("The mines that it builds on are mines.")
            judge_cells(report, known, proof.known, partial(_is_settled, view, layouts, True))
        if get_optional(answer, "minimal", bool) is not False:
            judge(report, NO_SPARE, lambda: proof.is_lean(view))
        report.judge(EASIEST, None, EASIEST_RESTS)
    else:
        check_guess(answer, view, layouts, report)
    judge(report, _FITS, lambda: layouts.count > 0)


def _check_conflict(answer: Json, view: View, report: Report) -> None:
    flags = read_cells(answer, "flags") if "flags" in answer else []
    proof = Proof(read_cells(answer, "conflict"), flags, get(answer, "uses_total", bool))
    claim = msg("No layout fits what the conflict names.")
    judge(report, claim, lambda: view.given.issuperset(flags) and proof.holds(view))
    if get_optional(answer, "minimal", bool) is not False:
        judge(report, NO_SPARE, lambda: proof.is_lean(view))


def check_guess(step: Json, view: View, layouts: Layouts, report: Report) -> None:
    marked = view.flags | view.given

    def is_no_news(cell: Cell) -> bool:
        return not layouts.settle(cell, False) if cell in marked else _is_open_question(layouts, cell)

    exact = get_optional(step, "exact", bool) is not False
    if exact:
        judge_cells(report, _NOTHING_CERTAIN, sorted(view.hidden), is_no_news)
    _check_finished(step, exact, view, layouts, report)
    cell = None if step.get("cell") is None else read_cell(step["cell"], "cell")
    if cell in view.hidden:
        report.judge(_BEST, None, _BEST_RESTS)
    elif cell:
        report.judge(_BEST, False)
    _check_risk(step, cell, exact, view, layouts, report)


def _check_finished(answer: Json, exact: bool, view: View, layouts: Layouts, report: Report) -> None:
    """Only an exact answer is sure to notice that every hidden cell is a mine."""
    finished = get_optional(answer, "finished", bool)
    if finished or (exact and finished is not None):
        are_mines = (layouts.settle(cell, True) for cell in sorted(view.hidden))
        judge(report, is_right("finished"), lambda: all(are_mines) == finished)


def _check_risk(
    answer: Json, cell: Cell | None, exact: bool, view: View, layouts: Layouts, report: Report
) -> None:
    """`cell` is the one that the answer says to open."""
    if (guess := get_optional(answer, "guess", dict)) is None:
        return
    claim, risk = msg("The guess has the chance that is given."), _read_chance(guess.get("risk"), "risk")
    win_chance = (get_optional(guess, "why", dict) or {}).get("win_chance")
    if read_cell(guess.get("cell"), "cell") != cell or cell not in view.hidden:
        report.judge(is_right("guess"), False)
    elif risk == 0 and not view.numbers:  # A game may promise a safe first click, which no position shows.
        report.judge(claim, None)
    else:
        _judge_chances(report, claim, {cell: risk}, exact, layouts)
    if win_chance is not None:
        is_possible = 0 <= _read_chance(win_chance, "win_chance") <= 1 - risk + _TOLERANCE
        report.judge(is_right("win_chance"), is_possible and None, _BEST_RESTS if is_possible else None)


def _check_chances(
    chances: dict[Cell, float], exact: bool, view: View, layouts: Layouts, report: Report
) -> None:
    claim = msg("Every chance is right.")
    if view.total is None or chances.keys() != view.hidden:
        report.judge(claim, False)
    else:
        _judge_chances(report, claim, chances, exact, layouts)


def _judge_chances(
    report: Report, claim: Message, chances: dict[Cell, float], exact: bool, layouts: Layouts
) -> None:
    """An estimate lies between 0 and 1, which are kept for cells that are proven."""
    if exact:
        judge_cells(report, claim, chances, lambda cell: _has_chance(layouts, cell, chances[cell]))
        return
    wrong = next((cell for cell, chance in chances.items() if not 0 <= chance <= 1), None)
    with suppress(TooHardError):
        certain = (cell for cell, chance in chances.items() if chance in (0, 1))
        wrong = wrong or next(
            (cell for cell in certain if not layouts.settle(cell, chances[cell] == 1)), None
        )
    if wrong:
        report.judge(claim, False, msg("It fails at {cell}.", cell=cell_name(wrong)))
    else:
        report.judge(claim, None, msg("They are estimates."))


def _is_settled(view: View, layouts: Layouts, is_mine: bool, cell: Cell) -> bool:
    return cell in view.hidden and layouts.settle(cell, is_mine)


def _is_open_question(layouts: Layouts, cell: Cell) -> bool:
    return 0 < layouts.with_mine_at(cell) < layouts.count


def _has_chance(layouts: Layouts, cell: Cell, chance: float) -> bool:
    return layouts.count > 0 and abs(layouts.with_mine_at(cell) / layouts.count - chance) <= _TOLERANCE


def _read_chances(answer: Json) -> dict[Cell, float]:
    return {
        (r, c): _read_chance(chance, "probabilities")
        for r, row in enumerate(get_list(answer, "probabilities", list), start=1)
        for c, chance in enumerate(row, start=1)
        if chance is not None
    }


def _read_chance(value: object, key: str) -> float:
    return float(value) if type(value) is int and value in (0, 1) else typed(value, float, key)
