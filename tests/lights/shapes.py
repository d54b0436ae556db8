"""Small puzzles of every shape, each with what its buttons do, worked out apart from the real rules."""

from math import dist, sqrt
from typing import NamedTuple

from tests.lights import plain

MACHINE = "[.##.] (3) (1,3) (2) (2,3) (0,2) (0,1) {3,5,4,7}"


class Shape(NamedTuple):
    options: dict
    lengths: tuple[int, ...]
    effect: dict[int, set[int]]
    holes: tuple[int, ...] = ()

    @property
    def states(self):
        return self.options.get("states", 2)

    def all_at(self, state):
        return tuple(0 if cell in self.holes else state for cell in range(sum(self.lengths)))

    @property
    def goals(self):
        states = {None: [0], "on": [self.states - 1], "same": range(self.states)}[self.options.get("target")]
        return list(map(self.all_at, states))

    def text(self, cells):
        symbols = iter("_" if cell in self.holes else str(state) for cell, state in enumerate(cells))
        return "/".join("".join(next(symbols) for _ in range(length)) for length in self.lengths)

    def fewest(self):
        """For each board that can be solved, the presses to its nearest goal."""
        found = {}
        for goal in self.goals:
            for board, presses in plain.distances(goal, self.effect, self.states).items():
                found[board] = min(presses, found.get(board, presses))
        return found


def touching(lengths, wrap=False):
    """Hexagons touch if their centres are a cell apart, by a ruler."""
    is_staggered, rise = len(set(lengths)) == 1, sqrt(3) / 2
    centres = [
        (column + (row % 2 / 2 if is_staggered else -length / 2), row * rise)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]
    laps = (-1, 0, 1) if wrap else (0,)
    copies = [(right * lengths[0], down * len(lengths) * rise) for right in laps for down in laps]
    return {
        button: {
            cell
            for cell, (x, y) in enumerate(centres)
            if any(dist(own, (x + right, y + down)) < 1.01 for right, down in copies)
        }
        for button, own in enumerate(centres, start=1)
    }


def linked(names, links):
    """`names` are letters in order, and `links` pairs of them."""
    return {
        button: {names.index(end) for link in [name, *links.split()] if name in link for end in link}
        for button, name in enumerate(names, start=1)
    }


def without(effect, locked=(), holes=()):
    gone = {*locked, *(hole + 1 for hole in holes)}
    return {button: cells - set(holes) for button, cells in effect.items() if button not in gone}


_RING = "A-B-C-D-E-F-A", linked("ABCDEF", "AB BC CD DE EF FA")
_KITE = "AB, AC, BC, CD, E", linked("ABCDE", "AB AC BC CD")

SHAPES = {
    "hexagon": Shape({"rules": "hex", "size": "2"}, (2, 3, 2), touching((2, 3, 2))),
    "triangle": Shape({"rules": "hex", "size": "1/2/3", "target": "on"}, (1, 2, 3), touching((1, 2, 3))),
    "staggered": Shape({"rules": "hex", "size": "3x2", "target": "same"}, (2, 2, 2), touching((2, 2, 2))),
    "hex torus": Shape({"rules": "hex", "size": "2x3", "wrap": True}, (3, 3), touching((3, 3), wrap=True)),
    "hexagon with a hole": Shape(
        {"rules": "hex", "locked": "1", "target": "same"},
        (2, 3, 2),
        without(touching((2, 3, 2)), locked=[1], holes=[3]),
        holes=(3,),
    ),
    "ring": Shape({"graph": _RING[0]}, (6,), _RING[1]),
    "ring, all alike": Shape({"graph": _RING[0], "target": "same"}, (6,), _RING[1]),
    "kite": Shape({"graph": _KITE[0], "locked": "C", "target": "on"}, (5,), without(_KITE[1], [3])),
    "path of four states": Shape(
        {"graph": "A-B-C", "states": 4, "locked": "A", "target": "same"},
        (3,),
        without(linked("ABC", "AB BC"), [1]),
    ),
    "locked squares": Shape({"size": "2x3", "locked": "1 5"}, (3, 3), without(plain.effects(2, 3), [1, 5])),
    "locked lines": Shape(
        {"size": "2x2", "rules": "row-column", "states": 3, "locked": "4", "target": "on"},
        (2, 2),
        without(plain.effects(2, 2, "row-column"), [4]),
    ),
    "squares, all alike": Shape({"size": "1x5", "target": "same"}, (5,), plain.effects(1, 5)),
    "six states, all alike": Shape(
        {"size": "1x2", "rules": "1: 1 2 / 2: 2", "states": 6, "target": "same"}, (2,), {1: {0, 1}, 2: {1}}
    ),
    "machine": Shape(
        {"size": "1x4", "rules": "machine (3) (1,3) (1) (0,2)"}, (4,), {1: {3}, 2: {1, 3}, 3: {1}, 4: {0, 2}}
    ),
}
