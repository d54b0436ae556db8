"""Tells a picture from a text. Every reader asks, so this imports nothing that reads one."""

import re
from math import isqrt
from typing import Any, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

_READ = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|P6\s\d+\s\d+\s255\s", re.S
)
_NOT_READ = re.compile(rb"....ftyp(?:hei[cx]|mif1|avif)|II\*\0.{3}\0|MM\0\*\0\0\0\x08", re.S)
"""HEIC, AVIF and TIFF."""


class Image(Protocol):
    """One of Pillow's."""

    def getbands(self) -> tuple[str, ...]: ...


Picture: TypeAlias = bytes | Image | NDArray[Any]


def is_picture(source: object) -> bool:
    """For a file's bytes, a Pillow image, or an array with a colour for each pixel."""
    if isinstance(source, bytes):
        return bool(_READ.match(source)) or is_unread_format(source)
    if isinstance(source, np.ndarray) and source.ndim == 2:  # Grey, unless its numbers could be cells.
        step = max(7, isqrt(source.size) // 2000)  # So that an array past every limit is refused quickly.
        sample = source[::step, ::step]
        return min(source.shape) >= 32 and source.dtype == np.uint8 and bool(sample.max() >= 64)
    return hasattr(source, "getbands") or getattr(source, "ndim", 0) == 3


def is_unread_format(data: bytes) -> bool:
    return bool(_NOT_READ.match(data))
