"""A game is its start and a timed log. Everything else about it follows by replaying that log."""

import secrets
from collections.abc import Iterator
from datetime import UTC, datetime
from enum import StrEnum
from itertools import accumulate, islice, pairwise
from typing import Any, NamedTuple

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError, check_limit
from fekr.core.messages import msg
from fekr.core.origin import Origin
from fekr.core.puzzle import Effort, Status
from fekr.games.puzzles import AnyPuzzle
from fekr.games.states import States

MAX_EVENTS = 50_000

_ID_SYMBOLS = "23456789abcdefghjkmnpqrstuvwxyz"  # No 0, 1, i, l or o, which people misread.


class Action(StrEnum):
    MOVE = "move"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    HINT = "hint"
    SOLVE = "solve"
    RETRY = "retry"
    """Marks that the moves before it were copied from an earlier game, so that this one is assisted."""


class Event(NamedTuple):
    action: Action
    seconds: float
    """Playing time since the deal."""
    move: str = ""


class Turn(NamedTuple):
    """A move that has not been taken back: its text, and what the puzzle read that as."""

    text: str
    move: Any
    seconds: float
    pause: float
    """The seconds since the event before it."""


class Game:
    def __init__(
        self,
        puzzle: AnyPuzzle,
        start: Any,
        *,
        id: str | None = None,
        began: datetime | None = None,
        origin: Origin | None = None,
    ) -> None:
        self.puzzle = puzzle
        self.start = start
        self.id = id or "".join(secrets.choice(_ID_SYMBOLS) for _ in range(8))
        self.began = began or datetime.now(UTC).replace(microsecond=0)
        self.origin = origin
        """None for a game that was played in Fekr."""
        self.log: list[Event] = []
        self.turns: list[Turn] = []
        self.undone: list[Turn] = []
        self._states = States(start, self._replay)
        self._before_restart: tuple[list[Turn], States[Any]] | None = None

    @property
    def state(self) -> Any:
        return self._states.after(len(self.turns))

    @property
    def status(self) -> Status:
        return self.puzzle.status(self.state)

    @property
    def seconds(self) -> float:
        return self.log[-1].seconds if self.log else 0.0

    @property
    def assisted(self) -> bool:
        """Whether the player had help or took anything back."""
        return any(event.action is not Action.MOVE for event in self.log)

    @property
    def effort(self) -> Effort:
        made = sum(event.action is Action.MOVE for event in self.log)
        return Effort(self.seconds, len(self.turns), max(made, (self.origin and self.origin.clicks) or 0))

    @property
    def can_undo(self) -> bool:
        return bool(self.turns or self._before_restart)

    def states(self) -> Iterator[Any]:
        """The start, and the state after each turn, replayed one at a time."""
        return accumulate(self.turns.copy(), self._after, initial=self.start)

    def state_before(self, move_number: int) -> Any:
        """`move_number` counts from 1."""
        return next(islice(self.states(), move_number - 1, None))

    def steps(self) -> Iterator[tuple[Any, Turn, Any]]:
        """Each turn, between the states before and after it."""
        pairs = zip(self.turns.copy(), pairwise(self.states()), strict=True)
        return ((before, turn, after) for turn, (before, after) in pairs)

    def require_playing(self) -> None:
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(msg("The game is over."))

    def do(self, event: Event, budget: Budget | None = None) -> None:
        """Carry out an event and log it. A refused event changes nothing."""
        check_limit(len(self.log) + 1, MAX_EVENTS, msg("moves in a game"))
        match event.action:
            case Action.MOVE:
                event = event._replace(move=self._move(event, budget or Budget()))
            case Action.UNDO if self._before_restart and not self.turns:
                (self.turns, self._states), self.undone = self._before_restart, []
                self._before_restart = None
            case Action.UNDO:
                self.undone.append(self._last_of(self.turns, event.action))
            case Action.REDO:
                self.turns.append(self._last_of(self.undone, event.action))
            case Action.RESTART if not self.turns:
                return
            case Action.RESTART:
                self._before_restart = self.turns, self._states
                self.turns, self.undone, self._states = [], [], States(self.start, self._replay)
        self.log.append(event)

    def fork(self) -> "Game":
        """A new game with the same past."""
        fork = Game(self.puzzle, self.start)
        for event in self.log:
            fork.do(event)
        return fork

    def retry_from(self, move_number: int) -> "Game":
        """A new game that stands just before that move (from 1)."""
        if not 1 <= move_number <= len(self.turns):
            raise InputError(
                msg(
                    "There is no move {move}: this game has {total}.", move=move_number, total=len(self.turns)
                )
            )
        retry = Game(self.puzzle, self.start)
        for turn in self.turns[: move_number - 1]:
            retry.do(Event(Action.MOVE, 0.0, turn.text))
        retry.do(Event(Action.RETRY, 0.0))
        return retry

    def _move(self, event: Event, budget: Budget) -> str:
        self.require_playing()
        before = self.state
        move = self.puzzle.read_move(before, event.move)
        after = self.puzzle.apply(before, move, budget)
        turn = Turn(self.puzzle.write_move(before, move), move, event.seconds, event.seconds - self.seconds)
        if (settled := self.puzzle.settle(self.start, after)) is not self.start:
            # Chance has fixed more of the start, as the first click lays the mines. Earlier states are
            # replayed from the new start, so that an undo keeps those mines.
            self.start, self._states = settled, States(settled, self._replay)
            if self._before_restart:
                self._before_restart = self._before_restart[0], States(settled, self._replay)
        self.turns.append(turn)
        self.undone.clear()
        self._states.keep(len(self.turns), after)
        return turn.text

    def _replay(self, state: Any, number: int) -> Any:
        return self._after(state, self.turns[number])

    def _after(self, state: Any, turn: Turn) -> Any:
        return self.puzzle.apply(state, turn.move, Budget())

    @staticmethod
    def _last_of(turns: list[Turn], action: Action) -> Turn:
        if not turns:
            undoing = action is Action.UNDO
            raise IllegalMoveError(
                msg("There is nothing to undo.") if undoing else msg("There is nothing to redo.")
            )
        return turns.pop()
