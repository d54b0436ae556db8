"""The guess with the fewest expected guesses to the end: from the book, by search, or else by estimate."""

import math
from contextlib import suppress
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mastermind.guessing.book import book_cost, book_guess
from fekr.mastermind.guessing.estimate import estimated_cost, promising_guess
from fekr.mastermind.guessing.search import Search
from fekr.mastermind.limits import GUESS_STEPS, MAX_SEARCHED_CODES, MAX_SEARCHED_PAIRS, MAX_SEARCHED_PEGS
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, code_at, index_of

_SECONDS_TO_COMPILE = 25


class Choice(NamedTuple):
    guess: Code
    expected: float
    """Guesses to the end on average, this one included. An estimate unless `optimal`."""
    optimal: bool


class Comparison(NamedTuple):
    """A guess that was played beside the best one, both measured the same way."""

    expected: float
    best: Choice
    exact: bool


def quick(budget: Budget) -> Budget:
    """The share for a guess during play. It counts steps, so that a position always gets the same guess."""
    return budget.share(steps=GUESS_STEPS)


def best_guess(position: Position, budget: Budget) -> Choice:
    """Some code must fit the clues. Of proven guesses that are equally good, one that may win is chosen."""
    count = position.remaining
    if known := book_guess(position):
        return Choice(known[0], known[1] / count, optimal=True)
    guess = promising_guess(position)
    cost = estimated_cost(position, guess)
    if cost <= 2 * count:
        # Only a possible code that tells all others apart costs less, and the estimate never misses one.
        return Choice(guess, cost / count, optimal=True)
    with suppress(OutOfBudgetError):
        if search := _search(position, budget):
            budget.report(msg("Searching for the best guess"))
            for row, lower_cost in search.improvements(index_of(position.rules, guess)):
                guess, cost = code_at(position.rules, row), lower_cost
            return Choice(guess, cost / count, optimal=True)
    return Choice(guess, cost / count, optimal=False)


def patient_guess(position: Position, budget: Budget) -> Choice:
    """As `best_guess`, but a time limit long enough to compile in brings in the compiled search."""
    if not _SECONDS_TO_COMPILE <= budget.seconds_left < math.inf:
        return best_guess(position, budget)
    choice, rules = best_guess(position, quick(budget)), position.rules
    if choice.optimal or not _is_searchable(position) or rules.code_count > MAX_SEARCHED_CODES:
        return choice
    from fekr.mastermind.strategies.solver import Solver, UnfinishedError

    budget.report(msg("Searching for the best guess"))
    played = tuple(index_of(rules, code) for code in position.played)
    with suppress(UnfinishedError):
        solver = Solver(rules, position.rows.tolist(), played, budget)
        cost = solver.total_after(index_of(rules, choice.guess))
        least, row = solver.best(limit=cost)
        guess = code_at(rules, row) if least < cost else choice.guess
        return Choice(guess, min(least, cost) / position.remaining, optimal=True)
    return choice


def last_guess(position: Position, budget: Budget) -> Choice:
    """With one attempt left, nothing is worth learning: only a code that may be the secret can win."""
    best = best_guess(position, budget)
    if position.clue_against(best.guess) is None:
        return best
    guess = promising_guess(position, possible_only=True)
    return Choice(guess, estimated_guesses(position, guess), optimal=False)


def compare(position: Position, guess: Code, budget: Budget) -> Comparison:
    """Exact when both guesses can be searched to the end; otherwise both are estimated."""
    best = best_guess(position, quick(budget))
    if best.optimal:
        expected = best.expected if guess == best.guess else exact_guesses(position, guess, budget)
        if expected is not None:
            return Comparison(expected, best, exact=True)
    estimate = Choice(best.guess, estimated_guesses(position, best.guess), optimal=False)
    return Comparison(estimated_guesses(position, guess), estimate, exact=False)


def exact_guesses(position: Position, guess: Code, budget: Budget) -> float | None:
    """The mean guesses to the end, with this one next and perfect play after it. None if out of reach."""
    count = position.remaining
    if cost := book_cost(position, guess):
        return cost / count
    if (estimate := estimated_cost(position, guess)) <= 2 * count:  # So low that no class has three codes.
        return estimate / count
    with suppress(OutOfBudgetError):
        if search := _search(position, quick(budget)):
            return search.cost_after(index_of(position.rules, guess)) / count
    return None


def estimated_guesses(position: Position, guess: Code) -> float:
    return estimated_cost(position, guess) / position.remaining


def _search(position: Position, budget: Budget) -> Search | None:
    """None if its table would be too large, or if the budget could not even pay for a start."""
    steps_to_start = 40 * position.remaining * position.rules.code_count
    if not _is_searchable(position) or not budget.spend(steps_to_start):
        return None
    return Search(position.rules, position.played, position.rows, budget)


def _is_searchable(position: Position) -> bool:
    rules = position.rules
    return rules.pegs <= MAX_SEARCHED_PEGS and position.remaining * rules.code_count <= MAX_SEARCHED_PAIRS
