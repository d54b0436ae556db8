"""Checks Minesweeper answers by counting layouts afresh."""

from fekr.check.fields import get, get_list, get_optional, get_or
from fekr.check.mines.chains import judge_chain
from fekr.check.mines.claims import NO_SPARE, STEP, Proof, read_step
from fekr.check.mines.explanations import Explanations
from fekr.check.mines.recount import Recount
from fekr.check.mines.view import View, cell_name, read_cell, read_cells, read_chance, read_view
from fekr.check.report import Report, is_right, keys, miscounted
from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.core.values import Cell, Json


def check_solve(answer: Json, report: Report, budget: Budget) -> None:
    view = read_view(answer, report)
    if not get(answer, "consistent", bool):
        _check_conflict(answer, view, report)
        return
    recount, exact = Recount(answer, view, report, budget), get(answer, "exact", bool)
    safe, mines = read_cells(answer, "safe_cells"), read_cells(answer, "mine_cells")
    are_safe = recount.judge_settled(
        msg("The cells called safe are safe."), safe, "safe_cells", is_mine=False
    )
    recount.judge_settled(msg("The cells called mines are mines."), mines, "mine_cells", is_mine=True)
    recount.judge_fit("consistent")
    _check_count(answer, recount, exact)
    if exact:
        recount.judge_uncertain(view.hidden - {*safe, *mines}, set(), "exact")
    _check_chances(answer, recount, exact)
    best = None if answer.get("best") is None else read_cell(answer["best"], "best")
    if best and view.total is None:
        report.confirm(answer, "best", False)
    elif best and (safe or best not in view.hidden or best in mines):
        holds = best in safe and (are_safe or None)
        report.judge(msg("The best move opens a safe cell."), holds, of=keys(answer, "best"))
    elif exact and not best:
        report.confirm(answer, "best", view.total is None or view.hidden == set(mines))
    recount.judge_choice(None if best in safe else best, "best", exact)


def check_outlook(answer: Json, report: Report, budget: Budget) -> None:
    recount = Recount(answer, read_view(answer, report), report, budget)
    must_guess, finished = get_optional(answer, "must_guess", bool), get(answer, "finished", bool)
    if must_guess is not None:
        are_safe = (recount.layouts.settles(cell, False) for cell in sorted(recount.view.hidden))
        of = keys(answer, "must_guess")
        report.test(is_right("must_guess"), lambda: must_guess != (finished or any(are_safe)), of=of)
    recount.judge_finished(exact=must_guess is not None)
    recount.judge_fit()


def check_hint(answer: Json, report: Report, budget: Budget) -> None:
    view = read_view(answer, report)
    asked = _read_asked_cell(answer, view, report)
    recount, explanations = Recount(answer, view, report, budget), Explanations(report)
    if proof := read_step(answer):
        if _check_deduction(proof, recount):
            explanations.add(answer, proof, view, is_easiest=not asked)
    elif asked:
        recount.judge_uncertain_cell(asked)
    else:
        recount.judge_guess()
    if asked:
        judge_chain(proof, recount, explanations)
    explanations.judge()
    recount.judge_fit()


def _read_asked_cell(answer: Json, view: View, report: Report) -> Cell | None:
    """A flag on the cell that is asked about is not trusted."""
    question = answer["question"]
    if "cell" not in question:
        return None
    asked = read_cell(question["cell"], "cell")
    view.given.discard(asked)
    view.flags -= {asked}
    report.settle(keys(question, "cell"))
    report.confirm(answer, "cell", answer.get("cell") == question["cell"] and asked in view.hidden)
    return asked


def _check_deduction(proof: Proof, recount: Recount) -> bool:
    """Says whether the proof holds."""
    answer, view, report = recount.answer, recount.view, recount.report
    claim = msg("The clues prove {cell} a mine.", cell=cell_name(proof.cell))
    claim = claim if proof.is_mine else msg("The clues prove {cell} safe.", cell=cell_name(proof.cell))
    # It is left to the next claim to settle the known mines, if there are any.
    of = keys(answer, *(name for name in STEP if name != "known" or not proof.known))
    is_proven = report.test(claim, lambda: proof.holds(view), of=of)
    if proof.known:
        claim = msg("The mines that it builds on are mines.")
        recount.judge_settled(claim, proof.known, "known", is_mine=True)
    _check_spares(answer, proof, is_proven, view, report)
    return is_proven


def _check_count(answer: Json, recount: Recount, exact: bool) -> None:
    report, has_total = recount.report, recount.view.total is not None
    if (claimed := get_optional(answer, "layouts", str)) is None:
        report.confirm(answer, "layouts", not (has_total and exact))
    elif not has_total:
        report.confirm(answer, "layouts", False)
    else:
        claim, of = msg("The count of layouts is right."), keys(answer, "layouts")
        report.search(claim, lambda: miscounted(claimed, recount.layouts.count), of=of)


def _check_chances(answer: Json, recount: Recount, exact: bool) -> None:
    view, report = recount.view, recount.report
    if answer.get("probabilities") is None:
        report.confirm(answer, "probabilities", view.total is None)
        return
    claim, chances, of = msg("Every chance is right."), _read_chances(answer), keys(answer, "probabilities")
    is_shaped = list(map(len, answer["probabilities"])) == list(map(len, answer["question"]["position"]))
    if view.total is None or not is_shaped or chances.keys() != view.hidden:
        report.judge(claim, False, of=of)
    else:
        recount.judge_chances(claim, chances, exact, of)


def _check_conflict(answer: Json, view: View, report: Report) -> None:
    flags = read_cells(answer, "flags") if "flags" in answer else []
    proof = Proof(read_cells(answer, "conflict"), flags, get(answer, "uses_total", bool))
    claim, of = (
        msg("No layout fits what the conflict names."),
        keys(answer, "consistent", "conflict", "flags"),
    )
    is_proven = report.test(claim, lambda: view.given.issuperset(flags) and proof.holds(view), of=of)
    _check_spares(answer, proof, is_proven, view, report)


def _check_spares(answer: Json, proof: Proof, is_proven: bool, view: View, report: Report) -> None:
    if get_or(answer, "minimal", True):
        report.test(NO_SPARE, lambda: proof.is_minimal(view), of=keys(answer, "minimal"))
    if is_proven and proof.needs_its_total(view):
        report.settle(keys(answer, "uses_total"))


def _read_chances(answer: Json) -> dict[Cell, float]:
    return {
        (r, c): read_chance(chance, "probabilities")
        for r, row in enumerate(get_list(answer, "probabilities", list), start=1)
        for c, chance in enumerate(row, start=1)
        if chance is not None
    }
