"""A question as a matrix, with a row for each button and a column for each light, and its three spans.

To find which sums of the rows are 0, each row gets a tag: a 1 in a column of its own. The tags of a sum then
say how often each row was taken. Under the target "same" there is one more row, which changes every light.
It has no tag, since it only chooses the state to end in, and is no press.

Example: both buttons of a 1x2 board change both lights, so pressing both is quiet.

>>> from fekr.check.lights.question import read_question
>>> asked = {"board": ["00"], "rules": "classic", "states": 2, "wrap": False}
>>> wiring = Wiring(read_question({"question": asked}), Budget())
>>> [wiring.digits.unpack(row, 2).tolist() for row, _ in quiet_patterns(wiring).basis]
[[1, 1]]
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import TooHardError
from fekr.check.lights.question import Question
from fekr.check.lights.rows import arithmetic
from fekr.check.lights.spans import Span, afford, span_of
from fekr.core.budget import Budget

MAX_LINKS = 6_000_000
MAX_MATRIX_BYTES = 2**28
_PASSES = 40
"""About how often even a sparse matrix is gone through."""


class Wiring:
    """Buttons and lights are numbered anew, without the gaps that holes and locks leave.

    Two are equal if their matrices are, so that the levels of a pack can share one elimination.
    """

    def __init__(self, question: Question, budget: Budget) -> None:
        budget.require()
        if question.link_count > MAX_LINKS:
            raise TooHardError
        self.budget, self.digits = budget, arithmetic(question.states)
        self.buttons, self.lights = np.flatnonzero(question.is_button), np.flatnonzero(question.board >= 0)
        self.any_state_wins = question.target is None
        buttons, lights = map(np.concatenate, zip(*question.links(), strict=True))
        self.links = np.stack([self.buttons.searchsorted(buttons), self.lights.searchsorted(lights)])
        shape = len(self.buttons), len(self.lights)
        self._key = question.states, self.any_state_wins, shape, self.links.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Wiring) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def span(self, *, tagged: bool, transposed: bool = False) -> Span:
        """The sums of the rows. If they are `tagged`, the ways to take the rows that add up to 0."""
        ones, rows, columns = self.links, len(self.buttons), len(self.lights)
        tags = tagged * (columns if transposed else rows)
        if self.any_state_wins:
            ones, rows = np.hstack([ones, [np.full(columns, rows), np.arange(columns)]]), rows + 1
        if transposed:
            ones, rows, columns = ones[::-1], columns, rows
        left, own = self.digits.width(columns), np.arange(tags)
        ones = np.hstack([ones, [own, own + left * self.digits.digits_a_byte]])
        span = self._span_of(ones, rows, left + tagged * self.digits.width(tags))
        return span.after(left) if tagged else span

    def _span_of(self, ones: NDArray[np.intp], height: int, width: int) -> Span:
        if height * width > MAX_MATRIX_BYTES:
            raise TooHardError
        afford(height * width * _PASSES, self.budget)
        matrix = np.zeros((height, width), np.uint8)
        byte, bit = np.divmod(ones[1], self.digits.digits_a_byte)
        np.add.at(matrix.ravel(), ones[0] * width + byte, (1 << bit).astype(np.uint8))
        return span_of(matrix, self.digits, self.budget)


@lru_cache(maxsize=1)
def quiet_patterns(wiring: Wiring) -> Span:
    """The presses that take a solved board to a solved board, with a digit for each button."""
    return wiring.span(tagged=True)


def changes(wiring: Wiring) -> Span:
    """What presses can add to a board, with a digit for each light."""
    return wiring.span(tagged=False)


def invariants(wiring: Wiring) -> Span:
    """The weights of the lights under which no press changes the weighted sum."""
    return wiring.span(tagged=True, transposed=True)
