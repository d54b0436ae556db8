"""A field as other programs pack it: a bit for each cell in reading order, 1 for a mine, high bit first.

>>> pack_field(Field(("*..", "..*", "*.*"))).hex()  # 100 001 101, and seven bits of padding.
'8680'
>>> unpack_field(bytes.fromhex("8680"), (3, 3)).rows
('*..', '..*', '*.*')
"""

import numpy as np

from fekr.core.values import Size
from fekr.mines.cells import EMPTY, MINE, mine_array, written
from fekr.mines.rules import Field


def pack_field(field: Field) -> bytes:
    return np.packbits(mine_array(field.rows)).tobytes()


def unpack_field(bitmap: bytes, size: Size) -> Field:
    mines = np.unpackbits(np.frombuffer(bitmap, np.uint8), count=size[0] * size[1]).reshape(size)
    return Field(written(mines.astype(np.int8), EMPTY + MINE))
