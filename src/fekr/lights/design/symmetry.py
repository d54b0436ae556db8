"""Finds a symmetry that takes one position to another.

A symmetry renumbers the lights so that each keeps its state and its target, and each button's reach becomes
the reach of a button. That takes in the turns and mirrors of a grid, the shifts of a torus and the
automorphisms of a graph, so none of them is named here. Holes and locked cells show in the wiring. If any
state wins, a symmetry may also add one number to every light: a board and its negative are then one puzzle.

The method is the usual one for graph isomorphism. Colour refinement tells lights apart by their surroundings.
Where it leaves several alike, one of them is paired with each candidate in turn, and refinement goes on.
Colours are hashes. A collision could only cost time, since a symmetry is verified before it is returned.

Example: the mirror of a row of three takes 100 to 001, and nothing takes it to 010.

>>> from fekr.lights.assembly import read_position
>>> left, middle, right = (read_position(board, size="1x3") for board in ("100", "010", "001"))
>>> find_symmetry(left, right, Budget()), find_symmetry(left, middle, Budget())
({0: 2, 1: 1, 2: 0}, None)
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.lights import limits
from fekr.lights.position import Position
from fekr.lights.rules import LINKED
from fekr.lights.wiring import Wiring

Symmetry: TypeAlias = dict[int, int]
"""The cell that each light goes to."""
Colours: TypeAlias = NDArray[np.uint64]
"""One for each light. A symmetry takes a light to one of the same colour."""

_SINGLED_OUT = np.uint64(0x5851F42D4C957F2D)


def find_symmetry(
    one: Position, other: Position, budget: Budget, random: Random | None = None
) -> Symmetry | None:
    """None is a proof that there is none. With `random`, each symmetry is equally likely."""
    if outline(one) != outline(other):
        return None
    here, there, goal = _circuit(one.wiring), _circuit(other.wiring), _contents(other)
    found = (_search(here, start, there, goal, budget, random) for start in _shifted_contents(one))
    return next(filter(None, found), None)


def outline(position: Position) -> tuple[int, ...]:
    """A few counts that no symmetry changes. They cost next to nothing, even on a huge board."""
    wiring, states, cells = position.wiring, position.rules.states, position.board.cells
    if wiring.any_state_wins:
        counts = [np.bincount(cells.ravel())[:states].max()]
    else:
        counts = [np.count_nonzero(each) - len(wiring.holes) for each in (cells, position.target.cells)]
    return states, wiring.any_state_wins, len(wiring.lights), len(wiring.buttons), *map(int, counts)


def fingerprint(position: Position, budget: Budget) -> int:
    """A hash that no symmetry changes. Positions that are not alike seldom share it."""
    circuit = _circuit(position.wiring)
    return min(int(circuit.refined(colours, budget).sum()) for colours in _shifted_contents(position))


class _Circuit:
    """A wiring as a bipartite graph of buttons and lights. Lights count from 0, with the holes left out."""

    def __init__(self, wiring: Wiring) -> None:
        self.cells = np.array(wiring.lights)
        light_at = {cell: light for light, cell in enumerate(wiring.lights)}
        reaches = [[light_at[cell] for cell in wiring.reach(button)] for button in wiring.buttons]
        # A button's seat is the light that it sits on, or -1. If every button changes its own light, a
        # symmetry must move the two together, so that edge of the graph gets a weight of its own.
        seats = [light_at.get(button, -1) for button in wiring.buttons]
        if not (wiring.buttons_are_cells and all(map(list.__contains__, reaches, seats))):
            seats = [-1] * len(seats)
        self._kinds = Counter(zip(seats, map(frozenset, reaches), strict=True))
        self._button_count = len(reaches)
        self._buttons = np.repeat(np.arange(len(reaches)), list(map(len, reaches)))
        self._lights = np.fromiter(chain.from_iterable(reaches), np.intp)
        self._weights = np.where(self._lights == np.array(seats)[self._buttons], 3, 1).astype(np.uint64)

    def refined(self, colours: Colours, budget: Budget) -> Colours:
        """Mixes the colours around each light into its own, until that tells no more lights apart."""
        known = 0
        while (count := len(set(colours.tolist()))) > known:
            budget.require(50_000 + 20 * len(self._lights) + 100 * len(colours))
            known, colours = count, _mixed(colours)
            reaches = np.zeros(self._button_count, np.uint64)
            np.add.at(reaches, self._buttons, colours[self._lights] * self._weights)
            np.add.at(colours, self._lights, _mixed(reaches)[self._buttons] * self._weights)
        return colours

    def maps_onto(self, other: "_Circuit", image: list[int], budget: Budget) -> bool:
        budget.require(50_000 + 100 * len(self._lights))
        return all(
            other._kinds[seat if seat < 0 else image[seat], frozenset(image[light] for light in reach)]
            == copies
            for (seat, reach), copies in self._kinds.items()
        )


@lru_cache(maxsize=8)
def _circuit(wiring: Wiring) -> _Circuit:
    is_listed = wiring.rules.table is not None or wiring.rules.name == LINKED  # Their readers have limits.
    if not is_listed and len(wiring.buttons) * wiring.widest_reach > limits.MAX_COMPARED_LINKS:
        raise OutOfBudgetError(msg("These boards are too large to compare under symmetry."))
    return _Circuit(wiring)


def _contents(position: Position) -> Colours:
    """Each light's state and target, as one number."""
    cells = _circuit(position.wiring).cells
    board, target = (each.cells.take(cells).astype(np.uint64) for each in (position.board, position.target))
    return target * limits.MAX_STATES + board


def _shifted_contents(position: Position) -> list[Colours]:
    """If any state wins, the contents with 0, 1, 2... added to every light. The target is then all 0."""
    contents, states = _contents(position), position.rules.states
    shifts = range(1, states) if position.wiring.any_state_wins else ()
    return [contents, *((contents + shift) % states for shift in shifts)]


def _search(
    here: _Circuit, start: Colours, there: _Circuit, goal: Colours, budget: Budget, random: Random | None
) -> Symmetry | None:
    # Depth first, with a stack of its own: a graph of many like parts goes deeper than Python recurses.
    branches = [iter([(here.refined(start, budget), there.refined(goal, budget))])]
    while branches:
        if (pair := next(branches[-1], None)) is None:
            branches.pop()
            continue
        mine, theirs = pair
        if not np.array_equal(np.sort(mine), np.sort(theirs)):
            continue
        # Where lights of one colour are interchangeable, as in a complete graph, any pairing will do.
        order = np.array(random.sample(range(len(goal)), len(goal))) if random else np.arange(len(goal))
        image = np.empty_like(order)
        image[mine.argsort(kind="stable")] = order[theirs[order].argsort(kind="stable")]
        if np.array_equal(start, goal[image]) and here.maps_onto(there, image.tolist(), budget):
            return dict(zip(here.cells.tolist(), there.cells[image].tolist(), strict=True))
        branches.append(_pairings(here, mine, there, theirs, order, budget))
    return None


def _pairings(
    here: _Circuit, mine: Colours, there: _Circuit, theirs: Colours, order: NDArray[np.intp], budget: Budget
) -> Iterator[tuple[Colours, Colours]]:
    """Singles out one light of the rarest shared colour, and each light that it could go to, in `order`."""
    shared = {colour: count for colour, count in Counter(mine.tolist()).items() if count > 1}
    if not shared:
        return
    colour = np.uint64(min(shared, key=shared.__getitem__))

    def singled_out(circuit: _Circuit, colours: Colours, light: int) -> Colours:
        marked = colours.copy()
        marked[light] ^= _SINGLED_OUT
        return circuit.refined(marked, budget)

    fixed = singled_out(here, mine, int((mine == colour).argmax()))
    for light in order[theirs[order] == colour].tolist():
        yield fixed, singled_out(there, theirs, light)


def _mixed(colours: Colours) -> Colours:
    """SplitMix64's output function, so that sums of different colours do not agree by accident."""
    colours = colours + np.uint64(0x9E3779B97F4A7C15)
    colours = (colours ^ colours >> 30) * np.uint64(0xBF58476D1CE4E5B9)
    colours = (colours ^ colours >> 27) * np.uint64(0x94D049BB133111EB)
    colours ^= colours >> 31
    return colours
