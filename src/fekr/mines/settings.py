"""The options that choose a field, checked once for the library, the command and the app."""

from collections.abc import Sequence
from typing import NamedTuple

from fekr.core.errors import InputError, check_limit
from fekr.core.messages import msg
from fekr.core.options import not_both, read_choice, read_whole
from fekr.core.text import read_size
from fekr.core.values import Size, readable, size_text
from fekr.mines.limits import MAX_CELLS
from fekr.mines.rules import FIRST_CLICKS, PRESETS, FirstClick


class Settings(NamedTuple):
    size: Size
    mines: int


def read_settings(
    preset: str | None = None, size: str | Sequence[int] | None = None, mines: int | None = None
) -> Settings:
    """A preset, or a size with its mines. With neither, beginner; `mines` alone changes a preset's."""
    if size is None:
        shape, usual = PRESETS[read_choice(preset or "beginner", PRESETS, "--preset")]
        mines = usual if mines is None else mines
    elif preset is not None:
        raise not_both("--preset", "--size")
    else:
        shape = read_size(size)
        check_size(shape)
    if mines is None:
        raise InputError(msg("Say how many mines the field holds, with --mines."))
    total = read_total(mines, shape)
    if total == shape[0] * shape[1]:
        raise InputError(msg("The mines would fill the whole field. Leave at least one cell to open."))
    return Settings(shape, total)


def check_size(size: Size) -> None:
    check_limit(size[0] * size[1], MAX_CELLS, msg("cells in a field"))


def read_total(mines: object, size: Size) -> int:
    total = read_whole(mines, "mines")
    if total > size[0] * size[1]:
        raise InputError(
            msg(
                "There are more mines than cells: {mines} mines cannot fit in a {size} field.",
                mines=readable(total),
                size=size_text(size),
            )
        )
    return total


def read_first_click(value: object) -> FirstClick:
    return read_choice(value, FIRST_CLICKS, "--first-click")
