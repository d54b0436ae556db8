"""The compiled counter: weighs the paths of the sweep's graph in floating point.

Weights are only ever added, or multiplied by 1 or more, so none can round to zero. A cell therefore gets
a chance of exactly 0 or 1 only when no layout says otherwise.
"""

import math

import numpy as np

from fekr.core.budget import Budget
from fekr.core.kernels import lean
from fekr.core.values import Size
from fekr.mines.player.board import MINED, UNKNOWN, BatchOdds, Board, Codes, Floats
from fekr.mines.player.compiled.sweep import (
    CHOOSE,
    IMPOSSIBLE,
    MAX_WEIGHTS,
    TOO_HARD,
    Indices,
    Records,
    Workspace,
    new_workspace,
    sweep,
)
from fekr.mines.player.counter import IntegerCounter

TINY, HUGE = 1e-300, 1e280
"""A weight is rounded up to `TINY`, which does no harm unless more than `HUGE` layouts carry it."""
ALMOST_ONE = 1 - 2**-53


class CompiledCounter:
    """A `Counter` for boards of one size. It owns scratch memory, so threads must not share one."""

    def __init__(self, size: Size, budget: Budget) -> None:
        self.work = new_workspace(size)
        self._budget = budget

    def __call__(self, board: Board, variants: Codes) -> BatchOdds:
        self._budget.require(0)
        log_layouts, chances = np.empty(len(variants)), np.empty(variants.shape)
        _count_each(variants, board.mines, self.work, log_layouts, chances)
        if (too_hard := np.isnan(log_layouts)).any():
            log_layouts[too_hard], chances[too_hard] = IntegerCounter(self._budget)(board, variants[too_hard])
        return BatchOdds(log_layouts, chances)


@lean
def _count_each(variants: Codes, mines: int, work: Workspace, log_layouts: Floats, chances: Floats) -> None:
    for index in range(len(variants)):
        log_layouts[index] = count(variants[index], mines, work, chances[index])
        if log_layouts[index] == -math.inf:
            chances[index] = 0


@lean
def count(codes: Codes, mines: int, work: Workspace, chances: Floats) -> float:
    """Fill in `chances`, and return the logarithm of the number of layouts, or NaN if that is too hard."""
    box_count, node_count, edge_count = sweep(codes, work)
    if box_count == IMPOSSIBLE:
        return -math.inf
    if box_count == TOO_HARD:
        return math.nan
    boxes, nodes, edges = work.boxes[: box_count + 1], work.nodes[:node_count], work.edges[:edge_count]
    length = _place_weights(nodes)
    if 2 * length > MAX_WEIGHTS:
        return math.nan
    work.weights[: 2 * length] = 0
    ways, worth = work.weights[:length], work.weights[length : 2 * length]
    mines_left = mines - _occurrences(codes, MINED)
    _add_outer_box(boxes, _occurrences(codes, UNKNOWN))
    _count_forwards(boxes, nodes, edges, ways)
    log_layouts = _weigh_endings(boxes, nodes, mines_left, work.log_factorials, ways, worth)
    if math.isfinite(log_layouts):
        _count_backwards(boxes, nodes, edges, ways, worth)
        if _overflowed(boxes):
            return math.nan
        _spread_chances(codes, boxes, work.box_of, chances)
    return log_layouts


@lean
def _occurrences(codes: Codes, code: int) -> int:
    found = 0
    for spot in range(len(codes)):
        found += codes[spot] == code
    return found


@lean
def _place_weights(nodes: Records) -> int:
    """Give each node a weight for each number of mines so far, at `start` plus that number."""
    length = 0
    for node in nodes:
        node["start"] = length - node["fewest"]
        length += node["most"] - node["fewest"] + 1
    return length


@lean
def _add_outer_box(boxes: Records, hidden: int) -> None:
    """The last box holds the hidden cells that touch no clue."""
    boxes[-1]["size"] = 0
    for box in boxes:
        hidden -= box["size"]
        box["mined"] = box["clear"] = 0
    boxes[-1]["size"] = hidden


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
def _weigh_endings(
    boxes: Records, nodes: Records, mines: int, log_factorials: Floats, ways: Floats, worth: Floats
) -> float:
    """Weigh the last node by the ways to put the other mines in the outer box, the largest scaled to 1."""
    outer, last = boxes[-1], nodes[-1]
    size = outer["size"]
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
        worth[at] = max(TINY, math.exp(scale - log_factorials[rest] - log_factorials[size - rest]))
        total += ways[at] * worth[at]
        outer["mined"] += ways[at] * worth[at] * rest
        outer["clear"] += ways[at] * worth[at] * (size - rest)
    return math.log(total) + log_factorials[size] - scale if total else -math.inf


@lean
def _count_backwards(boxes: Records, nodes: Records, edges: Records, ways: Floats, worth: Floats) -> None:
    """`worth`: the weight of all the ways to finish from a node, having placed so many mines."""
    for index in range(len(edges) - 1, -1, -1):
        edge = edges[index]
        source, box = nodes[edge["source"]], boxes[edge["box"]]
        choices = CHOOSE[box["size"], edge["mines"]]
        here, there = source["start"], nodes[edge["target"]]["start"] + edge["mines"]
        through = 0.0
        for placed in range(source["fewest"], source["most"] + 1):
            onward = choices * worth[np.uint64(there + placed)]
            worth[np.uint64(here + placed)] += onward
            through += ways[np.uint64(here + placed)] * onward
        box["mined"] += through * edge["mines"]
        box["clear"] += through * (box["size"] - edge["mines"])


@lean
def _overflowed(boxes: Records) -> bool:
    total = 0.0
    for box in boxes:
        total += box["mined"] + box["clear"]
    return not math.isfinite(total)


@lean
def _spread_chances(codes: Codes, boxes: Records, box_of: Indices, chances: Floats) -> None:
    for box in boxes:  # From here on, `mined` is a chance.
        if box["mined"] and box["clear"]:
            box["mined"] = min(max(box["mined"] / (box["mined"] + box["clear"]), TINY), ALMOST_ONE)
        elif box["mined"]:
            box["mined"] = 1
    for spot in range(len(codes)):
        # A cell in no box has -1, which is the last box: the outer one.
        chances[spot] = boxes[box_of[spot]]["mined"] if codes[spot] == UNKNOWN else codes[spot] == MINED
