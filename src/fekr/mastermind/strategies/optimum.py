"""What can be proven of a game's least total in a few seconds, and with no compiler.

`guessing.bounds` defines the terms.
"""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.messages import msg
from fekr.mastermind.guessing.bounds import size_bounds
from fekr.mastermind.guessing.choice import best_guess, exact_guesses, is_searchable, quick
from fekr.mastermind.guessing.symmetry import distinct_guesses
from fekr.mastermind.limits import MAX_SEARCHED_PAIRS, OPTIMUM_SECONDS
from fekr.mastermind.notation.codes import read_code
from fekr.mastermind.position import Position
from fekr.mastermind.rules import Code, Rules, all_codes, all_guesses
from fekr.mastermind.scoring import classes_of
from fekr.mastermind.strategies.answers import Question

_PAIRS_AT_ONCE = 2_000_000


class Bound(NamedTuple):
    total: int
    """No strategy that answers the question totals less."""
    is_reached: bool
    """Whether some such strategy is proven to total just that, which makes it the optimum."""


def least_total(question: Question, budget: Budget) -> Bound:
    """The best that time allows: an exact search, a bound from each opening's classes, or one from the count.

    All three ignore `max_guesses`. It can only raise the optimum, so even the exact total is then a bound.
    """
    rules = question.rules
    first = None if question.first is None else read_code(rules, question.first)
    budget.report(msg("Comparing with the optimum"))
    with suppress(OutOfBudgetError):
        budget.require_in_time()
        if mean := _least_mean(Position(rules), first, budget.share(seconds=OPTIMUM_SECONDS)):
            return Bound(round(mean * rules.code_count), is_reached=question.max_guesses is None)
        if total := _bound_from_openings(rules, first, budget):
            return Bound(total, is_reached=False)
    return Bound(size_bounds(rules.code_count, rules.reply_count - 1).item(-1), is_reached=False)


def _least_mean(start: Position, first: Code | None, budget: Budget) -> float | None:
    if not is_searchable(start):
        return None
    if first is not None:
        return exact_guesses(start, first, budget)
    best = best_guess(start, quick(budget))
    return best.expected if best.optimal else None


def _bound_from_openings(rules: Rules, first: Code | None, budget: Budget) -> int | None:
    """Each class of an opening totals at least the bound for its size. None if the openings are too many.

    Example: of 2 pegs and 3 colours, 12 leaves classes of 4, 2, 1 and 1, and no guess leaves more classes.
    With four branches they total at least 7, 3, 1 and 1, and the opening itself takes 9.
    >>> _bound_from_openings(Rules(2, 3, True, "123"), None, Budget())
    21
    """
    secrets, guesses, count = all_codes(rules), all_guesses(rules), rules.code_count
    openings = guesses[distinct_guesses(rules, [], secrets, guesses)]
    if len(openings) * count > MAX_SEARCHED_PAIRS:
        return None
    batches = np.array_split(openings, 1 + len(openings) * count // _PAIRS_AT_ONCE)
    tables = [classes_of(rules, secrets, batch) for batch in budget.paced(batches)]
    # At a cost of 1 for any size but 0, an opening's cost is its number of classes.
    one_a_class = np.minimum(np.arange(count + 1, dtype=np.int64), 1)
    branching = max(int(table.costs(one_a_class).max()) for table in budget.paced(tables))
    if first is not None:
        tables = [classes_of(rules, secrets, np.array([first], secrets.dtype))]
    bounds = size_bounds(count, branching)
    return count + min(int(table.costs(bounds).min()) for table in budget.paced(tables))
