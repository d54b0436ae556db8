"""Budgets, and work shared among processes and machines."""

import gc
import threading
from itertools import count

import pytest

from fekr import mastermind
from fekr.check import check
from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mastermind import limits
from fekr.mastermind.options import make_rules
from fekr.mastermind.strategies.one_step import RATINGS, choose
from fekr.mastermind.strategies.solver import Problem, Solver, UnfinishedError

pytestmark = pytest.mark.slow


def cancelled_at_report(number):
    reports = count()
    budget = Budget(on_progress=lambda progress: next(reports) == number and budget.cancel())
    return budget


def test_wherever_it_is_stopped_the_tree_is_whole_and_the_bound_is_true():
    answers = [
        mastermind.strategy("optimal", colors=5, budget=cancelled_at_report(n)) for n in range(0, 120, 8)
    ]
    for answer in answers:
        assert not check(answer.to_json(), time_limit=0).refuted
        assert answer.lower_bound <= 2463 <= answer.total
    assert not answers[0].optimal
    assert answers[-1].optimal


def test_no_time_at_all_still_gives_a_tree():
    answer = mastermind.strategy("search", time_limit=0)
    assert not check(answer.to_json(), time_limit=0).refuted
    assert answer.lower_bound < 5625 < answer.total


def test_a_busy_machine_does_not_spoil_the_tree_of_an_early_stop(monkeypatch):
    monkeypatch.setattr("fekr.core.budget.monotonic", count(step=60).__next__)
    monkeypatch.setattr("fekr.mastermind.strategies.campaign.process_time", lambda: 0)
    answer = mastermind.strategy("optimal", time_limit=0)
    assert answer.total == mastermind.strategy("parts", first=answer.tree.guess).total


@pytest.mark.parametrize("options", [{"method": "knuth"}, {"method": "optimal", "max_guesses": 4}])
def test_without_a_tree_that_answers_the_question_a_stop_is_an_error(options):
    with pytest.raises(OutOfBudgetError):
        mastermind.strategy(time_limit=0, **options)


@pytest.mark.parametrize("rating", RATINGS.values())
def test_a_one_step_method_can_be_stopped_inside_a_branch(rating):
    with pytest.raises(OutOfBudgetError):
        choose(make_rules(), rating, Budget(0), [0, 1, 7], ())


def test_cancelling_reaches_a_running_kernel():
    """This proof takes far longer than the wait."""
    rules, budget = make_rules(pegs=4, colors=8), Budget()
    solver = Solver(Problem(rules, list(range(rules.code_count)), ()), budget)
    threading.Timer(0.1, budget.cancel).start()
    with pytest.raises(UnfinishedError):
        solver.least_total()


def test_search_counts_steps_so_any_number_of_jobs_stops_at_the_same_tree(monkeypatch):
    monkeypatch.setattr(limits, "STRATEGY_STEPS", 4 * 10**8)
    alone, shared = (mastermind.strategy("search", colors=7, first="1123", jobs=jobs) for jobs in (1, 2))
    assert not alone.optimal
    assert alone.to_json() == shared.to_json()


@pytest.mark.parametrize("method", ["entropy", "optimal"])
def test_a_cluster_gives_the_same_tree(cluster, method):
    alone = mastermind.strategy(method, colors=5)
    assert mastermind.strategy(method, colors=5, scheduler=cluster.address) == alone


def test_a_branchs_table_is_freed_without_waiting_for_the_collector():
    gc.collect()
    gc.disable()
    try:
        mastermind.strategy("optimal", colors=4)
        assert not [kept for kept in gc.get_objects() if type(kept) is Solver]
    finally:
        gc.enable()
