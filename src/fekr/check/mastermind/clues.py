"""Scores every secret against every clue."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import TooHardError
from fekr.check.mastermind.codes import Game
from fekr.core.errors import check_limit
from fekr.core.messages import msg

MAX_CLUES = 1_000
MAX_SCORES = 200_000_000


class Clues:
    def __init__(self, game: Game, texts: Sequence[str]) -> None:
        check_limit(len(texts), MAX_CLUES, msg("clues"))
        self.game, self.clues = game, [game.clue(text) for text in texts]
        if len(texts) * game.count > MAX_SCORES:
            raise TooHardError
        self.broken = np.zeros((len(texts), game.count), bool)
        """For each clue, the codes that it rules out."""
        for row, (guess, reply) in zip(self.broken, self.clues, strict=True):
            row[:] = game.replies(guess, game.codes) != game.scoring.number(reply)
        self.fitting = np.logical_not(self.broken.any(axis=0))
        self.secrets = game.codes[:, self.fitting]

    @property
    def remaining(self) -> int:
        return int(self.secrets.shape[1])

    def first_against(self, code: str) -> int | None:
        """The number of the first clue that rules a code out."""
        fits = [self.game.reply(guess, code) == reply for guess, reply in self.clues]
        return None if all(fits) else fits.index(False) + 1

    def exclude(self, numbers: Sequence[int], codes: NDArray[np.bool_]) -> bool:
        """Whether the numbered clues rule out all these codes, and each is the only one against some code."""
        if len(set(numbers)) < len(numbers) or not all(1 <= number <= len(self.clues) for number in numbers):
            return False
        rows = [self.broken[number - 1] for number in numbers]
        against = sum(rows, np.zeros(self.game.count, np.int16))
        narrowly = codes & (against == 1)
        return bool(against[codes].all()) and all((row & narrowly).any() for row in rows)
