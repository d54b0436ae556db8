"""A second Lights Out, by coordinates and exhaustive search, to compare the real one with."""

import json
from collections import deque
from itertools import product
from pathlib import Path

DATA = Path(__file__).parent / "data"
CASES = json.loads((DATA / "cases.json").read_text())

NEAR = {
    "classic": lambda down, right: abs(down) + abs(right) <= 1,
    "diagonal": lambda down, right: abs(down) == abs(right) <= 1,
    "king": lambda down, right: max(abs(down), abs(right)) <= 1,
    "knight": lambda down, right: abs(down * right) == 2 or down == right == 0,
    "row-column": lambda down, right: down == 0 or right == 0,
}


def effects(rows, columns, rules="classic", wrap=False, holes=()):
    """For each button (from 1), the set of cells (from 0) that it changes."""
    lights = [cell for cell in range(rows * columns) if cell not in holes]
    laps = range(-2, 3) if wrap else [0]

    def reaches(button, cell):
        down, right = cell // columns - button // columns, cell % columns - button % columns
        return any(NEAR[rules](down + a * rows, right + b * columns) for a, b in product(laps, laps))

    return {button + 1: {cell for cell in lights if reaches(button, cell)} for button in lights}


def pressed(board, presses, effect, states=2):
    cells = list(board)
    for button in presses:
        for cell in effect[button]:
            cells[cell] = (cells[cell] + 1) % states
    return tuple(cells)


def solutions(board, target, effect, states=2):
    """Every solution, as sorted buttons."""
    counts = product(range(states), repeat=len(effect))
    tries = (
        [button for button, times in zip(effect, each, strict=True) for _ in range(times)] for each in counts
    )
    return [presses for presses in tries if pressed(board, presses, effect, states) == tuple(target)]


def distances(target, effect, states=2):
    """The fewest presses of every solvable board, by breadth-first search back from the target."""
    found, queue = {tuple(target): 0}, deque([tuple(target)])
    while queue:
        board = queue.popleft()
        for button in effect:
            before = pressed(board, [button] * (states - 1), effect, states)
            if before not in found:
                found[before] = found[board] + 1
                queue.append(before)
    return found


def text(cells, columns, holes=()):
    symbols = "".join("_" if index in holes else str(cell) for index, cell in enumerate(cells))
    return "/".join(symbols[first : first + columns] for first in range(0, len(symbols), columns))


def cells_of(board):
    return tuple(int(symbol) for symbol in "".join(board.rows).replace("_", "0"))
