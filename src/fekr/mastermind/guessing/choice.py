"""The guess with the fewest expected guesses to the end: from the book, by search, or else by estimate."""

from contextlib import suppress
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.mastermind.guessing.book import book_guess, book_total
from fekr.mastermind.guessing.estimate import estimated_total, promising_guess, rated_every_secret
from fekr.mastermind.guessing.search import Search
from fekr.mastermind.limits import GUESS_STEPS, MAX_SEARCHED_PAIRS
from fekr.mastermind.position import Position, Split
from fekr.mastermind.rules import Code, code_at, index_of

_TOO_CLOSE_TO_ESTIMATE = 0.01


class Choice(NamedTuple):
    guess: Code
    expected: float  # Guesses to the end on average, this one included. An estimate unless `optimal`.
    optimal: bool


class Comparison(NamedTuple):
    """A guess and the best guess, each with its expected guesses to the end. Both are exact, or neither."""

    played: Split
    expected: float
    best: Split
    least: float
    exact: bool

    @property
    def loss(self) -> float:
        loss = self.expected - self.least
        return loss if self.exact or loss >= _TOO_CLOSE_TO_ESTIMATE else 0.0

    def to_json(self) -> Json:
        return {
            "expected_guesses": round(self.expected, 6) if self.exact else None,
            "best_expected_guesses": round(self.least, 6) if self.exact else None,
            "guesses_lost": round(self.loss, 6),
            "split": self.played.to_json(),
            "best_split": self.best.to_json(),
        }


def quick(budget: Budget) -> Budget:
    """The budget for a guess during play. It counts steps, so that a position always gets the same guess."""
    return budget.share(steps=GUESS_STEPS)


def best_guess(position: Position, budget: Budget) -> Choice:
    """Some code must fit the clues. If the budget ends, the best guess so far is returned as not optimal."""
    count = position.remaining
    if known := book_guess(position):
        return Choice(known[0], known[1] / count, optimal=True)
    guess = promising_guess(position, budget)
    total = estimated_total(position, guess)
    # No total is below 2n - 1, and only a secret that tells all the others apart reaches that.
    # If the estimate tried every secret and found none such, then 2n is the least.
    if total <= (2 * count if rated_every_secret(position, budget) else 2 * count - 1):
        return Choice(guess, total / count, optimal=True)
    with suppress(OutOfBudgetError):
        if search := _search(position, budget):
            budget.report(msg("Searching for the best guess"))
            for row, lower in search.improvements(index_of(position.rules, guess)):
                guess, total = code_at(position.rules, row), lower
            return Choice(guess, total / count, optimal=True)
    return Choice(guess, total / count, optimal=False)


def last_guess(position: Position, budget: Budget) -> Choice:
    """On the last attempt information is worthless, so the guess must be a code that may be the secret."""
    best = best_guess(position, budget)
    if position.split(best.guess).may_win:
        return best
    guess = promising_guess(position, budget, possible_only=True)
    return Choice(guess, estimated_guesses(position, guess), optimal=False)


def compare(position: Position, guess: Code, budget: Budget, known: Choice | None = None) -> Comparison:
    """Against the best guess, which is found unless it is `known`."""
    best, least, optimal = known or best_guess(position, quick(budget))
    expected = None
    if optimal:
        expected = least if guess == best else exact_guesses(position, guess, budget)
    exact = expected is not None
    if expected is None:
        expected, least = estimated_guesses(position, guess), estimated_guesses(position, best)
    return Comparison(position.split(guess), expected, position.split(best), least, exact)


def exact_guesses(position: Position, guess: Code, budget: Budget) -> float | None:
    """The mean guesses to the end, with this one next and perfect play after it. None if out of reach."""
    count = position.remaining
    if total := book_total(position, guess):
        return total / count
    if (estimate := estimated_total(position, guess)) <= 2 * count:  # Then no class has three secrets.
        return estimate / count
    with suppress(OutOfBudgetError):
        if search := _search(position, quick(budget)):
            return search.total_after(index_of(position.rules, guess)) / count
    return None


def estimated_guesses(position: Position, guess: Code) -> float:
    return estimated_total(position, guess) / position.remaining


def is_searchable(position: Position) -> bool:
    return _pairs(position) <= MAX_SEARCHED_PAIRS


def _pairs(position: Position) -> int:
    return position.remaining * (len(position.legal) if position.demands else position.rules.guess_count)


def _search(position: Position, budget: Budget) -> Search | None:
    """None if the position is too large, or if the budget cannot pay for the table of replies."""
    steps_to_start = 40 * _pairs(position)
    return Search(position, budget) if is_searchable(position) and budget.spend(steps_to_start) else None
