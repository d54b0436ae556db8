"""Estimates chances where counting is too hard, by belief propagation between clues and cells."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.mines.cells import Floats
from fekr.mines.counting.bitboard import Spot
from fekr.mines.counting.knowledge import Constraint

_ROUNDS = 60
_WORK = 400_000  # Clues times rounds, so that the largest field takes a second or two.
_MARGIN = 1e-3  # An estimate stays this far from 0 and 1, which are kept for what is proven.
_MAX_LOG_ODDS = 20.0
_NO_CELLS = (2**40,) * 8  # Pads a clue's cells to eight, and sorts after every real one.


def estimate(
    constraints: Sequence[Constraint], interior: int, mines: int, budget: Budget
) -> tuple[dict[Spot, float], float]:
    """The chance of each cell next to a clue, and of each of the `interior` others.

    In each round, every clue sends each of its cells a message: the log-odds of a mine there, judged from
    the clue's other cells. A cell's belief is the sum of its messages and of a bias common to all cells,
    which is set so that the chances add up to `mines`. Updates are damped by half, to help them converge.

    Example:
        One clue needs a mine in one of two cells, and the other mine is among four interior cells.

        >>> frontier, interior = estimate([Constraint(0, (1, 2), 1)], interior=4, mines=2, budget=Budget())
        >>> round(frontier[1], 2), round(interior, 2)
        (0.5, 0.25)
    """
    padded = [constraint.cells + _NO_CELLS[len(constraint.cells) :] for constraint in constraints]
    cells, members = np.unique(np.array([*padded, _NO_CELLS], np.int64).ravel(), return_inverse=True)
    cells, members = cells[:-1].tolist(), members.reshape(-1, 8)[:-1]
    padding = len(cells)
    needs = np.array([constraint.need for constraint in constraints], dtype=np.int64)
    messages, received = np.zeros(members.shape), np.zeros(padding + 1)
    bias = _bias(received[:padding], interior, mines)
    for _ in range(min(_ROUNDS, 1 + _WORK // (len(constraints) + 1))):
        beliefs = np.where(members == padding, 0.0, _chance(bias + received[members] - messages))
        messages = (messages + _messages(beliefs, needs)) / 2
        received = np.bincount(members.ravel(), messages.ravel(), padding + 1).astype(np.float64)
        bias = (bias + _bias(received[:padding], interior, mines)) / 2
        if budget.overdue:
            break
    received[padding] = 0
    *chances, inside = np.clip(_chance(bias + received), _MARGIN, 1 - _MARGIN).tolist()
    return dict(zip(cells, chances, strict=True)), inside


def _messages(beliefs: Floats, needs: NDArray[np.int64]) -> Floats:
    """For each cell of each clue, the log-odds of a mine there, by the beliefs about the clue's other cells.

    The cell is a mine if those hold one mine less than the clue needs, and safe if they hold them all.
    """
    messages = np.empty_like(beliefs)
    clues, by_cell = np.arange(len(needs)), np.ascontiguousarray(beliefs.T)
    for cell in range(8):
        holding = np.zeros((10, len(needs)))  # Row n + 1 is the chance that the others hold n mines.
        holding[1] = 1
        for seen, other in enumerate(np.delete(by_cell, cell, axis=0)):
            reached = holding[: seen + 3]
            reached[1:] = reached[1:] * (1 - other) + reached[:-1] * other
        messages[:, cell] = np.log((holding[needs, clues] + 1e-30) / (holding[needs + 1, clues] + 1e-30))
    return np.clip(messages, -_MAX_LOG_ODDS, _MAX_LOG_ODDS)


def _bias(received: Floats, interior: int, mines: int) -> float:
    """The bias at which the expected number of mines is `mines`, by bisection."""
    low, high = -_MAX_LOG_ODDS, _MAX_LOG_ODDS
    for _ in range(24):
        middle = (low + high) / 2
        expected = _chance(middle + received).sum() + interior / (1 + np.exp(-middle))
        low, high = (middle, high) if expected < mines else (low, middle)
    return low


def _chance(log_odds: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.clip(log_odds, -_MAX_LOG_ODDS, _MAX_LOG_ODDS)))
    return chances
