"""Mastermind's rules, read from an answer's question and worked out afresh."""

import math
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fekr.check.fields import get, get_list, get_or, malformed
from fekr.check.mastermind.replies import SCORINGS, Codes, Numbers, heeding
from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.values import Json
from fekr.reading.english import BUNDLED, english_words

MAX_CODES = 4_000_000
MAX_PEGS = 21
MAX_COLORS = 36
MAX_WORDS = 200_000
RULES = ("pegs", "repeats", "symbols", "colors", "replies", "hard", "words", "guesses")
"""The keys of a question that a `Game` reads."""


class Clue(NamedTuple):
    guess: str
    reply: str


class Words(NamedTuple):
    secrets: list[str]
    legal: set[str]


class Game:
    def __init__(self, question: Json) -> None:
        self.pegs = get(question, "pegs", int)
        self.repeats = get(question, "repeats", bool)
        self.symbols = get(question, "symbols", str)
        self.colors = get(question, "colors", int)
        if not len(set(self.symbols)) == len(self.symbols) == self.colors or not self.symbols.isprintable():
            raise malformed("symbols")
        self.color_of = {symbol: color for color, symbol in enumerate(self.symbols)}
        check_limit(self.pegs, MAX_PEGS, msg("pegs in a code"))
        self.words = self._words_in(question) if question.keys() & {"words", "guesses"} else None
        if not self.words:
            check_limit(self.colors, MAX_COLORS, msg("colours"))
        if self.pegs < 1 or not self.count:
            raise malformed("pegs")
        check_limit(self.count, MAX_CODES, msg("possible codes"))
        replies, self.hard = get_or(question, "replies", "pegs"), get_or(question, "hard", False)
        if replies not in SCORINGS or (self.hard and replies != "by-peg"):
            raise malformed("replies")
        self.scoring = SCORINGS[replies](self.pegs)

    def _words_in(self, question: Json) -> Words:
        name = question.get("words")
        secrets, others = english_words(name) if name in BUNDLED else (get_list(question, "words", str), [])
        others += get_list(question, "guesses", str) if "guesses" in question else []
        check_limit(len(secrets) + len(others), MAX_WORDS, msg("words"))
        legal = {*secrets, *others}
        are_spelled = set(map(len, legal)) == {self.pegs} and set("".join(legal)) <= self.color_of.keys()
        may_be_secrets = {word for word in secrets if self.repeats or len(set(word)) == self.pegs}
        if not are_spelled or not 0 < len(may_be_secrets) == len(secrets):
            raise malformed("words")
        return Words(sorted(secrets), legal)

    @property
    def count(self) -> int:
        """How many secrets there are."""
        if self.words:
            return len(self.words.secrets)
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    @cached_property
    def codes(self) -> Codes:
        """Every secret, in order."""
        if self.words:
            return self.columns(self.words.secrets)
        if self.repeats:
            return np.indices([self.colors] * self.pegs, np.uint8).reshape(self.pegs, -1)
        pegs = chain.from_iterable(permutations(range(self.colors), self.pegs))
        return np.fromiter(pegs, np.uint8).reshape(-1, self.pegs).T.copy()

    @cached_property
    def guesses(self) -> Codes:
        """Every code that may be guessed, in order: the secrets, and then a list's other words."""
        others = self.words.legal.difference(self.words.secrets) if self.words else ()
        return np.hstack([self.codes, self.columns(sorted(others))]) if others else self.codes

    @cached_property
    def win(self) -> str:
        code = self.symbols[0] * self.pegs
        return self.reply(code, code)

    def is_code(self, text: str) -> bool:
        """A word may be a code, and so a guess, without being a secret."""
        if self.words:
            return text in self.words.legal
        has_its_pegs = len(text) == self.pegs and set(text) <= set(self.symbols)
        return has_its_pegs and (self.repeats or len(set(text)) == self.pegs)

    def allows(self, guess: str, clues: Iterable[Clue]) -> bool:
        """Whether a guess may be played after these clues."""
        return self.is_code(guess) and (not self.hard or bool(self.allowed(self.columns([guess]), clues)[0]))

    def allowed(self, guesses: Codes, clues: Iterable[Clue]) -> NDArray[np.bool_]:
        """Which of these codes may be played after the clues. A code that fits them always may."""
        allowed = np.ones(guesses.shape[1], bool)
        for earlier, marks in clues if self.hard else ():
            allowed &= heeding(guesses, self.columns([earlier])[:, 0], marks)
        return allowed

    def text(self, code: Codes) -> str:
        return "".join(self.symbols[color] for color in code.tolist())

    def columns(self, codes: Iterable[str]) -> Codes:
        colors = np.fromiter(map(self.color_of.get, "".join(codes)), np.min_scalar_type(self.colors))
        return colors.reshape(-1, self.pegs).T.copy()

    def replies(self, guess: str, secrets: Codes) -> Numbers:
        return self.scoring.numbers(self.columns([guess]), secrets)

    def reply(self, guess: str, secret: str) -> str:
        return self.scoring.text(int(self.replies(guess, self.columns([secret]))[0]))

    def split(self, guess: str, secrets: Codes) -> dict[str, int]:
        """How many of the secrets give each reply."""
        numbers, sizes = np.unique(self.replies(guess, secrets), return_counts=True)
        return dict(zip(map(self.scoring.text, numbers.tolist()), sizes.tolist(), strict=True))

    def clue(self, text: str) -> Clue:
        """From `GUESS=REPLY`."""
        guess, _, reply = text.rpartition("=")
        if not self.is_code(guess) or (number := self.scoring.number(reply)) is None:
            raise malformed("clues")
        return Clue(guess, self.scoring.text(number))
