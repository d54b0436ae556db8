"""Small positions, with their true totals from a search that prunes nothing."""

import random
from functools import cache
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.mastermind.guessing.bounds import NEVER
from fekr.mastermind.options import make_rules
from fekr.mastermind.strategies.solver import Problem, Solver
from tests.mastermind import plain

UNLIMITED = 99


class Game:
    """Secrets and guesses are numbered in lexicographic order."""

    def __init__(self, pegs, colors, repeats):
        self.options = {"pegs": pegs, "colors": colors, "repeats": repeats}
        self.codes = plain.codes(**self.options)
        self.everything = tuple(range(len(self.codes)))
        self.replies = [[plain.score(secret, guess) for secret in self.codes] for guess in self.codes]
        self._total = cache(self._total)

    def classes(self, secrets, guess):
        classes = {}
        for secret in secrets:
            if secret != guess:
                classes.setdefault(self.replies[guess][secret], []).append(secret)
        return frozenset(map(tuple, classes.values()))

    def total(self, secrets, left=UNLIMITED):
        return self._total(secrets, min(left, len(secrets)))

    def total_after(self, secrets, guess, left=UNLIMITED):
        return self._total_of(secrets, self.classes(secrets, guess), left)

    def _total_of(self, secrets, classes, left):
        return min(NEVER, len(secrets) + sum(self.total(part, left - 1) for part in classes))

    def _total(self, secrets, left):
        if left <= 1:
            return 1 if len(secrets) == left else NEVER
        splits = {self.classes(secrets, guess) for guess in self.everything}
        return min(self._total_of(secrets, classes, left) for classes in splits if secrets not in classes)


game = cache(Game)


class Position(NamedTuple):
    game: Game
    played: tuple
    secrets: tuple

    def solver(self, left=UNLIMITED, **options):
        rules, most = make_rules(**self.game.options), len(self.played) + left
        return Solver(Problem(rules, list(self.secrets), self.played, most, **options), Budget())

    @property
    def rows(self):
        """The secrets as the kernels number them."""
        return np.arange(len(self.secrets))

    def total(self, left=UNLIMITED):
        return self.game.total(self.secrets, left)

    def total_after(self, guess, left=UNLIMITED):
        return self.game.total_after(self.secrets, guess, left)

    def useful_guesses(self):
        return [
            one for one in self.game.everything if self.secrets not in self.game.classes(self.secrets, one)
        ]


def _positions(rules, count, most_secrets):
    """Random guesses, truly answered, until few secrets are left."""
    chosen, chance, found = game(*rules), random.Random(str(rules)), []
    while len(found) < count:
        secret, played, secrets = chance.choice(chosen.everything), (), chosen.everything
        while len(secrets) > most_secrets:
            guess = chance.choice(chosen.everything)
            replies = chosen.replies[guess]
            played, secrets = (
                (*played, guess),
                tuple(one for one in secrets if replies[one] == replies[secret]),
            )
        if len(secrets) > 2:
            found.append(Position(chosen, played, secrets))
    return found


@cache
def positions():
    """Seven pegs have so many replies that the search needs two masks."""
    small = [
        (2, 6, True),
        (3, 4, True),
        (3, 5, True),
        (4, 3, True),
        (3, 5, False),
        (3, 6, False),
        (7, 2, True),
    ]
    tiny = [game(*rules) for rules in [(1, 5, True), (2, 4, True), (3, 3, True), (4, 2, True), (3, 4, False)]]
    starts = [Position(one, (), one.everything) for one in tiny]
    return starts + [position for rules in small for position in _positions(rules, 8, 18)]
