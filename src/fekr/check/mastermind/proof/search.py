"""Finds the least total of a position, by branch and bound over every legal guess.

A total is the number of guesses summed over the secrets, the winning ones included. A guess splits the
secrets that it does not win into classes, by their replies. So n secrets total n for the next guess, plus
the least totals of its classes. A search is given a limit, and only a total below that need be exact.

Example: with 2 pegs and 3 colours, opening with 11 totals 24. The opening 12 totals 21, and none does better.

>>> from fekr.check.mastermind.codes import Game
>>> game = Game({"pegs": 2, "colors": 3, "symbols": "123", "repeats": True})
>>> prover = Prover(Clues(game, []), Budget())
>>> prover.total_after("11"), prover.best_below(24), prover.best_below(21)
(24, ('12', 21), None)
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache

import numpy as np

from fekr.check.effort import TooHardError, require_time
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.forecasts import search_seconds
from fekr.check.mastermind.proof.bounds import NEVER, Bound, GuessBounds, guess_bounds, quick_bound
from fekr.check.mastermind.proof.positions import Position, Positions
from fekr.check.mastermind.proof.symmetry import Likeness
from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg

MAX_DEPTH = 100
MAX_REMEMBERED_BYTES = 200_000_000
_BYTES_AN_ENTRY = 400
_SYMMETRY_PAYS_FROM = 25


class Prover:
    """Raises `OutOfBudgetError` or `TooHardError` if it cannot finish."""

    def __init__(self, clues: Clues, budget: Budget, max_guesses: int | None = None) -> None:
        self._positions, self._budget = Positions(clues, budget), budget
        self._start = self._positions.start(max_guesses)
        self._guess_bounds = lru_cache(8)(self._bound_every_guess)
        self._known: dict[Hashable, Bound] = {}
        self._bytes_known = 0

    def total_after(self, guess: str, limit: int = NEVER) -> int:
        """The least total with this legal guess next, or the limit if that is lower."""
        return min(limit, self._total_after(self._start, self._positions.number(guess), limit))

    def best_below(self, limit: int) -> tuple[str, int] | None:
        """A best guess and its total, or None if no guess is below the limit. Cut short, the best so far."""
        best = None
        try:
            if quick_bound(self._positions, self._start).total < limit:
                for guess, total in self._improvements(self._start, limit):
                    best = self._positions.text(guess), total
        except (OutOfBudgetError, TooHardError):
            if best is None:
                raise
        return best

    def _improvements(self, position: Position, limit: int) -> Iterator[tuple[int, int]]:
        """Guesses with their exact totals, which are below the limit and ever lower. The last is the best."""
        if len(position.played) > MAX_DEPTH:
            raise TooHardError
        bounds, unevenness = self._guess_bounds(position)
        hopeful = np.flatnonzero(bounds < limit)
        likeness = None
        if len(position.secrets) >= _SYMMETRY_PAYS_FROM:
            self._budget.report(msg("Searching for a better guess"), len(self._known))
            likeness = Likeness(self._positions.game, self._positions.history(position))
        for guess in hopeful[np.lexsort((unevenness[hopeful], bounds[hopeful]))].tolist():
            if bounds[guess] >= limit:
                break
            if likeness and likeness.has_met(self._positions.text(guess)):
                continue
            if (total := self._total_after(position, guess, limit)) < limit:
                limit = total
                yield guess, total

    def _total_after(self, position: Position, guess: int, limit: int) -> int:
        """Sums a bound for each class, and sharpens them until the sum is exact or reaches the limit."""
        self._budget.require()
        if position.left < 1:
            return NEVER
        classes = self._positions.after(position, guess)
        bounds = {each: self._known_bound(each) for each in classes}
        total = len(position.secrets) + sum(bound.total for bound in bounds.values())
        unsure = [each for each in classes if not bounds[each].is_exact]
        for sharpen, order in ((self._first_look, unsure[::-1]), (self._least_total, unsure)):
            for each in order:
                if total >= limit:
                    return total
                others = total - bounds[each].total
                bounds[each] = sharpen(each, limit - others)
                total = others + bounds[each].total
        return total

    def _known_bound(self, position: Position) -> Bound:
        known = len(position.secrets) > 2 and self._known.get(self._positions.key(position))
        return known or quick_bound(self._positions, position)

    def _first_look(self, position: Position, limit: int) -> Bound:
        """No position totals less than the lowest bound of its guesses, whatever the limit."""
        if known := self._known.get(self._positions.key(position)):
            return known
        return self._remember(position, Bound(int(self._guess_bounds(position).totals.min())))

    def _least_total(self, position: Position, limit: int) -> Bound:
        """Exact if it is below the limit."""
        least = min((total for _, total in self._improvements(position, limit)), default=limit)
        return self._remember(position, Bound(least, is_exact=least < limit))

    def _bound_every_guess(self, position: Position) -> GuessBounds:
        require_time(search_seconds(len(position.secrets), self._positions.guesses.shape[1]), self._budget)
        return guess_bounds(self._positions, position, self._budget)

    def _remember(self, position: Position, bound: Bound) -> Bound:
        if self._bytes_known > MAX_REMEMBERED_BYTES:
            self._known, self._bytes_known = {}, 0
        secrets, _, legal = key = self._positions.key(position)
        if key not in self._known:
            self._bytes_known += _BYTES_AN_ENTRY + 8 * len(secrets) + len(legal)
        self._known[key] = bound
        return bound
