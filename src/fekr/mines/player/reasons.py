"""Why the player chose a guess, as data."""

import math
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell, Json, cells_to_json
from fekr.mines.player.board import CLOSE, CountedBoard, safest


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

    @property
    def win_chance(self) -> float | None:
        return None if self.wins is None or self.layouts is None else self.wins / self.layouts

    @property
    def is_proven(self) -> bool:
        """Whether no other cell wins more often. Any other guess is only advice.

        Either every line was played out, or the guess is a 50/50 of two cells, whose sides tell the same.
        Over more cells, one side may tell more than the other.
        """
        return self.win_chance is not None or (self.kind is Kind.FIFTY_FIFTY and len(self.cells) == 2)

    def to_json(self) -> Json:
        return {
            "kind": self.kind.value,
            "cells": cells_to_json(self.cells),
            "win_chance": self.win_chance,
            "proven": self.is_proven,
        }


def compare_with_safest(board: CountedBoard, spot: int, looked_ahead: bool) -> Reason | None:
    """The reason for a guess that is not proven best. None if it is merely one of the safest cells."""
    if math.isnan(board.log_layouts):
        return None
    rival = safest(board.unknown[board.unknown != spot], 1 - board.chances)
    if board.chances[rival] > board.chances[spot] + CLOSE:
        return Reason(Kind.SAFEST)
    if board.chances[rival] > board.chances[spot] - CLOSE:
        return Reason(Kind.WAY_FORWARD) if looked_ahead else None
    variants = board.copies(9)
    variants[:, rival] = range(9)
    with suppress(OutOfBudgetError):
        if (board.count(variants).log_layouts > -math.inf).sum() <= 1:  # It can show only one number.
            return Reason(Kind.SAFER_IS_SILENT, (board.cell(rival),))
    return Reason(Kind.WORTH_THE_RISK, (board.cell(rival),))
