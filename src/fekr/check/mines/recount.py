"""Judges what an answer says of a Minesweeper position, against all the layouts that fit it."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from fekr.check.effort import TooHardError
from fekr.check.fields import get_optional, get_or
from fekr.check.mines.guesses import Choice
from fekr.check.mines.view import View, cell_name, is_share, read_cell, read_chance
from fekr.check.report import Key, Report, keys
from fekr.core.budget import Budget
from fekr.core.messages import Message, msg
from fekr.core.values import Cell, Json, readable


class Recount:
    def __init__(self, answer: Json, view: View, report: Report, budget: Budget) -> None:
        self.answer, self.view, self.report, self._budget = answer, view, report, budget
        self.layouts = view.all_layouts()

    def judge_fit(self, *names: str) -> None:
        """Here and below, `names` are the keys of the answer that the claim settles."""
        claim = msg("Some layout of mines fits the position.")
        self.report.test(claim, lambda: self.layouts.count > 0, of=keys(self.answer, *names))

    def judge_settled(self, claim: Message, cells: list[Cell], *names: str, is_mine: bool) -> bool:
        hidden, settles, of = self.view.hidden, self.layouts.settles, keys(self.answer, *names)
        if not cells:  # An empty list claims nothing.
            self.report.settle(of)
            return True
        return self._test_each(claim, cells, lambda cell: cell in hidden and settles(cell, is_mine), of)

    def judge_uncertain(self, cells: set[Cell], marked: set[Cell], *names: str) -> None:
        """None of `cells` is certain, except that those `marked` may be certain mines."""
        layouts, claim = self.layouts, msg("No certain cell is left out.")

        def is_no_news(cell: Cell) -> bool:
            if cell in marked:
                return not layouts.settles(cell, False)
            return layouts.leaves_open(cell)

        self._test_each(claim, sorted(cells), is_no_news, keys(self.answer, *names))

    def judge_guess(self) -> None:
        """For a step that proves nothing: either a guess is needed, or the game is finished."""
        answer, view, report = self.answer, self.view, self.report
        if exact := get_or(answer, "exact", True):
            self.judge_uncertain(view.hidden, view.given | view.flags, "kind", "exact")
        self.judge_finished(exact)
        self._confirm_no_proof()
        cell = None if answer.get("cell") is None else read_cell(answer["cell"], "cell")
        if exact and not cell:
            report.confirm(answer, "cell", view.total is None or answer.get("finished") is True)
        self.judge_choice(cell, "cell", exact)

    def judge_uncertain_cell(self, cell: Cell) -> None:
        """For a hint about one cell, which it does not settle."""
        if exact := get_or(self.answer, "exact", True):
            claim, layouts = msg("The clues do not settle {cell}.", cell=cell_name(cell)), self.layouts
            of = keys(self.answer, "kind", "exact")
            self.report.test(claim, lambda: layouts.leaves_open(cell), of=of)
        self.judge_finished(exact)
        self._confirm_no_proof()
        if guess := self._judge_risk(None if self.view.total is None else cell, exact):
            self.report.confirm(guess, "why", guess.get("why") is None)

    def _confirm_no_proof(self) -> None:
        for key, nothing in (("clues", []), ("known", []), ("uses_total", False)):
            self.report.confirm(self.answer, key, self.answer.get(key) == nothing)

    def judge_finished(self, exact: bool) -> None:
        """Only an exact answer is sure to notice that every hidden cell is a mine."""
        finished, of = get_optional(self.answer, "finished", bool), keys(self.answer, "finished")
        if finished or (exact and finished is not None):
            are_mines = (self.layouts.settles(cell, True) for cell in sorted(self.view.hidden))
            claim = msg("Every hidden cell is a mine.") if finished else msg("Some hidden cell may be safe.")
            self.report.test(claim, lambda: all(are_mines) == finished, of=of)

    def judge_choice(self, cell: Cell | None, name: str, exact: bool) -> None:
        """`cell` is the one that the answer, under the key `name`, says to guess, if any."""
        guess, layouts = self._judge_risk(cell, exact), self.layouts
        if not (cell and guess and exact):
            return
        with suppress(TooHardError):
            if self.view.total is not None and layouts.leaves_open(cell):
                choice = Choice(cell, self.view, layouts, self._budget)
                choice.judge(guess, self.report, keys(self.answer, name))
            else:
                self.report.confirm(self.answer, name, False)

    def _judge_risk(self, cell: Cell | None, exact: bool) -> Json | None:
        """Returns the answer's `guess`, if there is more of it to judge."""
        if (guess := get_optional(self.answer, "guess", dict)) is None:
            self.report.confirm(self.answer, "guess", cell is None)
            return None
        claim, risk = msg("The guess has the given chance of a mine."), read_chance(guess.get("risk"), "risk")
        is_its_cell = read_cell(guess.get("cell"), "cell") == cell and cell in self.view.hidden
        self.report.confirm(self.answer, "guess", is_its_cell)
        if cell is None or not is_its_cell:
            return None
        self.report.settle(keys(guess, "cell"))
        if risk == 0 and not self.view.numbers:
            self.report.judge(claim, None)  # A game may promise a safe first click, which no position shows.
            return None
        self.judge_chances(claim, {cell: risk}, exact, keys(guess, "risk"))
        return guess

    def judge_chances(self, claim: Message, chances: dict[Cell, float], exact: bool, of: list[Key]) -> None:
        """An estimate can be refuted only by lying outside 0 to 1, or by claiming a false certainty."""
        settles = self.layouts.settles
        if exact:
            self._test_each(claim, chances, lambda cell: self._has_chance(cell, chances[cell]), of)
            return
        fault = self._first_failure(chances, lambda cell: 0 <= chances[cell] <= 1)
        certain = (cell for cell, chance in chances.items() if chance in (0, 1))
        with suppress(TooHardError):
            fault = fault or self._first_failure(certain, lambda cell: settles(cell, chances[cell] == 1))
        self.report.judge(claim, False if fault else None, fault or msg("They are estimates."), of=of)

    def _has_chance(self, cell: Cell, chance: float) -> bool:
        return is_share(chance, self.layouts.with_mine_at(cell), self.layouts.count)

    def _test_each(
        self, claim: Message, cells: Iterable[Cell], test: Callable[[Cell], bool], of: list[Key]
    ) -> bool:
        return self.report.search(claim, lambda: self._first_failure(cells, test), of=of)

    def _first_failure(self, cells: Iterable[Cell], test: Callable[[Cell], bool]) -> Message | None:
        """With the cell's true chance, where that can be counted."""
        if (wrong := next((cell for cell in cells if not test(cell)), None)) is None:
            return None
        with suppress(TooHardError):
            if wrong in self.view.hidden and self.layouts.count:
                return msg(
                    "{cell} is a mine in {mined} of the {layouts} layouts.",
                    cell=cell_name(wrong),
                    mined=readable(self.layouts.with_mine_at(wrong)),
                    layouts=readable(self.layouts.count),
                )
        return msg("It fails at {cell}.", cell=cell_name(wrong))
