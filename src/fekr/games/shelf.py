"""What every place that keeps games offers: a file on a computer, or a browser's storage."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from fekr.core.budget import Budget
from fekr.core.errors import FekrError, InputError
from fekr.core.messages import msg, paragraph, printable, quoted
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.games.game import Game
from fekr.games.record import write_record
from fekr.games.study import Attempt, Study

LATEST = "last"

_SHORTEST_ID_TO_DELETE = 4


class StoreError(FekrError):
    """Saved games cannot be read or written. Nothing was changed."""


class UnknownGameError(InputError):
    pass


@dataclass(frozen=True)
class Summary:
    """What lists and statistics need to know of a game, kept beside it so that they replay nothing."""

    id: str
    puzzle: str
    variant: str
    status: str
    move_count: int
    assisted: bool
    seconds: float
    par: float | None
    began: str
    imported: bool = False

    @classmethod
    def of(cls, game: Game) -> "Summary":
        return cls(
            id=game.id,
            puzzle=game.puzzle.name,
            variant=game.puzzle.variant(game.start),
            status=game.status.value,
            move_count=len(game.turns),
            assisted=game.assisted,
            seconds=game.seconds,
            par=game.puzzle.par(game.start) if game.status is Status.WON else None,
            began=game.began.isoformat(),
            imported=game.origin is not None,
        )

    def to_json(self) -> Json:
        return asdict(self)


class Shelf(ABC):
    """The saved games. Wherever an ID is asked for, a prefix of one will do, and so will `last`."""

    @abstractmethod
    def save(self, game: Game, events_saved: int = 0) -> bool:
        """Add the events after the first `events_saved`. False, with no change, if someone else added any."""

    @abstractmethod
    def summaries(self, *, limit: int | None = None) -> list[Summary]:
        """The most recently played first."""

    @abstractmethod
    def studies(self) -> dict[str, Study]:
        """By the game's ID. Saving a game drops its study."""

    @abstractmethod
    def keep_study(self, game: Game, study: Study) -> None:
        """Unless the game has been played on, or deleted, since it was loaded."""

    @abstractmethod
    def attempts(self) -> dict[str, list[Attempt]]:
        """By the drill's ID."""

    @abstractmethod
    def add_attempt(self, drill_id: str, attempt: Attempt) -> None: ...

    def load(self, game_id: str, budget: Budget | None = None) -> Game:
        return self._load(self._find(game_id), budget or Budget())

    def record(self, game_id: str, budget: Budget | None = None) -> str:
        return write_record(self.load(game_id, budget))

    def delete(self, game_id: str) -> str:
        """Returns the whole ID. A very short prefix is refused, so that a typo deletes nothing."""
        if len(game_id.strip()) < _SHORTEST_ID_TO_DELETE:
            raise UnknownGameError(
                msg("To delete a game, type more of its ID than {id}.", id=quoted(game_id))
            )
        self._remove(full_id := self._find(game_id))
        return full_id

    @abstractmethod
    def _ids_starting(self, prefix: str) -> Sequence[str]:
        """Two of them are enough."""

    @abstractmethod
    def _load(self, full_id: str, budget: Budget) -> Game: ...

    @abstractmethod
    def _remove(self, full_id: str) -> None: ...

    def _find(self, game_id: str) -> str:
        prefix = game_id.strip().lower()
        if prefix == LATEST:
            found: Sequence[str] = [game.id for game in self.summaries(limit=1)]
        else:
            found = self._ids_starting(prefix) if prefix.isascii() and prefix.isalnum() else []
        if not found:
            raise no_such_game(game_id)
        if len(found) > 1:
            raise UnknownGameError(
                msg("Several games have an ID that starts {id}. Type more of it.", id=quoted(game_id))
            )
        return found[0]


def no_such_game(game_id: str) -> UnknownGameError:
    return UnknownGameError(msg("There is no saved game {id}.", id=quoted(game_id)))


def unreadable(game_id: str, error: Exception) -> StoreError:
    """For a game that was fetched whole, and cannot be replayed."""
    problem = msg(
        "Game {id} cannot be opened by this version of Fekr. It may be from a newer one. "
        "The other saved games are not affected.",
        id=printable(game_id),
    )
    return StoreError(paragraph([problem, error.message]) if isinstance(error, FekrError) else problem)
