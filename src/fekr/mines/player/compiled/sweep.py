"""Compiled: turns a board's clues into a graph whose paths are the ways to mine the frontier.

Hidden cells that touch the same clues form a box. The sweep takes one box at a time, and adds a layer of
nodes. A node stands for the mines placed so far next to each clue that is open (begun but not finished);
an edge puts some mines in the box. Every clue is finished at the end, so the last layer is a single node.
"""

from math import comb
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.compiled import lean
from fekr.core.values import Size
from fekr.mines.player.board import HIDDEN, MINE, Codes, Floats, Spots, steps_around

Records: TypeAlias = NDArray[Any]
Indices: TypeAlias = NDArray[np.int32]

# A node's key gives four bits, a slot, to each open clue.
SLOTS = 15
MAX_EDGES = 1 << 19
MAX_WEIGHTS = 1 << 22
MIXER = 0x2545F4914F6CDD1D  # Any large odd number spreads keys over the buckets.
IMPOSSIBLE, TOO_HARD = -1, -2
NONE = -1

CHOOSE = np.array([[comb(size, mines) for mines in range(9)] for size in range(9)], np.float64)

CLUE = np.dtype([("need", "i4"), ("room", "i4"), ("slot", "i4"), ("since", "i4"), ("tag", "i4")])
NODE = np.dtype([("key", "i8"), ("fewest", "i4"), ("most", "i4"), ("start", "i8")])
EDGE = np.dtype([("source", "i4"), ("target", "i4"), ("box", "i4"), ("mines", "i4")])
BOX = np.dtype([("size", "i8"), ("mined", "f8"), ("clear", "f8")])
BOUND = np.dtype([("shift", "i4"), ("least", "i4"), ("need", "i4")])


class Workspace(NamedTuple):
    """Scratch memory for counting boards of one size. Pages that are never touched cost nothing."""

    around: Spots
    clues: Records  # By spot: the mines that a clue needs, its cells not yet swept, and its slot.
    touches: Indices  # By spot: the tags of the clues next to a cell not yet swept.
    box_of: Indices  # By spot.
    waiting: Indices  # The spots of the clues that have a hidden neighbour.
    open_clues: Indices  # By slot.
    bounds: Records  # What each clue of the box in hand allows.
    boxes: Records
    nodes: Records
    edges: Records
    table: Indices  # Finds a node of the new layer by its key.
    weights: Floats
    log_factorials: Floats


def new_workspace(size: Size) -> Workspace:
    stride = size[1] + 2
    spots = (size[0] + 2) * stride
    clues = np.zeros(spots, CLUE)
    rows, columns = np.divmod(np.arange(spots), stride)
    # Cells that share a clue have all their clues within a 5×5 block, where these tags are distinct.
    clues["tag"] = 1 << (rows % 5 * 5 + columns % 5)
    return Workspace(
        around=steps_around(stride),
        clues=clues,
        touches=np.empty(spots, np.int32),
        box_of=np.empty(spots, np.int32),
        waiting=np.empty(spots, np.int32),
        open_clues=np.empty(SLOTS, np.int32),
        bounds=np.empty(8, BOUND),
        boxes=np.empty(spots, BOX),
        nodes=np.empty(MAX_EDGES + 1, NODE),
        edges=np.empty(MAX_EDGES, EDGE),
        table=np.empty(4 * MAX_EDGES, np.int32),
        weights=np.empty(MAX_WEIGHTS),
        log_factorials=np.log(np.arange(spots).clip(1)).cumsum(),
    )


@lean
def sweep(codes: Codes, work: Workspace) -> tuple[int, int, int]:
    """Build the graph. Returns how many boxes, nodes and edges it has; a failure stands for the boxes."""
    around, clues, touches, box_of, waiting, open_clues, bounds, boxes, nodes, edges, table = work[:11]
    unfinished = _read_clues(codes, around, clues, touches, waiting)
    if unfinished == IMPOSSIBLE:
        return IMPOSSIBLE, 0, 0
    open_clues[:] = NONE
    nodes[0]["key"] = nodes[0]["fewest"] = nodes[0]["most"] = 0
    box, layer, node_count, edge_count = 0, 0, 1, 0
    while True:
        while unfinished and clues[waiting[unfinished - 1]]["room"] == 0:
            unfinished -= 1
        if not unfinished:
            return box, node_count, edge_count
        clue = _next_clue(clues, open_clues, waiting[unfinished - 1])
        member, size = _take_box(clue, box, around, touches, box_of)
        boxes[box]["size"] = size
        touched = _bound_box(codes, box, member, size, around, clues, open_clues, bounds)
        if touched == TOO_HARD or edge_count + (node_count - layer) * (size + 1) > MAX_EDGES:
            return TOO_HARD, 0, 0
        end = node_count
        node_count, edge_count = _add_layer(
            box, size, bounds, touched, nodes, layer, end, edges, edge_count, table
        )
        if node_count == end:
            return IMPOSSIBLE, 0, 0
        box, layer = box + 1, end


@lean
def _read_clues(codes: Codes, around: Spots, clues: Records, touches: Indices, waiting: Indices) -> int:
    """Fill in `clues`, `touches` and `waiting`. Returns how many clues are waiting."""
    touches[:] = 0
    count = 0
    for spot in range(len(codes)):
        if codes[spot] < HIDDEN:
            clue = clues[spot]
            need, room = int(codes[spot]), 0
            for side in range(8):
                near = spot + around[side]
                need -= codes[near] == MINE
                if codes[near] == HIDDEN:
                    room += 1
                    touches[near] |= clue["tag"]
            if not 0 <= need <= room:
                return IMPOSSIBLE
            clue["need"], clue["room"], clue["slot"] = need, room, NONE
            waiting[count] = spot
            count += room > 0
    return count


@lean
def _next_clue(clues: Records, open_clues: Indices, otherwise: int) -> int:
    """Few open clues mean few nodes, so take one that is nearly finished, or has been open for long."""
    best, least = otherwise, 1 << 30
    for slot in range(SLOTS):
        spot = open_clues[slot]
        if spot != NONE:
            turn = clues[spot]["since"] + 2 * clues[spot]["room"]
            if turn < least:
                best, least = spot, turn
    return best


@lean
def _take_box(clue: int, box: int, around: Spots, touches: Indices, box_of: Indices) -> tuple[int, int]:
    """Sweep one box of a clue's cells. Returns one of its cells, and its size."""
    member = size = tags = 0
    for side in range(8):
        near = clue + around[side]
        if touches[near] and (size == 0 or touches[near] == tags):
            member, tags = near, touches[near]
            touches[near], box_of[near] = 0, box
            size += 1
    return member, size


@lean
def _bound_box(
    codes: Codes,
    box: int,
    member: int,
    size: int,
    around: Spots,
    clues: Records,
    open_clues: Indices,
    bounds: Records,
) -> int:
    """Note the least and the most that each clue of a box must hold after it. Returns how many clues."""
    count = finished = 0
    for side in range(8):
        spot = member + around[side]
        if codes[spot] < HIDDEN:
            clue, bound = clues[spot], bounds[count]
            if clue["slot"] == NONE:
                slot = 0
                while slot < SLOTS and open_clues[slot] != NONE:
                    slot += 1
                if slot == SLOTS:
                    return TOO_HARD
                clue["slot"], clue["since"], open_clues[slot] = slot, box, spot
            clue["room"] -= size
            bound["shift"], bound["need"] = 4 * clue["slot"], clue["need"]
            bound["least"] = clue["need"] - clue["room"]
            finished |= (clue["room"] == 0) << clue["slot"]
            count += 1
    for slot in range(SLOTS):
        if finished >> slot & 1:
            open_clues[slot] = NONE
    return count


@lean
def _add_layer(
    box: int,
    size: int,
    bounds: Records,
    touched: int,
    nodes: Records,
    layer: int,
    end: int,
    edges: Records,
    edge_count: int,
    table: Indices,
) -> tuple[int, int]:
    """Extend the nodes from `layer` to `end` by every number of mines that the box's clues allow."""
    one_mine, kept = 0, -1
    for index in range(touched):
        one_mine += 1 << bounds[index]["shift"]
        if bounds[index]["least"] == bounds[index]["need"]:
            kept &= ~(15 << bounds[index]["shift"])  # A finished clue hands back an empty slot.
    buckets = _empty_table(table, (end - layer) * (size + 1))
    node_count = end
    for source in range(layer, end):
        old = nodes[source]
        low, high = 0, size
        for index in range(touched):
            placed = old["key"] >> bounds[index]["shift"] & 15
            low, high = max(low, bounds[index]["least"] - placed), min(high, bounds[index]["need"] - placed)
        for mines in range(low, high + 1):
            key = (old["key"] + mines * one_mine) & kept
            bucket = (key * MIXER >> 42) & (buckets - 1)
            while table[bucket] != NONE and nodes[table[bucket]]["key"] != key:
                bucket = (bucket + 1) & (buckets - 1)
            if table[bucket] == NONE:
                table[bucket] = node_count
                new = nodes[node_count]
                new["key"], new["fewest"], new["most"] = key, old["fewest"] + mines, 0
                node_count += 1
            new, edge = nodes[table[bucket]], edges[edge_count]
            new["fewest"] = min(new["fewest"], old["fewest"] + mines)
            new["most"] = max(new["most"], old["most"] + mines)
            edge["source"], edge["target"], edge["box"], edge["mines"] = source, table[bucket], box, mines
            edge_count += 1
    return node_count, edge_count


@lean
def _empty_table(table: Indices, keys: int) -> int:
    """Clear only as many buckets as so many keys need. Returns that power of two."""
    buckets = 8
    while buckets < 2 * keys:
        buckets *= 2
    for bucket in range(buckets):
        table[bucket] = NONE
    return buckets
