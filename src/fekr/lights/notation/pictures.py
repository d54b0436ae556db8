"""A board from a picture: its tiles fall into as many looks as a cell has states."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from fekr.core.messages import msg
from fekr.core.notices import doubt, notify
from fekr.core.options import Box
from fekr.core.values import Size
from fekr.lights.board import Board
from fekr.lights.options import DEFAULT_SIZE, INVERT, SIZE
from fekr.reading.pictures.kinds import Picture
from fekr.reading.pictures.opening import pixels_of
from fekr.reading.pictures.searching import Reader, SizeVerdict, best_seen
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.tiles import Floats, Mask, Numbers, distances

_ONE_LOOK = 9
"""Looks that differ by less, out of 255, are one."""
_UNSURE = 0.45
_MORE_COLOURFUL = 60


@dataclass(frozen=True)
class SeenBoard:
    sighting: Sighting
    states: Numbers
    """Of each cell, in reading order."""
    strays: Floats
    """How far each cell is from its own look, as a share of the way to the next nearest."""
    colours: Floats
    """Of each look, from the dullest to the most lit."""
    is_inverted: bool

    @classmethod
    def of(cls, sighting: Sighting, most_states: int, invert: bool) -> "SeenBoard":
        faces = sighting.thumbs[:, 2:-2, 2:-2]
        points = faces.reshape(len(faces), -1)
        groups = _grouped(points, most_states)
        groups.sort(key=lambda group: _glow(faces[group].mean(axis=(0, 1, 2))))
        colours = np.array([faces[group].mean(axis=(0, 1, 2)) for group in groups])
        # By medians and absolute differences, which a pointer or a label on a cell hardly moves.
        away = np.array([abs(points - np.median(points[group], axis=0)).mean(axis=1) for group in groups])
        if len(groups) == 1:
            states, strays = np.full(len(faces), int(colours.max() > 150)), away[0] / (4 * _ONE_LOOK)
        else:
            nearest, next_nearest = np.sort(away, axis=0)[:2]
            states, strays = away.argmin(axis=0), nearest / np.maximum(next_nearest, 1)
        return cls(sighting, most_states - 1 - states if invert else states, strays, colours, invert)

    @property
    def likeness(self) -> float:
        tidiness = 1 - 2 * float(self.strays.mean())
        fullness = min(len(self.states) / 8, 1) ** 2  # Any window has four parts or so.
        short, long = sorted(self.sighting.lattice.size)
        squareness = math.sqrt(min(3 * short / long, 1))  # A long strip is likelier a logo.
        # Any empty table has one look, so such a grid must be a clear square to pass for all lit.
        is_telling = len(self.colours) > 1 or (short == long > 2 and not self.sighting.has_doubtful_edges)
        return tidiness * fullness * squareness * (1 if is_telling else 0.55)

    @property
    def board(self) -> Board:
        return Board(self.states.reshape(self.sighting.lattice.size).astype(np.uint8))

    def report(self) -> None:
        self.sighting.report(self.strays > _UNSURE)
        if len(self.colours) == 1:
            doubt(msg("Every cell looks the same, so check whether they are lit."))
        elif len(self.colours) > 2:
            doubt(msg("The looks were numbered from the dullest to the most lit, so check their order."))
        elif self.is_inverted:
            notify(msg("The duller look was taken for lit, as asked."))
        elif self.colours[1].mean() > self.colours[0].mean() - 15:
            say = doubt if np.ptp(self.colours[0]) > np.ptp(self.colours[1]) + _MORE_COLOURFUL else notify
            say(msg("The brighter look was taken for lit. If it is not, use {invert}.", invert=INVERT))
        else:
            doubt(
                msg("The more colourful look was taken for lit. If it is not, use {invert}.", invert=INVERT)
            )


def see(
    picture: Picture, states: int, box: Box | None = None, size: Size | None = None, *, invert: bool = False
) -> SeenBoard:
    interpret = partial(SeenBoard.of, most_states=states, invert=invert)
    return best_seen(pixels_of(picture), Reader(msg("Lights Out"), SIZE, interpret, _judged), box, size)


def _judged(size: Size) -> SizeVerdict:
    return "usual" if size == DEFAULT_SIZE else "possible" if size[0] == size[1] else "suspect"


def _grouped(points: Floats, most: int) -> list[Numbers]:
    """Splits the most varied group in two, again and again, while its halves really differ."""
    groups = [np.arange(len(points))]
    while len(groups) < most:
        widest = groups.pop(
            int(np.argmax([points[group].var(axis=0).sum() * len(group) for group in groups]))
        )
        is_upper = _halves(points[widest])
        halves = [half for half in (widest[is_upper], widest[~is_upper]) if len(half)]
        means = np.array([points[half].mean(axis=0) for half in halves])
        if distances(means, means).max() < _ONE_LOOK:
            return [*groups, widest]
        groups += halves
    return groups


def _halves(points: Floats) -> Mask:
    """Along the direction in which they vary most, at the cut that leaves the least variance (Otsu's)."""
    centred = points - points.mean(axis=0)
    along = centred @ centred[(centred**2).sum(axis=1).argmax()]
    for _ in range(8):  # Power iteration.
        along = centred @ (centred.T @ (along / (abs(along).max() or 1)))
    ranked, below = np.sort(along).astype(float), np.arange(1, len(along) + 1)
    between = ranked.cumsum() ** 2 / (below * np.maximum(len(along) - below, 1))
    return np.asarray(along > ranked[between.argmax()])


def _glow(colour: Floats) -> float:
    """How lit a colour looks. A lamp is bright, and more colourful than white paper."""
    return float(colour.max() + 0.7 * np.ptp(colour))
