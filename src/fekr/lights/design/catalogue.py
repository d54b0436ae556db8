"""Takes levels one by one, and tells which are like an earlier one under symmetry."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from fekr.core.budget import Budget
from fekr.core.values import Json
from fekr.lights import limits
from fekr.lights.design.symmetry import Symmetry, find_symmetry, fingerprint, outline
from fekr.lights.position import Position

_Entry: TypeAlias = tuple[int, Position]
_STEPS_A_LEVEL = limits.COMPARE_SECONDS * limits.STEPS_PER_SECOND


class Duplicate(NamedTuple):
    """A level, and the first one that it is like. Both count from 1."""

    level: int
    like: int
    symmetry: Symmetry | None
    """It takes the level to the earlier one. None if the two are the very same."""

    def to_json(self) -> Json:
        cells = self.symmetry and [cell + 1 for cell in self.symmetry.values()]
        return {"level": self.level, "like": self.like, "cells": cells}


class Catalogue:
    """Levels are told apart by their outlines, then by their fingerprints, and only then by a search."""

    def __init__(self) -> None:
        self._entered = 0
        self._originals: dict[tuple[Position, str], int] = {}
        self._unfiled: dict[tuple[int, ...], _Entry | None] = {}
        """By outline, the only level that has it. A fingerprint is costly, so it waits until a second level
        shares the outline; the entry then becomes None."""
        self._filed: dict[int, list[_Entry]] = defaultdict(list)
        """By fingerprint."""

    def enter(self, position: Position, budget: Budget) -> Duplicate | None:
        """None proves that the level is like none in the catalogue, and adds it.

        If that is too hard to tell, it raises `OutOfBudgetError`, and the level is left out.
        """
        self._entered += 1
        key = position, position.rules.text  # The hash of a position leaves out a table of rules.
        if copied := self._originals.get(key):
            return Duplicate(self._entered, copied, None)
        if not (duplicate := self._file(position, budget.share(steps=_STEPS_A_LEVEL))):
            self._originals[key] = self._entered
        return duplicate

    def _file(self, position: Position, budget: Budget) -> Duplicate | None:
        if (counts := outline(position)) not in self._unfiled:
            self._unfiled[counts] = self._entered, position
            return None
        if first := self._unfiled[counts]:
            self._filed[fingerprint(first[1], budget)].append(first)
            self._unfiled[counts] = None
        suspects = self._filed[fingerprint(position, budget)]
        for number, suspect in suspects:
            if symmetry := find_symmetry(position, suspect, budget):
                return Duplicate(self._entered, number, symmetry)
        suspects.append((self._entered, position))
        return None
