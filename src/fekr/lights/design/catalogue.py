"""A collection of levels in which no two are alike under symmetry."""

from collections import defaultdict
from typing import NamedTuple

from fekr.core.budget import Budget
from fekr.lights import limits
from fekr.lights.design.symmetry import Symmetry, find_symmetry, fingerprint, outline
from fekr.lights.rules import Position

_STEPS_A_LEVEL = limits.COMPARE_SECONDS * limits.STEPS_PER_SECOND


class Original(NamedTuple):
    """The level that a later one is like."""

    position: Position
    symmetry: Symmetry | None
    """It takes the later level to this one. None if the two are the very same."""


class Catalogue:
    """Levels are told apart by their outlines, then by their fingerprints, and only then by a search."""

    def __init__(self) -> None:
        self._entries: set[Position] = set()
        self._outlines: set[tuple[int, ...]] = set()
        self._unfiled: dict[tuple[int, ...], Position] = {}
        """Those that are still alone with their outline, and so have needed no fingerprint."""
        self._filed: dict[int, list[Position]] = defaultdict(list)

    def enter(self, position: Position, budget: Budget) -> Original | None:
        """Adds a level, unless it is like one that is here. Raises `OutOfBudgetError` if it cannot tell."""
        if position in self._entries:
            return Original(position, None)
        if (key := outline(position)) not in self._outlines:
            self._outlines.add(key)
            self._unfiled[key] = position
        else:
            budget = budget.share(steps=_STEPS_A_LEVEL)
            if first := self._unfiled.get(key):
                self._filed[fingerprint(first, budget)].append(first)
                del self._unfiled[key]
            suspects = self._filed[fingerprint(position, budget)]
            for suspect in suspects:
                if symmetry := find_symmetry(position, suspect, budget):
                    return Original(suspect, symmetry)
            suspects.append(position)
        self._entries.add(position)
        return None
