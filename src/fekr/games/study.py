"""What is kept of a game's review, so that drills and statistics need not review it again."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from fekr.core.values import Json

VERSION = 1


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

    def to_json(self) -> Json:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: Json) -> "Study | None":
        """None for another version's, which is simply made again."""
        if stored.get("version") != VERSION:
            return None
        return cls(
            stored["accuracy"], stored["figures"], tuple(Mistake(*each) for each in stored["mistakes"])
        )


class Attempt(NamedTuple):
    """One answer to a drill."""

    time: float
    """In seconds since 1970."""
    is_right: bool
