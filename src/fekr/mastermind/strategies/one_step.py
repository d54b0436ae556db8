"""Methods that look one reply ahead: each rates a guess by the sizes of its classes, and the lowest wins."""

import math
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fekr.core.budget import Budget
from fekr.core.messages import msg
from fekr.mastermind.guessing.symmetry import unlike_guesses
from fekr.mastermind.rules import Rules, all_codes, code_at
from fekr.mastermind.scoring import numbered_replies
from fekr.mastermind.strategies.scorer import Sizes, scorer_for
from fekr.mastermind.strategies.tree import Node, Played, Secrets, classes_after, code_texts, grow

Rating: TypeAlias = Callable[[Sizes], Sizes]

_SYMMETRY_PAYS_FROM = 150
_LOG_UNIT = 2**36


def largest_class(sizes: Sizes) -> Sizes:
    return np.asarray(sizes.max(axis=0))


def sum_of_squares(sizes: Sizes) -> Sizes:
    return np.asarray(np.einsum("rg,rg->g", sizes, sizes, dtype=np.int64))


def information_left(sizes: Sizes) -> Sizes:
    terms = _n_log_n(int(sizes.max()).bit_length())
    return np.asarray(sum(terms.take(row) for row in sizes))


def empty_classes(sizes: Sizes) -> Sizes:
    return np.asarray((sizes == 0).sum(axis=0, dtype=np.uint8))


RATINGS: dict[str, Rating | None] = {
    "simple": None,  # Plays the first code that is still possible.
    "knuth": largest_class,
    "expected": sum_of_squares,
    "entropy": information_left,
    "parts": empty_classes,
}


class _Task(NamedTuple):
    rules: Rules
    rating: Rating | None
    opening: int
    secrets: Secrets


def one_step_tree(
    rules: Rules, rating: Rating | None, first: int | None, budget: Budget, jobs: int, scheduler: str | None
) -> Node:
    from fekr.core.jobs import run_jobs  # Slow to import, and a hint has no use for it.

    everything = list(range(rules.code_count))
    opening = choose(rules, rating, budget, everything, ()) if first is None else first
    classes = classes_after(rules, everything, opening)
    tasks = [_Task(rules, rating, opening, secrets) for secrets in classes.values()]
    branches: list[Node] = []
    budget.report(msg("Building the tree"), 0, rules.code_count)
    for branch in run_jobs(_grow_branch, tasks, jobs=jobs, scheduler=scheduler, budget=budget):
        branches.append(branch)
        done = sum(len(task.secrets) for task in tasks[: len(branches)])
        budget.report(msg("Building the tree"), done, rules.code_count)
    if len(branches) < len(tasks):
        budget.require(0)
    return Node(code_texts(rules)[opening], True, dict(zip(classes, branches, strict=True)))


def _grow_branch(task: _Task, budget: Budget) -> Node:
    return grow(task.rules, task.secrets, (task.opening,), partial(choose, task.rules, task.rating, budget))


def choose(rules: Rules, rating: Rating | None, budget: Budget, secrets: Secrets, played: Played) -> int:
    """The best-rated guess. Of equals, one that may be the secret, and then the first."""
    if rating is None:
        return secrets[0]
    if (perfect := _tells_all_apart(rules, secrets)) is not None:
        return perfect
    guesses = _distinct_guesses(rules, secrets, played) if len(secrets) >= _SYMMETRY_PAYS_FROM else None
    ratings = rating(scorer_for(rules).class_sizes(secrets, guesses, budget))
    possible = np.array(secrets) if guesses is None else np.flatnonzero(np.isin(guesses, secrets))
    best = min(possible[ratings[possible].argmin()], ratings.argmin(), key=lambda place: ratings[place])
    return int(best if guesses is None else guesses[best])


def _distinct_guesses(rules: Rules, secrets: Secrets, played: Played) -> NDArray[np.intp]:
    codes = all_codes(rules)
    return unlike_guesses(rules, [code_at(rules, guess) for guess in played], codes[secrets], codes)


def _tells_all_apart(rules: Rules, secrets: Secrets) -> int | None:
    """The first secret to which every other gives a different reply. No rating has a better guess."""
    if len(secrets) > len(numbered_replies(rules.pegs)):
        return None
    table = scorer_for(rules).replies(secrets, secrets).tolist()
    return next((guess for guess, row in zip(secrets, table, strict=True) if len(set(row)) == len(row)), None)


@cache
def _n_log_n(bits: int) -> NDArray[np.int64]:
    """In fixed point. Each logarithm is a sum of those of primes, so that equal sums tie exactly."""
    logs = np.zeros(2**bits, np.int64)
    for prime in range(2, len(logs)):
        if logs[prime] == 0:
            for exponent in range(1, bits + 1):
                if prime**exponent < len(logs):
                    logs[:: prime**exponent] += round(_LOG_UNIT * math.log(prime))
    return logs * np.arange(len(logs))
