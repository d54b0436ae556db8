"""Gives each look in a picture the meaning that suits both the network and the rules."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell
from fekr.mines.cells import EMPTY, FLAG, HIDDEN, MINE, Rows, count_neighbours, mine_array
from fekr.mines.counting.bitboard import Bits, spots
from fekr.mines.counting.conflict import needed_clues
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.notation.pictures.plain_cells import Faces, sort_plain
from fekr.mines.rules import Position
from fekr.reading.pictures.glyphs import Glyph
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.tiles import Mask, Numbers

_SYMBOLS = np.array([*"012345678", HIDDEN, FLAG, HIDDEN, FLAG, HIDDEN, HIDDEN])
_RARITY = np.array([1, 0, 0, 0, 0.5, 1, 1.5, 2, 2.5, 0, 0, 0.5, 1, 1.5, 2.5])
"""Costs are in nats, as minus the logarithm of a chance. This one is added to the network's."""
_BROKEN_CLUE = 4
_FITTING_CLUE = 0.4
_NEARLY_AS_GOOD = 2
_FAR_FETCHED = 7
_FORCED = 3
_MOST_CELLS_TRIED = 60_000
_MOST_STEPS = 500_000


class Labelling:
    """One meaning for each look, and the position that follows."""

    def __init__(self, evidence: "Evidence", kinds: Numbers) -> None:
        self.evidence, self.kinds = evidence, kinds
        self.glyphs = kinds[evidence.looks]
        numbers = np.where(self.glyphs <= 8, self.glyphs, -1)
        self.is_plain = (self.glyphs == Glyph.NOTHING) | (self.glyphs == Glyph.OTHER)
        hidden, self.unsure = sort_plain(numbers, self.is_plain, self.glyphs == Glyph.MINE, evidence.faces)
        self.symbols = np.where(self.is_plain & ~hidden, "0", _SYMBOLS[self.glyphs])
        self.rows: Rows = evidence.sighting.rows(self.symbols)
        known = Knowledge.of(Position(self.rows))
        self.known = known.assuming(mines=known.grid.bits(evidence.sighting.cells(self.glyphs == Glyph.MINE)))
        self.broken = self.mask(self.known.broken_clues() or self.known.settled().broken_clues())
        flags = known.grid.bits(evidence.sighting.cells(self.glyphs == Glyph.FLAG))
        covered = (self.symbols == HIDDEN) | (self.symbols == FLAG)
        unflooded = (self.symbols == "0") & (count_neighbours(covered) > 0)
        self.odd = unflooded | self.mask(self.known.assuming(mines=flags).broken_clues())
        """Clues that take a player's slip or an unusual program to explain."""

    @property
    def cost(self) -> float:
        surprise = self.evidence.costs[np.arange(len(self.kinds)), self.kinds].sum()
        return float(surprise + _BROKEN_CLUE * self.broken.sum() + self.odd.sum())

    def mask(self, cells: Bits) -> Mask:
        return mine_array(self.known.grid.write(cells, MINE, EMPTY))

    def rivals(self) -> Iterator["Labelling"]:
        """With another meaning for one look, the cheapest first. Only trouble nearby excuses a costly one."""
        evidence, trouble = self.evidence, self.broken | self.odd
        extra = evidence.costs - evidence.costs[np.arange(len(self.kinds)), self.kinds][:, None]
        limits = np.full(len(self.kinds), _NEARLY_AS_GOOD)
        limits[evidence.looks[trouble | (count_neighbours(trouble) > 0)]] = _FAR_FETCHED
        looks, kinds = np.nonzero(extra < limits[:, None])
        for _, look, kind in sorted(zip(extra[looks, kinds], looks.tolist(), kinds.tolist(), strict=True)):
            if kind != self.kinds[look] and (rival := evidence.labelling(self.kinds, look, kind)):
                yield rival

    def allows(self, total: int | None) -> bool:
        """False only if it is proven that no layout fits."""
        with suppress(OutOfBudgetError):
            return fits(self.known._replace(total=total), Budget().share(steps=_MOST_STEPS))
        return True

    def conflict(self) -> list[Cell]:
        """The clues that no layout fits, if there are any."""
        if self.broken.any() or self.allows(None):
            return self.evidence.sighting.cells(self.broken)
        clues = needed_clues(self.known, spots(self.known.active), Budget().share(steps=_MOST_STEPS))
        return list(self.known.grid.cells(clues.members))


class Evidence:
    def __init__(self, sighting: Sighting) -> None:
        self.sighting = sighting
        self.looks = sighting.looks.reshape(sighting.lattice.size)
        self.faces = Faces(sighting)
        self.costs = _RARITY - np.log(sighting.glyph_chances() + 1e-6)
        self._tried: dict[bytes, Labelling] = {}
        self._most_tried = _MOST_CELLS_TRIED // (self.looks.size + 500)

    def labelling(self, kinds: Numbers, look: int, kind: int) -> Labelling | None:
        """With one look's meaning changed. None once enough have been tried."""
        kinds = np.where(np.arange(len(kinds)) == look, kind, kinds)
        if kinds.tobytes() not in self._tried and len(self._tried) < self._most_tried:
            self._tried[kinds.tobytes()] = Labelling(self, kinds)
        return self._tried.get(kinds.tobytes())


class Labelled(NamedTuple):
    best: Labelling
    unsure: Mask


def label(sighting: Sighting) -> Labelled:
    """Starts from the network's choices, and changes one look at a time while that mends clues."""
    evidence = Evidence(sighting)
    first = best = Labelling(evidence, evidence.costs.argmin(axis=1))
    # A digit that fits its place in many cells is likelier than the network alone could tell.
    fitting = (first.glyphs <= 8) & ~first.broken
    np.subtract.at(evidence.costs, (evidence.looks[fitting], first.glyphs[fitting]), _FITTING_CLUE)
    while better := next((rival for rival in best.rivals() if rival.cost < best.cost), None):
        best = better
    is_forced = evidence.costs[np.arange(len(best.kinds)), best.kinds] - evidence.costs.min(axis=1) > _FORCED
    unsure = best.unsure | is_forced[evidence.looks]
    for rival in best.rivals():
        if rival.cost < best.cost + _NEARLY_AS_GOOD:
            unsure |= rival.symbols != best.symbols
    return Labelled(best, unsure)
