"""Compiled: counts the paths of the sweep's graph, forwards and then backwards, in floating point.

Weights are only ever added, or multiplied by 1 or more, so none can round to zero. A cell therefore gets
a chance of exactly 0 or 1 only when no layout says otherwise.
"""

import math

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.compiling.kernels import lean
from fekr.core.values import Size
from fekr.mines.cells import Floats
from fekr.mines.player.board import MINED, UNKNOWN, Board, Codes, Counts
from fekr.mines.player.compiled.sweep import CHOOSE, IMPOSSIBLE, Records, Workspace, new_workspace, sweep
from fekr.mines.player.counter import IntegerCounter

TINY, HUGE = 1e-300, 1e280
"""A weight is rounded up to `TINY`, which does no harm unless more than `HUGE` layouts carry it."""
ALMOST_ONE = 1 - 2**-53


class CompiledCounter:
    """A `Counter` for boards of one size. It owns scratch memory, so threads must not share one."""

    def __init__(self, size: Size, budget: Budget) -> None:
        self.work = new_workspace(size)
        self._budget = budget

    def __call__(self, board: Board, variants: Codes) -> Counts:
        self._budget.require(0)
        log_layouts, chances = np.empty(len(variants)), np.empty(variants.shape)
        _count_each(variants, board.mines, self.work, log_layouts, chances)
        if (too_hard := np.isnan(log_layouts)).any():
            log_layouts[too_hard], chances[too_hard] = IntegerCounter(self._budget)(board, variants[too_hard])
        return Counts(log_layouts, chances)


@lean
def _count_each(variants: Codes, mines: int, work: Workspace, log_layouts: Floats, chances: Floats) -> None:
    for index in range(len(variants)):
        log_layouts[index] = count(variants[index], mines, work, chances[index])
        if log_layouts[index] == -math.inf:
            chances[index] = 0


@lean
def count(codes: Codes, mines: int, work: Workspace, chances: Floats) -> float:
    """Fill in `chances`, and return the logarithm of the number of layouts, or NaN if that is too hard.

    Example:
        In `?1?1????` with 2 mines, the graph has two paths. One mines the cell between the 1s, and leaves a
        mine for the 3 interior cells: 3 layouts. The other mines both outer neighbours: 1 layout. So the
        result is log 4, and the chances are 1/4 for each outer neighbour and interior cell, and 3/4 between.
    """
    box_count, node_count, edge_count = sweep(codes, work)
    if box_count < 0:
        return -math.inf if box_count == IMPOSSIBLE else math.nan
    boxes, nodes, edges = work.boxes[: box_count + 1], work.nodes[:node_count], work.edges[:edge_count]
    length = place_weights(nodes)
    if 2 * length > len(work.weights):
        return math.nan
    work.weights[: 2 * length] = 0
    ways, completions = work.weights[:length], work.weights[length : 2 * length]
    mines_left = mines - _add_interior(codes, boxes)
    _count_forwards(boxes, nodes, edges, ways)
    log_layouts = _weigh_interior(boxes, nodes, mines_left, work.log_factorials, ways, completions)
    if math.isfinite(log_layouts):
        _count_backwards(boxes, nodes, edges, ways, completions)
        if not _spread_chances(codes, boxes, work.box_of, chances):
            return math.nan
    return log_layouts


@lean
def place_weights(nodes: Records) -> int:
    """Give each node a weight for each number of mines so far, at `start` plus that number."""
    length = 0
    for node in nodes:
        node["start"] = length - node["fewest"]
        length += node["most"] - node["fewest"] + 1
    return length


@lean
def _add_interior(codes: Codes, boxes: Records) -> int:
    """Makes the unknown cells that touch no clue the last box. Returns how many mines are known."""
    mined = unknown = boxes[-1]["size"] = 0
    for spot in range(len(codes)):
        mined += codes[spot] == MINED
        unknown += codes[spot] == UNKNOWN
    for box in boxes:
        unknown -= box["size"]
        box["mined"] = box["safe"] = 0
    boxes[-1]["size"] = unknown
    return mined


@lean
def _count_forwards(boxes: Records, nodes: Records, edges: Records, ways: Floats) -> None:
    """`ways`: how many partial layouts reach a node with so many mines."""
    ways[0] = 1
    for edge in edges:
        source, choices = nodes[edge["source"]], CHOOSE[boxes[edge["box"]]["size"], edge["mines"]]
        here, there = source["start"], nodes[edge["target"]]["start"] + edge["mines"]
        for placed in range(source["fewest"], source["most"] + 1):
            # An unsigned index spares Numba its check for a negative one.
            ways[np.uint64(there + placed)] += choices * ways[np.uint64(here + placed)]


@lean
def _weigh_interior(
    boxes: Records, nodes: Records, mines: int, log_factorials: Floats, ways: Floats, completions: Floats
) -> float:
    """Sets the last node's completions: the ways to fill the interior, with the largest scaled to 1."""
    interior, last = boxes[-1], nodes[-1]
    size = interior["size"]
    low, high = max(0, mines - last["most"]), min(size, mines - last["fewest"])
    if low > high:
        return -math.inf
    commonest = min(max(size // 2, low), high)
    scale = log_factorials[commonest] + log_factorials[size - commonest]
    total = 0.0
    for rest in range(low, high + 1):
        at = last["start"] + mines - rest
        if ways[at] > HUGE:
            return math.nan
        completions[at] = max(TINY, math.exp(scale - log_factorials[rest] - log_factorials[size - rest]))
        total += ways[at] * completions[at]
        interior["mined"] += ways[at] * completions[at] * rest
        interior["safe"] += ways[at] * completions[at] * (size - rest)
    return math.log(total) + log_factorials[size] - scale if total else -math.inf


@lean
def _count_backwards(
    boxes: Records, nodes: Records, edges: Records, ways: Floats, completions: Floats
) -> None:
    """`completions`: the weight of all the ways to finish from a node, having placed so many mines."""
    for index in range(len(edges) - 1, -1, -1):
        edge = edges[index]
        source, box = nodes[edge["source"]], boxes[edge["box"]]
        choices = CHOOSE[box["size"], edge["mines"]]
        here, there = source["start"], nodes[edge["target"]]["start"] + edge["mines"]
        layouts = 0.0
        for placed in range(source["fewest"], source["most"] + 1):
            onward = choices * completions[np.uint64(there + placed)]
            completions[np.uint64(here + placed)] += onward
            layouts += ways[np.uint64(here + placed)] * onward
        box["mined"] += layouts * edge["mines"]
        box["safe"] += layouts * (box["size"] - edge["mines"])


@lean
def _spread_chances(codes: Codes, boxes: Records, box_of: NDArray[np.int32], chances: Floats) -> bool:
    """Gives each cell its box's chance. False if a weight has overflowed."""
    for box in boxes:  # From here on, `mined` is a chance.
        if not math.isfinite(box["mined"] + box["safe"]):
            return False
        if box["mined"] and box["safe"]:
            box["mined"] = min(max(box["mined"] / (box["mined"] + box["safe"]), TINY), ALMOST_ONE)
        elif box["mined"]:
            box["mined"] = 1
    for spot in range(len(codes)):
        # A cell in no box has -1, which is the last box: the interior.
        chances[spot] = boxes[box_of[spot]]["mined"] if codes[spot] == UNKNOWN else codes[spot] == MINED
    return True
