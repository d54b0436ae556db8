"""What is kept of a game's review, so that drills and statistics need not review it again."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import NamedTuple

from fekr.core.values import Json

VERSION = 2


class Mistake(NamedTuple):
    drill: str
    """The same for one position in any game."""
    move_number: int
    theme: str


@dataclass(frozen=True)
class Study:
    accuracy: float | None
    figures: Json
    mistakes: tuple[Mistake, ...]

    def write(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @classmethod
    def read(cls, text: str) -> "Study | None":
        """None for another version's, or a damaged one, which is simply made again."""
        with suppress(ValueError, KeyError, TypeError):
            if (stored := json.loads(text))["version"] == VERSION:
                mistakes = tuple(Mistake(*each) for each in stored["mistakes"])
                return cls(stored["accuracy"], stored["figures"], mistakes)
        return None


class Attempt(NamedTuple):
    """One answer to a drill."""

    time: float
    """In seconds since 1970."""
    is_right: bool
