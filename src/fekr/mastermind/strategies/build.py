"""`mastermind.strategy`: checks the question, and hands it to a one-step method or to the search."""

import math
from typing import Unpack

from fekr.core.budget import Budget, search_budget
from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg, one_of
from fekr.core.options import Choice, read_count
from fekr.mastermind import limits
from fekr.mastermind.notation.codes import read_code, write_code
from fekr.mastermind.options import RuleOptions, make_rules
from fekr.mastermind.rules import Rules, index_of
from fekr.mastermind.strategies.answers import NoStrategy, Question, Strategy
from fekr.mastermind.strategies.compiled.workspace import NEVER
from fekr.mastermind.strategies.one_step import RATINGS, one_step_tree

_WIDTHS = {"optimal": (1, 3), "search": (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256)}
"""How many guesses a position the narrow searches try, before a proof is attempted."""

METHODS = (*RATINGS, *_WIDTHS)


def strategy(
    method: str = "knuth",
    *,
    first: str | None = None,
    max_guesses: int | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Unpack[RuleOptions],
) -> Strategy | NoStrategy:
    """A tree that finds every secret. Only `max_guesses` can make that impossible.

    `optimal` goes on until it has a proof, and `search` for a fixed number of steps. Stopped sooner, both
    give the best tree so far.
    """
    rules, method = make_rules(**options), Choice("method", choices=METHODS).read(method)
    _check_method(rules, method, max_guesses)
    if max_guesses is not None:
        max_guesses = read_count(max_guesses, limits.MAX_GUESSES, msg("guesses"))
    code = None if first is None else read_code(rules, first)
    question = Question(rules, method, None if code is None else write_code(rules, code), max_guesses)
    opening = None if code is None else index_of(rules, code)
    budget = search_budget(
        budget, time_limit, steps=limits.STRATEGY_STEPS if method == "search" else math.inf
    )
    if method in RATINGS:
        tree = one_step_tree(rules, RATINGS[method], opening, budget, jobs, scheduler)
        return Strategy(question, tree, tree.total(), lower_bound=None)
    return _searched(question, opening, budget, jobs, scheduler)


def _check_method(rules: Rules, method: str, max_guesses: object) -> None:
    if method in _WIDTHS:
        check_limit(rules.code_count, limits.MAX_SEARCHED_CODES, msg("codes for a searched strategy"))
        check_limit(rules.pegs, limits.MAX_SEARCHED_PEGS, msg("pegs for a searched strategy"))
        return
    check_limit(rules.code_count, limits.MAX_ONE_STEP_CODES, msg("codes for a whole strategy"))
    if max_guesses is not None:
        raise InputError(msg("A limit on the guesses needs the method {methods}.", methods=one_of(_WIDTHS)))


def _searched(
    question: Question, first: int | None, budget: Budget, jobs: int, scheduler: str | None
) -> Strategy | NoStrategy:
    from fekr.mastermind.strategies.campaign import Campaign
    from fekr.mastermind.strategies.openings import openings_for

    counts_steps = question.method == "search" and budget.seconds_left == math.inf
    campaign = Campaign(
        openings_for(question.rules, first),
        max_guesses=question.max_guesses or limits.MAX_GUESSES,
        # Steps are added up as tasks end, so this much is the most by which a search can overspend.
        steps_a_task=limits.STRATEGY_STEPS // 4 if counts_steps else 2**62,
        budget=budget,
        jobs=jobs,
        scheduler=scheduler,
    )
    campaign.improve(_WIDTHS[question.method])
    campaign.prove()
    if campaign.floor == NEVER:
        return NoStrategy(question)
    if campaign.best.total == NEVER:
        campaign.finish_in_haste()
    tree = campaign.best.tree()
    if tree is None:
        budget.require(0)
    assert tree is not None, "only a spent budget ends the search with neither a tree nor a proof"
    return Strategy(question, tree, campaign.best.total, campaign.floor)
