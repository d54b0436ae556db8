"""Finds a good tree, and then proves it best or finds a better one, a branch at a time.

The work goes in rounds. All the tasks of a round are fixed before it starts, and each has a cache of its
own, so the result is the same however many workers share them.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.core.jobs import run_jobs
from fekr.core.messages import Message, msg
from fekr.mastermind.rules import Rules
from fekr.mastermind.strategies.compiled.workspace import EVERY_GUESS, NEVER
from fekr.mastermind.strategies.one_step import choose, empty_classes
from fekr.mastermind.strategies.openings import Branch, Opening
from fekr.mastermind.strategies.solver import Solver, UnfinishedError
from fekr.mastermind.strategies.tree import Node, Played, Secrets, grow

_FIRST_WIDTH = 2
_PROMISING = 1.02  # An opening's estimate, against the best estimate.
_CATCHING_UP = 0.004  # How far behind an opening may be after a search of width 1, and still draw level.
_CPU_SECONDS_OF_GRACE = 15  # Not by the clock, or a busy machine would get a worse tree.


class _Task(NamedTuple):
    rules: Rules
    opening: int
    secrets: Secrets
    max_guesses: int
    width: int
    limit: int
    steps: int


class _Outcome(NamedTuple):
    floor: int
    tree: Node | None
    steps: int


@dataclass
class Campaign:
    openings: list[Opening]
    max_guesses: int
    steps_a_task: int
    budget: Budget
    jobs: int
    scheduler: str | None

    @property
    def best(self) -> Opening:
        return min(self.openings, key=lambda opening: opening.total)

    @property
    def floor(self) -> int:
        """No tree totals less."""
        return min(opening.floor for opening in self.openings)

    def improve(self, widths: Sequence[int]) -> None:
        """Search ever wider under the openings that stay in the race, for as long as that gains anything."""
        racing = [one for one in self.openings if one.estimate <= _PROMISING * self.openings[0].estimate]
        for width in widths:
            before = self.best.total
            self._search_narrowly(racing, width)
            if self.best.total == before:
                return
            racing = [one for one in racing if one.total <= self.best.total * (1 + _CATCHING_UP / width)]

    def prove(self) -> None:
        """Settle the best opening, and raise the floor of every other to its total."""
        # A rival's own quick tree shows which of its branches have the most to give.
        self._search_narrowly([one for one in self.openings if one.total == NEVER], _FIRST_WIDTH)
        while self.floor < self.best.total and not self.budget.exhausted:
            goal = self.best.total
            limits = self.best.limits_to_reach(goal) or [
                limit for rival in self.openings for limit in rival.limits_to_reach(goal)
            ]
            self._run_round(limits, EVERY_GUESS)

    def finish_in_haste(self) -> None:
        """Complete the most promising opening by a one-step method, for a search stopped very early."""
        opening, end_of_grace = self.openings[0], process_time() + _CPU_SECONDS_OF_GRACE

        def hasty(secrets: Secrets, played: Played) -> int:
            rating = empty_classes if process_time() < end_of_grace else None
            return choose(opening.rules, rating, Budget(), secrets, played)

        for branch in opening.unsettled:
            if branch.tree is None:
                tree = grow(opening.rules, branch.secrets, (opening.guess,), hasty)
                if max(tree.lengths()) < self.max_guesses:
                    branch.offer(tree)

    def _search_narrowly(self, openings: list[Opening], width: int) -> None:
        self._run_round([(branch, branch.total) for one in openings for branch in one.unsettled], width)

    def _run_round(self, limits: list[tuple[Branch, int]], width: int) -> None:
        if not limits or self.budget.exhausted:
            return
        tasks = [
            _Task(
                self.best.rules, one.opening, one.secrets, self.max_guesses, width, limit, self.steps_a_task
            )
            for one, limit in limits
        ]
        done, whole = 0, sum(len(task.secrets) ** 2 for task in tasks)
        self.budget.report(self._note(width), done, whole)
        if self.jobs != 1:
            _compile_here(self.best.rules)
        outcomes = run_jobs(_search, tasks, jobs=self.jobs, scheduler=self.scheduler, budget=self.budget)
        for (branch, _), outcome in zip(limits, outcomes, strict=False):
            if outcome.tree:
                branch.offer(outcome.tree)
            if width == EVERY_GUESS:
                branch.floor = max(branch.floor, outcome.floor)
            done += len(branch.secrets) ** 2
            self.budget.report(self._note(width), done, whole)
            # What other workers did past the last step is dropped, or the tree would depend on their number.
            if not self.budget.spend(outcome.steps) and self._is_counting_steps:
                return

    @property
    def _is_counting_steps(self) -> bool:
        return self.budget.seconds_left == math.inf and not self.budget.cancelled

    def _note(self, width: int) -> Message:
        if self.best.total == NEVER:
            return msg("Building the tree")
        if width == EVERY_GUESS:
            return msg(
                "Proving: the least total is from {floor} to {total}", floor=self.floor, total=self.best.total
            )
        return msg(
            "Best total so far: {total}. Guesses tried in each position: {width}",
            total=self.best.total,
            width=width,
        )


def _search(task: _Task, budget: Budget) -> _Outcome:
    try:
        solver = Solver(
            task.rules,
            task.secrets,
            (task.opening,),
            budget,
            max_guesses=task.max_guesses,
            width=task.width,
            steps=task.steps,
        )
        total, _ = solver.best(task.limit)
        return _Outcome(total, solver.tree() if total < task.limit else None, solver.steps)
    except UnfinishedError as unfinished:
        return _Outcome(0, None, unfinished.steps)


def _compile_here(rules: Rules) -> None:
    """Once, where the user is told of it, rather than silently in every worker."""
    Solver(rules, [0], (), Budget())
