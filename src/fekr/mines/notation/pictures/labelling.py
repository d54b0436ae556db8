"""Gives each look in a picture the meaning that suits both the network and the rules.

This is a local search. A labelling costs more for each meaning that the network finds unlikely, and for each
clue that it breaks. So a look that was read as a 7 on an edge, where no 7 fits, may turn into a 1.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from fekr.core.budget import Budget
from fekr.core.errors import OutOfBudgetError
from fekr.core.values import Cell
from fekr.mines.cells import EMPTY, FLAG, HIDDEN, MINE, count_neighbours, mine_array
from fekr.mines.counting.bitboard import Bits, spots
from fekr.mines.counting.conflict import needed_clues
from fekr.mines.counting.exact import fits
from fekr.mines.counting.knowledge import Knowledge
from fekr.mines.notation.pictures.plain_cells import Faces, sort_plain
from fekr.mines.rules import Position
from fekr.reading.pictures.glyphs import Glyph
from fekr.reading.pictures.marks import glyph_chances, strangers
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.tiles import Floats, Mask, Numbers

_SYMBOLS = np.array([*"012345678", HIDDEN, FLAG, HIDDEN, FLAG, HIDDEN, HIDDEN])
"""For each digit and each `Glyph`. A plain cell may yet turn out to be a 0."""

# A cost is minus the logarithm of a chance, so costs add up.
_RARITY = np.array([1, 0, 0, 0, 0.5, 1, 1.5, 2, 2.5, 0, 0, 0.5, 1, 1.5, 2.5])
"""The prior cost of each digit and each `Glyph`."""
_BROKEN_CLUE, _ODDITY, _FITTING_CLUE = 4, 1, -0.4
_NEARLY_AS_GOOD, _FORCED, _FAR_FETCHED = 2, 3, 7
"""The extra cost below which a rival casts doubt, above which a meaning does, and at which none is tried."""
_ODD_DIGIT = 4

_MOST_CELLS_TRIED = 60_000
_MOST_STEPS = 500_000


class Labelling:
    """One meaning for each look, and the position that follows."""

    def __init__(self, evidence: "Evidence", kinds: Numbers) -> None:
        self.evidence, self.kinds = evidence, kinds
        self.glyphs = kinds[evidence.looks]
        numbers, self.mines = np.where(self.glyphs <= 8, self.glyphs, -1), self.glyphs == Glyph.MINE
        self.is_plain = (self.glyphs == Glyph.NOTHING) | (self.glyphs == Glyph.OTHER)
        hidden, self.unsure = sort_plain(numbers, self.is_plain, self.mines, evidence.faces)
        self.symbols = np.where(self.is_plain & ~hidden, "0", _SYMBOLS[self.glyphs])

        self._known = Knowledge.of(Position(evidence.sighting.rows(self.symbols)))
        self._known = self._with_mines(self.mines)
        settled = self._known.settled()
        self.broken = self._mask(self._known.broken_clues() or settled.broken_clues())
        self.certain_mines = self._mask(settled.mines)
        self._odd = self._oddities()

    @property
    def cost(self) -> float:
        surprise = self.evidence.costs_of(self.kinds).sum()
        return float(surprise + _BROKEN_CLUE * self.broken.sum() + _ODDITY * self._odd.sum())

    def rivals(self) -> Iterator[tuple[int, "Labelling | None"]]:
        """The labellings that differ in one look, cheapest first; None once too many have been tried.

        A costly meaning is tried only for a look that has broken clues or oddities near its cells.
        """
        evidence = self.evidence
        extra = evidence.costs - evidence.costs_of(self.kinds)[:, None]
        troubles = (_BROKEN_CLUE, self.broken), (_ODDITY, self._odd)
        nearby = sum(cost * (cells + count_neighbours(cells)) for cost, cells in troubles)
        limits = np.minimum(
            _NEARLY_AS_GOOD + np.bincount(evidence.looks.ravel(), np.ravel(nearby)), _FAR_FETCHED
        )
        looks, kinds = np.nonzero(extra < limits[:, None])
        for _, look, kind in sorted(zip(extra[looks, kinds], looks.tolist(), kinds.tolist(), strict=True)):
            if kind != self.kinds[look]:
                yield look, evidence.labelling(self.kinds, look, kind)

    def allows(self, total: int | None) -> bool:
        """False only if it is proven that no layout fits."""
        with suppress(OutOfBudgetError):
            return fits(self._known._replace(total=total), Budget().share(steps=_MOST_STEPS))
        return True

    def conflict(self) -> list[Cell]:
        """The clues that no layout fits, if there are any."""
        if self.broken.any() or self.allows(None):
            return self.evidence.sighting.cells(self.broken)
        clues = needed_clues(self._known, spots(self._known.active), Budget().share(steps=_MOST_STEPS))
        return list(self._known.grid.cells(clues.members))

    def _oddities(self) -> Mask:
        """The cells that it takes a player's slip, or an unusual program, to explain."""
        covered = (self.symbols == HIDDEN) | (self.symbols == FLAG)
        unflooded = (self.symbols == "0") & (count_neighbours(covered) > 0)
        overflagged = self._mask(self._with_mines(self.glyphs == Glyph.FLAG).broken_clues())
        # A game that is over shows all its mines, so if some are not on show, these may be flags.
        is_game_on = (self.certain_mines & self.is_plain).sum() > 1
        return np.asarray(unflooded | overflagged | (self.mines & is_game_on))

    def _with_mines(self, cells: Mask) -> Knowledge:
        return self._known.assuming(mines=self._known.grid.bits(self.evidence.sighting.cells(cells)))

    def _mask(self, cells: Bits) -> Mask:
        return mine_array(self._known.grid.write(cells, MINE, EMPTY))


class Evidence:
    """What the picture says, before the rules are asked."""

    def __init__(self, sighting: Sighting) -> None:
        self.sighting = sighting
        self.looks = sighting.looks.reshape(sighting.lattice.size)
        self.faces = Faces(sighting)
        self.costs = _RARITY - np.log(glyph_chances(sighting) + 1e-6)
        self._tried: dict[bytes, Labelling] = {}
        # Many unknown looks are words or icons, of which no search will make a board.
        is_hopeless = np.mean(self.costs.argmin(axis=1) == Glyph.OTHER) > 0.25 and len(self.costs) > 24
        self._most_tried = 0 if is_hopeless else _MOST_CELLS_TRIED // (self.looks.size + 500)

    def costs_of(self, kinds: Numbers) -> Floats:
        return np.asarray(self.costs[np.arange(len(kinds)), kinds])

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
    best = Labelling(evidence, evidence.costs.argmin(axis=1))
    # A digit that fits its place in many cells is likelier than the network alone could tell.
    fitting = (best.glyphs <= 8) & ~best.broken
    # One that is unlike the others of its value may well be the pointer.
    odd = strangers(sighting, np.where(best.glyphs <= 8, best.glyphs, -1))
    evidence.costs[evidence.looks[odd], :9] += _ODD_DIGIT
    np.add.at(evidence.costs, (evidence.looks[fitting], best.glyphs[fitting]), _FITTING_CLUE)
    while better := next((rival for _, rival in best.rivals() if rival and rival.cost < best.cost), None):
        best = better
    return Labelled(best, _unsure(best) | odd)


def _unsure(best: Labelling) -> Mask:
    evidence = best.evidence
    is_forced = evidence.costs_of(best.kinds) - evidence.costs.min(axis=1) > _FORCED
    # Not the mines, since the one that was struck may well look like no other.
    lone = strangers(evidence.sighting, np.where(best.is_plain | best.mines, -1, best.glyphs))
    unsure: Mask = best.unsure | is_forced[evidence.looks] | lone
    for look, rival in best.rivals():
        if rival is None:
            unsure |= evidence.looks == look
        elif rival.cost < best.cost + _NEARLY_AS_GOOD:
            unsure |= rival.symbols != best.symbols
    return unsure
