"""How far a grid reaches. Lines alone do not say, since many programs draw none between like cells."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fekr.reading.pictures.tiles import MAX_SIDE, Floats, distances

THUMB = 12
_ALIKE = 11
"""Thumbs look alike if they differ by less, out of 255. A grid of strong contrast is allowed twice that."""
_MOST_PLAIN_ROWS = 8
_MOST_ROWS_COMPARED = 20


class Survey(NamedTuple):
    """Every cell of a lattice that is laid over the whole picture."""

    thumbs: Floats
    level: NDArray[np.bool_]
    """Whether there is a line above each cell, and below the last."""
    upright: NDArray[np.bool_]

    def turned(self) -> "Survey":
        """A quarter turn, so that one rule serves all four edges. Each thumb stays as it is."""
        return Survey(np.rot90(self.thumbs), np.rot90(self.upright), np.rot90(self.level))


class Extent(NamedTuple):
    where: tuple[slice, slice]
    is_open: bool
    """An edge cannot be seen, so there may be more plain cells beyond it."""


def grown(survey: Survey, seed: tuple[slice, slice]) -> Extent:
    """The seed, with every row and column around it that belongs to the same grid.

    The rectangle grows downward, and the survey is turned after each try, until all four edges have stopped.
    """
    inside = np.zeros(survey.thumbs.shape[:2], bool)
    inside[tuple(map(_without_ends, seed))] = True  # Its own outer cells must earn their place too.
    turns = edges_settled = 0
    is_open = False
    while edges_settled < 4 or turns % 4:
        rows, columns = _bounds(inside)
        below = _Below(survey, rows, columns)
        if edges_settled < 4 and rows.stop - rows.start <= MAX_SIDE and (more := below.rows_that_belong()):
            inside[rows.stop : rows.stop + more, columns] = True
            edges_settled, is_open = 0, False
        else:
            edges_settled, is_open = edges_settled + 1, is_open or below.is_open()
        survey, inside, turns = survey.turned(), np.rot90(inside), turns + 1
    return Extent(_bounds(inside), is_open)


class _Below:
    """The rows under a rectangle, judged by what is in it."""

    def __init__(self, survey: Survey, rows: slice, columns: slice) -> None:
        self._thumbs, self._level = survey.thumbs[rows.stop :, columns], survey.level[rows.stop :, columns]
        self._upright = survey.upright[rows.stop :, columns.start + 1 : columns.stop]
        inside = survey.thumbs[rows, columns][-_MOST_ROWS_COMPARED:].reshape(-1, THUMB, THUMB, 3)
        self._looks, self._colours = _faces(inside), _margins(inside).mean(axis=1)
        self._alike = np.clip(distances(self._looks[:1], self._looks).max() / 5, _ALIKE, 2 * _ALIKE)
        inner = survey.upright[rows, columns.start + 1 : columns.stop], survey.level[rows, columns][1:]
        self._lacks_lines = np.concatenate([lines.ravel() for lines in inner]).mean() < 0.9

    def rows_that_belong(self) -> int:
        """Plain rows belong only if cells, or a closing line, come after them."""
        for row in range(min(len(self._thumbs), _MOST_PLAIN_ROWS)):
            if self._shows_cells(row):
                return row + 1
            if not self._is_plain(row):
                break
            if self._level[row + 1].mean() > 0.85:
                return row + 1
        return 0

    def is_open(self) -> bool:
        """Whether no line ends the rectangle, and much of the next row looks like it."""
        has_no_end = len(self._thumbs) > 0 and self._lacks_lines and self._level[0].mean() < 0.5
        return bool(has_no_end and self._known(0).mean() >= 0.5)

    def _shows_cells(self, row: int) -> bool:
        """Whether a row is ruled into boxes, or else looks like the grid and has some lines or marks."""
        thumbs, ruled = self._thumbs[row], self._upright[row]
        known, marked = self._known(row), _is_marked(thumbs)
        has_twin = (distances(_faces(thumbs), _faces(thumbs)) < self._alike).sum(axis=1) > 1
        is_boxed = self._level[row] & self._level[row + 1]
        if (
            ruled.mean() >= 0.7
            and is_boxed.mean() >= 0.5
            and (known | marked | (has_twin & is_boxed)).mean() >= 0.6
        ):
            return True
        signs = (ruled & known[1:] & known[:-1]).sum() + (marked & known).sum() + marked.sum() // 2
        share, least = (0.75, 1) if self._lacks_lines else (0.85, len(thumbs) / 3)
        return bool((known | marked).mean() >= share and signs >= least)

    def _is_plain(self, row: int) -> bool:
        """Whether it may be cells that run on from those above with no line between."""
        return bool(self._lacks_lines and self._level[row].mean() <= 0.85 and self._known(row).mean() >= 0.85)

    def _known(self, row: int) -> NDArray[np.bool_]:
        """Which cells look like one in the rectangle, or like the background of one."""
        faces = _faces(self._thumbs[row])
        flat = np.tile(self._colours, faces.shape[1] // 3)
        return np.asarray(distances(faces, np.concatenate([self._looks, flat])).min(axis=1) < self._alike)


def _faces(thumbs: Floats) -> Floats:
    return thumbs[:, 1:-1, 1:-1].reshape(len(thumbs), -1)


def _margins(thumbs: Floats) -> Floats:
    """The pixels just inside the left and right borders, which a digit does not reach."""
    return thumbs[:, 2:-2, 1 : THUMB - 1 : THUMB - 3].reshape(len(thumbs), -1, 3)


def _is_marked(thumbs: Floats) -> NDArray[np.bool_]:
    """Whether each has something in its middle, and nothing to the left and right of it."""
    margins = _margins(thumbs)
    colours = margins.mean(axis=1)[:, None]
    ink = abs(thumbs[:, 4:-4, 4:-4] - colours[:, None]).max(axis=(1, 2, 3))
    inner = thumbs[:, 1:-1, 1:-1]
    is_no_stripe = np.minimum(*(np.ptp(inner, axis=axis).max(axis=(1, 2)) for axis in (1, 2))) > ink / 2
    return np.asarray((ink > 30) & is_no_stripe & (abs(margins - colours).max(axis=(1, 2)) < ink / 4))


def _without_ends(span: slice) -> slice:
    return slice(span.start + 1, span.stop - 1) if span.stop - span.start > 4 else span


def _bounds(inside: NDArray[np.bool_]) -> tuple[slice, slice]:
    rows, columns = np.nonzero(inside)
    return slice(int(rows.min()), int(rows.max()) + 1), slice(int(columns.min()), int(columns.max()) + 1)
