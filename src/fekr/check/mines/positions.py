"""Checks Minesweeper answers by counting layouts afresh."""

from contextlib import suppress

from fekr.check.fields import get, get_list, get_optional, is_right, typed
from fekr.check.mines.claims import EASIEST, EASIEST_RESTS, NO_SPARE, Proof, judge, judge_cells, read_step
from fekr.check.mines.layouts import TooHardError
from fekr.check.mines.view import View, cell_name, read_cell, read_cells, read_view
from fekr.check.report import Report
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json, decimal

_TOLERANCE = 1e-9
_BEST = msg("The guess is the best one.")
_BEST_RESTS = msg("That rests on the player's search.")


class Recount:
    """Judges what an answer says of a position, against all the layouts that fit it."""

    def __init__(self, answer: Json, view: View, report: Report) -> None:
        self.answer, self.view, self.report = answer, view, report
        self.layouts = view.all_layouts()

    def judge_fit(self) -> None:
        judge(self.report, msg("Some layout of mines fits the position."), lambda: self.layouts.count > 0)

    def judge_settled(self, claim: Message, cells: list[Cell], *, is_mine: bool) -> None:
        hidden, settles = self.view.hidden, self.layouts.settles
        judge_cells(self.report, claim, cells, lambda cell: cell in hidden and settles(cell, is_mine))

    def judge_uncertain(self, cells: set[Cell], marked: set[Cell]) -> None:
        """None of `cells` is certain, except that those `marked` may be certain mines."""
        layouts = self.layouts

        def is_no_news(cell: Cell) -> bool:
            if cell in marked:
                return not layouts.settles(cell, False)
            return 0 < layouts.with_mine_at(cell) < layouts.count

        judge_cells(self.report, msg("No other cell is certain."), sorted(cells), is_no_news)

    def judge_guess(self) -> None:
        """For a step that proves nothing: either a guess is needed, or the game is finished."""
        view, exact = self.view, get_optional(self.answer, "exact", bool) is not False
        if exact:
            self.judge_uncertain(view.hidden, view.given | view.flags)
        self.judge_finished(exact)
        cell = None if self.answer.get("cell") is None else read_cell(self.answer["cell"], "cell")
        if cell:
            self.report.judge_unproven(_BEST, cell in view.hidden, _BEST_RESTS)
        self.judge_risk(cell, exact)

    def judge_finished(self, exact: bool) -> None:
        """Only an exact answer is sure to notice that every hidden cell is a mine."""
        finished = get_optional(self.answer, "finished", bool)
        if finished or (exact and finished is not None):
            are_mines = (self.layouts.settles(cell, True) for cell in sorted(self.view.hidden))
            judge(self.report, is_right("finished"), lambda: all(are_mines) == finished)

    def judge_risk(self, cell: Cell | None, exact: bool) -> None:
        """`cell` is the one that the answer says to open."""
        if (guess := get_optional(self.answer, "guess", dict)) is None:
            return
        claim, risk = msg("The guess has the chance that is given."), _read_chance(guess.get("risk"), "risk")
        win_chance = (get_optional(guess, "why", dict) or {}).get("win_chance")
        if read_cell(guess.get("cell"), "cell") != cell or cell not in self.view.hidden:
            self.report.judge(is_right("guess"), False)
        elif risk == 0 and not self.view.numbers:
            self.report.judge(claim, None)  # A game may promise a safe first click, which no position shows.
        else:
            self.judge_chances(claim, {cell: risk}, exact)
        if win_chance is not None:
            is_possible = 0 <= _read_chance(win_chance, "win_chance") <= 1 - risk + _TOLERANCE
            self.report.judge_unproven(is_right("win_chance"), is_possible, _BEST_RESTS)

    def judge_chances(self, claim: Message, chances: dict[Cell, float], exact: bool) -> None:
        """An estimate can be refuted only by lying outside 0 to 1, or by claiming a false certainty."""
        layouts = self.layouts
        if exact:
            judge_cells(self.report, claim, chances, lambda cell: self._has_chance(cell, chances[cell]))
            return
        wrong = next((cell for cell, chance in chances.items() if not 0 <= chance <= 1), None)
        certain = ((cell, chance == 1) for cell, chance in chances.items() if chance in (0, 1))
        with suppress(TooHardError):
            wrong = wrong or next((cell for cell, mine in certain if not layouts.settles(cell, mine)), None)
        if wrong:
            self.report.judge(claim, False, msg("It fails at {cell}.", cell=cell_name(wrong)))
        else:
            self.report.judge(claim, None, msg("They are estimates."))

    def _has_chance(self, cell: Cell, chance: float) -> bool:
        count = self.layouts.count
        return count > 0 and abs(self.layouts.with_mine_at(cell) / count - chance) <= _TOLERANCE


def check_solve(answer: Json, report: Report) -> None:
    view = read_view(answer)
    if not get(answer, "consistent", bool):
        _check_conflict(answer, view, report)
        return
    recount = Recount(answer, view, report)
    safe, mines = read_cells(answer, "safe_cells"), read_cells(answer, "mine_cells")
    recount.judge_settled(msg("The cells called safe are safe."), safe, is_mine=False)
    recount.judge_settled(msg("The cells called mines are mines."), mines, is_mine=True)
    recount.judge_fit()
    if (count := get_optional(answer, "layouts", str)) is not None:
        claim = msg("The count of layouts is right.")
        judge(report, claim, lambda: view.total is not None and decimal(recount.layouts.count) == count)
    if exact := get(answer, "exact", bool):
        recount.judge_uncertain(view.hidden - {*safe, *mines}, set())
    if answer.get("probabilities") is not None:
        claim, chances = msg("Every chance is right."), _read_chances(answer)
        if view.total is None or chances.keys() != view.hidden:
            report.judge(claim, False)
        else:
            recount.judge_chances(claim, chances, exact)
    best = None if answer.get("best") is None else read_cell(answer["best"], "best")
    if best and (safe or best not in view.hidden or best in mines):
        report.judge(msg("The best move opens a safe cell."), best in safe)
    elif best:
        report.judge(_BEST, None, _BEST_RESTS)
    recount.judge_risk(best, exact)


def check_outlook(answer: Json, report: Report) -> None:
    recount = Recount(answer, read_view(answer), report)
    must_guess, finished = get_optional(answer, "must_guess", bool), get(answer, "finished", bool)
    if must_guess is not None:
        are_safe = (recount.layouts.settles(cell, False) for cell in sorted(recount.view.hidden))
        judge(report, is_right("must_guess"), lambda: must_guess != (finished or any(are_safe)))
    recount.judge_finished(exact=must_guess is not None)
    recount.judge_fit()


def check_hint(answer: Json, report: Report) -> None:
    view = read_view(answer)
    recount = Recount(answer, view, report)
    if proof := read_step(answer):
        claim = msg("The clues prove {cell} a mine.", cell=cell_name(proof.cell))
        claim = claim if proof.is_mine else msg("The clues prove {cell} safe.", cell=cell_name(proof.cell))
        judge(report, claim, lambda: proof.holds(view))
        if proof.known:
            recount.judge_settled(msg("The mines that it builds on are mines."), proof.known, is_mine=True)
        _check_minimal(answer, proof, view, report)
        report.judge(EASIEST, None, EASIEST_RESTS)
    else:
        recount.judge_guess()
    recount.judge_fit()


def _check_conflict(answer: Json, view: View, report: Report) -> None:
    flags = read_cells(answer, "flags") if "flags" in answer else []
    proof = Proof(read_cells(answer, "conflict"), flags, get(answer, "uses_total", bool))
    claim = msg("No layout fits what the conflict names.")
    judge(report, claim, lambda: view.given.issuperset(flags) and proof.holds(view))
    _check_minimal(answer, proof, view, report)


def _check_minimal(answer: Json, proof: Proof, view: View, report: Report) -> None:
    if get_optional(answer, "minimal", bool) is not False:
        judge(report, NO_SPARE, lambda: proof.is_minimal(view))


def _read_chances(answer: Json) -> dict[Cell, float]:
    return {
        (r, c): _read_chance(chance, "probabilities")
        for r, row in enumerate(get_list(answer, "probabilities", list), start=1)
        for c, chance in enumerate(row, start=1)
        if chance is not None
    }


def _read_chance(value: object, key: str) -> float:
    return float(value) if type(value) is int and value in (0, 1) else typed(value, float, key)
