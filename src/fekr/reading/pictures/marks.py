"""What is drawn on each look of a sighting. This shows the network the best view of each."""

import numpy as np

from fekr.reading.pictures import glyphs
from fekr.reading.pictures.sightings import Sighting
from fekr.reading.pictures.tiles import SIDE, Floats, Lattice, Mask, Numbers, Pixels, Ruler, cut, distances

_MARGIN = 5
_SMALL_MARK = 10
"""A mark that spans fewer of a tile's pixels is looked at more closely."""
_FEWEST_PIXELS = 20
"""Across a close-up, so that a dot stays a dot."""


def glyph_chances(sighting: Sighting) -> Floats:
    """For each look, the chance of each digit and each `Glyph`."""
    looks, contrasts = sighting.looks, sighting.contrasts
    members = [np.flatnonzero(looks == look) for look in range(looks.max() + 1)]
    chances = np.eye(glyphs.KINDS, dtype=np.float32)[[glyphs.Glyph.NOTHING] * len(members)]
    faintest = max(contrasts.max() / 12, 12)  # Anything fainter is the noise of compression.
    if marked := [look for look, cells in enumerate(members) if contrasts[cells].mean() > faintest]:
        chances[marked] = glyphs.chances(np.array([_portrait(sighting, members[look]) for look in marked]))
    middles = np.array([sighting.thumbs[cells, 3:-3, 3:-3].mean(axis=0) for cells in members])
    return _shared(chances, middles, np.bincount(looks))


def strangers(sighting: Sighting, kinds: Numbers) -> Mask:
    """The cells that look like no other of their kind, though it has others. -1 is for no kind."""
    inks = sighting.thumbs[:, 3:-3, 3:-3] - glyphs.backgrounds(sighting.tiles)[:, None, None]
    points, found = inks.reshape(len(inks), -1), np.zeros(kinds.shape, bool)
    is_alone = np.bincount(sighting.looks)[sighting.looks] == 1
    for cell in np.flatnonzero(is_alone & (kinds.ravel() >= 0)):
        apart = np.sort(distances(points[cell : cell + 1], points[kinds.ravel() == kinds.flat[cell]])[0])
        found.flat[cell] = len(apart) > 1 and apart[1] > 0.75 * np.sqrt((points[cell] ** 2).mean())
    return found


def _portrait(sighting: Sighting, cells: Numbers) -> Pixels:
    """The mean of these tiles, which is free of their noise. For a small mark, a close-up of one."""
    lattice = sighting.lattice
    tile: Pixels = sighting.tiles[cells].mean(axis=0).astype(np.uint8)
    inked = np.argwhere(glyphs.ink(tile[None])[0, _MARGIN:-_MARGIN, _MARGIN:-_MARGIN, 0] > 0.35) + _MARGIN
    span = np.ptp(inked, axis=0).max() + 1 if len(inked) else SIDE
    share = max(2.2 * span / SIDE, _FEWEST_PIXELS / lattice.down.pitch)
    if span > _SMALL_MARK or share > 0.8:
        return tile
    middle = (inked.min(axis=0) + inked.max(axis=0) + 1) / 2 / SIDE
    corner = middle - share / 2 + divmod(int(cells[0]), lattice.across.cells)
    close_up = (
        Ruler(ruler.start + ruler.pitch * at, ruler.pitch * share, 1)
        for ruler, at in zip(lattice, corner, strict=True)
    )
    return np.asarray(cut(sighting.pixels, Lattice(*close_up))[0])


def _shared(chances: Floats, middles: Floats, counts: Numbers) -> Floats:
    """Averages the chances of looks that differ far less than two digits do, since noise split them."""
    is_digit = chances[:, 1:9].sum(axis=1) > 0.9
    inks = np.repeat(middles.std(axis=(1, 2)).mean(axis=1), counts * is_digit)
    points, reach = middles.reshape(len(middles), -1), max(np.median(inks) / 5, 1) if len(inks) else 1
    weights = np.exp(-(np.minimum(distances(points, points) / reach, 3) ** 4)) * counts**0.5
    return np.asarray(weights @ chances / weights.sum(axis=1, keepdims=True))
