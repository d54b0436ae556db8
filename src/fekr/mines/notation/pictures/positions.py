"""What a picture says of a position, and how far that can be trusted."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fekr.core.messages import msg, plural
from fekr.core.notices import doubt, notify, warn
from fekr.core.options import Box
from fekr.core.values import Size
from fekr.mines.cells import FLAG, HIDDEN, Rows, count_neighbours
from fekr.mines.notation.pictures.labelling import Labelling, label
from fekr.mines.options import MINES, PRESETS, SIZE
from fekr.mines.rules import Position
from fekr.reading.pictures.glyphs import Glyph, backgrounds
from fekr.reading.pictures.kinds import Picture
from fekr.reading.pictures.opening import pixels_of
from fekr.reading.pictures.searching import Reader, SizeVerdict, best_seen
from fekr.reading.pictures.sightings import Sighting, named
from fekr.reading.pictures.tiles import Mask, Numbers, distances

_USUAL_MINES = {**dict(PRESETS.values()), (8, 8): 10, (8, 10): 10, (14, 18): 40, (20, 24): 99}
"""By the shorter side, then the longer."""
_ANOTHER_COLOUR = 25


@dataclass(frozen=True)
class SeenPosition:
    sighting: Sighting
    labelling: Labelling
    unsure: Mask

    @property
    def likeness(self) -> float:
        glyphs = self.labelling.glyphs
        clues = ((glyphs >= 1) & (glyphs <= 8)).sum()
        unknown = len(set(self.sighting.looks[self._unknown.ravel()].tolist()))  # A texture counts once.
        if clues:
            fit = (clues - 2 * self.labelling.broken.sum()) / (clues + 2 * unknown + 2.5)
            return float(fit * min(min(glyphs.shape) / 4, 1) ** 2)
        is_even = np.ptp(backgrounds(self.sighting.tiles), axis=0).max() < _ANOTHER_COLOUR
        return 0.6 if is_even and min(glyphs.shape) >= 8 and not unknown else 0  # A game that is not begun.

    @property
    def rows(self) -> Rows:
        symbols = np.where(self._own_flags, FLAG, self.labelling.symbols)
        return self.sighting.rows(np.where(self._mines_on_show, HIDDEN, symbols))

    def report(self) -> None:
        cells, glyphs = self.sighting.cells, self.labelling.glyphs
        self.sighting.report(self.unsure | self._unknown)
        if flags := cells(self._own_flags):
            problem = msg(
                "These look unlike other hidden cells, and were taken for flags: {cells}.", cells=named(flags)
            )
            doubt(problem.about(cells=flags))
        if shown := cells(self._mines_on_show):
            warn(
                plural(
                    "The game is over. The mine on show was taken as a hidden cell: {cells}.",
                    "The game is over. The {count} mines on show were taken as hidden cells: {cells}.",
                    len(shown),
                    cells=named(shown),
                ).about(cells=shown)
            )
        if crossed := cells((glyphs == Glyph.CROSS) & ~self._mines_on_show):
            notify(msg("A cross was taken for a flag: {cells}.", cells=named(crossed)).about(cells=crossed))
        if conflict := self.labelling.conflict():
            problem = msg(
                "No layout of mines fits this reading, so check around {cells}.", cells=named(conflict)
            )
            doubt(problem.about(cells=conflict))

    def position(self, *, has_total: bool = False) -> Position:
        """With the usual count of mines for its size, if it needs one and that fits."""
        rows, columns = self.sighting.lattice.size
        usual = None if has_total else _USUAL_MINES.get((min(rows, columns), max(rows, columns)))
        if usual is None or not self.labelling.allows(usual):
            return Position(self.rows)
        assumed = msg(
            "This size usually has {count} mines, so that was assumed. If not, change {mines}.",
            count=usual,
            mines=MINES,
        )
        warn(assumed)
        return Position(self.rows, usual)

    @property
    def _unknown(self) -> Mask:
        return np.asarray((self.labelling.glyphs == Glyph.OTHER) & ~self._own_flags)

    @cached_property
    def _mines_on_show(self) -> Mask:
        """Among other mines, a cross on a mine marks the one that was struck."""
        shown: Mask = self.labelling.mines & ~self._flags_like_mines
        crossed: Mask = self.labelling.glyphs == Glyph.CROSS
        return shown | (crossed & self.labelling.certain_mines) if shown.any() else shown

    @cached_property
    def _flags_like_mines(self) -> Mask:
        """Flags that the network took for mines.

        A lost game shows one mine or all. So if there are several, each beside a number, while other numbers
        lack theirs, a player has put them there.
        """
        glyphs, mines = self.labelling.glyphs, self.labelling.mines
        numbers = np.where(glyphs <= 8, glyphs, 0)
        some_are_missing = (count_neighbours(mines | (self.labelling.symbols == FLAG)) < numbers).sum() > 2
        are_flags = mines.sum() > 1 and some_are_missing and count_neighbours(numbers > 0)[mines].all()
        return np.asarray(mines & are_flags)

    @cached_property
    def _own_flags(self) -> Mask:
        """Some programs flag a cell by its colour alone, or with a sign of their own."""
        labelling = self.labelling
        mines = labelling.certain_mines
        hidden = labelling.is_plain & (labelling.symbols == HIDDEN)
        kinds = 2 * _by_colour(self.sighting, hidden) + (labelling.glyphs == Glyph.OTHER)
        flags: Mask = np.zeros_like(hidden)
        for kind in set(kinds[hidden].tolist()):
            flags |= (kinds == kind) & (mines[kinds == kind].mean() > 0.6)
        return np.asarray(flags & (hidden & ~flags).any() | self._flags_like_mines)


def see(picture: Picture, box: Box | None = None, size: Size | None = None) -> SeenPosition:
    reader = Reader(
        msg("Minesweeper"), SIZE, lambda sighting: SeenPosition(sighting, *label(sighting)), _judged
    )
    return best_seen(pixels_of(picture), reader, box, size)


def _judged(size: Size) -> SizeVerdict:
    """A size that is one off a usual one, or off a square, may well have been misread."""
    short, long = sorted(size)
    off = min(abs(short - one) + abs(long - other) for one, other in _USUAL_MINES)
    return "usual" if off == 0 else "suspect" if off == 1 or long - short == 1 else "possible"


def _by_colour(sighting: Sighting, cells: Mask) -> Numbers:
    """A number for each of these cells, by single-linkage clustering of their colours. Others get -1."""
    found = np.full(cells.shape, -1)
    if cells.any():
        _, firsts, looks = np.unique(sighting.looks[cells.ravel()], return_index=True, return_inverse=True)
        faces = sighting.thumbs[cells.ravel()][firsts, 3:-3, 3:-3].reshape(len(firsts), -1)
        linked, kinds = distances(faces, faces) < _ANOTHER_COLOUR, np.arange(len(firsts))
        while ((lowest := np.where(linked, kinds, len(kinds)).min(axis=1)) != kinds).any():
            kinds = lowest
        found[cells] = kinds[looks]
    return found
