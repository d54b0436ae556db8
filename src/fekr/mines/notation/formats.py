"""Fields in other programs' formats: MBF, and the game IDs of Simon Tatham's Mines."""

import codecs
import re
import struct
from dataclasses import replace
from hashlib import sha1

from fekr.core.errors import InputError, wrong_type
from fekr.core.messages import cell_name, msg, quoted
from fekr.core.text import read_size
from fekr.core.values import Cell, Size, size_text
from fekr.mines.cells import MINE
from fekr.mines.notation.bitmaps import pack_field, unpack_field
from fekr.mines.rules import Field, check_inside, check_size

_MBF_HEADER = struct.Struct(">BBH")
_MBF_LONGEST_SIDE = 255
_FEWEST_CELLS_IN_AN_ID = 9
_GAME_ID = re.compile(
    # A square field may give one side. That looks like a labelled row, so more of the ID must fit.
    r"([0-9]++)(?:x([0-9]++)|(?=n[0-9]+a?#|(?:n[0-9]+a?)?(?::r[0-9]+,|:(?:[0-9]+,[0-9]+,)?[mu][0-9a-f]{3})))"
    r"[a-z0-9%]*([:#])(.*)"
)
_DESCRIPTION = re.compile(r"(?:([0-9]{1,9}),([0-9]{1,9}),)?([mu]?)([0-9a-f]+)")
"""What follows the colon: the first click as x,y; `m` if the bitmap is masked; and the bitmap."""


def looks_like_mbf(data: bytes) -> bool:
    """Whether the length is what the header says, or the high byte of the count is one that no text has."""
    if len(data) < 3 or not data[0] or data.startswith(codecs.BOM_UTF32_LE):
        return False
    return data[2] < ord("\t") or (
        len(data) == 4 + 2 * int.from_bytes(data[2:4]) and all(x < data[0] for x in data[4::2])
    )


def read_mbf(data: bytes) -> Field:
    if len(data) < _MBF_HEADER.size:
        raise InputError(msg("The MBF file is truncated: it ends inside its header."))
    columns, rows, count = _MBF_HEADER.unpack_from(data)
    size = read_size((rows, columns))
    pairs = data[_MBF_HEADER.size :]
    if len(pairs) < 2 * count:
        problem = msg(
            "The MBF file is truncated: its header promises {promised} mines, and it holds {found}.",
            promised=count,
            found=len(pairs) // 2,
        )
        raise InputError(problem)
    if len(pairs) > 2 * count:
        raise InputError(msg("The MBF file goes on after the last mine that its header promises."))
    mines: set[Cell] = set()
    for cell in zip(pairs[1::2], pairs[::2], strict=True):
        if cell[0] >= rows or cell[1] >= columns:
            problem = msg(
                "The MBF file puts a mine at {cell}, outside its {size} field.",
                cell=cell_name(cell),
                size=size_text(size),
            )
            raise InputError(problem)
        if cell in mines:
            raise InputError(msg("The MBF file lists the mine at {cell} twice.", cell=cell_name(cell)))
        mines.add(cell)
    return Field.with_mines(size, mines)


def check_fits_mbf(size: Size) -> None:
    if max(size) > _MBF_LONGEST_SIDE:
        raise InputError(msg("An MBF file holds at most {limit} rows and columns.", limit=_MBF_LONGEST_SIDE))


def write_mbf(field: Field) -> bytes:
    """The bytes of an MBF file. The format has no place for the first click."""
    check_fits_mbf(_size_of(field))
    rows, columns = field.size
    pairs = bytes(index for row, column in field.cells(MINE) for index in (column, row))
    return _MBF_HEADER.pack(columns, rows, field.mines) + pairs


def is_game_id(text: str) -> bool:
    return _GAME_ID.fullmatch(text.lower()) is not None


def read_game_id(text: str) -> Field:
    if not (found := _GAME_ID.fullmatch(text.lower())):
        raise InputError(msg("Expected a game ID, not {text}.", text=quoted(text)))
    width, height, mark, description = found.groups()
    size = rows, columns = read_size(f"{height or width}x{width}")
    check_size(size)
    if mark == "#" or description.startswith("r"):
        raise InputError(msg("This game ID holds no mines yet. Open a cell in Mines, then copy its game ID."))
    cells = rows * columns
    parts = _DESCRIPTION.fullmatch(description)
    if not parts or len(parts[4]) != _hex_digits(cells):
        problem = msg(
            "This game ID is damaged or cut short: it should end in {digits} hexadecimal digits.",
            digits=_hex_digits(cells),
        )
        raise InputError(problem)
    x, y, masked, digits = parts.groups()
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    bitmap = _unmask(bitmap, cells) if masked == "m" else bitmap
    start = (int(y), int(x)) if x else None
    field = replace(unpack_field(bitmap, size), start=start)
    if start:
        check_start(field, start)
    return field


def check_fits_game_id(size: Size) -> None:
    if size[0] * size[1] < _FEWEST_CELLS_IN_AN_ID:
        raise InputError(
            msg("Tatham's Mines opens no field of fewer than {cells} cells.", cells=_FEWEST_CELLS_IN_AN_ID)
        )


def write_game_id(field: Field) -> str:
    """An ID that Mines opens. It is masked, so that it does not give the mines away."""
    check_fits_game_id(_size_of(field))
    rows, columns = field.size
    cells = rows * columns
    click = f"{field.start[1]},{field.start[0]}," if field.start else ""
    return f"{columns}x{rows}:{click}m{_mask(pack_field(field), cells).hex()[: _hex_digits(cells)]}"


def check_start(field: Field, start: Cell) -> None:
    check_inside(start, field.size)
    if field[start] == MINE:
        raise InputError(msg("The first click, {cell}, is on a mine.", cell=cell_name(start)))


def _hex_digits(cells: int) -> int:
    return (cells + 3) // 4


def _mask(bitmap: bytes, cells: int) -> bytes:
    """A two-round Feistel network, as in Mines: each half is XORed with SHA-1 hashes of the other."""
    half = len(bitmap) // 2
    front = _scrambled(bitmap[:half], key=bitmap[half:])
    return front + _without_padding(_scrambled(bitmap[half:], key=front), cells)


def _unmask(bitmap: bytes, cells: int) -> bytes:
    half = len(bitmap) // 2
    back = _without_padding(_scrambled(bitmap[half:], key=bitmap[:half]), cells)
    return _scrambled(bitmap[:half], key=back) + back


def _scrambled(data: bytes, key: bytes) -> bytes:
    blocks = range(len(data) // 20 + 1)
    stream = b"".join(sha1(key + b"%d" % block, usedforsecurity=False).digest() for block in blocks)
    return bytes(a ^ b for a, b in zip(data, stream, strict=False))


def _without_padding(data: bytes, cells: int) -> bytes:
    padding = -cells % 8
    return data[:-1] + bytes([data[-1] >> padding << padding])


def _size_of(field: object) -> Size:
    if not isinstance(field, Field):
        raise wrong_type(msg("a field from {function}", function="read_field"), field)
    return field.size
