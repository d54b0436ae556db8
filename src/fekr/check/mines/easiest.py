"""Looks for an easier deduction. One clue is the easiest, then two, then more, and last the total.

Suppose that no single clue settles a cell. Two clues then do so only if one needs n more mines than the other
and has just n cells of its own. Those are mines, and the other's own cells are safe.
"""

from collections.abc import Iterator
from itertools import product

from fekr.check.mines.claims import Proof
from fekr.check.mines.view import View, cell_name
from fekr.core.messages import Message, msg
from fekr.core.values import Cell

_WORK_A_CLUE = 5


def easier_than(proof: Proof, view: View) -> Message | None:
    cell = next(_settled_more_easily(proof, view), None)
    return msg("{cell} can be settled more easily.", cell=cell_name(cell)) if cell else None


def _settled_more_easily(proof: Proof, view: View) -> Iterator[Cell]:
    """A right flag may be built on, and needs no deduction."""
    if proof.difficulty == "easy":
        return
    view.counting.spend(_WORK_A_CLUE * len(view.numbers))
    mines = view.right_flags()
    rules = {clue: rule for clue in view.numbers if (rule := view.rule(clue, mines))[0]}
    yield from (min(cells) for cells, need in rules.values() if need in (0, len(cells)))
    if proof.difficulty == "medium":
        return
    for (row, column), (cells, need) in rules.items():
        for near in rules.keys() & product(range(row - 2, row + 3), range(column - 2, column + 3)):
            others, fewer = rules[near]
            if need - fewer == len(cells - others):
                yield from sorted(cells ^ others)
    if proof.uses_total:
        layouts = view.layouts(rules, mines, uses_total=False)
        touched = sorted({cell for cells, _ in rules.values() for cell in cells})
        yield from (cell for cell in touched if not layouts.leaves_open(cell))
