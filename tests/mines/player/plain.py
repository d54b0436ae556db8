"""Slow and obvious versions of what the player computes, and positions to try them on."""

import random
from collections import defaultdict
from functools import cache
from itertools import combinations

from fekr import mines
from fekr.mines.cells import neighbours
from fekr.mines.rules import blank_position, reveal
from fekr.mines.series.fields import SeededFields


def layouts_of(position):
    clues = [
        (set(neighbours(cell, position.size)), int(position[cell])) for cell in position.cells("012345678")
    ]
    every = map(frozenset, combinations(position.cells("?"), position.mines))
    return [layout for layout in every if all(len(layout & near) == number for near, number in clues)]


def wins_by_first_cell(position):
    """For each hidden cell, the layouts won by opening it and then playing perfectly. Nothing is pruned."""

    def after(cell, layouts, hidden):
        by_number = defaultdict(list)
        for layout in layouts:
            if cell not in layout:
                by_number[len(layout.intersection(neighbours(cell, position.size)))].append(layout)
        return sum(wins(frozenset(alike), hidden - {cell}) for alike in by_number.values())

    @cache
    def wins(layouts, hidden):
        return 1 if len(layouts) == 1 else max(after(cell, layouts, hidden) for cell in hidden)

    layouts, hidden = layouts_of(position), frozenset(position.cells("?"))
    return {cell: after(cell, layouts, hidden) for cell in hidden}


def stuck_positions(size, total, games):
    """Positions from play in which a guess is needed. The play goes on from a cell picked by peeking."""
    fields, chance = SeededFields(size, total, "safe", seed=0), random.Random(0)
    for game in range(games):
        field = fields.field(game, (0, 0))
        position = reveal(blank_position(size, total), field, [(0, 0)])
        while position.count("?") > total:
            safe = mines.probabilities(position).safe_cells
            if not safe:
                yield position
                safe = [chance.choice([cell for cell in position.cells("?") if field[cell] != "*"])]
            position = reveal(position, field, safe)


def play(fields, game, strategy):
    """Whether a strategy wins a field, by the rules and the integer counter alone."""
    position = blank_position(fields.size, fields.mines, fields.first_click)
    cells = [strategy(position)]
    field = fields.field(game, cells[0])
    while field[cells[0]] != "*":
        position = reveal(position, field, cells)
        if position.count("?") == fields.mines:
            return True
        cells = mines.probabilities(position).safe_cells or [strategy(position)]
    return False


def first_safest(position):
    """A strategy such as a researcher might write."""
    chances = mines.probabilities(position).probabilities
    return min(position.cells("?"), key=lambda cell: chances[cell[0]][cell[1]])
