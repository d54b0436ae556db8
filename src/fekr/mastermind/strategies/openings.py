"""The first guesses, and what is known so far of each branch under them.

An opening is a first guess whose branches are searched one by one. A word list has too many first guesses for
that, so all but the most promising are put into heats: batches of first guesses that one task searches whole.
"""

from dataclasses import dataclass

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.guessing.estimate import class_totals
from fekr.mastermind.replies import AnyReply
from fekr.mastermind.rules import Rules, all_codes
from fekr.mastermind.strategies.compiled.bounds import size_estimates
from fekr.mastermind.strategies.compiled.workspace import Numbers
from fekr.mastermind.strategies.scorers import Sizes
from fekr.mastermind.strategies.tree import Node, Played, Secrets, classes_after, code_texts, scorer_for

_LEADING_WORDS = 8
_WORDS_A_HEAT = 32
_ESTIMATE_UNIT = 1000


@dataclass
class Branch:
    """The secrets that give one reply to an opening. Their least total lies between `bound` and `total`.

    A heat is a branch too: all the secrets with nothing played, and only some `openings` to choose from.
    """

    played: Played
    secrets: Secrets
    bound: int
    total: int = NEVER
    tree: Node | None = None
    openings: tuple[int, ...] | None = None

    def offer(self, tree: Node) -> None:
        if (total := tree.total()) < self.total:
            self.tree, self.total = tree, total


@dataclass
class Opening:
    rules: Rules
    guess: int
    branches: dict[AnyReply, Branch]
    estimate: int

    @property
    def bound(self) -> int:
        return min(NEVER, self.rules.code_count + sum(branch.bound for branch in self.branches.values()))

    @property
    def total(self) -> int:
        return min(NEVER, self.rules.code_count + sum(branch.total for branch in self.branches.values()))

    @property
    def unsettled(self) -> list[Branch]:
        """Largest first, so that no worker starts a long task when the others are nearly done."""
        branches = (branch for branch in self.branches.values() if branch.bound < branch.total)
        return sorted(branches, key=lambda branch: -len(branch.secrets))

    @property
    def tree(self) -> Node:
        replies = {reply: branch.tree for reply, branch in self.branches.items() if branch.tree}
        return Node(code_texts(self.rules)[self.guess], self.guess < self.rules.code_count, replies)

    def limits_to_reach(self, goal: int) -> list[tuple[Branch, int]]:
        """A limit for each branch, in proportion to its room, that would lift the opening's bound to a goal.

        A branch's room is the distance from its bound to the total of its best tree.

        Example: two branches lie in 10..12 and in 20..26, and the goal is 4 above the opening's bound. That
        is half of their room, so their limits are 11 and 23.
        """
        gap = goal - self.bound
        room = sum(branch.total - branch.bound for branch in self.unsettled)
        return [
            (branch, branch.bound + 1 + (gap * (branch.total - branch.bound) - 1) // room)
            for branch in self.unsettled
            if gap > 0
        ]


def openings_for(rules: Rules, first: int | None, budget: Budget) -> tuple[list[Opening], list[Branch]]:
    """The openings, the most promising first, and the heats.

    Without a word list, symmetry leaves only a few first guesses, so there are no heats.
    """
    everything, win = list(range(rules.code_count)), rules.win.number
    bounds, estimates = size_bounds(len(everything), win), size_estimates(len(everything), win)

    def opening(guess: int) -> Opening:
        classes = classes_after(rules, everything, guess)
        branches = {reply: Branch((guess,), part, bounds.item(len(part))) for reply, part in classes.items()}
        return Opening(rules, guess, branches, sum(estimates.item(len(part)) for part in classes.values()))

    if first is not None:
        return [opening(first)], []
    if rules.renames_colors:
        return sorted(map(opening, _distinct_openings(rules)), key=lambda one: one.estimate), []
    ranked, floors = _ranked_words(rules, bounds, budget)
    heats = [
        Branch((), everything, int(floors[heat].min()), openings=tuple(heat.tolist()))
        for heat in np.split(ranked, range(_LEADING_WORDS, len(ranked), _WORDS_A_HEAT))[1:]
    ]
    return [opening(guess) for guess in ranked[:_LEADING_WORDS].tolist()], heats


def _ranked_words(rules: Rules, bounds: Numbers, budget: Budget) -> tuple[Numbers, Numbers]:
    """The guesses in order of their estimates, and each guess's bound. Out of time, in their own order."""
    estimates = np.rint(_ESTIMATE_UNIT * class_totals(rules, np.arange(len(bounds)))).astype(np.int64)

    def rate(sizes: Sizes) -> Sizes:
        return np.array([bounds.take(sizes).sum(axis=0), estimates.take(sizes).sum(axis=0)])

    try:
        floors, likely = scorer_for(rules).ratings(rate, np.arange(rules.code_count), None, budget)
    except OutOfBudgetError:
        return np.arange(rules.guess_count), np.full(rules.guess_count, bounds[-1])
    may_win = np.arange(rules.guess_count) < rules.code_count  # The win was rated as a class of one.
    return np.argsort(likely - may_win * estimates[1], kind="stable"), rules.code_count + floors - may_win


def _distinct_openings(rules: Rules) -> list[int]:
    """Before any clue, two guesses are symmetric if their colours repeat equally often.

    That is true of marks by peg too. Reordering the pegs changes the marks, but not which secrets share them.
    """
    codes = all_codes(rules)
    repeats = np.sort((codes[:, :, None] == codes[:, None, :]).sum(axis=2, dtype=np.uint8))
    return sorted(np.unique(repeats, axis=0, return_index=True)[1].tolist())
