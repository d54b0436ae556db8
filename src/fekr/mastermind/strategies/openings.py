"""The first guesses, and what is known so far of each branch under them."""

from dataclasses import dataclass

import numpy as np

from fekr.mastermind.guessing.bounds import NEVER, size_bounds
from fekr.mastermind.replies import Reply
from fekr.mastermind.rules import Rules, all_codes
from fekr.mastermind.strategies.compiled.bounds import size_estimates
from fekr.mastermind.strategies.tree import Node, Played, Secrets, classes_after, code_texts


@dataclass
class Branch:
    """The secrets that give one reply to an opening. Their least total lies between `bound` and `total`."""

    played: Played
    secrets: Secrets
    bound: int
    total: int = NEVER
    tree: Node | None = None

    def offer(self, tree: Node) -> None:
        if (total := tree.total()) < self.total:
            self.tree, self.total = tree, total


@dataclass
class Opening:
    rules: Rules
    guess: int
    branches: dict[Reply, Branch]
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

    def tree(self) -> Node:
        replies = {reply: branch.tree for reply, branch in self.branches.items() if branch.tree}
        return Node(code_texts(self.rules)[self.guess], True, replies)

    def limits_to_reach(self, goal: int) -> list[tuple[Branch, int]]:
        """A limit for each branch, in proportion to its room, that would lift the opening's bound to a goal.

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


def openings_for(rules: Rules, first: int | None) -> list[Opening]:
    """One first guess of each kind, the most promising first."""
    everything, win = list(range(rules.code_count)), rules.win.number
    bounds, estimates = size_bounds(len(everything), win).tolist(), size_estimates(len(everything), win)
    openings = []
    for guess in _distinct_openings(rules) if first is None else [first]:
        classes = classes_after(rules, everything, guess)
        branches = {reply: Branch((guess,), part, bounds[len(part)]) for reply, part in classes.items()}
        estimate = sum(int(estimates[len(part)]) for part in classes.values())
        openings.append(Opening(rules, guess, branches, estimate))
    return sorted(openings, key=lambda opening: opening.estimate)


def _distinct_openings(rules: Rules) -> list[int]:
    """Before any clue, two guesses are symmetric if their colours repeat equally often."""
    codes = all_codes(rules)
    repeats = np.sort((codes[:, :, None] == codes[:, None, :]).sum(axis=2, dtype=np.uint8))
    return sorted(np.unique(repeats, axis=0, return_index=True)[1].tolist())
