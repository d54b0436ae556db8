"""The positions that can follow some clues, and the moves between them."""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fekr.check.effort import TooHardError, batches
from fekr.check.mastermind.clues import Clues
from fekr.check.mastermind.codes import Clue
from fekr.check.mastermind.replies import Numbers
from fekr.check.mastermind.splits import reply_table
from fekr.core.budget import Budget

MAX_SECRETS = 5_040
MAX_GUESSES = 1_000_000
MAX_TABLE_BYTES = 100_000_000


class Position(NamedTuple):
    secrets: tuple[int, ...]
    left: int  # The guesses still allowed.
    played: tuple[int, ...]  # Since the start.


class Positions:
    """Secrets are numbered among those that fit the clues, and guesses among those that are legal then."""

    def __init__(self, clues: Clues, budget: Budget) -> None:
        if clues.remaining > MAX_SECRETS:
            raise TooHardError
        self.game, self._clues, self._budget = clues.game, clues, budget
        legal = np.flatnonzero(self.game.allowed(self.game.guesses, clues.clues))
        self.guesses = self.game.guesses.take(legal, axis=1)
        self.as_guess: list[int] = legal.searchsorted(np.flatnonzero(clues.fitting)).tolist()
        self.win = self.game.scoring.number(self.game.win)
        self.replies_to = lru_cache(2048)(self._replies_to)
        self._allowed_after = lru_cache(64)(self._allowed_by)

    def start(self, max_guesses: int | None) -> Position:
        count = self._clues.remaining
        return Position(tuple(range(count)), count + 1 if max_guesses is None else max_guesses, ())

    def after(self, position: Position, guess: int) -> list[Position]:
        """One for each reply but the win, smallest first.

        A guess that tells anything removes a secret, so for n secrets, n guesses are as good as any more.
        """
        classes, replies = defaultdict(list), self.replies_to(guess)
        for secret in position.secrets:
            if replies[secret] != self.win:
                classes[replies[secret]].append(secret)
        left, played = position.left - 1, (*position.played, guess)
        by_size = sorted(classes.values(), key=len)
        return [Position(tuple(secrets), min(left, len(secrets)), played) for secrets in by_size]

    def legal(self, position: Position) -> NDArray[np.bool_]:
        """For each guess, whether hard mode allows it. Any one secret tells what the replies were."""
        legal = np.ones(self.guesses.shape[1], bool)
        for guess in position.played if self.game.hard else ():
            legal &= self._allowed_after(guess, self.replies_to(guess)[position.secrets[0]])
        return legal

    def key(self, position: Position) -> tuple[tuple[int, ...], int, bytes]:
        """All that a position's total depends on."""
        legal = np.packbits(self.legal(position)).tobytes() if self.game.hard else b""
        return position.secrets, position.left, legal

    def history(self, position: Position) -> list[str]:
        """Every guess of the game so far."""
        return [clue.guess for clue in self._clues.clues] + [self.text(guess) for guess in position.played]

    def text(self, guess: int) -> str:
        return self.game.text(self.guesses[:, guess])

    def number(self, guess: str) -> int:
        return int(np.flatnonzero((self.guesses == self.game.columns([guess])).all(axis=0))[0])

    @cached_property
    def table(self) -> Numbers:
        """Every reply: a row a secret, and a column a guess."""
        secrets, guesses = self._clues.secrets, self.guesses
        if guesses.shape[1] > MAX_GUESSES or self.replies_to(0).nbytes * guesses.shape[1] > MAX_TABLE_BYTES:
            raise TooHardError
        some = batches(guesses.shape[1], secrets.shape[1], self._budget)
        return np.hstack([reply_table(self.game, guesses[:, batch], secrets).T.copy() for batch in some])

    def _replies_to(self, guess: int) -> memoryview:
        """By secret. Unlike an array, a view gives plain integers, and quickly."""
        return self.game.scoring.numbers(self.guesses[:, [guess]], self._clues.secrets).data

    def _allowed_by(self, guess: int, reply: int) -> NDArray[np.bool_]:
        return self.game.allowed(self.guesses, [Clue(self.text(guess), self.game.scoring.text(reply))])
