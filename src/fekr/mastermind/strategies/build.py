"""`mastermind.strategy`: checks the question, and hands it to a function, a one-step method or the search."""

import math
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.compiling.compiler import require_numba
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, one_of
from fekr.core.options import Choice, read_count
from fekr.mastermind import limits
from fekr.mastermind.notation.codes import GivenCode, admitting, read_code, write_code
from fekr.mastermind.options import RuleOptions, fixed_attempts, make_rules
from fekr.mastermind.rules import Rules
from fekr.mastermind.strategies.answers import CUSTOM, NoStrategy, Question, Strategy
from fekr.mastermind.strategies.custom import Function, custom_strategy
from fekr.mastermind.strategies.one_step import RATINGS, one_step_tree

_WIDTHS = {"optimal": (1, 3), "search": (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256)}
"""For each searched method, the guesses tried per position in each narrow round before the proof."""

METHODS = (*RATINGS, *_WIDTHS)


def strategy(
    method: str | Function = "knuth",
    *,
    first: GivenCode | None = None,
    max_guesses: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Strategy | NoStrategy:
    """A tree that finds every secret. Only `max_guesses` can make that impossible.

    `optimal` goes on until it has a proof, and `search` for a fixed number of steps. Stopped sooner, both
    give the best tree so far. If the workers fail, it is the `partial` of the `WorkerError`.
    These two need Numba, and in Wordle their `max_guesses` is six unless it is given.

    A function as the `method` gets a `Situation` of each position, and returns a guess. Its total is compared
    with the optimum where that is quickly proven, and otherwise with a lower bound.
    """
    rules, function = make_rules(**options), method if callable(method) else None
    method = Choice("method", choices=METHODS).read(method) if function is None else CUSTOM
    attempts = fixed_attempts(options, rules)
    if first is not None:
        rules = admitting(rules, [first])
        first = write_code(rules, read_code(rules, first))
    _check_size(rules, method)
    if max_guesses is not None:
        if method in RATINGS:
            raise InputError(
                msg("A limit on the guesses needs the method {methods}.", methods=one_of(_WIDTHS))
            )
        max_guesses = read_count(max_guesses, limits.MAX_GUESSES, msg("guesses"))
    elif method in _WIDTHS:
        max_guesses = attempts
    question = Question(rules, method, first, max_guesses, attempts)
    steps = limits.STRATEGY_STEPS if method == "search" else math.inf
    budget = search_budget(budget, time_limit, steps=steps)
    if function is not None:
        return custom_strategy(function, question, budget, jobs, scheduler)
    if method in RATINGS:
        tree = one_step_tree(question, budget, jobs, scheduler)
        return Strategy(question, tree, tree.total(), lower_bound=None)
    require_numba()
    from fekr.mastermind.strategies.campaign import Campaign

    return Campaign(question, budget, jobs, scheduler).run(_WIDTHS[method])


def _check_size(rules: Rules, method: str) -> None:
    if method not in _WIDTHS:
        check_limit(rules.guess_count, limits.MAX_ONE_STEP_CODES, msg("codes for a whole strategy"))
        return
    check_limit(rules.guess_count, limits.MAX_SEARCHED_CODES, msg("codes for a searched strategy"))
    if rules.words:
        pairs = rules.code_count * rules.guess_count
        check_limit(
            pairs,
            limits.MAX_SEARCHED_WORD_PAIRS,
            msg("pairs of a secret and a guess for a searched strategy"),
        )
