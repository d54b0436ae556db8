"""Why the player chose a guess, as data."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.player.board import CLOSE, UNKNOWN, Board, BoardOdds, Counter, best_first
from fekr.mines.player.choice import Choice
from fekr.mines.player.futures import can_tell


class Kind(StrEnum):
    CORNER = "corner"
    INSIDE = "inside"
    FIFTY_FIFTY = "fifty-fifty"
    SAFE_OR_FIFTY_FIFTY = "safe-or-fifty-fifty"
    ENDGAME = "endgame"
    SAFEST = "safest"
    WAY_FORWARD = "way-forward"
    SAFER_IS_SILENT = "safer-is-silent"
    WORTH_THE_RISK = "worth-the-risk"


@dataclass(frozen=True)
class Reason:
    kind: Kind
    cells: tuple[Cell, ...] = ()
    """The cells of a 50/50, or the safer cell that was passed over."""
    wins: int | None = None
    """In an endgame, the number of `layouts` in which perfect play wins."""
    layouts: int | None = None

    def to_json(self) -> Json:
        chance = None if self.wins is None or self.layouts is None else self.wins / self.layouts
        return {"kind": self.kind.value, "cells": cells_to_json(self.cells), "win_chance": chance}


def reason_for(choice: Choice, board: Board, odds: BoardOdds, counter: Counter) -> Reason | None:
    """None if the budget allowed no more than finding one of the safest cells."""
    wins, layouts = (choice.ending.wins, choice.ending.layouts) if choice.ending else (None, None)
    risk = odds.chances[choice.spot]
    if choice.toss:
        kind = Kind.FIFTY_FIFTY if risk > 0.5 - CLOSE else Kind.SAFE_OR_FIFTY_FIFTY
        return Reason(kind, tuple(map(board.cell, choice.toss.cells)), wins, layouts)
    if choice.ending:
        return Reason(Kind.ENDGAME, (), wins, layouts)
    others = np.setdiff1d(board.spots(UNKNOWN), [choice.spot])
    rival = others[best_first(-odds.chances[others])[0]]
    if odds.chances[rival] > risk + CLOSE:
        return Reason(Kind.SAFEST)
    if odds.chances[rival] > risk - CLOSE:
        return Reason(Kind.WAY_FORWARD) if choice.looked_ahead else None
    try:
        kind = Kind.WORTH_THE_RISK if can_tell(board, rival, counter) else Kind.SAFER_IS_SILENT
    except OutOfBudgetError:
        kind = Kind.WORTH_THE_RISK
    return Reason(kind, (board.cell(rival),))
