"""Lights Out: an action is a button, and each step costs 1."""

from dataclasses import replace

import numpy as np
from gymnasium.spaces import Box, Discrete

from fekr.core.budget import Budget
from fekr.core.errors import InputError
from fekr.core.markup.svg import INK, PAPER
from fekr.core.messages import msg
from fekr.core.puzzle import Status
from fekr.core.values import Json
from fekr.envs.base import Best, Mask, Observation, PuzzleEnv, Spaces
from fekr.envs.pictures import Canvas, Frame, Tile
from fekr.lights.answers import Solution
from fekr.lights.board import HOLE
from fekr.lights.dealing import deal
from fekr.lights.design.generation import BoardMaker
from fekr.lights.draw import GREY, LIT
from fekr.lights.layout.sketch import plain, sketch, with_locks
from fekr.lights.position import Position
from fekr.lights.puzzle import PUZZLE

_NO_LIGHT = -1


class LightsOutEnv(PuzzleEnv[Position]):
    _puzzle = PUZZLE
    _step_reward = -1.0
    _end_rewards = {Status.WON: 0.0}  # noqa: RUF012

    def _spaces(self, sample: Position) -> Spaces:
        lowest = _NO_LIGHT if sample.wiring.holes else 0
        return Box(lowest, sample.rules.states - 1, _shape(sample), np.int8), Discrete(sample.wiring.slots)

    def _longest(self, sample: Position) -> int:
        return max(1, len(sample.wiring.buttons) * (sample.rules.states - 1))

    def _begin(self, sample: Position, options: Json) -> Position:
        if "board" in options:
            start = sample
        elif "presses" in options:
            goal = replace(sample, board=sample.target)
            start = BoardMaker(goal, options["presses"], self._fresh_seed(), Budget()).another().position
        else:
            start = deal(sample, self.np_random)
        self._buttons: Mask = np.zeros(start.wiring.slots, np.int8)
        self._buttons[list(start.wiring.buttons)] = 1
        self._take(start)
        return start

    def _play(self, action: int) -> bool:
        if not self._buttons[action]:
            return False
        self._take(self._position.press(action))
        return True

    def _take(self, position: Position) -> None:
        self._position, self._status = position, PUZZLE.status(position)

    def _observation(self) -> Observation:
        cells = self._position.board.cells.astype(np.int8).reshape(_shape(self._position))
        if self._position.wiring.holes:
            cells[cells == HOLE] = _NO_LIGHT
        return cells

    def _mask(self) -> Mask:
        return self._buttons.copy()

    def _state(self) -> Position:
        return self._position

    def _move(self, action: int) -> int:
        return action

    def _action(self, move: int) -> int:
        if not 0 <= move < self._action_count:
            raise InputError(msg("There is no button {button}.", button=move + 1))
        return move

    def _best(self) -> Best:
        hint = PUZZLE.hint(self._position, Budget())
        if hint.press is None or not isinstance(hint.answer, Solution):  # The board cannot be solved.
            return Best(int(self._buttons.argmax()), proven=False)
        return Best(hint.press - 1, bool(hint.answer.optimal))

    def _lines(self) -> list[str]:
        wiring = self._position.wiring
        entries = with_locks("".join(self._position.board.rows), wiring.unpressable)
        return plain(sketch(wiring.layout, entries, wiring.holes))

    def _frame(self) -> Frame:
        wiring, states = self._position.wiring, self._position.rules.states
        layout = wiring.layout
        canvas = Canvas(*layout.extent)
        for one, other in layout.links:
            if wiring.holes.isdisjoint((one, other)):
                canvas.line(layout.points[one], layout.points[other], GREY)
        cells = zip(self._position.board.cells.ravel().tolist(), layout.points, strict=True)
        for cell, (state, point) in enumerate(cells):
            if state != HOLE:
                fill, edge = (LIT, INK) if state else (PAPER, GREY)
                text, is_locked = str(state) * (states > 2), cell in wiring.unpressable
                canvas.put(Tile(layout.tile, fill, edge, text, is_barred=is_locked), point)
        return canvas.frame()


def _shape(position: Position) -> tuple[int, ...]:
    """Rows and columns, or else one entry for each cell: a single row, unequal rows or a graph."""
    rows, columns = position.board.size
    return (rows, columns) if rows > 1 else (columns,)
