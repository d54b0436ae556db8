"""What the solver answers: a solution, or a proof that there is none."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

import numpy as np

from fekr.core.errors import check_limit
from fekr.core.messages import msg
from fekr.core.shown import Shown
from fekr.core.values import Json, decimal
from fekr.lights import limits
from fekr.lights.algebra.solutions import Method
from fekr.lights.board import Board, Digits
from fekr.lights.position import Position
from fekr.lights.search.coset import Search

_MOST_IN_A_REPR = 20


class Presses(Shown):
    """How often each button is pressed, packed as bits. Iterating gives button numbers, from 1."""

    def __init__(self, counts: Digits) -> None:
        depth = int(counts.max()).bit_length()
        self._slots = len(counts)
        self._planes = [np.packbits(counts if depth == 1 else counts >> bit & 1) for bit in range(depth)]
        self._total = sum(int(np.bitwise_count(plane).sum()) << bit for bit, plane in enumerate(self._planes))

    @property
    def counts(self) -> Digits:
        """The presses of each button, from button 1."""
        counts = np.zeros(self._slots, np.uint8)
        for bit, plane in enumerate(self._planes):
            counts |= np.unpackbits(plane, count=self._slots) << bit
        return counts

    def __len__(self) -> int:
        return self._total

    def __iter__(self) -> Iterator[int]:
        check_limit(len(self), limits.MAX_LISTED_PRESSES, msg("presses to list"))
        counts = self.counts
        pressed = np.flatnonzero(counts)
        return iter(np.repeat(pressed + 1, counts[pressed]).tolist())

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Presses):  # By counts, since the presses may be too many to list.
            return np.array_equal(np.trim_zeros(self.counts, "b"), np.trim_zeros(other.counts, "b"))
        return isinstance(other, list | tuple) and len(self) == len(other) and list(self) == list(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= _MOST_IN_A_REPR else f"<{len(self)} presses>"


@dataclass(frozen=True)
class Solution(Shown, brief=("presses", "optimal", "lower_bound", "solution_count")):
    """Presses that reach the target. No solution is shorter than `lower_bound`."""

    solvable: ClassVar[Literal[True]] = True

    position: Position = field(repr=False)
    presses: Presses
    lower_bound: int
    solution_count: int = field(repr=False)
    method: Method = field(repr=False)
    search: Search = field(repr=False)
    minimal: bool = field(default=True, repr=False)
    """Whether the fewest presses were asked for."""
    solutions: tuple[Presses, ...] | None = field(default=None, repr=False)
    """Every solution, shortest first, if they were asked for."""

    @property
    def optimal(self) -> bool:
        return self.lower_bound == len(self.presses)

    def steps(self) -> Iterator[tuple[int, Board]]:
        """Each button pressed (from 1), and the board after it."""
        position = self.position
        for button in self.presses:
            position = position.press(button - 1)
            yield button, position.board

    @property
    def final_state(self) -> int | None:
        """For the target "same", the state that the presses leave every cell in."""
        board, wiring = self.position.board, self.position.wiring
        if not wiring.any_state_wins:
            return None
        return board.filled(
            (board.cells.ravel() + wiring.effect(self.presses.counts)) % wiring.rules.states
        ).shared_state

    def to_json(self) -> Json:
        answer = {
            "format": "lights.solve/1",
            "question": self.position.to_json()
            | {"minimal": self.minimal, "all": self.solutions is not None},
            "solvable": True,
            "presses": list(self.presses),
            "optimal": self.optimal,
            "lower_bound": self.lower_bound,
            "solution_count": decimal(self.solution_count),
            "method": self.method.value,
            "search": self.search.value,
            **self.position.names_json(),
        }
        if self.position.wiring.any_state_wins:
            answer["final_state"] = self.final_state
        if self.solutions is not None:
            answer["solutions"] = [list(presses) for presses in self.solutions]
        return answer

    def picture(self) -> str | None:
        """A ring on each cell to press, or a list of the buttons if they stand beside the board."""
        board, wiring = self.position.board, self.position.wiring
        if wiring.buttons_are_cells:
            return board.svg(wiring.rules.states, rings=self.presses.counts, locked=wiring.unpressable)
        return board.svg(wiring.rules.states, caption=map(str, self.presses))


@dataclass(frozen=True)
class Repair(Shown, brief=("board", "cells", "optimal")):
    """A solvable board that differs from the given one in `cells` (from 1), the fewest if `optimal`."""

    board: Board
    cells: tuple[int, ...]
    optimal: bool
    presses: Presses = field(repr=False)
    """Some solution of the new board, which shows that it has one."""

    def to_json(self) -> Json:
        return {
            "board": self.board.rows,
            "cells": list(self.cells),
            "optimal": self.optimal,
            "presses": list(self.presses),
        }


@dataclass(frozen=True, eq=False)
class Impossible(Shown, brief=("solvable", "weights")):
    """No press changes the sum of the cells times their `weights`, and the board's is not the target's."""

    solvable: ClassVar[Literal[False]] = False
    solution_count: ClassVar[int] = 0

    position: Position = field(repr=False)
    weights: Digits
    """One for each cell, in reading order."""
    repair: Repair | None

    def to_json(self) -> Json:
        check_limit(len(self.weights), limits.MAX_LISTED_PRESSES, msg("weights to list"))
        return {
            "format": "lights.solve/1",
            "question": self.position.to_json(),
            "solvable": False,
            "solution_count": "0",
            "weights": self.weights.tolist(),
            "repair": self.repair and self.repair.to_json(),
            **self.position.names_json(),
        }

    def picture(self) -> str | None:
        board, wiring = self.position.board, self.position.wiring
        return board.svg(wiring.rules.states, weights=self.weights, locked=wiring.unpressable)
