"""Compiled: plays every certain move of a game, up to the next guess."""

import math

import numpy as np

from fekr.core.compiling.kernels import kernel, lean
from fekr.mines.cells import Floats
from fekr.mines.player.board import MINED, SAFE, UNKNOWN, Codes, Spots
from fekr.mines.player.compiled.counter import count
from fekr.mines.player.compiled.sweep import Workspace


@kernel
def open_safe_cells(
    spots: Spots, codes: Codes, truth: Codes, mines: int, work: Workspace, chances: Floats
) -> float:
    """Open some safe `spots`, then all that can be proven safe. Returns the last count, as `count` does.

    `truth` is read only to show the number of a cell being opened.

    Example:
        On the field `..*..`, opening the first cell shows a 0, which opens the 1 beside it, which marks the
        mine. No clue touches the last two cells, but the count finds no mine left for them, so they open too.
    """
    pending = np.empty(9 * len(codes), np.intp)  # A stack of the clues whose neighbours have changed.
    top = 0
    for spot in spots:
        top = _write(spot, truth[spot], codes, work.steps, pending, top)
    while True:
        _settle(codes, truth, work.steps, pending, top)
        log_layouts = count(codes, mines, work, chances)
        if not math.isfinite(log_layouts):
            return log_layouts
        top, opened = 0, False
        for spot in range(len(codes)):
            if codes[spot] == UNKNOWN and (chances[spot] == 0 or chances[spot] == 1):
                opened |= chances[spot] == 0
                top = _write(spot, MINED if chances[spot] else truth[spot], codes, work.steps, pending, top)
        if not opened:
            _settle(codes, truth, work.steps, pending, top)  # Opens nothing, but retires finished clues.
            return log_layouts


@lean
def _write(spot: int, code: int, codes: Codes, steps: Spots, pending: Spots, top: int) -> int:
    """Write a code, and push the clues in the block around it. Returns the new top of `pending`."""
    codes[spot] = code
    pending[top] = spot
    top += code < UNKNOWN
    for side in range(8):
        pending[top] = spot + steps[side]
        top += codes[spot + steps[side]] < UNKNOWN
    return top


@lean
def _settle(codes: Codes, truth: Codes, steps: Spots, pending: Spots, top: int) -> None:
    """Settle each clue that needs no more mines, or needs all its cells. The clue is then marked `SAFE`."""
    while top:
        top -= 1
        clue = pending[top]
        if codes[clue] >= UNKNOWN:
            continue
        need, room = int(codes[clue]), 0
        for side in range(8):
            need -= codes[clue + steps[side]] == MINED
            room += codes[clue + steps[side]] == UNKNOWN
        if need == 0 or need == room:
            codes[clue] = SAFE
            for side in range(8):
                near = clue + steps[side]
                if codes[near] == UNKNOWN:
                    top = _write(near, MINED if need else truth[near], codes, steps, pending, top)
