"""A Minesweeper deduction as a claim that can be tested."""

from typing import NamedTuple

from fekr.check.effort import TooHardError
from fekr.check.fields import get, malformed
from fekr.check.mines.view import View, read_cell, read_cells
from fekr.core.messages import msg
from fekr.core.values import Cell, Difficulty, Json

STEP = ("kind", "cell", "clues", "known")
"""The keys that a step's proof settles. See also `Proof.needs_its_total`."""
NO_SPARE = msg("Every clue that it names is needed.")


class Proof(NamedTuple):
    """A claim that some clues, known mines and perhaps the total leave no layout, or settle `cell`."""

    clues: list[Cell]
    known: list[Cell]
    uses_total: bool
    cell: Cell | None = None
    is_mine: bool = False

    @property
    def difficulty(self) -> Difficulty:
        return "hard" if self.uses_total or len(self.clues) > 2 else "medium" if self.clues[1:] else "easy"

    def holds(self, view: View) -> bool:
        is_in_view = all(clue in view.numbers for clue in self.clues) and view.hidden.issuperset(self.known)
        if not is_in_view or (self.uses_total and view.total is None):
            return False
        layouts = view.layouts(self.clues, self.known, self.uses_total)
        if self.cell is None:
            return layouts.count == 0
        return self.cell in view.hidden and layouts.settles(self.cell, self.is_mine)

    def is_minimal(self, view: View) -> bool:
        view.counting.spend(len(self.clues) ** 2 // 10)
        fewer = (self.clues[:at] + self.clues[at + 1 :] for at in range(len(self.clues)))
        return not any(self._replace(clues=clues).holds(view) for clues in fewer)

    def needs_its_total(self, view: View) -> bool:
        """A proof holds just as well with a total to spare, so that alone does not verify `uses_total`."""
        try:
            return not (self.uses_total and self._replace(uses_total=False).holds(view))
        except TooHardError:
            return False


def read_step(step: Json) -> Proof | None:
    """None for a guess."""
    kind = get(step, "kind", str)
    if kind == "guess":
        return None
    if kind not in ("safe", "mine"):
        raise malformed("kind")
    cell = read_cell(step.get("cell"), "cell")
    clues, known = read_cells(step, "clues"), read_cells(step, "known")
    return Proof(clues, known, get(step, "uses_total", bool), cell, kind == "mine")
