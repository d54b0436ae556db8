"""Frames of pixels, put together from tiles. Each look of tile is drawn once, so a frame is quick."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from math import ceil, sqrt
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from fekr.core.errors import check_limit
from fekr.core.markup.svg import CELL, INK, PAPER
from fekr.core.messages import msg

Frame: TypeAlias = NDArray[np.uint8]
"""Rows, columns, and red, green and blue."""
Point: TypeAlias = tuple[float, float]
"""Right and down, in cells."""

MAX_PIXELS = 64_000_000

_MARGIN = 8
_SIDES = 16  # Video encoders want each side to be a multiple of this.
_FINER = 4  # Pillow does not smooth edges, so a tile is drawn larger and then reduced.
_TILE_BOX = 40  # A hexagon is higher than a cell.


class Tile(NamedTuple):
    shape: Literal["square", "hexagon", "circle"]
    fill: str
    edge: str
    text: str = ""
    ink: str = INK
    width: float = 1
    """In cells."""
    is_barred: bool = False


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        """In cells. The drawing is centred in a frame that is a little larger."""
        across, down = (_SIDES * ceil((side * CELL + 2 * _MARGIN) / _SIDES) for side in (width, height))
        check_limit(across * down, MAX_PIXELS, msg("pixels in a picture"))
        self._image = Image.new("RGB", (across, down), PAPER)
        self._left, self._top = (across - width * CELL) / 2, (down - height * CELL) / 2

    def put(self, tile: Tile, centre: Point) -> None:
        (x, y), image = self._pixel(centre), _drawn(tile)
        self._image.paste(image, (x - _TILE_BOX // 2, y - _TILE_BOX // 2), image)

    def line(self, start: Point, end: Point, color: str) -> None:
        ImageDraw.Draw(self._image).line([self._pixel(start), self._pixel(end)], color, width=2)

    def frame(self) -> Frame:
        return np.array(self._image)

    def _pixel(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * CELL), round(self._top + point[1] * CELL)


@lru_cache(maxsize=1024)
def can_write(symbol: str) -> bool:
    """The font leaves a blank for a letter that it lacks."""
    return _font().getmask(symbol).getbbox() is not None


@lru_cache(maxsize=1024)
def _drawn(tile: Tile) -> Image.Image:
    image = Image.new("RGBA", (_TILE_BOX * _FINER,) * 2)
    pen, middle = ImageDraw.Draw(image), _TILE_BOX * _FINER / 2
    reach, line = (tile.width * CELL / 2 - 1) * _FINER, 3 * _FINER // 2
    box = (middle - reach, middle - reach, middle + reach, middle + reach)
    if tile.shape == "square":
        pen.rounded_rectangle(box, 3 * _FINER, tile.fill, tile.edge, line)
    elif tile.shape == "circle":
        pen.ellipse(box, tile.fill, tile.edge, line)
    else:
        rise = reach / sqrt(3)
        right_half = [(0, -2 * rise), (reach, -rise), (reach, rise)]
        corners = [(middle + side * x, middle + side * y) for side in (1, -1) for x, y in right_half]
        pen.polygon(corners, tile.fill, tile.edge, line)
    if tile.is_barred:
        half = 0.7 * reach
        pen.line((middle - half, middle + half, middle + half, middle - half), tile.edge, line)
    _, top, _, bottom = _font().getbbox("0")
    pen.text((middle, middle + (bottom - top) / 2), tile.text, tile.ink, _font(), anchor="ms")
    return image.reduce(_FINER)


@cache
def _font() -> ImageFont.FreeTypeFont:
    """The bundled one, so that frames do not depend on a machine's fonts. It has Latin and Arabic letters."""
    font = ImageFont.truetype(
        BytesIO(files("fekr.core").joinpath("fonts/Vazirmatn.woff2").read_bytes()), 19 * _FINER
    )
    font.set_variation_by_axes([700])  # Bold.
    return font
