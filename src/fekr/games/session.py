"""A game being played now: it keeps the clock, and saves each move before anyone sees it."""

from contextlib import suppress
from time import monotonic

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError
from fekr.core.messages import Message, msg
from fekr.core.notices import notify, warn
from fekr.core.puzzle import Status
from fekr.core.values import Answer, Json
from fekr.games.game import Action, Event, Game
from fekr.games.shelf import Shelf, StoreError


class GameMovedOnError(IllegalMoveError):
    """The game was played on somewhere else. The session has caught up with it."""

    def __init__(self) -> None:
        super().__init__(
            msg("This game has changed somewhere else, so that was not done. Here is the game as it is now.")
        )


class Session:
    """With no store, nothing is saved. One thread at a time may use a session."""

    _events_saved: int

    def __init__(self, game: Game, store: Shelf | None) -> None:
        self._store = store
        self.not_saved: Message | None = None
        """Why the game is not being saved, for as long as the store fails."""
        self._take(game, events_saved=0)

    @classmethod
    def resume(cls, store: Shelf, game_id: str, budget: Budget | None = None) -> "Session":
        game = store.load(game_id, budget)
        session = cls(game, store)
        session._events_saved = len(game.log)
        return session

    @property
    def seconds(self) -> float:
        """Playing time so far. Time between sessions does not count."""
        return max(round(monotonic() - self._clock_zero, 1), self.game.seconds)

    def set_clock(self, seconds: float) -> None:
        """Set the playing time, though never to before the latest event."""
        self._clock_zero = monotonic() - max(seconds, self.game.seconds)

    @property
    def is_saved(self) -> bool:
        return 0 < self._events_saved == len(self.game.log)

    def move(self, text: str, budget: Budget | None = None) -> None:
        self._do(Action.MOVE, text, budget)

    def undo(self) -> None:
        self._take_back(Action.UNDO)

    def redo(self) -> None:
        self._do(Action.REDO)

    def restart(self) -> None:
        self._take_back(Action.RESTART)

    def hint(self, budget: Budget) -> Answer:
        puzzle = self.game.puzzle
        self.game.require_playing()
        hint = puzzle.hint(puzzle.view(self.game.state), budget)
        self.note_help(Action.HINT)
        return hint

    def solve(self, budget: Budget) -> Answer:
        puzzle = self.game.puzzle
        self.game.require_playing()
        solution = puzzle.solve(puzzle.view(self.game.state), budget)
        self.note_help(Action.SOLVE)
        return solution

    def note_help(self, action: Action) -> None:
        """Log a hint or a solution, for a caller that worked it out away from the session."""
        self._do(action)

    def note_analysis(self) -> None:
        """The player has seen an analysis or a review of this game, which makes a live one assisted."""
        while self.game.status is Status.PLAYING and not (self.game.assisted or self.game.origin):
            with suppress(GameMovedOnError):  # The session has caught up, and the loop tries again.
                self.note_help(Action.SOLVE)
                notify(msg("This game is not over, so it now counts as assisted."))

    def to_json(self) -> Json:
        game = self.game
        return {
            "id": game.id if self._store else None,
            "puzzle": game.puzzle.name,
            "status": game.status.value,
            "move_count": len(game.turns),
            **game.puzzle.show(game.state),
        }

    def save(self) -> None:
        """A store that fails costs one warning. The game goes on, and each later move tries again."""
        if self._store is None:
            return
        try:
            if self._store.save(self.game, self._events_saved):
                self._events_saved, self.not_saved = len(self.game.log), None
                return
            newer = self._store.load(self.game.id)
        except StoreError as error:
            if not self.not_saved:
                self.not_saved = msg(
                    "{problem} The game goes on, but it is not being saved.", problem=error.message
                )
                warn(self.not_saved)
            return
        self._take(newer, events_saved=len(newer.log))
        raise GameMovedOnError

    def _take(self, game: Game, events_saved: int) -> None:
        self.game = game
        self._events_saved = events_saved
        self.set_clock(0)

    def _take_back(self, action: Action) -> None:
        """A finished game keeps its result and its review, so play goes on in a copy."""
        if self.game.status is not Status.PLAYING and self.game.turns:
            self._take(self.game.fork(), events_saved=0)
            notify(msg("The finished game keeps its result. This is a new, assisted game."))
        self._do(action)

    def _do(self, action: Action, move: str = "", budget: Budget | None = None) -> None:
        self.game.do(Event(action, self.seconds, move), budget)
        if self.game.turns or self._events_saved:
            self.save()
