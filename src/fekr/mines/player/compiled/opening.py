"""Compiled: plays every certain move of a game, up to the next guess."""

import math

import numpy as np

from fekr.core.kernels import kernel, lean
from fekr.mines.player.board import CLEAR, MINED, UNKNOWN, Codes, Floats, Spots
from fekr.mines.player.compiled.counter import count
from fekr.mines.player.compiled.sweep import Workspace


@kernel
def open_safe_cells(
    spots: Spots, codes: Codes, truth: Codes, mines: int, work: Workspace, chances: Floats
) -> float:
    """Open some safe `spots`, then all that can be proven safe. Returns the last count, as `count` does.

    `truth` is read only to show the number of a cell being opened.
    """
    pending = np.empty(9 * len(codes), np.intp)  # A stack of the clues whose neighbours have changed.
    top = 0
    for spot in spots:
        top = _write(spot, truth[spot], codes, work.around, pending, top)
    while True:
        _follow_single_clues(codes, truth, work.around, pending, top)
        log_layouts = count(codes, mines, work, chances)
        if not math.isfinite(log_layouts):
            return log_layouts
        top, opened = 0, False
        for spot in range(len(codes)):
            if codes[spot] == UNKNOWN and (chances[spot] == 0 or chances[spot] == 1):
                opened |= chances[spot] == 0
                top = _write(spot, MINED if chances[spot] else truth[spot], codes, work.around, pending, top)
        if not opened:
            _follow_single_clues(codes, truth, work.around, pending, top)  # Only retires used-up clues.
            return log_layouts


@lean
def _write(spot: int, code: int, codes: Codes, around: Spots, pending: Spots, top: int) -> int:
    """Write a code, and push the clues in the block around it. Returns the new top of `pending`."""
    codes[spot] = code
    pending[top] = spot
    top += code < UNKNOWN
    for side in range(8):
        pending[top] = spot + around[side]
        top += codes[spot + around[side]] < UNKNOWN
    return top


@lean
def _follow_single_clues(codes: Codes, truth: Codes, around: Spots, pending: Spots, top: int) -> None:
    """Settle each clue that needs no more mines, or needs all its cells. It is then used up."""
    while top:
        top -= 1
        clue = pending[top]
        if codes[clue] >= UNKNOWN:
            continue
        need, room = int(codes[clue]), 0
        for side in range(8):
            need -= codes[clue + around[side]] == MINED
            room += codes[clue + around[side]] == UNKNOWN
        if need == 0 or need == room:
            codes[clue] = CLEAR
            for side in range(8):
                near = clue + around[side]
                if codes[near] == UNKNOWN:
                    top = _write(near, MINED if need else truth[near], codes, around, pending, top)
