"""A searched strategy: finds a good tree, and then proves it best or finds a better one.

The work goes in rounds of one task a branch. A round's tasks are fixed before it starts, and each has a cache
of its own, so the result does not depend on the number of workers.

Example: in the classic game, narrow rounds find a tree of 5625 under 1123. Full searches then raise the bound
of that opening, and of 1111, 1112, 1122 and 1234, to at least 5625. That proves the tree optimal.
"""

import math
from collections.abc import Sequence
from time import process_time
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import WorkerError
from fekr.core.jobs import run_jobs
from fekr.core.messages import Message, msg
from fekr.mastermind import limits
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.strategies.answers import NoStrategy, Question, Strategy
from fekr.mastermind.strategies.compiled.search import EVERY_GUESS
from fekr.mastermind.strategies.one_step import choose, empty_classes
from fekr.mastermind.strategies.openings import Branch, Opening, openings_for
from fekr.mastermind.strategies.solver import Problem, Solver, UnfinishedError
from fekr.mastermind.strategies.tree import Node, Played, Secrets, grow

_FIRST_WIDTH = 2
_MOST_PROVEN_AT_ONCE = 256
_PROMISING = 1.02  # Narrow rounds skip an opening whose estimate is more than this times the best one.
_CATCHING_UP = 0.004  # They drop an opening that trails the best total by this fraction / the width.
_CPU_SECONDS_OF_GRACE = 0.3  # Not by the clock, or a busy machine would get a worse tree.


class _Task(NamedTuple):
    problem: Problem
    limit: int
    proves: bool  # If the problem is a narrow search, a full one follows it.


class Campaign:
    def __init__(self, question: Question, budget: Budget, jobs: int, scheduler: str | None) -> None:
        self.question, self.budget, self.jobs, self.scheduler = question, budget, jobs, scheduler
        self.rules, self.max_guesses = question.rules, question.max_guesses or limits.MAX_GUESSES
        self.openings, self.heats = openings_for(question.rules, question.first_row, budget)
        # Steps are added up only as tasks end, so a task's share is the most that a search can overspend.
        counts_steps = question.method == "search" and budget.seconds_left == math.inf
        self.steps_a_task = limits.STRATEGY_STEPS // 4 if counts_steps else 2**62
        self._has_results = False

    @property
    def leader(self) -> Opening:
        return min(self.openings, key=lambda opening: opening.total)

    @property
    def total(self) -> int:
        return min(one.total for one in self._entrants)

    @property
    def bound(self) -> int:
        return min(one.bound for one in self._entrants)

    @property
    def _entrants(self) -> list[Opening | Branch]:
        return [*self.openings, *self.heats]

    def run(self, widths: Sequence[int]) -> Strategy | NoStrategy:
        try:
            self._improve(widths)
            self._prove()
        except WorkerError as error:
            error.partial = self._best_so_far() if self._has_results else None
            raise
        answer = self._best_so_far()
        if answer is None:
            self.budget.require(0)
        assert answer, "only a spent budget leaves neither a tree nor a proof"
        return answer

    def _best_so_far(self) -> Strategy | NoStrategy | None:
        if self.bound == NEVER:
            return NoStrategy(self.question)
        if self.total == NEVER:
            self._finish_in_haste()
        best = min(self._entrants, key=lambda one: one.total)
        if best.total == NEVER or best.tree is None:
            return None
        return Strategy(self.question, best.tree, best.total, self.bound)

    def _improve(self, widths: Sequence[int]) -> None:
        """Searches ever wider under the leading openings, until a round gains nothing."""
        racing = [one for one in self.openings if one.estimate <= _PROMISING * self.openings[0].estimate]
        for width in widths:
            before = self.total
            self._search_narrowly(racing, width)
            if self.total == before:
                return
            racing = [one for one in racing if one.total <= self.total * (1 + _CATCHING_UP / width)]

    def _prove(self) -> None:
        """Solves the best opening exactly, and then raises the bound of every other to its total."""
        # A quick tree for each rival shows which of its branches have the most room above their bounds.
        self._search_narrowly([one for one in self.openings if one.total == NEVER], _FIRST_WIDTH)
        while self.bound < (goal := self.total) and not self.budget.exhausted:
            rivals = (target for rival in self.openings for target in rival.limits_to_reach(goal))
            self._run_round(
                self.leader.limits_to_reach(goal) or list(rivals) or self._next_heats(goal), EVERY_GUESS
            )

    def _next_heats(self, goal: int) -> list[tuple[Branch, int]]:
        """Few at first, since the early ones often lower the goal. Then ever more, to keep workers busy."""
        waiting = [(heat, goal) for heat in self.heats if heat.bound < goal]
        return waiting[: 1 + len(self.heats) - len(waiting)]

    def _finish_in_haste(self) -> None:
        """Completes the most promising opening by a one-step method, for a search stopped very early."""
        opening, end_of_grace = self.openings[0], process_time() + _CPU_SECONDS_OF_GRACE

        def hasty(secrets: Secrets, played: Played) -> int:
            rating = empty_classes if process_time() < end_of_grace else None
            return choose(self.rules, rating, Budget(), secrets, played)

        for branch in opening.unsettled:
            if branch.tree is None:
                tree = grow(self.rules, branch.secrets, branch.played, hasty)
                if max(tree.lengths()) < self.max_guesses:
                    branch.offer(tree)

    def _search_narrowly(self, openings: list[Opening], width: int) -> None:
        self._run_round([(branch, branch.total) for one in openings for branch in one.unsettled], width)

    def _run_round(self, targets: list[tuple[Branch, int]], width: int) -> None:
        """Searches each branch for a tree that totals less than its limit."""
        if not targets or self.budget.exhausted:
            return
        tasks = [self._task(branch, limit, width) for branch, limit in targets]
        done, whole = 0, sum(len(branch.secrets) ** 2 for branch, _ in targets)
        self.budget.report(self._note(width), done, whole)
        if self.jobs != 1:  # Compile once, where the user is told of it, and not silently in every worker.
            Solver(Problem(self.rules, [0], ()), Budget())
        outcomes = run_jobs(_search, tasks, jobs=self.jobs, scheduler=self.scheduler, budget=self.budget)
        for (branch, _), (bound, tree, steps) in zip(targets, outcomes, strict=False):
            self._has_results = True
            if tree:
                branch.offer(tree)
            branch.bound = max(branch.bound, bound)
            done += len(branch.secrets) ** 2
            self.budget.report(self._note(width), done, whole)
            # Once the steps run out, later results are dropped, or the tree would depend on the workers.
            lasts = self.budget.spend(steps)
            if not lasts and self.budget.seconds_left == math.inf and not self.budget.cancelled:
                return

    def _task(self, branch: Branch, limit: int, width: int) -> _Task:
        """A small set of words is proven at once, since that is quicker than building its table again."""
        rules, secrets, terms = self.rules, branch.secrets, (self.max_guesses, width, self.steps_a_task)
        is_small = rules.words is not None and len(secrets) <= min(rules.reply_count, _MOST_PROVEN_AT_ONCE)
        problem = Problem(rules, secrets, branch.played, *terms, branch.openings)
        return _Task(problem, limit, proves=width == EVERY_GUESS or is_small)

    def _note(self, width: int) -> Message:
        total = self.total
        if total == NEVER:
            return msg("Building the tree")
        if width == EVERY_GUESS:
            return msg("Proving: the least total is from {floor} to {total}", floor=self.bound, total=total)
        return msg(
            "Best total so far: {total}. Guesses tried in each position: {width}", total=total, width=width
        )


def _search(task: _Task, budget: Budget) -> tuple[int, Node | None, int]:
    """A proven bound or 0, a tree if one beats the limit, and the steps taken."""
    (problem, limit, proves), tree = task, None
    try:
        solver = Solver(problem, budget)
        total, _ = solver.least_total(limit)
        if total < limit:
            tree, limit = solver.tree(), total
        if proves and problem.width != EVERY_GUESS:
            solver.widen()
            total, _ = solver.least_total(limit)
            tree = solver.tree() if total < limit else tree
        return total if proves else 0, tree, solver.steps
    except UnfinishedError as unfinished:
        return 0, tree, unfinished.steps
