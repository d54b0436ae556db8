"""Sizes up many outcomes at once: how good each is for the next click, and where that click would go.

A cell is silent if it can show only one number, and informative otherwise. A silent cell teaches nothing, so
it is never the next click.
"""

from typing import NamedTuple

import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.player.board import CLOSE, UNKNOWN, Codes, CountedBoard, Mask, Spots

RISK_A_NEIGHBOUR, RISK_A_CLUE = 0.01, 0.015
"""The rule of thumb for a next click. A number settles more among few undecided cells and beside many clues,
so this much risk is worth taking for one undecided neighbour fewer, or for one clue more."""

NEARLY_SAFE = 1 / 8


class Prospects(NamedTuple):
    """A value for each outcome. Where nothing is left to learn, there is no risk and every hope."""

    alive: Floats
    """Always 1, so that its expected value is the chance of getting this far."""
    risk: Floats
    """The least risk of an informative cell."""
    risk_squared: Floats
    second_risk: Floats
    third_risk: Floats
    hope: Floats
    """From 0 to 1. It grows with each informative cell beside a clue that is safe or nearly so."""
    safe_cells: Floats
    """From 0 to 1. It grows with each informative cell that is safe."""
    silent_cells: Floats
    """The same, for the silent cells that are safe."""
    frontier: Floats
    """How many more undecided cells touch a clue than before the guess."""
    crowding: Floats
    """What the rule of thumb adds to the risk of the next click."""


def size_up(board: CountedBoard, codes: Codes, chances: Floats) -> tuple[Prospects, Spots]:
    """For outcomes of `board`, one a row. A next click of 0, which is a wall, means that there is none."""
    clues = board.count_nearby(codes < UNKNOWN)
    neighbours = board.count_nearby((chances > 0) & (chances < 1))
    spots = _spots_that_matter(board, clues, neighbours)
    loads, chances = board.block_sums(chances).take(spots, axis=1), chances.take(spots, axis=1)
    clues, is_unknown = clues.take(spots, axis=1), codes.take(spots, axis=1) == UNKNOWN
    risks = np.where(is_unknown & _seems_informative(loads), chances, 1)

    crowding = RISK_A_NEIGHBOUR * neighbours.take(spots, axis=1) - RISK_A_CLUE * clues
    costs = risks + crowding + (risks == 1) - (risks == 0)
    choice = np.rint(costs / CLOSE).argmin(axis=1)

    least, second, third = _three_least(risks)
    is_open, is_frontier = least < 1, clues > 0
    risk = least * is_open
    second = np.where(second < 1, second, risk)
    hopes = ((1 - risks / NEARLY_SAFE).clip(0) * is_frontier).sum(axis=1)
    safe_cells = (risks == 0).sum(axis=1)
    frontier_before = np.count_nonzero(board.count_nearby(board.codes < UNKNOWN)[board.unknown])
    prospects = Prospects(
        alive=np.ones(len(risks)),
        risk=risk,
        risk_squared=risk**2,
        second_risk=second,
        third_risk=np.where(third < 1, third, second),
        hope=np.where(is_open, _saturated(hopes), 1),
        safe_cells=np.where(is_open, _saturated(safe_cells), 1),
        silent_cells=_saturated((is_unknown & (chances == 0)).sum(axis=1) - safe_cells) * is_open,
        frontier=(is_frontier & (chances > 0) & (chances < 1)).sum(axis=1) - frontier_before,
        crowding=crowding[np.arange(len(risks)), choice] * is_open,
    )
    return prospects, spots[choice] * is_open


def informative_cells(board: CountedBoard) -> Spots:
    """The unknown cells that seem informative, or all of them if none does."""
    spots = board.unknown
    is_informative = _seems_informative(board.block_sums(board.chances)[spots])
    return spots[is_informative] if is_informative.any() else spots


def _spots_that_matter(board: CountedBoard, clues: Codes, neighbours: Codes) -> Spots:
    """Cells far from every clue are alike but for their neighbours. The three with fewest stand for all."""
    spots = board.unknown
    is_kept = board.count_nearby(clues.max(axis=0) > 0)[spots] > 0
    far = np.flatnonzero(~is_kept)
    is_kept[far[neighbours.min(axis=0)[spots[far]].argsort(kind="stable")[:3]]] = True
    return spots[is_kept]


def _seems_informative(loads: Floats) -> Mask:
    """A load is the expected number of mines in a 3×3 block. If that is certain, it is a whole number."""
    return abs(loads - np.rint(loads)) > CLOSE


def _three_least(risks: Floats) -> Floats:
    """Three rows: the least of each row of `risks`, then the second and the third, or 1 if there is none."""
    least = np.ones((3, len(risks)))
    least[: risks.shape[1]] = np.sort(risks, axis=1)[:, :3].T
    return least


def _saturated(amounts: Floats) -> Floats:
    return amounts / (amounts + 2)
