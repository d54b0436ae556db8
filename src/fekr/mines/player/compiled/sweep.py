"""Compiled: builds the layered graph of `counting/sweep.py`, for a whole board at once.

The sweep takes one box (unknown cells that touch the same clues) at a time, and adds a layer of nodes. A clue
is open from its first box to its last. A node's key says how many mines each open clue has been given, and an
edge puts some mines in a box. No clue is open at the end, so the last layer is a single node.
"""

from math import comb
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.compiling.kernels import lean
from fekr.core.values import Size
from fekr.mines.cells import Floats
from fekr.mines.counting.bitboard import grid_of
from fekr.mines.player.board import MINED, UNKNOWN, Codes, Spots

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
BOX = np.dtype([("size", "i8"), ("mined", "f8"), ("safe", "f8")])
BOUND = np.dtype([("shift", "i4"), ("least", "i4"), ("need", "i4")])


class Workspace(NamedTuple):
    """Scratch memory for counting boards of one size. Pages that are never touched cost nothing."""

    steps: Spots
    clues: Records  # By spot: the mines that a clue needs, its room (cells not yet swept), and its slot.
    touches: Indices  # By spot: the tags of the clues next to a cell not yet swept.
    box_of: Indices  # By spot: the cell's box.
    waiting: Indices  # The spots of the clues that have an unknown neighbour.
    open_clues: Indices  # By slot: the spot of the clue that holds it.
    bounds: Records  # What each clue of the box in hand allows.
    boxes: Records
    nodes: Records
    edges: Records
    table: Indices  # A hash table, with linear probing, from a key to its node in the new layer.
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
        steps=np.array(grid_of(size).steps, np.intp),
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
    """Returns how many boxes, nodes and edges the graph has. `IMPOSSIBLE` or `TOO_HARD` replaces the first.

    Example:
        `?1?1?` has three boxes of one cell. The middle one takes 0 or 1 mines, which makes two nodes.
        Each leaves one choice for one end, and then for the other, where the two paths join. With the
        root, that is 3 boxes, 6 nodes and 6 edges.
    """
    unfinished = _read_clues(codes, work)
    if unfinished == IMPOSSIBLE:
        return IMPOSSIBLE, 0, 0
    work.open_clues[:] = work.box_of[:] = NONE
    root = work.nodes[0]
    root["key"] = root["fewest"] = root["most"] = 0
    box, layer, nodes, edges = 0, 0, 1, 0
    while True:
        while unfinished and work.clues[work.waiting[unfinished - 1]]["room"] == 0:
            unfinished -= 1
        if not unfinished:
            return box, nodes, edges
        member = _take_box(_next_clue(work.waiting[unfinished - 1], work), box, work)
        touched = _bound_box(codes, box, member, work)
        if touched == TOO_HARD or edges + (nodes - layer) * (work.boxes[box]["size"] + 1) > MAX_EDGES:
            return TOO_HARD, 0, 0
        end = nodes
        nodes, edges = _add_layer(box, work.bounds[:touched], layer, end, edges, work)
        if nodes == end:
            return IMPOSSIBLE, 0, 0
        box, layer = box + 1, end


@lean
def _read_clues(codes: Codes, work: Workspace) -> int:
    """Fill in `clues`, `touches` and `waiting`. Returns how many clues are waiting."""
    work.touches[:] = 0
    count = 0
    for spot in range(len(codes)):
        if codes[spot] < UNKNOWN:
            clue = work.clues[spot]
            need, room = int(codes[spot]), 0
            for side in range(8):
                near = spot + work.steps[side]
                need -= codes[near] == MINED
                if codes[near] == UNKNOWN:
                    room += 1
                    work.touches[near] |= clue["tag"]
            if not 0 <= need <= room:
                return IMPOSSIBLE
            clue["need"], clue["room"], clue["slot"] = need, room, NONE
            work.waiting[count] = spot
            count += room > 0
    return count


@lean
def _next_clue(otherwise: int, work: Workspace) -> int:
    """Few open clues mean few nodes, so take one that is nearly finished, or has been open for long."""
    best, least = otherwise, 1 << 30
    for slot in range(SLOTS):
        spot = work.open_clues[slot]
        if spot != NONE:
            turn = work.clues[spot]["since"] + 2 * work.clues[spot]["room"]
            if turn < least:
                best, least = spot, turn
    return best


@lean
def _take_box(clue: int, box: int, work: Workspace) -> int:
    """Make the next box from those cells of a clue that have the same tags. Returns one of them."""
    member = size = tags = 0
    for side in range(8):
        near = clue + work.steps[side]
        if work.touches[near] and (size == 0 or work.touches[near] == tags):
            member, tags = near, work.touches[near]
            work.touches[near], work.box_of[near] = 0, box
            size += 1
    work.boxes[box]["size"] = size
    return member


@lean
def _bound_box(codes: Codes, box: int, member: int, work: Workspace) -> int:
    """Note the least and the most that each clue of a box must hold after it. Returns how many clues."""
    count = finished = 0
    for side in range(8):
        spot = member + work.steps[side]
        if codes[spot] < UNKNOWN:
            clue, bound = work.clues[spot], work.bounds[count]
            if clue["slot"] == NONE:
                slot = _free_slot(work.open_clues)
                if slot == SLOTS:
                    return TOO_HARD
                clue["slot"], clue["since"], work.open_clues[slot] = slot, box, spot
            clue["room"] -= work.boxes[box]["size"]
            bound["shift"], bound["need"] = 4 * clue["slot"], clue["need"]
            bound["least"] = clue["need"] - clue["room"]
            finished |= (clue["room"] == 0) << clue["slot"]
            count += 1
    for slot in range(SLOTS):  # Only now, so that no two clues of one box share a slot.
        if finished >> slot & 1:
            work.open_clues[slot] = NONE
    return count


@lean
def _free_slot(open_clues: Indices) -> int:
    slot = 0
    while slot < SLOTS and open_clues[slot] != NONE:
        slot += 1
    return slot


@lean
def _add_layer(
    box: int, bounds: Records, layer: int, end: int, edges: int, work: Workspace
) -> tuple[int, int]:
    """Extend the nodes from `layer` to `end` by every number of mines that the box's clues allow."""
    size, (one_mine, kept) = work.boxes[box]["size"], _key_changes(bounds)
    buckets, nodes = _empty_table(work.table, (end - layer) * (size + 1)), end
    for source in range(layer, end):
        old = work.nodes[source]
        low, high = _allowed_mines(old["key"], size, bounds)
        for mines in range(low, high + 1):
            key = (old["key"] + mines * one_mine) & kept
            bucket = _bucket_of(key, buckets, work.table, work.nodes)
            if work.table[bucket] == NONE:
                work.table[bucket], new = nodes, work.nodes[nodes]
                new["key"], new["fewest"], new["most"] = key, old["fewest"] + mines, 0
                nodes += 1
            target = work.table[bucket]
            new, edge = work.nodes[target], work.edges[edges]
            new["fewest"] = min(new["fewest"], old["fewest"] + mines)
            new["most"] = max(new["most"], old["most"] + mines)
            edge["source"], edge["target"], edge["box"], edge["mines"] = source, target, box, mines
            edges += 1
    return nodes, edges


@lean
def _key_changes(bounds: Records) -> tuple[int, int]:
    """What one mine in the box adds to a key, and the mask that empties the slots of finished clues."""
    one_mine, kept = 0, -1
    for bound in bounds:
        one_mine += 1 << bound["shift"]
        if bound["least"] == bound["need"]:
            kept &= ~(15 << bound["shift"])
    return one_mine, kept


@lean
def _allowed_mines(key: int, size: int, bounds: Records) -> tuple[int, int]:
    low, high = 0, size
    for bound in bounds:
        placed = key >> bound["shift"] & 15
        low, high = max(low, bound["least"] - placed), min(high, bound["need"] - placed)
    return low, high


@lean
def _empty_table(table: Indices, keys: int) -> int:
    """Clear only as many buckets as so many keys need. Returns that power of two."""
    buckets = 8
    while buckets < 2 * keys:
        buckets *= 2
    for bucket in range(buckets):
        table[bucket] = NONE
    return buckets


@lean
def _bucket_of(key: int, buckets: int, table: Indices, nodes: Records) -> int:
    """The bucket that holds a key's node, or the empty one where it belongs."""
    bucket = (key * MIXER >> 42) & (buckets - 1)
    while table[bucket] != NONE and nodes[table[bucket]]["key"] != key:
        bucket = (bucket + 1) & (buckets - 1)
    return bucket
