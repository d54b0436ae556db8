"""Minesweeper: an action opens a cell, and only a win is rewarded."""

from dataclasses import replace

import numpy as np
from gymnasium.spaces import Box, Discrete

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.markup.svg import PAPER, SHADE
from fekr.core.messages import msg
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.envs.base import Best, Mask, Observation, PuzzleEnv, Spaces
from fekr.envs.minefield import EXPLODED, UNOPENED, Minefield
from fekr.envs.pictures import Canvas, Frame, Tile
from fekr.mines.cells import EMPTY, HIDDEN, MINE, Rows, mine_array, written
from fekr.mines.draw import DANGER, LINE
from fekr.mines.puzzle import PUZZLE
from fekr.mines.rules import Field, Game, Move, check_inside
from fekr.mines.solving import Solution, solve

_SYMBOLS = f"012345678{MINE}{HIDDEN}"
"""By a cell's value in an observation, where `UNOPENED` counts from the end."""
_TILES = {symbol: Tile("square", PAPER, SHADE, symbol.strip("0")) for symbol in _SYMBOLS} | {
    HIDDEN: Tile("square", SHADE, LINE),
    MINE: Tile("square", DANGER, DANGER, "X", ink=PAPER),
}
_MOST_KEPT_CLEAR = 9


class MinesweeperEnv(PuzzleEnv[Game]):
    _puzzle = PUZZLE
    _step_reward = 0.0
    _end_rewards = {Status.WON: 1.0, Status.LOST: 0.0}  # noqa: RUF012

    def _spaces(self, sample: Game) -> Spaces:
        rows, columns = size = sample.position.size
        return Box(UNOPENED, EXPLODED, size, np.int8), Discrete(rows * columns)

    def _longest(self, sample: Game) -> int:
        return max(1, self._action_count - (sample.position.mines or 0))

    def _begin(self, sample: Game, options: Json) -> Game:
        is_laid_by_puzzle = "field" not in options and (sample.no_guess or "start" in options)
        start = self._deal(options, self._fresh_seed()) if is_laid_by_puzzle else sample
        position = start.position
        self._minefield, self._total = Minefield(position.size), position.mines or 0
        self._first_click, self._is_laid = position.start, False
        if start.field:
            self._lay(start.field)
            if start.field.start:
                self._minefield.open(self._action(Move("open", start.field.start)))
        elif not start.no_guess:
            order = self.np_random.permutation(self._action_count)
            self._order: list[int] = order[: self._total + _MOST_KEPT_CLEAR].tolist()
        self._status = start.status
        return start

    def _play(self, action: int) -> bool:
        field = self._minefield
        if not field.is_hidden(action):
            return False
        if not self._is_laid:
            self._lay_around(action)
        field.open(action)
        if field.hidden == field.mines:
            self._status = Status.WON
        elif field.hidden & field.mines != field.mines:
            self._status = Status.LOST
        return True

    def _lay_around(self, action: int) -> None:
        """The mines are the first cells of a random order that need not be kept clear."""
        start, size = self._start, self._minefield.size
        self._first_click = divmod(action, size[1])
        if start.no_guess:
            laid = PUZZLE.apply(start, self._move(action), Budget()).field
            assert laid, "the first click lays the mines"
            self._lay(laid)
            return
        clear = self._minefield.block(action)
        if start.position.first_click == "safe" or self._total + len(clear) > self._action_count:
            clear = {action}
        self._minefield.lay([cell for cell in self._order if cell not in clear][: self._total])
        self._is_laid = True

    def _lay(self, field: Field) -> None:
        self._minefield.lay(np.flatnonzero(mine_array(field.rows)).tolist())
        self._is_laid = True

    def _observation(self) -> Observation:
        return self._minefield.shown()

    def _mask(self) -> Mask:
        return self._minefield.array(self._minefield.hidden, self._action_count)

    def _state(self) -> Game:
        if not self._is_laid:
            return self._start
        mines = self._minefield.array(self._minefield.mines, self._minefield.size)
        position = replace(self._start.position, rows=self._rows(), start=self._first_click)
        return replace(
            self._start, position=position, field=Field(written(mines, EMPTY + MINE), self._first_click)
        )

    def _rows(self) -> Rows:
        return written(self._observation(), _SYMBOLS)

    def _move(self, action: int) -> Move:
        return Move("open", divmod(action, self._sample.position.size[1]))

    def _action(self, move: Move) -> int:
        size = self._sample.position.size
        if move.action != "open":
            raise InputError(msg("An environment has no flags or chords: every action opens a cell."))
        check_inside(move.cell, size)
        return move.cell[0] * size[1] + move.cell[1]

    def _best(self) -> Best:
        found = solve(PUZZLE.view(self._state()))
        assert isinstance(found, Solution) and found.best, "a game in progress has a safe cell somewhere"
        guess = found.guess
        is_proven = guess is None or (guess.why is not None and guess.why.is_proven)
        return Best(int(self._action(Move("open", found.best))), is_proven)

    def _lines(self) -> list[str]:
        return [" ".join(row) for row in self._rows()]

    def _frame(self) -> Frame:
        canvas = Canvas(*reversed(self._minefield.size))
        for row, symbols in enumerate(self._rows()):
            for column, symbol in enumerate(symbols):
                canvas.put(_TILES[symbol], (column + 0.5, row + 0.5))
        return canvas.frame()
