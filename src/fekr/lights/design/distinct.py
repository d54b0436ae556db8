"""Makes levels of which no two are alike under symmetry, and knows when there are no more."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count as counter
from itertools import islice, takewhile

import numpy as np

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.lights import limits
from fekr.lights.design.catalogue import Catalogue
from fekr.lights.design.generation import TRIES_FOR_A_NEW_BOARD, BoardMaker, Made
from fekr.lights.position import Position

_STEPS_TO_LIST = limits.LISTING_SECONDS * limits.STEPS_PER_SECOND


class DistinctMaker:
    """Takes random boards while they keep giving new levels, and then goes through a list of them all."""

    def __init__(self, maker: BoardMaker, budget: Budget) -> None:
        self._maker, self._budget = maker, budget
        self._made = Catalogue()
        self._every_level = EveryLevel(maker.goal, search_budget(budget, steps=_STEPS_TO_LIST))
        self._unseen: dict[int | None, Iterator[Made]] = {}
        self.missed_none = True
        """Whether None from `fresh` proves that no such level is left. False once any step was given up."""

    def fresh(self, length: int | None) -> Made | None:
        if length not in self._unseen:
            tries = islice(self._maker.boards(length), TRIES_FOR_A_NEW_BOARD)
            if made := next(filter(self._is_new, tries), None):
                return made
            self._unseen[length] = filter(self._is_new, self._listed(length))
        return next(self._unseen[length], None)

    def _is_new(self, made: Made) -> bool:
        try:
            return self._made.enter(made.position, self._budget) is None
        except OutOfBudgetError:
            self._give_up()
            return False

    def _listed(self, length: int | None) -> Iterator[Made]:
        lengths = counter(1) if length is None else [length]
        try:
            for levels in takewhile(bool, map(self._every_level.needing, lengths)):
                yield from levels
        except OutOfBudgetError:
            self._give_up()

    def _give_up(self) -> None:
        """After a comparison or a listing ran out of its own steps. Raises if the whole budget has ended."""
        self._budget.require(0)
        self.missed_none = False


class EveryLevel:
    """One of each set of alike boards, by a breadth-first search back from the goal.

    A symmetry keeps the fewest presses, so it is enough to go on from one board of each set.

    Example: on the 3x3 board, one press is on a corner, on an edge or in the centre.

    >>> from fekr.lights.assembly import read_position
    >>> [str(made.position.board) for made in EveryLevel(read_position(size="3x3"), Budget()).needing(1)]
    ['110/100/000', '111/010/000', '010/111/010']
    """

    def __init__(self, goal: Position, budget: Budget) -> None:
        self._budget, self._found = budget, Catalogue()
        self._layers = [[Made(goal, np.zeros(goal.wiring.slots, np.uint8), 0)]]
        self._failure: OutOfBudgetError | None = None

    def needing(self, length: int) -> list[Made]:
        while len(self._layers) <= length and not self._failure:
            try:
                self._layers.append(list(self._next_layer()))
            except OutOfBudgetError as error:
                self._failure = error  # A part of the layer is in the catalogue, so it cannot be tried again.
        if self._failure and len(self._layers) <= length:
            raise self._failure
        return self._layers[length]

    def _next_layer(self) -> Iterator[Made]:
        """The boards one press before those of the last layer. The catalogue rejects those already found."""
        for done, (position, presses, _) in enumerate(self._layers[-1]):
            self._budget.report(msg("Counting the different levels"), done, len(self._layers[-1]))
            for button in position.wiring.buttons:
                self._budget.require(50_000 + 100 * len(presses))
                one_press = np.zeros_like(presses)
                one_press[button] = 1
                board = replace(position, target=position.board).solved_by(one_press).board
                earlier = replace(position, board=board)
                if not earlier.solved and self._found.enter(earlier, self._budget) is None:
                    yield Made(earlier, presses + one_press, len(self._layers))
