"""Mastermind's relatives, played on strings in the plainest way, to test the engine against."""

import random
from collections import defaultdict
from functools import cache
from itertools import product


def marks(secret, guess):
    left = [hidden for hidden, letter in zip(secret, guess, strict=True) if hidden != letter]
    found = ""
    for hidden, letter in zip(secret, guess, strict=True):
        if hidden == letter:
            found += "G"
        elif letter in left:
            left.remove(letter)
            found += "Y"
        else:
            found += "."
    return found


def reply(kind, secret, guess):
    found = marks(secret, guess)
    return {
        "by-peg": found,
        "black": f"{found.count('G')}",
        "pegs": f"{found.count('G')},{found.count('Y')}",
    }[kind]


def keeps(guess, earlier, found):
    """Hard mode."""
    shown = [letter for letter, mark in zip(earlier, found, strict=True) if mark != "."]
    in_place = all(guess[peg] == earlier[peg] for peg, mark in enumerate(found) if mark == "G")
    return in_place and all(guess.count(letter) >= shown.count(letter) for letter in shown)


class Game:
    def __init__(self, secrets, guesses=(), replies="by-peg", hard=False, **options):
        self.secrets, self.guesses = tuple(sorted(secrets)), tuple(sorted({*secrets, *guesses}))
        self.replies, self.hard = replies, hard
        self.options = {"replies": replies, "hard": hard} | (
            options or {"words": secrets, "guesses": guesses}
        )
        self.total = cache(self._total)

    def after(self, clues):
        """The secrets left, and the legal guesses."""
        state = self.secrets, self.guesses
        for guess, given in clues:
            state = self.parts(*state, guess)[given]
        return state

    def total_with(self, secrets, legal, guess):
        """Where a guess tells nothing, it is followed by the best that does."""
        parts = self.parts(secrets, legal, guess).values()
        return len(secrets) + sum(self.total(*part) for part in parts if part[0] != (guess,))

    def _total(self, secrets, legal):
        if len(secrets) == 1:
            return 1
        telling = (guess for guess in legal if len(self.parts(secrets, (), guess)) > 1)
        return min(self.total_with(secrets, legal, guess) for guess in telling)

    def parts(self, secrets, legal, guess):
        parts = defaultdict(tuple)
        for secret in secrets:
            parts[reply(self.replies, secret, guess)] += (secret,)
        return {
            given: (part, tuple(each for each in legal if keeps(each, guess, given)) if self.hard else legal)
            for given, part in parts.items()
        }


def every_code(pegs, symbols, **rules):
    codes = ["".join(code) for code in product(symbols, repeat=pegs)]
    return Game(codes, pegs=pegs, symbols=symbols, **rules)


def word_game(seed, length=4, letters="abcdef", secrets=12, others=10, **rules):
    """Most secrets are a letter or two from one word, which is where other guesses and hard mode matter."""
    chance = random.Random(seed)
    stem, words = chance.choices(letters, k=length), {}
    while len(words) < secrets + others:
        changed = chance.sample(range(length), chance.choice([1, 1, 2]) if len(words) < secrets else length)
        words["".join(chance.choice(letters) if peg in changed else stem[peg] for peg in range(length))] = (
            None
        )
    return Game(list(words)[:secrets], list(words)[secrets:], **rules)


ONE_OF_EACH = {
    "black": every_code(3, "abc", replies="black"),
    "by-peg": every_code(3, "abc"),
    "hard": every_code(3, "abc", hard=True),
    "words": word_game(1, replies="pegs"),
    "black words": word_game(2, replies="black"),
    "hard words": word_game(3, hard=True),
}
