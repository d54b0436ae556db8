"""Mastermind done the slow and obvious way, sharing no code with the package."""

import json
from collections import defaultdict
from functools import cache
from itertools import permutations, product
from pathlib import Path

CASES = json.loads((Path(__file__).parent / "data" / "cases.json").read_text())


def rules_of(case):
    return {name: case[name] for name in ("pegs", "colors", "repeats")}


def codes(pegs=4, colors=6, repeats=True):
    return list(product(range(colors), repeat=pegs) if repeats else permutations(range(colors), pegs))


def score(secret, guess):
    """As at the table: set the exact matches aside, then pair off the rest."""
    unmatched = [ours for ours, theirs in zip(secret, guess, strict=True) if ours != theirs]
    black, white = len(secret) - len(unmatched), 0
    for ours, theirs in zip(secret, guess, strict=True):
        if ours != theirs and theirs in unmatched:
            unmatched.remove(theirs)
            white += 1
    return black, white


def fitting(candidates, clues):
    return [code for code in candidates if all(score(code, guess) == reply for guess, reply in clues)]


class Exhaustive:
    """Tries every guess in every position, with no bound and no symmetry."""

    def __init__(self, guesses):
        self.guesses = guesses
        self.score = cache(score)
        self.cost = cache(self._cost)

    def classes(self, secrets, guess):
        classes = defaultdict(list)
        for secret in secrets:
            if secret != guess:
                classes[self.score(secret, guess)].append(secret)
        return frozenset(map(tuple, classes.values()))

    def cost_with(self, secrets, guess):
        return len(secrets) + sum(map(self.cost, self.classes(secrets, guess)))

    def _cost(self, secrets):
        if len(secrets) == 1:
            return 1
        splits = {self.classes(secrets, guess) for guess in self.guesses}
        return len(secrets) + min(sum(map(self.cost, split)) for split in splits if secrets not in split)
