"""Minesweeper by listing every layout. Cells count from 1, as in JSON."""

from itertools import product


def around(cell):
    return {(cell[0] + down, cell[1] + right) for down, right in product((-1, 0, 1), repeat=2)} - {cell}


def symbols_of(rows):
    return {(r, c): symbol for r, row in enumerate(rows, 1) for c, symbol in enumerate(row, 1)}


def layouts(rows, total=None):
    """Each as its set of mines. A partial layout is dropped as soon as it breaks a clue."""
    symbols = symbols_of(rows)
    waiting = {cell for cell, symbol in symbols.items() if symbol == "?"}
    found = [frozenset()]
    for cell in sorted(waiting):
        waiting.remove(cell)
        found += [mines | {cell} for mines in found]
        for clue in around(cell):
            if symbols.get(clue, "?") != "?":
                near, need = around(clue), int(symbols[clue])
                found = [mines for mines in found if 0 <= need - len(mines & near) <= len(waiting & near)]
    return [mines for mines in found if total in (None, len(mines))]
