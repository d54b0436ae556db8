"""Measures what rival guesses are worth, by playing each to the end on the same random fields.

Rivals differ by about 1%, and a game that is won or lost says little about so small a gap. So a playout
never dies. At each guess its worth is multiplied by the exact chance of surviving, and if the cell does hold
a mine, a field without one there is drawn. The mean is still the chance of winning, with far less noise.

Later guesses are made by the rule of thumb, without looking ahead, which is far faster.
"""

import math

import numba
import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.player.board import CLOSE, MINED, SAFE, UNKNOWN, Codes, Spots
from fekr.mines.player.compiled.counter import count, place_weights
from fekr.mines.player.compiled.opening import open_safe_cells
from fekr.mines.player.compiled.sweep import CHOOSE, NONE, Workspace, sweep
from fekr.mines.player.prospects import RISK_A_CLUE, RISK_A_NEIGHBOUR

SKILL, HOPELESS_RISK = 1.015, 0.4
"""The player guesses better than the rule of thumb, so a playout would fear later guesses too much. Each one
beside a clue is credited with this factor, unless it is so risky that skill could hardly help."""

compiled = numba.njit(error_model="numpy")


@compiled
def play_out(codes: Codes, mines: int, spots: Spots, seeds: Spots, work: Workspace) -> Floats:
    """The worth of each of the `spots` (a column) on the field of each seed (a row). NaN if too hard."""
    worths = np.empty((len(seeds), len(spots)))
    chances = np.empty(len(codes))
    count(codes, mines, work, chances)
    for row, seed in enumerate(seeds):
        np.random.seed(seed)
        order = np.random.permutation(np.flatnonzero(codes == UNKNOWN))
        truth = draw_field(codes, mines, order, work)
        for column, spot in enumerate(spots):
            worths[row, column] = _play(spot, codes.copy(), chances.copy(), truth, mines, order, seed, work)
    return worths


@compiled
def _play(
    spot: int,
    codes: Codes,
    chances: Floats,
    truth: Codes,
    mines: int,
    order: Spots,
    seed: int,
    work: Workspace,
) -> float:
    worth = 1.0
    while spot:
        worth *= 1 - chances[spot]
        if truth[spot] == MINED:
            codes[spot] = SAFE
            truth = redraw_field(codes, mines, order, seed + spot, work)
            if truth[spot] == MINED:
                return math.nan
        if math.isnan(open_safe_cells(np.array([spot]), codes, truth, mines, work, chances)):
            return math.nan
        spot = _guess_by_rule(codes, chances, work.steps)
        if spot and work.box_of[spot] != NONE and chances[spot] < HOPELESS_RISK:
            worth *= SKILL
    return worth


@compiled
def redraw_field(codes: Codes, mines: int, order: Spots, seed: int, work: Workspace) -> Codes:
    """After a guess has met a mine. It is seeded, so that rivals that meet the same mine draw alike."""
    np.random.seed(seed)
    return draw_field(codes, mines, order, work)


@compiled
def draw_field(codes: Codes, mines: int, order: Spots, work: Workspace) -> Codes:
    """What each spot hides, in a layout drawn uniformly from those that fit. All mines if that is too hard.

    A box's mines go to the cells that come first in `order`, so two draws differ in few cells.
    """
    box_count, node_count, edge_count = sweep(codes, work)
    if not math.isfinite(count(codes, mines, work, np.empty(len(codes)))):
        return np.full_like(codes, MINED)
    completions = work.weights[place_weights(work.nodes[:node_count]) :]
    quotas = np.zeros(box_count + 1, np.intp)
    node = placed = 0
    luck = np.random.random() * completions[0]
    for edge in work.edges[:edge_count]:  # A random path through the counter's graph.
        if edge["source"] == node:
            onward = completions[work.nodes[edge["target"]]["start"] + placed + edge["mines"]]
            luck -= CHOOSE[work.boxes[edge["box"]]["size"], edge["mines"]] * onward
            if luck < 0:
                node, quotas[edge["box"]] = edge["target"], edge["mines"]
                placed += edge["mines"]
                luck = np.random.random() * onward
    mined = codes == MINED
    quotas[-1] = mines - mined.sum() - placed
    for spot in order:
        if codes[spot] == UNKNOWN and quotas[work.box_of[spot]]:
            quotas[work.box_of[spot]] -= 1
            mined[spot] = True
    truth = np.zeros_like(codes)
    for spot in np.flatnonzero(mined):
        for step in work.steps:
            truth[spot + step] += 1
    truth[mined] = MINED
    return truth


@compiled
def _guess_by_rule(codes: Codes, chances: Floats, steps: Spots) -> int:
    """The next click of `fekr.mines.player.prospects`, or 0 if the game is won."""
    best, least = 0, math.inf
    for spot in range(len(codes)):
        if codes[spot] == UNKNOWN:
            load = cost = chances[spot]
            for step in steps:
                code = codes[spot + step]
                load += chances[spot + step]
                cost += RISK_A_NEIGHBOUR * (code == UNKNOWN) - RISK_A_CLUE * (code < UNKNOWN)
            cost += abs(load - np.rint(load)) < CLOSE  # A silent cell goes last.
            if cost < least - CLOSE:
                best, least = spot, cost
    return best
