"""The first guesses, and what is known so far of each branch under them."""

from dataclasses import dataclass

import numpy as np

from fekr.mastermind.rules import Reply, Rules, all_codes
from fekr.mastermind.scoring import numbered_replies
from fekr.mastermind.strategies.compiled.bounds import estimates, floors
from fekr.mastermind.strategies.compiled.workspace import NEVER
from fekr.mastermind.strategies.tree import Node, Secrets, classes_after, code_texts


@dataclass
class Branch:
    """The secrets that give one reply to an opening. Their least total is from `floor` to `total`."""

    opening: int
    secrets: Secrets
    floor: int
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
    def floor(self) -> int:
        return min(NEVER, self.rules.code_count + sum(branch.floor for branch in self.branches.values()))

    @property
    def total(self) -> int:
        return min(NEVER, self.rules.code_count + sum(branch.total for branch in self.branches.values()))

    @property
    def unsettled(self) -> list[Branch]:
        """Largest first, so that no worker starts a long task when the others are nearly done."""
        branches = (branch for branch in self.branches.values() if branch.floor < branch.total)
        return sorted(branches, key=lambda branch: -len(branch.secrets))

    def tree(self) -> Node | None:
        replies = {reply: branch.tree for reply, branch in self.branches.items() if branch.tree}
        return Node(code_texts(self.rules)[self.guess], True, replies) if self.total < NEVER else None

    def limits_to_reach(self, goal: int) -> list[tuple[Branch, int]]:
        """Floors that would add up to a goal, each the same part of the way to its branch's known total."""
        gap = goal - self.floor
        room = sum(branch.total - branch.floor for branch in self.unsettled)
        return [
            (branch, branch.floor + 1 + (gap * (branch.total - branch.floor) - 1) // room)
            for branch in self.unsettled
            if gap > 0
        ]


def openings_for(rules: Rules, first: int | None) -> list[Opening]:
    """One first guess of each kind, the most promising first."""
    everything, win = list(range(rules.code_count)), len(numbered_replies(rules.pegs)) - 1
    floor_of, estimate_of = floors(len(everything), win).tolist(), estimates(len(everything), win)
    openings = []
    for guess in _first_of_each_kind(rules) if first is None else [first]:
        classes = classes_after(rules, everything, guess)
        branches = {reply: Branch(guess, part, floor_of[len(part)]) for reply, part in classes.items()}
        estimate = int(np.sum([estimate_of[len(part)] for part in classes.values()]))
        openings.append(Opening(rules, guess, branches, estimate))
    return sorted(openings, key=lambda opening: opening.estimate)


def _first_of_each_kind(rules: Rules) -> list[int]:
    """Before any clue, all that matters in a guess is how often its colours repeat."""
    codes = all_codes(rules)
    repeats = np.sort((codes[:, :, None] == codes[:, None, :]).sum(axis=2, dtype=np.uint8))
    return sorted(np.unique(repeats, axis=0, return_index=True)[1].tolist())
