"""Looks for a repair of fewer cells, in one of two ways.

If few boards can be solved, it compares the board with every one of them.

Otherwise it uses the invariants: weights under which no press changes the weighted sum. A board can be solved
just when each invariant gives it the target's sum, which holds modulo any number. So the board has a gap,
with a digit for each invariant, and changing a cell shifts the gap by a multiple of that cell's weights.
Layer d holds the shifts that d changes can make, and no fewer. A change can be undone, so a layer holds the
negative of each of its shifts. A smallest repair of 2d changes therefore leads from layer d, by way of the
gap, back into layer d. One of 2d + 1 changes does so with one more change in the middle.

Example: on the 5x5 board, no press makes up for a lit corner, but changing the opposite corner does.

>>> from fekr.check.lights.question import read_question
>>> asked = {"board": ["10000"] + ["00000"] * 4, "rules": "classic", "states": 2, "wrap": False}
>>> print(smaller_repair(read_question({"question": asked}), 2, Budget()))
Changing this 1 cell is enough: 25.
"""

from collections.abc import Iterator

import numpy as np

from fekr.check.effort import TooHardError, batches
from fekr.check.lights.question import Question
from fekr.check.lights.rows import Arithmetic, Rows
from fekr.check.lights.solutions import MAX_SHOWN
from fekr.check.lights.spans import afford
from fekr.check.lights.wiring import Wiring, changes, invariants
from fekr.core.budget import Budget
from fekr.core.messages import Message, first_few, plural

FEW_BOARDS = 2**20
MAX_WEIGHTS = 2**26
MAX_KEPT_BYTES = 2**29
_BYTES_A_KEY = 100
"""What a set needs for an item, besides its own bytes."""
_WORK_A_KEY = 200


def smaller_repair(question: Question, size: int, budget: Budget) -> Message | None:
    """A repair of fewer than `size` cells, for a board that cannot be solved."""
    wiring = Wiring(question, budget)
    digits, lights = wiring.digits, wiring.lights
    need = (next(question.targets()) - question.board).take(lights) % question.states
    if (solvable := changes(wiring)).count <= FEW_BOARDS:
        nearest = solvable.lighter(digits.pack(need), digits.nonzero, size, budget)
        changed = [] if nearest is None else np.flatnonzero(digits.unpack(nearest, len(lights))).tolist()
    else:
        basis = [row for row, _ in invariants(wiring).basis]
        if len(basis) * len(lights) * question.states > MAX_WEIGHTS:
            raise TooHardError
        weights = digits.unpack(np.array(basis), len(lights))
        changed = _Layers(weights, digits, budget).closing(digits.pack(weights @ need % digits.states), size)
    if not changed:
        return None
    return plural(
        "Changing this {count} cell is enough: {cells}.",
        "Changing these {count} cells is enough: {cells}.",
        len(changed),
        cells=first_few(sorted((lights[changed] + 1).tolist()), MAX_SHOWN),
    )


class _Layers:
    def __init__(self, weights: Rows, digits: Arithmetic, budget: Budget) -> None:
        self._digits, self._budget = digits, budget
        self._light_of: dict[bytes, int] = {}
        for amount in range(1, digits.states):
            shifts = _keys(digits.pack(weights.T * amount % digits.states))
            self._light_of = {shift: light for light, shift in enumerate(shifts)} | self._light_of
        self._width = digits.width(len(weights))
        self._singles = self._rows(set(self._light_of))
        self._layers = [{bytes(self._width)}]

    def closing(self, gap: Rows, size: int) -> list[int]:
        """The fewest lights whose changes close the gap, or none if that takes `size` or more."""
        for count in range(1, size):
            if count % 2 == 0:
                self._grow()
            starts = self._digits.add(self._rows(self._layers[-1]), gap)
            for ends in self._sums(starts, self._singles if count % 2 else np.zeros_like(gap)[None]):
                if met := self._layers[-1].intersection(ends):
                    end = np.frombuffer(min(met), np.uint8)
                    rest = self._digits.add(end, self._digits.negative(gap))
                    return self._way_back(end, count // 2) + self._way_back(rest, count - count // 2)
        return []

    def _grow(self) -> None:
        layer, kept = set[bytes](), sum(map(len, self._layers))
        for shifts in self._sums(self._rows(self._layers[-1]), self._singles):
            layer.update(shifts)
            if (kept + len(layer)) * (2 * self._width + _BYTES_A_KEY) > MAX_KEPT_BYTES:
                raise TooHardError
        for earlier in self._layers:
            layer -= earlier
        self._layers.append(layer)

    def _way_back(self, shift: Rows, depth: int) -> list[int]:
        """The lights whose changes undo a shift that takes `depth` of them."""
        lights = []
        for layer in reversed(self._layers[:depth]):
            nearer = self._digits.add(shift, self._singles)
            step = next(index for index, key in enumerate(_keys(nearer)) if key in layer)
            lights.append(self._light_of[self._singles[step].tobytes()])
            shift = nearer[step]
        return lights

    def _sums(self, some: Rows, others: Rows) -> Iterator[list[bytes]]:
        afford(len(some) * len(others) * (self._width + _WORK_A_KEY), self._budget)
        for batch in batches(len(some), others.size, self._budget):
            yield _keys(self._digits.add(some[batch, None], others))

    def _rows(self, keys: set[bytes]) -> Rows:
        return np.frombuffer(b"".join(keys), np.uint8).reshape(-1, self._width)


def _keys(rows: Rows) -> list[bytes]:
    keys: list[bytes] = rows.view(f"V{rows.shape[-1]}").ravel().tolist()
    return keys
