"""The tree of what may follow some rival guesses: each number that a click can show, then the next click.

An outcome is the board after a click has shown one number. Arrays hold many outcomes, one a row, so that a
whole level of the tree is counted in one call.
"""

from typing import NamedTuple

import numpy as np

from fekr.mines.cells import Floats
from fekr.mines.player.board import CLOSE, UNKNOWN, Codes, CountedBoard, Spots
from fekr.mines.player.prospects import Prospects, size_up

FEATURES = (
    "log_safety",
    "twins",
    "interior",
    *(f"end_{name}" for name in Prospects._fields),
    *(f"way_{name}" for name in Prospects._fields),
    "hope_by_risk",
    "hope_by_lateness",
)
"""Three of the guess itself; the expected prospects where a line ends, and their sum on the way; and
`end_hope` twice more, since it is worth more where guesses are risky, and less where few cells are left."""

HALF_LATE = 50
"""Lateness rises from 0 to 1 as the unknown cells run out, and is one half with this many."""

LEAST_REACH = 0.02
"""A line that is no likelier than this is not followed further."""
SURPRISE = 3
"""A number further than this above the expected one is too rare to count."""


class _Tips(NamedTuple):
    """The outcomes at the deepest level."""

    guess: Spots
    """The index of the guess that each one follows."""
    reach: Floats
    """The chance of coming to it alive, given that the guess is safe."""
    codes: Codes
    chances: Floats
    prospects: Floats
    next_spot: Spots


class Tree:
    """It starts one click deep. `safety` has a value for every spot of the board, and allows for twins."""

    def __init__(self, board: CountedBoard, safety: Floats, spots: Spots) -> None:
        count = len(spots)
        self._board, self._depth = board, 1
        log_safety = np.log1p(-board.chances[spots])
        is_interior = board.count_nearby(board.codes < UNKNOWN)[spots] == 0
        self._own = np.column_stack([log_safety, np.log(safety[spots].clip(CLOSE)) - log_safety, is_interior])
        self._risk_and_lateness = board.chances[spots].min(), HALF_LATE / (HALF_LATE + len(board.unknown))
        self._ended, self._passed = np.zeros((2, count, len(Prospects._fields)))
        chances = np.broadcast_to(board.chances, (count, len(board.chances)))
        self._tips = self._click(np.arange(count), np.ones(count), board.copies(count), chances, spots)
        self.is_silent = np.bincount(self._tips.guess, minlength=count) == 1

    def features(self) -> Floats:
        """A row for each guess, and a column for each of the `FEATURES`."""
        ends = self._ended + self._expected(self._tips.reach)
        hopes = np.outer(Prospects(*ends.T).hope, self._risk_and_lateness)
        return np.hstack([self._own, ends, self._passed, hopes])

    def grow(self, guesses: Spots, depth: int) -> None:
        """Follows the guesses with these indices until their likely lines are `depth` clicks long."""
        while self._depth < depth:
            tips = self._tips
            is_wanted = (tips.guess[:, None] == guesses).any(axis=1)
            goes_on = is_wanted & (tips.reach > LEAST_REACH + CLOSE) & (tips.next_spot > 0)
            if not goes_on.any():
                return
            self._ended += self._expected(tips.reach * ~goes_on)
            self._passed += self._expected(tips.reach * goes_on)
            guess, reach, codes, chances, _, spots = (field[goes_on] for field in tips)
            survival = 1 - chances[np.arange(len(spots)), spots]
            self._tips = self._click(guess, reach * survival, codes, chances, spots)
            self._depth += 1

    def _expected(self, reach: Floats) -> Floats:
        follows = np.arange(len(self._own))[:, None] == self._tips.guess
        expected: Floats = (follows * reach) @ self._tips.prospects
        return expected

    def _click(self, guess: Spots, reach: Floats, codes: Codes, chances: Floats, spots: Spots) -> _Tips:
        """The outcomes of each of the `spots`, opened safely on the board in the same row of `codes`."""
        around = chances[np.arange(len(spots))[:, None], spots[:, None] + self._board.grid.steps]
        least = (around == 1).sum(axis=1)
        most = np.minimum((around > 0).sum(axis=1), np.ceil(around.sum(axis=1) - CLOSE) + SURPRISE)
        numbers = np.arange(9)
        click, shown = ((least[:, None] <= numbers) & (numbers <= most[:, None])).nonzero()
        codes = codes[click]
        codes[np.arange(len(click)), spots[click]] = shown
        log_layouts, chances = self._board.count(codes)
        fits = np.isfinite(log_layouts)
        click, codes, chances = click[fits], codes[fits], chances[fits]
        layouts = np.exp(log_layouts[fits] - log_layouts.max(initial=0))
        share = layouts / np.bincount(click, layouts)[click]
        prospects, next_spot = size_up(self._board, codes, chances)
        return _Tips(guess[click], reach[click] * share, codes, chances, np.array(prospects).T, next_spot)
