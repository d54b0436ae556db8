"""Tells what is drawn on a tile, with a small convolutional network. `tools/glyphs` trains it."""

from collections.abc import Mapping
from enum import IntEnum
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import cast

import numpy as np

from fekr.reading.pictures.tiles import Floats, Pixels

WEIGHTS = Path(__file__).with_name("glyphs.npz")
CONVOLUTIONS = ((5, 2, 24), (3, 2, 48), (3, 1, 48), (3, 2, 64), (3, 1, 64))
"""The width of each layer's kernel, its stride, and its number of channels."""

_FAINTEST_INK = 24
"""Anything fainter is not stretched to full contrast, so that noise stays noise."""
_TILES_AT_ONCE = 64


class Glyph(IntEnum):
    """These follow the digits 0 to 8."""

    NOTHING = 9
    FLAG = 10
    MINE = 11
    CROSS = 12
    QUESTION = 13
    OTHER = 14


KINDS = max(Glyph) + 1


def chances(tiles: Pixels) -> Floats:
    """For each tile, the chance of each digit and each `Glyph`."""
    batches = np.split(tiles, range(_TILES_AT_ONCE, len(tiles), _TILES_AT_ONCE))
    found = np.concatenate([scores(_weights(), ink(batch)) for batch in batches])
    odds = np.exp(found - found.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def backgrounds(tiles: Pixels) -> Floats:
    """The median colour in a ring that runs between a tile's border and its glyph."""
    sides = (tiles[:, 5:27:2, 5:27:21], tiles[:, 5:27:21, 5:27:2])
    ring = np.concatenate([side.reshape(len(tiles), 22, 3) for side in sides], axis=1)
    return np.asarray(np.median(ring, axis=1), np.float32)


def ink(tiles: Pixels) -> Floats:
    """How each pixel differs from the background: in any colour, in brightness and in redness."""
    red, green, blue = np.moveaxis(tiles - backgrounds(tiles)[:, None, None], 3, 0)
    distance = np.maximum(np.maximum(abs(red), abs(green)), abs(blue))
    contrast = np.maximum(distance[:, 8:24, 8:24].max(axis=(1, 2), keepdims=True), _FAINTEST_INK)
    channels = np.stack([distance, (red + green + blue) / 3, red - (green + blue) / 2], axis=3)
    return np.asarray(np.clip(channels / contrast[..., None], -1.5, 1.5))


def scores(weights: Mapping[str, Floats], layer: Floats, arrays: ModuleType = np) -> Floats:
    """The network itself. Training passes JAX's `arrays`, so that it can be differentiated."""
    for number, (width, stride, channels) in enumerate(CONVOLUTIONS):
        side, margin = layer.shape[1], (width // 2, width // 2)
        padded = arrays.pad(layer, ((0, 0), margin, margin, (0, 0)))
        shifts = [slice(shift, shift + side, stride) for shift in range(width)]
        patches = arrays.concatenate(
            [padded[:, down, across] for down in shifts for across in shifts], axis=3
        )
        summed = patches.reshape(-1, patches.shape[3]) @ weights[f"kernel{number}"] + weights[f"bias{number}"]
        layer = arrays.maximum(summed, 0).reshape(*patches.shape[:3], channels)
    return cast(Floats, layer.mean(axis=(1, 2)) @ weights["kernel"] + weights["bias"])


@cache
def _weights() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
