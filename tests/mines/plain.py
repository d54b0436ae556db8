"""Minesweeper done the slow and obvious way, to compare with."""

import json
from itertools import combinations, product
from pathlib import Path
from random import Random

CASES = json.loads((Path(__file__).parent / "data" / "cases.json").read_text(encoding="utf-8"))


def cells_of(rows, symbols):
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in symbols]


def around(cell):
    return {(cell[0] + r, cell[1] + c) for r, c in product((-1, 0, 1), repeat=2) if r or c}


def from_json(cells):
    return [(r - 1, c - 1) for r, c in cells]


def layouts(rows, total=None, clues=None, known=()):
    """Every set of hidden cells that fits the clues (by default all of them) and holds the known mines."""
    free = [cell for cell in cells_of(rows, "?F") if cell not in known]
    clues = cells_of(rows, "012345678") if clues is None else clues
    rules = [(around(clue), int(rows[clue[0]][clue[1]])) for clue in clues]
    counts = range(len(free) + 1) if total is None else [total - len(known)] * (total >= len(known))
    candidates = ({*known, *chosen} for count in counts for chosen in combinations(free, count))
    return [mines for mines in candidates if all(len(mines & cells) == need for cells, need in rules)]


def settles(found, cell, is_mine):
    return all((cell in mines) == is_mine for mines in found)


def small_position(seed, *, hidden=10, flags=0.0):
    """The rows of a random position that some layout fits, and its total."""
    random = Random(seed)
    height, width = random.randint(1, 4), random.randint(2, 6)
    cells = list(product(range(height), range(width)))
    covered = random.sample(cells, random.randint(min(hidden, len(cells)) // 2, min(hidden, len(cells))))
    mines = {cell for cell in covered if random.random() < 0.4}

    def symbol(cell):
        if cell not in covered:
            return str(len(mines & around(cell)))
        return "F" if random.random() < (flags if cell in mines else flags / 10) else "?"

    return ["".join(symbol((r, c)) for c in range(width)) for r in range(height)], len(mines)


def lattice(side, seed=0):
    """Clues on every other cell of every other row: the kind of position that is hardest to count."""
    random = Random(seed)
    cells = list(product(range(side), repeat=2))
    mines = {(r, c) for r, c in cells if not r % 2 * (c % 2) and random.random() < 0.4}
    rows = [
        "".join(str(len(mines & around((r, c)))) if r % 2 * (c % 2) else "?" for c in range(side))
        for r in range(side)
    ]
    return rows, mines


def clears(rows, start, *, pairs):
    """Whether single clues, and with `pairs` two together, open every safe cell, from open numbers alone."""
    truth = set(cells_of(rows, "*"))
    unknown, flagged, numbers = set(cells_of(rows, "*.")), set(), {}
    safe, mines = {start}, set()
    while safe or mines:
        assert not safe & truth
        unknown -= safe | mines
        flagged |= mines
        numbers = {cell: count for cell, count in numbers.items() if around(cell) & unknown}
        numbers |= {cell: len(truth & around(cell)) for cell in safe}
        rules = [
            (around(cell) & unknown, count - len(around(cell) & flagged)) for cell, count in numbers.items()
        ]
        safe = {cell for cells, need in rules if need == 0 for cell in cells}
        mines = {cell for cells, need in rules if need == len(cells) for cell in cells}
        if pairs and not safe and not mines:
            for (these, need), (those, other) in product(rules, repeat=2):
                if these & those and need - other == len(these - those):
                    mines |= these - those
                    safe |= those - these
    return unknown <= truth
