"""Checks what a guess's reason says of the position. How a guess rates for later is the player's opinion."""

from collections import Counter

from fekr.check.mines.layouts import Layouts
from fekr.check.mines.view import View, around
from fekr.core.values import Cell

KINDS = (
    "endgame",
    "fifty-fifty",
    "safe-or-fifty-fifty",
    "safest",
    "way-forward",
    "safer-is-silent",
    "worth-the-risk",
    "corner",
)
"""Those that can be checked. The kind "inside" rests on a rule of the game, which no position shows."""

_CLOSE = 10**6
"""The player compares chances as floats, so one part in this many counts as a tie."""


def fits(kind: str | None, guess: Cell, cells: list[Cell], view: View, layouts: Layouts) -> bool:
    """With no reason at all, the guess is one of the safest cells."""

    def extra_risk(cell: Cell) -> int:
        return layouts.with_mine_at(cell) - layouts.with_mine_at(guess)

    if not view.hidden.issuperset(cells):
        return False
    others = sorted(view.hidden - {guess})
    match kind:
        case "corner":
            its, fewest = (len(view.hidden.intersection(around(cell))) for cell in (guess, (1, 1)))
            return not cells and not view.numbers and its == fewest
        case "safest":
            return not cells and all(extra_risk(cell) > 0 for cell in others)
        case "way-forward" | None:
            return not cells and all(extra_risk(cell) * _CLOSE >= -layouts.count for cell in others)
        case "worth-the-risk":
            return len(cells) == 1 and extra_risk(cells[0]) < 0
        case "safer-is-silent":
            return len(cells) == 1 and extra_risk(cells[0]) < 0 and _is_silent(cells[0], view)
        case "fifty-fifty":
            is_even = abs(2 * layouts.with_mine_at(guess) - layouts.count) * _CLOSE <= layouts.count
            return is_even and has_twins(guess, cells, view)
        case "safe-or-fifty-fifty":
            return has_twins(guess, cells, view)
    return not cells


def has_twins(guess: Cell, cells: list[Cell], view: View) -> bool:
    """Whether each layout with a mine at the guess has a twin that no cell but these can tell from it.

    The twin has the mines and the safe ones among the cells exchanged. It fits if they are equally many, and
    every other cell whose number would change is a mine.
    """
    if guess not in cells or len(set(cells)) < len(cells) or view.given.intersection(cells):
        return False
    mined = view.layouts(view.numbers, view.given | {guess}, uses_total=True)
    these, those = ([cell for cell in cells if mined.settles(cell, is_mine)] for is_mine in (True, False))
    change = Counter(near for cell in these for near in around(cell))
    change.subtract(near for cell in those for near in around(cell))
    tellers = {cell for cell, by in change.items() if by} - set(cells)
    return (
        2 * len(these) == 2 * len(those) == len(cells)
        and not tellers & view.numbers.keys()
        and all(mined.settles(cell, is_mine=True) for cell in tellers & view.hidden)
    )


def _is_silent(cell: Cell, view: View) -> bool:
    """Whether the cell, if it is safe, can show only one number."""
    opened = (view.showing(cell, number) for number in range(9))
    return sum(each.all_layouts().count > 0 for each in opened) <= 1
