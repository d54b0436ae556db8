"""Checks Minesweeper answers."""

from fekr.check.mines import positions, walkthrough

CHECKERS = {
    "mines.solve/1": positions.check_solve,
    "mines.hint/1": positions.check_hint,
    "mines.outlook/1": positions.check_outlook,
    "mines.walkthrough/1": walkthrough.check_walkthrough,
}
