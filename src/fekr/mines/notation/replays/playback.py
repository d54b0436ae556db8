"""Plays a recording on the other program's screen, and makes the moves that do the same in Fekr."""

from dataclasses import replace

from fekr.core.budget import Budget
from fekr.core.errors import IllegalMoveError, InputError, check_limit
from fekr.core.messages import msg
from fekr.core.origin import Origin, Played, TimedMove
from fekr.core.puzzle import Status
from fekr.core.values import Cell
from fekr.mines import rules
from fekr.mines.cells import FLAG, HIDDEN, MINE
from fekr.mines.limits import MAX_REPLAY_MOVES
from fekr.mines.notation.moves import write_move
from fekr.mines.notation.replays.headers import read_name
from fekr.mines.notation.replays.mouse import Mouse
from fekr.mines.notation.replays.recording import Button, Recording
from fekr.mines.notation.replays.screen import Screen
from fekr.mines.notation.replays.words import CUT_SHORT, NOTHING_OPENED, OTHER_ENDING, TIME_RUNS_BACK
from fekr.mines.rules import Field, Game, Move

_MOVES = msg("moves in a game")


class _Follower:
    """Fekr's game, kept in step with the screen.

    Fekr's flood opens a wrongly flagged cell that the screen leaves shut, so it may run ahead. Then a click
    on such a cell is no move, and a chord that counts its flag becomes an `open` for each of its cells.
    """

    def __init__(self, screen: Screen) -> None:
        self.moves: list[tuple[Move, int]] = []
        self.now = 0
        self._screen = screen
        self._game = self._before = _unplayed(screen.field, None)

    def click(self, move: Move) -> None:
        if move.action == "flag":
            if self._screen.mark(move.cell):
                self._try(move)
        elif cells := self._screen.targets(move):
            self._screen.open(cells)
            self._open(move, cells)

    def finish(self) -> None:
        """Fekr may have won while a wrong flag still kept the player from it. The screen's ending counts."""
        if self._game.status is not Status.WON:
            return
        winning, _ = self.moves.pop()
        self._game = self._before
        if self._screen.status is Status.WON:
            self._try(winning)
        elif self._screen.status is Status.LOST:
            mine = min(cell for cell in self._screen.opened if self._screen.field[cell] == MINE)
            if self._game.position[mine] == FLAG:
                self._try(Move("flag", mine))
            self._try(Move("open", mine))

    def _open(self, move: Move, cells: list[Cell]) -> None:
        if not self._try(move):
            for cell in sorted(cells, key=lambda cell: self._screen.field[cell] == MINE):
                if self._game.position[cell] == HIDDEN:
                    self._try(Move("open", cell))

    def _try(self, move: Move) -> bool:
        try:
            self._before, self._game = self._game, rules.apply(self._game, move)
        except IllegalMoveError:
            return False
        self.moves.append((move, self.now))
        check_limit(len(self.moves), MAX_REPLAY_MOVES, _MOVES)
        return True


def play_back(recording: Recording, form: str, budget: Budget) -> Played:
    screen = Screen(recording.field, recording.question_marks)
    mouse, follower = Mouse(screen), _Follower(screen)
    follower.now = recording.events[0].milliseconds if recording.events else 0
    where = 0
    for button, cell, time, where in budget.paced(recording.events):
        if screen.status is not Status.PLAYING:
            # Recording stops with the game, so a player who clicks on saw another board than this one.
            if button is Button.LEFT_DOWN and time > follower.now:
                raise InputError(recording.place(where, OTHER_ENDING))
        elif time < follower.now:
            raise InputError(recording.place(where, TIME_RUNS_BACK))
        else:
            follower.now = time
            if action := mouse.handle(button, cell):
                follower.click(Move(action, cell))
    _check_ending(recording, screen.status, where)
    follower.finish()
    openings = [(move.cell, time) for move, time in follower.moves if move.action == "open"]
    if not openings:
        raise InputError(NOTHING_OPENED)
    first_cell, first_time = openings[0]
    return Played(
        Origin(form, read_name(recording.player), mouse.clicks),
        _unplayed(recording.field, None if recording.field[first_cell] == MINE else first_cell),
        [TimedMove(write_move(move), max(0, time - first_time) / 1000) for move, time in follower.moves],
        recording.began,
    )


def _check_ending(recording: Recording, status: Status, where: int) -> None:
    if status is Status.PLAYING and recording.cut_at is not None:
        raise InputError(recording.place(recording.cut_at, CUT_SHORT))
    if status not in recording.endings:
        raise InputError(recording.place(where, OTHER_ENDING))


def _unplayed(field: Field, start: Cell | None) -> Game:
    position = replace(rules.blank_position(field.size, field.mines), start=start)
    return Game(position, replace(field, start=start))
