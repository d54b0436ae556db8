"""A game that was played somewhere else."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Origin:
    form: str
    """What it was read from, such as `avf` or `clues`."""
    player: str = ""
    clicks: int | None = None
    """With those that changed nothing, and so are no moves."""


class TimedMove(NamedTuple):
    text: str
    """As `Puzzle.write_move` writes it."""
    seconds: float = 0.0
    """Since the game began."""


class Played(NamedTuple):
    """Its moves are all legal, one after another from `start`."""

    origin: Origin
    start: Any
    moves: Sequence[TimedMove]
    began: datetime | None = None
