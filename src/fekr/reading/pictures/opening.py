"""Turns a picture's file, or an array, into pixels."""

import re
import warnings
from io import BytesIO
from typing import Any

import numpy as np

from fekr.core.errors import InputError, LimitError, check_limit
from fekr.core.messages import msg
from fekr.core.values import readable
from fekr.reading.pictures.kinds import Picture, is_picture, is_unread_format
from fekr.reading.pictures.tiles import Pixels

MAX_PIXELS = 50_000_000
"""A page checks this too, in `pictures/picture.js`."""
MAX_PIXELS_ALONG = 20_000

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_PLAIN_HEADER = re.compile(rb"P6\s([0-9]{1,6})\s([0-9]{1,6})\s255\s")
"""Binary PPM: bare pixels, as a page sends them. The static site has no other decoder."""


def pixels_of(picture: Picture) -> Pixels:
    if not is_picture(picture):
        raise InputError(msg("This is not a picture."))
    if isinstance(picture, bytes) and (header := _PLAIN_HEADER.match(picture)):
        return _bare(picture[header.end() :], int(header[1]), int(header[2]))
    if isinstance(picture, bytes) and is_unread_format(picture):
        raise InputError(msg("This kind of picture cannot be read. Save it as PNG or JPEG."))
    needs_pillow = isinstance(picture, bytes) or hasattr(picture, "getbands")
    return _from_array(_decoded(picture) if needs_pillow else np.asarray(picture))


def _bare(data: bytes, width: int, height: int) -> Pixels:
    _check_size(height, width)
    if not 0 < width * height * 3 <= len(data):
        raise _damaged()
    return np.frombuffer(data, np.uint8, width * height * 3).reshape(height, width, 3)


def _decoded(picture: Any) -> np.ndarray[Any, Any]:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(picture), formats=_FORMATS) if isinstance(picture, bytes) else picture
            _check_size(image.height, image.width)  # Only the header has been read so far.
            image = ImageOps.exif_transpose(image)  # A phone saves its photographs on their side.
            if image.mode.startswith(("I", "F")):
                return np.asarray(image)
            return np.asarray(image.convert("RGBA" if image.has_transparency_data else "RGB"))
    except Image.DecompressionBombError:
        limit = readable(MAX_PIXELS)
        raise LimitError(msg("This picture has more than {limit} pixels.", limit=limit)) from None
    except LimitError:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds.
        raise _damaged() from None


def _from_array(array: np.ndarray[Any, Any]) -> Pixels:
    """Grey, RGB or RGBA: of bytes, of 16 bits, or of fractions from 0 to 1."""
    array = array[..., None] if array.ndim == 2 else array
    if array.ndim != 3 or array.shape[2] not in (1, 3, 4) or not array.size or array.dtype.kind not in "biuf":
        raise InputError(msg("As an array, a picture has rows, columns, and 1, 3 or 4 numbers for a pixel."))
    _check_size(*array.shape[:2])
    if array.dtype != np.uint8:
        array = np.nan_to_num(array.astype(np.float32), posinf=0, neginf=0)
        white = next((top for top in (1, 255) if array.max() <= top), 65535)
        array = np.clip(array * (255 / white) + 0.5, 0, 255).astype(np.uint8)
    if array.shape[2] == 4:  # On white, as a page would show it.
        darkness = (255 - array[..., :3]).astype(np.uint16) * array[..., 3:] // 255
        return np.asarray(255 - darkness.astype(np.uint8))
    return np.broadcast_to(array, (*array.shape[:2], 3))


def _check_size(height: int, width: int) -> None:
    check_limit(height * width, MAX_PIXELS, msg("pixels in a picture"))
    check_limit(max(height, width), MAX_PIXELS_ALONG, msg("pixels along a side"))


def _damaged() -> InputError:
    return InputError(msg("This picture is cut short or damaged. Save it again."))
