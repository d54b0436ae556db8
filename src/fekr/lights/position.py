"""A position is a board, its target and its wiring: all that there is to know of a game."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from fekr.core.errors import IllegalMoveError
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Json
from fekr.lights.board import Board, Digits
from fekr.lights.layout.graphs import Graph
from fekr.lights.rules import SAME, Rules
from fekr.lights.wiring import Wiring


@dataclass(frozen=True)
class Position(Shown, brief=("board",)):
    """Everything about a game. Nothing is hidden, so this is the player's view too."""

    board: Board
    target: Board
    """All 0 if any state wins."""
    wiring: Wiring
    own_board: bool = field(default=False, compare=False)
    """A game starts here on a board that the player brought, so statistics keep it apart."""

    @property
    def rules(self) -> Rules:
        return self.wiring.rules

    @cached_property
    def solved(self) -> bool:
        return (
            self.board.shared_state is not None if self.wiring.any_state_wins else self.board == self.target
        )

    @property
    def has_target(self) -> bool:
        """Whether the goal is one board, and that is not all 0."""
        return int(np.count_nonzero(self.target.cells)) > len(self.wiring.holes)

    @property
    def target_word(self) -> str | None:
        """`SAME`, or "on" if the target has every cell at its highest state."""
        if self.wiring.any_state_wins:
            return SAME
        return "on" if self.has_target and self.target.shared_state == self.rules.states - 1 else None

    @property
    def need(self) -> Digits:
        """What must be added to each cell to reach the target; 0 at holes."""
        board, target, states = self.board.cells.ravel(), self.target.cells.ravel(), self.rules.states
        return board ^ target if states == 2 else (target + states - board) % states

    def press(self, button: int) -> "Position":
        if button not in self.wiring.buttons:
            if button in self.wiring.holes and self.wiring.buttons_are_cells:
                raise IllegalMoveError(msg("Cell {cell} is a hole, and has no button.", cell=button + 1))
            if button in self.wiring.unpressable:
                name = self.wiring.layout.label(button)
                raise IllegalMoveError(msg("Cell {cell} is locked: only other presses change it.", cell=name))
            raise IllegalMoveError(msg("There is no button {button}.", button=button + 1))
        cells = self.board.cells.flatten()
        values, states = cells.data, self.rules.states  # For a few cells, a view is quicker than NumPy.
        for cell in self.wiring.reach(button):
            values[cell] = (values[cell] + 1) % states
        return Position(Board(cells.reshape(self.board.size), self.board.layout), self.target, self.wiring)

    def solved_by(self, presses: Digits) -> "Position":
        """The position, with this target and these rules, that a vector of presses solves."""
        states = self.rules.states
        cells = (self.target.cells.ravel() + states - self.wiring.effect(presses)) % states
        return replace(self, board=self.target.filled(cells))

    def to_json(self) -> Json:
        """Keyword arguments that `solve` and `read_position` take."""
        layout, locked = self.wiring.layout, self.wiring.locked
        question: Json = {
            "board": self.board.rows,
            "size": layout.written_size,
            "target": SAME if self.wiring.any_state_wins else self.target.rows if self.has_target else None,
            "rules": self.rules.text,
            "states": self.rules.states,
            "wrap": self.rules.wrap,
        }
        if isinstance(layout, Graph):
            question["graph"] = layout.text
        if locked:
            question["locked"] = [cell + 1 for cell in sorted(locked)]
        return question

    def names_json(self) -> Json:
        """For an answer about a graph, its `names`. Nothing for any other."""
        return self.wiring.layout.names_json()

    def picture(self) -> str | None:
        return self.board.svg(self.rules.states, locked=self.wiring.unpressable)
